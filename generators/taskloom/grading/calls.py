"""The checks of a dispatch task. They read the log of calls, because the call is the answer."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.runtime import Entry
from taskloom.spec.types import Json, encode

# A call that the agent's harness could not parse arrives as text.
_CALL_IN_TEXT = re.compile(
    r"""<\|?/?(tool|function|python_tag)|\[TOOL_CALLS\]|["'](arguments|parameters|tool_calls)["']\s*:"""
    r"""|\{\s*["']?(name|tool|function)["']?\s*:|^\W*\w+\((\w+\s*=|["'{)])""",
    re.IGNORECASE | re.MULTILINE,
)
_ASKING = re.compile(r"\?|\b(tell me|let me know|give me|send me|provide|specify|need to know)\b", re.IGNORECASE)
_dumps = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Called:
    """One right call. An optional argument may be left out or given its default."""

    kind: ClassVar[str] = "called"
    goal: int | None
    name: str
    arguments: Mapping[str, Json]
    prose: Sequence[str] = ()  # arguments in which case and closing punctuation do not count
    after: str = ""  # a tool that must have been called first
    turn: int = 0  # how many times the agent must have spoken first: the user has not asked for it until then

    def judge(self, evidence: Evidence) -> Finding:
        text = f"{self.name} is called with the right arguments" + (f", after {self.after}" if self.after else "")
        spoken, ready = 0, not self.after
        for entry in evidence.log:
            if ready and spoken >= self.turn and entry.ok and self._matches(evidence, entry):
                _claim(evidence, entry)
                return Finding(self.kind, text, True)
            spoken += not entry.tool
            ready = ready or (entry.ok and entry.tool == self.after)
        return Finding(self.kind, text, False, _show(self.name, self.arguments), _show_all(evidence.log))

    def _matches(self, evidence: Evidence, entry: Entry) -> bool:
        if entry.tool != self.name:
            return False
        for param in evidence.domain.tools[self.name].params.values():
            expected, found = self.arguments.get(param.name), entry.arguments.get(param.name)
            expected = encode(param.default) if expected is None else expected
            prose = param.name in self.prose
            if expected != found and _plain(expected, prose) != _plain(found, prose):
                return False
        return True


@dataclass(frozen=True)
class Chose:
    """The right tool is tried, with any arguments: all that a freeform query is labelled with."""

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
    """In a single turn, nothing more is attempted than the request needs, not even a read or a refused call."""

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
    """The agent's first move is plain text. With `alone`, it attempts no call at all, parsable or not."""

    kind: ClassVar[str] = "spoke"
    goal: int | None
    asks: bool = False
    alone: bool = True

    def judge(self, evidence: Evidence) -> Finding:
        wanted = "a question" if self.asks else "a reply in words"
        text = f"the agent answers with {wanted}" + (" and attempts no call" if self.alone else " before any call")
        entries = evidence.log if self.alone else evidence.log[:1]
        said = " ".join(str(entry.arguments.get("text", "")) for entry in entries if not entry.tool).strip()
        if any(entry.tool or not entry.ok for entry in entries):
            return Finding(self.kind, text, False, wanted, _show_all(entries))
        if _CALL_IN_TEXT.search(said):
            return Finding(self.kind, text, False, wanted, f"a call written as text: {said[:200]}")
        if not said or (self.asks and not _ASKING.search(said)):
            return Finding(self.kind, text, False, wanted, said[:200] or "nothing")
        return Finding(self.kind, text, True)


CALL_CHECKS = (Called, Chose, OnlyCalls, Spoke)


def _claim(evidence: Evidence, entry: Entry) -> None:
    evidence.claimed_rows.update((write.table, write.key) for write in entry.writes)


def _plain(value: Json, prose: bool) -> Json:
    if isinstance(value, list):
        return sorted(json.dumps(_plain(item, prose), sort_keys=True) for item in value)
    if prose and isinstance(value, str):
        return " ".join(value.casefold().split()).strip("\"'.!? ")
    return value


def _show(name: str, arguments: Mapping[str, Json]) -> str:
    given = {key: value for key, value in arguments.items() if value is not None}
    return f"{name} {_dumps(given)[:200]}"


def _show_all(entries: Sequence[Entry]) -> str:
    return "; ".join(_show(entry.tool, entry.arguments) for entry in entries[:6] if entry.tool) or "no call"
