"""The job of bringing the system of record into line with a statement, through the domain's own write tool."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from taskloom.compose import Draft, Redraw
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.discrepancies import Scale, draw_dirt, figure, how_many, scale_of
from taskloom.compose.workflow.jobs.edits import ColumnEdit, edits_of
from taskloom.compose.workflow.jobs.job import Job
from taskloom.compose.workflow.jobs.method import has_rival, state_method
from taskloom.compose.workflow.jobs.records import (
    LABELS,
    Records,
    RecordSource,
    can_serve,
    draw_records,
    fewest_rows,
    label_of,
    rows_wanted,
    sources_for,
)
from taskloom.compose.workflow.jobs.reports import list_by_email, logs
from taskloom.compose.workflow.jobs.statement import (
    CONTROL,
    DUPLICATES,
    REVERSALS,
    UNITS,
    draw_statement,
    plant_statement,
    units_of,
)
from taskloom.compose.workflow.planted import maybe_errand
from taskloom.spec import Domain
from taskloom.wording import grammar


class Reconciled(NamedTuple):
    """What a reconciliation comes to."""

    corrections: Mapping[str, Decimal]  # by key, the figure that the record is to have
    queried: Sequence[str]  # the keys that a person has to look into


@dataclass(frozen=True)
class ReconcileRules:
    """The rules of a reconciliation."""

    edit: ColumnEdit
    tolerance: Decimal | None  # a difference up to this is left alone
    limit: Decimal | None  # and one above this is queried

    def apply(self, system: Mapping[str, Decimal], stated: Mapping[str, Decimal]) -> Reconciled:
        corrections, queried = {}, [*(system.keys() ^ stated.keys())]
        for key in (key for key in system if key in stated):
            if (gap := abs(stated[key] - system[key])) > (self.tolerance or 0):
                possible = self.edit.how == "set" or self.edit.argument(system[key], stated[key]) > 0
                if possible and (self.limit is None or gap <= self.limit):
                    corrections[key] = stated[key]
                else:
                    queried.append(key)
        return Reconciled(corrections, sorted(queried))

    def steps(self, builder: WorkflowBuilder, words: Mapping[str, str], dirt: Sequence[str]) -> Iterator[str]:
        say = builder.wording.repeat
        yield from (LABELS(f"dirt_{sort.split()[-1]}", **words) for sort in dirt)
        yield LABELS("reconcile_sum", **words) if dirt else say("reconcile_match", **words)
        for name, value in (("tolerance", self.tolerance), ("limit", self.limit)):
            if value is not None:
                yield say(f"reconcile_{name}", value=figure(builder, self.edit.column, value), **words)
        if self.edit.how != "set":
            yield LABELS(f"reconcile_{self.edit.how}", **words)
        other = self.tolerance or self.limit or self.edit.how != "set"
        yield say("reconcile_correct", difference=LABELS("other_difference" if other else "difference"), **words)
        yield say("reconcile_unmatched", **words)


def draft(builder: WorkflowBuilder) -> Draft:
    options = [
        (edit, one) for edit, one in _options(builder.domain) if can_serve(builder.world, one, fewest_rows(builder))
    ]
    if not options:
        raise Redraw("too few rows")
    rng, level = builder.rng, builder.options.level
    edit, source = rng.choice(options)
    records, column = draw_records(builder, source, rows_wanted(builder)), edit.column
    builder.apps.use(edit.tool.app, "mail")
    needs, scale = records.read(builder, [column]), scale_of(records, column)
    step = scale.step
    tolerance = step * rng.between(1, 2) if level > 2 and rng.chance(0.7) else None
    method = ReconcileRules(edit, tolerance, step * rng.choice((8, 10, 15)) if level > 3 and rng.chance(0.7) else None)
    system = {key: Decimal(row[column.name]) for key, row in records.rows.items()}
    stated = _stated(builder, records, method, system, scale)
    dirt = draw_dirt(builder, [DUPLICATES, REVERSALS, CONTROL, *[UNITS] * bool(units_of(builder, column))])
    statement = draw_statement(builder, column, stated, scale, dirt)
    truth = method.apply(system, statement.figures())
    mistakes = {f"{sort} overlooked": method.apply(system, statement.figures(sort)) for sort in dirt}
    if not truth.corrections or truth in mistakes.values():
        raise Redraw("nothing stands out")
    rival = replace(method, tolerance=4 * step, limit=method.limit and method.limit * 2) if has_rival(builder) else None
    others = {"tolerance ignored": replace(method, tolerance=None), "limit ignored": replace(method, limit=None)}
    for name, other in (others | {"superseded edition": rival or method}).items():
        mistakes |= {name: found} if (found := other.apply(system, stated)) != truth else {}

    words = records.words | {"column": label_of(column), "app": builder.wording.called(edit.tool.app)}
    topic = grammar.capital(LABELS("topic", **words))
    steps = [list(one.steps(builder, words, dirt)) if one else [] for one in (method, rival)]
    how = state_method(builder, LABELS("reconcile_method", topic=topic), *steps)
    order = maybe_errand(builder)
    title = builder.wording.title("statement_title", topic=topic)
    where = plant_statement(builder, records, column, statement, title, order.text if order else "")
    data = builder.say("reconcile_data", where=where, **words | {"app": builder.wording.called(source.app)})
    everyone, which = [*system, *stated], builder.say("reconcile_listed", **words)
    builder.values.show(everyone)
    actions: list[JobAction[Reconciled]] = [
        JobAction(
            edit.tool.called,
            builder.say("reconcile_fix", **words),
            lambda found: [edit.call(key, edit.argument(system[key], new)) for key, new in found.corrections.items()],
        ),
        list_by_email(builder, topic, which, lambda found: found.queried, truth, everyone),
    ]
    actions += logs(
        builder, topic, builder.say("reconcile_counted", **words), lambda found: len(found.corrections), truth
    )
    shape = [edit.table.name, column.name, *["tolerance"] * bool(tolerance), *["limit"] * bool(method.limit), *dirt]
    passages = [f"{builder.say('reconcile_why', **words)} {data}", how]
    hidden = [key for key in (*truth.corrections, *truth.queried) if key not in records.scope[2:]]
    builder.features.add_tags("edit")
    return draft_of(
        builder, DrawnJob(JOB.name, shape, passages, actions, truth, mistakes, needs, hidden, dirt, order, "audit")
    )


def _options(domain: Domain) -> list[tuple[ColumnEdit, RecordSource]]:
    edits = (edit for edit in edits_of(domain) if edit.column.type.numeric)
    return [(edit, source) for edit in edits for source in sources_for(domain, edit) if edit.column in source.columns]


def _stated(
    builder: WorkflowBuilder, records: Records, method: ReconcileRules, system: Mapping[str, Decimal], scale: Scale
) -> dict[str, Decimal]:
    """The statement's figures: the system's, with differences of each size, and with records that only one side has."""
    rng, edit, context, rows = builder.rng, method.edit, builder.world.context(), len(system)
    low, high = method.tolerance or Decimal(0), method.limit or 15 * scale.step
    way = {"set": 0, "add": 1, "subtract": -1}[edit.how]
    gaps = [(scale.gap(rng, low, high), way) for _ in range(how_many(rng, rows))]
    few = range(how_many(rng, rows, 0.25))
    gaps += [(scale.gap(rng, low, high), -way) for _ in few if way]
    if method.tolerance:
        gaps += [(low, way), *((scale.gap(rng, Decimal(0), low), way) for _ in few[1:])]
    if method.limit:
        gaps += [(high, way), *((scale.gap(rng, high, 2 * high), way) for _ in few)]
    stated, keys = dict(system), rng.in_turn(list(system))
    for key in (next(keys) for _ in range(how_many(rng, rows, 0.25))):
        del stated[key]
    for gap, sign in gaps:
        for key in keys:
            new = system[key] + gap * (sign or rng.choice((1, -1)))
            if new > 0 and (sign != way or edit.allows(context, key, edit.argument(system[key], new))):
                stated[key] = new
                break
    for key in records.unknown_keys(builder, len(few)):
        stated[key] = rng.choice(list(system.values()))
    return stated


JOB = Job("reconcile", draft, weight=1.2, suits=lambda domain: bool(_options(domain)))
