"""The names inside a snapshot, and the bytes and hashes of its files."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pydantic_core

_TASK_ID = re.compile(r"(?P<series>.+)-(?P<number>[0-9]{1,18})(?P<twin>[b-z]?)")
_WORLD = re.compile(r"domains/(?P<domain>[^/]+)/worlds/(?P<id>[^/]+)\.json")
_SPLIT_IN_ID = re.compile(r"-(train|eval)-[0-9a-f]{6}-w?[0-9]+")
_SPLIT_IN_NAME = re.compile(r"(?:^|[/_.-])(train|eval)(?:-[0-9]+)?\.jsonl?$")
_LITTER = {"__pycache__", ".DS_Store", "Thumbs.db", ".git", ".gitattributes"}

# What parsing raises on JSON that is not of the expected form.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def task_id(series: str, number: int, position: int = 0) -> str:
    """The second of a pair of twins ends in `b`."""
    return f"{series}-{number:05}{chr(ord('a') + position) if position else ''}"


def place_of(task_id: str) -> tuple[str, int] | None:
    """The series and the candidate's number."""
    match = _TASK_ID.fullmatch(task_id)
    return (match["series"], int(match["number"])) if match else None


def spec_folder(domain: str) -> str:
    return f"domains/{domain}/spec"


def world_path(domain: str, world_id: str) -> str:
    return f"domains/{domain}/worlds/{world_id}.json"


def world_at(path: str) -> tuple[str, str] | None:
    """The domain and id of the world that a path holds."""
    match = _WORLD.fullmatch(path)
    return (match["domain"], match["id"]) if match else None


def split_of_path(path: str) -> str | None:
    """The split that a file belongs to: that of an id in its path, or the one that it is named for."""
    match = _SPLIT_IN_ID.search(path) or _SPLIT_IN_NAME.search(path)
    return match[1] if match else None


def json_line(data: object) -> bytes:
    """Compact UTF-8, several times as fast as the json module writes it."""
    return pydantic_core.to_json(data) + b"\n"


def parse_json(data: bytes) -> Any:
    """Equal strings become one object, which halves the memory of a large world."""
    return pydantic_core.from_json(data)


def json_text(data: object) -> bytes:
    return (json.dumps(data, indent=1, ensure_ascii=False) + "\n").encode()


def hash_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def prompt_digest(prompt: str) -> bytes:
    return hashlib.blake2b(" ".join(prompt.casefold().split()).encode(), digest_size=12).digest()


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_in(root: Path, prefix: str = "") -> Iterator[str]:
    """Every file under a folder, without following links, apart from what Python, git and file browsers leave."""
    with os.scandir(root / prefix) as entries:
        listed = sorted((entry.name, entry.is_dir(follow_symlinks=False)) for entry in entries)
    for name, is_folder in listed:
        if name not in _LITTER:
            yield from files_in(root, f"{prefix}{name}/") if is_folder else [prefix + name]
