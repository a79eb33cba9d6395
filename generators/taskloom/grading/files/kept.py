"""The check that an input which the task extends, or a template which it fills, keeps what it had."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from taskloom.files import Archive, Bullets, Cell, Content, Deck, Document, FileError, Grid, Link, Text, Workbook
from taskloom.files.bib import bib_entries
from taskloom.files.formats import ending
from taskloom.files.layout import as_paragraph
from taskloom.files.plain import cell_text
from taskloom.files.records import csv_rows, load_json, typed
from taskloom.grading.check import Evidence, Finding
from taskloom.grading.files.additions import outside_entries, without
from taskloom.grading.files.pairing import pair

_CONTAINER_CHARACTERS = 200  # every value below a key repeats it, so a long one would multiply


class Piece(NamedTuple):
    """A part of a file that must be kept: a row, paragraph, bullet, line or field."""

    container: str  # the sheet, entry or key that it is in
    cells: tuple[str, ...]

    def __str__(self) -> str:
        return f'"{" | ".join(self.cells)[:200]}"' + (f" in {self.container}" if self.container else "")


@dataclass(frozen=True)
class KeptCheck:
    """A check that everything in the start file is still there.

    With no `additions`, more may be added anywhere. With them, nothing is new but those sections, slides or sheets, or
    a bibliography's entries, which others grade.
    """

    goal: int | None
    path: str
    source: str = ""  # the template that `path` is a copy of
    may_replace: tuple[str, ...] = ()  # placeholders, or the names of sheets that another check grades whole
    additions: tuple[str, ...] | None = None
    kind: Literal["file_kept"] = "file_kept"

    def judge(self, evidence: Evidence) -> Finding:
        evidence.claimed_files.add(self.path)
        source = self.source or self.path
        text = f"{self.path} keeps what {source if self.source else 'it'} had"
        text += "" if self.additions is None else ", and gains only what was asked for"
        start = evidence.setup.files[source]
        try:
            content = evidence.workspace.read(self.path)
            now = list(_pieces(self.path, content))
        except FileError as error:
            if source != self.path:  # no copy, so nothing was lost; the checks on its content fail
                return Finding(self.kind, f"{source} was not copied to {self.path}, so no copy lost anything", True)
            return Finding(self.kind, text, False, "a readable file", f"that {error}")
        had = [
            p for p in _pieces(source, start) if p.container not in self.may_replace and any(map(self._fixed, p.cells))
        ]
        tabular = isinstance(start, Workbook) or ending(source) in ("csv", "tsv", "bib", "json")
        lost = self._lost_anywhere(had, now) if tabular else self._lost_in_order(had, now)
        if lost is not None:
            return Finding(self.kind, text, False, str(lost), "that it was changed, moved or removed")
        if (unasked := self._unasked(start, content)) is not None:
            return Finding(self.kind, text, False, "nothing else added", str(unasked))
        return Finding(self.kind, text, True)

    def _unasked(self, start: Content, content: Content) -> Piece | None:
        """The first new piece that is outside the additions."""
        if self.additions is None:
            return None
        try:
            rest = without(self.path, content, self.additions)
        except FileError:  # what is new may be the missing part under a wrong name, which costs its own goal only
            return None
        had = Counter(_pieces(self.path, start))
        new = [piece for piece in Counter(_pieces(self.path, rest)) - had if any(piece.cells)]
        if isinstance(start, Text) and isinstance(content, Text) and ending(self.path) == "bib":
            words = Counter(outside_entries(content.text)) - Counter(outside_entries(start.text))
            keys = {piece.container for piece in had}
            new = [piece for piece in new if piece.container in keys] + [Piece("", (" ".join(words),))] * bool(words)
        return new[0] if new else None

    def _lost_in_order(self, had: list[Piece], now: list[Piece]) -> Piece | None:
        rest = iter(now)
        return next((old for old in had if not any(self._keeps(old, new) for new in rest)), None)

    def _lost_anywhere(self, had: list[Piece], now: list[Piece]) -> Piece | None:
        """The first old piece that is gone. Rows, records and entries may be sorted anew."""
        same = defaultdict(list)
        for at, piece in enumerate(now):
            same[piece].append(at)

        def fitting(item: int) -> Iterator[int]:
            yield from same.get(had[item], ())
            yield from (at for at, new in enumerate(now) if self._keeps(had[item], new))

        paired = pair(len(had), fitting)
        return next((piece for item, piece in enumerate(had) if item not in paired), None)

    def _keeps(self, old: Piece, new: Piece) -> bool:
        cells = zip(old.cells, (*new.cells, *[""] * len(old.cells)), strict=False)
        return old.container == new.container and all(was == now or self._filled(was, now) for was, now in cells)

    def _filled(self, was: str, now: str) -> bool:
        """Whether a cell was empty, or has had only its placeholders replaced."""
        if not was:
            return True
        if not any(placeholder in was for placeholder in self.may_replace):
            return False
        at = 0
        for part in self._fixed(was):
            at = now.find(part, at)
            if at < 0:
                return False
            at += len(part)
        return True

    def _fixed(self, text: str) -> list[str]:
        """The text around the placeholders."""
        parts = re.split("|".join(map(re.escape, self.may_replace)), text) if self.may_replace else [text]
        return [part.strip() for part in parts if part.strip()]


def _piece(container: str, cells: Sequence[Cell]) -> Piece:
    return Piece(container, tuple(" ".join(cell_text(cell).split()) for cell in cells))


def _pieces(path: str, content: Content) -> Iterator[Piece]:
    match content:
        case Archive(inner):
            yield from _pieces(path[:-3], inner)
        case Workbook(sheets):
            for sheet in sheets:
                yield from (_piece(f"{sheet.name} (hidden)" if sheet.hidden else sheet.name, row) for row in sheet.rows)
        case Deck(slides):
            for slide in slides:
                lines = (slide.title, *slide.bullets)
                rows = (*((line,) for line in lines), *slide.table, *((line,) for line in slide.notes.split("\n")))
                yield from (_piece("a hidden slide" if slide.hidden else "", row) for row in rows)
        case Document(blocks):
            for block in blocks:
                if isinstance(block, Grid):
                    yield from (_piece("", row) for row in block.rows)
                elif isinstance(block, Bullets):
                    yield from (_piece("", [item]) for item in block.items)
                else:
                    yield _piece("", [as_paragraph(block) if isinstance(block, Link) else block.text])
        case Text(text) if ending(path) == "bib":
            yield from (_piece(entry["key"], field) for entry in bib_entries(path, text) for field in entry.items())
        case Text(text) if ending(path) in ("csv", "tsv"):
            yield from (_piece("", [typed(cell) for cell in row]) for row in csv_rows(path, text))
        case Text(text) if ending(path) == "json":
            yield from _json_pieces(load_json(path, text))
        case Text(text):
            yield from (_piece("", [line]) for line in text.split("\n"))


def _json_pieces(data: object) -> Iterator[Piece]:
    """Each plain value, held by the keys above it. An object in a list is one piece, so its values stay together."""
    waiting: list[tuple[str, object, bool]] = [("", data, False)]
    while waiting:
        container, value, listed = waiting.pop()
        if isinstance(value, list):
            waiting += [(container, item, True) for item in value]
        elif isinstance(value, dict):
            plain = {key: item for key, item in sorted(value.items()) if listed and not isinstance(item, list | dict)}
            yield _piece(f"{container} ({', '.join(plain)})".strip(), list(plain.values()))
            waiting += [
                (f"{container}/{key}"[-_CONTAINER_CHARACTERS:], item, False)
                for key, item in value.items()
                if key not in plain
            ]
        elif isinstance(value, str | int | float):
            yield _piece(container, [value])
