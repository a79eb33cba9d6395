"""Any content as Markdown-like text: what the reading tools show, and what a search looks through."""

from collections.abc import Sequence
from decimal import Decimal

from taskloom.files.content import (
    Archive,
    Block,
    Bullets,
    Cell,
    Content,
    Deck,
    Document,
    Grid,
    Heading,
    Link,
    Slide,
    Workbook,
)
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")


def plain_text(content: Content) -> str:
    match content:
        case Archive(inner):
            return plain_text(inner)
        case Workbook(sheets):
            return "\n\n".join(f"## {sheet.name}\n{_table(sheet.rows)}" for sheet in sheets)
        case Document(blocks):
            return "\n\n".join(map(block_text, blocks))
        case Deck(slides):
            return "\n\n".join(slide_text(slide, number) for number, slide in enumerate(slides, 1))
    return content.text


def cell_text(cell: Cell) -> str:
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if isinstance(cell, float):
        return f"{Decimal(repr(cell)).normalize():f}"
    return "" if cell is None else str(cell)


def block_text(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * (level + 1)} {text}"
        case Bullets(items):
            return "\n".join(f"- {item}" for item in items)
        case Grid(rows):
            return _table(rows)
        case Link(text, url):
            return f"[{text}]({url})"
    return block.text


def slide_text(slide: Slide, number: int) -> str:
    label = TEXTS("hidden_slide", number=number) if slide.hidden else TEXTS("slide", number=number)
    parts = [f"## {label}: {slide.title}"]
    parts += [f"- {bullet}" for bullet in slide.bullets]
    parts += [_table(slide.table), TEXTS("slide_notes", notes=slide.notes) if slide.notes else ""]
    return "\n".join(part for part in parts if part)


def _table(rows: Sequence[Sequence[Cell]]) -> str:
    cells = ((cell_text(cell).replace("\n", " ").replace("|", "\\|") for cell in row) for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in cells]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]]) if rows else ""
