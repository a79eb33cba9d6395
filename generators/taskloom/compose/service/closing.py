"""The message with which the transcript of a service task's solution ends: what came of each request."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from taskloom.compose.agent.money import money_label, money_moved
from taskloom.compose.agent.played import in_sight, rules_tested
from taskloom.compose.agent.records import RecordWords, Row
from taskloom.compose.agent.speech import AgentSpeech, as_action
from taskloom.compose.service.policytext import TEXTS, rule_text
from taskloom.rng import Rng
from taskloom.runtime import Entry, Overlay, start_state
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER, RECORDED
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.spec.types import Type, decode
from taskloom.tasks.conversation import Conversation
from taskloom.tasks.rationale import Rationale
from taskloom.wording import Voice

_NONE = Rationale()


class _Settled(NamedTuple):
    """A change, answer, refusal or hand-over that was made."""

    entry: Entry
    goal: int | None
    why: Rationale


def closing(conversation: Conversation) -> str:
    """One paragraph for each request. A task that was stored without rationales gets the outcomes alone."""
    task, writer = conversation.task, _ClosingWriter(conversation)
    steps = {at: step for step in task.plan for at in step.calls}
    entries = (entry for entry in conversation.episode.store.log() if entry.ok)
    settled = []
    for at, call in enumerate(task.solution):
        is_made = task.setup.faults.get(call.name) == "timeout" if call.fails else call.writes
        entry = next((one for one in entries if one.tool == call.name), None) if is_made else None
        if entry and (entry.writes or entry.tool in RECORDED):
            step = steps.get(at)
            settled.append(_Settled(entry, step.goal if step else at, step.rationale or _NONE if step else _NONE))
    groups = [list(group) for _, group in groupby(settled, lambda one: one.goal)]
    paragraphs = [" ".join(writer.request(group, several=len(groups) > 1)) for group in groups]
    return "\n\n".join(paragraphs) or TEXTS("nothing_done")


class _ClosingWriter(AgentSpeech):
    """Words the requests in order, and keeps the rows as they stood when each was dealt with."""

    def __init__(self, conversation: Conversation) -> None:
        task, self.episode = conversation.task, conversation.episode
        super().__init__(task.world.domain, Voice(task.split, Rng("closing", task.id, task.prompt)))
        self.rows = Overlay(start_state(task.world, task.setup))
        sight = cache(lambda: in_sight(conversation))
        self.records = RecordWords(self.domain, self.rows, task.setup.actor, sight, self.voice)

    def request(self, group: Sequence[_Settled], several: bool) -> Iterator[str]:
        action = as_action(group[0].why.request)
        changes = [one.entry for one in group if one.entry.writes]
        refusals = [one for one in group if one.entry.tool in (DECLINE, HAND_OVER)]
        if condition := group[0].why.condition:
            yield self.say("is_so" if group[0].why.condition_holds else "not_so", condition=condition)
        if changes:
            yield self.say("did", action=action) if action and not refusals else self.say("done")
            yield from self._changes(changes, "" if refusals else action)
        for one in refusals:
            yield from self._refusal(one, action if len(group) == 1 else "")
        yield from (self._answer(one, several) for one in group if one.entry.tool == ANSWER)

    def _changes(self, entries: Sequence[Entry], action: str) -> list[str]:
        said: list[str] = []
        for entry in entries:
            tool = self.domain.tools[entry.tool]
            values = self.episode.toolbox[entry.tool].parse(dict(entry.arguments))
            facts = list(self.outcome(self.records, entry.writes, 1 if entries[2:] else 2))
            entered = {value for name, value in values.items() if value and tool.params[name].type.kind == "money"}
            amounts = entered or money_moved(self.domain, entry.writes)
            if len(amounts) == 1 and self.records.has_seen(amount := amounts.pop()):
                label = money_label(self.domain, tool, values, entry.writes, amount)
                facts += self.sums("amount_was", label, [amount], " ".join([action, *facts]))
            said += facts
            self.rows.apply(entry.writes)
        return said

    def _refusal(self, one: _Settled, action: str) -> Iterator[str]:
        rule = one.why.rules[0] if one.why.rules else str(one.entry.arguments["rule"])  # the call may cite an article
        row = self._row(str(one.entry.arguments["record"]))
        if rule == OWN_ACCOUNT:
            yield self.say("not_theirs", record=self.records.by_key(row))
            return
        if one.entry.tool == DECLINE:
            yield self.say("cannot", action=action) if action else self.say("cannot_for", records=self.records.row(row))
        elif action:
            yield self.say("you_asked_to", action=action)
        cells = next((cells for it, _, cells in rules_tested(self.episode, self.rows, one.why) if it.name == rule), [])
        plain = [(cell, value) for cell, value in cells if not isinstance(value, bool)]
        yield from self.reason(self.records, rule_text(self.episode.world, rule), plain)
        if one.entry.tool == HAND_OVER:
            named = self.domain.tables[row[0]].owner
            yield self.say("handed_over", records=self.records.row(row)) if named else self.say("request_handed_over")

    def _row(self, key: str) -> Row:
        """A refusal names a record by its key alone. The customer's own tables are the likelier."""
        tables = sorted(self.domain.tables.values(), key=lambda table: not table.owner)
        return next((table.name for table in tables if self.rows.get(table.name, key)), self.domain.actor_table), key

    def _answer(self, one: _Settled, several: bool) -> str:
        text = str(one.entry.arguments["value"])
        if not one.why.goal or not (answer := self.domain.goals[one.why.goal].answer):
            return self.say("answer", value=text)
        return self.answer_to(one.why.request, answer.type, self._spoken(answer.type, text), recall=several)

    def _spoken(self, type_: Type, text: str) -> str:
        if type_.item:
            return self.records.value(type_, [decode(type_.item, one) for one in text.split(", ")])
        return text if type_.kind == "bool" else self.records.value(type_, decode(type_, text))
