"""How a person points at a row. One object both runs as a query and renders as text."""

from collections.abc import Callable, Mapping, Sequence, Set
from datetime import date
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.schema import Pointer, Table
from taskloom.spec.types import Type
from taskloom.wording import Phrase, Voice
from taskloom.wording.grammar import Amount

Scope = Callable[[Context], Sequence[str]]  # the rows that the reader looks among
Render = Callable[[str, Mapping[str, Any]], str]  # a template's text and its values


def display_value(domain: Domain, type_: Type, value: Any, words: Mapping[str, str] | None = None) -> Any:
    """A plain value, ready for a template: money with its currency, an enum in words."""
    if type_.item:
        return [display_value(domain, type_.item, item, words) for item in value]
    if type_.kind == "money":
        return Amount.of(value, domain.currency)
    if not type_.values:
        return value
    return (words or _enum_words(domain).get(type_.values, {})).get(value) or value.replace("_", " ")


@memoised
def _enum_words(domain: Domain) -> Mapping[tuple[str, ...], Mapping[str, str]]:
    columns = [column for table in domain.tables.values() for column in table.columns.values() if column.words]
    return {(column.type.item or column.type).values: column.words for column in columns}


class Description(NamedTuple):
    """With no pointer, the row is called by its noun and key."""

    domain: Domain
    table: Table
    key: str
    scope: Scope | None = None  # None for the whole table
    pointer: Pointer | None = None
    values: Mapping[str, Any] | None = None  # by blank: a value, or the Description of another row
    phrase: Phrase | None = None

    @property
    def quotes_key(self) -> bool:
        return self.pointer is None or self.table.key in self.pointer.sources

    @property
    def is_last_resort(self) -> bool:
        """Whether it quotes a key although its table has other descriptions only, of which none fits."""
        return self.pointer is None and bool(self.table.described_by)

    def parts(self) -> list["Description"]:
        inner = [value for value in (self.values or {}).values() if isinstance(value, Description)]
        return [self, *(part for one in inner for part in one.parts())]

    def details(self) -> set[object]:
        """The names and dates that it states."""
        stated = [(part.pointer.match, part.values) for part in self.parts() if part.pointer and part.values]
        values = [values[name] for match, values in stated for name in values if not match[name].type.values]
        return {value for value in values if isinstance(value, str | date)}

    def candidates(self, context: Context) -> Sequence[str]:
        """The rows that match its values, before `where` and the ranking."""
        if self.pointer is None or self.quotes_key:
            return [self.key]
        wanted = {}
        for name, value in (self.values or {}).items():
            found = value.rows(context) if isinstance(value, Description) else [value]
            if len(found) != 1:
                return []
            wanted[self.pointer.match[name]] = found[0]
        if self.scope:
            keys = self.scope(context)
        else:
            stored = {column.name for column in self.table.stored if not column.type.item}
            keys = context.select(self.table.name, {e.source: v for e, v in wanted.items() if e.source in stored})
            wanted = {expr: value for expr, value in wanted.items() if expr.source not in stored}
        for expr, value in wanted.items():
            if expr.type.item:
                keys = [key for key in keys if value in (expr(context, {"row": key}) or ())]
            else:
                keys = [key for key in keys if expr(context, {"row": key}) == value]
        return keys

    def rows(self, context: Context) -> Sequence[str]:
        return self.ranked(context, self.unranked(context))

    def unranked(self, context: Context) -> Sequence[str]:
        keys, where = self.candidates(context), self.pointer.where if self.pointer else None
        return [key for key in keys if where(context, {"row": key})] if where else keys

    def ranked(self, context: Context, keys: Sequence[str]) -> Sequence[str]:
        pointer = self.pointer
        if pointer and pointer.rank and keys:
            ranks = {key: rank for key in keys if (rank := pointer.rank(context, {"row": key})) is not None}
            best = (max if pointer.highest else min)(ranks.values(), default=None)
            keys = [key for key, rank in ranks.items() if rank == best]
        return keys

    def text(self, voice: Voice, second: bool = False, render: Render | None = None) -> str:
        """`render` fills in its phrases, in place of the plain way."""
        if self.pointer is None or self.phrase is None:
            return f"{self.table.noun} {self.key}"
        if not self.pointer.say.shared:
            voice.use(self.phrase)
        values = {}
        for name, value in (self.values or {}).items():
            type_ = self.pointer.match[name].type
            nested = isinstance(value, Description)
            values[name] = (
                value.text(voice, second, render) if nested else display_value(self.domain, type_.item or type_, value)
            )
        phrase = self.phrase.second if second else self.phrase
        return render(phrase.source, values) if render else phrase.render(values)


