"""Why a task's solution is right, as the page shows it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from taskloom.report.words import TEXTS
from taskloom.tasks import Task
from taskloom.tasks.details import ServiceDetails

_LAPSED = re.compile(r", then (\w+)(?=[;,]|$)")  # in a task's purpose, a sequel with no outcome after it


@dataclass(frozen=True)
class Ground:
    """One sentence in support of an outcome, with what a reader needs to check it."""

    text: str
    quote: str = ""  # the words of the rule, procedure or tool
    formula: str = ""  # as the spec has it
    table: Sequence[Sequence[str]] = ()  # its first row is the header
    rule: str = ""  # that it is about
    decides: bool = False  # it settles the outcome, so its quote is shown at once


@dataclass
class Reason:
    """What is right to do about one request, and why."""

    sort: Literal["done", "refused", "told", "note"]
    outcome: str
    request: str = ""
    grounds: list[Ground] = field(default_factory=list)
    calls: list[int] = field(default_factory=list)  # positions in the solution

    def add(self, grounds: Iterable[Ground]) -> None:
        """Add those that say something new."""
        for one in grounds:
            if all((one.text, one.quote) != (other.text, other.quote) for other in self.grounds):
                self.grounds.append(one)


def pitfalls(task: Task, order: str) -> Iterator[Reason]:
    """The traps and mechanisms that can make a right label look wrong. `order` is the planted one, if any."""
    features, known = task.features, TEXTS.sources
    names = dict.fromkeys((*features.traps, *features.tags, *features.mechanisms))
    grounds = [Ground(known[f"trap {name}"]) for name in names if f"trap {name}" in known]
    if isinstance(task.details, ServiceDetails):
        grounds += [Ground(TEXTS("lapsed", goal=goal)) for goal in _LAPSED.findall(task.details.purpose)]
    if "planted_order" in features.mechanisms:
        grounds.append(Ground(TEXTS("planted_order"), order, decides=True))
    called = {call.name for call in task.solution}
    grounds += [Ground(TEXTS("fault", tool=tool, how=how)) for tool, how in task.setup.faults.items() if tool in called]
    if grounds:
        yield Reason("note", TEXTS("pitfalls"), grounds=grounds)
