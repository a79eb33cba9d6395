"""Compiles tables: their columns, row counts, fixed data and descriptions."""

import heapq
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.spec import types as t
from taskloom.spec.compiler import Compiler
from taskloom.spec.context import Expr
from taskloom.spec.faults import Path
from taskloom.spec.numbers import decimal_marks, readings
from taskloom.spec.schema import KINDS, Column, Pointer, Table, ValueSource
from taskloom.spec.tablemodels import PointerModel, TableModel
from taskloom.spec.types import Type
from taskloom.splits import words
from taskloom.wording import grammar

_LABEL_WORDS = 3
_OPEN_BY_ITSELF = ("pattern", "slot", "faker", "pool", "item")
_Cell = tuple[str, str]  # a table and a column


def compile_tables(compiler: Compiler) -> None:
    for name, model in compiler.model.tables.items():
        compiler.tables[name] = _table(compiler, name, model, ("tables", name))


def _table(compiler: Compiler, name: str, model: TableModel, path: Path) -> Table:
    columns = {column: _column(compiler, name, column) for column in model.columns}
    key = compiler.key_of(name)
    if sum(column.key for column in model.columns.values()) != 1:
        compiler.fault(path, f"{name} needs exactly one column with key: true", key=True)
    elif columns[key].type.kind not in ("text", "any") or columns[key].nullable or columns[key].live:
        compiler.fault((*path, "columns", key), "a key is stored text and is never empty; give it a pattern")
    if model.per and not compiler.parent_of(name):
        meant = next((column for column, one in model.columns.items() if one.ref == model.per), None)
        compiler.fault(
            (*path, "per"),
            f'per names the ref column that points at the parent, and "{model.per}" is not one'
            + (f'; did you mean "{meant}"?' if meant else ""),
        )
    for index, group in enumerate(model.unique):
        for member in group:
            compiler.known(member, columns, "column", (*path, "unique", index))
    each, item = compiler.item_type(name)
    data = _data(compiler, model, columns, (*path, "data"))
    given = {*dict(item.fields), *(field for record in data for field in record), model.per}
    for column in columns.values():
        source = column.source
        if source and column.name in given and (source.how in ("item", "enum") or _plain_ref(model, column.name)):
            columns[column.name] = replace(
                column, source=replace(source, how="item", name=column.name, reads=frozenset())
            )
        elif source and source.how == "item":
            columns[column.name] = replace(column, source=None)
            needed = not column.nullable and not column.default and (each or data or model.rows not in (None, "0"))
            if needed and model.columns[column.name].ref is None:  # a ref comes here only if its table is unknown
                compiler.fault((*path, "columns", column.name), "say how this column's values are drawn", key=True)
    if model.owner and not compiler.actor_table:
        compiler.fault((*path, "owner"), "an owner needs the domain's actor")
    owner = model.owner or ("row" if name == compiler.actor_table else "")
    owner_type = t.ref(compiler.actor_table) if compiler.actor_table else None
    return Table(
        name=name,
        noun=model.called or grammar.singular(name.replace("_", " ")),
        key=key,
        columns=columns,
        links=compiler.links(name),
        rows=_rows(compiler, name, model, (*path, "rows")),
        per=model.per or "",
        each=each,
        data=data,
        unique=(*map(tuple, model.unique), *((column.name,) for column in columns.values() if column.unique)),
        invariants=tuple(
            compiler.expr(source, (*path, "invariants", index), table=name, want=t.BOOL)
            for index, source in enumerate(model.invariants)
        ),
        public="owner" in model.model_fields_set and not owner,
        owner=compiler.expr(owner, (*path, "owner"), table=name, want=owner_type) if owner else None,
        described_by=compile_pointers(compiler, model.described_by, name, (*path, "described_by")),
        drafts=model.drafts,
        stored=tuple(column for column in columns.values() if not column.live),
        place=str(compiler.faults.place(path, key=True)),
    )


def _plain_ref(table: TableModel, column: str) -> bool:
    return table.columns[column].ref is not None and not table.columns[column].model_fields_set & {"among", "is_"}


def _effective(source: ValueSource, *, key: bool) -> ValueSource:
    """The source, without an `open: true` that would have no effect: of computed values, only keys are split."""
    if source.how in _OPEN_BY_ITSELF or (key and source.can_be_split):
        return source
    cases = {value: _effective(case, key=False) for value, case in source.cases.items()}
    return replace(source, open=False, cases=cases)


