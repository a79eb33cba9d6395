"""The probes on the solution itself: it keeps the invariants and passes, and doing nothing earns nothing."""

from taskloom.certify.playing import Player
from taskloom.compose import Draft, Redraw, Variant
from taskloom.errors import CertificateError
from taskloom.grading import grade
from taskloom.runtime.faults import is_fault
from taskloom.tasks import Task


def failure(task: Task, probe: str, problem: object) -> CertificateError:
    goals = ", ".join(task.features.goals)
    name = task.id or f"a {task.kind} task of {task.domain}"
    return CertificateError(f'{name} ({goals}) fails the probe "{probe}": {problem}\nIts prompt:\n{task.prompt}')


def check_solution(draft: Draft) -> None:
    """Its calls were made, from a fresh state and with files as real bytes, as its plan was built."""
    task, execution = draft.task, draft.plan.execution
    if task.solution != tuple(step.call for step in execution.steps):
        raise failure(task, "solution", "it is not what its plan executed")
    changes = execution.session.store.changes()
    if problems := execution.broken_invariants(changes):
        # A faulty tool also shows on the world's own rows.
        if not execution.broken_invariants(changes, apart_from=task.setup.patch):
            raise Redraw("a planted row does not suit its tool")
        raise failure(task, "solution", problems[0])
    if not (verdict := grade(task.checks, execution.session)).passed:
        raise failure(task, "solution", f"it does not pass\n{verdict}")


def check_repeats(draft: Draft) -> None:
    """No declared tool is called twice alike, unless rows change, the user speaks or a fault comes in between."""
    tools, made = draft.task.world.domain.tools, list[tuple[str, object]]()
    for step in draft.plan.execution.steps:
        name, arguments = step.entry[:2]
        if step.entry.writes or not name or is_fault(step.entry):
            made.clear()
        elif name in tools and (name, arguments) in made:
            raise Redraw("the solution makes one call twice")
        else:
            made.append((name, arguments))


def check_idle(draft: Draft, player: Player) -> None:
    verdict = player.play(Variant("idle", ())).verdict
    if verdict.passed or verdict.score:
        raise failure(draft.task, "idle", f"doing nothing earns something\n{verdict}")
