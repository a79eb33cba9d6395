"""A spec's expressions as SQL. A ref that is followed becomes a join, and a comprehension a subquery."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import count
from typing import Any

from taskloom.compose.workflow.query.dialect import DENOISED, Dialect
from taskloom.compose.workflow.query.fragments import Fragment, NoSql, arithmetic, compared, scalar_call, truth, widest
from taskloom.runtime.stores.database import quoted
from taskloom.spec import types as t
from taskloom.spec.context import Expr
from taskloom.spec.expressions import Formula
from taskloom.world import World

_WORDS = {"true": True, "false": False, "none": None, "null": None}
_CONSTANT_KINDS = {"str": "text", "Decimal": "decimal", "NoneType": "none", "tuple": "list"}
_LIST_AS_TABLE = ("JSON_EACH({0}) AS {1}", "JSONB_ARRAY_ELEMENTS_TEXT(TO_JSONB({0})) AS {1}(value)")
_CONTAINS = ("INSTR({0}, {1}) > 0", "STRPOS({0}, {1}) > 0")


@dataclass
class From:
    """The FROM clause of one SELECT, which grows as its expressions follow refs."""

    tables: list[str] = field(default_factory=list)
    aliases: dict[tuple[str, str], str] = field(default_factory=dict)  # (table, the SQL of a key): alias
    outer: "From | None" = None

    def add(self, table: str) -> None:
        self.tables.append(f"CROSS JOIN {table}" if self.tables else table)

    def alias(self, table: str, key: str) -> str:
        return self.aliases.get((table, key)) or (self.outer.alias(table, key) if self.outer else "")

    def __str__(self) -> str:
        return " ".join(self.tables)


@dataclass(frozen=True)
class Scope:
    """Where an expression stands: in which SELECT, and with which variables."""

    source: From
    names: Mapping[str, Fragment]  # "row" puts that row's columns in scope


@dataclass(frozen=True)
class _Items:
    """A list, as the parts of the subquery that gives its items."""

    source: From
    tests: tuple[str, ...]
    item: Fragment
    distinct: bool = False

    def select(self, what: str, *tests: str) -> str:
        where = " AND ".join((*self.tests, *tests))
        return f"(SELECT {what} FROM {self.source}{' WHERE ' + where if where else ''})"


class Translator:
    """Turns expressions into SQL. Raises NoSql for those with no counterpart, such as slices and sorted lists."""

    def __init__(self, world: World, functions: Mapping[str, Formula], dialect: Dialect) -> None:
        self.domain, self.settings = world.domain, world.settings
        self.functions, self.dialect = functions, dialect
        self.tables: list[str] = []  # all that the SQL reads
        self._numbers = count(1)

    def constant(self, value: Any, type_: t.Type | None = None) -> Fragment:
        if isinstance(value, dict):
            raise NoSql("a record as a constant")
        value = Decimal(repr(value)) if isinstance(value, float) else value
        kind = _CONSTANT_KINDS.get(type(value).__name__, type(value).__name__)
        return Fragment(self.dialect.literal(value), type_ or t.Type(kind), value is None, value)

    def each(self, table: str, source: From) -> Fragment:
        """Add a table to a FROM clause, and give its row."""
        alias = self._new_alias(table)
        source.add(f"{quoted(table)} AS {alias}")
        key = f"{alias}.{quoted(self.domain.tables[table].key)}"
        source.aliases[table, key] = alias
        return Fragment(key, t.ref(table))

    def translate(self, expr: Expr, scope: Scope) -> Fragment:
        try:
            return self._value(ast.parse(expr.source, mode="eval").body, scope)
        except NoSql as error:
            raise NoSql(f"{expr.place}: {expr.source}: SQL cannot express {error}") from None

    def _new_alias(self, table: str = "") -> str:
        if table and table not in self.tables:
            self.tables.append(table)
        return f"{table[:1].lower() or 'j'}{next(self._numbers)}"

    def _value(self, node: ast.expr, scope: Scope) -> Fragment:
        found = self._any(node, scope)
        if isinstance(found, _Items):  # a list where a value is wanted stands for "is not empty"
            return Fragment(f"EXISTS {found.select('1')}", t.BOOL)
        return found

    def _any(self, node: ast.expr, scope: Scope) -> Fragment | _Items:
        match node:
            case ast.Constant(value):
                return self.constant(value)
            case ast.Name(name):
                return self._name(name, scope)
            case ast.Attribute(ast.Name("every"), table):
                return self._whole(table, scope)
            case ast.Attribute(owner, name):
                return self._member(self._value(owner, scope), name, scope)
            case ast.BoolOp(word, values):
                parts = [truth(self._value(value, scope)) for value in values]
                return Fragment(f"({(' AND ' if isinstance(word, ast.And) else ' OR ').join(parts)})", t.BOOL)
            case ast.UnaryOp(ast.Not(), operand):
                return Fragment(f"(NOT {truth(self._value(operand, scope))})", t.BOOL)
            case ast.UnaryOp(_, operand):
                number = self._value(operand, scope)
                return Fragment(f"(-{number.sql})", number.type, number.nullable)
            case ast.BinOp(left, sign, right):
                return arithmetic(self._value(left, scope), sign, self._value(right, scope), self.dialect)
            case ast.IfExp(test, body, otherwise):
                first, second = self._value(body, scope), self._value(otherwise, scope)
                sql = f"CASE WHEN {truth(self._value(test, scope))} THEN {first.sql} ELSE {second.sql} END"
                return Fragment(sql, widest([first, second]), first.nullable or second.nullable)
            case ast.Compare(left, signs, others):
                pairs = zip([left, *others], signs, others, strict=False)
                return Fragment(f"({' AND '.join(self._compare(*pair, scope) for pair in pairs)})", t.BOOL)
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                inner, tests = self._loops(loops, scope)
                return _Items(inner.source, tests, self._value(item, inner))
            case ast.List([_, *_] as listed) | ast.Tuple([_, *_] as listed):
                items, alias = [self._value(item, scope) for item in listed], self._new_alias()
                rows = " UNION ALL ".join(f"SELECT {item.sql} AS value" for item in items)
                source = From([f"({rows}) AS {alias}"], outer=scope.source)
                return _Items(source, (), Fragment(f"{alias}.value", items[0].type))
            case ast.Subscript(ast.Dict(keys, values), index):
                entries = {self._value(k, scope): self._value(v, scope) for k, v in zip(keys, values, strict=True) if k}
                cases = " ".join(f"WHEN {key.sql} THEN {value.sql}" for key, value in entries.items())
                return Fragment(f"CASE {self._value(index, scope).sql} {cases} END", widest([*entries.values()]))
            case ast.JoinedStr(parts_):
                texts = [f"CAST({self._value(part, scope).sql} AS TEXT)" for part in parts_]
                return Fragment(f"({' || '.join(texts)})", t.TEXT)
            case ast.FormattedValue(value, _, None):
                return self._value(value, scope)
            case ast.Call(ast.Name(name), args, keywords):
                return self._call(name, args, {keyword.arg or "": keyword.value for keyword in keywords}, scope)
        raise NoSql(ast.unparse(node))

    def _name(self, name: str, scope: Scope) -> Fragment | _Items:
        if name in scope.names:
            return scope.names[name]
        if row := scope.names.get("row"):
            table = self.domain.tables[row.type.table]
            if name in table.columns or name in table.links:
                return self._member(row, name, scope)
        if name in self.domain.tables and name not in self.settings:
            return self._whole(name, scope)
        given = {**_WORDS, "today": self.domain.now.date(), "now": self.domain.now, **self.settings}
        if name not in given:
            raise NoSql(name)
        return self.constant(given[name])

    def _whole(self, table: str, scope: Scope) -> _Items:
        source = From(outer=scope.source)
        return _Items(source, (), self.each(table, source))

    def _member(self, owner: Fragment, name: str, scope: Scope) -> Fragment | _Items:
        """A column of a row, or the rows that refer to it."""
        if owner.type.kind != "ref":
            raise NoSql(f"the field {name} of a record")
        table = self.domain.tables[owner.type.table]
        if name in table.links:
            child, link = table.links[name]
            rows = self._whole(child, scope)
            return replace(rows, tests=(f"{rows.source.alias(child, rows.item.sql)}.{quoted(link)} = {owner.sql}",))
        column = table.columns[name]
        if name == table.key:
            return Fragment(owner.sql, t.TEXT, owner.nullable)
        if column.live and self.dialect.postgres:  # the warehouse app stores live columns; the store does not
            live = self.translate(column.live, Scope(scope.source, {"row": owner}))
            if column.type.kind in ("money", "decimal"):
                return Fragment(f"ROUND(CAST({live.sql} AS NUMERIC), {column.type.places})", column.type, True)
            return live
        alias = scope.source.alias(table.name, owner.sql)
        if not alias:
            alias = scope.source.aliases[table.name, owner.sql] = self._new_alias(table.name)
            on = f"{alias}.{quoted(table.key)} = {owner.sql}"
            scope.source.tables.append(f"LEFT JOIN {quoted(table.name)} AS {alias} ON {on}")
        sql = f"{alias}.{quoted(name)}"
        if column.type.item is None:
            return Fragment(sql, column.type, column.nullable or owner.nullable or column.live is not None)
        if column.type.item.kind not in ("text", "ref"):
            raise NoSql(f"the list {name}")
        alias = self._new_alias()
        source = From([self.dialect.fill(_LIST_AS_TABLE, sql, alias)], outer=scope.source)
        return _Items(source, (), Fragment(f"{alias}.value", column.type.item))

    def _items(self, node: ast.expr, scope: Scope) -> _Items:
        found = self._any(node, scope)
        if not isinstance(found, _Items):
            raise NoSql(f"{ast.unparse(node)} as a list")
        return found

    def _loops(self, loops: list[ast.comprehension], scope: Scope) -> tuple[Scope, tuple[str, ...]]:
        """The scope inside a comprehension's loops, and the tests that its rows must pass."""
        tests: list[str] = []
        for at, loop in enumerate(loops):
            items = self._items(loop.iter, scope)
            if not isinstance(loop.target, ast.Name) or items.distinct:
                raise NoSql(f"a loop over {ast.unparse(loop.iter)}")
            source = scope.source if at else items.source
            if at:
                source.add(str(items.source))
                source.aliases |= items.source.aliases
            scope = Scope(source, {**scope.names, loop.target.id: items.item})
            tests += [*items.tests, *(truth(self._value(test, scope)) for test in loop.ifs)]
        return scope, tuple(tests)

    def _compare(self, left: ast.expr, sign: ast.cmpop, right: ast.expr, scope: Scope) -> str:
        value = self._value(left, scope)
        if not isinstance(sign, ast.In | ast.NotIn):
            return compared(value, sign, self._value(right, scope), self.dialect)
        if isinstance(right, ast.List | ast.Tuple):
            test = f"{value.sql} IN ({', '.join(self._value(item, scope).sql for item in right.elts)})"
        elif isinstance(among := self._any(right, scope), _Items):
            test = f"EXISTS {among.select('1', f'{among.item.sql} = {value.sql}')}"
        elif among.type.kind == "list":
            test = f"{value.sql} IN {among.sql}"
        else:
            test = self.dialect.fill(_CONTAINS, among.sql, value.sql)
        test = truth(Fragment(test, t.BOOL, value.nullable))
        return test if isinstance(sign, ast.In) else f"NOT ({test})"

    def _call(self, name: str, args: list[ast.expr], options: dict[str, ast.expr], scope: Scope) -> Fragment | _Items:
        if formula := self.functions.get(name):
            given = dict(zip(formula.params, args, strict=False)) | options
            names = {param: self.constant(value) for param, value in formula.defaults.items()}
            names |= {param: self._value(arg, scope) for param, arg in given.items()}
            return self._any(ast.parse(formula.body.source, mode="eval").body, Scope(scope.source, names))
        if name == "distinct":
            return replace(self._items(args[0], scope), distinct=True)
        if name == "correlation":
            return self._correlation(args[0], scope)
        first = self._any(args[0], scope) if len(args) == 1 else None
        if isinstance(first, _Items):
            return self._summary(name, first, options, scope)
        values = [first] if first else [self._value(arg, scope) for arg in args]
        return scalar_call(name, values, self.dialect)

    def _correlation(self, pairs: ast.expr, scope: Scope) -> Fragment:
        match pairs:
            case ast.ListComp(ast.Tuple([x, y]), loops) | ast.GeneratorExp(ast.Tuple([x, y]), loops):
                inner, tests = self._loops(loops, scope)
                first, second = self._value(x, inner), self._value(y, inner)
                sql = _Items(inner.source, tests, first).select(f"CAST(CORR({first.sql}, {second.sql}) AS NUMERIC)")
                return Fragment(sql, t.DECIMAL, True)
        raise NoSql(f"the correlation of {ast.unparse(pairs)}; write (x, y) for ... in ...")

    def _summary(self, name: str, items: _Items, options: dict[str, ast.expr], scope: Scope) -> Fragment:
        """A function of a list, as a subquery."""
        item, key = items.item, options.get("key")
        value = f"DISTINCT {item.sql}" if items.distinct else item.sql
        match name:
            case "only":
                return Fragment(items.select(item.sql), item.type)
            case "any":
                return Fragment(f"EXISTS {items.select('1', truth(item))}", t.BOOL)
            case "all":
                return Fragment(f"(NOT EXISTS {items.select('1', f'NOT {truth(item)}')})", t.BOOL)
            case "len":
                return Fragment(items.select(f"COUNT({value if items.distinct else '*'})"), t.INT)
            case "sum":
                return Fragment(items.select(self.dialect.fill(DENOISED, f"COALESCE(SUM({value}), 0)")), item.type)
            case "mean":
                return Fragment(items.select(self.dialect.fill(DENOISED, f"AVG({value})")), t.DECIMAL, True)
            case "min" | "max" if isinstance(key, ast.Lambda):
                rank = self._value(key.body, Scope(items.source, {**scope.names, key.args.args[0].arg: item}))
                sql = f"{items.select(item.sql)[:-1]} ORDER BY {rank.sql}{' DESC' if name == 'max' else ''} LIMIT 1)"
            case "min" | "max":
                sql = items.select(f"{name.upper()}({value})")
            case _:
                raise NoSql(f"{name}() of a list")
        if "default" in options:
            sql = f"COALESCE({sql}, {self._value(options['default'], scope).sql})"
        return Fragment(sql, item.type, True)
