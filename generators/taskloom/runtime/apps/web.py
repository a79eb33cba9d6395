"""The task's own web: a few pages by address. Nothing here opens a connection."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, unquote, urlsplit

from taskloom.files import Content
from taskloom.runtime.apps.filetool import text_param
from taskloom.runtime.tool import Refusal
from taskloom.wording import Texts

TEXTS = Texts("tools/web.yaml")
URL = text_param("url", TEXTS("param.url"))


def page_at(pages: Mapping[str, Content], url: str) -> Content:
    """The content at an address. Raises Refusal if there is none."""
    try:
        wanted = _address(url)
    except ValueError:
        raise Refusal(TEXTS("bad_address")) from None
    known = {_address(address): content for address, content in pages.items()}
    if wanted in known:
        return known[wanted]
    if any(host == wanted[0] for host, _, _ in known):
        raise Refusal(TEXTS("no_page"))
    raise Refusal(TEXTS("no_site"))


def _address(url: str) -> tuple[str, str, tuple[tuple[str, str], ...]]:
    """An address without what a server ignores: the scheme, a closing slash, the fragment and the query's order."""
    parts = urlsplit(url.strip() if "://" in url else f"//{url.strip()}")
    if parts.scheme not in ("", "http", "https"):
        raise ValueError(parts.scheme)
    return parts.netloc.lower(), unquote(parts.path).rstrip("/"), tuple(sorted(parse_qsl(parts.query)))