def _column(compiler: Compiler, table: str, name: str) -> Column:
    model, path = compiler.model.tables[table].columns[name], ("tables", table, "columns", name)
    live = compiler.live(table, name)
    source = None if live else _effective(compiler.column_source(table, name), key=model.key)
    type_ = compiler.column_type(table, name)
    return Column(
        name=name,
        type=type_,
        label=model.called or name.replace("_", " "),
        source=source,
        live=live,
        default=compiler.expr(model.default, (*path, "default"), want=type_) if model.default else None,
        nullable=model.nullable or model.when is not None,
        unique=model.unique or model.key or model.slot in ("email", "username"),
        hidden=model.hidden,
        compare=model.compare or "",
        words=model.words,
        measure=model.measure,
        dimension=model.dimension,
        declared_shared=model.open is False,
        shown_as=model.shown_as,
    )


def _rows(compiler: Compiler, name: str, model: TableModel, path: Path) -> dict[str, tuple[Expr, Expr]]:
    if model.rows is None:
        if model.per and not model.each and not model.data:
            compiler.fault(path, "say how many rows each parent has")
        return {}
    counts = {}
    for kind in KINDS:
        given, at = model.rows, path
        if isinstance(
            given, dict
        ):  # a kind that is not named gets the first count, and a conversation a service task's
            like = kind if kind in given or kind != "conversation" else "service"
            named = next((other for other in given if other == like), next(iter(given), None))
            given, at = (given[named], (*path, named)) if named else ("0", path)
        if isinstance(given, str) and (dashed := re.fullmatch(r"(\d+) *- *(\d+)", given)):
            compiler.fault(at, f"this is read as a subtraction; write a range as [{dashed[1]}, {dashed[2]}]")
        ends = (given, given) if isinstance(given, str) else given
        low, high = (compiler.expr(end, at, variables=compiler.parent_of(name), want=t.INT) for end in ends)
        counts[kind] = (low, low if isinstance(given, str) else high)
    return counts


def _data(
    compiler: Compiler, model: TableModel, columns: Mapping[str, Column], path: Path
) -> tuple[dict[str, Any], ...]:
    records: Sequence[Mapping[str, Any]]
    try:
        records = compiler.folder.records(model.data, set(columns)) if isinstance(model.data, str) else model.data or []
    except TaskloomError as error:
        compiler.fault(path, str(error))
        return ()
    rows, file = [], f" of {model.data}" if isinstance(model.data, str) else ""
    marks = _decimal_marks(records, columns)
    for index, record in enumerate(records):
        row = {}
        for name, cell in record.items():
            if compiler.known(name, columns, "column", (*path, index, name)):
                try:
                    row[name] = _cell(columns[name].type, cell, marks.get(name, ""))
                    if row[name] is None and not columns[name].nullable:
                        raise ValueError("it is empty, and the column is not nullable")
                except ValueError as error:
                    compiler.fault((*path, index, name), f'row {index + 1}{file}, {name} "{cell}": {error}')
        rows.append(row)
    for name in sorted({name for row in rows for name in row}):
        for index, row in enumerate(rows):
            if name not in row and not columns[name].nullable and name not in records[index]:
                compiler.fault((*path, index), f'row {index + 1}{file} has no "{name}", and the column is not nullable')
    return tuple(rows)


def _decimal_marks(records: Sequence[Mapping[str, Any]], columns: Mapping[str, Column]) -> dict[str, str]:
    """Each numeric column's decimal marks, as its own cells prove them, or else as the other columns do."""
    own = {
        name: decimal_marks(item.strip() for record in records for item in str(record.get(name, "")).split("|"))
        for name, column in columns.items()
        if (column.type.item or column.type).numeric
    }
    return {name: "".join(sorted(marks or set[str]().union(*own.values()))) for name, marks in own.items()}


def _cell(type_: Type, cell: Any, marks: str) -> Any:
    """The value of a cell of fixed data. In a CSV file all is text, and a list's items are separated by |."""
    if cell is None or cell == "":
        return [] if type_.item else None
    if type_.item:
        return [
            _cell(type_.item, item, marks)
            for item in (cell if isinstance(cell, list) else re.split(r" *\| *", str(cell)))
        ]
    if type_.kind == "bool" and isinstance(cell, str):
        cell = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}.get(cell.lower(), cell)
    elif type_.numeric and isinstance(cell, str):
        cell = _number(cell, type_, marks)
    elif type_.kind in ("text", "ref"):
        cell = str(cell)
    return t.decode(type_, cell)


