"""A source's tables with usable names, typed values, keys and links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from taskloom.authoring import names
from taskloom.authoring.sources import Dataset, ForeignKey, RawTable
from taskloom.authoring.tables.cells import typed
from taskloom.wording import grammar

_ID = r"(^|_)(id|key|code|no|num|number|nr|ref|uuid|sku|isbn)$"
_CODE = re.compile(r"(^|_)(zip|postal|postcode|phone|mobile|fax|tel|telephone|ssn|iban|pin)(_|$)")
_TO_STAFF = re.compile(r"(^|_)(rep|manager|agent|supervisor|assignee|assigned|reports_to|boss|by)(_|$)")
_STAFF = ("employee", "staff", "agent", "worker", "user")
_HOUSEKEEPING = re.compile(r"migration|alembic|flyway|^databasechangelog|^ar_internal|^spatial_ref|^sysdiagram")
# What stands around the noun in the name of a table or a saved file: tbl_orders, Orders export 2025-03, orders_v2.
_AFFIXES = re.compile(
    r"^(tbl|dim|fact|office|copy_of)_(?=[a-z])"
    r"|(_(list|table|data|master|export|v\d+|q[1-4]|(19|20)\d\d(_?\d\d){0,2}))+$"
)
_MOST_COLUMNS = 40


@dataclass(eq=False)
class Field:
    """One column of a draft. `spec` and `role` are filled in once it is decided how it is drawn."""

    name: str
    kind: str  # a kind of cell, or ref
    values: Sequence[Any]  # for a ref, the positions of the rows that it points at
    options: tuple[str, ...] = ()
    target: "Entity | None" = None
    origin: str = ""  # its name in the source
    currency: str = ""
    ambiguity: str = ""
    note: str = ""
    role: str = ""
    spec: dict[str, Any] = field(default_factory=dict)
    drawn_as: dict[str, Any] = field(default_factory=dict)  # how a new value is drawn, if `spec` does not say
    terms: "tuple[Entity, Sequence[Field]] | None" = None  # of a total: its lines, and the factors of each

    @property
    def label(self) -> str:
        return str(self.spec.get("called") or names.spoken(self.name))

    @property
    def filled(self) -> list[Any]:
        return [value for value in self.values if value is not None]

    @property
    def is_answer(self) -> bool:
        """Whether its values can be told apart in a sentence, as the grade A cannot be from the word."""
        return all(len(value.strip("+- ")) > 2 for value in self.spec.get("enum", ()))

    @property
    def always_filled(self) -> bool:
        """Whether every drawn row has a value."""
        return "when" not in self.spec and "nullable" not in self.spec


@dataclass(eq=False)
class Entity:
    """One table of a draft."""

    name: str
    one: str  # the variable for one row
    size: int
    whole: bool = True
    fields: list[Field] = field(default_factory=list)
    unique: list[tuple[Field, ...]] = field(default_factory=list)
    parent: Field | None = None  # the ref that rows are made for
    owner: str = ""  # the path to the actor
    personal: bool = False  # the source gives its rows a first and a last name
    prefix: str = ""  # of its keys
    real_keys: Sequence[str] = ()
    kept: bool = False  # its real rows are copied
    rows: int | list[int] | str = 0  # in a world
    fewest: int = 6  # rows in a world, if it has no parent
    called: str = ""  # what people call a row, if not by the table's name
    pattern: str = ""  # the one that its rows are records or lines of
    described_by: list[dict[str, Any]] = field(default_factory=list)  # those that its pattern gives it
    counted: dict[str, str] = field(default_factory=dict)  # a filter for the rows that count in reports
    note: str = ""

    @property
    def noun(self) -> str:
        return self.called or names.spoken(self.one)

    @property
    def nouns(self) -> str:
        return grammar.plural(self.noun)

    @property
    def key(self) -> str:
        return f"{self.one.rstrip('_')}_id"

    @property
    def depth(self) -> int:
        """How many parents lie above it."""
        return 1 + self.parent.target.depth if self.parent and self.parent.target else 0

    @property
    def refs(self) -> list[tuple[Field, "Entity"]]:
        return [(one, one.target) for one in self.fields if one.target]

    @property
    def title(self) -> Field | None:
        """The column that a row goes by."""
        return next(iter(self.having("name")), None)

    def link_to(self, ref: Field) -> str:
        """What the parent calls the rows of this table that point at it through `ref`."""
        alone = sum(target is ref.target for _, target in self.refs) == 1
        return str(ref.spec.get("back") or (self.name if alone else f"{self.name}_by_{ref.name}"))

    def having(self, *roles: str) -> list[Field]:
        """The columns with one of these roles that are never empty."""
        return [one for one in self.fields if one.role in roles and one.always_filled]

    def get(self, name: str) -> Field | None:
        return next((one for one in self.fields if one.name == name), None)

    def add(self, name: str, kind: str, note: str, **more: Any) -> Field:
        self.fields.append(Field(names.free(name, [one.name for one in self.fields]), kind, (), note=note, **more))
        return self.fields[-1]

    def drop(self, fields: Sequence[Field]) -> None:
        self.fields = [one for one in self.fields if one not in fields]
        self.unique = [group for group in self.unique if not any(one in fields for one in group)]


def entities_of(dataset: Dataset, unmapped: list[str]) -> list[Entity]:
    """A source's tables as entities. What is left out is noted in `unmapped`."""
    tables: dict[Entity, RawTable] = {}
    for table in dataset.tables:
        plain = _AFFIXES.sub("", names.snake(re.sub(r" \(\d+\)$| - Copy$", "", table.name), "table"))
        if _HOUSEKEEPING.search(plain) or not table.columns:
            unmapped.append(f"{table.name}: it holds no business records")
            continue
        plain = re.sub(r"(?<=s)_for_(hire|sale|rent)$", "", plain)
        noun = grammar.singular(names.spoken(plain)) if len(plain) > 2 else plain
        one = names.free(noun.replace(" ", "_"), [entity.one for entity in tables])
        many = grammar.plural(names.spoken(one)).replace(" ", "_")
        many = names.free(f"{many}_records" if many == one else many, [entity.name for entity in tables])
        called = "staff member" if one in ("staff", "personnel") else ""
        prefix = _prefix(one, [entity.prefix for entity in tables])
        tables[Entity(many, one, len(table.columns[0].cells), table.whole, prefix=prefix, called=called)] = table
    keys = {entity: table.key or _guessed_key(entity, table) for entity, table in tables.items()}
    for entity in tables:
        _fill(entity, tables, keys, unmapped)
    return list(tables)


