"""Choosing one row of a listed result by comparing it with the others: "the one with the highest balance"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from taskloom.rng import Rng
from taskloom.runtime.lookups import visible
from taskloom.spec import Domain
from taskloom.spec.schema import Column, Lookup, ToolSpec
from taskloom.spec.types import Json
from taskloom.world import World

_NOT_A_NOUN = re.compile(r"[^s]s\b|(ed|\b(\w|on|at|by|from|to|in|until|left|due|paid|sold|held))$")


@dataclass(frozen=True, eq=False)
class Pick:
    """A lookup that lists the rows of `target` that belong to one row of `source`."""

    tool: str
    lookup: Lookup
    source: str
    target: str
    figures: tuple[Column, ...]  # what its rows can be ranked by
    sorts: tuple[Column, ...]  # and filtered by


class Choice(NamedTuple):
    column: Column
    highest: bool
    place: int = 0  # in the ranking
    only: tuple[str, str] | None = None  # a column, and the value that it must have

    @property
    def extreme(self) -> str:
        return (("earliest", "latest") if self.column.type.kind == "date" else ("lowest", "highest"))[self.highest]

    @property
    def words(self) -> dict[str, str]:
        sort = {"field": self.only[0].replace("_", " "), "value": self.only[1]} if self.only else {}
        return {"rank": f"{'second-' * self.place}{self.extreme} {figure_name(self.column)}", **sort}

    def ranked(self, rows: Mapping[str, Mapping[str, Json]]) -> list[str]:
        kept = (key for key, row in rows.items() if not self.only or row[self.only[0]] == self.only[1])
        return sorted(kept, key=lambda key: rows[key][self.column.name], reverse=self.highest)


def shown_columns(domain: Domain, lookup: Lookup) -> list[Column]:
    table = domain.tables[lookup.table]
    return [table.columns[name] for name in lookup.show or visible(table) if not table.columns[name].live]


def figures_of(domain: Domain, lookup: Lookup) -> tuple[Column, ...]:
    """The numbers and dates that a lookup shows."""
    return tuple(c for c in shown_columns(domain, lookup) if c.type.numeric or c.type.kind == "date")


def figure_name(column: Column) -> str:
    """By the name that the result shows, in quotation marks where that is no noun."""
    name = column.name.replace("_", " ")
    if column.type.kind == "date":
        return name if name.endswith(("date", "day")) else f'"{name}" date'
    name = column.label if name in column.label else name
    return f'"{name}" figure' if _NOT_A_NOUN.search(name) else name


def pick_of(domain: Domain, tool: ToolSpec) -> Pick | None:
    lookup = tool.lookup
    if lookup is None or lookup.how != "list" or len(lookup.by) != 1:
        return None
    table, shown = domain.tables[lookup.table], shown_columns(domain, lookup)
    parent, figures = table.columns[lookup.by[0]].type, figures_of(domain, lookup)
    if parent.kind != "ref" or not figures or table.columns[table.key] not in shown:
        return None
    sorts = tuple(column for column in shown if column.type.kind == "text" and column.type.values)
    return Pick(tool.name, lookup, parent.table, table.name, figures, sorts)


def choose(world: World, pick: Pick, parent: str, hard: bool, rng: Rng) -> tuple[Choice, Sequence[str]] | None:
    """A choice with no tie, and the rows as it ranks them. A hard one passes over the row that comes first."""
    keys = world.context().select(pick.target, {pick.lookup.by[0]: parent})
    rows, choice = {key: world.tables[pick.target][key] for key in keys}, Choice(rng.choice(pick.figures), True)
    figures = {row[choice.column.name] for row in rows.values()} - {None}
    if not 2 <= len(figures) == len(rows) <= pick.lookup.page:
        return None
    choice = choice._replace(highest=rng.chance(0.6))
    if hard:
        first = choice.ranked(rows)[0]
        sorts = dict.fromkeys((c.name, row[c.name]) for c in pick.sorts for row in rows.values() if row[c.name])
        filtered = (choice._replace(only=sort) for sort in sorts if rows[first][sort[0]] != sort[1])
        harder = [other for other in filtered if len(other.ranked(rows)) > 1]
        choice = rng.choice(harder + [choice._replace(place=1)] * (len(rows) > 2) or [choice])
    return choice, choice.ranked(rows)
