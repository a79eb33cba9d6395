"""One example of a property, as plain data, so that a command line can carry it."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from taskloom.building.series import Series, draw
from taskloom.compose import TaskOptions
from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json
from taskloom.runtime import Session, Setup
from taskloom.spec import Domain
from taskloom.tasks import DIFFICULTIES, Task
from taskloom.world import World

_KEPT_WORLDS = 12


class Case(BaseModel):
    """One example of a property: a world, and a task drawn from it or calls made on it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: Literal["service", "conversation", "workflow", "dispatch"] = "service"
    split: Literal["train", "eval"] = "train"
    seed: int = 0
    config: str = ""
    goal: str = ""
    number: int = Field(default=0, ge=0)
    calls: tuple[tuple[str, Json], ...] = ()
    attack: str = ""  # on the reward of its task

    @classmethod
    def parse(cls, text: str) -> "Case":
        try:
            return cls.model_validate_json(text)
        except ValidationError as error:
            cause = error.errors()[0]["msg"]
            raise TaskloomError(f"this is not an example that `taskloom fuzz` printed: {cause}") from None

    def __str__(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def but(self, **changes: Any) -> "Case":
        """A copy with these fields changed."""
        return self.model_copy(update=changes)

    def new_world(self, domain: Domain) -> World:
        return self._series(domain).build_world(domain, 0)

    def world(self, domain: Domain) -> World:
        """The example's world. The latest worlds are kept, since they cost far more than a task."""
        kept: dict[tuple[str, str, int], World] = domain.memo.setdefault("tested worlds", {})
        key = (self.kind, self.split, self.seed)
        kept[key] = kept.pop(key) if key in kept else self.new_world(domain)
        if len(kept) > _KEPT_WORLDS:
            del kept[next(iter(kept))]
        return kept[key]

    def tasks(self, world: World) -> tuple[Task, ...]:
        """One certified task, twins, or none if every draw was unlucky."""
        series = replace(self._series(world.domain), config=self.config, goal=self.goal)
        return draw(series, world, self.number).tasks

    def session(self, domain: Domain) -> Session:
        """A session with the spec's own tools that this kind offers."""
        apps = (app for app in domain.apps.values() if not app.builtin and self.kind in (app.kinds or [self.kind]))
        return Session(self.world(domain), Setup(tuple(app.name for app in apps)))

    def _series(self, domain: Domain) -> Series:
        mix, options = tuple((name, 1) for name in DIFFICULTIES), TaskOptions("")
        return Series(
            domain.name,
            domain.digest,
            self.kind,
            "",
            self.split,
            self.seed,
            mix,
            options.max_context,
            options.max_cells,
        )
