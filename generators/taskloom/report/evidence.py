"""A task's full evidence: its solution played again, why that is right, its inputs, and how its twin differs."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from taskloom.errors import TaskloomError
from taskloom.grading import Verdict
from taskloom.jsontypes import Json
from taskloom.report.dispatch import dispatch_reasons
from taskloom.report.inputs import InputDocument, inputs_of, planted_order
from taskloom.report.played import PlayedCall, changed_cells
from taskloom.report.reasons import Reason, pitfalls
from taskloom.report.service import RequestReasons
from taskloom.report.words import TEXTS
from taskloom.report.workflow import workflow_reasons
from taskloom.runtime import Write, start_state
from taskloom.snapshot import Snapshot
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.spec.types import encode
from taskloom.tasks import Task
from taskloom.tasks.replay import replay


@dataclass(frozen=True)
class ExplainedSolution:
    """A solution as it was played, with the reasons for it."""

    calls: Sequence[PlayedCall]
    reasons: Sequence[Reason]
    inputs: Sequence[InputDocument]
    verdict: Verdict


def explain(task: Task) -> ExplainedSolution:
    inputs, played = inputs_of(task), list[PlayedCall]()
    with task.start() as episode:
        requests = RequestReasons(task, episode) if task.setup.actor is not None else None
        results = replay(episode, task.solution)
        for at in range(len(task.solution)):
            if requests:
                requests.before(at)
            logged = len(episode.store.log())
            call, result = next(results)
            played.append(PlayedCall(call, result, [w for entry in episode.store.log()[logged:] for w in entry.writes]))
        if task.kind == "dispatch":
            reasons = list(dispatch_reasons(task, played, episode))
        else:
            reasons = requests.reasons if requests else list(workflow_reasons(task, played, inputs, episode))
        reasons += pitfalls(task, planted_order(task, inputs))
        return ExplainedSolution(played, reasons, inputs, episode.grade())


def evidence(task: Task, snapshot: Snapshot) -> dict[str, Json]:
    """What the page holds of a task in the sample. One that cannot be played, for want of a plugin say, says why."""
    try:
        solution = explain(task)
        twin = _twin(task, solution, snapshot) if task.twin else None
    except TaskloomError as error:
        task.world  # noqa: B018 - a damaged snapshot is still an error
        return {"problem": TEXTS("not_played", error=str(error)), "results": [], "reasons": [], "inputs": []}
    domain = task.world.domain
    results: list[Json] = [
        [one.result.text, one.result.ok, [cells for write in one.writes for cells in changed_cells(domain, write)]]
        for one in solution.calls
    ]
    return {
        "problem": "" if solution.verdict.passed else TEXTS("fails_now", verdict=str(solution.verdict)),
        "results": [] if task.config == FIXED_CONFIG else results,  # its call has no arguments to get a result with
        "reasons": [asdict(reason) for reason in solution.reasons],
        "inputs": [asdict(one) for one in solution.inputs],
        "twin": twin,
        "heard": [one.result.text for one in solution.calls if not one.call.name],
    }


def _twin(task: Task, solution: ExplainedSolution, snapshot: Snapshot) -> Json:
    """The starting values that differ, and the outcomes that only one of the two has. A count may cut the twin off."""
    try:
        twin = snapshot.task(task.twin)
    except TaskloomError:
        return None
    here, there = ([one for one in side.reasons if one.sort != "note"] for side in (solution, explain(twin)))
    refusing = {why.rule for one in (*here, *there) for why in one.grounds if why.decides and why.rule}

    def only(reasons: Sequence[Reason], others: Sequence[Reason]) -> list[Json]:
        shared = [(one.request, one.outcome) for one in others]
        found = [one for one in reasons if (one.request, one.outcome) not in shared]
        return [
            [one.request, one.outcome, [why.text for why in one.grounds if why.decides or why.rule in refusing]]
            for one in found
        ]

    return {"values": list(_differences(task, twin)), "here": only(here, there), "there": only(there, here)}


def _differences(task: Task, twin: Task) -> Iterator[Sequence[str]]:
    """What differs, then its value here and in the twin."""
    here, there = (start_state(one.world, one.setup) for one in (task, twin))
    patched = (
        row for one in (task, twin) for table, rows in one.setup.patch.items() for row in ((table, k) for k in rows)
    )
    for table, key in dict.fromkeys(patched):
        rows = here.get(table, key), there.get(table, key)
        if None in rows:
            yield [f"{task.world.domain.tables[table].noun} {key}", *(TEXTS("exists", yes=bool(row)) for row in rows)]
            continue
        for record, label, *values in changed_cells(task.world.domain, Write(table, key, *rows)):
            yield [f"{record}: {label}", *values]
    for name in sorted({*task.setup.settings, *twin.setup.settings}):
        values = [str(one.setup.settings.get(name, encode(one.world.settings[name]))) for one in (task, twin)]
        if values[0] != values[1]:
            yield [TEXTS("setting", name=name), *values]
