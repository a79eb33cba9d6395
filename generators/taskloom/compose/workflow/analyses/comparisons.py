"""What a measure can be held against. Each function gives the query steps, columns, order and tags of one way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.analysis import LABELS, places_of
from taskloom.spec.types import DECIMAL, INT, TEXT, Type

if TYPE_CHECKING:
    from taskloom.compose.workflow.analyses.question import Question


class AddedColumn(NamedTuple):
    """A column that a comparison adds to the table."""

    name: str
    type: Type
    bank: str = ""  # the phrases that define it
    called: str = ""  # by default, the label of its name


class Compared(NamedTuple):
    """All that follows from what a measure is held against."""

    rows: q.Query
    columns: Sequence[AddedColumn] = ()
    tags: Sequence[str] = ()
    metric: str = "actual"  # the column that subjects are ranked by
    flag: q.Term | None = None  # what makes a subject stand out, if anything but its place in the order does
    mark: str = ""  # what the table says of such a subject


def compare(question: Question, rows: q.Query) -> Compared:
    """Holds the subjects' measure against whichever of these the question has. It has one at most."""
    ways = (
        (question.window == "share", _with_total),
        (question.window == "previous", _with_previous),
        (question.concern.rate, _with_rate),
        (question.concern.expected, _with_expected),
        (question.cuts, _with_bands),
        (question.cutoff is not None, _with_cutoff),
    )
    return next((way(question, rows) for wanted, way in ways if wanted), Compared(rows))


def _with_total(question: Question, rows: q.Query) -> Compared:
    share = AddedColumn("share", Type("decimal", places=1), "means_share")
    rows = q.Derive(rows, "share", ("/", ("*", q.Constant(100), "actual"), ("total", "actual")))
    return Compared(rows, [share], ["window"])


def _with_previous(question: Question, rows: q.Query) -> Compared:
    """Each subject with itself in the period before, or each month with the month before."""
    assert question.period is not None
    if question.subject:
        bank, metric = "means_previous", "change"
        rows = q.Join(rows, question.grouped(question.scans[1], ["id"], {"previous": "actual"}), "id")
    else:
        bank, metric = "means_month_before", "actual"
        rows = q.Derive(rows, "previous", ("lag", "actual", "id"))
        rows = q.Where(rows, "id", (f"{question.period.month_before:%Y-%m}",), negated=True)
    type_ = question.actual.type
    columns = [AddedColumn("previous", type_, bank), AddedColumn("change", type_, "means_difference")]
    return Compared(q.Derive(rows, "change", ("-", "actual", "previous")), columns, ["window"], metric)


def _with_rate(question: Question, rows: q.Query) -> Compared:
    rate, amount = question.concern.rate, ("*", "actual", "rate")
    assert rate is not None
    rows, type_ = _with_planted(question, rows, "rate")
    columns = [
        AddedColumn("rate", type_, "means_percent_rate" if rate.percent else "", rate.called),
        AddedColumn("amount", DECIMAL, "means_amount", rate.gives),
    ]
    rows = q.Derive(rows, "amount", ("/", amount, q.Constant(100)) if rate.percent else amount)
    return Compared(rows, columns, ["pattern:compare"], "amount")


def _with_expected(question: Question, rows: q.Query) -> Compared:
    """With a value that is planted, or that is a measure too."""
    expected, actual, columns = question.concern.expected, question.actual.type, []
    assert expected is not None
    if expected.measure:
        type_ = expected.measure.type
    else:
        rows, type_ = _with_planted(question, rows, "expected")
        columns.append(AddedColumn("expected", max(actual, type_, key=places_of), called=expected.called))
    columns.append(AddedColumn("gap", max(actual, type_, key=places_of), "means_difference"))
    columns.append(AddedColumn("status", TEXT, "means_status"))
    flag, marks = (">" if question.concern.high else "<", "actual", "expected"), statuses(question)
    rows = q.Derive(q.Derive(rows, "gap", ("-", "actual", "expected")), "status", ("if", flag, *map(q.Constant, marks)))
    return Compared(rows, columns, ["pattern:compare"], "gap", flag, marks[0])


def _with_bands(question: Question, rows: q.Query) -> Compared:
    bands, cuts, high = question.concern.bands, [q.Constant(cut) for cut in question.cuts], question.concern.high
    band: q.Term = q.Constant(bands[0])
    for cut, name in zip(cuts, bands[1:], strict=True):
        band = ("if", (">=", "actual", cut), q.Constant(name), band)
    flag, mark = ((">=", "actual", cuts[-1]), bands[-1]) if high else (("<", "actual", cuts[0]), bands[0])
    columns = [AddedColumn("band", TEXT, "means_band")]
    return Compared(q.Derive(rows, "band", band), columns, ["pattern:compare", "bands"], flag=flag, mark=mark)


def _with_cutoff(question: Question, rows: q.Query) -> Compared:
    flag = (">=" if question.concern.high else "<=", "actual", q.Constant(question.cutoff))
    return Compared(rows, tags=["pattern:select"], flag=flag)


def statuses(question: Question) -> tuple[str, str]:
    """What the table says of a subject that is beyond its expected value, and of any other."""
    expected, high = question.concern.expected, question.concern.high
    return (expected and expected.statuses) or (LABELS("flagged", high=high), LABELS("not_flagged", high=high))


def _with_planted(question: Question, rows: q.Query, name: str) -> tuple[q.Query, Type]:
    """The rows that have a planted value, with that value, and a type that has room for all of them."""
    places = max(-int(value.normalize().as_tuple().exponent) for _, value in question.planted)
    type_ = Type("decimal", places=places) if places > 0 else INT
    return q.Join(rows, q.Values((question.basis, name), question.planted), question.basis), type_
