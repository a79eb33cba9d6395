"""Builds a world column by column, each after the columns that it reads and from a random stream of its own."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from taskloom import limits
from taskloom.collector import not_collecting
from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.context import Context
from taskloom.spec.schema import Column, Source, Table
from taskloom.spec.types import fit
from taskloom.splits import normalise, words
from taskloom.world.drawer import Drawer, pick
from taskloom.world.invariants import broken_invariants, doubtful_rows
from taskloom.world.world import World

_TRIES = 5000


@not_collecting()
def build_world(domain: Domain, kind: str, split: str, rng: Rng, id: str) -> World:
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
    context = _Reading(world, None)
    for problem in broken_invariants(domain, context, doubtful_rows(world, context)):
        raise TaskloomError(f"{problem} (in a new {kind} world for {split})")
    return world


class _Reading(Context):
    """Reads cells straight from a world's tables: a large one has millions of them read."""

    def __init__(self, world: World, rng: Rng | None) -> None:
        super().__init__(world, world.domain.now, world.settings, None, rng)
        self._tables = world.tables

    def cell(self, table: str, key: str, column: str) -> Any:
        try:
            return self._tables[table][key][column]
        except KeyError:
            return super().cell(table, key, column)


class _Builder:
    def __init__(self, world: World, kind: str) -> None:
        self.world = world
        self.kind = kind
        self.drawer = Drawer(world.domain, world.split)
        self.variables: dict[str, list[dict[str, Any]]] = {}  # by table, for each row
        self.size = 0

    def items(self, table: Table, rng: Rng) -> Iterator[tuple[str | None, int, Any]]:
        """(parent, index, item) for each row to make."""
        context = _Reading(self.world, rng)
        data, atoms = self.own_data(table)
        self.drawer.atoms |= atoms
        if table.rows and all(end.source == "0" for end in table.rows[self.kind]):
            return  # without working out `each` for every parent
        most = min(self.pool_sizes(table), default=None) if table.rows else None
        for parent in self.world.keys(table.columns[table.per].type.table) if table.per else [None]:
            scope = {table.per: parent}
            given: Sequence[Any] | None = table.each(context, scope) if table.each else data if table.data else None
            count = len(given or ())
            if table.rows:
                low, high = table.rows[self.kind]
                count = max(rng.between(low(context, scope), high(context, scope)), 0)
                count = count if most is None else min(count, most)
            if given is not None and count < len(given):
                given = [given[at] for at in sorted(rng.sample(range(len(given)), count))]
            self.size += count if given is None else len(given)
            if self.size > limits.WORLD_ROWS:
                raise TaskloomError(f"{table.place}: a world has at most {limits.WORLD_ROWS:,} rows")
            for index, item in enumerate([None] * count if given is None else given):
                yield parent, index, item

    def own_data(self, table: Table) -> tuple[list[Mapping[str, Any]], dict[str, tuple[str, ...]]]:
        """This split's records of a table's fixed data, and their open values."""
        memo, key = self.world.domain.memo, ("own data", table.name, self.world.split)
        if key not in memo:
            split = [c.name for c in table.stored if c.source and c.source.how == "item" and c.source.open]
            data = [record for record in table.data if all(self.drawer.slots.owns(record[name]) for name in split)]
            if table.data and not data:
                raise TaskloomError(f"{table.place}: no row of this data is left for {self.world.split}; add rows")
            memo[key] = data, {record[name]: (normalise(record[name]),) for record in data for name in split}
        data, atoms = memo[key]
        return data, atoms

    def pool_sizes(self, table: Table) -> Iterator[int]:
        """A unique column drawn from a pool caps the rows, since a split's share of the pool is hard to foresee."""
        for column in table.stored:
            if column.unique and (source := column.source) and source.how == "pool":
                yield len(self.drawer.entries(source))

    def add_rows(self, table: Table, rng: Rng) -> None:
        items = list(self.items(table, rng))
        rows, context = self.world.tables[table.name], _Reading(self.world, rng)
        given = [c for c in table.stored if c.source and c.source.how == "item" and c.name != table.per]
        empty, source = dict.fromkeys(column.name for column in table.stored), table.columns[table.key].source
        make = self.drawer.maker(source) if source and source.how != "item" else None
        scopes = self.variables[table.name] = []
        for parent, index, item in items:
            row = rows[""] = empty.copy()  # where the key's own expression can read it
            for column in given:
                row[column.name] = fit(column.type, item.get(column.name))
            if table.per:
                row[table.per] = parent
            variables = {"row": "", "index": index, "item": item}
            key = row[table.key]
            if make:
                tries = 1
                while (key := make(self.drawer, context, variables, rng)) in rows and tries < _TRIES:
                    tries += 1
            if key is None or key in rows:
                cause = f'"{key}" occurs twice' if key and not make else "its pattern or pool has too few values"
                raise TaskloomError(f"{table.place}: the keys of {table.name} must differ, but {cause}")
            row[table.key] = variables["row"] = key
            rows[key] = row
            scopes.append(variables)
        rows.pop("", None)

    def fill(self, table: Table, column: Column, rng: Rng) -> None:
        source, name = column.source, column.name
        if column.live or name in (table.key, table.per) or (source and source.how == "item"):
            return
        rows, context = self.world.tables[table.name], _Reading(self.world, rng)
        if source is None:
            for row in rows.values():
                row[name] = fit(column.type, column.default(context, {})) if column.default else None
            return
        groups: dict[tuple[str, ...], set[Any]] = {g: set() for g in table.unique if self.completes(table, g) == name}
        fixed = source.exprs[0](context, {}) if rows and _same_for_all_rows(source, table, column) else None
        reads_itself = (table.name, name) in source.reads
        drawer = self.drawer
        make = (lambda *_: pick(fixed, source.skew, rng)) if fixed else drawer.maker(source)
        scoped = zip(rows.values(), self.variables[table.name], strict=True)
        if not groups and not reads_itself:
            for row, variables in scoped:
                row[name] = make(drawer, context, variables, rng)
            return
        for row, variables in scoped:
            for _ in range(_TRIES):
                row[name] = make(drawer, context, variables, rng)
                if not groups or row[name] is None or _take(groups, row):
                    break
            else:
                names = " and ".join(next(iter(groups)))
                raise TaskloomError(
                    f"{table.place}: {names} cannot be unique in {table.name}: {name} has too few values"
                )
            if reads_itself:
                self.world.forget(table.name, name)

    def completes(self, table: Table, group: tuple[str, ...]) -> str:
        """The column of a unique group that is drawn last."""
        drawn = [n for n in group if n != table.per and (source := table.columns[n].source) and source.how != "item"]
        return max(drawn, key=lambda name: self.world.domain.drawing_order.index((table.name, name)), default="")


def _same_for_all_rows(source: Source, table: Table, column: Column) -> bool:
    return (
        source.how == "among"
        and not (source.when or source.count or source.type.numeric or source.names & {"row", "index", "item"})
        and "random_" not in source.exprs[0].source
        and (table.name, column.name) not in source.reads
    )


def _take(groups: Mapping[tuple[str, ...], set[Any]], row: Mapping[str, Any]) -> bool:
    values = [(taken, tuple([_plain(row[name]) for name in group])) for group, taken in groups.items()]
    for taken, value in values:
        if value in taken:
            return False
    for taken, value in values:
        taken.add(value)
    return True


def _plain(value: Any) -> str:
    """Tools match text whatever its case and punctuation, so a.b@ and a_b@ are one address."""
    return " ".join(words(value)) or value if isinstance(value, str) else str(value)
