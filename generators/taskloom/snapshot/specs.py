"""Domains from the text of their files. A process compiles each once, however many batches and shards bring it."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from taskloom.files.tree import write_tree
from taskloom.spec import Domain
from taskloom.spec.folder import DomainFolder
from taskloom.spec.load import compile_folder

_MOST_KEPT = 64
_loaded: dict[frozenset[tuple[str, str]], Domain] = {}


def domain_from(files: Mapping[str, str]) -> Domain:
    """Load exactly these files as a domain, whatever else lay beside them."""
    key = frozenset(files.items())
    if (known := _loaded.get(key)) is not None:
        return known
    with tempfile.TemporaryDirectory(prefix="taskloom-") as folder:
        write_tree(Path(folder), files)
        return remember(compile_folder(DomainFolder(Path(folder))))


def remember(domain: Domain) -> Domain:
    if len(_loaded) >= _MOST_KEPT:
        _loaded.clear()
    return _loaded.setdefault(frozenset(domain.files.items()), domain)
