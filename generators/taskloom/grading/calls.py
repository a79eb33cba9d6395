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
        spoken, ready, timely = 0, not self.after, False
        for entry in evidence.log:
            if entry.ok and _matches(evidence, entry, self.name, self.arguments, self.prose):
                evidence.claimed_rows.update((write.table, write.key) for write in entry.writes)
                timely = timely or (ready and spoken >= self.turn)
            spoken += not entry.tool
            ready = ready or (entry.ok and entry.tool == self.after)
        if timely:
            return Finding(self.kind, text, True)
        return Finding(self.kind, text, False, _show(self.name, self.arguments), _show_all(evidence.log))


@dataclass(frozen=True)
class OnlyCalls:
    """No tool is called more often than the request needs. `Called` sees to the arguments."""

    kind: ClassVar[str] = "only_calls"
    names: Sequence[str]
    explore: bool = False  # in an episode, reads and refused calls are free
    goal: int | None = None

    def judge(self, evidence: Evidence) -> Finding:
        left, extra = list(self.names), []
        for entry in evidence.log:
            if not entry.tool or (self.explore and not (entry.ok and _writes(evidence, entry))):
                continue
            if entry.tool in left:
                left.remove(entry.tool)
            else:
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


CALL_CHECKS = (Called, OnlyCalls, Spoke)


def _writes(evidence: Evidence, entry: Entry) -> bool:
    tool = evidence.domain.tools.get(entry.tool)
    return bool(tool.changes) if tool else bool(entry.writes)


def _matches(evidence: Evidence, entry: Entry, name: str, wanted: Mapping[str, Json], prose: Sequence[str]) -> bool:
    if entry.tool != name:
        return False
    for param in evidence.domain.tools[name].params.values():
        expected, found = wanted.get(param.name), entry.arguments.get(param.name)
        if expected == found:
            continue
        default = encode(param.default)
        expected, found = default if expected is None else expected, default if found is None else found
        if _plain(expected, param.name in prose) != _plain(found, param.name in prose):
            return False
    return True


def _plain(value: Json, prose: bool) -> Json:
    if isinstance(value, list):
        return sorted(json.dumps(_plain(item, prose), sort_keys=True) for item in value)
    if prose and isinstance(value, str):
        return " ".join(value.casefold().split()).strip("\"'.!? ")
    return value


def _show(name: str, arguments: Mapping[str, Json]) -> str:
    given = {key: value for key, value in arguments.items() if value is not None}
    return f"{name} {json.dumps(given, ensure_ascii=False, default=str)[:200]}"


def _show_all(entries: Sequence[Entry]) -> str:
    return "; ".join(_show(entry.tool, entry.arguments) for entry in entries[:6] if entry.tool) or "no call"
