"""Puts a question into words: which rows count, how the table is ordered and cut, and which rows are followed up."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.compose.workflow.analyses import words
from taskloom.compose.workflow.analyses.analysis import THE_TABLE, PickedPhrases, ResultColumn, verb_for
from taskloom.compose.workflow.analyses.answers import Solver
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.spec.concernschema import Filter
from taskloom.wording import grammar


def scope(
    builder: WorkflowBuilder,
    question: Question,
    filters: Sequence[Filter],
    apps: Sequence[str],
    blanks: Mapping[str, Any],
    linked: str,
) -> str:
    """`filters` are those that the brief itself states."""
    concern, period, noun = question.concern, question.period, question.concern.row.called
    clauses = [one.say.render(blanks) for one in filters]
    when = concern.when.say.render(blanks) if concern.when else ""
    if period:
        clauses.insert(0, f"{when} {words.period_phrase(builder, period)}")
    if question.topics:
        topics = grammar.listed((f'"{said}"' for _, said in question.topics), "or")
        clauses.insert(0, builder.say("on_topics", topics=topics))
    rows, where = words.rows_phrase(noun, clauses[:1]), grammar.listed(map(builder.wording.called, apps))
    parts = [] if question.subject else [builder.say("by_month")]
    parts.append(builder.say("scope" if clauses else "scope_of_all", rows=rows, apps=where))
    # In one sentence, "from customers in Leeds that are unpaid" would be about the customers.
    for bank, which in zip(("narrowing", "narrowing_further"), words.conditions(clauses[1:]), strict=False):
        parts.append(builder.say(bank, which=which))
    if question.topics:
        parts.append(builder.say("topic_judgement", noun=noun))
    if question.link:
        parts.append(builder.say("linked", nouns=grammar.plural(question.link.called), picked=linked))
    if period and question.window == "previous" and question.subject:
        before = f"{when} {words.period_phrase(builder, period.before(), relative=False)}"
        parts.append(builder.say("period_before", rows=words.rows_phrase(noun, [before])))
    return words.sentences(*parts)


def order(builder: WorkflowBuilder, question: Question, solver: Solver, blanks: Mapping[str, Any]) -> str:
    columns, nouns = {column.name: column for column in solver.columns}, grammar.plural(question.noun)
    parts = [_without_rows(builder, question)]
    if question.cutoff is not None:
        actual, sign = columns["actual"], "at least" if question.concern.high else "at most"
        said = {"noun": question.noun, "nouns": nouns, "figure": actual.figure, "verb": verb_for(actual.figure)}
        parts.append(builder.say("keep_cutoff", sign=sign, cutoff=blanks["_cutoff"], **said))
    elif question.flagged_only:
        parts.append(builder.say("keep_flagged", status=question.statuses[0]))
    parts += _sorting(builder, question, solver, columns) if question.subject else [builder.say("order_months")]
    if question.top:
        top, each = blanks["_top"], f" for each {columns['category'].called}" if question.top_of_each else ""
        rows = "row" if top == grammar.number(1) else f"{top} rows"
        parts.append(
            builder.say(
                "keep_top_planted" if top.startswith("the ") else "keep_top", rows=rows, setting=top, scope=each
            )
        )
    return words.sentences(*parts, words.rounding(builder, solver.columns, builder.runner.rows(question.table)))


def _without_rows(builder: WorkflowBuilder, question: Question) -> str:
    """Says that a group with no rows is left out, unless there can be no such group."""
    if not question.concern.by or question.subject is None:
        return ""
    kind, compared = question.subject.value.type, question.window == "previous"
    possible = builder.world.tables[kind.table] if kind.kind == "ref" else kind.values or ()
    present = {row["id"] for row in builder.runner.rows(question.subjects)}
    listed = question.only or (() if question.category else [key for key, _ in question.planted])
    confined = question.only or 0 < len(listed) < len(present)  # the brief says to keep to a list
    if not compared and (present.issuperset(listed) if confined else len(possible) == len(present)):
        return ""
    said = {"noun": question.noun, "nouns": grammar.plural(question.noun)}
    rows = grammar.plural(question.concern.row.called)
    return builder.say("only_in_both" if compared else "only_with_rows", rows=rows, **said)


def _sorting(
    builder: WorkflowBuilder, question: Question, solver: Solver, columns: Mapping[str, ResultColumn]
) -> list[str]:
    first, last = ("highest", "lowest") if question.concern.high else ("lowest", "highest")
    metric = columns[question.metric]
    bank, category = ("order_each", columns["category"].called) if question.top_of_each else ("order", "")
    parts = [builder.say(bank, category=category, metric=metric.called, first=first, last=last)]
    pairs = [(above[metric.name], below[metric.name]) for above, below in solver.neighbours(question)]
    if any(above != below and metric.shown(above) == metric.shown(below) for above, below in pairs):
        parts.append(builder.say("order_unrounded"))
    if any(above == below for above, below in pairs) or builder.rng.chance(0.15):
        key = columns[question.keys[1].column]
        way = "alphabetically" if key.name == "name" or key.type.values else "in ascending order"
        parts.append(builder.say("tie_break", label=key.called, way=way))
    return parts


def picked(builder: WorkflowBuilder, question: Question, solver: Solver, table: str) -> PickedPhrases:
    columns, concern = {column.name: column for column in solver.columns}, question.concern
    noun, nouns = question.noun, grammar.plural(question.noun)
    if question.picks == "peak":
        metric = columns["actual" if question.subject is None else question.metric]
        end = "highest" if concern.high else "lowest"
        one = builder.say("picked_peak", noun=noun, end=end, figure=metric.figure, table=table)
        same = f"that same {noun}"
        return PickedPhrases(one, one, several=False, again=PickedPhrases(same, same, several=False))
    if question.picks == "first":
        count = grammar.number(question.pick_count)
        some = builder.say("picked_first", count=count, nouns=nouns, table=table)
        those = f"those {count} {nouns}"
        return PickedPhrases(some, f"each of {some}", again=PickedPhrases(those, f"each of {those}"))
    if question.picks == "leaders":
        some = f"the {nouns} {builder.say('picked_leaders', category=columns['category'].called, table=table)}"
        return PickedPhrases(some, f"each of {some}")
    if question.picks == "all":
        which = builder.say("picked_all", table=table)
        return PickedPhrases(f"the {nouns} {which}", f"each {noun} {which}")
    if question.cuts:
        marked = builder.say("picked_band", band=concern.bands[-1 if concern.high else 0])
    else:
        marked = builder.say("picked_flagged", status=question.statuses[0])
    which = marked if table == THE_TABLE and not question.top else f"{marked} in {table}"
    # After a cut, rows that miss the table may be so marked too.
    again = None if question.top else PickedPhrases(f"the {nouns} {marked}", f"each {noun} {marked}")
    return PickedPhrases(f"the {nouns} {which}", f"each {noun} {which}", again=again)
