"""The rows of the system of record that a job goes through: where they are read, and which are in scope."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.compose.execute import Execution
from taskloom.compose.office import paged_calls
from taskloom.compose.requirements import Requirement
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.edits import ColumnEdit
from taskloom.runtime import Setup
from taskloom.runtime.pages import TEXTS as PAGES
from taskloom.spec import Domain
from taskloom.spec.schema import Column, Table, ToolSpec
from taskloom.spec.types import Row
from taskloom.tasks import Call
from taskloom.wording import Texts, grammar
from taskloom.world import World

LABELS = Texts("workflow/audit.labels.yaml")
_ROWS = (10, 10, 10, 16, 24, 40, 70, 120, 200, 320, 500)  # by level
_MORE_ROWS = 100  # for each level after those
_A_ROW = 200  # characters that a solution reads for one row, on both sides together
_MOST_LISTED = 12  # pages of a list tool
_ID = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w-]+")  # a key that free text cannot hold by accident


class RecordSource(NamedTuple):
    """An app that shows every row of a table, through a list tool or else through SQL."""

    table: Table
    app: str
    tool: ToolSpec | None

    @property
    def columns(self) -> list[Column]:
        """Those that it shows, and that always have a value."""
        shown = self.tool.lookup.show if self.tool and self.tool.lookup else self.table.columns
        columns = (one for one in self.table.stored if one.name in shown and one.name != self.table.key)
        return [one for one in columns if not (one.hidden or one.nullable)]

    @property
    def figures(self) -> list[Column]:
        return [column for column in self.columns if column.type.numeric]


class RowScope(NamedTuple):
    """The rows whose value in a column lies between two values, both included. With no column, all rows."""

    keys: Sequence[str]
    column: Column | None = None
    first: Any = None
    last: Any = None


@dataclass(frozen=True)
class Records:
    """The rows in scope, by their keys in order."""

    source: RecordSource
    scope: RowScope
    rows: dict[str, Row]

    @property
    def table(self) -> Table:
        return self.source.table

    @property
    def key_heading(self) -> str:
        return heading_of(self.table.columns[self.table.key])

    @property
    def words(self) -> dict[str, str]:
        """The blanks that phrases about these rows have."""
        _, column, first, last = self.scope
        nouns = grammar.plural(self.table.noun)
        names = {"noun": self.table.noun, "nouns": nouns, "id": label_of(self.table.columns[self.table.key])}
        if column is None:
            return names | {"rows": LABELS("scope_all", nouns=nouns)}
        if column.type.values or column.name == self.table.key:
            sort = "enum" if column.type.values else "ids"
        else:
            sort = ("one" if first == last else "range") + "_event" * is_event(column)
        ends = {"first": grammar.spoken(first), "last": grammar.spoken(last), "value": first}
        return names | {"rows": LABELS(f"scope_{sort}", nouns=nouns, column=label_of(column), **ends)}

    def read(self, builder: WorkflowBuilder, columns: Sequence[Column]) -> list[Requirement]:
        """Adds the reads that show these columns of every row, and gives what they are needed for."""
        (table, app, tool), (keys, by, first, last) = self.source, self.scope
        names = list(dict.fromkeys([table.key, *(column.name for column in columns)]))
        builder.values.show([[row[name] for name in names] for row in self.rows.values()])
        if tool and tool.lookup:
            narrowed = {by.name: first} if by and by.type.values and by.name in tool.lookup.optional else {}
            for call in paged_calls(tool, len(keys if narrowed else builder.world.keys(table.name)), **narrowed):
                builder.reads.add_data(call)
        else:
            listing, description = Call("list_sql_tables", {}), Call("describe_sql_table", {"table": table.name})
            quoted = [str(end).replace("'", "''") for end in (first, last)]
            where = f""" WHERE "{by.name}" BETWEEN '{quoted[0]}' AND '{quoted[1]}'""" if by else ""
            selected = ", ".join(f'"{name}"' for name in names)
            query = {"query": f'SELECT {selected} FROM "{table.name}"{where} ORDER BY 1'}
            builder.reads.add_data(listing)
            builder.reads.add_data(description, [listing])
            for call in every_page(builder, app, Call("run_sql", query, basis={"query": [table.name]})):
                builder.reads.add_data(call, [description])
        sifted = Requirement("see", table.name, by.name if by else table.key, len(builder.world.keys(table.name)))
        return [sifted, *(Requirement("see", table.name, name, len(keys)) for name in names)]

    def unknown_keys(self, builder: WorkflowBuilder, most: int) -> list[str]:
        """Up to so many keys that look like those in scope, and that no row has."""
        table, keys, found = builder.world.tables[self.table.name], list(self.rows), []
        for key in builder.rng.sample(keys, builder.rng.between(0, most)):
            at = max(at for at, character in enumerate(key) if character.isdigit())
            found.append(f"{key[:at]}{builder.rng.between(0, 9)}{key[at + 1 :]}")
        return [key for key in found if key not in table and keys[0] < key < keys[-1]]


def label_of(column: Column) -> str:
    return re.sub(r"\b(id|sku)\b", lambda word: word[0].upper(), column.label)


def is_count(column: Column) -> bool:
    """Whether a column's label names things that a record has so many of: "views", "loyalty points"."""
    return column.type.kind == "int" and " in " not in column.label and grammar.singular(column.label) != column.label


