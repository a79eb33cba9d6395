"""Slide decks. A slide has a title, and may have bullets, a table and speaker's notes."""

from dataclasses import replace
from typing import TypedDict, Unpack

from taskloom.files import Deck, Slide, plain_text
from taskloom.files.plain import cell_text
from taskloom.jsontypes import Json, as_scalar
from taskloom.runtime.apps.filetool import as_kind, copy_tool, own_path, text_param, tool
from taskloom.runtime.apps.revisions import renamed
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App, Param
from taskloom.spec.types import ANY, INT, TEXT, list_of
from taskloom.wording import Texts

TEXTS = Texts("tools/slides.yaml")
PATH = text_param("path", TEXTS("param.path"))
NUMBER = Param("number", INT, TEXTS("param.number"))
BULLETS = Param("bullets", list_of(TEXT), TEXTS("param.bullets"), required=False)
TABLE = Param("table", list_of(list_of(ANY)), TEXTS("param.table"), required=False)
NOTES = text_param("notes", TEXTS("param.notes"), required=False)


class _Parts(TypedDict):
    """The arguments that fill a slide. None stands for a part that is not given."""

    title: str | None
    bullets: list[str] | None
    table: list[list[Json]] | None
    notes: str | None


@tool(TEXTS, PATH, PAGE)
def read_deck(context: ToolContext, path: str, page: int) -> str:
    content = context.workspace.read(own_path(context.workspace, path, "pptx"))
    return paged(plain_text(content) or TEXTS("no_slides"), page)


@tool(TEXTS, PATH, text_param("title"), text_param("subtitle", required=False), writes=True)
def create_deck(context: ToolContext, path: str, title: str, subtitle: str | None) -> str:
    if context.workspace.exists(own_path(context.workspace, path, "pptx")):
        raise Refusal(TEXTS("exists", path=path))
    return _save(context, path, [Slide(title, (subtitle,) if subtitle else (), cover=True)])


@tool(TEXTS, PATH, text_param("title"), BULLETS, TABLE, NOTES, Param("position", INT, required=False), writes=True)
def insert_slide(context: ToolContext, path: str, position: int | None, **parts: Unpack[_Parts]) -> str:
    slides = _slides(context, path)
    slides.insert(len(slides) if position is None else _index(position, len(slides) + 1), _with(Slide(""), **parts))
    return _save(context, path, slides)


@tool(TEXTS, PATH, NUMBER, text_param("title", required=False), BULLETS, TABLE, NOTES, writes=True)
def update_slide(context: ToolContext, path: str, number: int, **parts: Unpack[_Parts]) -> str:
    slides = _slides(context, path)
    at = _index(number, len(slides))
    slides[at] = _with(slides[at], **parts)
    return _save(context, path, slides)


@tool(TEXTS, PATH, NUMBER, writes=True)
def delete_slide(context: ToolContext, path: str, number: int) -> str:
    slides = _slides(context, path)
    del slides[_index(number, len(slides))]
    return _save(context, path, slides)


def _slides(context: ToolContext, path: str) -> list[Slide]:
    return list(as_kind(context.workspace.draft(own_path(context.workspace, path, "pptx")), Deck).slides)


def _index(number: int, count: int) -> int:
    if not 1 <= number <= count:
        raise Refusal(TEXTS("bad_number", last=count) if count else TEXTS("no_slides"))
    return number - 1


def _with(
    slide: Slide, title: str | None, bullets: list[str] | None, table: list[list[Json]] | None, notes: str | None
) -> Slide:
    """The slide, with the parts that are given in place of its own."""
    try:
        cells = tuple(tuple(cell_text(as_scalar(cell)) for cell in row) for row in table or ())
    except TypeError:
        raise Refusal(TEXTS("bad_cell")) from None
    return replace(
        slide,
        title=slide.title if title is None else title,
        bullets=slide.bullets if bullets is None else tuple(bullets),
        table=slide.table if table is None else cells,
        notes=slide.notes if notes is None else notes,
    )


def _save(context: ToolContext, path: str, slides: list[Slide]) -> str:
    context.workspace.write(path, Deck(tuple(slides)))
    return TEXTS("saved", path=path, count=len(slides))


def tools(app: App) -> tuple[Tool, ...]:
    insert = renamed(insert_slide, "add_slide")  # a PowerPoint server has that name for a tool that takes no path
    return (read_deck, create_deck, insert, update_slide, delete_slide, copy_tool(TEXTS, "copy_deck", "pptx"))
