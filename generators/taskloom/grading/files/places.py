"""The part of a file that a check is about: a sheet, a section, a slide or a key. What is hidden does not count."""

import json
import re
import unicodedata

from taskloom.caching import cached_if_short
from taskloom.files import (
    Archive,
    Block,
    Bullets,
    Content,
    Deck,
    Document,
    FileError,
    Grid,
    Heading,
    Paragraph,
    Rows,
    Sheet,
    Text,
    Workbook,
)
from taskloom.files.formats import ending
from taskloom.files.markdown import parse_markdown
from taskloom.files.plain import cell_text
from taskloom.files.records import csv_rows, load_json, record_rows

_ORNAMENT = re.compile(r"^\s*\d+(\.\d+)*[.)]\s|\((cont\w*\.?|\d+ ?(/|of) ?\d+)\)\s*$", re.IGNORECASE)


@cached_if_short(4096)
def label(text: str) -> str:
    """A header or a name without its case, spacing and punctuation: Total_Spend is "total spend"."""
    return " ".join(re.findall(r"[^\W_]+|[%#]", unicodedata.normalize("NFKC", text).casefold()))


def place_words(path: str, place: str) -> str:
    """A place in a file as a verdict names it, such as: the sheet "Totals" of report.xlsx."""
    if not place or ending(path) in ("csv", "tsv"):
        return path
    nouns = {"xlsx": "sheet", "pptx": "slide", "json": "key"}
    return f'the {nouns.get(ending(path), "section")} "{place}" of {path}'


def sheets_at(path: str, workbook: Workbook, place: str) -> list[Sheet]:
    """The visible sheets with this name, or all of them. Raises FileError if there is none."""
    visible = [sheet for sheet in workbook.sheets if not sheet.hidden]
    found = [sheet for sheet in visible if not place or label(sheet.name) == label(place)]
    if not found:
        raise _missing(path, "visible sheet", place, [sheet.name for sheet in visible])
    return found


def blocks_at(path: str, content: Content, place: str) -> list[Block]:
    """The blocks at a place in a file of any format. Raises FileError if there is no such place."""
    match content:
        case Archive(inner):
            return blocks_at(path[:-3], inner, place)
        case Deck():
            return _slides(path, content, place)
        case Document(blocks):
            return _section(path, blocks, place)
        case Text(text) if ending(path) == "json" and place:
            return [Paragraph(json.dumps(_under(path, load_json(path, text), place), ensure_ascii=False))]
        case Text(text) if ending(path) not in ("csv", "tsv", "json"):
            return _section(path, parse_markdown(text).blocks, place)
        case Text(text):
            return [Paragraph(text)]
    return [Grid(tuple(tuple(map(cell_text, row)) for row in sheet.rows)) for sheet in sheets_at(path, content, place)]


def grids_at(path: str, content: Content, place: str) -> list[Rows]:
    """The tables at a place in a file of any format. Raises FileError if there is no such place."""
    match content:
        case Archive(inner):
            return grids_at(path[:-3], inner, place)
        case Workbook():
            return [sheet.rows for sheet in sheets_at(path, content, place)]
        case Text(text) if ending(path) in ("csv", "tsv"):
            return [csv_rows(path, text)]
        case Text(text) if ending(path) == "json":
            data = load_json(path, text)
            return _json_grids(path, _under(path, data, place) if place else data)
    return [block.rows for block in blocks_at(path, content, place) if isinstance(block, Grid)]


def _json_grids(path: str, data: object) -> list[Rows]:
    """The tables in JSON data.

    A list of objects is a table, and so is one object; an object's lists of objects are tables too.
    """
    holders = [[data], *data.values()] if isinstance(data, dict) else [data]
    lists = (held for held in holders if isinstance(held, list) and all(isinstance(item, dict) for item in held))
    return [record_rows(path, records) for records in lists]


def _under(path: str, data: object, key: str) -> object:
    members = data if isinstance(data, dict) else {}
    for name, value in members.items():
        if label(name) == label(key):
            return value
    raise _missing(path, "key", key, list(members))


def _titled(title: str, place: str) -> bool:
    return label(place) in (label(title), label(_ORNAMENT.sub("", title)))


def _slides(path: str, deck: Deck, place: str) -> list[Block]:
    visible = [slide for slide in deck.slides if not slide.hidden]
    found = [slide for slide in visible if not place or _titled(slide.title, place)]
    if place and not found:
        raise _missing(path, "visible slide", place, [slide.title for slide in visible])
    return [block for slide in found for block in (Heading(slide.title), Bullets(slide.bullets), Grid(slide.table))]


def _section(path: str, blocks: tuple[Block, ...], place: str) -> list[Block]:
    """The blocks from each heading of that name to the next heading that is not below it."""
    if not place:
        return list(blocks)
    headings = [block for block in blocks if isinstance(block, Heading)]
    levels = [heading.level for heading in headings if _titled(heading.text, place)]
    if not levels:
        raise _missing(path, "heading", place, [heading.text for heading in headings])
    level, inside = max(levels), False  # a document may have the same title as one of its sections
    found = []
    for block in blocks:
        if isinstance(block, Heading) and block.level <= level:
            inside = block.level == level and _titled(block.text, place)
        if inside:
            found.append(block)
    return found


def _missing(path: str, noun: str, name: str, others: list[str]) -> FileError:
    known = ", ".join(f'"{other[:60]}"' for other in others[:12]) or "none"
    return FileError(f'{path} has no {noun} "{name}" (it has {known})')