def is_event(column: Column) -> bool:
    """Whether a column's label says what happened on a date: "published on"."""
    return column.label.endswith("ed on")


def heading_of(column: Column) -> str:
    return grammar.capital(label_of(column))


def unit_of(column: Column) -> Decimal:
    """The smallest step of a figure."""
    return Decimal(1).scaleb(0 if column.type.kind == "int" else -column.type.places)


def rows_wanted(builder: WorkflowBuilder) -> int:
    """How many rows a job of this level covers, or as many as `max_context` has room for."""
    level, last = builder.options.level, len(_ROWS) - 1
    wanted = _ROWS[min(level, last)] + _MORE_ROWS * max(level - last, 0)
    return max(min(wanted, builder.options.max_context // _A_ROW), _ROWS[0])


def fewest_rows(builder: WorkflowBuilder) -> int:
    """The rows that a table must have for an audit of its own: half will do, but not at the level that promises 500."""
    wanted = rows_wanted(builder)
    return _ROWS[-1] if wanted >= _ROWS[-1] else max(wanted // 2, _ROWS[0])


@memoised
def sources_of(domain: Domain, table: str) -> list[RecordSource]:
    apps = [app for app in domain.apps.values() if "workflow" in app.kinds]
    found = [RecordSource(domain.tables[table], app.name, None) for app in apps if table in app.tables]
    for tool in (tool for app in apps for tool in app.tools.values()):
        lookup = tool.lookup
        if lookup and (lookup.how, lookup.table, lookup.by) == ("list", table, ()):
            found += [RecordSource(domain.tables[table], tool.app, tool)] * (domain.tables[table].key in lookup.show)
    return found


def sources_for(domain: Domain, edit: ColumnEdit) -> list[RecordSource]:
    """The sources of an edit's table. If its own app is one, any other would be needless."""
    showing = sources_of(domain, edit.table.name)
    return [source for source in showing if source.app == edit.tool.app] or showing


def watched_sources(domain: Domain) -> list[RecordSource]:
    """The sources that show a figure of a table which the company watches."""
    tables = dict.fromkeys(concern.table for concern in domain.concerns.values())
    return [source for table in tables for source in sources_of(domain, table) if source.figures]


def can_serve(world: World, source: RecordSource, fewest: int) -> bool:
    keys, lookup = world.keys(source.table.name), source.tool and source.tool.lookup
    listable = not lookup or len(keys) <= _MOST_LISTED * lookup.page
    return len(keys) >= fewest and listable and _has_ids(world, source.table.name)


def draw_records(builder: WorkflowBuilder, source: RecordSource, wanted: int) -> Records:
    """At least so many rows and not many more, or the whole of a smaller table. It takes the source's app into use."""
    world, table = builder.world, source.table
    most = wanted + min(wanted // 2, 50)
    scope = next(one for one in _scopes(builder, source, wanted) if len(one.keys) <= most)
    builder.apps.use(source.app)
    builder.values.show([scope.first, scope.last])
    return Records(source, scope, {key: world.tables[table.name][key] for key in sorted(scope.keys)})


def every_page(builder: WorkflowBuilder, app: str, call: Call) -> list[Call]:
    """A read of a built-in app, and the calls for the further pages that it says it has."""
    path = str(call.arguments.get("path", ""))
    files = {path: builder.documents.files[path]} if path else {}
    text = Execution(builder.world, Setup((app,), files=files)).run(call).text
    counts = (int(number) for number in re.findall(r"\d+", text.rpartition("\n")[2]))
    pages = next((count for count in counts if text.endswith(PAGES("footer", page=1, count=count))), 1)
    return [call, *(replace(call, arguments={**call.arguments, "page": page}) for page in range(2, pages + 1))]


def _scopes(builder: WorkflowBuilder, source: RecordSource, wanted: int) -> Iterator[RowScope]:
    """Scopes that have enough rows, the more natural ones first. The last has just so many."""
    world, table, rng = builder.world, source.table, builder.rng
    yield RowScope(world.keys(table.name))
    for column in rng.sample([one for one in source.columns if one.type.values or one.type.kind == "date"], 3):
        groups = _groups(world, table.name, column.name)
        values = list(groups)
        if column.type.values:
            yield from (
                RowScope(groups[one], column, one, one) for one in rng.shuffled(values) if len(groups[one]) >= wanted
            )
        elif values[-1] > builder.dates.today - timedelta(days=365):  # so not a date of birth
            for start in rng.sample(range(len(values)), 5):
                keys: list[str] = []
                for value in values[start:]:
                    keys += groups[value]
                    if len(keys) >= wanted:
                        yield RowScope(keys, column, values[start], value)
                        break
    keys = sorted(world.keys(table.name))
    keys = keys[rng.between(0, len(keys) - wanted) :][:wanted]
    yield RowScope(keys, table.columns[table.key], keys[0], keys[-1])


@memoised
def _groups(world: World, table: str, column: str) -> dict[Any, list[str]]:
    """The keys of a table's rows by their value in a column, in the order of the values."""
    groups: dict[Any, list[str]] = {}
    for key, row in world.tables[table].items():
        groups.setdefault(row[column], []).append(key)
    return dict(sorted(groups.items()))


@memoised
def _has_ids(world: World, table: str) -> bool:
    """Whether the keys are ids of one length, whose order nobody can dispute."""
    keys = world.keys(table)
    return len(set(map(len, keys))) == 1 and all(map(_ID.fullmatch, keys))
