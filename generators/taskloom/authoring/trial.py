"""Draws a few certified tasks of a domain, without a snapshot."""

from collections.abc import Iterator
from dataclasses import replace

from taskloom.building.series import DRAWS, DrawResult, Series, draw
from taskloom.compose import TaskOptions, kind_named
from taskloom.spec import KINDS, Domain
from taskloom.tasks.task import DIFFICULTIES
from taskloom.world import World


def configs_of(domain: Domain, kind: str) -> list[str]:
    """The configs that can be drawn from the domain. A kind without configs has one, with no name."""
    found = kind_named(kind)
    return [
        config for config in found.configs if config not in found.listed_configs and not found.lacks(domain, config)
    ]


def kinds_of(domain: Domain) -> Iterator[str]:
    return (kind for kind in KINDS if configs_of(domain, kind))


class Trial:
    """Draws tasks of one kind and split of a domain. Its worlds are built when they are first needed."""

    def __init__(self, domain: Domain, kind: str, split: str, seed: int) -> None:
        self.domain = domain
        self.kind = kind
        self.split = split
        self._series = Series(
            domain.name, domain.digest, kind, "", split, seed, (), TaskOptions.max_context, TaskOptions.max_cells
        )
        self._worlds: dict[int, World] = {}

    def world(self, number: int = 0) -> World:
        if number not in self._worlds:
            self._worlds[number] = self._series.build_world(self.domain, number)
        return self._worlds[number]

    def draw(
        self, number: int, *, goal: str = "", config: str = "", difficulty: str = "", world: int = 0, draws: int = DRAWS
    ) -> DrawResult:
        mix = tuple((name, 1) for name in DIFFICULTIES if difficulty in ("", name))
        return draw(replace(self._series, goal=goal, config=config, mix=mix), self.world(world), number, draws)
