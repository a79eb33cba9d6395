"""Chooses the tasks of a large snapshot whose full evidence the page holds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, islice, zip_longest

from taskloom.report.outcomes import TaskOutcome
from taskloom.rng import digest
from taskloom.snapshot import Snapshot

SAMPLE_SIZE = 1000
_ID = re.compile(rb'\{"id":"([^"]*)"')  # a record starts with its id


def draw_sample(snapshot: Snapshot, outcomes: Mapping[str, TaskOutcome], size: int) -> set[str]:
    """The ids of at most `size` tasks.

    Up to half are the run's, failures first. The rest are drawn in equal shares from each kind, config and split.
    """
    groups: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for shard in snapshot.manifest.shards:
        starts = filter(None, map(_ID.match, snapshot.lines(shard)))
        groups[shard.kind, shard.config, shard.split] += (start[1].decode(errors="replace") for start in starts)
    # Each group keeps its first task, so that the page opens on one that has its evidence.
    in_turn = zip_longest(*([*ids[:1], *_shuffled(ids[1:])] for ids in groups.values()))
    graded = _shuffled(id for id, outcome in outcomes.items() if outcome.attempts)
    of_run = sorted(graded, key=lambda id: outcomes[id].word == "passed")[: size // 2]
    return set(islice(dict.fromkeys(chain(of_run, filter(None, chain.from_iterable(in_turn)))), size))


def _shuffled(ids: Iterable[str]) -> list[str]:
    """Twins stay together: the second one's id is the first one's with a "b"."""
    return sorted(ids, key=lambda id: (digest(id.removesuffix("b")), id))
