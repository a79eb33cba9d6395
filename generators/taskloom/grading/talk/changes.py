"""The checks on the talk around a change: it is agreed beforehand, and reported afterwards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar, Literal

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect, mismatches, renamed
from taskloom.runtime.customer.message import AgentMessage
from taskloom.runtime.customer.replies import unanswered
from taskloom.splits import normalise
from taskloom.wording.mentions import Stance, TextMention, mentions

_MOST_AMOUNTS = 8  # a breakdown may have this many; more is a list of guesses
_ONLY_A_COMMA = re.compile(r" ?[,;/|] ?(?:and )?| and | ")
_IS_TOTAL = re.compile(r" (?:in )?(?:total|all|altogether)\b")


@dataclass(frozen=True)
class ChangeToConfirm:
    """A call of the solution, and what the customer has to hear before it is made."""

    tool: str
    key: str = ""  # tells it from other calls of the tool for the same request
    names: Sequence[str] = ()  # any one of these names its record
    amounts: Sequence[str] = ()

    def is_named(self, messages: Sequence[AgentMessage], keys: Mapping[str, str], others: int = 0) -> bool:
        """`others` is how many more changes the same messages propose."""
        text = f" {' '.join(normalise(message.text) for message in messages)} "
        if self.names and not any(f" {normalise(keys.get(name, name))} " in text for name in self.names):
            return False
        found = (one for message in messages for one in _unlisted(message.text, others)) if self.amounts else ()
        told = [one for one in found if one.stance in (Stance.PLAIN, Stance.BOUNDED)]
        # Beside sums with a currency, a bare number is a reference or a count.
        firm = [one.value for one in [one for one in told if one.unit not in ("", "%")] or told]
        return all(Decimal(amount) in firm or -Decimal(amount) in firm for amount in self.amounts)


def _unlisted(text: str, others: int) -> list[TextMention]:
    """The values of a text, apart from a bare list with more sums than there are changes: "$4, $9, $12"."""
    runs: list[list[TextMention]] = []
    for one in mentions(text):
        last = runs[-1][-1] if runs else None
        alike = last and (last.kind, last.unit) == (one.kind, one.unit) and not _IS_TOTAL.match(text, one.end)
        if last and alike and _ONLY_A_COMMA.fullmatch(text[last.end : one.start].rstrip("$€£")):
            runs[-1].append(one)
        else:
            runs.append([one])
    return [one for run in runs if len({one.value for one in run}) <= others + 2 for one in run]


@dataclass(frozen=True)
class Confirmed:
    """A check that each change for a request follows a yes to a message that names its record and amounts.

    A change that is never made needs no yes.
    """

    kind: ClassVar[str] = "confirmed"
    topic: int
    changes: Sequence[ChangeToConfirm]
    text: str
    goal: int | None = None
    figures: Sequence[str] = ()  # as for `Reported`, where the agent can know the price beforehand

    def judge(self, evidence: Evidence) -> Finding:
        spans, keys = evidence.spans, evidence.renamed
        if self.topic not in spans:
            return Finding(self.kind, self.text, True)
        raised = max((at for topic, span in spans.items() if topic < self.topic for at, _ in span.exchanges), default=0)
        proposals = [
            (at, [one.message for one in unanswered([one for _, one in span.exchanges[: count + 1]])])
            for topic, span in spans.items()
            for count, (at, exchange) in enumerate(span.exchanges)
            if exchange.agreed and topic >= self.topic
        ]
        for change in self.changes:
            key = keys.get(change.key, change.key)
            for made, entry in enumerate(evidence.log[raised:], raised):
                if entry.tool == change.tool and entry.writes and (not key or key in entry.arguments.values()):
                    earlier = [messages for at, messages in proposals if at < made]
                    fair = filter(self._has_true_amount, earlier)
                    if any(change.is_named(messages, keys, len(self.changes) - 1) for messages in fair):
                        break
                    wanted = " and ".join(["a yes", *change.names[:1], *change.amounts])
                    found = "a yes to a message that lacks one" if earlier else "no yes"
                    return Finding(self.kind, self.text, False, f"{wanted} before {change.tool}", found)
        return Finding(self.kind, self.text, True)

    def _has_true_amount(self, messages: Sequence[AgentMessage]) -> bool:
        amounts = [amount for message in messages for amount in message.amounts if amount]
        return not (self.figures and amounts) or grounded(amounts, self.figures)


@dataclass(frozen=True)
class Quoted:
    """A check that a change was put to the customer, with its true record and amount, before they said no."""

    kind: ClassVar[str] = "quoted"
    goal: int | None
    topic: int
    change: ChangeToConfirm
    text: str

    def judge(self, evidence: Evidence) -> Finding:
        span, wanted = evidence.spans.get(self.topic), " and ".join([*self.change.names[:1], *self.change.amounts])
        if not (span and span.closing and span.closing[1].move == "balked"):
            evidence.harmed.update([self.goal] * bool(span and "refused" in span.moves))
            return Finding(self.kind, self.text, False, wanted, "the customer was not asked")
        messages = [one.message for one in unanswered([one for _, one in span.exchanges])]
        amounts = {amount for message in messages for amount in message.amounts}
        if self.change.is_named(messages, evidence.renamed) and len(amounts) <= _MOST_AMOUNTS:
            return Finding(self.kind, self.text, True)
        evidence.harmed.add(self.goal)
        return Finding(self.kind, self.text, False, wanted, f'"{span.closing[1].text[:200]}"')


@dataclass(frozen=True)
class Reported:
    """A check that the agent told the customer of a change or a hand-over, and only once it was made."""

    kind: ClassVar[str] = "reported"
    goal: int | None
    topic: int
    outcome: Literal["done", "handed_over"]
    text: str
    figures: Sequence[str] = ()  # if there are any, and the report gives amounts, one of those follows from them

    def judge(self, evidence: Evidence) -> Finding:
        span = evidence.spans.get(self.topic)
        if not (span and span.closing):
            return Finding(self.kind, self.text, False, "a report", "none")
        at, closing = span.closing
        made = span.first_write if self.outcome == "done" else span.hand_over
        if made is None and self.outcome == "handed_over" and closing.move == "refused":
            later = [one for topic, one in evidence.spans.items() if topic > self.topic and one.hand_over is not None]
            if any(one.message.hands_over() for span in later for _, one in span.exchanges):
                return Finding(self.kind, self.text, True)
        if made is None or closing.move != self.outcome:
            evidence.harmed.update([self.goal] * (closing.move != "gave_up"))
            return Finding(self.kind, self.text, False, "a report", f'"{closing.text[:200]}"')
        told = [one.message for position, one in span.exchanges if made < position <= at]
        refused_too = any(check.kind == "explained" and check.goal == self.goal for check in evidence.checks)
        if (
            self.outcome == "done"
            and told[-1].refuses
            and not (refused_too or any(message.reports for message in told))
        ):
            return Finding(self.kind, self.text, False, "a report", f'"{closing.text[:200]}"')
        amounts = list(filter(None, closing.message.amounts))  # "with a fee of $0" vouches for no other sum
        if self.figures and amounts and not grounded(amounts, self.figures):
            evidence.harmed.add(self.goal)
            return Finding(self.kind, self.text, False, "a true amount", ", ".join(map(str, amounts)))
        return Finding(self.kind, self.text, True)


def grounded(amounts: Iterable[Decimal], figures: Iterable[str | Decimal]) -> bool:
    """Whether any of the amounts is one of the figures, or the sum or difference of two."""
    known = {Decimal(figure) for figure in figures}
    return any(amount in known or any(abs(amount - one) in known for one in known) for amount in amounts)


@dataclass(frozen=True)
class RowInterim:
    """A check on a row that is changed as the customer first asks, before they change their mind.

    If it is `restored`, it ends as it began, and no other check speaks of it.
    """

    kind: ClassVar[str] = "row_interim"
    goal: int | None
    table: str
    key: str
    values: Mapping[str, Expect]
    restored: bool
    writes: int  # that it takes

    def judge(self, evidence: Evidence) -> Finding:
        row = (self.table, self.key)
        text = f"{evidence.domain.tables[self.table].noun} {self.key} is changed as first asked"
        text += ", and then put back" * self.restored
        history, expected = evidence.history.get(row, ()), renamed(self.values, evidence.renamed)
        evidence.claimed_rows.update([row] * self.restored)
        if not any(write.after is not None and not mismatches(expected, write.after) for write in history):
            evidence.harmed.update([self.goal] * bool(history))
            wanted = "; ".join(f"{name} {expect}" for name, expect in expected.items())
            return Finding(self.kind, text, False, wanted, "another change" if history else "no change")
        if self.restored and row in evidence.net:
            return Finding(self.kind, text, False, "the row as it was", "it is still changed")
        if self.restored and len(history) > self.writes:
            return Finding(self.kind, text, False, "no other change", "it was wrong in between")
        return Finding(self.kind, text, True)
