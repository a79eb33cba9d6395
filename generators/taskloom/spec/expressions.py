"""The expression language: a whitelist of Python's syntax, checked against the spec and compiled once.

Nothing of the user's text reaches the compiled code: constants are passed by reference, and names by `repr`.
"""

import ast
import re
import warnings
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple, Protocol

from taskloom import limits
from taskloom.errors import suggest
from taskloom.spec import functions
from taskloom.spec import types as t
from taskloom.spec.context import Expr
from taskloom.spec.functions import FUNCTIONS, Function
from taskloom.spec.typerules import ExpressionError, arithmetic, assignable, item_of, quotient, unify
from taskloom.spec.types import Type


@dataclass(frozen=True)
class Formula:
    """A spec's own function, or a read tool that expressions may call."""

    params: Mapping[str, Type]
    body: Expr
    defaults: Mapping[str, Any]
    tool: str  # its name, if it is one


class Catalogue(Protocol):
    """What expressions can see of a spec."""

    actor_table: str
    settings: dict[str, Type]
    plugins: dict[str, Function]

    def table_names(self) -> Collection[str]: ...
    def column_names(self, table: str) -> Collection[str]: ...
    def key_of(self, table: str) -> str: ...
    def column_type(self, table: str, column: str) -> Type: ...
    def live(self, table: str, column: str) -> Expr | None: ...
    def links(self, table: str) -> Mapping[str, tuple[str, str]]: ...
    def formula_names(self) -> Collection[str]: ...
    def formula(self, name: str) -> Formula: ...


class Term(NamedTuple):
    """A part of an expression, as Python code with its type."""

    code: str
    type: Type
    text: str | None = None  # the value of a text constant


_WORDS = {"true": True, "false": False, "none": None, "null": None}
_MOMENTS = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d", "datetime": r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d"}
_COMPARISONS: dict[type, str] = {
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Is: "==", ast.IsNot: "!=", ast.In: "in", ast.NotIn: "not in"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
}
_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}


def compile_expression(
    source: str, place: str, catalogue: Catalogue, table: str, variables: Mapping[str, Type], want: Type | None
) -> Expr:
    """A checked and compiled expression, or an ExpressionError. With a `table`, its columns are in scope by name."""
    if len(source) > limits.EXPRESSION_CHARACTERS:
        raise ExpressionError(f"an expression has at most {limits.EXPRESSION_CHARACTERS:,} characters")
    source = " ".join(part.strip() for part in source.split("\n")).strip()
    builder = _TermBuilder(catalogue, table, variables)
    if want and source in want.values and source not in variables and source not in builder.members(table):
        source = repr(source)  # YAML has taken the quotes off an enum's value
    for kind, pattern in _MOMENTS.items():
        if re.fullmatch(pattern, source):
            source, want = repr(source), want if want and want.kind != "any" else Type(kind)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        offset = max((getattr(error, "offset", 1) or 1) - 1, 0)
        if assigns := re.search(r"(?<![=!<>])=(?!=)", re.sub(r"'[^']*'", lambda text: " " * len(text[0]), source)):
            raise ExpressionError("this is not a valid expression; compare with ==, not =", assigns.start()) from None
        raise ExpressionError(
            "this is not a valid expression; text inside one needs its own 'quotes'", offset
        ) from None
    term = builder.term(tree)
    if want is not None:
        term = builder.fitted(term, want)
    code = f"lambda c, v: {term.code}"
    try:
        run = eval(code, {"__builtins__": {}, **builder.constants})
    except (SyntaxError, RecursionError, MemoryError):
        raise ExpressionError("this expression is nested too deeply") from None
    names, reads, lists = frozenset(builder.names), frozenset(builder.reads), frozenset(builder.lists)
    return Expr(source, place, term.type, run, names, reads, code, builder.random, lists)


def _mentions(node: ast.AST, name: str) -> bool:
    return any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(node))


