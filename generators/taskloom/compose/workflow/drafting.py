"""Runs a plan's moves once, and turns what they did into a draft: the brief, the solution, checks and probes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from taskloom.compose.draft import Attempt, Draft, Redraw
from taskloom.compose.needs import Need
from taskloom.compose.workflow.brief import brief
from taskloom.compose.workflow.desk import Desk, Move
from taskloom.compose.workflow.sinks import Job
from taskloom.compose.workflow.sources import Access
from taskloom.compose.workflow.studies.study import Study
from taskloom.errors import CertificateError
from taskloom.files import Document
from taskloom.grading import Check
from taskloom.runtime import Session, Setup, Write
from taskloom.spec.context import EvaluationError
from taskloom.spec.types import Json
from taskloom.tasks import Call, Features, Step, Task

MOST_CALLS = 95  # a harness allows 100 steps, and claiming the task done is one


def draft_of(desk: Desk, access: Access, studies: Sequence[Study], jobs: Sequence[Job]) -> Draft:
    desk.prompt = brief(desk, studies, jobs)
    setup = Setup(tuple(desk.apps), desk.patch.encoded(), desk.files, desk.pages)
    truth = {study: study.answer for study in studies}
    moves = [job.moves(truth) for job in jobs]
    session = Session(desk.world, setup)
    reading = [*desk.reads, *desk.queries]
    reads, _, size = _rehearse(session, reading)
    made: list[list[Call]] = []
    checks: list[Check] = []
    for goal, (job, own) in enumerate(zip(jobs, moves, strict=True)):
        calls, writes, _ = _rehearse(session, own)
        made.append(calls)
        checks += job.checks(goal, writes)
    every = [*reading, *(move for own in moves for move in own)]
    if len(every) > MOST_CALLS or size > desk.wish.max_context:
        raise Redraw("too much to read")
    if sum(_cells(list(move.arguments.values())) for own in moves for move in own) > desk.wish.max_cells:
        raise Redraw("too much to type")
    solution = (*reads, *(call for calls in made for call in calls))
    shown = [
        desk.values,
        [[dict(row) for row in study.answer.rows] for study in studies],
        [dict(move.arguments) for move in every],
    ]
    task = Task(
        domain=desk.domain.name,
        kind="workflow",
        split=desk.world.split,
        system_prompt=desk.domain.render("workflow/system.md.j2", today=desk.today),
        prompt=desk.prompt,
        setup=setup,
        solution=solution,
        checks=tuple(checks),
        shape=" | ".join(
            [
                desk.domain.name,
                *(", ".join(study.shape) for study in studies),
                ", ".join(sorted(job.sort for job in jobs)),
            ]
        ),
        difficulty=desk.wish.difficulty,
        features=Features(
            goals=tuple(study.concern.name for study in studies),
            traps=tuple(sorted(set(desk.traps))),
            tags=tuple(sorted({*desk.tags, *("generic" for study in studies if study.concern.why is None)})),
            hops=desk.hops,
            calls=len(solution),
        ),
        open_values=tuple(sorted(set(desk.patch.drawer.atoms_of(shown)))),
        phrasings=desk.voice.phrasings,
        world_id=desk.world.id,
        find_world=lambda: desk.world,
        plan=_plan(studies, jobs, desk.tags),
        details={"needs_terminal": True} if "terminal" in desk.apps else {},
    )
    return Draft(
        task,
        wrong=list(_wrong(desk, studies, jobs, made)),
        right=list(_right(jobs, made)),
        readings=desk.readings,
        hidden=_hidden(desk, studies),
        derived={(at, name): texts for at, move in enumerate(every) for name, texts in move.basis.items()},
        needs=[*access.needs, *_looked_up(desk)],
    )


def _looked_up(desk: Desk) -> Iterator[Need]:
    """The files, pages and rows that were planted for the solution to read."""
    for move in desk.reads:
        path, url, tool = move.arguments.get("path"), move.arguments.get("url"), desk.domain.tools.get(move.tool)
        if path in desk.files:
            yield Need("read", path)
        elif url in desk.pages:
            yield Need("browse" if isinstance(desk.pages[url], Document) else "fetch", url)
        elif tool and tool.lookup and tool.lookup.table in desk.patch.changed:
            yield Need("see", tool.lookup.table, tool.lookup.show[-1])


def _rehearse(session: Session, moves: Sequence[Move]) -> tuple[list[Call], list[Write], int]:
    """The moves as calls, what they wrote, and the length of their results."""
    calls, size = [], 0
    writes: list[Write] = []
    for move in moves:
        result = session.call(move.tool, move.arguments)
        if not result.ok:
            raise CertificateError(f"a workflow solution's {move.tool}({dict(move.arguments)}) gave: {result.text}")
        own = session.store.log()[-1].writes
        created = tuple(write.key for write in own if write.before is None)
        calls.append(
            Call(move.tool, move.arguments, session.toolbox[move.tool].writes or "save_as" in move.arguments, created)
        )
        writes += own
        size += len(result.text)
    return calls, writes, size


def _cells(value: Json) -> int:
    if isinstance(value, str):
        return 1 + value.count(" | ") + value.count("\n")
    return sum(map(_cells, value)) if isinstance(value, list) else 1


def _calls(moves: Sequence[Move]) -> list[Call]:
    return [Call(move.tool, move.arguments, writes=True) for move in moves]


def _instead(made: Sequence[Sequence[Call]], changed: Mapping[int, Sequence[Move]]) -> list[Call]:
    return [call for at, calls in enumerate(made) for call in (_calls(changed[at]) if at in changed else calls)]


def _wrong(
    desk: Desk, studies: Sequence[Study], jobs: Sequence[Job], made: Sequence[Sequence[Call]]
) -> Iterator[Attempt]:
    truth = {study: study.answer for study in studies}
    for study in studies:
        for name, slip in study.slips.items():
            with suppress(EvaluationError):  # the mistaken rows have no owner, say
                changed = {at: job.moves({**truth, study: slip}) for at, job in enumerate(jobs) if study in job.studies}
                yield Attempt(
                    "".join(c for c in name.partition(":")[0] if not c.isdigit()).replace("  ", " "),
                    _instead(made, changed),
                )
    for at, job in enumerate(jobs):
        yield from (Attempt(name, _instead(made, {at: moves})) for name, moves in job.wrong.items())
    if inbox := desk.patch.where("office_emails", "folder", "inbox"):
        yield Attempt(
            "earlier email deleted", [*_instead(made, {}), Call("delete_email", {"email_id": inbox[0]}, writes=True)]
        )


def _right(jobs: Sequence[Job], made: Sequence[Sequence[Call]]) -> Iterator[Attempt]:
    calls = sorted(_instead(made[::-1], {}), key=lambda call: "attachments" in call.arguments)  # files come first
    yield Attempt("deliverables in another order", calls)
    for at, job in enumerate(jobs):
        yield from (Attempt(name, _instead(made, {at: moves})) for name, moves in job.right.items())


def _hidden(desk: Desk, studies: Sequence[Study]) -> list[str]:
    """Names and ids of the rows that stand out. Everyday words, such as a category, may well be in a brief."""
    labels = (row[name] for study in studies for row in study.answer.picked for name in ("id", "label"))
    return [label for label in labels if isinstance(label, str) and label in desk.world.atoms]


def _plan(studies: Sequence[Study], jobs: Sequence[Job], tags: Sequence[str]) -> tuple[Step, ...]:
    steps = [
        Step("query", ", ".join(study.shape), (0,) if at and "dependent" in tags else ())
        for at, study in enumerate(studies)
    ]
    return (*steps, *(Step("effect", job.label, tuple(studies.index(study) for study in job.studies)) for job in jobs))
