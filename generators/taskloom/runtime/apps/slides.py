"""Slide decks. A slide has a title, and may have bullets, a table and speaker's notes."""

from dataclasses import replace

from taskloom.files import Deck, Slide, plain_text
from taskloom.files.plain import cell_text
from taskloom.runtime.apps.filetool import as_kind, copy_tool, own_path, text_param, tool
from taskloom.runtime.apps.results import counted
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App, Param
from taskloom.spec.types import ANY, INT, TEXT, Json, list_of

PATH = text_param("path", "The deck's path in the workspace, ending in .pptx.")
NUMBER = Param("number", INT, "The slide's number, counted from 1.")
BULLETS = Param("bullets", list_of(TEXT), "The bullet points.", required=False)
TABLE = Param("table", list_of(list_of(ANY)), "A table as a list of rows, header first.", required=False)
NOTES = text_param("notes", "The speaker's notes.", required=False)


@tool(PATH, PAGE)
def read_deck(context: ToolContext, path: str, page: int) -> str:
    """Read every slide of a deck: its number, title, bullets, table and notes."""
    content = context.workspace.read(own_path(context.workspace, path, "pptx"))
    return paged(plain_text(content) or "The deck has no slides.", page)


@tool(PATH, text_param("title", "The deck's title."), text_param("subtitle", "A line below it.", False), writes=True)
def create_deck(context: ToolContext, path: str, title: str, subtitle: str | None) -> str:
    """Create a new deck with a title slide."""
    if context.workspace.exists(own_path(context.workspace, path, "pptx")):
        raise Refusal(f'"{path}" already exists. Add, update or delete its slides instead.')
    return _save(context, path, [Slide(title, (subtitle,) if subtitle else (), cover=True)])


@tool(
    PATH,
    text_param("title", "The slide's title."),
    BULLETS,
    TABLE,
    NOTES,
    Param("position", INT, "The number that the new slide should have. By default it goes last.", required=False),
    writes=True,
)
def add_slide(context: ToolContext, path: str, position: int | None, **parts: Json) -> str:
    """Add a slide to an existing deck."""
    slides = _slides(context, path)
    slides.insert(len(slides) if position is None else _index(position, len(slides) + 1), _with(Slide(""), **parts))
    return _save(context, path, slides)


@tool(PATH, NUMBER, text_param("title", "The slide's title.", False), BULLETS, TABLE, NOTES, writes=True)
def update_slide(context: ToolContext, path: str, number: int, **parts: Json) -> str:
    """Replace the parts of a slide that are given, and keep the others. An empty list removes bullets or a table."""
    slides = _slides(context, path)
    at = _index(number, len(slides))
    slides[at] = _with(slides[at], **parts)
    return _save(context, path, slides)


@tool(PATH, NUMBER, writes=True)
def delete_slide(context: ToolContext, path: str, number: int) -> str:
    """Delete a slide. Later slides move up."""
    slides = _slides(context, path)
    del slides[_index(number, len(slides))]
    return _save(context, path, slides)


def _slides(context: ToolContext, path: str) -> list[Slide]:
    return list(as_kind(context.workspace.draft(own_path(context.workspace, path, "pptx")), Deck).slides)


def _index(number: int, count: int) -> int:
    if not 1 <= number <= count:
        raise Refusal(f"The slide number must be from 1 to {count}." if count else "The deck has no slides.")
    return number - 1


def _with(
    slide: Slide, title: str | None, bullets: list[str] | None, table: list[list[Json]] | None, notes: str | None
) -> Slide:
    if any(not isinstance(cell, str | int | float | None) for row in table or () for cell in row):
        raise Refusal("A cell must be text or a number.")
    return replace(
        slide,
        title=slide.title if title is None else title,
        bullets=slide.bullets if bullets is None else tuple(bullets),
        table=slide.table if table is None else tuple(tuple(map(cell_text, row)) for row in table),
        notes=slide.notes if notes is None else notes,
    )


def _save(context: ToolContext, path: str, slides: list[Slide]) -> str:
    context.workspace.write(path, Deck(tuple(slides)))
    return f"Saved {path}, which has {counted(len(slides), 'slide')}."


def tools(app: App) -> tuple[Tool, ...]:
    return (read_deck, create_deck, add_slide, update_slide, delete_slide, copy_tool("copy_deck", "deck", "pptx"))
