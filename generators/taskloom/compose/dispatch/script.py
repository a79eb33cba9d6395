"""A dispatch task as it is composed: what the user says, and the plan of what the assistant does about it."""

from collections.abc import Sequence
from dataclasses import replace
from numbers import Number

from taskloom.compose import Draft, Node, Plan, Prompt, Redraw, TaskOptions, Variant, assemble
from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.chains import spelt_out
from taskloom.compose.dispatch.picker import Picker
from taskloom.compose.dispatch.probes import add_probes
from taskloom.compose.dispatch.report import report, turns_of
from taskloom.compose.dispatch.request import Request
from taskloom.compose.dispatch.speaker import Speaker
from taskloom.compose.prompt import joined
from taskloom.grading.calls import Called, NotCalled
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.runtime import Write
from taskloom.runtime.setup import Awaited
from taskloom.spec.intents_schema import Intent
from taskloom.spec.types import encode
from taskloom.tasks import Call, StepSort, TextTurn
from taskloom.tasks.awaits import awaits_of
from taskloom.tasks.details import DispatchDetails
from taskloom.wording import Voice
from taskloom.world import World

EPISODES = "scenarios_episodes"  # the config whose tasks have several turns


class Script:
    """What a scenario writes to. The user's side goes through `speaker`, and each step of the assistant is a node."""

    def __init__(self, world: World, options: TaskOptions, rng: Rng, category: str) -> None:
        self.world, self.options, self.rng, self.category = world, options, rng, category
        self.is_episode, self.is_hard = options.config == EPISODES, options.difficulty == "hard"
        self.catalogue = catalogue_of(world.domain)
        self.picker = Picker(world, self.catalogue.setup, rng)
        self.speaker = Speaker(self.catalogue, Voice(world.split, rng), options.difficulty, fluent=self.is_episode)
        # Until the script is whole, its user waits for nothing.
        self.plan = Plan(world, replace(self.catalogue.setup, awaits=(Awaited(),)), options.max_calls, tentative=True)
        self.goals: list[str] = []
        self.traps: list[str] = []
        self.rivals: list[str] = []  # wrong tools that the request could be taken to mean
        self.offered: list[str] = []  # the tools that a small task may offer, if its own is withheld
        self.near: frozenset[str] = frozenset()  # the intents that a later topic may open with, if not all
        self._said: list[Node] = []  # the assistant's last text turn, if it has had one
        self._looks: list[Node] = []  # its calls since then that nobody asked for
        self._done: list[Node] = []  # and those that were asked for

    @property
    def _turn(self) -> int:
        """The number of the user's last message."""
        return len(self.speaker.messages) - 1

    def fork(self) -> "Script":
        """A copy that can go on to another topic, with rows of its own, and be thrown away if that fails."""
        other = Script(self.world, replace(self.options, goal=""), self.rng, self.category)
        other.plan, other.speaker, other._said = self.plan.fork(), self.speaker.fork(), self._said
        other.goals, other.traps = list(self.goals), list(self.traps)
        return other

    def wanted(self, intents: Sequence[Intent]) -> list[Intent]:
        """Those of these that suit the topic, or the one that the options ask for."""
        return [intent for intent in intents if self.options.goal in ("", intent.name) and self.is_near(intent)]

    def is_near(self, intent: Intent) -> bool:
        return not self.near or intent.name in self.near

    def in_turn(self, intents: Sequence[Intent], lap: int) -> Intent:
        if not (wanted := self.wanted(intents)):
            raise Redraw("not possible for this goal")
        return wanted[lap % len(wanted)]

    def look(self, call: Call, request: Request, after: Sequence[Node] = ()) -> Node:
        """A call on the way to a request. It is checked only if it changes rows: any read may find the value."""
        execution = self.plan.execution
        has_changed = bool(execution.session.store.changes())
        self._looks.append(node := self._add_call(call, request, [*self._said, *after]))
        if has_changed and node.steps[0].result != execution.session_after(()).call(call.name, call.arguments):
            raise Redraw("an earlier call changed the answer")
        if self.world.domain.tools[call.name].changes and not call.fails:
            self._expect(node, Called(node.goal, call.name, call.arguments, turn=self._turn, until=self._turn))
        return node

    def do(self, request: Request, *, turn: int | None = None) -> Node:
        """A call that the user has asked for. In an episode, those of one turn must be made in order."""
        call, before = request.call, self._done[-1:] if self.is_episode else []
        self._done.append(node := self._add_call(call, request, before or self._looks or self._said))
        turn, until = self._turn if turn is None else turn, self._turn if self.is_episode else None
        after, values = before[0].label if before else "", request.by_argument.items()
        prose = tuple(name for name, picked in values if picked.value.prose)
        also = {name: picked.also for name, picked in values if picked.also}
        self._expect(node, Called(node.goal, call.name, call.arguments, prose, after, turn, also, until))
        self.goals.append(request.intent.name)
        self.speaker.atoms.update(atom for picked in request.blanks.values() for atom in picked.atoms)
        return node

    def forbid(self, trap: str, request: Request) -> None:
        """A call that the user has ruled out. It fails the task in each of its readings, even if it changes nothing."""
        call, execution = request.call, self.plan.execution
        if not execution.session_after(execution.steps).call(call.name, call.arguments).ok:
            raise Redraw("the call is refused")  # and so is free, and no mistake
        node = self.plan.add("refuse", call.name, after=self._looks or self._said)
        texts = {name: picked for name, picked in request.by_argument.items() if not picked.value.type}
        others = [call.given({name: other}) for name, picked in texts.items() for other in picked.also]
        for one in (call, *others):
            node.checks.append(NotCalled(one.name, one.arguments))
            self.trap(node, trap, one)

    def trap(self, node: Node, name: str, *calls: Call) -> None:
        """A mistake that the certificate must see fail: these calls in the place of the node's."""
        if any(self._matches(check, call) for check in node.checks if isinstance(check, Called) for call in calls):
            raise Redraw("the same call would do for two requests")
        self.traps.append(name)
        node.wrong.append(Variant(name, calls, wrong_in_any_state=True))

    def say(self, sort: StepSort, text: str, request: object = None) -> Node:
        """A text turn, which ends the assistant's turn."""
        after = self._done or self._looks or self._said
        node = self.plan.add(sort, "reply", [TextTurn(text)], after=after, request=request)
        self._said, self._looks, self._done = [node], [], []
        self._check_calls_differ()
        return node

    def report(self, preface: str = "") -> None:
        """Tell the user what came of the calls that they asked for."""
        plain = bool(preface) or len(self._done) > 1
        texts = [report(self.speaker, node, plain=plain) for node in self._done]
        self.say("tell", f"{preface} " * bool(preface) + "\n".join(texts))

    def fulfil(self, request: Request, *, turn: int | None = None) -> Node:
        """A turn of one call and its report. Gives the node of the call."""
        node = self.do(request, turn=turn)
        self.report()
        return node

    def draft(self) -> Draft:
        plan, catalogue, (first, *later) = self.plan, self.catalogue, self.speaker.messages
        calls = [step.call for step in plan.execution.steps]
        tools = [call.name for call in calls if not isinstance(call, TextTurn)]
        texts = [joined(message) for message in self.speaker.messages]
        plan.setup = replace(plan.setup, replies=tuple(texts[1:]), awaits=awaits_of(calls, plan.checks()))
        plan.execution.session.setup = plan.setup  # the certificate plays against the task's own user
        add_probes(plan, self.rng)
        turns = turns_of(texts, plan.execution.steps) if self.is_episode else ()
        return assemble(
            plan,
            Prompt([first], [segment for message in later for segment in message]),
            self.options,
            kind="dispatch",
            system_prompt=catalogue.system_prompt(self.rng.between(0, 999), episode=self.is_episode),
            shape=f"{self.category}({', '.join(tools if self.is_episode else sorted(tools or self.goals))})",
            goals=self.goals,
            open_values=self.speaker.atoms,
            phrasings=self.speaker.voice.phrasings,
            traps=self.traps,
            tags=[self.category] if self.options.config.startswith("scenarios") else [],
            details=DispatchDetails(self.category, tuple(self.rivals), tuple(turns)),
        )

    def _add_call(self, call: Call, request: Request, after: Sequence[Node]) -> Node:
        """Each argument is a fact of the request's own words, or comes from an earlier node."""
        stated = self.speaker.values_of(request)
        facts = [data for data in call.arguments.values() if str(data) in stated]
        found = [data for name, data in call.arguments.items() if data not in facts and name not in call.basis]
        sources = [node for data in found for node in self._source(data)]
        earlier = [write for node in self.plan.nodes for write in node.writes] if self.catalogue.person else []
        sort: StepSort = "effect" if self.world.domain.tools[call.name].writes else "read"
        node = self.plan.add(sort, call.name, [call], after=[*after, *sources], request=request, facts=facts)
        if earlier and _cells(node.writes) & _cells(earlier):
            raise Redraw("an earlier call changed the answer")
        return node

    def _source(self, data: Json) -> list[Node]:
        """The last node that showed or used a value, or none if only the user has said it."""
        for node in reversed(self.plan.nodes):
            if any(spelt_out(data, step.text) or data in step.call.arguments.values() for step in node.steps):
                return [node]
        if not any(spelt_out(data, joined(message)) for message in self.speaker.messages):
            raise Redraw("the response does not hold the value")
        return []

    def _expect(self, node: Node, check: Called) -> None:
        """Give a call its check, a near miss, and the other forms in which it is right."""
        call, params = node.calls[0], self.world.domain.tools[check.name].params
        node.checks.append(check)
        misses = [self._near_miss(call)]
        if not self.is_episode:  # the certificate looks at each check by itself, so this tries `OnlyCalls` too
            misses.append(Call(call.name, {}) if any(param.required for param in params.values()) else misses[0])
        node.wrong.append(Variant("a near miss", misses, wrong_in_any_state=True))
        if check.also:
            others = {name: self.rng.choice(readings) for name, readings in check.also.items()}
            node.right.append(Variant("another fair reading", [call.given(others)]))
        left_out = [param for param in params.values() if param.name not in call.arguments]
        if defaults := {param.name: encode(param.default) for param in left_out if param.default is not None}:
            node.right.append(Variant("defaults spelt out", [call.given(defaults)]))

    def _near_miss(self, call: Call) -> Call:
        """The same call with its first argument changed, or another tool if it has no argument."""
        for name, data in call.arguments.items():
            options = self.world.domain.tools[call.name].params[name].type.values
            other = next((one for one in options if one != data), data + 1 if type(data) is int else f"{data}x")
            return Call(call.name, {**call.arguments, name: other})
        return Call(next((tool for tool in self.catalogue.tools if tool != call.name), f"{call.name}_2"), {})

    def _check_calls_differ(self) -> None:
        """No check may be met, or broken, by the call of another node."""
        made = [(node, call) for node in self.plan.nodes for call in node.calls if not call.fails]
        for node in self.plan.nodes:
            if any(self._matches(check, call) for check in node.checks for other, call in made if other is not node):
                raise Redraw("the same call would do for two requests")

    def _matches(self, check: object, call: Call) -> bool:
        if isinstance(check, NotCalled):
            return check.forbids(self.world.domain, call.name, call.arguments)
        return isinstance(check, Called) and check.accepts(self.world.domain, call.name, call.arguments)


def _cells(writes: Sequence[Write]) -> set[tuple[str, str, str]]:
    """The cells that were set or deleted. Numbers are left out, because changes to them add up."""
    return {
        (table, key, name)
        for table, key, before, after in writes
        for name, data in (after or before or {}).items()
        if not isinstance(data, Number) or isinstance(data, bool)
        if before is None or after is None or before[name] != data
    }
