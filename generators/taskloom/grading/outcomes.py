"""The check on an answer, a refusal or a hand-over."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect, mismatches, renamed, shown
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
        expected, right, others = renamed(self.arguments, evidence.renamed), False, []
        for at, entry in enumerate(evidence.log):
            if entry.tool == self.tool and entry.ok:
                if not mismatches(expected, entry.arguments):
                    evidence.claimed_calls.add(at)
                    right = True
                elif at not in evidence.claimed_calls:
                    others.append(entry.arguments)
        if right:
            return Finding(self.tool, self.text, True)
        evidence.excused.append(RECORDED[0])  # any one outcome in its place
        found = "; ".join([", ".join(map(shown, given.values())) for given in others])
        return Finding(self.tool, self.text, False, ", ".join(map(str, expected.values())), found or "none")
