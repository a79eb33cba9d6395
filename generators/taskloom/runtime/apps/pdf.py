"""PDFs, read and written as Markdown."""

from taskloom.files import plain_text
from taskloom.files.markdown import parse_markdown
from taskloom.runtime.apps.document import MARKDOWN
from taskloom.runtime.apps.filetool import own_path, text_param, tool
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Tool, ToolContext
from taskloom.spec.schema import App
from taskloom.wording import Texts

TEXTS = Texts("tools/pdf.yaml")
PATH = text_param("path", TEXTS("param.path"))


@tool(TEXTS, PATH, PAGE)
def read_pdf(context: ToolContext, path: str, page: int) -> str:
    content = context.workspace.read(own_path(context.workspace, path, "pdf"))
    return paged(plain_text(content) or TEXTS("empty"), page)


@tool(TEXTS, PATH, MARKDOWN, writes=True)
def write_pdf(context: ToolContext, path: str, markdown: str) -> str:
    context.workspace.write(own_path(context.workspace, path, "pdf"), parse_markdown(markdown))
    return TEXTS("saved", path=path)


def tools(app: App) -> tuple[Tool, ...]:
    return (read_pdf, write_pdf)
