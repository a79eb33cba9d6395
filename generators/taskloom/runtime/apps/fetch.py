"""The raw response from an address on the task's web."""

from taskloom.files import Document, Text, plain_text, to_bytes
from taskloom.runtime.apps.filetool import own_path, text_param, tool
from taskloom.runtime.apps.results import counted
from taskloom.runtime.apps.web import URL, page_at
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App


@tool(URL, PAGE, text_param("save_as", "Save the response as this text file in the workspace instead.", False))
def fetch_url(context: ToolContext, url: str, page: int, save_as: str | None) -> str:
    """Send a GET request and return the raw response, such as the JSON of an API."""
    content = page_at(context.setup.pages, url)
    if not isinstance(content, Document):
        text = plain_text(content)
    elif any(context.world.domain.apps[name].builtin == "browser" for name in context.setup.apps):
        raise Refusal("This page is only served to a browser.")  # a task that lists both apps needs both
    else:
        text = to_bytes("page.html", content).decode()
    if save_as is None:
        return paged(text, page)
    context.workspace.write(own_path(context.workspace, save_as), Text(text))
    return f"Saved {counted(len(text), 'character')} to {save_as}. They begin:\n{text[:600]}"


def tools(app: App) -> tuple[Tool, ...]:
    return (fetch_url,)
