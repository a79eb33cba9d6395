"""Makes the draft of a conversation from its agenda."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from taskloom.compose import Draft, Node, Plan, Redraw
from taskloom.compose.conversation.agenda import AgendaItem
from taskloom.compose.conversation.assistant import Assistant
from taskloom.compose.conversation.delivery import Stage
from taskloom.compose.conversation.diagnosis import DiagnosingDelivery, device_rows
from taskloom.compose.conversation.particulars import particulars, price, subject_rows
from taskloom.compose.conversation.policytext import confirming, conversation_policy
from taskloom.compose.conversation.script import ScriptWriter
from taskloom.compose.conversation.variants import add_talk_variants
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.drafting import assembled, setup_of
from taskloom.compose.service.handbook.book import TaskHandbook
from taskloom.compose.service.message import Message
from taskloom.compose.service.planning import Planner
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.grading import PluginCheck
from taskloom.grading.talk import Truthful
from taskloom.runtime.customer.device import customer_tools


class _ServicePlanner(Planner):
    """Plans the reads for a change that the customer will call off, and not the change."""

    def __init__(
        self, plan: Plan, message: Message, agenda: Sequence[AgendaItem], handbook: TaskHandbook | None
    ) -> None:
        self._dropped = {call for item in agenda if item.twist == "balk" for call in item.changes}
        super().__init__(plan, message, list(dict.fromkeys(item.request for item in agenda)), handbook)

    def _add_request(self, request: ResolvedRequest) -> None:
        """Only in a diagnosis does the customer look at anything."""
        apps = self.plan.setup.apps
        self.reader.apps = tuple(app for app in apps if request.taken.problem or self.domain.apps[app].kinds)
        if request.taken.problem:
            self.reader.seen.add_keys(device_rows(request))
        super()._add_request(request)

    def _add_call(self, call: ResolvedCall, after: list[Node]) -> Node:
        if call in self._dropped:
            return self.plan.add("query", call.tool, after=after)
        return super()._add_call(call, after)


def conversation_draft(sampler: Sampler, agenda: Sequence[AgendaItem]) -> Draft:
    world, writer = sampler.unamended, ScriptWriter(sampler, agenda)
    message = writer.message()
    setup = setup_of(
        "conversation", sampler, sampler.patch, [item.request for item in agenda if item.twist != "balk"], message
    )
    # The service plan has the customer's tools too, and the delivery turns their calls into words.
    own = dict.fromkeys(tool.app for tool in customer_tools(world.domain))
    served = Plan(world, replace(setup, apps=(*setup.apps, *own)), sampler.options.max_calls)
    stages = list(_stages(agenda, _ServicePlanner(served, message, agenda, sampler.handbook)))
    script = writer.script({stage.item: _listened_for(stage) for stage in stages if _wants_confirming(stage)})

    plan = Plan(world, replace(setup, customer=script), 3 * sampler.options.max_calls)
    plan.in_order, plan.readings = True, served.readings
    delivery = DiagnosingDelivery(plan, Assistant(writer, plan), list(message.identity))
    delivery.deliver(stages)
    goals = {node.goal: node.request for node in served.nodes}
    numbers = {node.request: node.goal for node in plan.nodes}
    plan.guards += [
        replace(one, goal=numbers[goals[one.goal]]) for one in served.guards if isinstance(one, PluginCheck)
    ]
    plan.guards.append(Truthful(_untouched(stages)))
    add_talk_variants(delivery, stages, sampler.rng)

    requests = list(dict.fromkeys(item.request for item in agenda))
    twists = [item.twist for item in agenda if item.twist]
    tags = ["confirmation"] * any(stage.confirmed for stage in stages)
    message = message._replace(phrasings=writer.voice.phrasings)
    policy, traps = conversation_policy(world, bool(sampler.handbook)), sorted(sampler.traps)
    return assembled("conversation", policy, sampler, requests, message, plan, traps, tags, twists)


def _stages(agenda: Sequence[AgendaItem], planner: Planner) -> Iterator[Stage]:
    nodes, start = planner.plan.nodes, 0
    for item in agenda:
        end = nodes.index(planner.nodes[item.calls[-1]]) + 1
        if nodes[end - 1].writes and nodes[end - 1].calls[-1].fails:
            end += 1  # the read that shows that a write which timed out was made
        stage, start = Stage(item, nodes[start:end]), end
        stage.calls = {planner.nodes[call]: call for call in item.calls}
        if item.changes and not item.goal.problem:
            ready = next((at for at, node in enumerate(stage.nodes) if item.attempts_change(node)), len(stage.nodes))
            reads = [step for node in stage.nodes[:ready] for step in node.steps]
            stage.changes = particulars(item, item.request, reads)
            stage.price = price(item, stage.changes, reads)
            if item.twist == "second_thought" and item.misstatement:
                if any(step.call.writes for step in reads[1:] if step.call.name in item.request.domain.tools):
                    raise Redraw("a quote would have to be taken twice")
                stage.first_changes = particulars(item, item.misstatement.request, ())
            stage.confirmed = _wants_confirming(stage)
        yield stage


def _wants_confirming(stage: Stage) -> bool:
    mode = confirming(stage.item.request.world)
    moves_money = bool(stage.price) or any(change.amounts for change in stage.changes)
    if stage.item.answer or stage.item.goal.problem:  # the changes of a diagnosis are confirmed one by one
        return False
    return mode == "all" or stage.item.asks_first or (mode == "money" and moves_money)


def _listened_for(stage: Stage) -> tuple[tuple[str, ...], bool]:
    """The tables of the records that a proposal should name, and whether it should have an amount.

    For a refused request they come from the forbidden call, so that the customer's questions do not show the outcome.
    """
    request, tools = stage.item.request, stage.item.request.domain.tools
    rows = [row for change in stage.changes for row in change.rows]
    has_amount = bool(stage.price) or any(change.amounts for change in stage.changes)
    for call in stage.item.calls:
        if call.forbidden and not stage.changes:
            params = tools[call.forbidden.name].params
            flat = {name: value for name, value in call.forbidden.arguments.items() if params[name].type.table}
            rows += subject_rows(request, tools[call.forbidden.name], flat)
            has_amount = any(params[name].type.kind == "money" for name in call.forbidden.arguments)
    return tuple(dict.fromkeys(table for table, _ in rows)), has_amount


def _untouched(stages: Sequence[Stage]) -> list[str]:
    """The customer's records that are asked about and left as they are."""
    refused = [call.refusal_rows[0] for stage in stages for call in stage.item.refusals]
    dropped = [row for stage in stages if stage.item.twist == "balk" for row in stage.changes[0].rows[:1]]
    kept = [stage.item for stage in stages if stage.item.twist != "balk"]
    parts = [item.bound for item in kept if item.changes]
    # Requests that have one cause may be about one record, and another of them may rightly change it.
    changed = {stages[0].item.request.actor, *(key for part in parts for _, key in part.given_rows)}
    return list(dict.fromkeys(key for _, key in (*refused, *dropped) if key not in changed))
