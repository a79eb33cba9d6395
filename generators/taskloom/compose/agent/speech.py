"""What the assistant says to a customer, in service tasks and in conversations alike."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from taskloom.compose.agent.records import RecordWords, is_adjective, noun_for
from taskloom.compose.agent.rules import CLAUSES, for_customer
from taskloom.compose.trace import Cell
from taskloom.runtime import Write
from taskloom.runtime.customer.cues import WORDS
from taskloom.spec import Domain
from taskloom.spec.types import Type
from taskloom.wording import Voice, grammar

_ASKS = re.compile(rf"(?:{WORDS.sources['asking_verbs'].replace(', ', '|')}) (?:((?:the|your) .*)|((?:wh|how ).*))")
_ASIDE = re.compile(r" \(ask you\b[^)]*\)|, just so you know")
_LONGEST_SUBJECT = 16  # words
_MOST_CELLS = 2  # in a reason
_MOST_CHANGES = 3  # rows of one call, or cells of one row, in a report


def as_action(request: str) -> str:
    """A request in the second person, without the customer's aside on how it is meant."""
    return _ASIDE.sub("", request)


class AgentSpeech:
    """Each method gives sentences, in new words each time."""

    def __init__(self, domain: Domain, voice: Voice) -> None:
        self.domain, self.voice = domain, voice
        self.banks = domain.banks("conversation/agent.phrases.yaml")

    def say(self, bank: str, /, **values: Any) -> str:
        return grammar.capital(self.voice.pick(self.banks[bank]).render(values))

    def called(self, name: str, type_: Type) -> str:
        """What to call a goal's variable."""
        if table := type_.table:
            return self.domain.tables[table].noun
        known = CLAUSES.sources.get(f"called_{type_.kind}") or CLAUSES.sources.get(f"called_{name}")
        return known or noun_for(grammar.in_words(name), type_)

    def ask_who(self, columns: Iterable[str]) -> str:
        table = self.domain.tables[self.domain.actor_table]
        return self.say("ask_identity", details=grammar.listed(table.columns[name].label for name in columns))

    def ask_for(self, types: Mapping[str, Type], request: str = "") -> str:
        """Give the `request` if the customer has made several at once."""
        details = grammar.listed(dict.fromkeys(self.called(*pair) for pair in types.items()))
        return self.say("ask_detail_for" if request else "ask_detail", action=as_action(request), details=details)

    def sums(self, bank: str, label: str, amounts: Sequence[Decimal], said: str) -> list[str]:
        """The amounts, unless `said` has them already."""
        texts = [grammar.money(amount, self.domain.currency) for amount in amounts if amount]
        if all(re.search(rf"{re.escape(text)}\b(?![.,]\d)", said) for text in texts):
            return []
        if len(texts) > 1:
            return [self.say("amounts_are", label=grammar.plural(label), amounts=texts)]
        return [self.say(bank, label=label, amount=texts[0])]

    def outcome(self, records: RecordWords, writes: Sequence[Write], most: int = _MOST_CHANGES) -> Iterator[str]:
        """What a call has left in the first table that it writes, as far as the assistant has seen it."""
        net: dict[str, Write] = {}
        for write in (write for write in writes if write.table == writes[0].table):
            net[write.key] = net.get(write.key, write)._replace(after=write.after)
        for write in list(net.values())[:_MOST_CHANGES]:
            yield from self._row_outcome(records, write, 1 if len(net) > 1 else most)

    def _row_outcome(self, records: RecordWords, write: Write, most: int) -> Iterator[str]:
        table, row, before, after = self.domain.tables[write.table], write[:2], write.before, write.after
        if after is None:
            yield self.say("row_removed", record=records.row(row))
        elif before is None:
            if records.has_seen(write.key):
                yield self.say("row_added", noun=table.noun, key=write.key)
        else:
            told = [c for c in table.stored if not c.hidden and (c.type.kind != "bool" or is_adjective(c.label))]
            changed = [(c, after[c.name]) for c in told if after[c.name] != before[c.name]]
            shown = [
                (column, value) for column, value in changed if value not in (None, []) and records.has_seen(value)
            ]
            status = [(column, value) for column, value in shown if column.name in ("status", "state")]
            if shown:
                yield self.say("cell_is_now", fact=records.facts(row, status or shown[:most], now=True))

    def reason(self, records: RecordWords, rule: str, cells: Sequence[tuple[Cell, Any]]) -> Iterator[str]:
        yield self.say("rule_is", rule=for_customer(rule))
        seen = [(cell, value) for cell, value in cells if records.has_seen(value)][:_MOST_CELLS]
        if seen:
            yield self.say("cell_is", fact=grammar.listed(records.cell_facts(seen)))

    def answer_to(self, request: str, type_: Type, said: str, *, recall: bool = False) -> str:
        """`recall` says which question is meant, for a message that deals with several requests."""
        request = as_action(request)
        asked = _ASKS.fullmatch(request)
        subject, question = asked.groups() if asked else (None, None)
        if subject and len(subject.split()) < _LONGEST_SUBJECT and "," not in subject and type_.kind != "bool":
            plain = not re.search(r"\b(?:if|when|whether)\b", subject)
            if plain and not type_.item and not re.match(r"\w+ \w+[^su']s (?:of|on|in|for|that|you)\b", subject):
                return self.say("answer_of", subject=subject, value=said)
        counts = type_.kind == "int" and "how many" in request
        bank = "answer_count" if counts else "answer_list" if type_.item and " and " in said else "answer"
        answer = self.say(f"answer_{type_.kind}" if type_.kind in ("bool", "money") else bank, value=said)
        if not (recall and request):
            return answer
        about = self.say("you_asked", question=question) if question else self.say("you_asked_to", action=request)
        return f"{about} {answer}"
