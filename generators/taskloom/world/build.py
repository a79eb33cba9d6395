"""Builds a world column by column, each after the columns that it reads and from a random stream of its own."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.bulk import evaluator
from taskloom.spec.context import Context
from taskloom.spec.inlining import Run
from taskloom.spec.schema import Column, Table, ValueSource
from taskloom.spec.types import Type, fit, needs_fitting
from taskloom.splits import normalise, split_of, words
from taskloom.world.drawer import Drawer, Variables, maker, position, steps
from taskloom.world.invariants import broken_invariants, rows_of_faulty_tables
from taskloom.world.world import World

_TRIES = 5000
_MANY_ROWS = 5000
_NUMBERED = re.compile(r"([^#?]*)(#{1,12})")  # a pattern that ends in its only run of digits


def build_world(domain: Domain, kind: str, split: str, rng: Rng, id: str) -> World:
    """A new world of a domain for one kind of task and one split. It depends on these and on `rng` alone."""
    builder = _Builder(World(domain, split, id), kind)
    world = builder.world
    for name, source in domain.settings.items():
        stream = rng.fork("setting", name)
        world.settings[name] = builder.drawer.draw(source, world.context(rng=stream), {}, stream)
    for name, column in domain.drawing_order:
        table = domain.tables[name]
        try:
            if column:
                builder.fill(table, table.columns[column], rng.fork(name, column))
            else:
                builder.add_rows(table, rng.fork(name))
        except (ArithmeticError, TypeError, ValueError, LookupError, AttributeError) as error:
            what = f"{name}.{column}" if column else f"the rows of {name}"  # a value that is empty or of type any
            raise TaskloomError(f"{table.place}: {what} cannot be drawn: {error}") from error
    world.atoms = builder.drawer.atoms
    context = world.bulk_context()
    for problem in broken_invariants(domain, context, rows_of_faulty_tables(world, context)):
        raise TaskloomError(f"{problem} (in a new {kind} world for {split})")
    return world


class _Builder:
    """A world under construction, and the variables that the expressions of each row see."""

    def __init__(self, world: World, kind: str) -> None:
        self.world = world
        self.kind = kind
        self.drawer = Drawer(world.domain, world.split)
        self.row_indexes: dict[str, list[int]] = {}  # by table, each row's `index`
        self.row_items: dict[str, list[Any]] = {}  # likewise its `item`, if a column needs that
        self.size = 0

    def items(self, table: Table, rng: Rng) -> Iterator[tuple[str | None, Sequence[Any]]]:
        """Each parent, with an item for each row to make under it."""
        context = self.world.bulk_context(rng)
        data, atoms = self.own_data(table)
        self.drawer.atoms |= atoms
        if table.rows and all(end.source == "0" for end in table.rows[self.kind]):
            return  # without working out `each` for every parent
        most = min(self.pool_sizes(table), default=None) if table.rows else None
        parents = self.world.keys(table.columns[table.per].type.table) if table.per else [None]
        each = evaluator(table.each, len(parents)) if table.each else None
        ends = [evaluator(end, len(parents)) for end in table.rows[self.kind]] if table.rows else ()
        splits_items = bool(table.each and _open_item_columns(table))
        for parent in parents:
            scope = {table.per: parent}
            given: Sequence[Any] | None = each(context, scope) if each else data if table.data else None
            if splits_items and given:
                given = self.own_items(table, given)
            count = len(given or ())
            if ends:
                low, high = ends
                count = max(rng.between(low(context, scope), high(context, scope)), 0)
                count = count if most is None else min(count, most)
            if given is not None and count < len(given):
                given = [given[at] for at in sorted(rng.sample(range(len(given)), count))]
            self.size += count if given is None else len(given)
            if self.size > limits.WORLD_ROWS:
                raise TaskloomError(f"{table.place}: a world has at most {limits.WORLD_ROWS:,} rows")
            yield parent, [None] * count if given is None else given

    def own_items(self, table: Table, items: Sequence[Any]) -> Sequence[Any]:
        """This split's items of a table's `each`. The spec's own text may spell them out, so only the hash decides."""
        names = _open_item_columns(table)
        items = [item for item in items if all(split_of(item[name]) == self.world.split for name in names)]
        self.drawer.atoms |= {item[name]: (normalise(item[name]),) for item in items for name in names}
        return items

    def own_data(self, table: Table) -> tuple[list[Mapping[str, Any]], dict[str, tuple[str, ...]]]:
        """This split's records of a table's fixed data, and their open values."""
        memo, key = self.world.domain.memo, ("own data", table.name, self.world.split)
        if key not in memo:
            split = _open_item_columns(table)
            data = [record for record in table.data if all(self.drawer.slots.owns(record[name]) for name in split)]
            if table.data and not data:
                raise TaskloomError(f"{table.place}: no row of this data is left for {self.world.split}; add rows")
            memo[key] = data, {record[name]: (normalise(record[name]),) for record in data for name in split}
        data, atoms = memo[key]
        return data, atoms

    def pool_sizes(self, table: Table) -> Iterator[int]:
        """This split's part of each pool that a unique column draws from. The smallest caps the rows."""
        for column in table.stored:
            if column.unique and (source := column.source) and source.how == "pool":
                yield len(self.drawer.entries(source))

    def add_rows(self, table: Table, rng: Rng) -> None:
        """Makes a table's rows, with their keys, their parents and the cells that come from `each` or `data`."""
        families = list(self.items(table, rng))
        indexes = self.row_indexes[table.name] = [index for _, items in families for index in range(len(items))]
        if any(c.source and "item" in c.source.names for c in table.stored):
            self.row_items[table.name] = [item for _, items in families for item in items]
        rows = self.world.tables[table.name]
        given = [c for c in table.stored if c.source and c.source.how == "item" and c.name != table.per]
        fitted = [(column.name, column.type if needs_fitting(column.type) else None) for column in given]
        template, source = dict.fromkeys(column.name for column in table.stored), table.columns[table.key].source
        draw_key = self.key_maker(source, len(indexes), rng) if source and source.how != "item" else None
        context, variables = self.world.bulk_context(rng), dict[str, Any](row="")
        for parent, items in families:
            if table.per:
                template[table.per] = parent
            for variables["index"], variables["item"] in enumerate(items):
                row = rows[""] = template.copy()  # where the key's own expression can read it
                for name, type_ in fitted:
                    value = variables["item"].get(name)
                    row[name] = fit(type_, value) if type_ else value
                key = row[table.key]
                if draw_key:
                    tries = 1
                    while (key := draw_key(context, variables)) in rows and tries < _TRIES:
                        tries += 1
                if key is None or key in rows:
                    cause = (
                        f'"{key}" occurs twice' if key and not draw_key else "its pattern or pool has too few values"
                    )
                    raise TaskloomError(f"{table.place}: the keys of {table.name} must differ, but {cause}")
                row[table.key] = key
                rows[key] = row
        rows.pop("", None)

    def key_maker(self, source: ValueSource, rows: int, rng: Rng) -> Run:
        """An open key that is computed is tried again, with the next `index`, until it belongs to this split."""
        plain = source.how == "pattern" and source.open and not (source.when or source.count)
        if plain and rows >= _MANY_ROWS and (parts := _NUMBERED.fullmatch(source.name)):
            keys = self.drawer.slots.numbered(parts[1], len(parts[2]), rng)
            return lambda context, variables: self.drawer.record(*next(keys))
        make = self.cell_maker(source, rows, rng)
        if not (source.open and source.can_be_split):
            return make
        numbers = itertools.count()

        def open_key(context: Context, variables: Variables) -> str:
            nonlocal numbers
            if variables["index"] == 0:  # the first row of a parent
                numbers = itertools.count()
            tried = dict(variables)

            def next_key() -> Any:
                tried["index"] = next(numbers)
                return make(context, tried)

            return self.drawer.record(*self.drawer.slots.until_owned(next_key))

        return open_key

    def cell_maker(self, source: ValueSource, rows: int, rng: Rng, *, fixed: bool = False) -> Run:
        """A function from a row's variables to a value of this source, for about so many rows.

        With `fixed`, the source's expressions are the same for all rows, and are evaluated once.
        """
        if source.count or (source.how != "is" and not fixed):
            draw, drawer = maker(source, partial(evaluator, rows=rows)), self.drawer
            return lambda context, variables: draw(drawer, context, rng, variables)
        make = evaluator(source.exprs[0], rows) if source.how == "is" else _sampler(source, rng)
        if needs_fitting(source.type):
            make = _fitting(source.type, make)
        if source.when is None:
            return make
        when = evaluator(source.when, rows)
        return lambda context, variables: make(context, variables) if when(context, variables) else None

    def fill(self, table: Table, column: Column, rng: Rng) -> None:
        """Draws one column of a table whose rows are there."""
        source, name = column.source, column.name
        if column.live or name in (table.key, table.per) or (source and source.how == "item"):
            return
        rows, context = self.world.tables[table.name], self.world.bulk_context(rng)
        if source is None:
            for row in rows.values():
                row[name] = fit(column.type, column.default(context, {})) if column.default else None
            return
        groups: dict[tuple[str, ...], set[Any]] = {g: set() for g in table.unique if self.last_drawn(table, g) == name}
        reads_itself = (table.name, name) in source.reads
        make = self.cell_maker(source, len(rows), rng, fixed=_same_for_all_rows(source, table, column))
        items = self.row_items.get(table.name) or itertools.repeat(None)
        scoped = zip(rows.values(), rows, self.row_indexes[table.name], items, strict=False)
        variables: dict[str, Any] = {}
        if not groups and not reads_itself:
            # Equal dates become one object, which saves memory and is hashed once by later stages.
            repeats, seen = column.type.kind == "date", dict[Any, Any]()
            for row, variables["row"], variables["index"], variables["item"] in scoped:
                value = make(context, variables)
                row[name] = seen.setdefault(value, value) if repeats else value
            return
        for row, variables["row"], variables["index"], variables["item"] in scoped:
            for _ in range(_TRIES):
                row[name] = make(context, variables)
                if not groups or row[name] is None or _claim_unique(groups, row):
                    break
            else:
                names = " and ".join(next(iter(groups)))
                raise TaskloomError(
                    f"{table.place}: {names} cannot be unique in {table.name}: {name} has too few values"
                )
            if reads_itself:
                self.world.drop_index(table.name, name)

    def last_drawn(self, table: Table, group: tuple[str, ...]) -> str:
        """The column of a unique group that is drawn last."""
        drawn = [n for n in group if n != table.per and (source := table.columns[n].source) and source.how != "item"]
        return max(drawn, key=lambda name: self.world.domain.drawing_order.index((table.name, name)), default="")


