"""What a job that goes through rows asks for, as functions of what the agent finds, and the draft that they make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from taskloom.compose import Draft, Node, Plan, Prompt, Redraw, Segment, Variant, assemble
from taskloom.compose.faults import draw_faults
from taskloom.compose.requirements import Requirement
from taskloom.compose.workflow.brief import framed
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.clutter import add_clutter
from taskloom.compose.workflow.drafting import cells_typed, misaddressed, planted_needs
from taskloom.compose.workflow.planted import PlantedOrder
from taskloom.compose.workflow.sinks import Delivered
from taskloom.grading import Check
from taskloom.jsontypes import Json
from taskloom.levels import MECHANISMS
from taskloom.runtime import toolbox
from taskloom.tasks import Call

Found = TypeVar("Found")


@dataclass(frozen=True, eq=False)
class JobAction(Generic[Found]):
    """One request of a brief. It becomes an effect node of the plan."""

    label: str
    text: str  # the sentences that ask for it
    calls: Callable[[Found], list[Call]]  # for the right findings, or for mistaken ones
    facts: Sequence[Json] = ()  # the values that its text must state
    checks: Callable[[Delivered], Sequence[Check]] = lambda _: ()  # with none, the rows written are checked exactly
    wrong: Mapping[str, Sequence[Call]] = field(default_factory=dict)
    right: Mapping[str, Sequence[Call]] = field(default_factory=dict)


@dataclass(frozen=True)
class DrawnAudit(Generic[Found]):
    """A job that has been drawn and planted."""

    job: str
    shape: Sequence[str]
    passages: Sequence[str]  # of the brief, before its requests
    actions: Sequence[JobAction[Found]]
    truth: Found
    mistakes: Mapping[str, Found]  # what each misreading finds
    needs: Sequence[Requirement]
    hidden: Sequence[str]  # ids that the brief must not give away
    dirt: Sequence[str] = ()  # the sorts of dirty data in it, each of which has its mistake
    order: PlantedOrder | None = None


def draft_of(builder: WorkflowBuilder, audit: DrawnAudit[Found]) -> Draft:
    options = builder.options
    add_clutter(builder)
    builder.reads.claim(audit.job)
    segments = [*map(Segment, audit.passages), *(Segment(one.text, one) for one in audit.actions)]
    if builder.mailbox.posted:
        segments.append(Segment(builder.say("mind_absences", app=builder.wording.called("mail"))))
    brief = Prompt([[segment] for segment in segments], layout=framed(builder))
    setup = builder.documents.setup(tuple(builder.apps))
    faults = draw_faults(toolbox(builder.domain, setup.apps), options.level, builder.rng)
    plan = Plan(builder.world, replace(setup, faults=faults), options.max_calls)
    query = plan.add("query", audit.job, after=builder.reads.add_to(plan, options.max_context)[audit.job])
    plan.requirements += [*audit.needs, *planted_needs(plan)]
    plan.hidden += audit.hidden
    right = {one: one.calls(audit.truth) for one in audit.actions}
    nodes = {one: _add_effect(builder, plan, one, calls, query, brief.text) for one, calls in right.items()}
    if cells_typed(nodes.values()) > options.max_cells:
        raise Redraw("too much to type")
    for name, found in audit.mistakes.items():
        changed = {node: calls for one, node in nodes.items() if (calls := one.calls(found)) != right[one]}
        plan.wrong.append(Variant(name, plan.instead(changed)))
    plan.right.append(Variant("deliverables in another order", [c for one in reversed(right.values()) for c in one]))
    plan.mechanisms.update(["audit"] * (options.level >= MECHANISMS["audit"]), ["dirty_data"] * bool(audit.dirt))
    if audit.order:
        audit.order.add_to(plan)
    shown = [builder.values.shown, builder.staff.drawn, [dict(step.call.arguments) for step in plan.execution.steps]]
    return assemble(
        plan,
        brief,
        options,
        kind="workflow",
        system_prompt=builder.domain.render("workflow/system.md.j2", today=builder.dates.today),
        shape=" | ".join([builder.domain.name, ", ".join([audit.job, *audit.shape]), *(one.label for one in nodes)]),
        goals=[audit.job],
        open_values=builder.patch.drawer.atoms_of(shown),
        phrasings=builder.voice.phrasings,
        traps=[*builder.features.traps, *audit.dirt],
        tags=builder.features.tags,
    )


def _add_effect(
    builder: WorkflowBuilder, plan: Plan, one: JobAction[Found], calls: list[Call], query: Node, brief: str
) -> Node:
    node = plan.add("effect", one.label, calls, after=[query], request=one, facts=one.facts)
    node.checks += one.checks(Delivered(plan.world, node.goal or 0, node.writes, brief))
    node.right += map(Variant, one.right, one.right.values())
    node.wrong += [*map(Variant, one.wrong, one.wrong.values()), *misaddressed(builder, calls)]
    return node
