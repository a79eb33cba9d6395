"""The facts that decide an expression of a spec, such as a rule's test or the formula of an answer."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from taskloom.compose.agent.arithmetic import SumWriter
from taskloom.compose.agent.records import RecordWords
from taskloom.compose.trace import Cell, MatchingRows, Tracer
from taskloom.report.words import TEXTS
from taskloom.runtime import Session
from taskloom.spec.context import EvaluationError, Expr
from taskloom.spec.expressions import compile_expression
from taskloom.spec.typerules import ExpressionError
from taskloom.spec.types import Type
from taskloom.wording import grammar

_MOST_SAID = 6  # cells in a sentence; more are only listed
_MOST_LISTED = 60
_RELATIONS = {  # the words for a comparison that holds, and for one that does not
    ast.Lt: ("less", "not_less"),
    ast.LtE: ("not_more", "more_than"),
    ast.Gt: ("more_than", "not_more"),
    ast.GtE: ("not_less", "less"),
    ast.Eq: ("equal", "not_equal"),
    ast.NotEq: ("not_equal", "equal"),
}
_COMPREHENSIONS = (ast.GeneratorExp, ast.ListComp)


class Facts(NamedTuple):
    """What an expression goes by on some rows."""

    clauses: Sequence[str] = ()  # such as "order W1 was delivered on 12 March"
    figures: Sequence[str] = ()  # such as "32 days, which is more than 30"
    values: Sequence[Sequence[str]] = ()  # each cell that it reads: the record, the column and the value


class _AnyValueWords(RecordWords):
    """Also words what an assistant never says, but an expression may give: empty values and tuples."""

    def value(self, type_: Type, value: Any) -> str:
        if value in (None, []):
            return TEXTS("empty")
        if isinstance(value, tuple) and type_.fields:
            return ", ".join(self.value(part, item) for (_, part), item in zip(type_.fields, value, strict=True))
        return super().value(type_, value)


@dataclass(frozen=True)
class FactFinder:
    """Evaluates expressions and their parts on a session's rows as they stand, with these variables."""

    session: Session
    types: Mapping[str, Type]
    values: Mapping[str, Any]
    table: str = ""  # whose columns are in scope, for the row that the variable `row` holds

    @property
    def records(self) -> RecordWords:
        return _AnyValueWords(self.session.world.domain, self.session.store.rows, self.session.setup.actor, str)

    def value(self, expr: Expr) -> Any:
        return expr(self._tracer(), self.values)

    def facts(self, expr: Expr) -> Facts:
        """Of a test with several parts, only the parts that settle it are worded."""
        clauses: list[str] = []
        figures: list[str] = []
        cells = self._cells(expr)[0]
        # A part cannot always stand alone, and a function's source may not be Python. The cells are listed even so.
        with suppress(SyntaxError, ExpressionError, EvaluationError):
            for finder, node in self._deciding(_tree(expr)):
                clauses += finder._clauses(node)
                figures += finder._figures(node)
                cells += finder._cells(finder._compiled(node))[0]
        return Facts(list(dict.fromkeys(clauses)), list(dict.fromkeys(figures)), self.listed([*dict.fromkeys(cells)]))

    def listed(self, cells: Sequence[Cell]) -> list[list[str]]:
        tables, records = self.session.world.domain.tables, self.records
        lines = []
        for cell, value in self.read(cells[:_MOST_LISTED]):
            column = tables[cell.table].columns[cell.column]
            lines.append([records.by_key(cell[:2]), column.label, records.value(column.type, value)])
        return lines + [[TEXTS("more", count=len(cells) - _MOST_LISTED), "", ""]] * (len(cells) > _MOST_LISTED)

    def read(self, cells: Sequence[Cell]) -> Iterator[tuple[Cell, Any]]:
        """Each cell with its value, unless it has none to give on these rows."""
        context = self._tracer()
        for cell in cells:
            live = context.tables[cell.table].columns[cell.column].live
            with suppress(EvaluationError):
                yield cell, live(context, {"row": cell.key}) if live else context.cell(*cell)

    def said(self, cells: Sequence[Cell]) -> list[str]:
        """Clauses that state these cells."""
        tables, found = self.session.world.domain.tables, list(self.read(cells))
        empty = [cell for cell, value in found if value in (None, [])]
        return self.records.cell_facts([(cell, value) for cell, value in found if cell not in empty]) + [
            TEXTS("has_no", record=self.records.row(cell[:2]), label=tables[cell.table].columns[cell.column].label)
            for cell in empty
        ]

    def _tracer(self) -> Tracer:
        return Tracer(self.session.world, self.session.store.rows, self.session.setup.actor)

    def _compiled(self, node: ast.expr) -> Expr:
        catalogue = self.session.world.domain.catalogue
        return compile_expression(ast.unparse(node), "", catalogue, self.table, self.types, None)

    def _deciding(self, node: ast.expr) -> Iterator[tuple["FactFinder", ast.expr]]:
        """The smallest parts that settle a test, each with its variables. A computed yes or no is looked into too."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                yield from self._deciding(operand)
            case ast.BoolOp(operator, parts):
                settles = isinstance(operator, ast.Or)
                first = next((part for part in parts if bool(self.value(self._compiled(part))) == settles), None)
                for part in [first] if first else parts:
                    yield from self._deciding(part)
            case ast.IfExp(test, body, other):
                yield from self._deciding(test)
                yield from self._deciding(body if self.value(self._compiled(test)) else other)
            case ast.Call(ast.Name("any" | "all" as name), [ast.GeneratorExp(test, loops) | ast.ListComp(test, loops)]):
                if witness := self._witness(test if name == "any" else ast.UnaryOp(ast.Not(), test), loops):
                    for part in (*(condition for loop in loops for condition in loop.ifs), test):
                        yield from witness._deciding(part)
                else:
                    yield self, node
            case ast.Attribute(_, name) | ast.Name(name) if self._compiled(node).type.kind == "bool":
                owner = self._compiled(node.value) if isinstance(node, ast.Attribute) else None
                table = self.session.world.domain.tables.get(owner.type.table if owner else self.table)
                if table and name in table.columns and (live := table.columns[name].live):
                    row = self.value(owner) if owner else self.values["row"]
                    yield from FactFinder(self.session, {}, {"row": row}, table.name)._deciding(_tree(live))
                else:
                    yield self, node
            case _:
                yield self, node

    def _witness(self, test: ast.expr, loops: Sequence[ast.comprehension]) -> "FactFinder | None":
        """A finder whose loop variables are those of the first item that meets the test, if any does."""
        *outer, last = loops
        meeting = [*outer, ast.comprehension(last.target, last.iter, [*last.ifs, test], 0)]
        types, values = dict(self.types), dict(self.values)
        for name in (ast.unparse(loop.target) for loop in loops):
            items = self._compiled(ast.ListComp(ast.Name(name), meeting))
            if not (found := self.value(items)) or items.type.item is None:
                return None
            types[name], values[name] = items.type.item, found[0]
        return replace(self, types=types, values=values)

    def _cells(self, expr: Expr) -> tuple[list[Cell], bool]:
        """The cells that it reads, without links that only lead to other rows, and whether it goes through a list."""
        tracer = self._tracer()
        with suppress(EvaluationError):
            expr(tracer, self.values)
        lists = [need for need in tracer.needs if isinstance(need, MatchingRows)]
        shown = [need for need in tracer.needs if isinstance(need, Cell)]
        cells = list(dict.fromkeys(shown or (need for need in tracer.indirect_needs if isinstance(need, Cell))))
        reached = [*(cell.key for cell in cells), *(value for need in lists for value in need.equal.values())]
        links = {cell for cell in cells if tracer.tables[cell.table].columns[cell.column].type.table}
        passed = {cell for cell, key in self.read(list(links)) if key in reached}
        rows = list(dict.fromkeys(cell[:2] for cell in cells))
        kept = sorted((cell for cell in cells if cell not in passed), key=lambda cell: rows.index(cell[:2]))
        return kept, bool(lists)

    def _clauses(self, node: ast.expr) -> Iterator[str]:
        cells, is_over_rows = self._cells(self._compiled(node))
        counted = list(self._counted(node)) if is_over_rows else []
        yield from counted
        if len(cells) <= _MOST_SAID and not counted:
            yield from self.said(cells)
        names, now = {one.id for one in ast.walk(node) if isinstance(one, ast.Name)}, self.session.world.domain.now
        if names & {"today", "now"}:
            yield TEXTS("now", now=now) if "now" in names else TEXTS("today", today=now.date())

    def _counted(self, node: ast.expr) -> Iterator[str]:
        """Which rows a total or a count takes in, or how many a search went through in vain."""
        tables = self.session.world.domain.tables
        for call in (one for one in ast.walk(node) if isinstance(one, ast.Call) and one.args):
            name, over = ast.unparse(call.func), call.args[0]
            rows = (
                ast.ListComp(over.generators[-1].target, over.generators) if isinstance(over, _COMPREHENSIONS) else over
            )
            with suppress(ExpressionError, EvaluationError):  # an inner loop goes by the variable of an outer one
                expr = self._compiled(rows)
                if expr.type.item and expr.type.item.table:
                    keys, noun = self.value(expr), tables[expr.type.item.table].noun
                    sentence = name if keys and name in ("any", "all") else "counted" if keys else "none"
                    yield TEXTS(f"rows_{sentence}", noun=noun, nouns=grammar.plural(noun), keys=keys, most=_MOST_SAID)

    def _figures(self, node: ast.expr) -> Iterator[str]:
        """A sum, or a comparison of figures that the facts do not already show."""
        expr = self._compiled(node)
        if expr.type.numeric:
            if " = " in (text := self._side(node)):
                yield text
        elif isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in _RELATIONS:
            sides = node.left, node.comparators[0]
            is_shown = isinstance(sides[0], ast.Attribute) and isinstance(sides[1], ast.Constant)
            if not is_shown and all(self._compiled(side).type.numeric for side in sides):
                relation = TEXTS(_RELATIONS[type(node.ops[0])][not self.value(expr)])
                yield TEXTS("compared", left=self._side(sides[0]), relation=relation, right=self._side(sides[1]))

    def _side(self, node: ast.expr) -> str:
        """A figure with the sum or the function that gives it: "$100 - $30 = $70", "32 days", "days late = 2"."""
        expr, function = self._compiled(node), ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        value = self.records.value(expr.type, self.value(expr))
        if function.endswith("_between"):
            return f"{value} {grammar.plural(function.removesuffix('s_between'), self.value(expr))}"
        written = SumWriter(self.records, self._tracer(), self.types, self.values).written(expr)
        how = written or (function.replace("_", " ") if "_" in function else "")
        return f"{how} = {value}" if how else value


def _tree(expr: Expr) -> ast.expr:
    return ast.parse(f"({expr.source})", mode="eval").body
