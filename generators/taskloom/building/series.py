"""Draw and certify one candidate of a series."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from taskloom.certify import certify
from taskloom.compose import draft_tasks, kind_named
from taskloom.compose.draft import Draft, Redraw, TaskOptions
from taskloom.errors import CertificateError
from taskloom.levels import level_named
from taskloom.rng import Rng, digest
from taskloom.snapshot import layout
from taskloom.snapshot.recipe import DEFAULT_MIX
from taskloom.spec import Domain
from taskloom.tasks import Task
from taskloom.world import World, build_world

DRAWS = 25  # for one candidate
_RUN = 64  # candidates whose difficulties come from one stream


@dataclass(frozen=True)
class Series:
    """The endless, numbered sequence of candidates of one domain, kind, config and split.

    A candidate depends on these fields and its number, and on nothing else.
    """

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
        return f"{self._any_config._named()}-w{number:04}"

    def build_world(self, domain: Domain, number: int) -> World:
        rng = self._any_config.rng.fork("world", number)
        return build_world(domain, self.kind, self.split, rng, self.world_id(number))

    def prepare(self, world: World) -> None:
        """Readies a world to be stored before its tasks are drawn."""
        if prepare_world := kind_named(self.kind).prepare_world:
            prepare_world(world, max(level_named(name) for name, _ in self.mix))

    @cached_property
    def _any_config(self) -> "Series":
        """This series without its config: the configs of a kind draw from the same worlds."""
        return replace(self, config="")

    def admits(self, task: Task) -> bool:
        return not self.hold_out_shapes or split_of_shape(task.shape) == self.split

    def restrictions(self, *, tighter_only: bool = False) -> list[tuple[str, str]]:
        """The options that differ from their defaults, as flag and value; or only those that can rule a task out."""
        options = []
        if any(name not in DEFAULT_MIX for name, _ in self.mix):
            options.append(("--level", "-".join(dict.fromkeys(str(level_named(self.mix[at][0])) for at in (0, -1)))))
        elif self.mix != tuple(DEFAULT_MIX.items()) and not (tighter_only and len(self.mix) == len(DEFAULT_MIX)):
            levels = (name if weight == 1 else f"{name}={weight}" for name, weight in self.mix)
            options.append(("--difficulty", ",".join(levels)))
        if self.hold_out_shapes:
            options.append(("--hold-out", "shapes"))
        for flag, limit, default in (
            ("--max-context", self.max_context, TaskOptions.max_context),
            ("--max-cells", self.max_cells, TaskOptions.max_cells),
        ):
            if (limit < default and kind_named(self.kind).reads_in_bulk) if tighter_only else limit != default:
                options.append((flag, str(limit)))
        return options

    def without(self, flags: Iterable[str]) -> "Series":
        """This series with those options at their defaults."""
        dropped = set(flags)
        return replace(
            self,
            mix=tuple(DEFAULT_MIX.items()) if dropped & {"--difficulty", "--level"} else self.mix,
            hold_out_shapes=self.hold_out_shapes and "--hold-out" not in dropped,
            max_context=TaskOptions.max_context if "--max-context" in dropped else self.max_context,
            max_cells=TaskOptions.max_cells if "--max-cells" in dropped else self.max_cells,
        )

    def _named(self, *options: object) -> str:
        short = digest(self.spec, self.seed, self.key, *options)[:6]
        return "-".join(filter(None, (self.domain, self.kind, self.config, self.split, short)))


class DrawFailure(NamedTuple):
    """A candidate that failed its certificate, or whose making raised an error."""

    id: str
    goals: tuple[str, ...]  # none if it failed before its goals were known
    error: Exception

    @property
    def reason(self) -> str:
        """Leaves the message out: that may hold a path or an address, and a manifest must be the same everywhere."""
        certificate = isinstance(self.error, CertificateError)
        return "failed its certificate" if certificate else f"raised {type(self.error).__name__}"


class DrawResult(NamedTuple):
    """What came of one candidate: a task, a pair of twins, or none if it failed or every draw was unlucky."""

    tasks: tuple[Task, ...]
    redraws: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the reason, and the goals that it counts against
    held_out: tuple[tuple[str, ...], ...] = ()  # the goals of each draw whose shape belongs to the other split
    failure: DrawFailure | None = None


def split_of_shape(shape: str) -> str:
    """A quarter of all shapes are eval when shapes are held out, whatever the seed."""
    return "eval" if digest("shape", shape)[0] in "0123" else "train"


def draw(series: Series, world: World, number: int, draws: int = DRAWS, *, strict: bool = True) -> DrawResult:
    """The candidate with this number. A failure is raised if `strict`, and otherwise is part of the result.

    A candidate keeps its difficulty through redraws, or the mix would lean to what is easy to draw.
    """
    difficulty = _difficulties(series.rng, series.mix, number // _RUN)[number % _RUN]
    limits = series.max_context, series.max_cells
    options = TaskOptions.at(level_named(difficulty), series.config, series.goal, number, *limits)
    redraws: list[tuple[str, tuple[str, ...]]] = []
    held_out: list[tuple[str, ...]] = []
    for attempt in range(draws):
        rng = series.rng.fork(number, difficulty, series.goal, attempt)
        goals: tuple[str, ...] = ()
        try:
            drafts = draft_tasks(series.kind, world, options, rng)
            admitted = [draft for draft in drafts if series.admits(draft.task)]
            goals = (admitted or drafts)[0].task.features.goals
            if not admitted:
                held_out.append(goals)
                options = replace(options, index=rng.fork("turn").between(0, 10**9))  # its turn may fix its shape
                continue
            return DrawResult(_certified(admitted, series, number, rng), tuple(redraws), tuple(held_out))
        except Redraw as unlucky:
            redraws.append((unlucky.reason, (unlucky.goal,) if unlucky.goal else goals))
        except (MemoryError, OSError, ImportError):
            raise  # faults of the machine: leaving the candidate out would make the bytes depend on it
        except Exception as error:
            id = layout.task_id(series.name, number)
            if id not in str(error):
                error.add_note(f"while making {id}")
            if strict:
                raise
            return DrawResult((), tuple(redraws), tuple(held_out), DrawFailure(id, goals or _blamed(error), error))
    return DrawResult((), tuple(redraws), tuple(held_out))


def _blamed(error: Exception) -> tuple[str, ...]:
    """The goal of a candidate whose solution failed while its plan was being built."""
    return (error.goal,) if isinstance(error, CertificateError) and error.goal else ()


@lru_cache(64)
def _difficulties(rng: Rng, mix: tuple[tuple[str, int], ...], run: int) -> list[str]:
    """Seeding a stream for each candidate would be a tenth of the cost of a dispatch row."""
    stream, (names, weights) = rng.fork("difficulty", run), zip(*mix, strict=True)
    return [stream.weighted(names, weights) for _ in range(_RUN)]


def fixed_tasks(series: Series, world: World) -> list[Task]:
    listed = kind_named(series.kind).listed_configs[series.config](world)
    numbered = (replace(task, id=layout.task_id(series.name, number)) for number, task in enumerate(listed))
    return [task for task in numbered if series.admits(task)]


def _certified(drafts: Sequence[Draft], series: Series, number: int, rng: Rng) -> tuple[Task, ...]:
    ids = [layout.task_id(series.name, number, position) for position in range(len(drafts))]
    tasks = []
    for position, draft in enumerate(drafts):
        named = replace(draft.task, id=ids[position], twin=ids[position - 1] if len(ids) > 1 else "")
        try:
            tasks.append(certify(replace(draft, task=named), rng))
        except CertificateError as error:
            if named.id in str(error):
                raise
            raise CertificateError(f"{named.id}: {error}") from error
    return tuple(tasks)