def _indirect(pointer: Pointer) -> bool:
    return bool(pointer.nests or pointer.rank or pointer.where) or "." in "".join(pointer.sources)


@memoised
def own_rows(domain: Domain, table: Table) -> Scope | None:
    """The actor's rows of a table, found by walking its `owner` backwards."""
    steps, at = [], table
    for name in table.owner.source.split(".") if table.owner and table.owner.source != "row" else ():
        if name not in at.columns or at.columns[name].live:
            return None
        steps.append((at.name, name))
        at = domain.tables[at.columns[name].type.table]

    def scope(context: Context) -> Sequence[str]:
        keys = [context.actor or ""]
        for child, column in reversed(steps):
            keys = [key for parent in keys for key in context.select(child, {column: parent})]
        return keys

    return scope if steps else None


class Describer:
    """Draws descriptions of rows for one task."""

    def __init__(self, domain: Domain, split: str, rng: Rng, key_chance: float, indirect_chance: float = 0.0) -> None:
        self.domain = domain
        self.split = split
        self.rng = rng
        self.key_chance = key_chance  # of quoting a key although a description would do
        self.indirect_chance = indirect_chance  # of trying first the descriptions that take most working out

    def describe(
        self,
        context: Context,
        name: str,
        key: str,
        scope: Scope | None,
        own: Sequence[Pointer] = (),
        inner: int = 0,
        avoid: Set[object] = frozenset(),
    ) -> Description:
        """A description that finds this row and no other, and states none of the details to `avoid`.

        Someone else's row can only be called by its key.
        """
        table = self.domain.tables[name]
        pointers = self.rng.shuffled(own or table.described_by)
        by_key_first = self.rng.chance(self.key_chance)
        if not inner and self.rng.chance(self.indirect_chance):
            pointers.sort(key=lambda pointer: not _indirect(pointer))
        pointers.sort(key=lambda pointer: (table.key in pointer.sources) != by_key_first)
        owner = table.owner(context, {"row": key}) if table.owner and name != self.domain.actor_table else None
        if owner is not None and owner != context.actor:
            pointers = [pointer for pointer in pointers if table.key in pointer.sources]
        elif owner is not None:
            scope = scope or own_rows(self.domain, table)
        for pointer in pointers:
            if inner > 1 and pointer.nests:
                continue
            try:
                found = self._try(context, table, key, scope, pointer, inner)
            except EvaluationError:  # it reads a value that is empty in some row, so it does not apply here
                continue
            if found and not (avoid and found.details() & avoid):
                return found
        return Description(self.domain, table, key)

    def _try(
        self, context: Context, table: Table, key: str, scope: Scope | None, pointer: Pointer, inner: int
    ) -> Description | None:
        if inner and pointer.rank and pointer.match:
            return None
        values = {}
        for name, expr in pointer.match.items():
            value = expr(context, {"row": key})
            if value is None or value == []:
                return None
            value = self.rng.choice(value) if expr.type.item else value
            if other := (expr.type.item or expr.type).table:
                value = self.describe(context, other, value, None, (), inner + 1)
            values[name] = value
        phrase = self.rng.choice(pointer.say.of(self.split))
        description = Description(self.domain, table, key, scope, pointer, values, phrase)
        keys = description.unranked(context)
        if pointer.rank and len(keys) < 2:
            return None  # nobody says "the latest" of one
        return description if list(description.ranked(context, keys)) == [key] else None
