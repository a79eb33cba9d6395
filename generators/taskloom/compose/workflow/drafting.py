"""Runs a plan's moves once, and turns what they did into a draft: the brief, the solution, checks and probes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from taskloom.compose.draft import Draft, Redraw
from taskloom.compose.needs import Need
from taskloom.compose.plan import Variant
from taskloom.compose.unplanned import unplanned_draft
from taskloom.compose.workflow.analyses.analysis import Analysis
from taskloom.compose.workflow.brief import brief
from taskloom.compose.workflow.builder import Move, WorkflowBuilder
from taskloom.compose.workflow.sinks import Deliverable
from taskloom.compose.workflow.sources import DataAccess
from taskloom.errors import CertificateError
from taskloom.files import Document
from taskloom.grading import Check
from taskloom.runtime import Session, Write
from taskloom.spec.context import EvaluationError
from taskloom.spec.types import Json
from taskloom.tasks import Call, Features, Step, Task

MOST_CALLS = 95  # a harness allows 100 steps, and claiming the task done is one


def draft_of(
    builder: WorkflowBuilder, access: DataAccess, analyses: Sequence[Analysis], deliverables: Sequence[Deliverable]
) -> Draft:
    builder.prompt = brief(builder, analyses, deliverables)
    setup = builder.documents.setup(tuple(builder.apps))
    truth = {analysis: analysis.answer for analysis in analyses}
    moves = [deliverable.moves(truth) for deliverable in deliverables]
    session = Session(builder.world, setup)
    reading = [*builder.reads.office, *builder.reads.data]
    reads, _, size = _rehearse(session, reading)
    made: list[list[Call]] = []
    checks: list[Check] = []
    for goal, (deliverable, own) in enumerate(zip(deliverables, moves, strict=True)):
        calls, writes, _ = _rehearse(session, own)
        made.append(calls)
        checks += deliverable.checks(goal, writes)
    every = [*reading, *(move for own in moves for move in own)]
    if len(every) > MOST_CALLS or size > builder.options.max_context:
        raise Redraw("too much to read")
    if sum(_cells(list(move.arguments.values())) for own in moves for move in own) > builder.options.max_cells:
        raise Redraw("too much to type")
    solution = (*reads, *(call for calls in made for call in calls))
    shown = [
        builder.values.shown,
        builder.staff.drawn,
        [[dict(row) for row in analysis.answer.rows] for analysis in analyses],
        [dict(move.arguments) for move in every],
    ]
    task = Task(
        domain=builder.domain.name,
        kind="workflow",
        split=builder.world.split,
        system_prompt=builder.domain.render("workflow/system.md.j2", today=builder.dates.today),
        prompt=builder.prompt,
        setup=setup,
        solution=solution,
        checks=tuple(checks),
        shape=" | ".join(
            [
                builder.domain.name,
                *(", ".join(analysis.shape) for analysis in analyses),
                ", ".join(sorted(deliverable.sort for deliverable in deliverables)),
            ]
        ),
        difficulty=builder.options.difficulty,
        features=Features(
            goals=tuple(analysis.concern.name for analysis in analyses),
            traps=tuple(sorted(set(builder.features.traps))),
            tags=tuple(
                sorted({*builder.features.tags, *("generic" for analysis in analyses if analysis.concern.why is None)})
            ),
            hops=builder.features.hops,
            calls=len(solution),
        ),
        open_values=tuple(sorted(set(builder.patch.drawer.atoms_of(shown)))),
        phrasings=builder.voice.phrasings,
        world_id=builder.world.id,
        find_world=lambda: builder.world,
        plan=_plan(analyses, deliverables, builder.features.tags),
    )
    return unplanned_draft(
        task,
        wrong=list(_wrong(builder, analyses, deliverables, made)),
        right=list(_right(deliverables, made)),
        readings=builder.reads.readings,
        hidden=_hidden(builder, analyses),
        derived={(at, name): texts for at, move in enumerate(every) for name, texts in move.basis.items()},
        needs=[*access.needs, *_looked_up(builder)],
    )


def _looked_up(builder: WorkflowBuilder) -> Iterator[Need]:
    """The files, pages and rows that were planted for the solution to read."""
    for move in builder.reads.office:
        path, url, tool = move.arguments.get("path"), move.arguments.get("url"), builder.domain.tools.get(move.tool)
        if path in builder.documents.files:
            yield Need("read", path)
        elif url in builder.documents.pages:
            yield Need("browse" if isinstance(builder.documents.pages[url], Document) else "fetch", url)
        elif tool and tool.lookup and tool.lookup.table in builder.patch.changed:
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
    builder: WorkflowBuilder,
    analyses: Sequence[Analysis],
    deliverables: Sequence[Deliverable],
    made: Sequence[Sequence[Call]],
) -> Iterator[Variant]:
    truth = {analysis: analysis.answer for analysis in analyses}
    for analysis in analyses:
        for name, slip in analysis.mistaken_answers.items():
            with suppress(EvaluationError):  # the mistaken rows have no owner, say
                changed = {
                    at: deliverable.moves({**truth, analysis: slip})
                    for at, deliverable in enumerate(deliverables)
                    if analysis in deliverable.analyses
                }
                yield Variant(
                    "".join(c for c in name.partition(":")[0] if not c.isdigit()).replace("  ", " "),
                    _instead(made, changed),
                )
    for at, deliverable in enumerate(deliverables):
        yield from (Variant(name, _instead(made, {at: moves})) for name, moves in deliverable.wrong.items())
    if inbox := builder.patch.where("office_emails", "folder", "inbox"):
        yield Variant(
            "earlier email deleted", [*_instead(made, {}), Call("delete_email", {"email_id": inbox[0]}, writes=True)]
        )


def _right(deliverables: Sequence[Deliverable], made: Sequence[Sequence[Call]]) -> Iterator[Variant]:
    calls = sorted(_instead(made[::-1], {}), key=lambda call: "attachments" in call.arguments)  # files come first
    yield Variant("deliverables in another order", calls)
    for at, deliverable in enumerate(deliverables):
        yield from (Variant(name, _instead(made, {at: moves})) for name, moves in deliverable.right.items())


def _hidden(builder: WorkflowBuilder, analyses: Sequence[Analysis]) -> list[str]:
    """Names and ids of the rows that stand out. Everyday words, such as a category, may well be in a brief."""
    labels = (row[name] for analysis in analyses for row in analysis.answer.picked for name in ("id", "label"))
    return [label for label in labels if isinstance(label, str) and label in builder.world.atoms]


def _plan(analyses: Sequence[Analysis], deliverables: Sequence[Deliverable], tags: Sequence[str]) -> tuple[Step, ...]:
    steps = [
        Step("query", ", ".join(analysis.shape), (0,) if at and "dependent" in tags else ())
        for at, analysis in enumerate(analyses)
    ]
    return (
        *steps,
        *(
            Step("effect", deliverable.label, tuple(analyses.index(analysis) for analysis in deliverable.analyses))
            for deliverable in deliverables
        ),
    )
