"""Which columns of a domain are open, so that no value of theirs can be in both train and eval, and which are shared.

The answer comes from the spec alone, and errs on one side: a column that cannot be shown to be open is shared.
"""

import ast
from collections.abc import Iterable, Iterator

from taskloom.spec.context import Expr
from taskloom.spec.domain import Domain
from taskloom.spec.schema import Column, Effect, Table, ValueSource

_KEEP_THE_WORDS = ("lower", "upper", "text")  # functions whose result is open if their argument is


def shared_columns(domain: Domain) -> list[str]:
    """Each stored column, as table.column, whose drawn values may be in both splits."""
    analysis = _OpenColumns(domain)
    return [
        f"{table.name}.{column.name}"
        for table in domain.tables.values()
        for column in table.stored
        if (column.source or column.default or column.name == table.key) and not analysis.is_open(table, column)
    ]


def tables_with_shared_keys(domain: Domain) -> list[Table]:
    analysis = _OpenColumns(domain)
    return [table for table in domain.tables.values() if not analysis.is_open(table, table.columns[table.key])]


class _OpenColumns:
    """Works out which columns are open, and remembers each answer."""

    def __init__(self, domain: Domain) -> None:
        self.tables = domain.tables
        self.keyed_by_tools = set(_keyed_tables(domain, (e for tool in domain.tools.values() for e in tool.effects)))
        self._found: dict[Column, bool] = {}

    def is_open(self, table: Table, column: Column) -> bool:
        if column not in self._found:
            self._found[column] = False  # for a column that is defined by way of itself
            self._found[column] = self._column(table, column)
        return self._found[column]

    def _column(self, table: Table, column: Column) -> bool:
        if target := self.tables.get((column.type.item or column.type).table):
            return self.is_open(target, target.columns[target.key])
        if column.source:
            return self._source(table, column.source)
        return column.name == table.key and table.name not in self.keyed_by_tools  # World.new_key makes them

    def _source(self, table: Table, source: ValueSource) -> bool:
        if source.how == "slot" and source.name in ("email", "username") and source.exprs:
            return self._is_open_text(table, source.exprs[0])
        if source.open:
            return True
        if source.how == "item":
            return source.name == table.key and _rows_are_split(table)
        if source.cases:
            return all(self._source(table, case) for case in source.cases.values())
        if source.bank:
            blanks = {name for name in source.options if self._holds_open_value(table, ast.Name(name))}
            return not (source.bank.shared or source.bank.split_by_position) or all(
                "{%" not in phrase.source and blanks & phrase.names for phrase in source.bank.phrases
            )
        return source.how == "is" and self._is_open_text(table, source.exprs[0])

    def _is_open_text(self, table: Table, expr: Expr) -> bool:
        if expr.type.kind not in ("text", "ref") or expr.type.values:
            return False
        try:
            return self._holds_open_value(table, ast.parse(expr.source, mode="eval").body)
        except SyntaxError:  # the source of a constant may be as YAML left it
            return False

    def _holds_open_value(self, table: Table, node: ast.expr) -> bool:
        """Whether an expression's text always contains a whole open value, as f'{order.order_id}-1' does."""
        match node:
            case ast.JoinedStr(parts):
                return any(self._holds_open_value(table, part) for part in parts)
            case ast.BinOp(left, ast.Add(), right):
                return self._holds_open_value(table, left) or self._holds_open_value(table, right)
            case ast.IfExp(_, body, otherwise):
                return self._holds_open_value(table, body) and self._holds_open_value(table, otherwise)
            case ast.FormattedValue(value):
                return self._holds_open_value(table, value)
            case ast.Call(ast.Name(function), [value]) if function in _KEEP_THE_WORDS:
                return self._holds_open_value(table, value)
            case ast.Call(ast.Name("replace"), [value, ast.Constant(" "), _]):
                return self._holds_open_value(table, value)
        read = self._column_named(table, node)
        return read is not None and read[1].type.kind in ("text", "ref") and self.is_open(*read)

    def _column_named(self, table: Table, node: ast.expr) -> tuple[Table, Column] | None:
        """The column that a name, or a chain of refs such as loan.book.title, ends in."""
        match node:
            case ast.Name(name) if name in table.columns and name not in ("index", "item", "row"):
                return table, table.columns[name]
            case ast.Attribute(value, name) if owner := self._column_named(table, value):
                target = self.tables.get(owner[1].type.table)
                return (target, target.columns[name]) if target and name in target.columns else None
        return None


def _rows_are_split(table: Table) -> bool:
    """Whether each row of a table's fixed data, and so each of its keys, goes to one split only."""
    by_a_column = any(column.source and column.source.how == "item" and column.source.open for column in table.stored)
    return by_a_column and 0 < len(table.data) == len({record.get(table.key) for record in table.data})


def _keyed_tables(domain: Domain, effects: Iterable[Effect]) -> Iterator[str]:
    """The tables into which these effects insert a row under a key of their own choosing."""
    for effect in effects:
        if effect.how == "insert" and domain.tables[effect.table].key in effect.values:
            yield effect.table
        yield from _keyed_tables(domain, (*effect.body, *effect.otherwise))
