"""Writes out a spec's sum with its figures in place: `target - card.balance` as "$100 - $30"."""

import ast
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from taskloom.compose.agent.records import RecordWords
from taskloom.compose.agent.rules import CLAUSES
from taskloom.spec.context import Context, EvaluationError, Expr
from taskloom.spec.expressions import compile_expression
from taskloom.spec.typerules import ExpressionError
from taskloom.spec.types import Type

_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_FUNCTIONS = ("min", "max", "floor", "ceil", "round", "abs")
_MOST_TERMS = 10


class SumWriter:
    """Each figure is a part of the expression, evaluated by itself."""

    def __init__(self, records: RecordWords, context: Context, types: Mapping[str, Type], values: Mapping[str, Any]):
        self.records, self.context, self.types, self.values = records, context, types, values

    def written(self, expr: Expr) -> str:
        """Empty if there is no arithmetic to show."""
        try:
            tree = ast.parse(expr.source, mode="eval").body
            text = self._term(tree)
            return "" if text == self._figure(tree) else text
        except (SyntaxError, ExpressionError, EvaluationError):
            return ""

    def comparison(self, expr: Expr) -> str:
        """The two sides of a rule's test, such as "$575 + $550 = $1,125 against $3,000", if it compares figures."""
        try:
            tree = ast.parse(expr.source, mode="eval").body
            sides = [tree.left, *tree.comparators] if isinstance(tree, ast.Compare) else []
            texts = [dict.fromkeys([self._term(side), self._figure(side)]) for side in sides]
        except (SyntaxError, ExpressionError, EvaluationError):
            return ""
        return CLAUSES("against", sides=[" = ".join(text) for text in texts]) if len(texts) == 2 else ""

    def _term(self, node: ast.expr, *, inner: bool = False) -> str:
        if isinstance(node, ast.IfExp):
            return self._term(node.body if self._evaluated(node.test)[1] else node.orelse, inner=inner)
        if isinstance(node, ast.BinOp) and type(node.op) in _SIGNS:
            binds = isinstance(node.op, (ast.Mult, ast.Div))
            same = isinstance(node.left, ast.BinOp) and isinstance(node.left.op, (ast.Mult, ast.Div))
            left, right = self._term(node.left, inner=binds and not same), self._term(node.right, inner=True)
            text = f"{left} {_SIGNS[type(node.op)]} {right}"
            return f"({text})" if inner else text
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args and not node.keywords:
            name, first = node.func.id, node.args[0]
            if name == "sum" and isinstance(first, (ast.GeneratorExp, ast.ListComp)) and not node.args[1:]:
                type_, terms = self._evaluated(ast.ListComp(first.elt, first.generators))
                if type_.item and 1 < len(terms) <= _MOST_TERMS:
                    text = " + ".join(self.records.value(type_.item, term) for term in terms)
                    return f"({text})" if inner else text
            elif name in _FUNCTIONS and all(self._evaluated(one)[0].numeric for one in node.args):
                return f"{name}({', '.join(self._term(one) for one in node.args)})"
        return self._figure(node)

    def _figure(self, node: ast.expr) -> str:
        type_, value = self._evaluated(node)
        if not isinstance(value, (int, Decimal)):
            raise EvaluationError("it is no number")
        return self.records.value(type_, value)

    def _evaluated(self, node: ast.expr) -> tuple[Type, Any]:
        expr = compile_expression(ast.unparse(node), "", self.records.domain.catalogue, "", self.types, None)
        return expr.type, expr(self.context, self.values)
