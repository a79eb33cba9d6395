"""Words that every analysis needs: for its rows, its period, its layout and its rounding."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from taskloom.compose.workflow.analyses.analysis import (
    LABELS,
    Analysis,
    Blanks,
    PickedPhrases,
    ResultColumn,
    shown,
    word_list,
)
from taskloom.compose.workflow.analyses.periods import Period
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.spec.concernschema import Concern
from taskloom.spec.types import Row
from taskloom.wording import grammar

_PARAGRAPH = 65  # words


def sentences(*parts: str) -> str:
    return " ".join(grammar.capital(part.strip()) for part in parts if part.strip())


def paragraphs(*passages: str) -> str:
    """Passages run on from one another until a paragraph is full."""
    found: list[str] = []
    for passage in filter(None, passages):
        fits = found and len(f"{found[-1]} {passage}".split()) <= _PARAGRAPH
        found.append(sentences(found.pop() if fits else "", passage))
    return "\n\n".join(found)


def motive(builder: WorkflowBuilder, concern: Concern, blanks: Blanks) -> str:
    if concern.why is None:
        return builder.say("generic_why", topic=concern.title.lower())
    return builder.voice.say(concern.why, **blanks)


def rows_phrase(concern: Concern, *clauses: str) -> str:
    """For example "the orders placed in March that were paid and whose total is above 50"."""
    return " ".join([LABELS("the", name=grammar.plural(concern.row.called)), *conditions(clauses)])


def conditions(clauses: Sequence[str]) -> list[str]:
    """The clauses as two lists at most: those such as "in March", then those such as "that were paid"."""
    relative = [clause for clause in clauses if clause.split(" ", 1)[0] in word_list("relative_words")]
    plain = [clause for clause in clauses if clause not in relative]
    shared = LABELS.sources["shared_relative_word"] + " "
    if all(clause.startswith(shared) and f" {shared}" not in clause for clause in relative):
        relative[1:] = [clause.removeprefix(shared) for clause in relative[1:]]
    return [grammar.listed(some) for some in (plain, relative) if some]


def period_clause(
    builder: WorkflowBuilder, concern: Concern, period: Period, blanks: Blanks, *, relative: bool = False
) -> str:
    """For example "placed in March 2026". If it may be `relative`, also "placed in the last full calendar month"."""
    assert concern.when is not None
    first, last, today = period.first, period.last, builder.dates.today
    just_over = period.kind in ("month", "months") and last + timedelta(days=1) == today.replace(day=1)
    if relative and just_over and builder.level and builder.rng.chance(0.4):
        when = builder.say("last_months", months=LABELS("full_months", count=period.months), today=today)
    elif period.kind in ("month", "year"):
        when = LABELS(f"in_{period.kind}", day=first)
    elif period.kind == "quarter":
        number, (start, _, end) = last.month // 3, grammar.MONTHS[first.month - 1 : last.month]
        nth = LABELS("quarter", number=number)
        when = builder.say("in_quarter", nth=nth, number=number, year=first.year, first=start, last=end)
    else:
        when = builder.say("between_days", first=grammar.spoken(first).removesuffix(f" {last.year}"), last=last)
    return f"{concern.when.say.render(blanks)} {when}"


def picked_phrases(form: str, **said: Any) -> PickedPhrases:
    """The rows that follow-ups act on, in the words of the label `picked_FORM`."""

    def phrases(again: bool) -> tuple[str, str, bool]:
        together, each = (LABELS(f"picked_{form}", each=each, again=again, **said) for each in (False, True))
        return together, each, together != each

    return PickedPhrases(*phrases(again=False), again=PickedPhrases(*phrases(again=True)))


def rounding(builder: WorkflowBuilder, columns: Sequence[ResultColumn], rows: Sequence[Row]) -> str:
    """A sentence on the columns whose exact values have more places than are written down."""
    by_places: dict[int, list[str]] = {}
    for column in columns:
        if any(shown(row[column.name], column.type) != row[column.name] for row in rows):
            by_places.setdefault(column.places, []).append(LABELS("the", name=column.called))
    rules = [LABELS("rounded_to", columns=by_places[places], places=places) for places in sorted(by_places)[::-1]]
    return builder.say("rounding", rules=LABELS("rounding_rules", rules=rules)) if rules else ""


def layout(builder: WorkflowBuilder, analysis: Analysis, *, templated: bool) -> str:
    """The table's columns and order. A template has the headings, so only definitions are left."""
    columns = [column for column in analysis.columns if column.means or not templated]
    name = analysis.table.partition(" ")[2]  # without its article
    said = {"table": grammar.article(name.lstrip('"')).split()[0] + " " + name, "row": analysis.said.row}
    if not columns:
        return sentences(builder.say("layout_unexplained", **said), analysis.said.order)
    opening = builder.say("layout_of_template" if templated else "layout", **said)
    lengths = [len(column.means) for column in columns]
    joined = any(f" {word} " in column.heading for column in columns for word in word_list("conjunctions"))
    unwieldy = max(lengths) > 45 or sum(lengths) > 70 or joined
    if templated or unwieldy or (len(columns) > 4 and builder.rng.chance(0.5)):
        lines = (f"- {column.heading}{': ' + column.means if column.means else ''}" for column in columns)
        return "\n".join([opening, "", *lines, "", analysis.said.order])
    listed = grammar.listed(f"{column.heading}{f' ({column.means})' if column.means else ''}" for column in columns)
    return paragraphs(f"{opening} {listed}.", analysis.said.order)
