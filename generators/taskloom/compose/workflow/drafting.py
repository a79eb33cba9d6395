"""Makes a plan of a task's reads, analyses and deliverables, and a draft of that plan and the brief."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from taskloom.compose import Draft, Node, Plan, Redraw, Variant, assemble
from taskloom.compose.faults import draw_faults
from taskloom.compose.requirements import Requirement
from taskloom.compose.workflow.analyses.analysis import Analysis
from taskloom.compose.workflow.brief import write_brief
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.planted import plant_order
from taskloom.compose.workflow.sinks import Deliverable, Delivered
from taskloom.compose.workflow.sources import DataAccess
from taskloom.files import Document
from taskloom.jsontypes import Json, as_array
from taskloom.runtime import toolbox
from taskloom.spec.context import EvaluationError
from taskloom.tasks import Call
from taskloom.tasks.rationale import Rationale
from taskloom.wording import grammar

_MOST_NAMED = 6  # rows of an answer, in a transcript


def draft_of(
    builder: WorkflowBuilder, access: DataAccess, analyses: Sequence[Analysis], deliverables: Sequence[Deliverable]
) -> Draft:
    brief, options = write_brief(builder, analyses, deliverables), builder.options
    order = plant_order(builder)
    setup = builder.documents.setup(tuple(builder.apps))
    faults = draw_faults(toolbox(builder.domain, setup.apps), options.level, builder.rng)
    plan = Plan(builder.world, replace(setup, faults=faults), options.max_calls)
    inputs = builder.reads.add_to(plan, options.max_context)
    plan.requirements += [*access.needs, *planted_needs(plan)]
    nodes: dict[Analysis | Deliverable, Node] = {}
    for analysis in analyses:
        linked = nodes.values() if "dependent" in builder.features.tags else ()
        nodes[analysis] = _add_query(plan, analysis, [*inputs[analysis.concern.name], *linked])
    for one in deliverables:
        after = [*inputs[one], *(nodes[earlier] for earlier in (*one.analyses, *one.after))]
        nodes[one] = _add_effect(builder, plan, one, after, brief.text)
    effects = {one: nodes[one] for one in deliverables}
    if cells_typed(effects.values()) > options.max_cells:
        raise Redraw("too much to type")
    plan.wrong += _mistakes(builder, plan, analyses, effects)
    plan.mechanisms.update(["dirty_data"] * ("reversals" in builder.features.traps))
    if order:
        order.add_to(plan)
    backwards = sorted(effects.values(), key=lambda node: all(one.sort != "effect" for one in node.after))[::-1]
    plan.right.append(Variant("deliverables in another order", [call for node in backwards for call in node.calls]))
    shown = [builder.values.shown, builder.staff.drawn, [dict(step.call.arguments) for step in plan.execution.steps]]
    shown.append([dict(row) for analysis in analyses for row in analysis.answer.rows])
    parts = [*(analysis.shape for analysis in analyses), sorted(one.sort for one in deliverables)]
    return assemble(
        plan,
        brief,
        options,
        kind="workflow",
        system_prompt=builder.domain.render("workflow/system.md.j2", today=builder.dates.today),
        shape=" | ".join([builder.domain.name, *map(", ".join, parts)]),
        goals=[analysis.concern.name for analysis in analyses],
        open_values=builder.patch.drawer.atoms_of(shown),
        phrasings=builder.voice.phrasings,
        traps=builder.features.traps,
        tags=[*builder.features.tags, *("generic" for analysis in analyses if analysis.concern.why is None)],
    )


def _add_query(plan: Plan, analysis: Analysis, after: Sequence[Node]) -> Node:
    """Also keeps the answer's names and ids out of the brief. Everyday words, such as a category, may be in it."""
    labels = (row[name] for row in analysis.answer.picked for name in ("id", "label"))
    plan.hidden += [label for label in labels if isinstance(label, str) and label in plan.world.atoms]
    node, rows = plan.add("query", ", ".join(analysis.shape), after=after), analysis.answer.rows
    named = [grammar.spoken(row["label"]) for row in rows] if len(rows) <= _MOST_NAMED else []
    named = [label.replace("_", " ") for label in named] if analysis.label.type.values else named
    node.rationale = Rationale(analysis.title, values={"count": len(rows), "labels": list(dict.fromkeys(named))})
    return node


def _add_effect(builder: WorkflowBuilder, plan: Plan, one: Deliverable, after: Sequence[Node], brief: str) -> Node:
    calls = one.calls({analysis: analysis.answer for analysis in one.analyses})
    node = plan.add("effect", one.label, calls, after=after, request=one, facts=one.facts)
    node.checks += one.checks(Delivered(plan.world, node.goal or 0, node.writes, brief))
    node.right += map(Variant, one.right, one.right.values())
    node.wrong += map(Variant, one.wrong, one.wrong.values())
    node.wrong += misaddressed(builder, calls)
    return node


def misaddressed(builder: WorkflowBuilder, calls: list[Call]) -> Iterator[Variant]:
    """These calls as someone makes them who overlooks a trap about whom to write to."""
    for mistake, right, wrong in builder.features.mix_ups:
        if (changed := [_readdressed(call, right, wrong) for call in calls]) != calls:
            yield Variant(mistake, changed)


def planted_needs(plan: Plan) -> Iterator[Requirement]:
    """The files, pages and rows that were planted for the solution to read."""
    for call in (step.call for step in plan.execution.steps):
        path, url = str(call.arguments.get("path", "")), str(call.arguments.get("url", ""))
        tool = plan.world.domain.tools.get(call.name)
        if path in plan.setup.files:
            yield Requirement("read", path)
        elif url in plan.setup.pages:
            yield Requirement("browse" if isinstance(plan.setup.pages[url], Document) else "fetch", url)
        elif tool and tool.lookup and tool.lookup.table in plan.setup.patch:
            yield Requirement("see", tool.lookup.table, tool.lookup.show[-1])


def cells_typed(nodes: Iterable[Node]) -> int:
    return sum(_cells([*call.arguments.values()]) for node in nodes for call in node.calls if not call.fails)


def _cells(value: Json) -> int:
    if isinstance(value, str):
        return 1 + value.count(" | ") + value.count("\n")
    return sum(map(_cells, value)) if isinstance(value, list) else 1


def _readdressed(call: Call, right: str, wrong: str) -> Call:
    lists = {name: as_array(value) for name, value in call.arguments.items() if name in ("to", "attendees")}
    return call.given({name: [wrong if one == right else one for one in value] for name, value in lists.items()})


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
