"""The variables, arguments and words of one drafted goal."""

from collections.abc import Collection
from dataclasses import dataclass, field

from taskloom.authoring import names
from taskloom.authoring.phrasebook import blank
from taskloom.authoring.toollists.fields import follows
from taskloom.authoring.toollists.resources import Input
from taskloom.authoring.toollists.roles import is_called, stem
from taskloom.authoring.toollists.tables import ApiTable, kind_of
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.values import Spec, ValueDrafter, is_meaningless, is_prose
from taskloom.authoring.toollists.words import SECRET, is_one_of, label, snake
from taskloom.wording.grammar import listed


@dataclass(frozen=True)
class PickedRow:
    """A row that a goal picks, after the rows that it belongs to."""

    pick: Spec = field(default_factory=dict)
    variables: dict[ApiTable, str] = field(default_factory=dict)
    variable: str = "actor"
    words: str = "my account"


def picked_row(table: ApiTable, actor: ApiTable, taken: Collection[str] = ()) -> PickedRow:
    """A row of the actor's, or a public one. A row below another is named with it: "issue 4 in repository X"."""
    if table is actor:
        return PickedRow(variables={actor: "actor"})
    above = picked_row(table.parent.link, actor, taken) if table.parent and table.parent.link else PickedRow()
    name = names.free(table.variable, [*above.pick, *taken])
    rows = table.rows_under(above.variable) if table.parent else f"every.{table.name}"
    words = blank(name) + (f" {preposition(table)} {above.words}" if above.pick else "")
    return PickedRow(above.pick | {name: {"among": rows}}, above.variables | {table: name}, name, words)


def preposition(table: ApiTable) -> str:
    """The word between a row and the one that it belongs to."""
    above = table.resource.parent.noun if table.resource.parent else ""
    if is_one_of(above, "containers") or is_one_of(above, "holders"):
        return "in"
    return "on" if is_one_of(table.resource.noun, "remarks") else "for"


class CallDraft:
    """The call of a goal about one row, as its arguments are gathered."""

    def __init__(self, tool: ApiTool, table: ApiTable, actor: ApiTable, values: ValueDrafter) -> None:
        self.tool, self.table, self.actor, self.values = tool, table, actor, values
        # A variable that had the name of an optional parameter would be passed to it.
        self.taken = [one.name for one in tool.inputs if not one.required and one.name != tool.use.key]
        self.row = picked_row(table, actor, self.taken)
        self.pick = dict(self.row.pick)
        self.args: dict[str, str] = {}  # by input
        self.title = ""  # the words that come straight after the noun
        self.links: list[str] = []
        self.details: list[str] = []

    @property
    def words(self) -> str:
        """What is said after the row."""
        return " ".join([*self.links, *([f"with {listed(self.details)}"] if self.details else [])])

    def spec(self) -> Spec:
        given = [one for one in self.tool.inputs if one.name in self.args]
        args = {one.name: self.args[one.name] for one in given if not one.wrapper}
        for wrapper in {one.wrapper for one in self.tool.inputs if one.wrapper}:
            fields = (f"{one.name!r}: {self.args[one.name]}" for one in given if one.wrapper)
            args[wrapper] = f"{{{', '.join(fields)}}}"
        return ({"pick": self.pick} if self.pick else {}) | {"call": self.tool.name} | ({"args": args} if args else {})

    def only_where(self, variable: str, test: str) -> None:
        if variable in self.pick:
            self.pick[variable] = self.pick[variable] | {"where": test}

    def supply(self, one: Input) -> bool:
        """Give an input a value: from the row where that has one, and else from the request. False if neither can."""
        column, to = self.tool.stored.get(one.name), self.tool.rows.get(one.name)
        is_in_row = column and self.table is self.tool.table and column.source is not None
        if to in self.row.variables:
            self.args[one.name] = self.row.variables[to]
        elif column and is_in_row and column.type.get("enum") == self.values.type_of(one.schema).get("enum"):
            self.args[one.name] = f"{self.row.variable}.{column.name}"
        elif to:
            self._say_row(one, to)
        elif (value := self.draw(one)) is None:
            return False
        elif self.tool.table and column is not None and column is self.tool.table.title:
            self.title = f"called {value}"
        else:
            self.details.append(
                f"the {label(one.name, kind_of(self.values.type_of(one.schema)), self.tool.use.noun)} {value}"
            )
        return True

    def draw(self, one: Input) -> str | None:
        """Pick a new value for an input. Gives its blank, or None if a person could not say it."""
        source, stored = self.values.source(snake(one.name), self.tool.use.noun, one.schema), self.tool.stored
        if source is None or "chance" in source or is_meaningless(source) or SECRET.search(snake(one.name)):
            return None
        for start in (name for name in self.args if name in stored and one.name in stored):
            if follows(stored[one.name], stored[start]):
                source = {"is": f"{self.args[start]} + {(stored[one.name].source or {})['is'].partition(' + ')[2]}"}
        name = names.free(f"new_{snake(one.name)}", [*self.pick, *self.tool.params])
        self.pick[name], self.args[one.name] = source, name
        return f'"{blank(name)}"' if is_prose(source) else blank(name)

    def _say_row(self, one: Input, to: ApiTable) -> None:
        row = picked_row(to, self.actor, [*self.pick, *self.taken])
        self.pick |= row.pick
        self.args[one.name] = row.variable
        if is_called(to.resource.noun, stem(one.name) or snake(one.name)) or one.name == "id":
            self.links.append(f"for {row.words}")
        else:
            self.details.append(f"{row.words} as the {label(one.name).removesuffix(' id')}")
