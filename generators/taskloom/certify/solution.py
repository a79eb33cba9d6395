"""The solution probe: from a fresh state no call fails unexpectedly, invariants and policy hold, and it passes."""

from collections.abc import Collection

from taskloom.certify.stage import Stage
from taskloom.compose import Redraw
from taskloom.errors import CertificateError
from taskloom.runtime import Session
from taskloom.runtime.session import CUT
from taskloom.tasks import Episode, Task, replay
from taskloom.world import broken_invariants, neighbourhood


def failure(task: Task, probe: str, problem: object) -> CertificateError:
    goals = ", ".join(task.features.goals)
    name = task.id or f"a {task.kind} task of {task.domain}"
    return CertificateError(f'{name} ({goals}) fails the probe "{probe}": {problem}\nIts prompt:\n{task.prompt}')


def run_solution(task: Task, stage: Stage, *, untried: bool = False) -> tuple[Episode, list[str]]:
    """The episode that it leaves, and the text of each result. Files go through their real bytes."""
    episode, texts = stage.first(), []
    for call, result in replay(episode, task.solution):
        texts.append(result.text)
        if result.ok == call.fails:
            if untried:
                raise Redraw("the call is refused")
            raise failure(task, "solution", f"{call.name}({dict(call.arguments)}) gave: {texts[-1]}")
        if texts[-1].endswith(CUT) and not call.writes:
            raise failure(task, "solution", f"the result of {call.name} is cut off; give the tool a smaller page")
    if rows := touched_rows(episode):
        domain, context = task.world.domain, task.world.context(episode.store.rows)
        for problem in broken_invariants(domain, context, rows):
            if untried:  # a tool may rely on the policy, which is not in force, to keep its invariants
                raise Redraw("the call is refused")
            drawn = [row for row in rows if row[1] not in task.setup.patch.get(row[0], ())]
            if not any(broken_invariants(domain, context, drawn)):  # a faulty tool also shows on the world's own rows
                raise Redraw("a planted row does not suit its tool")
            raise failure(task, "solution", problem)
    if not (verdict := episode.grade()).passed:
        raise failure(task, "solution", f"it does not pass\n{verdict}")
    return episode, texts


def touched_rows(session: Session) -> Collection[tuple[str, str]]:
    return dict.fromkeys(
        row for write in session.store.changes() for row in neighbourhood(session.world.domain, *write)
    )
