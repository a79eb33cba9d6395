"""Puts a question into words: which rows count, how the table is ordered and cut, and which rows are followed up."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from taskloom.compose.workflow.analyses import words
from taskloom.compose.workflow.analyses.analysis import LABELS, Blanks, PickedPhrases, ResultColumn, shown, verb_for
from taskloom.compose.workflow.analyses.answers import Solver
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.wording import grammar


def scope(builder: WorkflowBuilder, question: Question, apps: Sequence[str], blanks: Blanks) -> Iterator[str]:
    """The sentences on which rows count, for the question as the brief states it."""
    concern, period, say = question.concern, question.period, builder.say
    clauses = [one.say.render(blanks) for one in question.filters]
    if period:
        clauses.insert(0, words.period_clause(builder, concern, period, blanks, relative=True))
    if question.topics:
        topics = LABELS("one_of", quoted=[f'"{said}"' for _, said in question.topics])
        clauses.insert(0, say("on_topics", topics=topics))
    if question.subject is None:
        yield say("by_month")
    where = grammar.listed(map(builder.wording.called, apps))
    yield say("scope" if clauses else "scope_of_all", rows=words.rows_phrase(concern, *clauses[:1]), apps=where)
    # In one sentence, "from customers in Leeds that are unpaid" would be about the customers.
    for bank, which in zip(("narrowing", "narrowing_further"), words.conditions(clauses[1:]), strict=False):
        yield say(bank, which=which)
    if question.topics:
        yield say("topic_judgement", noun=concern.row.called)
    if question.link:
        yield say("linked", nouns=grammar.plural(question.link.detail.called), picked=question.link.said)
    if period and question.window == "previous" and question.subject:
        before = words.period_clause(builder, concern, period.before(), blanks)
        yield say("period_before", rows=words.rows_phrase(concern, before))


def order(
    builder: WorkflowBuilder, solver: Solver, columns: Mapping[str, ResultColumn], blanks: Blanks, top: int
) -> Iterator[str]:
    """The sentences on which subjects stay, their order and their rounding. The brief may state another `top`."""
    question, high = solver.question, solver.question.concern.high
    category = columns["category"].called if question.top_of_each else ""
    say = partial(builder.say, noun=question.noun, nouns=grammar.plural(question.noun), category=category)
    if _may_lack_rows(builder, question):
        rows = grammar.plural(question.concern.row.called)
        yield say("only_in_both" if question.window == "previous" else "only_with_rows", rows=rows)
    if question.cutoff is not None:
        figure = columns["actual"].figure
        cutoff = blanks.get("_cutoff") or builder.values.spoken(question.actual.type, question.cutoff)
        yield say("keep_cutoff", sign=LABELS("bound", high=high), cutoff=cutoff, figure=figure, verb=verb_for(figure))
    elif question.flagged_only:
        yield say("keep_flagged", status=question.comparison.mark)
    if question.subject:
        metric, label = (columns[key.column] for key in question.keys)
        first, last = LABELS("end", high=high), LABELS("end", high=not high)
        yield say("order_each" if category else "order", metric=metric.called, first=first, last=last)
        pairs = [(above[metric.name], below[metric.name]) for above, below in solver.neighbours()]
        if any(above != below and shown(above, metric.type) == shown(below, metric.type) for above, below in pairs):
            yield say("order_unrounded")
        if any(above == below for above, below in pairs) or builder.rng.chance(0.15):
            way = LABELS("tie_order", text=question.named or label.type.values)
            yield say("tie_break", label=label.called, way=way)
    else:
        yield say("order_months")
    if top:
        setting = blanks.get("_top", grammar.number(top))
        each = LABELS("for_each", category=category) if category else ""
        bank = "keep_top_planted" if "_top" in blanks else "keep_top"
        yield say(bank, rows=LABELS("top_rows", count=setting), setting=setting, scope=each)
    yield words.rounding(builder, list(columns.values()), builder.runner.rows(question.table))


def _may_lack_rows(builder: WorkflowBuilder, question: Question) -> bool:
    """Whether a group that a reader might list has no rows that count."""
    if not (question.concern.by and question.subject):
        return False
    if question.window == "previous":
        return True
    kind, present = question.subject.value.type, {row["id"] for row in builder.runner.rows(question.subjects)}
    listed = question.only or (() if question.category else [key for key, _ in question.planted])
    if question.only or 0 < len(listed) < len(present):  # the brief says to keep to a list
        return not present.issuperset(listed)
    return len(builder.world.tables[kind.table] if kind.kind == "ref" else kind.values) != len(present)


def picked(
    builder: WorkflowBuilder, question: Question, columns: Mapping[str, ResultColumn], table: str
) -> PickedPhrases:
    """The phrases for the rows that follow-ups act on, given what the brief calls the table."""
    mark, category = question.comparison.mark, columns["category"].called if question.top_of_each else ""
    said = {"noun": question.noun, "nouns": grammar.plural(question.noun), "count": grammar.number(question.pick_count)}
    end, figure = LABELS("end", high=question.concern.high), columns[question.comparison.metric].figure
    bank = "picked_band" if question.picks == "flagged" and question.cuts else f"picked_{question.picks}"
    which = builder.say(bank, category=category, status=mark, band=mark, end=end, figure=figure, table=table, **said)
    return words.picked_phrases(question.picks, which=which, cut=question.top, table=table, **said)
