"""The task that is being put together: what has been planted for it, read for it and said about it so far."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from taskloom.compose.draft import Reading, Redraw, TaskOptions
from taskloom.compose.patch import Patch
from taskloom.compose.workflow.query import Givens, Runner
from taskloom.files import Content
from taskloom.rng import Rng
from taskloom.spec.concernschema import Concern
from taskloom.spec.types import Json, Type
from taskloom.splits import normalise
from taskloom.tasks import DIFFICULTIES
from taskloom.wording import Phrase, Voice, grammar
from taskloom.world import World

MOST_APPS = 8
STAFF = "office_staff"
OWN_ADDRESS = "office@example.com"
_BANKS = ("study", "sink", "office", "mail")


@dataclass(frozen=True)
class Move:
    """A call of the solution. `basis` has, for an argument that is worked out, the texts that it comes from."""

    tool: str
    arguments: Mapping[str, Json]
    basis: Mapping[str, Sequence[str]] = field(default_factory=dict)


class Colleague(NamedTuple):
    name: str
    email: str

    @property
    def given_name(self) -> str:
        return self.name.split()[0]

    def __str__(self) -> str:
        return f"{self.name} ({self.email})"


class Email(NamedTuple):
    """An email that bears on the task. One with no subject is an aside in a message about something else."""

    sender: Colleague
    day: date
    subject: str
    body: str


class WorkflowBuilder:
    def __init__(self, world: World, options: TaskOptions, rng: Rng) -> None:
        self.world = world
        self.domain = world.domain
        self.options = options
        self.level = DIFFICULTIES.index(options.difficulty)
        self.today = world.domain.now.date()
        self.rng = rng.fork("plan")
        self.voice = Voice(world.split, rng.fork("voice"))
        self.runner = Runner(world)
        self.patch = Patch(world, rng.fork("patch"))
        self.files: dict[str, Content] = {}
        self.pages: dict[str, Content] = {}
        self.apps: list[str] = []
        self.barred: set[str] = set()  # apps that would make one already in use needless
        self.reports: set[str] = set()  # titles of the concerns that the task has, or may yet get
        self.reads: list[Move] = []  # of the office
        self.queries: list[Move] = []  # of the domain's data; they come second, as references shape them
        self.readings: list[Reading] = []
        self.traps: list[str] = []
        self.emails: list[Email] = []
        self.threads = 0
        self.heard: list[Colleague] = []  # those whose word counts
        self.talkative: list[Colleague] = []  # others who turn up in everyday mail
        self.away: dict[Colleague, tuple[date, date]] = {}
        self.mistaken: list[tuple[str, str, str]] = []  # a slip's name, an address, and the one used in its place
        self.referred = False  # the brief has named someone to write to or invite
        self.tags: list[str] = []
        self.hops = 1
        self.values: list[Any] = []  # what the task shows of its world, for the split audit
        self.prompt = ""  # once it is written
        self._banks = {
            name: bank for part in _BANKS for name, bank in self.domain.banks(f"workflow/{part}.phrases.yaml").items()
        }
        self._said: dict[str, str] = {}
        self._names: set[str] = set()
        self._staff = self.rng.shuffled(world.keys(STAFF))
        self.met: list[Colleague] = []
        self.author = self.colleague()

    def say(self, bank: str, /, **values: Any) -> str:
        return self.voice.say(self._banks[bank], **values)

    def phrase(self, bank: str) -> Phrase:
        """For a wording that is used several times in a row."""
        return self.voice.pick(self._banks[bank])

    def called(self, app: str) -> str:
        """An app goes by one name throughout a brief."""
        if app not in self._said:
            bank = self.domain.apps[app].called
            self._said[app] = self.voice.say(bank) if bank else f"the {app.replace('_', ' ')} system"
        return self._said[app]

    def has_room(self, *apps: str, spare: int = 0) -> bool:
        return len({*self.apps, *apps}) + spare <= MOST_APPS and self.barred.isdisjoint(apps)

    def use(self, *apps: str) -> None:
        self.apps += [app for app in dict.fromkeys(apps) if app not in self.apps]

    def read(self, tool: str, /, basis: Mapping[str, Sequence[str]] | None = None, **arguments: Json) -> None:
        move = Move(tool, arguments, basis or {})
        if move not in self.reads:
            self.reads.append(move)

    def colleague(self) -> Colleague:
        """Someone who has no part in the task yet, and shares no part of a name with anyone who has."""
        while self._staff:
            row = self.world.tables[STAFF][self._staff.pop()]
            if not any(set(row["name"].split()) & set(other.name.split()) for other in self.met):
                self.met.append(Colleague(row["name"], row["email"]))
                self.values += self.met[-1]
                return self.met[-1]
        raise Redraw("too few colleagues")

    def namesake(self, person: Colleague) -> Colleague | None:
        """A new member of staff with the same given name, unless the office has one of that full name already."""
        name = f"{person.given_name} {self.colleague().name.split()[-1]}"
        address = f"{name.lower().replace(' ', '.')}@{person.email.partition('@')[2]}"
        if self.patch.where(STAFF, "email", address) or self.patch.where(STAFF, "name", name):
            return None
        self.patch.add(STAFF, name=name, email=address)
        return Colleague(name, address)

    @cached_property
    def bystanders(self) -> list[Colleague]:
        """People who write a lot and decide nothing."""
        return [self.colleague() for _ in range(3 + self.level)]

    def title(self, wanted: str) -> str:
        """A title that nothing else in the task has."""
        titles = (f"{wanted} {number}" if number > 1 else wanted for number in range(1, len(self._names) + 2))
        title = next(title for title in titles if normalise(title) not in self._names)
        self._names.add(normalise(title))
        return title

    def file_name(self, title: str) -> str:
        """A title as the stem of a file's name, in the style of this task's office."""
        words = re.findall(r"[A-Za-z0-9]+", title) or ["file"]
        style = self.rng.fork("file names").between(0, 2)
        return "_".join(map(grammar.capital, words)) if style == 0 else "_-"[style - 1].join(words).lower()

    def days_ago(self, fewest: int, most: int) -> date:
        day = self.today - timedelta(days=self.rng.between(fewest, most))
        return day - timedelta(days=max(day.weekday() - 4, 0))

    def working_days_ago(self, count: int) -> date:
        day = self.today
        for _ in range(count):
            day -= timedelta(days={0: 3, 6: 2}.get(day.weekday(), 1))
        return day

    def working_day(self, soonest: int, latest: int) -> date:
        day = self.today + timedelta(days=self.rng.between(soonest, latest))
        return day + timedelta(days=(7 - day.weekday()) * (day.weekday() > 4))

    def receive(self, sender: Colleague, day: date, subject: str, body: str, attachments: Iterable[str] = ()) -> str:
        """Put an email in the inbox."""
        sent = datetime.combine(day, time(self.rng.between(8, 17), self.rng.between(0, 59)))
        signed = f"{body}\n\n{sender.given_name}"
        return self.patch.add(
            "office_emails", folder="inbox", sender=sender.email, to=[OWN_ADDRESS], cc=[], sent=sent,
            subject=subject, body=signed, attachments=list(attachments),
        )  # fmt: skip

    def draw_givens(self, concern: Concern) -> Givens:
        values: dict[str, Any] = {}
        context = self.world.context(rng=self.rng)
        for name, given in concern.givens.items():
            value = self.patch.drawer.draw(given.source, context, values, self.rng)
            if value is None:
                raise Redraw("an empty value")
            values[name] = tuple(value) if isinstance(value, list) else value
        return tuple(values.items())

    def spoken(self, type_: Type, value: Any) -> Any:
        """A value as a phrase takes it: money with its currency, and a row by its name."""
        self.values.append(value)
        if type_.item:
            return [self.spoken(type_.item, item) for item in value]
        if type_.kind == "money":
            return grammar.Amount.of(value, self.domain.currency)
        if type_.kind != "ref":
            return value.replace("_", " ") if type_.values else value
        column = self.naming(type_.table, value)
        self.values.append(column and self.world.tables[type_.table][value][column])
        return self.values[-1] or f"{self.domain.tables[type_.table].noun} {value}"

    def naming(self, table: str, key: str) -> str:
        """The column whose value names this row and no other, if there is one."""
        row = self.world.tables[table][key]
        columns = (name for name in ("name", "title") if isinstance(row.get(name), str))
        return next((name for name in columns if len(self.world.where(table, name, row[name])) == 1), "")
