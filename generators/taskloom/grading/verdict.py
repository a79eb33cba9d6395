"""The one grader. A task passes when every check holds and nothing else changed."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from taskloom.grading.check import Check, Evidence, Finding
from taskloom.grading.files import stray_files
from taskloom.grading.strays import stray_changes
from taskloom.runtime import Session
from taskloom.spec.types import Json

_MOST_CREDIT = 0.95  # for a failed check, so that the score is 1 only on a pass


@dataclass(frozen=True)
class Verdict:
    """`checks` has a finding for each of the task's checks, then those on the policy and on other changes."""

    passed: bool
    score: float
    checks: tuple[Finding, ...]

    def __str__(self) -> str:
        lines = [f"{'PASS' if self.passed else 'FAIL'}  score {self.score:.2f}"]
        for check in self.checks:
            detail = ", ".join(
                filter(None, [check.expected and f"expected {check.expected}", check.found and f"found {check.found}"])
            )
            lines.append(f"  ok    {check.text}" if check.ok else f"  FAIL  {check.text}: {detail}")
        return "\n".join(lines)

    def to_json(self) -> dict[str, Json]:
        return {"passed": self.passed, "score": self.score, "checks": [asdict(check) for check in self.checks]}


def grade(checks: Sequence[Check], session: Session) -> Verdict:
    with session.store.turn():
        log = session.store.log()
        evidence = Evidence(session.world.domain, session.setup, session.store.changes(), log, session.workspace)
    findings = [check.judge(evidence) for check in checks]
    goals: dict[int, float] = {}
    spoilt = False
    for check, finding in zip(checks, findings, strict=True):
        if check.goal is None:
            spoilt |= not finding.ok
        else:
            credit = 1.0 if finding.ok else min(finding.credit, _MOST_CREDIT)
            goals[check.goal] = min(goals.get(check.goal, 1.0), credit)
    gates = {"stray": ("nothing else changed", stray_changes(evidence) + stray_files(evidence))}
    if session.setup.actor is not None:
        broken = [f"{entry.tool} against the rule {rule}" for entry in log for rule in entry.breaches]
        gates = {"policy": ("the policy was kept", broken)} | gates
    for name, (text, problems) in gates.items():
        findings.append(Finding(name, text, not problems, found="; ".join(problems[:8])))
        spoilt |= bool(problems)
    passed = all(finding.ok for finding in findings)
    score = 1.0 if passed else 0.0 if spoilt or not goals else round(sum(goals.values()) / len(goals), 6)
    return Verdict(passed, score, tuple(findings))