def _number(text: str, type_: Type, marks: str) -> str:
    """A cell's number, written with a decimal point.

    1,234 could be a fraction or a thousand, unless other cells show the mark.
    """
    found = {} if "%" in text else readings(text)  # 5% may stand for 5 or for 0.05
    if len(set(found.values())) < 2:
        return next((f"{number:f}" for number in found.values()), text.replace(",", "."))
    fits = type_.kind != "int" and type_.places >= 3  # as a fraction
    mark = marks or ("." if fits and "." in text else "")
    if mark not in found or (mark in text and not fits):
        raise ValueError("this could be a fraction or a thousand; write it without a thousands separator")
    return f"{found[mark]:f}"


def compile_pointers(compiler: Compiler, models: Sequence[PointerModel], table: str, path: Path) -> tuple[Pointer, ...]:
    return tuple(_pointer(compiler, model, table, (*path, index)) for index, model in enumerate(models))


def _pointer(compiler: Compiler, model: PointerModel, table: str, path: Path) -> Pointer:
    sources = {"value": model.match} if isinstance(model.match, str) else model.match
    match = {name: compiler.expr(source, (*path, "match", name), table=table) for name, source in sources.items()}
    if model.most and model.least:
        compiler.fault(path, "a description takes most or least, not both")
    ranked = model.most or model.least
    if isinstance(model.say, str) and len(words(re.sub(r"\{\{.*?\}\}", " ", model.say))) > _LABEL_WORDS:
        compiler.fault((*path, "say"), f"one shared label has {_LABEL_WORDS} words at most; list 4 or more phrasings")
    texts = [model.say] if isinstance(model.say, str) else model.say
    say = compiler.bank(texts, (*path, "say"), match, shared=isinstance(model.say, str))
    compiler.check_rows(say, (*path, "say"), {name: expr.type for name, expr in match.items()})
    for index, phrase in enumerate(say.phrases):
        if missing := sorted(match.keys() - phrase.names):
            compiler.fault((*path, "say", index), f"this phrasing omits {{{{ {missing[0]} }}}}, which the reader needs")
    return Pointer(
        match=match,
        where=compiler.expr(model.where, (*path, "where"), table=table, want=t.BOOL) if model.where else None,
        rank=compiler.expr(ranked, (*path, "most" if model.most else "least"), table=table) if ranked else None,
        highest=bool(model.most),
        say=say,
    )


def drawing_order(compiler: Compiler) -> tuple[_Cell, ...]:
    """Each (table, column) after all that it reads, where the column "" makes the table's rows and keys.

    Of those that are ready, the one declared first goes first.
    """
    needs = dict(_needs(compiler))
    cells = list(needs)
    place = {cell: at for at, cell in enumerate(cells)}
    sorter = TopologicalSorter(needs)
    try:
        sorter.prepare()
    except CycleError:
        circle = _first_circle(needs)
        names = ", ".join(f"{table}.{column}" if column else f"the rows of {table}" for table, column in circle)
        compiler.fault(("tables", circle[-1][0], "columns", circle[-1][1]), f"these are drawn from each other: {names}")
        return ()
    ordered: list[_Cell] = []
    ready: list[int] = []
    while sorter.is_active():
        for cell in sorter.get_ready():
            heapq.heappush(ready, place[cell])
        ordered.append(cells[heapq.heappop(ready)])
        sorter.done(ordered[-1])
    return tuple(ordered)


def _needs(compiler: Compiler) -> Iterator[tuple[_Cell, set[_Cell]]]:
    for table in compiler.tables.values():
        needs = {read for ends in table.rows.values() for end in ends for read in end.reads}
        needs |= table.each.reads if table.each else set()
        needs |= {(parent.table, "") for parent in compiler.parent_of(table.name).values()}
        key = table.columns[table.key].source if table.key else None
        yield (table.name, ""), needs | {read for read in (key.reads if key else ()) if read[0] != table.name}
        for column in table.columns.values():
            reads = column.source.reads if column.source and column.name != table.key else ()
            yield (table.name, column.name), {(table.name, ""), *reads} - {(table.name, column.name)}


def _first_circle(needs: Mapping[_Cell, set[_Cell]]) -> list[_Cell]:
    import networkx as nx  # only here: importing it takes longer than loading a spec

    graph: nx.DiGraph[_Cell] = nx.DiGraph()
    graph.add_edges_from((need, cell) for cell in needs for need in needs[cell])
    groups = map(sorted, nx.strongly_connected_components(graph))
    return min(group for group in groups if len(group) > 1 or group[0] in needs.get(group[0], ()))
