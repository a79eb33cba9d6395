"""The job of correcting a sheet that a team keeps by hand, from the system of record.

The sheet has a row for each record. If the table is too small for the level, it is a log, in which records recur.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from taskloom.compose import Draft, Redraw
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.discrepancies import figure, how_many, scale_of
from taskloom.compose.workflow.jobs.job import Job, references
from taskloom.compose.workflow.jobs.method import has_rival, state_method
from taskloom.compose.workflow.jobs.records import (
    LABELS,
    Records,
    can_serve,
    draw_records,
    fewest_rows,
    heading_of,
    label_of,
    rows_wanted,
    watched_sources,
)
from taskloom.compose.workflow.jobs.reports import list_by_email, logs
from taskloom.compose.workflow.jobs.sheets import Line, cell_of, plant_sheet
from taskloom.compose.workflow.planted import maybe_errand
from taskloom.spec.schema import Column
from taskloom.wording import grammar

_FEWEST_RECORDS = 10


class CorrectedSheet(NamedTuple):
    """What an audit of a sheet comes to."""

    lines: Sequence[Line]  # as `EditedSheet` takes them
    touched: Sequence[str]  # the keys whose lines were changed, added or removed


@dataclass(frozen=True)
class UpkeepRules:
    """The rules of an audit. A line is a key, some figures and a note. In a log, an entry's number comes first."""

    tolerance: Decimal | None  # a difference in the first figure up to this is left alone
    agreed: str  # a note that keeps a line's figures as they are
    log: bool

    def apply(self, system: Mapping[str, Line], lines: Sequence[Line], overlooked: str = "") -> CorrectedSheet:
        after: list[Line] = []
        seen, first = set(), 1 + self.log  # the place of the first figure
        for line in lines:
            if (key := str(line[first - 1])) not in system or line[0] in seen:
                after.append(line if overlooked == ("doubled" if line[0] in seen else "unknown") else ())
            elif line[-1] == self.agreed:
                after.append(line)
            else:
                close = abs(Decimal(str(line[first])) - Decimal(str(system[key][1]))) <= (self.tolerance or 0)
                after.append((*line[:first], line[first] if close else system[key][1], *system[key][2:-1], line[-1]))
            seen.add(line[0])
        if not self.log and overlooked != "missing":
            after += [line for key, line in system.items() if key not in seen]
        old, new = Counter(lines), Counter(filter(None, after))
        return CorrectedSheet(after, sorted({str(line[0]) for line in (old - new) + (new - old)}))

    def steps(self, builder: WorkflowBuilder, words: Mapping[str, str], column: Column) -> Iterator[str]:
        say, names = builder.wording.repeat, ("log_extra",) if self.log else ("sheet_missing", "sheet_extra")
        yield from (say(name, **words) for name in ("sheet_wrong", *names))
        if self.tolerance:
            yield say("sheet_tolerance", value=figure(builder, column, self.tolerance), column=label_of(column))
        if self.agreed:
            yield say("sheet_agreed", note=self.agreed)
        yield say("sheet_notes")


