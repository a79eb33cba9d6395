"""The files, web pages, wiki articles, online sheets, notes and events that one task plants."""

from collections.abc import Sequence
from datetime import date, datetime

from taskloom.compose.office.staff import Colleague
from taskloom.compose.patch import Patch
from taskloom.files import Archive, Cell, Content, Document, Workbook
from taskloom.files.formats import ending
from taskloom.runtime import TOOLS_VERSION, Setup
from taskloom.spec.schema import ToolSpec
from taskloom.tasks import Call
from taskloom.wording import grammar

_READERS = {"pdf": "read_pdf", "docx": "read_document", "pptx": "read_deck"}
Table = Sequence[Sequence[Cell]]


def paged_calls(tool: ToolSpec, rows: int, **arguments: str) -> list[Call]:
    """The calls that list so many rows."""
    assert tool.lookup is not None
    later = range(2, (rows - 1) // tool.lookup.page + 2)
    return [Call(tool.name, arguments), *(Call(tool.name, {**arguments, "page": page}) for page in later)]


class Documents:
    """Each `add_` method plants one thing, and gives the calls that find it and show all of it."""

    def __init__(self, patch: Patch) -> None:
        self._patch = patch
        self.files: dict[str, Content] = {}
        self.pages: dict[str, Content] = {}

    def add_file(self, path: str, content: Content) -> list[Call]:
        self.files[path] = content
        if isinstance(content, Archive):
            return [Call("unpack_archive", {"path": path}), Call("read_file", {"path": path.removesuffix(".gz")})]
        if isinstance(content, Workbook):
            others = (Call("read_sheet", {"path": path, "sheet": sheet.name}) for sheet in content.sheets[1:])
            return [Call("read_sheet", {"path": path}), *others]
        return [Call(_READERS.get(ending(path), "read_file"), {"path": path})]

    def add_page(self, url: str, content: Content) -> list[Call]:
        """A document is a page for the browser, and any other content is for `fetch`."""
        self.pages[url] = content
        return [Call("open_web_page" if isinstance(content, Document) else "fetch_url", {"url": url})]

    def add_article(self, title: str, day: date, body: str, table: Table = (), *, query: str = "") -> list[Call]:
        """A page of the knowledge base. The reads search for `query`, or else for its title."""
        key = self._patch.add("office_pages", title=title, updated=day, body=body, table=list(map(list, table)))
        return [Call("search_wiki_pages", {"query": query or title}), Call("read_wiki_page", {"page_id": key})]

    def add_sheet(self, title: str, day: date, rows: Table, description: str | None = None) -> list[Call]:
        cells = list(map(list, rows))
        key = self._patch.add("office_sheets", title=title, description=description, updated=day, rows=cells)
        return [Call("list_online_sheets", {}), Call("read_online_sheet", {"sheet_id": key})]

    def add_note(self, subject: str, day: date, text: str, *, query: str = "") -> list[Call]:
        """A note in the agent's memory. The read searches for `query`, or else for its subject."""
        self._patch.add("office_notes", subject=subject, saved=day, text=text)
        return [Call("search_memory_notes", {"query": query or subject})]

    def add_event(self, title: str, starts: datetime, ends: datetime, people: Sequence[Colleague]) -> list[Call]:
        self._patch.add("office_events", title=title, starts=starts, ends=ends, attendees=[one.email for one in people])
        days = dict.fromkeys(("first_day", "last_day"), starts.date().isoformat())
        return [Call("list_calendar_events", days, basis=dict.fromkeys(days, (grammar.spoken(starts.date()),)))]

    def setup(self, apps: Sequence[str]) -> Setup:
        """The start of an episode that has these apps and all that has been planted, rows and mail included."""
        return Setup(tuple(apps), self._patch.encoded(), self.files, self.pages, tools_version=TOOLS_VERSION)
