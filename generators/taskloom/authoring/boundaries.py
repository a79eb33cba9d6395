"""Finds the boundaries of a rule that its examples do not pin down.

Each `<`, `<=`, `>` and `>=` is made to give the wrong result at its boundary, and then just beside it. If every
example still comes out the same, the comparison could be off by one and no example would show it.
"""

import ast
from collections.abc import Iterator, Mapping
from copy import copy, deepcopy
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.spec import Domain
from taskloom.spec import types as t
from taskloom.spec.compiler import types_of
from taskloom.spec.context import Context, Expr
from taskloom.spec.examples import example_outcome
from taskloom.spec.expressions import Catalogue, Formula, compile_expression
from taskloom.spec.functions import FUNCTIONS, Function
from taskloom.spec.policy import Rule
from taskloom.spec.typerules import ExpressionError

_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_HOOK = "_compared"  # no name in a spec starts with an underscore


@dataclass(frozen=True)
class _Comparison:
    """An ordering in a rule's `allow`, or in a yes-or-no function that it calls."""

    place: str
    source: str
    inclusive: bool  # it holds when its sides are equal
    stepwise: bool  # nothing in it scales a side, so whole numbers and dates can be one apart

    def is_at(self, side: str, holds: bool, left: Any, right: Any) -> bool:
        """Whether these values are "on" the boundary, or "beside" it where the result is the other one."""
        if side == "on" or holds == self.inclusive:
            return side == "on" and (left == right or _as_text(left) == _as_text(right))
        if self.stepwise and type(left) is type(right) and type(left) in (int, date):
            return bool(abs((left - right).days if type(left) is date else left - right) == 1)
        return True


def unpinned_boundaries(domain: Domain) -> Iterator[str]:
    """A warning for each rule that lacks an example of an outcome, and for each comparison that no example pins."""
    mutator = _Mutator(domain)
    pinned: dict[_Comparison, set[str]] = {}  # rules that share a function share its examples
    owners: dict[_Comparison, str] = {}
    for rule in (rule for rule in domain.rules.values() if rule.allow):
        expected = [example.get("expect") for _, example in rule.examples]
        if missing := [outcome for outcome in ("allow", rule.otherwise) if outcome not in expected]:
            yield (
                f"{domain.locate(('policy', rule.name), key=True)}: the rule {rule.name} has no example on "
                f"{'either side' if len(missing) == 2 else 'one side'} of its boundary; "
                f"add {' and '.join(f'one with expect: {outcome}' for outcome in missing)}"
            )
        for comparison, sides in mutator.pinned_sides(rule).items() if rule.examples else ():
            pinned.setdefault(comparison, set()).update(sides)
            owners.setdefault(comparison, rule.name)
    for comparison, sides in pinned.items():
        past = f"it just {'fails' if comparison.inclusive else 'holds'}"
        wanted = [text for side, text in (("on", "its two sides are equal"), ("beside", past)) if side not in sides]
        if wanted:
            yield (
                f"{comparison.place}: no example of {owners[comparison]} would notice if `{comparison.source}` were "
                f"off by one; add {' and '.join(f'one where {text}' for text in wanted)}, with nothing else deciding"
            )


def _as_text(value: Any) -> str:
    """A date or time as a spec writes it, since a text constant may stand for one."""
    return str(t.encode(value)).replace(" ", "T")


class _Mutator:
    """Compiles rules with a hook in each comparison, through which one at a time gives the wrong result."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.comparisons: list[_Comparison] = []
        self.mutation: tuple[_Comparison, str] | None = None
        catalogue: Any = copy(domain.catalogue)
        hook = Function((t.INT, t.BOOL, t.ANY, t.ANY), t.BOOL, self._compared)
        catalogue.plugins = {**domain.catalogue.plugins, _HOOK: hook}
        catalogue.formula = self._formula
        self.catalogue: Catalogue = catalogue

    def pinned_sides(self, rule: Rule) -> dict[_Comparison, set[str]]:
        """For each comparison of a rule, the sides at which a wrong result changes the outcome of an example."""
        self.comparisons, self.mutation = [], None
        params = {tool: types_of(self.domain.tools[tool].params.values()) for tool in rule.allow}
        hooked = replace(rule, allow={tool: self._hooked(expr, params[tool]) for tool, expr in rule.allow.items()})
        outcomes, found = self._outcomes(hooked), dict[_Comparison, set[str]]()
        for comparison in dict.fromkeys(self.comparisons):
            found[comparison] = set()
            for side in ("on", "beside"):
                self.mutation = comparison, side
                found[comparison] |= {side} if self._outcomes(hooked) != outcomes else set()
        return found

    def _outcomes(self, rule: Rule) -> list[str | None]:
        found: list[str | None] = []
        for _, example in rule.examples:
            try:
                found.append(example_outcome(self.domain, rule, example))
            except (TaskloomError, ValueError):
                found.append(None)
        return found

    def _compared(self, context: Context, number: int, holds: bool, left: Any, right: Any) -> bool:
        comparison, side = self.mutation or (None, "")
        return holds != (self.comparisons[number] == comparison and comparison.is_at(side, holds, left, right))

    def _formula(self, name: str) -> Formula:
        """A comparison in a function that gives a figure need not bear on the rule, so it gets no hook."""
        formula = self.domain.catalogue.formula(name)
        if formula.tool or formula.body.type.kind != "bool":
            return formula
        return replace(formula, body=self._hooked(formula.body, formula.params))

    def _hooked(self, expr: Expr, variables: Mapping[str, t.Type]) -> Expr:
        known = len(self.comparisons)
        source = ast.unparse(_HookInserter(expr.place, self.comparisons).visit(ast.parse(expr.source, mode="eval")))
        try:
            return compile_expression(source, expr.place, self.catalogue, "", variables, t.BOOL)
        except ExpressionError:  # the hooks took it over the limit on length or depth
            del self.comparisons[known:]
            return expr


class _HookInserter(ast.NodeTransformer):
    """Passes each ordering through the hook, and adds it to `found`."""

    def __init__(self, place: str, found: list[_Comparison]) -> None:
        self.place = place
        self.found = found

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        sides, parts = [node.left, *node.comparators], list[ast.expr]()
        for left, op, right in zip(sides, node.ops, sides[1:], strict=False):
            written = ast.Compare(left, [op], [right])
            test = deepcopy(written)
            self.generic_visit(test)
            if isinstance(op, _ORDERINGS):
                scaled = any(map(_scales, ast.walk(written)))
                inclusive = isinstance(op, ast.LtE | ast.GtE)
                self.found.append(_Comparison(self.place, ast.unparse(written), inclusive, not scaled))
                number = ast.Constant(len(self.found) - 1)
                parts.append(ast.Call(ast.Name(_HOOK), [number, test, test.left, *test.comparators], []))
            else:
                parts.append(test)
        return parts[0] if len(parts) == 1 else ast.BoolOp(ast.And(), parts)


def _scales(node: ast.AST) -> bool:
    """Whether this part of an expression may move its value in steps of more than one."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return node.func.id not in (*FUNCTIONS, "min", "max")
    return isinstance(node, ast.Mult)
