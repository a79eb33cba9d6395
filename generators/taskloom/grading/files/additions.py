"""Removes from a file what the task asked to have added. What is left must have been there at the start."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise, takewhile

from taskloom.files import Content, Deck, Document, Heading, Rows, Workbook
from taskloom.grading.files.cells import is_blank
from taskloom.grading.files.places import blocks_at, label

_BIB_MARKS = re.compile(r"^[ \t]*%.*|\\.|@\w+\s*[{(]|[{}()]|[^\s{}()\\@]+|@", re.MULTILINE)


def without(path: str, content: Content, places: Sequence[str]) -> Content:
    """The content without these sections or slides, or the tables on these sheets.

    Raises FileError if one of them is missing.
    """
    added = [block for place in places for block in blocks_at(path, content, place)]
    match content:
        case Deck(slides):
            titles = {block.text for block in added if isinstance(block, Heading)}
            return Deck(tuple(slide for slide in slides if slide.hidden or slide.title not in titles))
        case Document(blocks):
            gone = {id(block) for block in added}
            # A heading that only stands over the new sections is part of them.
            gone |= {
                id(block)
                for block, below in pairwise(blocks)
                if isinstance(block, Heading) and isinstance(below, Heading) and id(below) in gone
                if block.level < below.level
            }
            return Document(tuple(block for block in blocks if id(block) not in gone))
        case Workbook(sheets):
            names = set(map(label, places))
            return Workbook(
                tuple(replace(one, rows=_around_table(one.rows)) if label(one.name) in names else one for one in sheets)
            )
    return content


def _around_table(rows: Rows) -> Rows:
    """What lies above the first table, or beyond an empty row or column."""
    filled = [{at for at, cell in enumerate(row) if not is_blank(cell)} for row in rows]
    top = next((at for at, cells in enumerate(filled) if len(cells) > 1), 0)
    table = list(takewhile(bool, filled[top:]))
    columns = set().union(*table)
    right = next(at for at in count(min(columns, default=0)) if at not in columns)
    return tuple(row[right:] if top <= at < top + len(table) else row for at, row in enumerate(rows))


def outside_entries(bibliography: str) -> Iterator[str]:
    """The words that are in no entry and no comment line."""
    closers: list[str] = []
    for mark in _BIB_MARKS.findall(bibliography):
        if mark[0] == "@" and mark[-1] in "{(":
            closers += ["}"] if mark[-1] == "{" else [")"] * (not closers)
        elif mark == "{" or (mark == "(" and closers[-1:] == [")"]):
            closers.append("}" if mark == "{" else ")")
        elif closers and mark == closers[-1]:
            closers.pop()
        elif not closers and mark != "," and not mark.lstrip().startswith("%"):
            yield mark
