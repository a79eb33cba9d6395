"""The domains of a build or a source: those that were named, and invented ones, which are compiled only on demand."""

import json
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

from taskloom.invent import Invention, invention
from taskloom.snapshot.specs import domain_from
from taskloom.spec import Domain
from taskloom.spec.domain import digest_of_files
from taskloom.spec.load import WORLD_EVERY


class DomainSet(Mapping[str, Domain]):
    """Domains by name. It keeps no invented domain compiled, so it is small however many there are."""

    def __init__(self, named: Mapping[str, Domain], seed: int = 0, invented: int = 0) -> None:
        self.named = named
        drawn = (invention(seed, index) for index in range(invented))
        self.invented: Mapping[str, Invention] = {one.name: one for one in drawn}
        self._seed = seed
        self._packed: dict[str, bytes] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A data loader's workers get the specs as text."""
        specs = {name: dict(domain.files) for name, domain in self.named.items()}
        return _restored, (specs, self._seed, len(self.invented))

    def __getitem__(self, name: str) -> Domain:
        return self.named[name] if name in self.named else domain_from(self.files(name))

    def __contains__(self, name: object) -> bool:
        return name in self.named or name in self.invented

    def __iter__(self) -> Iterator[str]:
        return iter((*self.named, *self.invented))

    def __len__(self) -> int:
        return len(self.named) + len(self.invented)

    def files(self, name: str) -> Mapping[str, str]:
        if name in self.named:
            return self.named[name].files
        if name not in self._packed:
            self._packed[name] = zlib.compress(json.dumps(self.invented[name].files(), sort_keys=True).encode())
        files: dict[str, str] = json.loads(zlib.decompress(self._packed[name]))
        return files

    def world_every(self, name: str, kind: str) -> int:
        return (self.named[name].world_every if name in self.named else WORLD_EVERY)[kind]

    def digest(self, name: str) -> str:
        return self.named[name].digest if name in self.named else digest_of_files(self.files(name))


def _restored(specs: Mapping[str, Mapping[str, str]], seed: int, invented: int) -> DomainSet:
    return DomainSet({name: domain_from(files) for name, files in specs.items()}, seed, invented)
