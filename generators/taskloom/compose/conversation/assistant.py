"""Words the agent's turns in the solution of a conversation."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from taskloom.compose.conversation.agenda import AgendaItem
from taskloom.compose.conversation.particulars import Particulars, Row, grounds
from taskloom.compose.conversation.script import ScriptWriter, withheld
from taskloom.compose.conversation.symptoms import remedy_for
from taskloom.compose.describe import display_value
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.policytext import rule_text
from taskloom.compose.service.request import BoundGoal
from taskloom.runtime import Write
from taskloom.runtime.customer.cues import WORDS
from taskloom.runtime.customer.names import row_names
from taskloom.runtime.outcomes import ways_to_identify
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.spec.types import Type
from taskloom.wording import grammar

_ASKS = re.compile(rf"(?:{WORDS.sources['asking_verbs'].replace(', ', '|')}) (?:(the|your) (.*)|((?:wh|how ).*))")
_MOST_CELLS = 2  # in a report


class Assistant:
    """Each method gives one message, in new words each time."""

    def __init__(self, writer: ScriptWriter) -> None:
        self.writer, self.voice, self.domain = writer, writer.voice, writer.domain
        self.banks = self.domain.banks("conversation/agent.phrases.yaml")

    def say(self, bank: str, /, **values: Any) -> str:
        return grammar.capital(self.voice.pick(self.banks[bank]).render(values))

    def ask_identity(self, columns: Sequence[str]) -> str:
        assert self.domain.actor is not None
        labels = [self.domain.tables[self.domain.actor.table].columns[name].label for name in columns]
        either = ways_to_identify(self.domain, self.domain.actor)
        alone = list(columns) != list(self.domain.actor.identified_by[0]) or self.voice.rng.chance(0.5)
        return self.say("ask_identity", details=grammar.listed(labels) if alone else either)

    def ask_detail(self, bound: BoundGoal) -> str:
        types = {name: bound.spec.variables[name].source.type for name in withheld(bound)}
        return self.say("ask_detail", details=grammar.listed(self._called(*pair) for pair in types.items()))

    def _called(self, name: str, type_: Type) -> str:
        table, label = (type_.item or type_).table, name.replace("_", " ")
        if table:
            return self.domain.tables[table].noun
        return WORDS.sources.get(f"called_{type_.kind}", label) if label.endswith((" on", " at")) else label

    def action(self, bound: BoundGoal, rows: Sequence[Row] = ()) -> str:
        """A request in the second person, with these rows called by their ids."""
        if bound.is_symptom:
            return remedy_for(self.writer, bound)
        words = self.writer.requests[bound].second
        for table, key in rows:
            noun = self.domain.tables[table].noun
            described = [one for group in bound.described.values() for one in group if one.key == key]
            if self.domain.tables[table].owner:
                again = self.writer.called_again.get((bound, key), "")
                for text in filter(None, [*(one.text(self.voice, True) for one in described), again]):
                    words = words.replace(text, f"{noun} {key}", key not in words)
        return words

    def proposal(
        self, item: AgendaItem, bound: BoundGoal, changes: Sequence[Particulars], price: Decimal | None
    ) -> str:
        rows = [change.rows[0] for change in changes if change.rows]
        parts = [self.say("offer", action=self.action(bound, rows))]
        parts += [self.say("as_given", detail=words.second) for words in self.writer.replies if words.request is bound]
        if unnamed := [self._row(item, row, keyed=True) for row in dict.fromkeys(rows) if row[1] not in parts[0]]:
            parts.append(self.say("record_is" if len(unnamed) == 1 else "records_are", records=unnamed))
        amounts = [amount for change in changes for amount in change.amounts] or ([price] if price else [])
        said = [grammar.money(amount, self.domain.currency) for amount in amounts if amount]
        if unsaid := [amount for amount in said if not re.search(rf"{re.escape(amount)}\b(?![.,]\d)", " ".join(parts))]:
            parts.append(self.say("amount_is" if len(unsaid) == 1 else "amounts_are", amounts=unsaid))
        return " ".join([*parts, self.say("go_ahead")])

    def report(self, item: AgendaItem, price: Decimal | None) -> str:
        asked = [call for call in item.changes if any(action.tool == call.tool for action in item.goal.actions)]
        calls = [call for call in asked if call.repeats] or asked[-1:] or item.changes[-1:]
        facts = [fact for call in calls for fact in self._outcome(item, call, call.writes[0])]
        if price and (amount := grammar.money(price, self.domain.currency)) not in " ".join(facts):
            facts.append(self.say("amount_was", amount=amount))
        return " ".join([self.say("done"), *facts])

    def _outcome(self, item: AgendaItem, call: ResolvedCall, write: Write) -> Iterator[str]:
        table = self.domain.tables[write.table]
        record = self._row(item, write[:2])
        if write.after is None:
            yield self.say("row_removed", record=record)
        elif write.before is None:
            yield self.say("row_added", noun=table.noun, key=write.key)
        else:
            shown = [c for c in table.stored if not c.hidden and write.after[c.name] != write.before[c.name]]
            shown = [c for c in shown if write.after[c.name] is not None and c.type.kind not in ("bool", "list")]
            for column in shown[: 1 if call.repeats else _MOST_CELLS]:
                value = self.value(item, column.type, write.after[column.name])
                if column.type.values and column.name in ("status", "state"):
                    yield self.say("row_is_now", record=record, value=value)
                    break
                bank = "own_cell_is_now" if write.table == self.domain.actor_table else "cell_is_now"
                yield self.say(bank, record=record, label=column.label, value=value)

    def answer(self, item: AgendaItem, value: Any) -> str:
        assert item.answer is not None
        said, asked = self.value(item, item.answer.types["value"], value), _ASKS.fullmatch(self.action(item.bound))
        if isinstance(value, bool):
            return self.say("answer_bool", value=said)
        if asked and asked[1] and not isinstance(value, list) and len(asked[2].split()) < 16 and "," not in asked[2]:
            return self.say("answer_of", subject=f"{asked[1]} {asked[2]}", value=said)
        if asked and asked[3] and len(asked[3].split()) < 16 and "," not in asked[3]:
            return self.say("answer_to", question=asked[3], value=said)
        return self.say("answer", value=said)

    def refusal(self, item: AgendaItem, calls: Sequence[ResolvedCall]) -> str:
        rows = [call.refusal_rows[0] for call in calls]
        if OWN_ACCOUNT in calls[0].rules:
            return self.say("not_theirs", record=self._row(item, (rows[0][0], str(calls[0].values["record"]))))
        if calls[0].repeats:
            opening = self.say("cannot_for", records=[self._row(item, row) for row in rows])
        else:
            opening = self.say("cannot", action=self.action(item.bound, rows))
        return " ".join([opening, *self._reason(item, calls[0])])

    def _reason(self, item: AgendaItem, call: ResolvedCall) -> Iterator[str]:
        yield self.say("rule_is", rule=rule_text(item.request.world, call.rules[0]))
        for cell, value in grounds(item, call)[:_MOST_CELLS]:
            column = self.domain.tables[cell.table].columns[cell.column]
            bank = "own_cell_is" if cell.table == self.domain.actor_table else "cell_is"
            value = self.value(item, column.type, value)
            yield self.say(bank, record=self._row(item, cell[:2]), label=column.label, value=value)

    def hand_over(self, item: AgendaItem) -> str:
        records = [self._row(item, call.refusal_rows[0]) for call in item.hand_overs]
        return " ".join([*self._reason(item, item.hand_overs[0]), self.say("handed_over", records=records)])

    def _row(self, item: AgendaItem, row: Row, keyed: bool = False) -> str:
        table, key = self.domain.tables[row[0]], row[1]
        if row == (self.domain.actor_table, item.request.actor):
            return WORDS("own_account")
        names = [] if table.owner else row_names(item.request.start, table, key)
        return f"{names[0]} ({key})" if names and keyed else names[0] if names else f"{table.noun} {key}"

    def value(self, item: AgendaItem, type_: Type, value: Any) -> str:
        if type_.item:
            return grammar.listed(self.value(item, type_.item, one) for one in value)
        if type_.table:
            return self._row(item, (type_.table, value))
        shown = grammar.spoken(display_value(self.domain, type_, value))
        return grammar.second_person(shown) if type_.values else shown
