"""Runs the probes in turn and records what was tried."""

from taskloom.certify.attempts import right_attempts, wrong_attempts
from taskloom.certify.fairness import check_give_aways, check_provenance, check_readings
from taskloom.certify.needed import check_apps
from taskloom.certify.rawstate import end_alike
from taskloom.certify.solution import failure, run_solution
from taskloom.certify.stage import Stage
from taskloom.compose import Draft
from taskloom.grading import Check, RowCreated
from taskloom.rng import Rng
from taskloom.runtime import Entry, Write
from taskloom.tasks import Episode, Task


def certify(draft: Draft, rng: Rng) -> Task:
    """The task with its certificate. Raises Redraw for an unlucky draw, and CertificateError for a bug."""
    task = draft.task
    stage = Stage(task)
    solved, results = run_solution(task, stage, untried=draft.untried)
    idle = stage.after(0).grade()
    if idle.passed or idle.score:
        raise failure(task, "idle", f"doing nothing earns something\n{idle}")
    certificate = {
        "provenance": check_provenance(draft, solved, results),
        "readings": check_readings(draft),
        "hidden": check_give_aways(draft, solved),
        **({"apps": check_apps(draft)} if task.kind == "workflow" else {}),
        "wrong": _wrong(draft, stage, solved, rng),
        "right": _right(draft, stage),
    }
    return task.but(certificate={"solution": "passes", "idle": "fails", **certificate})


def _wrong(draft: Draft, stage: Stage, solved: Episode, rng: Rng) -> dict[str, int]:
    task = draft.task
    counted: dict[str, int] = {}
    unfailed = list(task.checks)
    for attempt in wrong_attempts(draft, rng):
        episode, ran = stage.play(attempt)
        verdict = episode.grade()
        if not verdict.passed:
            if ran:
                counted[attempt.name] = counted.get(attempt.name, 0) + 1
            for check, finding in zip(task.checks, verdict.checks, strict=False) if unfailed else ():
                if not finding.ok:
                    unfailed = [other for other in unfailed if not _same_demand(other, check)]
            continue
        if (attempt.certain and ran) or not end_alike(draft, episode, stage.after(len(stage.steps))):
            calls = "\n".join(f"  {call.name}({dict(call.arguments)})" for call in attempt.calls)
            raise failure(task, "wrong solutions", f'"{attempt.name}" passes, with the calls\n{calls}')
    if unfailed:
        text = solved.grade().checks[task.checks.index(unfailed[0])].text
        raise failure(task, "wrong solutions", f'none of them fails the check "{text}"')
    if task.kind != "dispatch" and _write_astray(solved, rng):
        if solved.grade().score:
            raise failure(task, "wrong solutions", "a change to an unrelated row still earns something")
        counted["stray write"] = 1
    return dict(sorted(counted.items()))


def _same_demand(one: Check, other: Check) -> bool:
    """Two checks may want two identical rows. Whichever row is missing, it is the later check that fails."""
    if isinstance(one, RowCreated) and isinstance(other, RowCreated):
        return (one.table, one.values) == (other.table, other.values)
    return one is other


def _write_astray(episode: Episode, rng: Rng) -> bool:
    """Deletes a row that the solution left alone, if there is one."""
    world, changed = episode.world, {write[:2] for write in episode.store.changes()}
    for table in rng.shuffled(list(world.tables)):
        if world.tables[table] and (table, key := rng.choice(world.keys(table))) not in changed:
            episode.store.commit(
                Entry("stray", {}, True, (Write(table, key, episode.store.rows.get(table, key), None),))
            )
            return True
    return False


def _right(draft: Draft, stage: Stage) -> dict[str, int]:
    counted: dict[str, int] = {}
    for attempt in right_attempts(draft):
        if not (verdict := stage.play(attempt)[0].grade()).passed:
            raise failure(draft.task, "right solutions", f'"{attempt.name}" does not pass\n{verdict}')
        counted[attempt.name] = counted.get(attempt.name, 0) + 1
    return dict(sorted(counted.items()))
