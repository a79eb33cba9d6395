"""Writes files under a folder, by their relative paths."""

from collections.abc import Mapping
from pathlib import Path

from taskloom.errors import TaskloomError


def inside(folder: Path, name: str) -> Path:
    """A relative path under a folder. One that leads out is refused: names may come from anybody's snapshot."""
    path = Path(name)
    if path.is_absolute() or ".." in path.parts:
        raise TaskloomError(f'the path "{name}" leads outside its folder')
    return folder / path


def write_tree(folder: Path, files: Mapping[str, bytes | str]) -> None:
    """Write files under a folder. Text is written as UTF-8, with its line ends as they are."""
    folder.mkdir(parents=True, exist_ok=True)
    targets = [inside(folder, name) for name in files]
    for parent in {file.parent for file in targets} - {folder}:
        parent.mkdir(parents=True, exist_ok=True)
    for file, data in zip(targets, files.values(), strict=True):
        file.write_bytes(data.encode() if isinstance(data, str) else data)