def _prefix(one: str, taken: Sequence[str]) -> str:
    initials = "".join(word[0] for word in names.spoken(one).upper().split())
    wanted = initials if len(initials) > 1 else one.upper().strip("_")[:3]
    return names.free(wanted, taken).replace("_", "")


def _cells(table: RawTable, columns: Sequence[str]) -> list[tuple[str, ...] | None]:
    """Each row's values in these columns, as keys to compare.

    A spreadsheet saves the key 7 as 7.0 in a column that has gaps.
    """
    named = {column.name.lower(): column.cells for column in table.columns}
    rows = zip(*(named.get(name.lower(), ()) for name in columns), strict=False)
    return [
        tuple(re.sub(r"[.,]0+$", "", cell or "").upper() for cell in row) if all(row) and row != ("NULL",) else None
        for row in rows
    ]


def _guessed_key(entity: Entity, table: RawTable) -> tuple[str, ...]:
    def fit(at: int, name: str) -> int:
        plain = names.snake(name, "column")
        if re.fullmatch(rf"({entity.one}|{entity.name})?_?(id|key|code|no|number)", plain):
            return 2
        return int(at == 0 and entity.size > 0 and bool(re.search(_ID, plain)))

    for _, name in sorted((-rank, c.name) for at, c in enumerate(table.columns) if (rank := fit(at, c.name))):
        cells = _cells(table, [name])
        if None not in cells and len(set(cells)) >= len(cells) * 0.95:
            return (name,)
    return ()


