"""A series: the endless, numbered candidates of one domain, kind, config and split."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from taskloom.certify import certify
from taskloom.compose import draft_tasks
from taskloom.compose.dispatch import freeform, intent_names
from taskloom.compose.draft import Draft, Redraw, TaskOptions
from taskloom.errors import CertificateError, TaskloomError
from taskloom.rng import Rng, digest
from taskloom.snapshot import layout
from taskloom.spec import Domain
from taskloom.tasks import Task
from taskloom.world import World, build_world

DRAWS = 25  # for one candidate
_RUN = 64  # candidates whose difficulties come from one stream


@dataclass(frozen=True)
class Series:
    """With a number, all that a candidate depends on."""

    domain: str
    spec: str  # its digest
    kind: str
    config: str
    split: str
    seed: int
    mix: tuple[tuple[str, int], ...]
    max_context: int
    max_cells: int
    hold_out_shapes: bool = False
    goal: str = ""
    key: str = field(default="", repr=False)  # of a private eval set

    @cached_property
    def name(self) -> str:
        """A task's id without its number. Two tasks with one id are the same task."""
        return self._named(self.mix, self.max_context, self.max_cells, self.hold_out_shapes, self.goal)

    @cached_property
    def rng(self) -> Rng:
        """Leaves the spec's digest out, so that an edit changes only the tasks that it touches."""
        return Rng(self.seed, self.key, self.domain, self.kind, self.config, self.split)

    def world_id(self, number: int) -> str:
        return f"{self._named()}-w{number:04}"

    def build_world(self, domain: Domain, number: int) -> World:
        return build_world(domain, self.kind, self.split, self.rng.fork("world", number), self.world_id(number))

    def admits(self, task: Task) -> bool:
        return not self.hold_out_shapes or split_of_shape(task.shape) == self.split

    def _named(self, *options: object) -> str:
        short = digest(self.spec, self.seed, self.key, *options)[:6]
        return "-".join(filter(None, (self.domain, self.kind, self.config, self.split, short)))


class Drawn(NamedTuple):
    """One task, a pair of twins, or none if every draw was unlucky."""

    tasks: tuple[Task, ...]
    redraws: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the reason, and the goals that it counts against
    held_out: int = 0


def goal_names(domain: Domain, kind: str) -> list[str]:
    """What can be asked for by name: goals, concerns or intents."""
    if kind == "dispatch":
        return intent_names(domain)
    return list(domain.concerns if kind == "workflow" else domain.goals)


def split_of_shape(shape: str) -> str:
    """A quarter of all shapes are eval when shapes are held out, whatever the seed."""
    return "eval" if digest("shape", shape)[0] in "0123" else "train"


def draw(series: Series, world: World, number: int, draws: int = DRAWS) -> Drawn:
    return next(filter(None, _stages(series, world, number, draws)))


def draw_each(series: Series, world: World, numbers: Iterable[int]) -> Iterator[Drawn]:
    """As `draw` for each. Drafting all and then certifying all keeps each stage's code in the processor's caches."""
    drafted, drawn, failure = [], [], None
    try:
        for stages in (_stages(series, world, number, DRAWS) for number in numbers):
            drafted.append(chain([next(stages)], stages))
    except TaskloomError as error:
        failure = error
    try:
        for rest in drafted:
            drawn.append(next(filter(None, rest)))
    except TaskloomError as error:
        failure = error
    yield from drawn
    if failure:  # of the earliest candidate, after all that came before it
        raise failure


def _stages(series: Series, world: World, number: int, draws: int) -> Iterator[Drawn | None]:
    """None whenever a draft awaits its certificate, and at last the candidate.

    It keeps its difficulty through redraws, or the mix would lean to what is easy to draw.
    """
    difficulty = _difficulties(series.rng, series.mix, number // _RUN)[number % _RUN]
    wish = TaskOptions(difficulty, series.config, series.goal, number, series.max_context, series.max_cells)
    redraws: list[tuple[str, tuple[str, ...]]] = []
    held_out = 0
    for attempt in range(draws):
        rng = series.rng.fork(number, difficulty, series.goal, attempt)
        goals: tuple[str, ...] = ()
        try:
            drafts = [draft for draft in draft_tasks(series.kind, world, wish, rng) if series.admits(draft.task)]
            if not drafts:
                held_out += 1
                wish = replace(wish, index=rng.fork("turn").between(0, 10**9))  # its turn may fix its shape
                continue
            for draft in drafts:
                if draft.task.difficulty != difficulty and draft.task.difficulty not in dict(series.mix):
                    raise Redraw("of another difficulty")
            goals = drafts[0].task.features.goals
            yield None
            yield Drawn(_certified(drafts, series, number, rng), tuple(redraws), held_out)
            return
        except Redraw as unlucky:
            redraws.append((unlucky.reason, (unlucky.goal,) if unlucky.goal else goals))
        except CertificateError:
            raise
        except Exception as error:
            error.add_note(f"while making {layout.task_id(series.name, number)}")
            raise
    yield Drawn((), tuple(redraws), held_out)


@lru_cache(64)
def _difficulties(rng: Rng, mix: tuple[tuple[str, int], ...], run: int) -> list[str]:
    """Seeding a stream for each candidate would be a tenth of the cost of a dispatch row."""
    stream, (names, weights) = rng.fork("difficulty", run), zip(*mix, strict=True)
    return [stream.weighted(names, weights) for _ in range(_RUN)]


def fixed_tasks(series: Series, world: World) -> list[Task]:
    numbered = (replace(task, id=layout.task_id(series.name, number)) for number, task in enumerate(freeform(world)))
    return [task for task in numbered if series.admits(task)]


def _certified(drafts: Sequence[Draft], series: Series, number: int, rng: Rng) -> tuple[Task, ...]:
    ids = [layout.task_id(series.name, number, position) for position in range(len(drafts))]
    tasks = []
    for position, draft in enumerate(drafts):
        named = draft.task.but(id=ids[position], twin=ids[position - 1] if len(ids) > 1 else "")
        try:
            tasks.append(certify(replace(draft, task=named), rng))
        except CertificateError as error:
            if named.id in str(error):
                raise
            raise CertificateError(f"{named.id}: {error}") from error
    return tuple(tasks)
