"""Meetings, the room slots on offer and the rules that tie them, and the search for the cheapest timetable."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from taskloom.compose.office import Colleague

CALENDAR, SCREEN, ORDER, DAY_OFF, DAILY = "calendar", "screen", "order", "day off", "daily limit"  # the rules


class Meeting(NamedTuple):
    """A meeting that needs a slot."""

    title: str
    minutes: int
    people: tuple[Colleague, ...]
    screen: bool


class RoomSlot(NamedTuple):
    """A room that can be hired from a given time, for one meeting. No two slots overlap."""

    code: str
    starts: datetime
    rate: int  # for an hour; an even number, so that every cost is whole
    screen: bool

    def cost(self, meeting: Meeting) -> int:
        return self.rate * meeting.minutes // 60

    def ends(self, meeting: Meeting) -> datetime:
        return self.starts + timedelta(minutes=meeting.minutes)


class Commitment(NamedTuple):
    """An event that someone has already."""

    person: Colleague
    starts: datetime
    ends: datetime


Timetable = tuple[RoomSlot, ...]  # a slot for each meeting, in the meetings' order


@dataclass(frozen=True)
class Bookings:
    """What is to be booked, and under which rules."""

    meetings: Sequence[Meeting]
    slots: Sequence[RoomSlot]
    busy: Sequence[Commitment]
    rules: Collection[str]
    before: Sequence[tuple[int, int]] = ()  # positions of a meeting and of one that must come later
    days_off: Sequence[tuple[Colleague, date]] = ()

    def cost(self, timetable: Timetable) -> int:
        return sum(slot.cost(meeting) for meeting, slot in zip(self.meetings, timetable, strict=False))

    def cheapest(self) -> list[Timetable]:
        """Every timetable of the lowest cost, by branch and bound."""
        options, best = [self._open_to(meeting) for meeting in self.meetings], list[Timetable]()
        if not all(options):
            return []
        least = [slots[0].cost(meeting) for meeting, slots in zip(self.meetings, options, strict=True)]
        lowest = math.inf

        def extend(taken: Timetable, cost: int) -> None:
            nonlocal best, lowest
            if (at := len(taken)) == len(options):
                best, lowest = [*best, taken] if cost == lowest else [taken], cost
                return
            rest = sum(least[at + 1 :])
            for slot in self._fitting(taken, options[at]):
                if (more := cost + slot.cost(self.meetings[at])) + rest > lowest:
                    break
                extend((*taken, slot), more)

        extend((), 0)
        return best

    def greedy(self) -> Timetable:
        """Each meeting in turn takes the cheapest slot that is left to it, for as long as there is one."""
        taken: Timetable = ()
        for meeting in self.meetings:
            if not (slot := next(self._fitting(taken, self._open_to(meeting)), None)):
                break
            taken += (slot,)
        return taken

    def _open_to(self, meeting: Meeting) -> list[RoomSlot]:
        """The slots that a meeting could have if it were the only one, the cheapest first."""
        busy = [one for one in self.busy if one.person in meeting.people and CALENDAR in self.rules]
        off = [day for person, day in self.days_off if person in meeting.people and DAY_OFF in self.rules]
        return [
            slot
            for slot in sorted(self.slots, key=lambda slot: slot.rate)
            if (slot.screen or not meeting.screen or SCREEN not in self.rules)
            and slot.starts.date() not in off
            and all(one.ends <= slot.starts or slot.ends(meeting) <= one.starts for one in busy)
        ]

    def _fitting(self, taken: Timetable, slots: Sequence[RoomSlot]) -> Iterator[RoomSlot]:
        """Those of the slots that the next meeting can have, after the earlier ones have taken theirs."""
        at, pairs = len(taken), self.before if ORDER in self.rules else ()
        full = {taken[other].starts.date() for other in self._sharing[at]}
        after = max((taken[first].starts for first, then in pairs if first < then == at), default=datetime.min)
        before = min((taken[then].starts for first, then in pairs if then < first == at), default=datetime.max)
        return (
            one for one in slots if after < one.starts < before and one not in taken and one.starts.date() not in full
        )

    @cached_property
    def _sharing(self) -> list[list[int]]:
        """For each meeting, the positions of the earlier ones that may not be on its day."""
        people = [set(meeting.people if DAILY in self.rules else ()) for meeting in self.meetings]
        return [[other for other in range(at) if people[other] & own] for at, own in enumerate(people)]
