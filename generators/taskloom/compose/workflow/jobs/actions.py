"""What a job other than an analysis asks for, as functions of what the agent finds, and the draft that they make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from taskloom.compose import Draft, Prompt, Segment, Variant
from taskloom.compose.requirements import Requirement
from taskloom.compose.workflow.assembly import add_effect, finish_draft, start_plan
from taskloom.compose.workflow.brief import framed
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.clutter import add_clutter
from taskloom.compose.workflow.planted import PlantedOrder
from taskloom.compose.workflow.sinks import Delivered
from taskloom.grading import Check
from taskloom.jsontypes import Json
from taskloom.levels import MECHANISMS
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
class DrawnJob(Generic[Found]):
    """A job that has been drawn and planted."""

    name: str
    shape: Sequence[str]
    passages: Sequence[str]  # of the brief, before its requests
    actions: Sequence[JobAction[Found]]
    truth: Found
    mistakes: Mapping[str, Found]  # what each misreading finds
    needs: Sequence[Requirement] = ()
    hidden: Sequence[str] = ()  # ids that the brief must not give away
    dirt: Sequence[str] = ()  # the sorts of dirty data in it, each of which has its mistake
    order: PlantedOrder | None = None
    mechanism: str = ""  # the one that the job is, from the level at which that counts


def draft_of(builder: WorkflowBuilder, job: DrawnJob[Found]) -> Draft:
    add_clutter(builder)
    builder.reads.claim(job.name)
    segments = [*map(Segment, job.passages), *(Segment(one.text, one) for one in job.actions)]
    if builder.mailbox.posted:
        segments.append(Segment(builder.say("mind_absences", app=builder.wording.called("mail"))))
    brief = Prompt([[segment] for segment in segments], layout=framed(builder))
    plan, inputs = start_plan(builder, job.needs)
    query = plan.add("query", job.name, after=inputs[job.name])
    plan.hidden += job.hidden
    right = {one: one.calls(job.truth) for one in job.actions}
    nodes = {one: add_effect(builder, plan, one, calls, [query], brief.text) for one, calls in right.items()}
    for name, found in job.mistakes.items():
        if changed := {node: calls for one, node in nodes.items() if (calls := one.calls(found)) != right[one]}:
            plan.wrong.append(Variant(name, plan.instead(changed)))
    if job.mechanism and builder.options.level >= MECHANISMS[job.mechanism]:
        plan.mechanisms.add(job.mechanism)
    for sort in job.dirt:
        plan.mechanisms.add("dirty_data")
        builder.features.add_trap(sort)
    shape = [[job.name, *job.shape], *([one.label] for one in nodes)]
    return finish_draft(builder, plan, brief, shape, [job.name], job.order)
