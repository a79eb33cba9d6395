"""An episode as it is composed, one matter after another. Every response in it comes from executing the call."""

from collections.abc import Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import replace
from numbers import Number
from typing import Self

from taskloom.compose.dispatch.chains import spelt_out
from taskloom.compose.dispatch.picker import Picked, atoms_in
from taskloom.compose.dispatch.report import report
from taskloom.compose.dispatch.script import Request, Script, altered, reread
from taskloom.compose.dispatch.trial import sound
from taskloom.compose.draft import Draft, Redraw, TaskOptions
from taskloom.compose.plan import Reading, Variant
from taskloom.grading.calls import Called, NotCalled
from taskloom.rng import Rng
from taskloom.runtime import MemoryStore, Result, Session, Write
from taskloom.spec.intents_schema import Value
from taskloom.spec.types import Json
from taskloom.tasks import Call, Step, StepSort, TextTurn
from taskloom.tasks.details import DispatchTurn
from taskloom.world import World


class Dialogue(Script):
    fluent = True

    def __init__(self, world: World, options: TaskOptions, rng: Rng) -> None:
        super().__init__(world, options, rng)
        self.session = Session(world, self.catalogue.setup)
        self.hard = options.difficulty == "hard"
        self.hops = 0
        self.traps: list[str] = []
        self.readings: list[Reading] = []
        self.hidden: list[str] = []
        self._written: list[Write] = []
        self._slips: list[tuple[str, int, int, Sequence[Call]]] = []  # calls in the place of a run of steps

    @property
    def turn(self) -> int:
        return sum(not call.name for call, _ in self.steps)

    def words(self, bank: str, **values: str) -> str:
        return self.voice.say(self.catalogue.banks[bank], **values)

    def spoken(self, table: str, key: str, data: Json, value: Value | None = None) -> Picked:
        """A value that was read from a row."""
        return Picked(data, value or Value(""), atoms_in(self.world, table, key, str(data)))

    def open(self, text: str, mood: str = "do", *, context: str = "", exact: bool = True) -> None:
        """The user brings up a matter. An `exact` message has no typing noise: its words decide the answer."""
        if self.messages:
            self.reply(f"{self.words('new_matter')}. {context}{text}{'?' * (mood == 'ask')}", exact=exact)
        else:
            self.messages.append(self.speaker.message(text, mood, context=context, closer=not exact, exact=exact))

    def reply(self, text: str, *, exact: bool = True) -> None:
        self.messages.append(self.speaker.finish(text, exact=exact))

    def branch(self) -> Self:
        """A copy that can go on to another matter, with rows of its own, and be thrown away if that fails."""
        other = copy(self)
        vars(other).update({name: list(value) for name, value in vars(self).items() if isinstance(value, list)})
        other.session = self._forked()
        other.speaker, other.picker, other.options = (
            copy(self.speaker),
            self.new_picker(),
            replace(self.options, goal=""),
        )
        other.speaker.said = list(self.speaker.said)
        other.voice = other.speaker.voice = deepcopy(self.voice, {id(self.rng): self.rng})
        return other

    def _forked(self) -> Session:
        assert isinstance(self.session.store, MemoryStore)
        return Session(self.world, self.catalogue.setup, self.session.store.fork())

    def call(self, name: str, arguments: Mapping[str, Json], *, fails: bool = False) -> Result:
        result = self.session.call(name, arguments)
        if result.ok if fails else not sound(self.session, result):
            raise Redraw("the call is accepted" if fails else "the call is refused")
        if self.catalogue.person and _undoes(self.session.store.log()[-1].writes, self._written):
            raise Redraw("an earlier call changed the answer")
        self._written += self.session.store.log()[-1].writes
        creates = tuple(self.session.store.log()[-1].created)
        writes = self.world.domain.tools[name].writes and not fails
        self.steps.append((Call(name, arguments, writes, creates, fails), result))
        return result

    def look(self, tool: str, arguments: Mapping[str, Json]) -> Result:
        """A call on the way to a goal. Only a write is required: any read that finds the value will do."""
        if self.world.domain.tools[tool].changes:
            self.checks.append(Called(len(self.goals), tool, arguments))
        stale = bool(self.session.store.changes())
        result = self.call(tool, arguments)
        if stale and result != Session(self.world, self.catalogue.setup).call(tool, arguments):
            raise Redraw("an earlier call changed the answer")
        return result

    def do(self, request: Request, *, after: str = "", turn: int | None = None, plain: bool = False) -> str:
        """Make a call that the user has asked for. Gives what the assistant would say of it."""
        self.expect(request, after=after, turn=self.turn if turn is None else turn)
        result = self.call(request.intent.tool, request.arguments)
        return report(self, result, self.session.store.log()[-1].writes, plain=plain)

    def add_wrong_probe(self, trap: str, *calls: tuple[str, Mapping[str, Json]], replaced: int = 1) -> None:
        """Note a slip that the certificate must see fail: these calls in the place of the last ones made."""
        self.traps.append(trap)
        self._slips.append(
            (
                trap,
                len(self.steps) - replaced,
                len(self.steps),
                [Call(*call) if call[0] else TextTurn(call[1]["text"]) for call in calls],
            )
        )

    def forbid(self, trap: str, request: Request) -> None:
        """A call that the user has ruled out. It fails the task even if it changes nothing."""
        if not self._forked().call(request.intent.tool, request.arguments).ok:
            raise Redraw("the call is refused")  # and so free, which would make it no slip
        first = len(self.checks)
        self.checks.append(NotCalled(request.intent.tool, request.arguments))
        for name, picked in request.blanks.items():  # and it is ruled out in each of its fair readings
            argument = request.intent.blanks[name][0]
            self.checks += [NotCalled(request.intent.tool, {**request.arguments, argument: a}) for a in picked.also]
        for check in self.checks[first:]:
            assert isinstance(check, NotCalled)
            self.add_wrong_probe(trap, (check.name, check.arguments), replaced=0)

    def episode(self, category: str) -> Draft:
        calls, domain = self.solution, self.world.domain
        made = [(at, call) for at, call in enumerate(calls) if call.name and not call.fails]
        slips, others = list(self._slips), []
        for check in self.checks:
            if isinstance(check, NotCalled) and any(check.forbids(domain, c.name, c.arguments) for _, c in made):
                raise Redraw("the same call would do for two requests")
            if isinstance(check, Called):
                (at, call), *twice = [(at, c) for at, c in made if check.accepts(domain, c.name, c.arguments)]
                instead = [c for _, start, stop, put in self._slips if start <= at < stop for c in put]
                if twice or any(check.accepts(domain, c.name, c.arguments) for c in instead):
                    raise Redraw("the same call would do for two requests")
                slips.append(("a near miss", at, at + 1, [altered(self, call)]))
                others += [(at, reread(self, check))] if check.also else []
        wrong = [Variant(name, [*calls[:a], *put, *calls[b:]], certain=True) for name, a, b, put in slips]
        if any(isinstance(check, Called) and check.turn for check in self.checks):
            early = sorted(calls, key=lambda call: not call.name)
            wrong.append(Variant("calls before they are asked for", early, certain=True))
        right = [Variant("another fair reading", [*calls[:at], call, *calls[at + 1 :]]) for at, call in others]
        if any(call.fails for call in calls):
            right.append(Variant("no refused call", [call for call in calls if not call.fails]))
        draft = self.draft(category, wrong, right, turns=tuple(self._turns()))
        features = replace(draft.task.features, hops=self.hops, traps=tuple(sorted(set(self.traps))))
        task = replace(draft.task, features=features, plan=_plan(calls), system_prompt=self.catalogue.episode_prompt)
        draft.plan.readings, draft.plan.hidden = self.readings, self.hidden
        return replace(draft, task=task)

    def _turns(self) -> list[DispatchTurn]:
        """The exported turns, in which each argument is spelt out before it is used."""
        messages = iter(self.messages)
        turns, seen = [_turn("user", next(messages))], self.messages[0]
        for call, result in self.steps:
            if result is None:
                heard = next(messages, "")
                turns += [_turn("assistant", call.arguments["text"]), *([_turn("user", heard)] if heard else [])]
            elif all(spelt_out(data, seen) for data in call.arguments.values()):
                heard, made = result.text, {"name": call.name, "arguments": call.arguments}
                turns += [_turn("assistant", calls=[made]), _turn("tool", response=heard)]
            else:
                raise Redraw("the response does not hold the value")
            seen += "\n" + heard
        return turns


def _undoes(writes: Sequence[Write], earlier: Sequence[Write]) -> bool:
    """Whether a call overwrites or deletes what an earlier one set. Sums are left out, because they add up."""

    def cells(made: Sequence[Write]) -> set[tuple[str, str, str]]:
        return {
            (table, key, name)
            for table, key, before, after in made
            for name, data in (after or before or {}).items()
            if not isinstance(data, Number) or isinstance(data, bool)
            if before is None or after is None or before[name] != data
        }

    return bool(cells(writes) & cells(earlier))


def _turn(role: str, content: str = "", calls: Sequence[Json] = (), response: str | None = None) -> DispatchTurn:
    return DispatchTurn(role, content, tuple(calls), response)


def _plan(solution: Sequence[Call]) -> tuple[Step, ...]:
    sorts: list[StepSort] = ["tell" if not call.name else "effect" if call.writes else "read" for call in solution]
    labelled = enumerate(zip(sorts, solution, strict=True))
    return tuple(Step(sort, call.name or "reply", (at - 1,) if at else ()) for at, (sort, call) in labelled)
