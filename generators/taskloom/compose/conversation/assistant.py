"""Words the agent's turns in the solution of a conversation."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from taskloom.compose import Plan
from taskloom.compose.agent.money import money_label, money_moved
from taskloom.compose.agent.records import RecordWords, is_plural
from taskloom.compose.agent.rules import CLAUSES
from taskloom.compose.agent.speech import AgentSpeech, as_action
from taskloom.compose.conversation.agenda import AgendaItem
from taskloom.compose.conversation.particulars import Particulars, Row, grounds
from taskloom.compose.conversation.script import ScriptWriter
from taskloom.compose.conversation.symptoms import remedy_for
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.policytext import rule_text
from taskloom.compose.service.request import BoundGoal
from taskloom.runtime.customer.names import row_names
from taskloom.runtime.outcomes import ways_to_identify
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.spec.types import Type, rows_in
from taskloom.wording import grammar


class Assistant(AgentSpeech):
    """Each method gives one message, in new words each time. It tells only what `plan` has shown it so far."""

    def __init__(self, writer: ScriptWriter, plan: Plan) -> None:
        super().__init__(writer.domain, writer.voice)
        self.writer, self._steps = writer, plan.execution.steps
        self._records: dict[AgendaItem, RecordWords] = {}
        self._sight, self._counted = "", 0
        self._proposed: set[AgendaItem] = set()

    def _in_sight(self) -> str:
        new, self._counted = self._steps[self._counted :], len(self._steps)
        self._sight += "".join(f"\n{step.call.arguments} {step.text}" for step in new)
        return self._sight

    def records(self, item: AgendaItem) -> RecordWords:
        if item not in self._records:
            request = item.request
            self._records[item] = RecordWords(self.domain, request.start, request.actor, self._in_sight, self.voice)
        return self._records[item]

    def value(self, item: AgendaItem, type_: Type, value: Any) -> str:
        return self.records(item).value(type_, value)

    def ask_identity(self, columns: Sequence[str]) -> str:
        assert self.domain.actor is not None
        if list(columns) != list(self.domain.actor.identified_by[0]) or self.voice.rng.chance(0.5):
            return self.ask_who(columns)
        return self.say("ask_identity", details=ways_to_identify(self.domain, self.domain.actor))

    def ask_detail(self, bound: BoundGoal) -> str:
        return self.ask_for(bound.withheld)

    def action(self, item: AgendaItem, bound: BoundGoal, rows: Sequence[Row] = ()) -> str:
        """A request in the second person, with the ids of these rows after the customer's own words for them."""
        if bound.is_symptom:
            return remedy_for(self.writer, bound)
        words, records = as_action(self.writer.requests[bound].second), self.records(item)
        for row in (row for row in rows if self.domain.tables[row[0]].owner and row[1] not in words):
            described = [one for group in bound.described.values() for one in group if one.key == row[1]]
            if again := self.writer.called_again.get((bound, row[1])):
                words = words.replace(again, records.row(row), 1)
            elif described and (text := described[0].text(self.voice, True)) and f"{text}'" not in words:
                words = words.replace(text, CLAUSES("with_key", words=text, key=row[1]).replace(") (", ", "), 1)
        return words

    def proposal(
        self, item: AgendaItem, bound: BoundGoal, changes: Sequence[Particulars], price: Decimal | None
    ) -> str:
        records = self.records(item)
        parts = [self.say("offer", action=self.action(item, bound, [c.rows[0] for c in changes if c.rows]))]
        parts += self._choice(item)
        self._proposed.add(item)
        if details := list(self._details(item, bound)):
            parts.append(self.say("as_given", details=details))
        unnamed = [row for change in changes for row in self._unnamed(item, change.rows, " ".join(parts))]
        if names := list(dict.fromkeys(map(records.row, unnamed))):
            parts.append(self.say("record_is" if len(names) == 1 else "records_are", records=names))
        amounts = [amount for change in changes for amount in change.amounts] or ([price] if price else [])
        if amounts:
            parts += self.sums("amount_is", self._money_label(item, amounts[0]), amounts, " ".join(parts))
        return " ".join([*parts, self.say("go_ahead")])

    def _choice(self, item: AgendaItem) -> Iterator[str]:
        """What the best option of an outcome goal has turned out to be."""
        if best := item.goal.best:
            type_, value = item.goal.variables[best.name].source.type, item.request.passes_on[best.name]
            parts = [rows_in(type_.item, one) for one in value] if type_.item else [rows_in(type_, value)]
            names = [CLAUSES("combined", records=list(map(self.records(item).row, rows))) for rows in parts if rows]
            yield self.say("chosen", records=names or [self.value(item, type_, value)])

    def _details(self, item: AgendaItem, bound: BoundGoal) -> Iterator[str]:
        """What the customer said when asked."""
        for name, type_ in bound.withheld.items():
            label, value = self.called(name, type_), self.value(item, type_, bound.values[name])
            verb = "are" if is_plural(label) else "is"
            yield CLAUSES("detail", label=label, verb=verb, value=value.removeprefix(f"{label} "))

    def _unnamed(self, item: AgendaItem, rows: Sequence[Row], said: str) -> Sequence[Row]:
        """The rows that a change is chiefly about, unless the customer has heard which they are."""
        chief = [row for row in rows if row[0] == rows[0][0]]
        for name, key in chief:
            table = self.domain.tables[name]
            names = [] if table.owner else row_names(item.request.end, table, key)
            if key in said or any(one in said and one in row_names(item.request.world, table, key) for one in names):
                return []
        return chief

    def _money_label(self, item: AgendaItem, amount: Decimal) -> str:
        entered = [call for call in item.changes if amount in call.values.values()]
        calls = entered or [call for call in item.changes if amount in money_moved(self.domain, call.writes)]
        calls = calls or item.changes
        assert calls[0].spec is not None
        return money_label(self.domain, calls[0].spec, calls[0].values, calls[0].writes, amount)

    def report(self, item: AgendaItem, price: Decimal | None) -> str:
        last = {call.writes[0][:2]: call for call in item.changes}.values()
        writes = [(call.writes, 1 if call.repeats else 3) for call in last]
        facts = [fact for made, most in writes for fact in self.outcome(self.records(item), made, most)]
        if price:
            facts += self.sums("amount_was", self._money_label(item, price), [price], " ".join(facts))
        choice = [] if item in self._proposed else list(self._choice(item))
        if not facts:
            did = self.say("did", action=self.action(item, item.bound, [item.changes[-1].writes[0][:2]]))
            return " ".join([did, *choice])
        return " ".join([self.say("done"), *choice, *facts])

    def answer(self, item: AgendaItem, value: Any) -> str:
        assert item.answer is not None
        type_ = item.answer.types["value"]
        return self.answer_to(self.action(item, item.bound), type_, self.value(item, type_, value))

    def refusal(self, item: AgendaItem, calls: Sequence[ResolvedCall]) -> str:
        rows, records = [call.refusal_rows[0] for call in calls], self.records(item)
        if OWN_ACCOUNT in calls[0].rules:
            return self.say("not_theirs", record=records.by_key((rows[0][0], str(calls[0].values["record"]))))
        if calls[0].repeats:
            opening = self.say("cannot_for", records=[records.row(row) for row in rows])
        else:
            opening = self.say("cannot", action=self.action(item, item.bound, rows))
        return " ".join([opening, *self._reason(item, calls[0])])

    def _reason(self, item: AgendaItem, call: ResolvedCall) -> Iterator[str]:
        return self.reason(self.records(item), rule_text(item.request.world, call.rules[0]), grounds(item, call))

    def hand_over(self, item: AgendaItem) -> str:
        rows = [call.refusal_rows[0] for call in item.hand_overs]
        own = [self.records(item).row(row) for row in rows if self.domain.tables[row[0]].owner]
        told = self.say("handed_over", records=grammar.listed(own)) if own else self.say("request_handed_over")
        return " ".join([*self._reason(item, item.hand_overs[0]), told])
