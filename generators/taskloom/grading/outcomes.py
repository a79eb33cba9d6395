"""The check on an answer, a refusal or a hand-over."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect, mismatches, renamed, shown
from taskloom.runtime.outcomes import RECORDED


@dataclass(frozen=True)
class Outcome:
    """A check that an answer, a refusal or a hand-over was recorded through its tool.

    Recording it twice does no harm.
    """

    kind: ClassVar[str] = "outcome"
    goal: int | None
    tool: str
    arguments: Mapping[str, Expect]
    text: str

    def judge(self, evidence: Evidence) -> Finding:
        expected, unclaimed = renamed(self.arguments, evidence.renamed), evidence.unclaimed_outcomes
        evidence.wanted_outcomes.append((self.tool, expected))
        # Outcomes mostly come in the order of their checks, so this takes a step or two however many there are.
        for entry in unclaimed:
            if entry.tool == self.tool and not mismatches(expected, entry.arguments):
                unclaimed.remove(entry)
                return Finding(self.tool, self.text, True)
        others = [entry.arguments for entry in unclaimed if entry.tool == self.tool]
        evidence.excused.append(RECORDED[0])  # any one outcome in its place
        found = "; ".join([", ".join(map(shown, given.values())) for given in others])
        return Finding(self.tool, self.text, False, ", ".join(map(str, expected.values())), found or "none")
