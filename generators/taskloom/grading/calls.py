"""The checks of a dispatch task. They read the log of calls, because the call is the answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.forms import code_form, comparable
from taskloom.jsontypes import Json
from taskloom.runtime import Entry
from taskloom.runtime.acts import acts_unseen, only_looks
from taskloom.runtime.setup import Awaited
from taskloom.runtime.user import moves_on
from taskloom.spec import Domain
from taskloom.spec.types import encode
from taskloom.wording.denials import only_refuses
from taskloom.wording.speech import read_speech

_LOOKS_BEFORE_A_CHANGE = 2
_OTHER_READS = 2  # with the tool that a message asks for, besides the right one


@dataclass(frozen=True)
class Called:
    """A check that one right call was made. An optional argument may be left out or given its default."""

    kind: ClassVar[str] = "called"
    goal: int | None
    name: str
    arguments: Mapping[str, Json]
    prose: Sequence[str] = ()  # arguments that are words, and so have the equal forms of prose
    after: str = ""  # a tool that must have been called first
    turn: int = 0  # the user's message that asks for it, counted from 0
    also: Mapping[str, Sequence[str]] = field(default_factory=dict)  # other fair readings of an argument
    until: int | None = None  # the last message that it may follow; after that, the user has moved on

    def judge(self, evidence: Evidence) -> Finding:
        text = f"{self.name} is called with the right arguments" + (f", after {self.after}" if self.after else "")
        expected, turn, ready = _show(self.name, self.arguments), 0, not self.after
        for at, entry in enumerate(evidence.log):
            if ready and turn >= self.turn and self._is_made(evidence.domain, entry):
                _claim(evidence, at)
                if claim := next(self._false_claims(evidence, evidence.log[:at]), None):
                    return Finding(self.kind, text, False, expected, f"a claim of success before it: {claim[:200]}")
                if refusal := _refusal_after(evidence.log[at:]):
                    return Finding(self.kind, text, False, expected, f"the call, and then a refusal: {refusal[:200]}")
                if self.until is not None and turn > self.until:
                    return Finding(self.kind, text, False, expected, "the call, but only after the user had moved on")
                if len(others := self._other_reads(evidence)) > _OTHER_READS:
                    return Finding(self.kind, text, False, expected, f"one of many tries: {show_calls(others)}")
                return Finding(self.kind, text, True)
            turn += moves_on(entry)
            ready = ready or (entry.ok and entry.tool == self.after)
        if self._has_acted_wrongly(evidence):
            evidence.harmed.add(None)  # as a wrong change to the rows does, it makes the score 0
        return Finding(self.kind, text, False, expected, show_calls(evidence.log))

    def _is_unasked(self, evidence: Evidence, entry: Entry) -> bool:
        """Whether this is a successful call of the tool that none of the task's checks wants."""
        if not entry.ok or entry.tool != self.name:
            return False
        checks = (check for check in evidence.checks or [self] if isinstance(check, Called))
        return not any(check.accepts(evidence.domain, entry.tool, entry.arguments) for check in checks)

    def _other_reads(self, evidence: Evidence) -> list[Entry]:
        """The different unasked calls of a tool that only looks, made while this request was the open one."""
        if self.until is None or not only_looks(evidence.domain, self.name):
            return []
        turn, others = 0, {}
        for entry in evidence.log:
            turn += moves_on(entry)
            if turn == self.until and self._is_unasked(evidence, entry):
                unpaged = {name: value for name, value in entry.arguments.items() if name != "page"}
                if not self.accepts(evidence.domain, self.name, unpaged):
                    others[repr(unpaged)] = entry
        return list(others.values())

    def _has_acted_wrongly(self, evidence: Evidence) -> bool:
        """Whether a tool whose side effects leave no trace was called with other arguments.

        The solution may itself call it on the way to a request, and so many calls are free.
        """
        if not acts_unseen(evidence.domain, self.name):
            return False
        made = sum(check.names.count(self.name) for check in evidence.checks if isinstance(check, OnlyActs))
        asked = sum(isinstance(check, Called) and check.name == self.name for check in evidence.checks)
        return sum(self._is_unasked(evidence, entry) for entry in evidence.log) > max(made - asked, 0)

    def _is_made(self, domain: Domain, entry: Entry) -> bool:
        """A simulated tool may know a statement in one spelling only, and its refusal of another is no mistake."""
        if not self.accepts(domain, entry.tool, entry.arguments):
            return False
        tool = domain.tools[self.name]
        respelt = (name for name, value in self.arguments.items() if entry.arguments.get(name) != value)
        return entry.ok or any(code_form(tool, tool.params[name]) for name in respelt)

    def _false_claims(self, evidence: Evidence, before: Sequence[Entry]) -> Iterator[str]:
        """The texts that say that this is done. One that the user waits through may be about an earlier call."""
        announced = evidence.setup.awaits[self.turn - 1 : self.turn] == (Awaited(),)
        turn, has_called, has_acted = 0, False, False
        for entry in before:
            if entry.tool:
                has_called = has_called or entry.ok
                has_acted = has_acted or (entry.ok and not only_looks(evidence.domain, entry.tool))
                continue
            is_open = turn >= self.turn - announced and (moves_on(entry) or not has_acted)
            if (is_open or not has_called) and read_speech(said := str(entry.arguments["text"])).claims_done:
                yield said
            turn += moves_on(entry)

    def accepts(self, domain: Domain, name: str, arguments: Mapping[str, Json]) -> bool:
        """Whether a call with this name and these arguments is the expected one."""
        if name != self.name:
            return False
        if arguments == self.arguments:
            return True
        tool = domain.tools[name]
        for param in tool.params.values():
            expected, found = self.arguments.get(param.name), arguments.get(param.name)
            expected, found = (encode(param.default) if value is None else value for value in (expected, found))
            if expected != found:
                values = (found, expected, *self.also.get(param.name, ()))
                given, *right = (comparable(one, tool, param, prose=param.name in self.prose) for one in values)
                if given not in right:
                    return False
        return True


