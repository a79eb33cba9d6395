"""What a task cannot be solved without, and which apps can supply it."""

from collections.abc import Container, Iterable, Sequence
from typing import Literal, NamedTuple

from taskloom import limits
from taskloom.caching import memoised
from taskloom.compose.draft import TaskOptions
from taskloom.compose.graph import tool_graph
from taskloom.files.formats import ending, is_text
from taskloom.runtime.lookups import visible
from taskloom.spec import Domain
from taskloom.spec.schema import App

_SPARE_CALLS = 5  # that a harness allows beyond those of a solution
_FORMATS = {"spreadsheet": "xlsx", "document": "docx", "slides": "pptx", "pdf": "pdf"}
# Text files that other apps than the filesystem can import, or can fill with values of the agent's choice.
_ALSO = {
    ("read", "spreadsheet"): ("csv", "tsv", "json"),
    ("write", "spreadsheet"): ("csv",),
    ("write", "sql"): ("csv",),
}


class Requirement(NamedTuple):
    """Something that an app must be able to do for a task to be solved.

    That is to see a column of so many rows, change a table, read or write a file, browse a page, fetch data, or
    consult the one tool that works something out.
    """

    how: Literal["see", "change", "read", "write", "browse", "fetch", "consult"]
    what: str
    column: str = ""
    rows: int = 1

    def __str__(self) -> str:
        return f"{self.how} {self.what}{'.' * bool(self.column)}{self.column}"


def sole_suppliers(
    domain: Domain, apps: Sequence[str], needs: Iterable[Requirement], max_calls: int = TaskOptions.max_calls
) -> dict[str, Requirement]:
    """For each app that has one, the first need that it meets and none of the others does."""
    found: dict[str, Requirement] = {}
    listed = [domain.apps[name] for name in apps]
    for need in needs:
        able = [app.name for app in listed if _meets(domain, app, need, listed, max_calls)]
        if len(able) == 1:
            found.setdefault(able[0], need)
    return found


def showing(domain: Domain, tables: Container[str]) -> list[str]:
    """The apps that show anything of these tables."""
    return [app.name for app in domain.apps.values() if any(table in tables for table, _ in _most_rows(domain, app))]


def _meets(domain: Domain, app: App, need: Requirement, listed: Sequence[App], max_calls: int) -> bool:
    """The terminal is left out: it is off by default, and a shell could stand in for every app."""
    match need.how:
        case "see":  # an app that would take more calls than there are does not show it
            return need.rows <= (max_calls + _SPARE_CALLS) * _most_rows(domain, app).get((need.what, need.column), 0)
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
def _most_rows(domain: Domain, app: App) -> dict[tuple[str, ...], int]:
    """For each table and column, a bound on the rows that one call of an app can tell about.

    It errs towards too much: what a tool filters by, searches in or works its result out from counts as shown.
    """
    graph, tools = tool_graph(domain), [("tool", name) for name in app.tools]
    told = [(column[1:], edge["rows"]) for _, column, edge in graph.out_edges(tools, data=True)]
    told += [(column[1:], edge["rows"]) for column, _, edge in graph.in_edges(tools, data=True) if "rows" in edge]
    told += [((table, name), limits.WORLD_ROWS) for table in app.tables for name in visible(domain.tables[table])]
    return dict(sorted(told, key=lambda one: one[1]))
