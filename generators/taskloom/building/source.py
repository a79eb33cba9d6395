"""Certified tasks by number, without files: for on-line training, sharding and curricula."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from taskloom.building import laps
from taskloom.building.build import domain_names, recipe_of
from taskloom.building.domains import DomainSet
from taskloom.building.failures import replay_command
from taskloom.building.plan import Origins, Quota, load_plan, out_of_reach
from taskloom.building.series import Series, draw
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError, suggest
from taskloom.snapshot.recipe import FIXED_CONFIG, Recipe
from taskloom.spec import KINDS
from taskloom.splits import SPLITS
from taskloom.tasks import Task
from taskloom.world import World

_WORLDS_TRIED = 8
_DOMAINS_TRIED = 32
_WORLDS_IN_LAPS = 16  # that are kept
_MOST_FAILURES = 5  # in a row, for one index
_STRIDE = 1_000_003  # worlds skipped when one has no place for what is asked


class Source:
    """An endless sequence of tasks. It does not remember what it gave, so a prompt may come twice."""

    def __init__(self, quota: Quota, domains: DomainSet, origins: Origins) -> None:
        self._quota, self._domains, self._origins = quota, domains, origins
        self._series = quota.series
        self._world = lru_cache(_WORLDS_IN_LAPS if quota.in_laps else 2 * len(quota.series) + 2)(self._build_world)

    def __reduce__(self) -> tuple[Any, ...]:
        return Source, (self._quota, self._domains, self._origins)

    def __iter__(self) -> Iterator[Task]:
        return map(self.task, count())

    @property
    def goals(self) -> list[str]:
        """What `task` takes as a goal."""
        return sorted({goal for series in self._series for goal in self._goals(series)})

    def task(
        self,
        index: int,
        difficulty: str | Mapping[str, int] | None = None,
        goal: str | None = None,
        level: int | str | None = None,
    ) -> Task:
        """The task at an index. The same arguments give the same task, in any process.

        Neighbouring indices share a world. If a candidate fails, a `RuntimeWarning` says how to replay it, and a
        substitute is drawn.
        """
        if not isinstance(index, int) or not 0 <= index < 10**15:
            raise TaskloomError(f"the index of a task is a whole number from 0, not {index!r}")
        able = [series for series in self._series if not goal or goal in self._goals(series)]
        if not able:
            raise TaskloomError(f'there is no goal "{goal}"{suggest(str(goal), self.goals)}')
        asked, mix = Recipe.checked({"difficulty": difficulty, "level": level}), None
        if asked.difficulty or asked.level:
            reach = kind_named(able[0].kind).levels(able[0].config)
            if not (mix := asked.mix(reach)):
                why = out_of_reach(asked, able[0].config, reach)
                raise TaskloomError(f"{able[0].config or able[0].kind} cannot give level {level}: {why}")
        start, turn = (laps.place_of if self._quota.in_laps else divmod)(index, len(able))
        reason = "its shapes belong to the other split"
        failures = 0
        for step in range(_WORLDS_TRIED * min(len(able), _DOMAINS_TRIED)):
            base = able[(turn + step // _WORLDS_TRIED) % len(able)]
            base = base if base.spec else replace(base, spec=self._domains.digest(base.domain))
            series = base  # a copy would work out its name and its difficulties again
            if goal or mix:
                series = replace(base, goal=goal or "", mix=mix or base.mix)
            every = self._domains.world_every(series.domain, series.kind)
            number = start + step % _WORLDS_TRIED * _STRIDE * every
            drawn = draw(series, self._world(base, number // every), number, strict=False)
            if drawn.tasks:  # of twins, either: the first alone would always have the same outcome
                return series.rng.fork("twin", number).choice(drawn.tasks)
            if failure := drawn.failure:
                replay = f"To replay it: {replay_command(series, failure.id, self._origins)}"
                failures += 1
                if failures == _MOST_FAILURES:
                    failure.error.add_note(f"{failures} candidates in a row failed. {replay}")
                    raise failure.error
                message = f"{failure.id} {failure.reason}, so task {index} is a substitute. {replay}"
                warnings.warn(message, RuntimeWarning, stacklevel=2)
            reason = drawn.redraws[-1][0] if drawn.redraws else reason
        options = "".join(f", under {flag} {value}" for flag, value in base.restrictions(tighter_only=True))
        wanted = f"difficulty={difficulty!r}" if level is None else f"level={level!r}"
        raise TaskloomError(f"no task could be drawn with {wanted} and goal={goal!r}{options}: {reason}")

    def _build_world(self, series: Series, number: int) -> World:
        return series.build_world(self._domains[series.domain], number)

    def _goals(self, series: Series) -> Sequence[str]:
        return kind_named(series.kind).goals(self._domains[series.domain])


def _default_config(kind: str) -> str:
    return kind_named(kind).configs[0] if kind in KINDS else ""


def source(
    domains: Sequence[str | Path] | str | Path | None = None,
    *,
    kind: str = "service",
    split: str = "train",
    seed: int = 0,
    config: str | None = None,
    difficulty: str | Mapping[str, int] | None = None,
    hold_out: Sequence[str] = (),
    eval_key: str | Path | None = None,
    max_context: int | None = None,
    max_cells: int | None = None,
    level: int | str | None = None,
    invent: int | None = None,
) -> Source:
    """The candidates that `generate` deals from with the same options. The default dispatch config is paraphrase."""
    if split not in SPLITS:
        raise TaskloomError(f'there is no split "{split}"{suggest(str(split), SPLITS)}')
    if config == FIXED_CONFIG:
        raise TaskloomError(f"{FIXED_CONFIG} is a fixed list, not a source; generate a snapshot of it")
    values = {
        "domains": domain_names(domains),
        "invent": invent,
        "kinds": [kind],
        "configs": list(filter(None, [config or _default_config(kind)])),
        split: 1,
        "seed": seed,
        "difficulty": difficulty,
        "level": level,
        "hold_out": hold_out,
        "max_context": max_context,
        "max_cells": max_cells,
    }
    plan = load_plan(recipe_of(values), eval_key)
    return Source(plan.quotas[0], plan.domains, plan.origins)
