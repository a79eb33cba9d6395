"""The steps from a drawn job to its draft that all jobs share: the reads, each effect, and the task itself."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from taskloom.compose import Draft, Node, Plan, Prompt, Redraw, Variant, assemble
from taskloom.compose.faults import draw_faults
from taskloom.compose.requirements import Requirement
from taskloom.compose.workflow.brief import system_prompt
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.planted import PlantedOrder
from taskloom.compose.workflow.sinks import Delivered
from taskloom.files import Document
from taskloom.grading import Check
from taskloom.jsontypes import Json, as_array
from taskloom.runtime import toolbox
from taskloom.tasks import Call


class BriefRequest(Hashable, Protocol):
    """One request of a brief: an analysis's deliverable, or another job's action."""

    @property
    def label(self) -> str: ...
    @property
    def facts(self) -> Sequence[Json]: ...
    @property
    def checks(self) -> Callable[[Delivered], Sequence[Check]]: ...
    @property
    def wrong(self) -> Mapping[str, Sequence[Call]]: ...
    @property
    def right(self) -> Mapping[str, Sequence[Call]]: ...


def start_plan(builder: WorkflowBuilder, needs: Iterable[Requirement]) -> tuple[Plan, dict[Hashable, list[Node]]]:
    """A plan that has made all the reads, and the nodes that each reader comes after. Call it once all is planted."""
    options, setup = builder.options, builder.documents.setup(tuple(builder.apps))
    faults = draw_faults(toolbox(builder.domain, setup.apps), options.level, builder.rng)
    plan = Plan(builder.world, replace(setup, faults=faults), options.max_calls)
    inputs = builder.reads.add_to(plan, options.max_context)
    plan.requirements += [*needs, *_planted_needs(plan)]
    return plan, inputs


def add_effect(
    builder: WorkflowBuilder, plan: Plan, one: BriefRequest, calls: list[Call], after: Sequence[Node], brief: str
) -> Node:
    node = plan.add("effect", one.label, calls, after=after, request=one, facts=one.facts)
    node.checks += one.checks(Delivered(plan.world, node.goal or 0, node.writes, brief))
    node.right += map(Variant, one.right, one.right.values())
    node.wrong += [*map(Variant, one.wrong, one.wrong.values()), *_misaddressed(builder, calls)]
    return node


def finish_draft(
    builder: WorkflowBuilder,
    plan: Plan,
    brief: Prompt,
    shape: Sequence[Sequence[str]],
    goals: Sequence[str],
    order: PlantedOrder | None,
) -> Draft:
    effects = [node for node in plan.nodes if node.sort == "effect"]
    if _cells_typed(effects) > builder.options.max_cells:
        raise Redraw("too much to type")
    if order:
        order.add_to(plan)
    backwards = sorted(effects, key=lambda node: all(one.sort != "effect" for one in node.after))[::-1]
    calls = [call for node in backwards for call in node.calls if not call.fails]  # a fault now meets another call
    plan.right.append(Variant("deliverables in another order", calls))
    shown = [builder.values.shown, builder.staff.drawn, [dict(step.call.arguments) for step in plan.execution.steps]]
    return assemble(
        plan,
        brief,
        builder.options,
        kind="workflow",
        system_prompt=system_prompt(builder),
        shape=" | ".join([builder.domain.name, *map(", ".join, shape)]),
        goals=goals,
        open_values=builder.patch.drawer.atoms_of(shown),
        phrasings=builder.voice.phrasings,
        traps=builder.features.traps,
        tags=builder.features.tags,
    )


def _misaddressed(builder: WorkflowBuilder, calls: list[Call]) -> Iterator[Variant]:
    """These calls as someone makes them who overlooks a trap about whom to write to."""
    for mistake, right, wrong in builder.features.mix_ups:
        if (changed := [_readdressed(call, right, wrong) for call in calls]) != calls:
            yield Variant(mistake, changed)


def _planted_needs(plan: Plan) -> Iterator[Requirement]:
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


def _cells_typed(nodes: Iterable[Node]) -> int:
    return sum(_cells([*call.arguments.values()]) for node in nodes for call in node.calls if not call.fails)


def _cells(value: Json) -> int:
    if isinstance(value, str):
        return 1 + value.count(" | ") + value.count("\n")
    return sum(map(_cells, value)) if isinstance(value, list) else 1


def _readdressed(call: Call, right: str, wrong: str) -> Call:
    lists = {name: as_array(value) for name, value in call.arguments.items() if name in ("to", "attendees")}
    return call.given({name: [wrong if one == right else one for one in value] for name, value in lists.items()})
