"""Writes files under a folder, by their relative paths."""

from collections.abc import Mapping
from pathlib import Path

from taskloom.errors import TaskloomError


def inside(folder: Path, name: str) -> Path:
    """Names may come from a snapshot, which may be anybody's."""
    if Path(name).is_absolute() or ".." in Path(name).parts:
        raise TaskloomError(f'the path "{name}" leads outside its folder')
    return folder / name


def write_tree(folder: Path, files: Mapping[str, bytes | str]) -> None:
    """Text is written as UTF-8, with its line ends as they are."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        file = inside(folder, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data.encode() if isinstance(data, str) else data)
