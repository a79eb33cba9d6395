"""Word-processor documents, read and written as Markdown."""

from dataclasses import replace

from taskloom import limits
from taskloom.files import Block, Bullets, Document, Grid, Heading, Paragraph, plain_text
from taskloom.files.markdown import parse_markdown
from taskloom.runtime.apps.filetool import as_kind, copy_tool, own_path, text_param, tool
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App

PATH = text_param("path", "The document's path in the workspace, ending in .docx.")
MARKDOWN = text_param(
    "markdown",
    'The content as Markdown: "# " for the title, "## " and "### " for headings, "- " for bullets, "| a | b |" for '
    "the rows of a table (header first), and an empty line between paragraphs.",
)


@tool(PATH, PAGE)
def read_document(context: ToolContext, path: str, page: int) -> str:
    """Read a document's headings, paragraphs, lists and tables, as Markdown."""
    content = context.workspace.read(own_path(context.workspace, path, "docx"))
    return paged(plain_text(content) or "The document is empty.", page)


@tool(PATH, MARKDOWN, writes=True)
def write_document(context: ToolContext, path: str, markdown: str) -> str:
    """Create a document, or replace all that one holds."""
    context.workspace.write(own_path(context.workspace, path, "docx"), parse_markdown(markdown))
    return f"Saved {path}."


@tool(
    PATH,
    MARKDOWN,
    text_param("under_heading", "Add at the end of this section instead of at the end of the document.", False),
    writes=True,
)
def append_to_document(context: ToolContext, path: str, markdown: str, under_heading: str | None) -> str:
    """Add content to an existing document, and keep what it holds."""
    blocks = _blocks(context, path)
    at = len(blocks) if under_heading is None else _section_end(blocks, under_heading)
    context.workspace.write(path, Document((*blocks[:at], *parse_markdown(markdown).blocks, *blocks[at:])))
    return f"Saved {path}."


@tool(
    PATH,
    text_param("old_text", "The exact text to replace, within one paragraph, heading, bullet or cell."),
    text_param("new_text", "The plain text to put in its place."),
    writes=True,
)
def replace_in_document(context: ToolContext, path: str, old_text: str, new_text: str) -> str:
    """Replace some text wherever it occurs in a document, as when filling in a template's placeholders."""
    blocks = _blocks(context, path)
    if not old_text or old_text not in plain_text(Document(blocks)).replace("\\|", "|"):
        raise Refusal(f"old_text does not occur in {path}.")
    if plain_text(Document(blocks)).count(old_text) * len(new_text) > limits.ARGUMENT_CHARACTERS:
        raise Refusal(f"That would add more than {limits.ARGUMENT_CHARACTERS:,} characters.")
    edited = tuple(_replaced(block, old_text, new_text) for block in blocks)
    if edited == blocks and old_text != new_text:
        raise Refusal("old_text must lie within one paragraph, heading, bullet or cell, without its Markdown marks.")
    context.workspace.write(path, Document(tuple(block for block in edited if block != Paragraph(""))))
    return f"Saved {path}."


def _blocks(context: ToolContext, path: str) -> tuple[Block, ...]:
    return as_kind(context.workspace.draft(own_path(context.workspace, path, "docx")), Document).blocks


def _section_end(blocks: tuple[Block, ...], heading: str) -> int:
    headings = [(at, block) for at, block in enumerate(blocks) if isinstance(block, Heading)]
    for start, found in headings:
        if found.text.casefold() == heading.lstrip("# ").strip().casefold():
            return next((at for at, other in headings if at > start and other.level <= found.level), len(blocks))
    raise Refusal(
        f"The document has no such heading. It has: {'; '.join(h.text for _, h in headings)[:1000] or 'none'}"
    )


def _replaced(block: Block, old: str, new: str) -> Block:
    match block:
        case Bullets(items):
            return Bullets(tuple(item.replace(old, new) for item in items))
        case Grid(rows):
            return Grid(tuple(tuple(cell.replace(old, new) for cell in row) for row in rows))
    return replace(block, text=block.text.replace(old, new))


def tools(app: App) -> tuple[Tool, ...]:
    copy = copy_tool("copy_document", "document", "docx")
    return (read_document, write_document, append_to_document, replace_in_document, copy)
