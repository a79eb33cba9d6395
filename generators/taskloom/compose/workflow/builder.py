"""The workflow task that is being put together, as a few small objects that each keep one part of it."""

from collections.abc import Callable, Iterator
from typing import Any

from taskloom.compose.draft import Redraw, TaskOptions
from taskloom.compose.office import Dates, Documents, Mailbox, OfficeWording, Staff
from taskloom.compose.patch import Patch
from taskloom.compose.workflow.query import Givens, Runner
from taskloom.compose.workflow.readlog import ReadLog
from taskloom.rng import Rng
from taskloom.spec.concernschema import Concern
from taskloom.spec.types import Type
from taskloom.tasks import DIFFICULTIES
from taskloom.wording import Voice, grammar
from taskloom.world import World

MOST_APPS = 8
_PHRASES = ("system", "study", "sink", "audit", "jobs", "documents")  # files of templates/workflow
_A_READ = 600  # characters that a document, a statement or a search of the office returns, or somewhat fewer
_RESERVE = 4000  # characters that traps leave for the references, deliverables and everyday mail that are still to come
_A_TRAP = 1200  # characters of an email and its rival


class AppSet:
    """The apps in use, in the order in which they were first needed."""

    def __init__(self) -> None:
        self._used: list[str] = []
        self._barred: set[str] = set()

    def __iter__(self) -> Iterator[str]:
        return iter(self._used)

    def __len__(self) -> int:
        return len(self._used)

    def has(self, *apps: str) -> bool:
        return all(app in self._used for app in apps)

    def has_room(self, *apps: str, spare: int = 0) -> bool:
        """Whether these apps can be used, and so many others after them."""
        return len({*self._used, *apps}) + spare <= MOST_APPS and self._barred.isdisjoint(apps)

    def use(self, *apps: str) -> None:
        self._used = list(dict.fromkeys([*self._used, *apps]))

    def bar(self, *apps: str) -> None:
        """Keeps out apps that would make one already in use needless."""
        self._barred.update(apps)


class FeatureLog:
    """The task's traps and tags so far."""

    def __init__(self) -> None:
        self.traps: list[str] = []
        self.tags: list[str] = []
        self.mix_ups: list[tuple[str, str, str]] = []  # a mistake's name, an address, and the one used in its place

    def add_trap(self, name: str) -> None:
        self.traps.append(name)

    def add_mix_up(self, mistake: str, right: str, wrong: str) -> None:
        """Records that someone who overlooks a trap writes to the wrong address."""
        self.mix_ups.append((mistake, right, wrong))

    def add_tags(self, *names: str) -> None:
        self.tags += names


class WorldValues:
    """Draws and words the values that a task shows of its world, and remembers them for the split audit."""

    def __init__(self, patch: Patch, rng: Rng) -> None:
        self._patch, self._world, self._rng = patch, patch.world, rng
        self.shown: list[Any] = []

    def show(self, value: Any) -> None:
        """Records a value, or nested lists of values, that the agent can see."""
        self.shown.append(value)

    def draw_givens(self, concern: Concern) -> Givens:
        values: dict[str, Any] = {}
        context = self._world.context(rng=self._rng)
        for name, given in concern.givens.items():
            value = self._patch.drawer.draw(given.source, context, values, self._rng)
            if value is None:
                raise Redraw("an empty value")
            values[name] = tuple(value) if isinstance(value, list) else value
        return tuple(values.items())

    def spoken(self, type_: Type, value: Any) -> Any:
        """A value as a phrase takes it: money with its currency, and a row by its name."""
        self.show(value)
        if type_.item:
            return [self.spoken(type_.item, item) for item in value]
        if type_.kind == "money":
            return grammar.Amount.of(value, self._world.domain.currency)
        if type_.kind != "ref":
            return value.replace("_", " ") if type_.values else value
        column = self.naming(type_.table, value)
        name = column and self._world.tables[type_.table][value][column]
        self.show(name)
        return name or f"{self._world.domain.tables[type_.table].noun} {value}"

    def naming(self, table: str, key: str) -> str:
        """The column whose value names this row and no other, if there is one."""
        row = self._world.tables[table][key]
        columns = (name for name in ("name", "title") if isinstance(row.get(name), str))
        return next((name for name in columns if len(self._world.where(table, name, row[name])) == 1), "")


class WorkflowBuilder:
    """What every step of the composer is given. Each part is changed only through its own methods."""

    def __init__(self, world: World, options: TaskOptions, rng: Rng) -> None:
        self.world, self.domain, self.options = world, world.domain, options
        self.level = DIFFICULTIES.index(options.difficulty)
        self.hard = self.level == 2
        self.root_rng, self.rng = rng, rng.fork("plan")
        self.runner = Runner(world)
        self.patch = Patch(world, rng.fork("patch"))
        self.voice = Voice(world.split, rng.fork("voice"))
        self.wording = OfficeWording(world.domain, self.voice, _PHRASES)
        self.say = self.wording.say
        self.dates = Dates(world.domain.now.date(), self.rng)
        self.staff = Staff(self.patch, self.rng, bystanders=3 + self.level)
        self.author = self.staff.draw()
        self.documents = Documents(self.patch)
        self.mailbox = Mailbox(self.patch, self.staff, self.dates, self.wording)
        self.apps = AppSet()
        self.reads = ReadLog(self.mailbox)
        self.features = FeatureLog()
        self.values = WorldValues(self.patch, self.rng)
        self.looked_up: Callable[[], tuple[int, int]] = lambda: (0, 0)  # calls of the domain's tools, and characters

    @property
    def characters_left(self) -> int:
        """About how much more the solution may read. Reads are run only at the end, so this is an estimate."""
        lookups, characters = self.looked_up()
        others = max(self.reads.besides_mail - lookups, 0)
        return self.options.max_context - characters - others * _A_READ - self.mailbox.characters

    def can_read(self, characters: int) -> bool:
        """Whether there is room for a trap that gives the solution so much more to read."""
        return self.characters_left >= characters + _RESERVE

    def may_add_hard_trap(self, trap: str, chance: float = 1) -> bool:
        """Draws whether to add a trap that only hard tasks have, and only once."""
        return self.hard and trap not in self.features.traps and self.can_read(_A_TRAP) and self.rng.chance(chance)
