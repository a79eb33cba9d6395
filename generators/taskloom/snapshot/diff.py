"""What differs between two snapshots: which tasks came, went or changed, and in what."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from taskloom.rng import digest
from taskloom.snapshot import layout
from taskloom.snapshot.reader import Snapshot

_DIGEST = re.compile(r"(?<=-train)-[0-9a-f]{6}(?=-w?[0-9])|(?<=-eval)-[0-9a-f]{6}(?=-w?[0-9])")


@dataclass(frozen=True)
class Change:
    """A task that is in both snapshots, and the fields in which it differs."""

    before: str  # the ids
    after: str
    fields: Sequence[str]


@dataclass(frozen=True)
class Difference:
    """How one snapshot differs from another."""

    settings: Sequence[str]  # of the recipe, specs and generator
    came: Sequence[str]
    went: Sequence[str]
    changed: Sequence[Change]
    same: int


def diff(before: Snapshot, after: Snapshot) -> Difference:
    """Tasks are paired by id. Under one seed they are then paired by number, as editing a spec changes every id."""
    old, new = dict(_summaries(before)), dict(_summaries(after))
    pairs = {id: id for id in new if id in old}
    if before.manifest.recipe.seed == after.manifest.recipe.seed:
        unpaired = {_DIGEST.sub("", id): id for id in old if id not in new}
        for id in new:
            if id not in pairs and (place := _DIGEST.sub("", id)) in unpaired:
                pairs[id] = unpaired.pop(place)
    changes = (Change(was, now, _differing(old[was], new[now])) for now, was in pairs.items())
    changed = [change for change in changes if change.fields]
    paired = set(pairs.values())
    return Difference(
        _settings(before, after),
        [id for id in new if id not in pairs],
        [id for id in old if id not in paired],
        changed,
        len(pairs) - len(changed),
    )


Summary = tuple[tuple[str, ...], bytes]  # a record's fields, and six bytes of digest for each


def _summaries(snapshot: Snapshot) -> Iterator[tuple[str, Summary]]:
    layouts: dict[tuple[str, ...], tuple[str, ...]] = {}
    worlds = {
        id: digest(_DIGEST.sub("", snapshot.read(layout.world_path(domain, id)).decode()))
        for id, domain in snapshot.worlds.items()
    }
    for shard in snapshot.shards():
        for line in snapshot.lines(shard):
            record = json.loads(line)
            id = record.pop("id")
            record["world"] = worlds.get(record.pop("world_id"))
            digests = "".join(digest(_DIGEST.sub("", json.dumps(value)))[:12] for value in record.values())
            yield id, (layouts.setdefault(tuple(record), tuple(record)), bytes.fromhex(digests))


def _differing(old: Summary, new: Summary) -> list[str]:
    if old == new:
        return []
    was, now = ({name: data[6 * at : 6 * at + 6] for at, name in enumerate(names)} for names, data in (old, new))
    return [name for name in was | now if was.get(name) != now.get(name)]


def _settings(before: Snapshot, after: Snapshot) -> list[str]:
    def flat(snapshot: Snapshot) -> Mapping[str, Any]:
        manifest = snapshot.manifest
        return {
            **manifest.recipe.model_dump(mode="json"),
            **{f"spec of {name}": value[:12] for name, value in manifest.domains.items()},
            "eval key": manifest.eval_key,
            "taskloom": manifest.generator.version,
            **manifest.generator.fingerprint,
            **manifest.generator.libraries,
        }

    was, now = flat(before), flat(after)
    return [
        f"{name}: {json.dumps(was.get(name))} -> {json.dumps(now.get(name))}"
        for name in {**was, **now}
        if was.get(name) != now.get(name)
    ]
