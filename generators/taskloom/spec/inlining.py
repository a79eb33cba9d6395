"""Compiles an expression again, for tables that are held as dicts, with its most frequent calls written out.

An expression reads each cell through its context, so that an episode can see what it reads. That call, and those of
small functions, are most of the cost of a large table. The values and the order of random draws stay the same.
"""

import ast
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from functools import lru_cache, partial
from typing import Any, NoReturn, cast

from taskloom.spec.context import Context, EvaluationError, Expr
from taskloom.spec.functions import FUNCTIONS

Run = Callable[[Context, Mapping[str, Any]], Any]

# The forms that a call may take, best first. Its arguments are `a`, `b` and `d`, evaluated in order before any draw.
_CELL = ("c.tables[a][b][d]",)
_WHERE = ("c.state.where(a, b, d)",)
_FUNCTIONS = {
    "days": ("days(a)",),
    "days_between": ("-a.toordinal() + b.toordinal()",),
    "len": ("len(a)",),
    "random_chance": ("float(a) > c.random()",),
    "random_choice": ("c.rng.choice(a)",),
    "random_int": ("a + int((b - a + 1) * c.random())", "c.rng.between(a, b)"),
}
_FORMS = {id(FUNCTIONS[name].run): forms for name, forms in _FUNCTIONS.items()}  # a plug-in's may have no hash
_NAMES: dict[str, Any] = {"days": lru_cache(4096)(timedelta), "len": len, "int": int, "float": lru_cache(4096)(float)}

_FAILURES = (EvaluationError, ArithmeticError, TypeError, ValueError, LookupError, AttributeError, RecursionError)
_WHOLE = """
def run(c, v):
    c.steps = 0
    try:
        return {}
    except FAILURES as error:
        explain(c, v, error)
"""
_PART = "def run(c, v): return {}"


@lru_cache(1024)
def inlined(expr: Expr, template: str = _WHOLE) -> Run:
    """A function that does as the expression does, on a BulkContext."""
    plain = expr.__call__ if template == _WHOLE else expr.run
    if not expr.code:
        return plain
    names = expr.run.__globals__ | _NAMES | {"FAILURES": _FAILURES, "explain": partial(_explain, expr)}
    try:
        tree = _Inliner(names).visit(ast.parse(template.format(expr.code.partition(": ")[2])))
        exec(compile(ast.fix_missing_locations(tree), "<expression>", "exec"), names)
    except RecursionError:
        return plain
    return cast(Run, names["run"])


def _explain(expr: Expr, context: Context, variables: Mapping[str, Any], error: Exception) -> NoReturn:
    expr(context, variables)  # this says what is wrong in better words, unless the fault was a random one
    raise EvaluationError(f"{expr.place}: {expr.source}: {error!r}") from None


class _Inliner(ast.NodeTransformer):
    """Replaces each call that has a written-out form. `names` are the globals of the code."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node.func, node.args:
            case ast.Attribute(ast.Name("c"), "cell"), _:
                return _written_out(_CELL, node.args) or node
            case ast.Attribute(ast.Name("c"), "select"), [table, ast.Dict([ast.Constant() as column], [value])]:
                return _written_out(_WHERE, [table, column, value]) or node
            case ast.Attribute(ast.Name(name), "run"), _ if isinstance(formula := self.names.get(name), Expr):
                self.names[f"{name}_run"] = inlined(formula, _PART)
                node.func = ast.Name(f"{name}_run", ast.Load())
            case ast.Name(name), [_, *arguments]:
                return _written_out(_FORMS.get(id(self.names[name]), ()), arguments) or node
        return node


def _written_out(forms: Sequence[str], arguments: Sequence[ast.expr]) -> ast.expr | None:
    """The first form that repeats no argument with a call in it, which may draw or spend steps."""
    given = dict(zip("abd", arguments, strict=False))
    for form in forms:
        tree = ast.parse(form, mode="eval").body
        uses = [part.id for part in ast.walk(tree) if isinstance(part, ast.Name)]
        repeated = [argument for name, argument in given.items() if uses.count(name) > 1]
        if not any(isinstance(part, ast.Call) for argument in repeated for part in ast.walk(argument)):
            return cast(ast.expr, _Arguments(given).visit(tree))
    return None


class _Arguments(ast.NodeTransformer):
    """Puts arguments in the place of their names."""

    def __init__(self, given: Mapping[str, ast.expr]) -> None:
        self.given = given

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self.given.get(node.id, node)
