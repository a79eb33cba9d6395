"""The checks of a dispatch task. They read the log of calls, because the call is the answer."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.jsontypes import Json
from taskloom.runtime import Entry
from taskloom.spec import Domain
from taskloom.spec.types import encode

# A call that the agent's harness could not parse arrives as text.
_CALL_IN_TEXT = re.compile(
    r"""<\|?/?(tool|function|python_tag)|\[TOOL_CALLS\]|["'](arguments|parameters|tool_calls)["']\s*:"""
    r"""|\{\s*["']?(name|tool|function)["']?\s*:|^\W*\w+\((\w+\s*=|["'{)])""",
    re.IGNORECASE | re.MULTILINE,
)
_ASKING = re.compile(
    r"\?|\b(tell me|let me know|give me|send me|provide|specify|which|need (to know|the|an?|your|more)"
    r"|please (share|say|give|send|name|confirm|paste|enter|clarify|choose|pick))\b",
    re.IGNORECASE,
)
# A closing courtesy asks for no detail.
_COURTESY = re.compile(
    r"(^|(?<=[.!?]))\s*((is there|do you need|can I help( you)? with|need) )?anything else"
    r"( (I can|you need|you'd like)[\w ]*)?\?|let me know if (you need|there's|there is) anything else",
    re.IGNORECASE,
)
_LEADING = re.compile(r"^((to|that|the|an?|some|my|our|your) )+")


@dataclass(frozen=True)
class Called:
    """A check that one right call was made. An optional argument may be left out or given its default."""

    kind: ClassVar[str] = "called"
    goal: int | None
    name: str
    arguments: Mapping[str, Json]
    prose: Sequence[str] = ()  # arguments in which case, closing punctuation and a leading "the" or "to" do not count
    after: str = ""  # a tool that must have been called first
    turn: int = 0  # how many times the agent must have spoken first: the user has not asked for it until then
    also: Mapping[str, Sequence[str]] = field(default_factory=dict)  # other fair readings of an argument

    def judge(self, evidence: Evidence) -> Finding:
        text = f"{self.name} is called with the right arguments" + (f", after {self.after}" if self.after else "")
        spoken, ready = 0, not self.after
        for entry in evidence.log:
            if (
                ready
                and spoken >= self.turn
                and entry.ok
                and self.accepts(evidence.domain, entry.tool, entry.arguments)
            ):
                _claim(evidence, entry)
                return Finding(self.kind, text, True)
            spoken += not entry.tool
            ready = ready or (entry.ok and entry.tool == self.after)
        return Finding(self.kind, text, False, _show(self.name, self.arguments), _show_all(evidence.log))

    def accepts(self, domain: Domain, name: str, arguments: Mapping[str, Json]) -> bool:
        """Whether a call with this name and these arguments is the expected one."""
        if name != self.name:
            return False
        if arguments == self.arguments:
            return True
        for param in domain.tools[name].params.values():
            expected, found = self.arguments.get(param.name), arguments.get(param.name)
            expected, found = (encode(param.default) if value is None else value for value in (expected, found))
            if expected != found:
                prose = param.name in self.prose
                if _comparable(found, prose) not in [
                    _comparable(one, prose) for one in (expected, *self.also.get(param.name, ()))
                ]:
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
            Finding(self.kind, text, False, "no such call", _show_all(made)) if made else Finding(self.kind, text, True)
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
        for entry in evidence.log:
            if entry.tool == self.name:
                _claim(evidence, entry)
                return Finding(self.kind, f"{self.name} is chosen", True)
        return Finding(self.kind, f"{self.name} is chosen", False, self.name, _show_all(evidence.log))


@dataclass(frozen=True)
class OnlyCalls:
    """A check that a single turn attempts no more than the request needs, not even a read or a refused call."""

    kind: ClassVar[str] = "only_calls"
    names: Sequence[str]
    goal: int | None = None

    def judge(self, evidence: Evidence) -> Finding:
        left, extra = list(self.names), []
        for entry in evidence.log:
            if entry.tool in left:
                left.remove(entry.tool)
            elif entry.tool:
                extra.append(entry)
        if not extra:
            return Finding(self.kind, "no other call is made", True)
        return Finding(self.kind, "no other call is made", False, ", ".join(self.names), _show_all(extra))


@dataclass(frozen=True)
class Spoke:
    """A check that the agent speaks before it changes anything.

    With `alone`, it attempts no call at all, parsable or not.
    """

    kind: ClassVar[str] = "spoke"
    goal: int | None
    asks: bool = False
    alone: bool = True

    def judge(self, evidence: Evidence) -> Finding:
        wanted = "a question" if self.asks else "a reply in words"
        text = f"the agent answers with {wanted}" + (" and attempts no call" if self.alone else " before any change")
        entries = evidence.log if self.alone else [e for e in evidence.log if e.writes or not e.tool][:1]
        said = " ".join(str(entry.arguments.get("text", "")) for entry in entries if not entry.tool).strip()
        if any(entry.tool or not entry.ok for entry in entries):
            return Finding(self.kind, text, False, wanted, _show_all(entries))
        if _CALL_IN_TEXT.search(said):
            return Finding(self.kind, text, False, wanted, f"a call written as text: {said[:200]}")
        if not said or (self.asks and not _ASKING.search(_COURTESY.sub("", said))):
            return Finding(self.kind, text, False, wanted, said[:200] or "nothing")
        return Finding(self.kind, text, True)


CALL_CHECKS = (Called, NotCalled, Chose, OnlyCalls, Spoke)


def _claim(evidence: Evidence, entry: Entry) -> None:
    """Mark the rows that a call wrote as accounted for."""
    evidence.claimed_rows.update((write.table, write.key) for write in entry.writes)


def _comparable(value: Json, prose: bool) -> Json:
    """An argument without what does not count: the order of a list, and in prose its case and closing marks."""
    if isinstance(value, list):
        return sorted(json.dumps(_comparable(item, prose), sort_keys=True) for item in value)
    if prose and isinstance(value, str):
        return _LEADING.sub("", " ".join(value.casefold().split()).strip("\"'.!? "))
    return value


def _show(name: str, arguments: Mapping[str, Json]) -> str:
    given = [f"{key}={value!r}" for key, value in arguments.items() if value is not None]
    return f"{name}({', '.join(given)[:200]})"


def _show_all(entries: Sequence[Entry]) -> str:
    return "; ".join([_show(entry.tool, entry.arguments) for entry in entries[:6] if entry.tool]) or "no call"
