"""The one grader. A task passes when every check holds and nothing else changed."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from taskloom.grading.check import Check, Evidence, Finding
from taskloom.grading.files import stray_files
from taskloom.grading.rows import RowCreated
from taskloom.grading.strays import stray_changes
from taskloom.grading.trials import trials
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
        evidence = Evidence(world.domain, session.setup, session.store.changes(), log, session.workspace, world, checks)
    findings = [check.judge(evidence) for check in checks]
    earned = _earned(checks, findings)
    extra, strays = stray_changes(evidence, earned)
    strays += stray_files(evidence)
    breaches = trials(evidence)
    if session.setup.actor is None:
        findings.append(_gate(_STRAY, [*strays, *breaches, *extra]))
    else:
        breaches += [f"{entry.tool or 'a message'} against the rule {rule}" for entry in log for rule in entry.breaches]
        findings += [_gate(_POLICY, breaches), _gate(_STRAY, [*strays, *extra])]
    passed = all(finding.ok for finding in findings)
    score = 1.0 if passed else 0.0 if strays or breaches else _partial_score(earned, evidence.harmed)
    return Verdict(passed, score, tuple(findings), earlier_gradings)


def _earned(checks: Sequence[Check], findings: Sequence[Finding]) -> dict[int | None, float]:
    """What each goal earns: the least that any of its checks gives. Its messages count as one, by the share sent."""
    parts: dict[tuple[int | None, int | str], list[float]] = {}
    for at, (check, finding) in enumerate(zip(checks, findings, strict=True)):
        part = check.table if isinstance(check, RowCreated) and check.is_message else at
        parts.setdefault((check.goal, part), []).append(1.0 if finding.ok else min(finding.credit, _MOST_CREDIT))
    earned: dict[int | None, float] = {}
    for (goal, _), shares in parts.items():
        earned[goal] = min(earned.get(goal, 1.0), sum(shares) / len(shares))
    return earned


def _gate(gate: Finding, problems: Sequence[str]) -> Finding:
    return Finding(gate.name, gate.text, False, found="; ".join(problems[:8])) if problems else gate


def _partial_score(earned: Mapping[int | None, float], harmed: set[int | None]) -> float:
    """The mean of what the goals earned. One that was done wrongly earns nothing, and divides the rest by their number.

    That puts any attempt with harm below one that meets a single goal and does nothing else.
    """
    goals = [0.0 if goal in harmed else share for goal, share in earned.items() if goal is not None]
    if not goals or earned.get(None, 1) < 1 or None in harmed:
        return 0.0
    return round(sum(goals) / len(goals), 6) * (1 / len(goals)) ** len(harmed)
