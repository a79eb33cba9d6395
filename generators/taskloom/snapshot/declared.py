"""What the records of a shard, or a world, declare to be their split's own."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from pydantic import TypeAdapter
from pydantic_core import from_json

from taskloom.collector import not_collecting
from taskloom.errors import TaskloomError
from taskloom.snapshot import layout
from taskloom.snapshot.layout import prompt_digest
from taskloom.snapshot.reader import Snapshot


@dataclass
class _AuditedFields:
    """The fields of a task's record that the audit reads."""

    id: str
    domain: str
    shape: str
    prompt: str
    open_values: list[str]
    phrasings: list[str]


@cache
def _records() -> TypeAdapter[_AuditedFields]:
    """The parser of a record's declarations. It makes no objects of the other fields, which are most of it."""
    return TypeAdapter(_AuditedFields)


@dataclass(frozen=True)
class Declared:
    """The texts that one shard or world declares, and where each is."""

    places: Sequence[str]  # task ids, or the world's path
    texts: Mapping[str, Sequence[Collection[str]]]  # by sort of overlap, then by place

    def distinct(self, sort: str) -> set[str]:
        return set[str]().union(*self.texts.get(sort, ()))

    def where(self, sort: str, text: str) -> str:
        return next(place for place, texts in zip(self.places, self.texts[sort], strict=True) if text in texts)


def declared_in(snapshot: Snapshot, name: str, sorts: Sequence[str]) -> Declared:
    """The values and phrasings of a shard or world, and those of prompt, shape and domain that are among `sorts`."""
    data = snapshot.read(name)
    try:
        if layout.world_at(name):
            return Declared([name], {"value": [set(chain.from_iterable(_atoms(data).values()))]})
        records = list(map(_records().validator.validate_json, data.splitlines()))
    except layout.MALFORMED as error:
        raise TaskloomError(f"{snapshot.path / name} is malformed: {error!r}") from error
    texts = {"value": [r.open_values for r in records], "phrasing": [r.phrasings for r in records]}
    for sort in sorts:
        texts[sort] = [[prompt_digest(r.prompt).hex() if sort == "prompt" else getattr(r, sort)] for r in records]
    return Declared([record.id for record in records], texts)


@not_collecting()
def _atoms(world: bytes) -> Mapping[str, Sequence[str]]:
    """A stored world's atoms. They are written last, so the rows before them need no parsing."""
    try:
        atoms = from_json(b"{" + world[world.rindex(b',"atoms":{') + 1 :], cache_strings=False)["atoms"]
    except ValueError:
        atoms = layout.parse_json(world)["atoms"]
    return dict(atoms)