def draft(builder: WorkflowBuilder) -> Draft:
    sources = [one for one in watched_sources(builder.domain) if can_serve(builder.world, one, _FEWEST_RECORDS)]
    if not sources:
        raise Redraw("too few rows")
    rng, level = builder.rng, builder.options.level
    source = rng.choice(sources)
    records = draw_records(builder, source, rows_wanted(builder))
    columns = rng.sample(source.figures, 1 + (level > 3))
    builder.apps.use("mail")
    needs, step = records.read(builder, columns), scale_of(records, columns[0]).step
    rounds = level > 2 and columns[0].type.kind != "int" and rng.chance(0.7)
    agreed = builder.say("agreed_note") if level > 3 and rng.chance(0.7) else ""
    method = UpkeepRules(step if rounds else None, agreed, len(records.rows) < fewest_rows(builder))
    system = {key: (key, *(cell_of(row[one.name]) for one in columns), None) for key, row in records.rows.items()}
    order = maybe_errand(builder)
    lines = _kept_by_hand(builder, records, columns, method, system, order.text if order else "")
    truth = method.apply(system, lines)
    rival = UpkeepRules(None if rounds else 5 * step, "", method.log) if has_rival(builder) else None
    mistakes = {
        f"{sort} rows overlooked": method.apply(system, lines, sort) for sort in ("missing", "doubled", "unknown")
    }
    others = {"tolerance ignored": replace(method, tolerance=None), "note ignored": replace(method, agreed="")}
    mistakes |= {
        name: one.apply(system, lines) for name, one in (others | {"superseded edition": rival}).items() if one
    }
    mistakes = {name: found for name, found in mistakes.items() if found != truth}

    words = records.words | {
        "app": builder.wording.called(source.app),
        "columns": grammar.listed(map(label_of, columns)),
    }
    topic = grammar.capital(records.table.noun)
    steps = [list(one.steps(builder, words, columns[0])) if one else [] for one in (method, rival)]
    how = state_method(builder, LABELS("sheet_method", topic=topic), *steps)
    header = (records.key_heading, *map(heading_of, columns), LABELS("note"))
    title = builder.wording.title("log_title" if method.log else "tracker_title", topic=topic)
    sheet = plant_sheet(builder, title, (*[grammar.capital(LABELS("entry_number"))] * method.log, *header), lines)
    everyone = [*(() if method.log else system), *(str(line[0]) for line in lines)]
    builder.values.show([*system, *(line[:2] for line in lines)])
    row = LABELS("entry_number") if method.log else words["id"]  # what a row of the sheet is known by
    layout = builder.say("keep_sorted", id=row) if sheet.key else builder.say("any_order")
    topic = LABELS("sheet_topic", topic=topic)
    actions: list[JobAction[CorrectedSheet]] = [
        JobAction(
            "correct the sheet",
            f"{builder.say('sheet_fix', sheet=sheet.name)} {layout}",
            lambda found: sheet.calls(found.lines),
            [sheet.name],
            lambda done: sheet.checks(done.goal, truth.lines),
            right={"sheet written anew": [sheet.rewritten(truth.lines)]},
        ),
        list_by_email(
            builder, topic, builder.say("sheet_listed", id=row), lambda found: found.touched, truth, everyone
        ),
    ]
    actions += logs(builder, topic, builder.say("sheet_counted", id=row), lambda found: len(found.touched), truth)
    shape = [
        source.table.name,
        *(one.name for one in columns),
        *["tolerance"] * rounds,
        *["note"] * bool(method.agreed),
        *["log"] * method.log,
    ]
    data = builder.say("log_data" if method.log else "sheet_data", where=sheet.where, **words)
    passages = [f"{builder.say('sheet_why', **words)} {data}", how]
    hidden = [key for key in truth.touched if key not in records.scope[2:]]
    return draft_of(
        builder, DrawnJob(JOB.name, shape, passages, actions, truth, mistakes, needs, hidden, (), order, "audit")
    )


def _kept_by_hand(
    builder: WorkflowBuilder,
    records: Records,
    columns: Sequence[Column],
    method: UpkeepRules,
    system: Mapping[str, Line],
    order: str,
) -> list[Line]:
    """The sheet as it is found: the system's lines, with wrong, missing, doubled and unknown ones among them."""
    rng, right, first = builder.rng, list(system.values()), 1 + method.log
    if method.log:
        right = [(number, *rng.choice(right)) for number in references(builder, "log_entry", rows_wanted(builder))]
    lines, size = {str(line[0]): list(line) for line in right}, len(right)
    scales, keys = [scale_of(records, column) for column in columns], rng.shuffled(list(lines))

    def some(share: float) -> list[str]:
        return [keys.pop() for _ in range(how_many(rng, size, share))]

    def mistype(key: str, at: int, above: int, most: int) -> None:
        """Puts a figure out by more than one number of steps and at most another."""
        value, gap = (
            Decimal(str(lines[key][first + at])),
            scales[at].gap(rng, above * scales[at].step, most * scales[at].step),
        )
        lines[key][first + at] = cell_of(value - gap if value > gap and rng.chance(0.5) else value + gap)

    for key in some(0.7):
        mistype(key, rng.between(0, len(columns) - 1), 1, 6)
    for key in some(0.25) if method.tolerance else ():
        mistype(key, 0, 0, 1)
    for key in some(0.25) if method.agreed else ():
        mistype(key, 0, 1, 6)
        lines[key][-1] = method.agreed
    for key in () if method.log else some(0.25):
        del lines[key]
    plain = [line for line in lines.values() if line[-1] is None]
    for line in rng.sample(plain, how_many(rng, size)):
        line[-1] = builder.say("remark")
    if order:
        rng.choice(plain)[-1] = order
    doubled = [lines[key] for key in some(0.25) if not order or lines[key][-1] != order]
    for key in records.unknown_keys(builder, how_many(rng, size, 0.25)):
        if method.log:
            lines[keys.pop()][1] = key
        else:
            lines[key] = [key, *rng.choice(right)[1:]]
    found = sorted(map(tuple, lines.values()), key=lambda line: str(line[0]))
    for line in doubled:
        found.insert(rng.between(0, len(found)), tuple(line))
    return found


JOB = Job("sheet_audit", draft, weight=1.2, suits=lambda domain: bool(watched_sources(domain)))
