"""The customer with a problem, who does as they are told on their own device and says whether it works now."""

import re
from collections.abc import Sequence
from functools import cached_property

from taskloom.runtime.customer.cues import stems
from taskloom.runtime.customer.device import TEXTS, Device, instruction
from taskloom.runtime.customer.instructions import reader_for
from taskloom.runtime.customer.names import rows_named
from taskloom.runtime.customer.replies import PATIENCE, Listener, Reply, customer_reply
from taskloom.runtime.customer.script import BLANK
from taskloom.runtime.customer.turns import Exchange
from taskloom.runtime.outcomes import is_identified
from taskloom.runtime.setup import Setup
from taskloom.runtime.store import Entry
from taskloom.spec.context import State
from taskloom.spec.schema import ToolSpec
from taskloom.wording import grammar
from taskloom.world import World

AT_ONCE = 2  # steps that the customer takes for one message
_MOST_NAMED = 4  # steps; a message with more, or with more than two changes, is a list, and they take none
_PATIENCE_PER_STEP = 2  # more messages, for each new step that they take and each change to their account
_FREE = re.compile(r"\b(?:no|free of|without(?: any)?)(?: \w+)? (?:charge|cost|fee|payment)s?\b", re.IGNORECASE)
_TRY_IT = re.compile(
    r"\b(?:try|test|again|work(?:s|ing)?|now|still|better|back|fixed|resolved|check|see)\b", re.IGNORECASE
)


def customer_turn(setup: Setup, world: World, rows: State, log: Sequence[Entry], text: str) -> tuple[Entry, str | None]:
    """The log's entry for a message, with what the customer did on their device, and their reply."""
    listener = _Troubleshooter(setup, world, rows, log, text)
    entry, reply = customer_reply(listener)
    if device := listener.device:
        entry = entry._replace(writes=tuple(device.rows.writes), breaches=(*entry.breaches, *device.breaches))
    return entry, reply


