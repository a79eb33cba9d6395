"""Word-processor documents, read and written as Markdown."""

from dataclasses import replace

from taskloom import limits
from taskloom.files import Block, Bullets, Document, Grid, Heading, Paragraph, plain_text
from taskloom.files.markdown import parse_markdown
from taskloom.runtime.apps.filetool import as_kind, copy_to_new, copy_tool, own_path, text_param, tool
from taskloom.runtime.apps.revisions import revised
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App
from taskloom.wording import Texts

TEXTS = Texts("tools/document.yaml")
PATH = text_param("path", TEXTS("param.path"))
MARKDOWN = text_param(
    "markdown",
    TEXTS("param.markdown"),
)


@tool(TEXTS, PATH, PAGE)
def read_document(context: ToolContext, path: str, page: int) -> str:
    content = context.workspace.read(own_path(context.workspace, path, "docx"))
    return paged(plain_text(content) or TEXTS("empty"), page)


@tool(TEXTS, PATH, MARKDOWN, writes=True)
def write_document(context: ToolContext, path: str, markdown: str) -> str:
    context.workspace.write(own_path(context.workspace, path, "docx"), parse_markdown(markdown))
    return TEXTS("saved", path=path)


@tool(TEXTS, PATH, MARKDOWN, text_param("under_heading", required=False), writes=True)
def append_to_document(context: ToolContext, path: str, markdown: str, under_heading: str | None) -> str:
    blocks = _blocks(context, path)
    at = len(blocks) if under_heading is None else _section_end(blocks, under_heading)
    context.workspace.write(path, Document((*blocks[:at], *parse_markdown(markdown).blocks, *blocks[at:])))
    return TEXTS("saved", path=path)


@tool(TEXTS, PATH, text_param("old_text"), text_param("new_text"), writes=True)
def replace_in_document(context: ToolContext, path: str, old_text: str, new_text: str) -> str:
    blocks = _blocks(context, path)
    if not old_text or old_text not in plain_text(Document(blocks)).replace("\\|", "|"):
        raise Refusal(TEXTS("not_found", path=path))
    if plain_text(Document(blocks)).count(old_text) * len(new_text) > limits.ARGUMENT_CHARACTERS:
        raise Refusal(TEXTS("too_long", most=limits.ARGUMENT_CHARACTERS))
    edited = tuple(_replaced(block, old_text, new_text) for block in blocks)
    if edited == blocks and old_text != new_text:
        raise Refusal(TEXTS("spans_blocks"))
    context.workspace.write(path, Document(tuple(block for block in edited if block != Paragraph(""))))
    return TEXTS("saved", path=path)


@tool(TEXTS, text_param("source_filename"), text_param("destination_filename", required=False), writes=True)
def copy_document(context: ToolContext, source_filename: str, destination_filename: str | None) -> str:
    """It has the arguments and the default of the Office Word MCP server's tool of this name."""
    source = own_path(context.workspace, source_filename, "docx")
    return copy_to_new(context.workspace, source, destination_filename or f"{source[:-5]}_copy{source[-5:]}")


def _blocks(context: ToolContext, path: str) -> tuple[Block, ...]:
    return as_kind(context.workspace.draft(own_path(context.workspace, path, "docx")), Document).blocks


def _section_end(blocks: tuple[Block, ...], heading: str) -> int:
    """The position after the last block of the section with this heading."""
    headings = [(at, block) for at, block in enumerate(blocks) if isinstance(block, Heading)]
    for start, found in headings:
        if found.text.casefold() == heading.lstrip("# ").strip().casefold():
            return next((at for at, other in headings if at > start and other.level <= found.level), len(blocks))
    raise Refusal(TEXTS("no_heading", headings="; ".join(h.text for _, h in headings)[:1000]))


def _replaced(block: Block, old: str, new: str) -> Block:
    match block:
        case Bullets(items):
            return Bullets(tuple(item.replace(old, new) for item in items))
        case Grid(rows):
            return Grid(tuple(tuple(cell.replace(old, new) for cell in row) for row in rows))
    return replace(block, text=block.text.replace(old, new))


def tools(app: App) -> tuple[Tool, ...]:
    copy = revised(copy_document, copy_tool(TEXTS, "copy_document", "docx"))
    return (read_document, write_document, append_to_document, replace_in_document, copy)