def _guessed_links(
    entity: Entity, tables: dict[Entity, RawTable], keys: dict[Entity, tuple[str, ...]]
) -> Iterator[tuple[ForeignKey, Entity]]:
    """The undeclared links: columns that are named after another table, and whose values are that table's keys."""
    table = tables[entity]
    declared = {name.lower() for link in table.links for name in link.columns}
    for column in (column for column in table.columns if column.name.lower() not in declared):
        name = names.snake(column.name, "column")
        stem = re.sub(rf"{_ID}|id$", "", name)
        found = [other for other in tables if f"_{stem}".endswith((f"_{other.one.rstrip('_')}", f"_{other.name}"))]
        found.sort(key=lambda other: -len(other.one))
        found += [other for other in tables if keys[other] == (column.name,) and stem and other is not entity]
        if keys[entity] == (column.name,):
            found = [other for other in found[:1] if other.one == stem != entity.one]
        elif stem in ("parent", "reports_to", "manager", "supervisor", "boss") and (
            stem == "parent" or entity.one in _STAFF
        ):
            found.append(entity)
        elif _TO_STAFF.search(stem):
            found += [other for noun in _STAFF for other in tables if other.one == noun]
        cells = {cell for cell in _cells(table, [column.name]) if cell}
        for other in (other for other in found if len(keys[other]) == 1):
            known = len(cells & set(_cells(tables[other], keys[other])))
            if (cells and known >= 0.8 * len(cells)) or (stem != name and not (cells and other.size and other.whole)):
                yield ForeignKey((column.name,), tables[other].name), other
                break


def _fill(
    entity: Entity, tables: dict[Entity, RawTable], keys: dict[Entity, tuple[str, ...]], unmapped: list[str]
) -> None:
    """Give an entity its columns, links and unique groups."""
    table, key = tables[entity], keys[entity]
    by_name = {raw.name.lower(): other for other, raw in tables.items()}
    links = [(link, by_name[link.table.lower()], "") for link in table.links if link.table.lower() in by_name]
    links += [(link, other, "link guessed from its name") for link, other in _guessed_links(entity, tables, keys)]
    made: dict[str, Field] = {}  # by the source's column, in lower case
    for column in table.columns:
        name, lower = names.snake(column.name, "column"), column.name.lower()
        own = [found for found in links if lower in map(str.lower, found[0].columns)]
        for link, target, note in (found for found in own if found[0].columns[-1].lower() == lower):
            places = {cell: at for at, cell in enumerate(_cells(tables[target], link.targets or keys[target])) if cell}
            values = [cell and places.get(cell, -1) for cell in _cells(table, link.columns)]
            stem = re.sub(rf"{_ID}|(?<={target.one})id$", "", name) if len(link.columns) == 1 else ""
            ref = _add(entity, Field(stem or target.one, "ref", values, target=target, origin=column.name, note=note))
            made |= {part.lower(): ref for part in link.columns if part.lower() not in made}
        if own or (key == (column.name,) and not re.search("name|title|email", name)):
            continue
        cells = typed(column, code=bool(_CODE.search(name)))
        if cells.kind == "unknown":
            unmapped.append(f"{table.name}.{column.name}: a column of type {column.declared or 'JSON'}")
        elif len(entity.fields) >= _MOST_COLUMNS:
            unmapped.append(f"{table.name}.{column.name}: a draft has {_MOST_COLUMNS} columns to a table at most")
        else:
            plain = Field(
                name, cells.kind, cells.values, column.options, None, column.name, cells.currency, cells.ambiguity
            )
            made[lower] = _add(entity, plain)
    groups = [key, *table.unique]
    if not key and len(entity.refs) == 2 and len(entity.fields) <= 4:
        pairs = list(zip(*(ref.values for ref, _ in entity.refs), strict=True))
        groups += [tuple(ref.origin for ref, _ in entity.refs)] * (len(set(pairs)) == len(pairs))
    for group in groups:
        if group and all(name.lower() in made for name in group):
            members = tuple(dict.fromkeys(made[name.lower()] for name in group))
            entity.unique += [members] * (members not in entity.unique)
    real = [cell[0] for cell in _cells(table, key) if cell] if len(key) == 1 else []
    entity.real_keys = real if len(set(real)) == entity.size else []
    if len(key) != 1:
        entity.note = f"{entity.key} is added, since a row needs one key"


def _add(entity: Entity, new: Field) -> Field:
    new.name = names.free(new.name, [entity.key, *(one.name for one in entity.fields)])
    entity.fields.append(new)
    return new
