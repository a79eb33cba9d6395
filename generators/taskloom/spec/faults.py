"""Faults in a spec, collected with their places and reported together."""

from collections.abc import Mapping
from dataclasses import dataclass

from taskloom.errors import TaskloomError

Path = tuple[str | int, ...]


@dataclass(frozen=True, order=True, slots=True)
class Place:
    """A position in a spec's file."""

    file: str
    line: int  # from 1
    column: int  # from 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Fault:
    """One error in a spec, with the line that it is on."""

    place: Place
    message: str
    excerpt: str = ""

    def __str__(self) -> str:
        if not self.excerpt.strip():
            return f"{self.place}: {self.message}"
        start = max(len(self.excerpt) - len(self.excerpt.lstrip()), self.place.column - 80)
        caret = " " * max(self.place.column - 1 - start, 0) + "^"
        return f"{self.place}: {self.message}\n    {self.excerpt[start : start + 140]}\n    {caret}"


class SpecError(TaskloomError):
    """An error that lists all the faults that could be found in a spec."""

    def __init__(self, faults: tuple[Fault, ...]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        more = [f"... and {len(self.faults) - 100} more"] if len(self.faults) > 100 else []
        return "\n".join([*map(str, self.faults[:100]), *more])


class Faults:
    """Collects a spec's faults. It knows where each key and value was written."""

    def __init__(self, texts: Mapping[str, str], start: str) -> None:
        self.texts = texts  # by the file name that messages show
        self.values: dict[Path, Place] = {(): Place(start, 1, 1)}
        self.keys: dict[Path, Place] = {}
        self.found: set[Fault] = set()

    def place(self, path: Path, *, key: bool = False) -> Place:
        """The place of a path, or of its nearest ancestor that was written."""
        if key and path in self.keys:
            return self.keys[path]
        while path not in self.values:
            path = path[:-1]
        return self.values[path]

    def add(self, path: Path, message: str, *, offset: int = 0, key: bool = False) -> None:
        place = self.place(path, key=key)
        self.at(Place(place.file, place.line, place.column + offset), message)

    def at(self, place: Place, message: str) -> None:
        if len(self.found) < 1000:
            lines = self.texts.get(place.file, "").split("\n", place.line)
            self.found.add(Fault(place, message, lines[place.line - 1] if place.line <= len(lines) else ""))

    def stop_if_any(self) -> None:
        if self.found:
            raise SpecError(tuple(sorted(self.found)))
