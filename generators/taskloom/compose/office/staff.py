"""The people of an office, and which of them have a part in a task."""

from datetime import date
from functools import cached_property
from typing import NamedTuple

from taskloom.compose.draft import Redraw
from taskloom.compose.patch import Patch
from taskloom.rng import Rng

STAFF = "office_staff"


class Colleague(NamedTuple):
    """A member of staff."""

    name: str
    email: str

    @property
    def given_name(self) -> str:
        return self.name.split()[0]

    def __str__(self) -> str:
        return f"{self.name} ({self.email})"


class Staff:
    """Draws colleagues from the world's staff list, and knows when they are away."""

    def __init__(self, patch: Patch, rng: Rng, bystanders: int = 3) -> None:
        self._patch = patch
        self._undrawn = rng.shuffled(patch.world.keys(STAFF))
        self._bystanders = bystanders
        self.drawn: list[Colleague] = []
        self.away: dict[Colleague, tuple[date, date]] = {}

    def draw(self) -> Colleague:
        """Someone who has no part in the task yet, and shares no part of a name with anyone who has."""
        while self._undrawn:
            row = self._patch.world.tables[STAFF][self._undrawn.pop()]
            if not any(set(row["name"].split()) & set(other.name.split()) for other in self.drawn):
                self.drawn.append(Colleague(row["name"], row["email"]))
                return self.drawn[-1]
        raise Redraw("too few colleagues")

    @cached_property
    def bystanders(self) -> list[Colleague]:
        """People who write a lot and decide nothing."""
        return [self.draw() for _ in range(self._bystanders)]

    def add_namesake(self, person: Colleague) -> Colleague | None:
        """A new member of staff with the same given name, unless the office has one of that full name already."""
        name = f"{person.given_name} {self.draw().name.split()[-1]}"
        address = f"{name.lower().replace(' ', '.')}@{person.email.partition('@')[2]}"
        if self._patch.where(STAFF, "email", address) or self.addresses(name):
            return None
        self._patch.add(STAFF, name=name, email=address)
        return Colleague(name, address)

    def addresses(self, name: str) -> tuple[str, ...]:
        """The address of everyone who has this full name."""
        rows = (self._patch.get(STAFF, key) for key in self._patch.where(STAFF, "name", name))
        return tuple(row["email"] for row in rows if row)

    def send_away(self, person: Colleague, first: date, last: date) -> None:
        self.away[person] = (first, last)

    def is_in(self, person: Colleague, day: date) -> bool:
        return person not in self.away or not self.away[person][0] <= day <= self.away[person][1]
