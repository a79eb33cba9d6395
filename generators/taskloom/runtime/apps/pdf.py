"""PDFs, read and written as Markdown."""

from taskloom.files import plain_text
from taskloom.files.markdown import parse_markdown
from taskloom.runtime.apps.document import MARKDOWN
from taskloom.runtime.apps.filetool import own_path, text_param, tool
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Tool, ToolContext
from taskloom.spec.schema import App

PATH = text_param("path", "The PDF's path in the workspace, ending in .pdf.")


@tool(PATH, PAGE)
def read_pdf(context: ToolContext, path: str, page: int) -> str:
    """Read the text and tables of a PDF, as Markdown."""
    content = context.workspace.read(own_path(context.workspace, path, "pdf"))
    return paged(plain_text(content) or "The PDF has no text.", page)


@tool(PATH, MARKDOWN, writes=True)
def write_pdf(context: ToolContext, path: str, markdown: str) -> str:
    """Create a PDF, or replace one. Its font has Latin letters and common signs only."""
    context.workspace.write(own_path(context.workspace, path, "pdf"), parse_markdown(markdown))
    return f"Saved {path}."


def tools(app: App) -> tuple[Tool, ...]:
    return (read_pdf, write_pdf)
