"""What a task cannot be solved without, and which apps can supply it."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from taskloom import limits
from taskloom.caching import memoised
from taskloom.files.formats import ending, is_text
from taskloom.runtime.lookups import visible
from taskloom.spec import Domain
from taskloom.spec.schema import App, ToolSpec

CALLS = 100  # what a harness allows: an app that would take more to show something does not show it

_FORMATS = {"spreadsheet": "xlsx", "document": "docx", "slides": "pptx", "pdf": "pdf"}
# Text files that other apps than the filesystem can import, or can fill with values of the agent's choice.
_ALSO = {
    ("read", "spreadsheet"): ("csv", "tsv", "json"),
    ("write", "spreadsheet"): ("csv",),
    ("write", "sql"): ("csv",),
}


class Need(NamedTuple):
    """To see a column of so many rows, change a table, read or write a file, browse a page or fetch data.

    To consult is to call the one tool that works something out.
    """

    how: Literal["see", "change", "read", "write", "browse", "fetch", "consult"]
    what: str
    column: str = ""
    rows: int = 1

    def __str__(self) -> str:
        return f"{self.how} {self.what}{'.' * bool(self.column)}{self.column}"


def sole_suppliers(domain: Domain, apps: Sequence[str], needs: Iterable[Need]) -> dict[str, Need]:
    """For each app that has one, the first need that it meets and none of the others does."""
    found: dict[str, Need] = {}
    listed = [domain.apps[name] for name in apps]
    for need in needs:
        able = [app.name for app in listed if _meets(domain, app, need, listed)]
        if len(able) == 1:
            found.setdefault(able[0], need)
    return found


def showing(domain: Domain, tables: Container[str]) -> list[str]:
    """The apps that show anything of these tables."""
    return [app.name for app in domain.apps.values() if any(table in tables for table, _ in _most_rows(domain, app))]


def _meets(domain: Domain, app: App, need: Need, listed: Sequence[App]) -> bool:
    """The terminal is left out: it is off by default, and a shell could stand in for every app."""
    match need.how:
        case "see":
            return need.rows <= CALLS * _most_rows(domain, app).get((need.what, need.column), 0)
        case "change":
            return any(need.what in tool.changes for tool in app.tools.values())
        case "consult":
            return need.what in app.tools
        case "browse":  # fetch gives a page's HTML only to a task that has no browser
            return app.builtin == ("browser" if any(one.builtin == "browser" for one in listed) else "fetch")
        case "fetch":
            return app.builtin == "fetch"
    if app.builtin == "filesystem":
        return is_text(need.what.removesuffix(".gz"))
    return ending(need.what) in (_FORMATS.get(app.builtin), *_ALSO.get((need.how, app.builtin), ()))


@memoised
def _most_rows(domain: Domain, app: App) -> dict[tuple[str, str], int]:
    """For each table and column that an app shows, a bound on the rows that one call can tell about."""
    shown = [one for tool in app.tools.values() for one in _shown(domain, tool)]
    shown += [(name, visible(domain.tables[name]), limits.WORLD_ROWS) for name in app.tables]
    shown.sort(key=lambda one: one[2])
    return {(table, column): rows for table, columns, rows in shown for column in columns}


def _shown(domain: Domain, tool: ToolSpec) -> Iterator[tuple[str, Sequence[str], int]]:
    """It errs towards too much: what a tool filters by, searches in or works its result out from counts as shown."""

    def in_full(name: str, several: bool) -> tuple[str, Sequence[str], int]:
        columns = visible(domain.tables[name])
        return name, columns, limits.RESULT_CHARACTERS // sum(len(f'"{one}": 0') for one in columns) if several else 1

    if lookup := tool.lookup:
        table, page = domain.tables[lookup.table], 1 if lookup.how in ("get", "find") else lookup.page
        yield table.name, (*lookup.show, *lookup.embed, *lookup.by, *lookup.optional, *lookup.within), page
        for name in lookup.embed:
            type_ = table.columns[name].type if name in table.columns else None
            other = (type_.item or type_).table if type_ else table.links[name][0]
            yield in_full(other, page > 1 or not (type_ and type_.table))
    elif tool.returns:
        type_ = tool.returns.type
        yield from (
            (name, [column], limits.RESULT_CHARACTERS // 2) for name, column in tool.returns.reads if not tool.changes
        )
        yield from ((name, [column], 1) for name, column in tool.returns.reads)
        if name := (type_.item or type_).table:
            yield in_full(name, bool(type_.item))
    else:
        yield from (in_full(name, False) for name in tool.changes)