class _TermBuilder:
    """Turns a syntax tree into a Term, and gathers what the expression uses."""

    def __init__(self, catalogue: Catalogue, table: str, variables: Mapping[str, Type]) -> None:
        self.catalogue = catalogue
        self.table = table
        self.variables = {"row": t.ref(table), **variables} if table else variables
        self.locals: dict[str, Term] = {}
        self.constants: dict[str, Any] = {}
        self.names: set[str] = set()
        self.reads: set[tuple[str, str]] = set()
        self.lists: set[tuple[str, str]] = set()
        self.random = False
        self.depth = 0

    def hold(self, value: Any) -> str:
        """The name by which the compiled code refers to a value."""
        name = f"k{len(self.constants)}"
        self.constants[name] = value
        return name

    def term(self, node: ast.expr) -> Term:
        method: Callable[[Any], Term] | None = getattr(self, f"on_{type(node).__name__}", None)
        self.depth += 1
        try:
            if method is None:
                raise ExpressionError("this is not part of the expression language")
            if self.depth > limits.EXPRESSION_DEPTH:
                raise ExpressionError(f"an expression nests {limits.EXPRESSION_DEPTH} deep at most")
            return method(node)
        except ExpressionError as problem:
            problem.offset = node.col_offset if problem.offset is None else problem.offset
            raise
        finally:
            self.depth -= 1

    def fitted(self, term: Term, want: Type) -> Term:
        """The term where this type is wanted. A text constant may stand for a date, a time or an enum's value."""
        if term.text is not None and (want.kind in _MOMENTS or want.values):
            try:
                return Term(self.hold(t.decode(want, term.text)), want)
            except ValueError as error:
                raise ExpressionError(str(error)) from None
        if want.kind == "bool" and term.type.kind != "bool":
            return Term(f"(not not {term.code})", t.BOOL)
        if not (assignable(term.type, want) or (want.kind == "day" and term.type.kind in ("date", "datetime"))):
            hint = "; use round(), floor() or ceil()" if want.kind == "int" and term.type.numeric else ""
            raise ExpressionError(f"expected {'a date' if want.kind == 'day' else want}, found {term.type}{hint}")
        return term

    def alike(self, first: Term, second: Term) -> tuple[Term, Term, Type]:
        """Two terms fitted to each other, and the type that they share."""
        if second.text is not None and first.text is None and first.type.kind != "bool":
            second = self.fitted(second, first.type)
        elif first.text is not None and second.text is None and second.type.kind != "bool":
            first = self.fitted(first, second.type)
        return first, second, unify(first.type, second.type)

    def constant(self, value: Any) -> Term:
        value = Decimal(repr(value)) if isinstance(value, float) else value
        kinds = {str: t.TEXT, int: t.INT, Decimal: t.DECIMAL, bool: t.BOOL, type(None): t.NONE}
        if type(value) not in kinds or (isinstance(value, int | Decimal) and abs(value) >= 10**limits.NUMBER_DIGITS):
            raise ExpressionError("this constant is not part of the expression language, or is too large")
        return Term(self.hold(value), kinds[type(value)], value if isinstance(value, str) else None)

    def on_Constant(self, node: ast.Constant) -> Term:
        return self.constant(node.value)

    def members(self, table: str) -> list[str]:
        return [*self.catalogue.column_names(table), *self.catalogue.links(table)] if table else []

    def on_Name(self, node: ast.Name) -> Term:
        name, catalogue = node.id, self.catalogue
        if name in self.locals:
            return self.locals[name]
        if name in self.variables:
            self.names.add(name)
            return Term(f"v[{name!r}]", self.variables[name])
        if name in self.members(self.table):
            self.names.add("row")
            return self.member("v['row']", self.table, name)
        if name in catalogue.settings:
            self.names.add(name)
            return Term(f"c.settings[{name!r}]", catalogue.settings[name])
        if name in catalogue.table_names():
            return self.selected(name, {})
        if name in _WORDS:
            return self.constant(_WORDS[name])
        given = {"today": t.DATE, "now": t.DATETIME}
        given |= {"actor": t.ref(catalogue.actor_table)} if catalogue.actor_table else {}
        if name in given:
            self.names.add(name)
            return Term(f"c.{name}", given[name])
        known = [*self.locals, *self.variables, *self.members(self.table), *catalogue.settings, *given]
        raise ExpressionError(f'nothing here is called "{name}"{suggest(name, {*known, *catalogue.table_names()})}')

    def selected(self, table: str, equal: Mapping[str, str]) -> Term:
        self.reads |= {(table, ""), *((table, column) for column in equal)}
        refs = [column for column in equal if self.catalogue.column_type(table, column).table]
        self.lists |= {(table, ref) for ref in refs or [""]}
        pairs = ", ".join(f"{column!r}: {code}" for column, code in equal.items())
        return Term(f"c.select({table!r}, {{{pairs}}})", t.list_of(t.ref(table)))

    def member(self, key: str, table: str, name: str) -> Term:
        if name in self.catalogue.links(table):
            child, column = self.catalogue.links(table)[name]
            return self.selected(child, {column: key})
        if name not in self.catalogue.column_names(table):
            raise ExpressionError(f'{table} has no column "{name}"{suggest(name, self.members(table))}')
        if name == self.catalogue.key_of(table):
            return Term(key, t.TEXT)
        self.reads.add((table, name))
        type_ = self.catalogue.column_type(table, name)
        if formula := self.catalogue.live(table, name):
            self.reads |= formula.reads
            self.lists |= formula.lists
            return Term(f"c.live({table!r}, {key}, {name!r}, {self.hold(formula)})", type_)
        return Term(f"c.cell({table!r}, {key}, {name!r})", type_)

    def whole_table(self, node: ast.expr) -> str:
        """The table that a node names. `every.orders` is the table even where `orders` is a row's own."""
        tables = self.catalogue.table_names()
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "every":
            if node.attr not in tables:
                raise ExpressionError(f'there is no table "{node.attr}"{suggest(node.attr, tables)}')
            return node.attr
        taken = (*self.locals, *self.variables, *self.members(self.table))
        return node.id if isinstance(node, ast.Name) and node.id in tables and node.id not in taken else ""

    def on_Attribute(self, node: ast.Attribute) -> Term:
        if table := self.whole_table(node):
            return self.selected(table, {})
        owner = self.term(node.value)
        fields = dict(owner.type.fields)
        try:
            if owner.type.kind == "ref":
                return self.member(owner.code, owner.type.table, node.attr)
            if node.attr not in fields and owner.type.kind != "any":
                raise ExpressionError(f'{owner.type} has no "{node.attr}"{suggest(node.attr, fields)}')
        except ExpressionError as problem:
            problem.offset = (node.end_col_offset or 0) - len(node.attr)
            raise
        if node.attr in owner.type.optional:
            return Term(f"{owner.code}.get({node.attr!r})", fields[node.attr])
        return Term(f"{owner.code}[{node.attr!r}]", fields.get(node.attr, t.ANY))

    def on_Subscript(self, node: ast.Subscript) -> Term:
        owner = self.term(node.value)
        if isinstance(node.slice, ast.Slice):
            ends = (node.slice.lower, node.slice.upper, node.slice.step)
            code = ":".join(self.fitted(self.term(end), t.INT).code if end else "" for end in ends)
            sliced = t.TEXT if owner.type.kind == "text" else t.list_of(item_of(owner.type))
            return Term(f"{owner.code}[{code}]", sliced)
        index = self.term(node.slice)
        if owner.type.kind == "record":
            fields = dict(owner.type.fields)
            if missing := [value for value in (*index.type.values, index.text) if value and value not in fields]:
                raise ExpressionError(f'this has no entry for "{missing[0]}"')
            found = fields[index.text] if index.text else self.either(list(fields.values()))
            return Term(f"{owner.code}[{index.code}]", found)
        found = t.TEXT if owner.type.kind == "text" else item_of(owner.type)
        return Term(f"{owner.code}[{self.fitted(index, t.INT).code}]", found)

    def either(self, types: list[Type]) -> Type:
        found = t.NONE
        for type_ in types:
            found = unify(found, type_)
        return found

    def on_List(self, node: ast.List) -> Term:
        items = [self.term(item) for item in node.elts]
        code = ", ".join(item.code for item in items)
        return Term(f"[{code}]", t.list_of(self.either([item.type for item in items])))

    def on_Tuple(self, node: ast.Tuple) -> Term:
        items = [self.term(item) for item in node.elts]
        fields = tuple((str(at), item.type) for at, item in enumerate(items))
        return Term(f"({''.join(item.code + ', ' for item in items)})", Type("tuple", fields=fields))

    def on_Dict(self, node: ast.Dict) -> Term:
        items = {}
        for key, value in zip(node.keys, node.values, strict=True):
            if not (isinstance(key, ast.Constant) and isinstance(key.value, str)):
                raise ExpressionError("a record's keys are text in quotes")
            items[key.value] = self.term(value)
        code = ", ".join(f"{self.hold(name)}: {item.code}" for name, item in items.items())
        return Term(f"{{{code}}}", Type("record", fields=tuple((name, item.type) for name, item in items.items())))

    def on_JoinedStr(self, node: ast.JoinedStr) -> Term:
        parts = ", ".join(self.term(part).code for part in node.values)
        return Term(f"{self.hold(functions.bounded)}(''.join([{parts}]))", t.TEXT)

    def on_FormattedValue(self, node: ast.FormattedValue) -> Term:
        width = re.fullmatch(r"f'0(\d)'", ast.unparse(node.format_spec)) if node.format_spec else None
        if node.conversion != -1 or (node.format_spec and not width):
            raise ExpressionError("the only format in an f-string is zero padding, such as {n:02}")
        return Term(f"{self.hold(functions.text_of)}({self.term(node.value).code}, {width[1] if width else 0})", t.TEXT)

    def on_BoolOp(self, node: ast.BoolOp) -> Term:
        word = " and " if isinstance(node.op, ast.And) else " or "
        return Term(f"({word.join(self.fitted(self.term(value), t.BOOL).code for value in node.values)})", t.BOOL)

    def on_UnaryOp(self, node: ast.UnaryOp) -> Term:
        operand = self.term(node.operand)
        if isinstance(node.op, ast.Not):
            return Term(f"(not {operand.code})", t.BOOL)
        if not isinstance(node.op, ast.USub):
            raise ExpressionError("this operator is not part of the expression language")
        return Term(f"(-{self.fitted(operand, t.DECIMAL).code})", operand.type)

    def on_IfExp(self, node: ast.IfExp) -> Term:
        body, otherwise = self.term(node.body), self.term(node.orelse)
        if body.type.kind in _MOMENTS or otherwise.type.kind in _MOMENTS:
            body, otherwise, _ = self.alike(body, otherwise)
        return Term(
            f"({body.code} if {self.term(node.test).code} else {otherwise.code})", unify(body.type, otherwise.type)
        )

    def on_Compare(self, node: ast.Compare) -> Term:
        parts = []
        for before, op, after in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
            left, sign = self.term(before), _COMPARISONS[type(op)]
            if not sign.endswith("in"):
                left, right, _ = self.alike(left, self.term(after))
                parts.append(f"{left.code} {sign} {right.code}")
            elif isinstance(after, ast.List | ast.Tuple):
                options = "".join(self.alike(left, self.term(option))[1].code + ", " for option in after.elts)
                parts.append(f"{left.code} {sign} ({options})")
            else:
                right = self.term(after)
                left = self.alike(left, Term("", t.TEXT if right.type.kind == "text" else item_of(right.type)))[0]
                parts.append(f"{left.code} {sign} c.spend({right.code})")
        return Term(f"({' and '.join(parts)})", t.BOOL)

    def on_BinOp(self, node: ast.BinOp) -> Term:
        if type(node.op) not in _SIGNS:
            raise ExpressionError("this operator is not part of the expression language")
        left, sign, right = self.term(node.left), _SIGNS[type(node.op)], self.term(node.right)
        kinds, plain = (left.type.kind, right.type.kind), f"({left.code} {sign} {right.code})"
        if all(side.type.numeric or side.type.kind == "any" for side in (left, right)):
            if "any" in kinds:  # it may turn out to be text or a list, which must not be multiplied
                left, right = (Term(f"(+{side.code})", side.type) for side in (left, right))
                plain = f"({left.code} {sign} {right.code})"
            if sign == "/":
                return Term(f"({self.hold(Decimal)}({left.code}) / {right.code})", quotient(left.type, right.type))
            if sign == "//":
                return Term(f"{self.hold(int)}{plain}", t.INT)
            code = f"{self.hold(functions.bounded)}{plain}" if sign == "*" else plain
            return Term(code, arithmetic(left.type, right.type))
        if sign in "+-" and kinds[1] == "duration":
            if kinds[0] == "time":
                return Term(f"{self.hold(functions.shifted)}({left.code}, {sign}{right.code})", t.TIME)
            if kinds[0] in ("date", "datetime", "duration", "any"):
                return Term(plain, left.type)
        if sign == "+" and kinds[0] in ("text", "ref", "list", "any"):
            joined = unify(left.type, right.type)
            return Term(f"{self.hold(functions.bounded)}{plain}", joined if joined.item else t.TEXT)
        hint = "; use days_between() or minutes_between(), or add days()" if kinds[0] in _MOMENTS else ""
        raise ExpressionError(f"{left.type} {sign} {right.type} has no meaning{hint}")

    def bind(self, target: ast.expr, type_: Type) -> str:
        if isinstance(target, ast.Name):
            self.locals[target.id] = Term(f"x{self.hold(None)}", type_)
            return self.locals[target.id].code
        if not isinstance(target, ast.Tuple) or len(target.elts) != len(type_.fields) or type_.kind != "tuple":
            raise ExpressionError(f"{type_} cannot be unpacked like this", target.col_offset)
        return ", ".join(self.bind(part, field) for part, (_, field) in zip(target.elts, type_.fields, strict=True))

    def looped(self, loop: ast.comprehension) -> tuple[Term, list[ast.expr]]:
        """What a loop runs over, and the tests left to make. Tests for equality on a table become an index look-up."""
        tests = [
            part
            for test in loop.ifs
            for part in (test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else [test])
        ]
        table = self.whole_table(loop.iter)
        if not table or not isinstance(loop.target, ast.Name):
            return self.term(loop.iter), tests
        name, equal = loop.target.id, {}
        for test in list(tests):
            match test:
                case ast.Compare(ast.Attribute(ast.Name(owner), column), [ast.Eq()], [other]) if (
                    owner == name
                    and column in self.catalogue.column_names(table)
                    and column not in equal
                    and not self.catalogue.live(table, column)
                    and not _mentions(other, name)
                ):
                    equal[column] = self.alike(Term("", self.catalogue.column_type(table, column)), self.term(other))[
                        1
                    ].code
                    tests.remove(test)
                case _ if not _mentions(test, name):  # it may guard the tests after it
                    break
        return self.selected(table, equal), tests

    def on_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> Term:
        outer, clauses = dict(self.locals), []
        for loop in node.generators:
            items, tests = self.looped(loop)
            clauses.append(f"for {self.bind(loop.target, item_of(items.type))} in c.spend({items.code})")
            clauses += [f"if {self.term(test).code}" for test in tests]
        item = self.term(node.elt)
        self.locals = outer
        return Term(f"[{item.code} {' '.join(clauses)}]", t.list_of(item.type))

    on_GeneratorExp = on_ListComp

    def on_Call(self, node: ast.Call) -> Term:
        if not isinstance(node.func, ast.Name):
            raise ExpressionError("values have no methods; write lower(name), not name.lower()")
        name, catalogue = node.func.id, self.catalogue
        if name in ("min", "max", "sorted"):
            return self.ranking(name, node)
        if name in catalogue.formula_names():
            return self.formula(name, node)
        function = catalogue.plugins.get(name) or FUNCTIONS.get(name)
        if function is None:
            known = [*FUNCTIONS, *catalogue.plugins, *catalogue.formula_names(), "min", "max", "sorted"]
            raise ExpressionError(f'there is no function "{name}"{suggest(name, known)}')
        if node.keywords or not 0 <= len(function.params) - len(node.args) <= function.optional:
            raise ExpressionError(f"{name} takes {len(function.params)} argument(s), without names")
        self.random |= name.startswith("random_")
        terms = [self.fitted(self.term(arg), want) for arg, want in zip(node.args, function.params, strict=False)]
        result = function.result if isinstance(function.result, Type) else function.result(*(x.type for x in terms))
        return Term(f"{self.hold(function.run)}(c, {', '.join(term.code for term in terms)})", result)

    def formula(self, name: str, node: ast.Call) -> Term:
        formula = self.catalogue.formula(name)
        given = dict(zip(formula.params, node.args, strict=False)) | {k.arg or "": k.value for k in node.keywords}
        if len(given) != len(node.args) + len(node.keywords) or {*given, *formula.defaults} != set(formula.params):
            raise ExpressionError(f"{name} takes: {', '.join(formula.params) or 'nothing'}")
        codes = {param: self.hold(value) for param, value in formula.defaults.items()}
        codes |= {param: self.fitted(self.term(arg), formula.params[param]).code for param, arg in given.items()}
        arguments = "{" + ", ".join(f"{param!r}: {codes[param]}" for param in formula.params) + "}"
        self.reads |= formula.body.reads
        self.lists |= formula.body.lists
        self.random |= formula.body.random
        self.names |= formula.body.names - formula.params.keys()
        if formula.tool:
            return Term(f"c.consult({formula.tool!r}, {self.hold(formula.body)}, {arguments})", formula.body.type)
        return Term(f"{self.hold(formula.body)}.run(c.charged(), {arguments})", formula.body.type)

    def ranking(self, name: str, node: ast.Call) -> Term:
        options = {keyword.arg: keyword.value for keyword in node.keywords}
        other = "reverse" if name == "sorted" else "default"
        if not node.args or not set(options) <= {"key", other}:
            raise ExpressionError(f"{name} takes a list, and may take key= and {other}=")
        items = self.term(node.args[0]) if len(node.args) == 1 else self.on_List(ast.List(node.args))
        item, key = item_of(items.type), "None"
        if function := options.get("key"):
            if not isinstance(function, ast.Lambda) or len(function.args.args) != 1:
                raise ExpressionError("write key=lambda item: ...", function.col_offset)
            outer = dict(self.locals)
            key = f"lambda {self.bind(ast.Name(function.args.args[0].arg), item)}: {self.term(function.body).code}"
            self.locals = outer
        extra = self.term(options[other]) if other in options else None
        if name == "sorted":
            code = f"{self.hold(functions.ordered)}(c, {items.code}, {key}, {extra.code if extra else False})"
            return Term(code, items.type)
        best = self.hold(min if name == "min" else max)
        if len(node.args) > 1 and not options:  # never empty, and as long as it is written
            return Term(f"{best}({items.code})", item)
        code = f"{self.hold(functions.extreme)}(c, {best}, {items.code}, {key}, {extra.code if extra else ''})"
        return Term(code, unify(item, extra.type) if extra else item)
