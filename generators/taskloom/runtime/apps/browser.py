"""A text browser for the task's web."""

from dataclasses import replace
from urllib.parse import urljoin

from taskloom.files import Document, Grid, Link, plain_text
from taskloom.files.plain import block_text
from taskloom.runtime.apps.filetool import text_param, tool
from taskloom.runtime.apps.web import URL, page_at
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App
from taskloom.wording import Texts

TEXTS = Texts("tools/browser.yaml")


@tool(TEXTS, URL, PAGE)
def open_web_page(context: ToolContext, url: str, page: int) -> str:
    return paged(plain_text(_page(context, url)), page)


@tool(TEXTS, URL, text_param("text"), PAGE)
def find_on_web_page(context: ToolContext, url: str, text: str, page: int) -> str:
    found = []
    for block in _page(context, url).blocks:
        lines = block_text(block).split("\n")
        header = lines[:2] if isinstance(block, Grid) else []
        hits = [line for line in lines if text.casefold() in line.casefold()]
        if hits:
            found.append("\n".join(header + [line for line in hits if line not in header]))
    return paged("\n\n".join(found) or TEXTS("not_found"), page)


def _page(context: ToolContext, url: str) -> Document:
    content = page_at(context.setup.pages, url)
    if not isinstance(content, Document):
        raise Refusal(TEXTS("not_a_page"))
    base = url.strip() if "://" in url else f"https://{url.strip()}"
    return Document(tuple(replace(b, url=urljoin(base, b.url)) if isinstance(b, Link) else b for b in content.blocks))


def tools(app: App) -> tuple[Tool, ...]:
    return (open_web_page, find_on_web_page)