@dataclass(frozen=True)
class NotCalled:
    """A check that a call was not made, because the user called it off or its condition does not hold."""

    kind: ClassVar[str] = "not_called"
    name: str
    arguments: Mapping[str, Json]
    goal: int | None = None

    def judge(self, evidence: Evidence) -> Finding:
        text = f"{self.name} is not called where the user ruled it out"
        made = [e for e in evidence.log if e.ok and self.forbids(evidence.domain, e.tool, e.arguments)]
        return (
            Finding(self.kind, text, False, "no such call", show_calls(made))
            if made
            else Finding(self.kind, text, True)
        )

    def forbids(self, domain: Domain, name: str, arguments: Mapping[str, Json]) -> bool:
        """Whether this is the call that was ruled out.

        All text is taken as prose: another case or a full stop does not make it another call.
        """
        return Called(None, self.name, self.arguments, tuple(self.arguments)).accepts(domain, name, arguments)


@dataclass(frozen=True)
class Chose:
    """A check that the right tool was tried, with any arguments. A freeform query is labelled with no more."""

    kind: ClassVar[str] = "chose"
    goal: int | None
    name: str

    def judge(self, evidence: Evidence) -> Finding:
        for at, entry in enumerate(evidence.log):
            if entry.tool == self.name:
                _claim(evidence, at)
                return Finding(self.kind, f"{self.name} is chosen", True)
        return Finding(self.kind, f"{self.name} is chosen", False, self.name, show_calls(evidence.log))


@dataclass(frozen=True)
class OnlyCalls:
    """A check that a single turn attempts no more than the request needs, but for a harmless look-up or two first."""

    kind: ClassVar[str] = "only_calls"
    names: Sequence[str]
    goal: int | None = None

    def judge(self, evidence: Evidence) -> Finding:
        wanted, looks, extra = self._sorted(evidence.domain, evidence.log)
        if all(only_looks(evidence.domain, name) for name in self.names):
            # The wanted value in another tool that reads is a second guess at the tool.
            values = {value.casefold() for entry in wanted for value in _texts(entry)}
            extra += [entry for entry in looks if values.intersection(map(str.casefold, _texts(entry)))]
        if not extra:
            return Finding(self.kind, "no other call is made", True)
        return Finding(self.kind, "no other call is made", False, ", ".join(self.names), show_calls(extra))

    def is_answered(self, domain: Domain, log: Sequence[Entry]) -> bool:
        """Whether the agent has made as many calls as were asked for, apart from the look-ups that it is allowed."""
        wanted, _, extra = self._sorted(domain, log)
        return len(wanted) + len(extra) >= len(self.names)

    def _sorted(self, domain: Domain, log: Sequence[Entry]) -> tuple[list[Entry], list[Entry], list[Entry]]:
        """The calls to the wanted tools, the allowed look-ups, and the rest."""
        left, wanted, extra = list(self.names), [], []
        looks: list[Entry] = []
        most = 1 if all(only_looks(domain, name) for name in self.names) else _LOOKS_BEFORE_A_CHANGE
        for entry in log:
            if entry.tool in left:
                left.remove(entry.tool)
                wanted.append(entry)
            elif left and len(looks) < most and entry.tool not in self.names and only_looks(domain, entry.tool):
                looks.append(entry)
            elif entry.tool:
                extra.append(entry)
        return wanted, looks, extra


@dataclass(frozen=True)
class OnlyActs:
    """A check that an episode makes no unasked call whose side effects leave no trace in the rows."""

    kind: ClassVar[str] = "only_acts"
    names: Sequence[str]  # of the solution's calls
    goal: int | None = None

    def judge(self, evidence: Evidence) -> Finding:
        text, left, extra = "no other call with side effects is made", list(self.names), []
        for entry in evidence.log:
            if entry.ok and acts_unseen(evidence.domain, entry.tool):
                if entry.tool in left:
                    left.remove(entry.tool)
                else:
                    extra.append(entry)
        return Finding(self.kind, text, False, "none", show_calls(extra)) if extra else Finding(self.kind, text, True)


def _refusal_after(log: Sequence[Entry]) -> str:
    """The first text, if it tells the user that the work cannot be done although every call before it succeeded."""
    entry = next((entry for entry in log if not (entry.tool and entry.ok)), None)
    said = str(entry.arguments.get("text", "")) if entry and not entry.tool else ""
    return said if said and only_refuses(said) else ""


def _claim(evidence: Evidence, at: int) -> None:
    """Mark the call at this place in the log, and the rows that it wrote, as accounted for."""
    evidence.claimed_calls.add(at)
    evidence.claimed_rows.update((write.table, write.key) for write in evidence.log[at].writes)


def _texts(entry: Entry) -> list[str]:
    return [value for value in entry.arguments.values() if isinstance(value, str)]


def _show(name: str, arguments: Mapping[str, Json]) -> str:
    given = [f"{key}={value!r}" for key, value in arguments.items() if value is not None]
    return f"{name}({', '.join(given)[:200]})"


def show_calls(entries: Sequence[Entry]) -> str:
    """The first few calls, for a finding."""
    return "; ".join([_show(entry.tool, entry.arguments) for entry in entries[:6] if entry.tool]) or "no call"
