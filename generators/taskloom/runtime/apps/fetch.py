"""The raw response from an address on the task's web."""

from taskloom.files import Document, Text, plain_text, to_bytes
from taskloom.runtime.apps.filetool import own_path, text_param, tool
from taskloom.runtime.apps.web import URL, page_at
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App
from taskloom.wording import Texts

TEXTS = Texts("tools/fetch.yaml")


@tool(TEXTS, URL, PAGE, text_param("save_as", required=False))
def fetch_url(context: ToolContext, url: str, page: int, save_as: str | None) -> str:
    content = page_at(context.setup.pages, url)
    if not isinstance(content, Document):
        text = plain_text(content)
    elif any(context.world.domain.apps[name].builtin == "browser" for name in context.setup.apps):
        raise Refusal(TEXTS("browser_only"))  # a task that lists both apps needs both
    else:
        text = to_bytes("page.html", content).decode()
    if save_as is None:
        return paged(text, page)
    context.workspace.write(own_path(context.workspace, save_as), Text(text))
    return TEXTS("saved", count=len(text), path=save_as, start=text[:600])


def tools(app: App) -> tuple[Tool, ...]:
    return (fetch_url,)