class _Troubleshooter(Listener):
    """The customer at one turn. Where the open topic is no problem, they are any other customer."""

    def __init__(self, setup: Setup, world: World, rows: State, log: Sequence[Entry], text: str) -> None:
        assert setup.customer is not None
        super().__init__(setup.customer, world, rows, log, text)
        problem = self.topic.problem if self.at < len(self.script.topics) else None
        self.device = Device(world, rows, setup.actor, problem) if problem else None

    @cached_property
    def steps(self) -> list[ToolSpec]:
        """What the message asks them to do. "Please confirm that I may turn on roaming for L-12" asks for no look."""
        if not self.device:
            return []
        earlier = self.span.exchanges[-1][1].message.text if self.last == "tried" else ""
        steps = reader_for(tuple(self.device.tools)).read(self.message.text, earlier)
        return (
            []
            if self.message.wants_leave
            and self._names_record([self.message.text])
            and not any(tool.changes for tool in steps)
            else steps
        )

    @property
    def patience(self) -> int:
        if not self.device:
            return super().patience
        taken = {name for _, exchange in self.span.exchanges for name in exchange.ran}
        taken.update(tool.name for tool in self.steps[:AT_ONCE])
        taken.update(entry.tool for entry in self.log if entry.tool and entry.writes)
        return PATIENCE + _PATIENCE_PER_STEP * len(taken)

    def _about_topic(self) -> Reply:
        """A message may ask for a detail and give an instruction too."""
        if not (self.steps and not self.message.pasted and (facts := self._asked_for())):
            return super()._about_topic()
        if not is_identified(self.log):
            return self._tell(facts)
        exchange, words = self._about_change()
        told = [fact.text for fact in facts]
        return exchange._replace(told=told), " ".join([*told, words or ""])

    def _about_change(self) -> Reply:
        message, device = self.message, self.device
        if device is None or self.span.hand_over is not None:
            return super()._about_change()
        if self.steps:
            return self._follow(device)
        if device.works() and not (message.asks_to_proceed or message.intends_more):
            reports = any(one.claims for one in message.sentences) or self._is_on_subject()
            if not (reports or _TRY_IT.search(message.text)):
                return self._say("restate", self.lines["ask_outcome"])
            return self._settle("done", f"{self.lines['works']} {self.topic.thanks}")
        asked = stems(self.request)
        if message.claims_hand_over(asked):
            return self._settle("handed_over", self.topic.thanks)
        if message.offers_hand_over(asked) and "allow" not in self.moves:
            return self._say("allow", self.lines["if_you_must"])
        proposes = self._proposes_change()
        pressing = self.last in ("push_back", "ask_why") and not message.asks
        if (
            (message.refuses or pressing)
            and not (proposes and (message.wants_leave or message.amounts))
            and not self._changed_since_last_try()
        ):
            return self._refusal()
        if proposes:
            return self._consent(device)
        if self._changed_since_last_try() or (_TRY_IT.search(message.text) and self.last != "tried"):
            return self._say("tried", self.lines["still_broken"])
        if self._untold() and self.last not in (None, "tell"):
            return self._restate()
        can_do = grammar.listed(map(instruction, device.tools), "or")
        if not can_do:
            return self._restate()
        symptom = self.lines["still_broken"] if self.last == "tried" else self.request
        return self._say("what_to_do", symptom, self.lines["can_do"].replace(BLANK, can_do))

    def _follow(self, device: Device) -> Reply:
        """Takes the steps, changes before looks if there are too many, and tries again after any change."""
        changes = [at for at, tool in enumerate(self.steps) if tool.changes]
        if len(changes) > AT_ONCE or len(self.steps) > _MOST_NAMED:
            return self._say("too_many", self.lines["too_many"])
        chosen = [*changes, *(at for at in range(len(self.steps)) if at not in changes)][:AT_ONCE]
        taken = [self.steps[at] for at in sorted(chosen)]
        said = [device.run(tool) for tool in taken]
        if device.works():
            exchange, words = self._settle("done", " ".join([*said, self.lines["works"], self.topic.thanks]))
        else:
            said += [self.lines["still_broken"]] * bool(changes or self._changed_since_last_try())
            said += [self.lines["that_much"]] * (len(taken) < len(self.steps))
            agreed = self._proposes_change() and self._names_record([self.message.text])
            exchange, words = self._say("tried", *said, self.lines["yes_to_that"] * agreed, agreed=agreed)
        return exchange._replace(ran=[tool.name for tool in taken]), words

    def _changed_since_last_try(self) -> bool:
        """Whether the agent has changed anything since the customer last spoke."""
        spoke = max((at for at, entry in enumerate(self.log) if not entry.tool), default=0)
        return any(entry.tool and entry.writes for entry in self.log[spoke:])

    def _proposes_change(self) -> bool:
        message = self.message
        if not is_identified(self.log):
            return False
        if message.wants_leave or message.offers or self.last in ("ask_record", "ask_amount"):
            return True
        asks = any(one.sort == "yes_or_no" and not _TRY_IT.search(one.text) for one in message.sentences)
        return (
            (asks or message.intends) and bool(message.amounts or self._names_record([message.text])) and not self.steps
        )

    def _names_record(self, texts: Sequence[str]) -> bool:
        tables = self.topic.problem.tables if self.topic.problem else ()
        return not tables or any(rows_named(text, table, self.world, self.rows) for text in texts for table in tables)

    def _consent(self, device: Device) -> Reply:
        """A diagnosis may take several changes, so the customer asks for the record and the amount of each, once."""
        since: list[Exchange] = []
        for _, exchange in self.span.exchanges:
            since = [] if exchange.agreed else [*since, exchange]
        heard, moves = [self.message, *(one.message for one in since)], [one.move for one in since]
        if not self._names_record([one.text for one in heard]) and "ask_record" not in moves:
            return self._say("ask_record", self.topic.ask_record)
        changed = self._changed_since_last_try()  # then the message opens with a report of that
        proposal = " ".join(one.text for one in self.message.sentences[changed:] if not one.claims)
        costs = not stems(_FREE.sub("", proposal)).isdisjoint(stems(TEXTS.sources["costs"]))
        if costs and not any(one.amounts for one in heard) and "ask_amount" not in moves:
            return self._say("ask_amount", self.topic.ask_amount)
        still_broken = self.lines["still_broken"] * (changed and not device.works())
        return self._say("yes", still_broken, self.lines["yes_to_that"], agreed=True)
