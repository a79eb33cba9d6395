"""Makes a plan of a task's reads, analyses and deliverables, and a draft of that plan and the brief."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from taskloom.compose import Draft, Node, Plan, Variant
from taskloom.compose.workflow.analyses.analysis import Analysis
from taskloom.compose.workflow.assembly import add_effect, finish_draft, start_plan
from taskloom.compose.workflow.brief import write_brief
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.planted import plant_order
from taskloom.compose.workflow.sinks import Deliverable
from taskloom.compose.workflow.sources import DataAccess
from taskloom.spec.context import EvaluationError
from taskloom.tasks import Call
from taskloom.tasks.rationale import Rationale
from taskloom.wording import grammar

_MOST_NAMED = 6  # rows of an answer, in a transcript


def draft_of(
    builder: WorkflowBuilder, access: DataAccess, analyses: Sequence[Analysis], deliverables: Sequence[Deliverable]
) -> Draft:
    brief, order = write_brief(builder, analyses, deliverables), plant_order(builder)
    plan, inputs = start_plan(builder, access.needs)
    nodes: dict[Analysis | Deliverable, Node] = {}
    for analysis in analyses:
        linked = nodes.values() if "dependent" in builder.features.tags else ()
        nodes[analysis] = _add_query(plan, analysis, [*inputs[analysis.concern.name], *linked])
    for one in deliverables:
        after = [*inputs[one], *(nodes[earlier] for earlier in (*one.analyses, *one.after))]
        calls = one.calls({analysis: analysis.answer for analysis in one.analyses})
        nodes[one] = add_effect(builder, plan, one, calls, after, brief.text)
    plan.wrong += _mistakes(builder, plan, analyses, {one: nodes[one] for one in deliverables})
    plan.mechanisms.update(["dirty_data"] * ("reversals" in builder.features.traps))
    builder.values.show([dict(row) for analysis in analyses for row in analysis.answer.rows])
    builder.features.add_tags(*("generic" for analysis in analyses if analysis.concern.why is None))
    parts = [*(analysis.shape for analysis in analyses), sorted(one.sort for one in deliverables)]
    return finish_draft(builder, plan, brief, parts, [analysis.concern.name for analysis in analyses], order)


def _add_query(plan: Plan, analysis: Analysis, after: Sequence[Node]) -> Node:
    """Also keeps the answer's names and ids out of the brief. Everyday words, such as a category, may be in it."""
    labels = (row[name] for row in analysis.answer.picked for name in ("id", "label"))
    plan.hidden += [label for label in labels if isinstance(label, str) and label in plan.world.atoms]
    node, rows = plan.add("query", ", ".join(analysis.shape), after=after), analysis.answer.rows
    named = [grammar.spoken(row["label"]) for row in rows] if len(rows) <= _MOST_NAMED else []
    named = [label.replace("_", " ") for label in named] if analysis.label.type.values else named
    node.rationale = Rationale(analysis.title, values={"count": len(rows), "labels": list(dict.fromkeys(named))})
    return node


def _mistakes(
    builder: WorkflowBuilder, plan: Plan, analyses: Sequence[Analysis], effects: dict[Deliverable, Node]
) -> Iterator[Variant]:
    """Wrong solutions of the whole task: each mistaken answer, delivered everywhere, and a needless deletion."""
    truth = {analysis: analysis.answer for analysis in analyses}
    for analysis in analyses:
        for name, mistaken in analysis.mistaken_answers.items():
            answers = truth | {analysis: mistaken}
            with suppress(EvaluationError):  # the mistaken rows have no owner, say
                changed = {node: one.calls(answers) for one, node in effects.items() if analysis in one.analyses}
                yield Variant(re.sub(r":.*| \d+", "", name), plan.instead(changed))
    for key in builder.patch.where("office_emails", "folder", "inbox")[:1]:
        yield Variant("earlier email deleted", [*plan.instead({}), Call("delete_email", {"email_id": key}, True)])
