"""Domains from the text of their files. A process compiles each once, however many batches and shards bring it."""

import gc
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from taskloom.files.tree import write_tree
from taskloom.spec import Domain
from taskloom.spec.folder import DomainFolder
from taskloom.spec.load import compile_folder, compile_stored

_MOST_KEPT = 40
_DROPPED_AT_ONCE = 30
_loaded: dict[frozenset[tuple[str, str]], Domain] = {}


def domain_from(files: Mapping[str, str]) -> Domain:
    """Load exactly these files as a domain, whatever else lay beside them."""
    if (known := _loaded.get(frozenset(files.items()))) is not None:
        _ = known.generation  # it may be a stored one, whose faults there have not been looked for
        return known
    with _folder_of(files) as folder:
        return remember(compile_folder(folder))


def stored_domain(files: Mapping[str, str]) -> Domain:
    """The domain of a snapshot or a task folder. Goals, concerns and intents are compiled when first used."""
    if (known := _loaded.get(frozenset(files.items()))) is not None:
        return known
    with _folder_of(files) as folder:
        for name in files:
            folder.read(name)
        return remember(compile_stored(folder))


@contextmanager
def _folder_of(files: Mapping[str, str]) -> Iterator[DomainFolder]:
    with tempfile.TemporaryDirectory(prefix="taskloom-") as folder:
        write_tree(Path(folder), files)
        yield DomainFolder(Path(folder))


def remember(domain: Domain) -> Domain:
    if len(_loaded) >= _MOST_KEPT:
        for files in list(_loaded)[:_DROPPED_AT_ONCE]:
            del _loaded[files]
        gc.collect()  # a domain is full of cycles, and a build seldom collects
    return _loaded.setdefault(frozenset(domain.files.items()), domain)
