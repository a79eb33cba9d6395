"""Puts a question into words: which rows count, how the table is ordered and cut, and which rows are followed up."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.studies import words
from taskloom.compose.workflow.studies.answers import Solver
from taskloom.compose.workflow.studies.question import Question
from taskloom.compose.workflow.studies.study import THE_TABLE, Picked
from taskloom.spec.concernschema import Filter
from taskloom.wording import grammar


def scope(
    desk: Desk,
    question: Question,
    filters: Sequence[Filter],
    apps: Sequence[str],
    blanks: Mapping[str, Any],
    linked: str,
) -> str:
    """`filters` are those that the brief itself states."""
    concern, period = question.concern, question.period
    clauses = [one.say.render(blanks) for one in filters]
    if period and concern.when:
        clauses.insert(0, f"{concern.when.say.render(blanks)} {words.period_phrase(desk, period)}")
    if question.topics:
        topics = grammar.listed((f'"{said}"' for _, said in question.topics), "or")
        clauses.insert(0, desk.say("on_topics", topics=topics))
    rows = words.rows_phrase(concern.row.called, clauses)
    where = grammar.listed(map(desk.called, apps))
    parts = [desk.say("scope" if clauses else "scope_of_all", rows=rows, apps=where)]
    if question.topics:
        parts.append(desk.say("topic_judgement", noun=concern.row.called))
    if question.link:
        parts.append(desk.say("linked", nouns=grammar.plural(question.link.called), picked=linked))
    if period and question.window == "previous" and question.subject:
        parts.append(desk.say("period_before", period=words.period_phrase(desk, period.before(), relative=False)))
    return words.sentences(*parts)


def row_for(desk: Desk, question: Question) -> str:
    """What the table has a row for. Groups with no rows must be known to be left out."""
    if not question.concern.by or question.subject is None:
        return question.noun
    bank = "each_in_both" if question.window == "previous" else "each_with_rows"
    return desk.say(bank, noun=question.noun, rows=grammar.plural(question.concern.row.called))


def order(desk: Desk, question: Question, solver: Solver, blanks: Mapping[str, Any]) -> str:
    headings, high = {column.name: column.heading for column in solver.columns}, question.concern.high
    parts = []
    if question.cutoff is not None:
        sign = "at least" if high else "at most"
        parts.append(desk.say("keep_cutoff", measure=headings["actual"], sign=sign, cutoff=blanks["_cutoff"]))
    elif question.flagged_only:
        parts.append(desk.say("keep_flagged", status=question.statuses[0]))
    parts += _sorting(desk, question, solver, headings) if question.subject else [desk.say("order_months")]
    if question.top:
        top, each = blanks["_top"], f" of each {headings['category'].lower()}" if question.top_of_each else ""
        rows = "row" if question.top == 1 else f"{top} rows"
        parts.append(
            desk.say("keep_top_planted" if top.startswith("the ") else "keep_top", rows=rows, setting=top, scope=each)
        )
    return words.sentences(*parts, words.rounding(desk, solver.columns, desk.runner.rows(question.table)))


def _sorting(desk: Desk, question: Question, solver: Solver, headings: Mapping[str, str]) -> list[str]:
    first, last = ("highest", "lowest") if question.concern.high else ("lowest", "highest")
    metric = next(column for column in solver.columns if column.name == question.metric)
    bank = "order_each" if question.top_of_each else "order"
    parts = [desk.say(bank, category=headings.get("category"), metric=metric.heading, first=first, last=last)]
    pairs = [(above[metric.name], below[metric.name]) for above, below in solver.neighbours(question)]
    if any(above != below and metric.shown(above) == metric.shown(below) for above, below in pairs):
        parts.append(desk.say("order_unrounded"))
    if any(above == below for above, below in pairs) or desk.rng.chance(0.15):
        key = question.keys[1]
        way = "alphabetically" if key.column == "name" else "in ascending order"
        parts.append(desk.say("tie_break", label=headings[key.column], way=way))
    return parts


def picked(desk: Desk, question: Question, solver: Solver, table: str) -> Picked:
    headings, concern = {column.name: column.heading for column in solver.columns}, question.concern
    noun, nouns = question.noun, grammar.plural(question.noun)
    if question.picks == "peak":
        metric = headings["actual" if question.subject is None else question.metric]
        end = "highest" if concern.high else "lowest"
        one = desk.say("picked_peak", noun=noun, end=end, metric=metric, table=table)
        return Picked(one, one, several=False)
    if question.picks in ("first", "leaders"):
        category = headings.get("category", "").lower()
        count = grammar.number(question.pick_count)
        meant = desk.say(f"picked_{question.picks}", count=count, nouns=nouns, category=category, table=table)
        term = desk.say("picked_term")
        definition = desk.say("picked_definition", term=f"{term} {nouns}", meant=meant)
        return Picked(f"the {term} {nouns}", f"each {term} {noun}", definition=definition)
    within = "" if table == THE_TABLE and not question.top else f" in {table}"
    if question.picks == "all":
        which = desk.say("picked_all", table=table)
    elif question.cuts:
        which = desk.say("picked_band", band=concern.bands[-1 if concern.high else 0]) + within
    else:
        which = desk.say("picked_flagged", status=question.statuses[0]) + within
    return Picked(f"the {nouns} {which}", f"each {noun} {which}")
