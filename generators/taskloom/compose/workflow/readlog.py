"""The reads of a solution, noted while its task is drawn. They can be run only once everything has been planted."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import groupby

from taskloom.compose import DescriptionMatch, Node, Plan
from taskloom.compose.draft import Redraw
from taskloom.compose.office import Mailbox
from taskloom.tasks import Call

_MAIL = ("list_emails", "read_email")


@dataclass(frozen=True, eq=False)
class _PlannedRead:
    """A read that has not been run yet."""

    call: Call
    after: tuple["_PlannedRead", ...]  # the reads that show its arguments
    hops: int
    of_data: bool


class ReadLog:
    """Knows each read once, which reads it needs, and which analyses and deliverables need it."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self._reads: dict[str, _PlannedRead] = {}
        self._unclaimed: list[_PlannedRead] = []
        self._claims: dict[Hashable, list[_PlannedRead]] = {}
        self._claimed_emails = 0
        self._mail_readers: list[Hashable] = []
        self._readings: list[DescriptionMatch] = []

    @property
    def besides_mail(self) -> int:
        return sum(read.call.name not in _MAIL for read in self._reads.values())

    @property
    def calls(self) -> list[Call]:
        return [read.call for read in self._reads.values()]

    @property
    def data(self) -> list[Call]:
        return [read.call for read in self._reads.values() if read.of_data]

    def add(self, calls: Iterable[Call]) -> None:
        """Adds reads of the office. Each needs the calls to the tool before it, and a web page the page before."""
        before: list[_PlannedRead] = []
        for _, alike in groupby(calls, lambda call: (call.name, call.arguments.get("url"))):
            before = [self._add(call, before, of_data=False) for call in alike]

    def add_data(self, call: Call, after: Iterable[Call] = ()) -> None:
        """Adds a read of the domain's data, which needs some earlier ones."""
        self._add(call, [self._reads[_key(earlier)] for earlier in after], of_data=True)

    def add_reading(self, reading: DescriptionMatch) -> None:
        """Adds a search whose result the certificate compares with what the brief meant."""
        self._readings.append(reading)

    def claim(self, reader: Hashable) -> None:
        """Records that all reads and emails since the last claim are there for this analysis or deliverable."""
        self._claims[reader], self._unclaimed = self._unclaimed, []
        if len(self._mailbox.posted) > self._claimed_emails:
            self._mail_readers.append(reader)
        self._claimed_emails = len(self._mailbox.posted)

    def add_to(self, plan: Plan, max_context: int) -> dict[Hashable, list[Node]]:
        """Runs the reads, and gives the nodes that each reader comes right after.

        Mail is read first and the data last, since each can change what is wanted of the next.
        """
        mail = sorted((read for read in self._reads.values() if read.call.name in _MAIL), key=lambda read: read.hops)
        others = sorted((read for read in self._reads.values() if read not in mail), key=lambda read: read.of_data)
        nodes: dict[_PlannedRead, Node] = {}
        for (tool, _), group in groupby([*mail, *others], lambda read: (read.call.name, read.hops)):
            alike = list(group)
            after = [nodes[earlier] for read in alike for earlier in read.after]
            nodes |= dict.fromkeys(alike, plan.add("read", tool, [read.call for read in alike], after=after))
            if sum(len(step.text) for step in plan.execution.steps) > max_context:
                raise Redraw("too much to read")
        plan.readings += self._readings
        inputs = {}
        for reader, reads in self._claims.items():
            needed = [nodes[read] for read in (*reads, *(mail if reader in self._mail_readers else ()))]
            inputs[reader] = [node for node in needed if not any(node in other.after for other in needed)]
        return inputs

    def _add(self, call: Call, after: list[_PlannedRead], *, of_data: bool) -> _PlannedRead:
        hops = 1 + max((read.hops for read in after), default=0)
        self._unclaimed.append(self._reads.setdefault(_key(call), _PlannedRead(call, tuple(after), hops, of_data)))
        return self._unclaimed[-1]


def _key(call: Call) -> str:
    return f"{call.name}{dict(call.arguments)}"
