"""The Markdown that agents type, as blocks: headings, lists, tables and paragraphs. Other text stays as it is."""

import re
from collections.abc import Iterator
from itertools import groupby

from taskloom import limits
from taskloom.files.content import Block, Bullets, Document, FileError, Grid, Heading, Paragraph
from taskloom.files.layout import joined_bullets
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
_HEADING = re.compile(r"(#{1,6})\s+(.+)")
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))([^\s|#>+•-][^\n|]*)\n(?:(=)={2,}|-{4,})$", re.MULTILINE)
_BULLET = re.compile(r"[-*+•]\s+(.+)")
_BOLD = re.compile(r"\*\*([^*\s][^*]*)\*\*")
_PIPE = re.compile(r"(?<!\\)\|")


def parse_markdown(text: str) -> Document:
    if text.count("\n") > limits.DOCUMENT_LINES or text.count("|") > limits.TABLE_CELLS:
        raise FileError(TEXTS("markdown_too_large", lines=limits.DOCUMENT_LINES, cells=limits.TABLE_CELLS))
    text = "\n".join(_BOLD.sub(r"\1", line.strip()) for line in text.split("\n"))
    text = _UNDERLINED.sub(lambda match: f"{'#' if match[2] else '##'} {match[1]}", text)
    return Document(joined_bullets(_blocks(text.split("\n"))))


def _blocks(lines: list[str]) -> Iterator[Block]:
    for kind, members in groupby(zip(_line_kinds(lines), lines, strict=True), key=lambda pair: pair[0]):
        group = [line for _, line in members]
        if kind == "heading":
            yield from (Heading(_unclosed(m[2]), min(len(m[1]) - 1, 3)) for m in map(_HEADING.fullmatch, group) if m)
        elif kind == "bullet":
            yield Bullets(tuple(line[1:].strip() for line in group))
        elif kind == "row":
            yield Grid(tuple(_cells(line) for number, line in enumerate(group) if number != 1 or not _is_rule(line)))
        elif kind == "text":
            yield Paragraph("\n".join(group))


def _line_kinds(lines: list[str]) -> Iterator[str]:
    """What each line is: a heading, a bullet, a table's row, text or blank."""
    kind = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if line.startswith("|") or ("|" in line and (kind == "row" or ("|" in following and _is_rule(following)))):
            kind = "row"
        elif not line or _is_rule(line):
            kind = "blank"
        else:
            kind = "heading" if _HEADING.fullmatch(line) else "bullet" if _BULLET.fullmatch(line) else "text"
        yield kind


def _unclosed(heading: str) -> str:
    """Without the marks that may close a heading: "## Totals ##"."""
    text = heading.rstrip("#")
    return text.rstrip() if text.endswith(" ") else heading


def _is_rule(line: str) -> bool:
    """Under a table's header, one dash for each column is enough."""
    return ("--" in line or ("-" in line and "|" in line)) and not line.strip("|-: ")


def _cells(line: str) -> tuple[str, ...]:
    cells = _PIPE.split(line.removeprefix("|"))
    return tuple(cell.strip().replace("\\|", "|") for cell in (cells if cells[-1] else cells[:-1]))
