"""Keeps a solution to the reads that the tools allow while one customer is served."""

from collections.abc import Sequence

from taskloom.caching import memoised
from taskloom.compose import Redraw
from taskloom.compose.reads import Read
from taskloom.compose.trace import Cell, Consult, Need
from taskloom.runtime import Refusal
from taskloom.runtime.access import Access, is_published
from taskloom.runtime.lookups import found_by
from taskloom.runtime.pages import split
from taskloom.spec import Domain
from taskloom.spec.schema import ToolSpec

NOT_THEIRS = "it takes reading another customer's rows"


def is_readable(access: Access, need: Need) -> bool:
    """Whether the agent may see all that it needs here."""
    if isinstance(need, Consult) or access.domain.tables[need.table].owner is None:
        return True
    published = _published(access.domain, need.table)
    if isinstance(need, Cell):
        return need.column in published or access.allows(need.table, need.key)
    if need.equal and published >= need.equal.keys():
        return True
    return all(access.allows(need.table, key) for key in access.context.select(*need))


@memoised
def _published(domain: Domain, table: str) -> set[str]:
    """The columns of a table that can be seen of anyone's rows."""
    lookups = [tool.lookup for tool in domain.tools.values() if tool.lookup and tool.lookup.table == table]
    return {name for lookup in lookups if is_published(domain, lookup) for name in (*lookup.by, *lookup.show)}


def has_page(access: Access, read: Read) -> bool:
    """Whether a planned page is still there without other customers' rows. Raises Redraw if the read is refused."""
    try:
        access.check_read(read.tool, read.values)
    except Refusal:
        raise Redraw(NOT_THEIRS) from None
    lookup, page = read.tool.lookup, read.values.get("page", 1)
    if lookup is None or (page == 1 and lookup.how != "find"):
        return True
    keys = access.among(lookup, found_by(access.domain, access.context, lookup, read.values))
    if not keys and lookup.how == "find":
        raise Redraw(NOT_THEIRS)
    return bool(page <= len(split(keys, lookup.page)))


def getter(access: Access, apps: Sequence[str], rows: Sequence[tuple[str, str]]) -> tuple[ToolSpec, tuple[str, str]]:
    """One of these rows that is someone else's, and the tool that would get it."""
    for row in (row for row in rows if not access.allows(*row)):
        for tool in access.domain.tools.values():
            if tool.app in apps and tool.lookup and (tool.lookup.how, tool.lookup.table) == ("get", row[0]):
                return tool, row
    raise Redraw(NOT_THEIRS)
