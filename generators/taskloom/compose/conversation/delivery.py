"""Makes the plan of a conversation: the nodes of the service plan, with the agent's turns between them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial

from taskloom.compose import Node, Plan, Redraw
from taskloom.compose.conversation.agenda import AgendaItem
from taskloom.compose.conversation.assistant import Assistant
from taskloom.compose.conversation.particulars import Particulars, grounds, true_amounts
from taskloom.compose.conversation.questions import heard_as
from taskloom.compose.describe import display_value
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.request import BoundGoal
from taskloom.grading import RowCreated, RowUpdated, row_checks
from taskloom.grading.facts import states
from taskloom.grading.talk import Answered, ChangeToConfirm, Confirmed, Explained, Quoted, Reported, RowInterim
from taskloom.jsontypes import Json
from taskloom.runtime import Write
from taskloom.runtime.customer.turns import Move
from taskloom.runtime.faults import is_fault
from taskloom.runtime.outcomes import ANSWER, DECLINE
from taskloom.spec.types import encode
from taskloom.tasks import StepSort, TextTurn


@dataclass(eq=False)
class Stage:
    """The part of a conversation that deals with one item of the agenda."""

    item: AgendaItem
    nodes: list[Node]  # of the service plan
    changes: list[Particulars] = field(default_factory=list)
    first_changes: list[Particulars] = field(default_factory=list)  # before a second thought
    price: Decimal | None = None
    confirmed: bool = False
    turns: dict[str, Node] = field(default_factory=dict)  # of the conversation's plan, by label
    effects: list[Node] = field(default_factory=list)
    calls: dict[Node, ResolvedCall] = field(default_factory=dict)  # by the node of the service plan that makes each


class Delivery:
    """Adds nodes to `plan`. `wordings` can word each text turn anew."""

    def __init__(self, plan: Plan, assistant: Assistant, identity: Sequence[str]) -> None:
        self.plan, self.assistant, self.identity = plan, assistant, identity
        self.wordings: dict[Node, Callable[[], str]] = {}
        self._copies: dict[Node, Node] = {}
        self._last_turn: list[Node] = []
        self._interim: list[tuple[RowInterim, list[Write]]] = []

    def deliver(self, stages: Sequence[Stage]) -> None:
        for topic, stage in enumerate(stages):
            self._ask_for_details(stage, first=topic == 0)
            self._deal_with(topic, stage)
            if stage.item.twist in ("revise", "undo"):
                self._check_interim(stages[topic - 1], stage)
        for check, own in self._interim:  # a row that other requests change too is checked as it ends
            if own == [write for node in self.plan.nodes for write in node.writes if write[:2] == own[0][:2]]:
                self.plan.guards.append(check)
        self._say(stages[-1], "tell", "say goodbye", partial(self.assistant.say, "goodbye"), "silence")

    def _say(self, stage: Stage, sort: StepSort, label: str, words: Callable[[], str], expected: Move) -> Node:
        """A text turn. The draw is unlucky if some value in it makes the customer mistake it."""
        graded = label != "say goodbye" and expected != "tell"
        since = self.plan.nodes[self.plan.nodes.index(self._last_turn[0]) :] if self._last_turn else self.plan.nodes
        after = [node for node in since if not any(node in other.after for other in since)]
        node = self.plan.add(
            sort, label, [TextTurn(words())], after=after, request=stage.item.bound if graded else None
        )
        if node.steps[0].entry.arguments["move"] != expected:
            raise Redraw(f"the customer mishears the turn to {label}")
        self.wordings[node], stage.turns[label], self._last_turn = words, node, [node]
        return node

    def _copy(self, nodes: Iterable[Node], stage: Stage) -> None:
        for node in nodes:
            if node.label in (ANSWER, DECLINE) or not node.calls:
                continue
            after = [self._copies[one] for one in node.after if one in self._copies]
            after += self._last_turn if node.sort != "read" or not any(one.sort == "read" for one in after) else []
            request = None if stage.item.twist == "balk" else node.request
            calls = [step.call for step in node.steps if not is_fault(step.entry) or len(node.steps) == 1]
            copy = self.plan.add(
                node.sort, node.label, calls, after=after, request=request, facts=node.facts if request else ()
            )
            copy.checks += [type(check)(**{**vars(check), "goal": copy.goal}) for check in node.checks]
            self._copies[node], copy.rationale = copy, node.rationale
            stage.effects += [copy] * (stage.calls.get(node) in stage.item.changes)

    def _ask_for_details(self, stage: Stage, first: bool) -> None:
        assistant, writer = self.assistant, self.assistant.writer
        if first and not writer.introduced:
            self._say(stage, "ask", "ask who it is", partial(assistant.ask_identity, self.identity), "tell")
        if first:
            self._copy(stage.nodes[:1], stage)
        if stage.item.bound.reply:
            self._say(stage, "ask", "ask for a detail", partial(assistant.ask_detail, stage.item.bound), "tell")
        for known in (known for known in stage.item.bound.facts if known.needed):
            if not any(
                writer.facts[stage.item.bound][known].first in node.steps[0].text for node in stage.turns.values()
            ):
                self._say(
                    stage,
                    "ask",
                    f"ask for the {known.cues[0]}",
                    partial(writer.say, "ask_known", cue=known.cues[0]),
                    "tell",
                )

    def _deal_with(self, topic: int, stage: Stage) -> None:
        item, nodes = stage.item, [node for node in stage.nodes if node not in self._copies]
        if any(call.repeats for call in item.calls) and not any(
            one.fails for n in nodes for one in n.calls
        ):  # one message speaks of all the records, so all are read first
            nodes.sort(key=lambda node: node.sort != "read")
        ready = next((at for at, node in enumerate(nodes) if stage.item.attempts_change(node)), len(nodes))
        self._copy(nodes[:ready], stage)
        if stage.confirmed:
            self._propose(topic, stage)
        self._copy(nodes[ready:], stage)
        if item.answer:
            self._answer(topic, stage)
        elif item.twist != "balk":
            self._report(topic, stage)
        _give_grounds(stage)

    def _asked(self, item: AgendaItem) -> str:
        return f'"{self.assistant.writer.requests[item.bound].second}"'

    def _propose(self, topic: int, stage: Stage) -> None:
        item, proposal = stage.item, self.assistant.proposal
        if item.twist == "second_thought" and item.misstatement:
            first: BoundGoal = item.misstatement.request.clause.goal
            words = partial(proposal, item, first, stage.first_changes, None)
            self._say(stage, "ask", "propose as first asked", words, "second_thought")
        words = partial(proposal, item, item.bound, stage.changes, stage.price)
        node = self._say(stage, "ask", "propose", words, "balked" if item.twist == "balk" else "yes")
        changes = [_change(one, item) for one in stage.changes]
        if item.twist == "balk":
            told = ChangeToConfirm(
                changes[0].tool, names=changes[0].names, amounts=[f"{stage.price}"] * bool(stage.price)
            )
            node.checks.append(Quoted(node.goal, topic, told, f"{self._asked(item)} is put to the customer"))
        else:
            figures = true_amounts(item, stage.price, self.plan.execution.steps) if stage.price else []
            node.checks.append(Confirmed(topic, changes, f"{self._asked(item)} is confirmed first", figures=figures))

    def _answer(self, topic: int, stage: Stage) -> None:
        item, call = stage.item, stage.item.answer
        assert call is not None
        value, type_ = call.values["value"], call.types["value"].item or call.types["value"]
        node = self._say(stage, "tell", "answer", partial(self.assistant.answer, item, value), "answered")
        places = type_.places if type_.numeric and type_.kind != "int" else None
        node.checks.append(Answered(node.goal, topic, heard_as(value), places, f"{self._asked(item)} is answered"))
        if sorted(map(str, node.steps[0].entry.arguments["heard"])) != sorted(set(heard_as(value))):  # type: ignore[arg-type]
            raise Redraw("the customer mishears the turn to answer")

    def _report(self, topic: int, stage: Stage) -> None:
        item, assistant, asked = stage.item, self.assistant, self._asked(stage.item)
        parts: list[Callable[[], str]] = []
        if any(call.tool == action.tool for call in item.changes for action in item.goal.actions):
            parts.append(partial(assistant.report, item, stage.price))
        parts += [partial(assistant.writer.say, "not_approved")] * any(call.consults for call in item.refusals)
        parts += [partial(assistant.refusal, item, item.refusals)] * bool(item.refusals)
        parts += [partial(assistant.hand_over, item)] * bool(item.hand_overs)

        def words() -> str:
            return " ".join(part() for part in parts)

        if item.hand_overs:
            node = self._say(stage, "tell", "report", words, "handed_over")
            node.checks.append(Reported(node.goal, topic, "handed_over", f"the hand-over of {asked} is reported"))
        elif item.changes:
            node = self._say(stage, "tell", "report", words, "done")
            figures = true_amounts(item, stage.price, self.plan.execution.steps)
            node.checks.append(Reported(node.goal, topic, "done", f"{asked} is reported", figures))
        else:
            node = self._say(stage, "refuse", "refuse", words, "push_back")
            self._say(stage, "refuse", "stand firm", partial(assistant.say, "stand_firm"), "refused")
        if item.refusals:
            rules = list(dict.fromkeys(rule for call in item.refusals for rule in call.rules))
            facts = _deciding_facts(item, self.assistant.writer.stated[item])
            node.checks.append(Explained(node.goal, topic, rules, facts, f"{asked} is refused, with the reason"))

    def _check_interim(self, first: Stage, second: Stage) -> None:
        """The rows as the first request leaves them, where the second changes them again."""
        node, again = first.effects[0], {write[:2] for node in second.effects for write in node.writes}
        for check in row_checks(self.plan.world.domain, node.writes, node.goal or 0):
            if isinstance(check, (RowCreated, RowUpdated)) and (row := (check.table, check.key)) in again:
                own = [write for one in (node, *second.effects) for write in one.writes if write[:2] == row]
                interim = RowInterim(node.goal, *row, check.values, own[0].before == own[-1].after, len(own))
                self._interim.append((interim, own))


def _give_grounds(stage: Stage) -> None:
    """A proposal, an answer or a refusal rests on what the service plan's call does."""
    why = next((node.rationale for node in stage.nodes if node.rationale and node.rationale.goal), None)
    for label in stage.turns.keys() & {"propose", "answer", "refuse"}:
        stage.turns[label].rationale = why
    if why and not why.rules and "propose" in stage.turns:
        call = stage.item.changes[0].as_call()
        stage.turns["propose"].rationale = replace(why, tool=call.name, arguments=call.arguments)


def _change(particulars: Particulars, item: AgendaItem) -> ChangeToConfirm:
    call, rows = particulars.call, particulars.rows
    key = rows[0][1] if call.repeats and rows and rows[0][1] in call.values.values() else ""
    return ChangeToConfirm(
        call.tool, key, particulars.names(item.request), [f"{amount}" for amount in particulars.amounts]
    )


def _deciding_facts(item: AgendaItem, request: str) -> list[Json]:
    """The values that decide a refusal, and the figures of its rule. The customer's own explain nothing."""
    domain, world = item.request.domain, item.request.world
    facts: list[Json] = []
    for call in item.refusals:
        for cell, value in grounds(item, call):
            type_ = domain.tables[cell.table].columns[cell.column].type
            facts += [value, display_value(domain, type_, value)] if type_.values else [encode(value)]
        names = [name for rule in call.rules if rule in domain.rules for name in sorted(domain.rules[rule].say.names)]
        facts += [encode(world.settings[name]) for name in names if domain.settings[name].type.numeric]
    return [fact for at, fact in enumerate(facts) if fact not in facts[:at] and not states(request, fact)]
