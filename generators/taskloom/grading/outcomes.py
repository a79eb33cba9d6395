"""The check on an answer, a refusal or a hand-over."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect, shown
from taskloom.runtime.outcomes import RECORDED


@dataclass(frozen=True)
class Outcome:
    """It was recorded through its tool. Recording it twice does no harm."""

    kind: ClassVar[str] = "outcome"
    goal: int | None
    tool: str
    arguments: Mapping[str, Expect]
    text: str

    def judge(self, evidence: Evidence) -> Finding:
        calls = {at: entry.arguments for at, entry in enumerate(evidence.log) if entry.ok and entry.tool == self.tool}
        expected = {name: expect.renamed(evidence.renamed) for name, expect in self.arguments.items()}
        right = [at for at, given in calls.items() if all(e.matches(given[name]) for name, e in expected.items())]
        evidence.claimed_calls.update(right)
        if right:
            return Finding(self.tool, self.text, True)
        evidence.excused.append(RECORDED[0])  # any one outcome in its place
        found = [
            ", ".join(map(shown, given.values())) for at, given in calls.items() if at not in evidence.claimed_calls
        ]
        return Finding(self.tool, self.text, False, ", ".join(map(str, expected.values())), "; ".join(found) or "none")