def _open_item_columns(table: Table) -> list[str]:
    return [c.name for c in table.stored if c.source and c.source.how == "item" and c.source.open]


def _same_for_all_rows(source: ValueSource, table: Table, column: Column) -> bool:
    """Whether a source draws from one list, or one range, whatever the row."""
    return source.how in ("among", "between") and not any(
        expr.random or expr.names & {"row", "index", "item"} or (table.name, column.name) in expr.reads
        for expr in source.exprs
    )


def _sampler(source: ValueSource, rng: Rng) -> Run:
    """Draws from a list or range that is the same for all rows. It is evaluated when the first row needs it."""
    count, skew = 0, source.skew
    value_at: Callable[[int], Any] | None = None

    def sample(context: Context, variables: Variables) -> Any:
        nonlocal count, value_at
        if value_at is None:
            values = [expr(context, {}) for expr in source.exprs]
            if source.how == "among":
                items = values[0] or ()
                count, value_at = len(items), items.__getitem__
            else:
                count, value_at = steps(source, source.type, *values)
                value_at = cache(value_at)
        return value_at(position(count, skew, rng)) if count else None

    return sample


def _fitting(type_: Type, make: Run) -> Run:
    """`make`, with its values as a column of this type stores them. Equal amounts are rounded once, to one object."""
    fitted: Callable[[Any], Any] = partial(fit, type_)
    if type_.kind in ("money", "decimal"):
        fitted = cache(fitted)
    return lambda context, variables: fitted(make(context, variables))


def _claim_unique(groups: Mapping[tuple[str, ...], set[Any]], row: Mapping[str, Any]) -> bool:
    """Adds a row's values to those seen for each unique group, unless one group has them already."""
    values = [(taken, tuple([_comparable(row[name]) for name in group])) for group, taken in groups.items()]
    for taken, value in values:
        if value in taken:
            return False
    for taken, value in values:
        taken.add(value)
    return True


def _comparable(value: Any) -> str:
    """A value as uniqueness sees it. Tools ignore case and punctuation, so a.b@ and a_b@ are one address."""
    return " ".join(words(value)) or value if isinstance(value, str) else str(value)
