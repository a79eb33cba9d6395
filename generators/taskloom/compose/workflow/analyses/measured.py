"""An analysis of a measure: a report, a comparison with a reference, a selection, a look-up or a catalogue."""

from collections.abc import Collection, Iterator
from functools import partial

from taskloom.compose.plan import DescriptionMatch
from taskloom.compose.workflow.analyses import briefing, lists, words
from taskloom.compose.workflow.analyses.amendments import amend
from taskloom.compose.workflow.analyses.analysis import Analysis, AnalysisLink, Wording
from taskloom.compose.workflow.analyses.answers import Solver, mistakes
from taskloom.compose.workflow.analyses.columns import scalar_columns, table_columns
from taskloom.compose.workflow.analyses.question import Question
from taskloom.compose.workflow.analyses.settings import Setting, settle
from taskloom.compose.workflow.analyses.vetting import sound_question
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sources import DataAccess
from taskloom.spec.concernschema import Concern
from taskloom.wording import grammar

_SHAPING = ("period", "link", "only", "skip", "top", "top_of_each", "flagged_only")  # fields that a shape names
_TAGS = {"topics": "pattern:curate", "top": "pattern:select", "only": "pattern:look-up", "top_of_each": "top per group"}


def measured(
    builder: WorkflowBuilder, access: DataAccess, concern: Concern, link: AnalysisLink | None, reports: Collection[str]
) -> Analysis:
    """Nothing is planted until a question has passed every test, so a caller may catch Redraw and carry on.

    `reports` has the titles of the other concerns that the task has, or may yet get.
    """
    solver = sound_question(builder, concern, link)
    question, apps = solver.question, _read(builder, access, solver)
    phrases = [*(one.say for one in question.filters), *(one.means for one in question.measures.values())]
    blanks, settings = settle(builder, concern, question.givens, phrases, solver.differs, [*_settings(builder, solver)])
    columns = table_columns(builder, question, blanks)
    stated, pointers = lists.bury_rule(builder, question, blanks, reports)
    stated, mistaken = amend(builder, solver, stated, blanks)
    pointers += lists.references(builder, solver, columns)
    scalars = scalar_columns(builder, question, columns[question.summed])
    mistaken |= {name: answer for name, other in mistakes(question) if (answer := solver.differs(other))}
    for _, placed in (*pointers, *settings):
        mistaken |= placed.mistaken_answers
    scope = words.sentences(*briefing.scope(builder, stated, apps, blanks))
    order = words.sentences(*briefing.order(builder, solver, columns, blanks, stated.top))
    tags = [tag for field, tag in _TAGS.items() if getattr(question, field)] + ["pattern:summary"] * bool(concern.by)
    builder.features.add_tags(*tags, *question.comparison.tags)
    uncut, listed = builder.runner.rows(question.uncut), {row["id"] for row in solver.truth.rows}
    unlisted = [solver.present(row) for row in uncut[:40] if row["id"] not in listed]
    return Analysis(
        concern=concern,
        subject=question.subject,
        noun=question.noun,
        columns=tuple(columns.values()),
        label=next(iter(columns.values())),
        figures=tuple(columns[name] for name in (question.summed, "expected") if name in columns),
        scalars=scalars,
        answer=solver.truth,
        everyone=(*solver.truth.rows, *unlisted[:20]),
        cut=len(uncut) > len(listed),
        givens=question.givens,
        queries=(question.table, question.scalars),
        said=Wording(
            motive=words.motive(builder, concern, blanks),
            data=words.paragraphs(scope, *(sentence for sentence, _ in pointers)),
            row=question.noun,
            order=words.paragraphs(order, *(sentence for sentence, _ in settings)),
            picked=partial(briefing.picked, builder, question, columns),
            scalar_rounding=words.rounding(builder, scalars, builder.runner.rows(question.scalars)),
        ),
        shape=(*_shape(question), *sorted(placed.sort for _, placed in (*pointers, *settings))),
        mistaken_answers=mistaken,
        uncut=question.uncut,
    )


def _read(builder: WorkflowBuilder, access: DataAccess, solver: Solver) -> list[str]:
    """Adds the reads of the data to the solution, and gives the apps that they use."""
    question, topics = solver.question, dict(solver.question.topics)
    wanted = {"link": question.link.values if question.link else (), "tag": tuple(topics), "id": question.only}
    wanted |= {question.basis: tuple(dict(question.planted))} if question.planted else {}
    wanted = {name: values for name, values in wanted.items() if values}
    listed = [row["row"] for row in solver.truth.rows]
    apps = access.scan(question.concern, question.scans, [question.table], list(topics.values()), listed, wanted)
    for tag, said in question.topics:  # a search for a topic's words has to find every row on that topic
        tagged = tuple(row["id"] for row in builder.runner.rows(question.subjects) if row["tag"] == tag)
        builder.reads.add_reading(
            DescriptionMatch(said, tagged, tuple(key for key in access.hits[said] if key in tagged))
        )
    return apps


def _settings(builder: WorkflowBuilder, solver: Solver) -> Iterator[Setting]:
    """The question's own values that may be planted."""
    cutoff, top = solver.question.cutoff, solver.question.top
    if cutoff is not None:
        yield Setting("_cutoff", builder.say("cutoff_name"), cutoff, partial(lists.other_cut(solver), cutoff))
    if top and builder.rng.chance(0.1 * builder.level if solver.question.referenced else 0.8):
        others = [count for count in range(top - 2, top + 3) if count > 0 and count != top]
        yield Setting("_top", builder.say("top_name"), top, lambda rng: rng.choice(others))


def _shape(question: Question) -> list[str]:
    parts = [question.concern.name, f"by {question.noun}", question.window]
    parts += [field.replace("_", " ") for field in _SHAPING if getattr(question, field)]
    counts = {"filter": len(question.filters), "topic": len(question.topics)}
    return [*filter(None, parts), *(grammar.counted(count, noun) for noun, count in counts.items() if count)]
