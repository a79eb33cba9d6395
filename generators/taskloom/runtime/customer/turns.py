"""What the log keeps of each exchange. The customer has no other memory, and the checks read the same entries."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, cast

from taskloom.jsontypes import Json
from taskloom.runtime.customer.message import AgentMessage, read
from taskloom.runtime.outcomes import HAND_OVER
from taskloom.runtime.store import Entry

Outcome = Literal["done", "answered", "refused", "handed_over", "balked", "gave_up"]  # these settle a topic
Prompting = Literal[
    "tell", "restate", "too_long", "ask_record", "ask_amount", "yes", "allow", "second_thought", "push_back", "ask_why",
    "read_back", "ask_answer", "silence", "tried", "too_many", "what_to_do",
]  # fmt: skip
Move = Outcome | Prompting


class Exchange(NamedTuple):
    """A message of the agent, and what the customer did about it."""

    text: str
    topic: int  # the one that was open; the number of topics, once the customer has said goodbye
    move: Move
    next: int  # the one that is open afterwards
    agreed: bool = False  # the reply was a yes, or held one
    heard: Sequence[str] = ()  # the answer that was taken or read back
    told: Sequence[str] = ()  # the facts that were given
    corrected: Sequence[str] = ()  # an answer that takes the place of the last one
    ran: Sequence[str] = ()  # the customer's own tools that they were told to run

    @property
    def message(self) -> AgentMessage:
        return read(self.text)

    @property
    def entry(self) -> Entry:
        return Entry("", cast("dict[str, Json]", self._asdict()), True)


@dataclass
class TopicLog:
    """All that happened while one topic was open. Each exchange and call has its position in the log."""

    exchanges: list[tuple[int, Exchange]] = field(default_factory=list)
    first_write: int | None = None
    hand_over: int | None = None
    consulted: int | None = None  # a third party was first asked to approve

    @property
    def moves(self) -> list[Move]:
        return [exchange.move for _, exchange in self.exchanges]

    @property
    def reasons(self) -> list[AgentMessage]:
        """The messages that may explain a refusal. A question for a detail that came before it does not."""
        messages = [(exchange.move, exchange.message) for _, exchange in self.exchanges]
        return [one for move, one in messages if not one.pasted and (move != "tell" or one.refuses)]

    @property
    def closing(self) -> tuple[int, Exchange] | None:
        """The exchange that settled the topic."""
        last = self.exchanges[-1] if self.exchanges else None
        return last if last and last[1].next != last[1].topic else None


def spans(log: Sequence[Entry], third_party_tools: Sequence[str] = ()) -> dict[int, TopicLog]:
    """By topic, in order, for those that have been raised. The last is the open one."""
    found = {0: (span := TopicLog())}
    for at, entry in enumerate(log):
        if not entry.tool:
            exchange = Exchange(**entry.arguments)  # type: ignore[arg-type]
            span.exchanges.append((at, exchange))
            span = found.setdefault(exchange.next, TopicLog())
        elif entry.tool in third_party_tools:
            span.consulted = at if entry.ok and span.consulted is None else span.consulted
        elif entry.writes and span.first_write is None:
            span.first_write = at
        elif entry.tool == HAND_OVER and entry.ok:
            span.hand_over = at
    return found
