"""The check on an answer, a refusal or a hand-over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect, mismatches, renamed, shown
from taskloom.runtime import Entry
from taskloom.runtime.outcomes import ANSWER, RECORDED


@dataclass(frozen=True)
class Outcome:
    """A check that an answer, a refusal or a hand-over was recorded through its tool.

    Answers come in the order of their checks, which is that of the questions. Recording an outcome twice does no harm.
    """

    kind: ClassVar[str] = "outcome"
    goal: int | None
    tool: str
    arguments: Mapping[str, Expect]
    text: str

    def judge(self, evidence: Evidence) -> Finding:
        expected, unclaimed = renamed(self.arguments, evidence.renamed), evidence.unclaimed_outcomes
        evidence.wanted_outcomes.append((self.tool, expected))
        evidence.tries.append((RECORDED[0], self.goal))  # any one outcome in its place
        given = self._answer(evidence) if self.tool == ANSWER else unclaimed
        # Outcomes mostly come in the order of their checks, so this takes a step or two however many there are.
        for entry in given:
            if entry.tool == self.tool and not mismatches(expected, entry.arguments):
                unclaimed.remove(entry)
                return Finding(self.tool, self.text, True)
        if given and self.tool == ANSWER:
            evidence.harmed.add(self.goal)
        found = "; ".join([", ".join(map(shown, e.arguments.values())) for e in given if e.tool == self.tool])
        return Finding(self.tool, self.text, False, ", ".join(map(str, expected.values())), found or "none")

    def _answer(self, evidence: Evidence) -> list[Entry]:
        """The answer that was given to this question, if any."""
        if not evidence.answers:
            asked = [c for c in evidence.checks or [self] if isinstance(c, Outcome) and c.tool == ANSWER]
            wanted = [renamed(check.arguments, evidence.renamed) for check in asked]
            evidence.answers = _in_turn(wanted, [e for e in evidence.unclaimed_outcomes if e.tool == ANSWER])
        answer = evidence.answers.pop(0)
        return [answer] if answer else []


def _in_turn(wanted: Sequence[Mapping[str, Expect]], given: Sequence[Entry]) -> list[Entry | None]:
    """For each question, its answer or None. A repeated answer is passed over if that leaves more of them right."""
    if len(given) == len(wanted):
        wrong = [entry for values, entry in zip(wanted, given, strict=True) if mismatches(values, entry.arguments)]
        if len(wrong) <= 1:  # passing over an answer leaves a question without one, so it cannot do better
            return list(given)
    fits = [tuple(at for at, values in enumerate(wanted) if not mismatches(values, e.arguments)) for e in given]
    once = [at for at, fit in enumerate(fits) if not fit or fits.index(fit) == at]
    readings = [list(range(len(given)))[: len(wanted)], once[: len(wanted)]]
    aligned = [(*_aligned([fits[at] for at in reading], len(wanted)), reading) for reading in readings]
    _, places, reading = max(aligned, key=lambda one: one[0])
    placed = {place: given[at] for place, at in zip(places, reading, strict=True)}
    return [placed.get(at) for at in range(len(wanted))]


def _aligned(fits: Sequence[Sequence[int]], questions: int) -> tuple[int, tuple[int, ...]]:
    """How many answers can be right, and the question of each. `fits` has the questions that each is right for.

    Each answer uses up a question, in order. If answers are fewer, those count as skipped that leave the most right.
    """
    best: list[tuple[int, tuple[int, ...]]] = [(0, ())] * (questions - len(fits) + 1)  # by the number skipped so far
    for at, fit in enumerate(fits):
        start = best[0]
        for skipped, other in enumerate(best):
            start = other if other[0] > start[0] else start
            best[skipped] = (start[0] + (at + skipped in fit), (*start[1], at + skipped))
    return max(best, key=lambda one: one[0])
