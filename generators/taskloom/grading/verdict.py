"""The one grader. A task passes when every check holds and nothing else changed."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

from taskloom.grading.check import Check, Evidence, Finding
from taskloom.grading.files import stray_files
from taskloom.grading.strays import stray_changes
from taskloom.jsontypes import Json
from taskloom.runtime import Session

_MOST_CREDIT = 0.95  # for a failed check, so that the score is 1 only on a pass
_POLICY, _STRAY = Finding("policy", "the policy was kept", True), Finding("stray", "nothing else changed", True)


@dataclass(frozen=True, slots=True)
class Verdict:
    """The result of one grading. `checks` has a finding for each check, then those on the policy and other changes.

    Two verdicts are equal if they judge alike, however many gradings came before each.
    """

    passed: bool
    score: float
    checks: tuple[Finding, ...]
    earlier_gradings: int = field(default=0, compare=False)  # of the same episode; each may have shown answers
    final: bool = False

    def __str__(self) -> str:
        lines = [f"{'PASS' if self.passed else 'FAIL'}  score {self.score:.2f}"]
        if self.earlier_gradings:
            lines[0] += f"  (earlier gradings: {self.earlier_gradings})"
        for check in self.checks:
            detail = ", ".join(
                filter(None, [check.expected and f"expected {check.expected}", check.found and f"found {check.found}"])
            )
            lines.append(f"  ok    {check.text}" if check.ok else f"  FAIL  {check.text}{detail and ': '}{detail}")
        return "\n".join(lines)

    def to_json(self) -> dict[str, Json]:
        return {**asdict(self), "checks": [asdict(check) for check in self.checks]}

    def as_final(self) -> "Verdict":
        """The verdict with its checks only numbered. Their texts, names and findings all tell what was expected."""
        gates = {gate.text: gate for gate in (_POLICY, _STRAY)}
        checks = (
            replace(
                gates.get(check.text) or Finding("check", f"check {number}", True), ok=check.ok, credit=check.credit
            )
            for number, check in enumerate(self.checks, 1)
        )
        return replace(self, checks=tuple(checks), final=True)


def grade(checks: Sequence[Check], session: Session, earlier_gradings: int = 0) -> Verdict:
    """Run the checks on a session as it stands, then look for breaches of the policy and for other changes."""
    with session.store.turn():
        world, log = session.world, session.store.log()
        evidence = Evidence(world.domain, session.setup, session.store.changes(), log, session.workspace, world)
    findings, passed, zero_score = [], True, False
    goals: dict[int, float] = {}
    for check in checks:
        findings.append(finding := check.judge(evidence))
        passed = passed and finding.ok
        if check.goal is None:
            zero_score = zero_score or not finding.ok
        elif finding.ok:
            goals.setdefault(check.goal, 1.0)
        else:
            goals[check.goal] = min(goals.get(check.goal, 1.0), finding.credit, _MOST_CREDIT)
    gates = [(_STRAY, stray_changes(evidence) + stray_files(evidence))]
    if session.setup.actor is not None:
        gates.insert(0, (_POLICY, [f"{entry.tool} against the rule {r}" for entry in log for r in entry.breaches]))
    for gate, problems in gates:
        if problems:
            gate, passed, zero_score = Finding(gate.name, gate.text, False, found="; ".join(problems[:8])), False, True
        findings.append(gate)
    score = 1.0 if passed else 0.0 if zero_score or not goals else round(sum(goals.values()) / len(goals), 6)
    return Verdict(passed, score, tuple(findings), earlier_gradings)
