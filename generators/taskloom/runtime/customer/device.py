"""The customer's own tools: running one, saying what it showed, and trying whether the problem is still there."""

from collections.abc import Mapping
from typing import Any

from taskloom.caching import memoised
from taskloom.errors import Refusal
from taskloom.runtime.customer.script import Problem
from taskloom.runtime.effects import perform
from taskloom.runtime.policy import rules_on
from taskloom.runtime.state import Overlay
from taskloom.spec import Domain
from taskloom.spec import types as t
from taskloom.spec.context import EvaluationError, Expr, State
from taskloom.spec.customertools import RESULT
from taskloom.spec.expressions import compile_expression
from taskloom.spec.problems import variable_for
from taskloom.spec.schema import ToolSpec
from taskloom.wording import Texts, grammar
from taskloom.world import World

TEXTS = Texts("conversation/device.yaml")


class Device:
    """The rows of one problem in the customer's hands. What their tools write is collected in `rows`."""

    def __init__(self, world: World, state: State, actor: str | None, problem: Problem) -> None:
        self.world, self.domain, self.actor, self.problem = world, world.domain, actor, problem
        self.rows = Overlay(state)
        self.breaches: list[str] = []  # the rules that forbid what the customer was told to do
        self._tables = {name: table for name, (table, _) in problem.rows.items()}
        self._keys = {name: key for name, (_, key) in problem.rows.items()}

    @property
    def tools(self) -> list[ToolSpec]:
        """Those of the customer's tools that are about these rows."""
        return [tool for tool in customer_tools(self.domain) if None not in self.arguments(tool).values()]

    def arguments(self, tool: ToolSpec) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        for name, param in tool.params.items():
            variable, own = variable_for(name, param.type.table, self._tables), self.domain.actor_table
            found[name] = self._keys[variable] if variable else self.actor if param.type.table == own else None
        return found

    def works(self) -> bool:
        test = _test(self.domain, self.problem.fixed_when, tuple(self._tables.items()))
        try:
            return bool(test(self.world.context(self.rows, self.actor), self._keys))
        except EvaluationError:  # a row that it rests on has been deleted
            return False

    def run(self, tool: ToolSpec) -> str:
        """Runs a tool, and gives what the customer says of it. If it refuses, they read out its error."""
        assert tool.customer is not None
        values, rows = self.arguments(tool), Overlay(self.rows)
        context = self.world.context(rows, self.actor)
        try:
            rules = [rule for rule in rules_on(self.domain, tool.name) if tool.name in rule.allow]
            broken = [rule.name for rule in rules if not rule.allow[tool.name](context, values)]
            if tool.lookup:
                table, shown = self.domain.tables[tool.lookup.table], {}
                for column in map(table.columns.__getitem__, tool.lookup.show):
                    key = str(values[table.key])
                    value = (
                        column.live(context, {"row": key})
                        if column.live
                        else context.cell(table.name, key, column.name)
                    )
                    shown[column.name] = self._in_words(column.type, value, column.words)
            else:
                result = perform(self.world, rows, context, tool, values)
                shown = {RESULT: self._in_words(tool.returns.type, result, {})} if tool.returns else {}
        except Refusal as refusal:
            return str(refusal)
        except EvaluationError:
            return TEXTS("cannot")
        self.rows.apply(rows.writes)
        self.rows.writes += rows.writes
        self.breaches += broken
        report = tool.customer.report
        return " ".join(report.render(shown).split()) if report else TEXTS("done", step=instruction(tool))

    def _in_words(self, type_: t.Type, value: Any, words: Mapping[str, str]) -> Any:
        if value is None:
            return TEXTS("nothing")
        if type_.item:
            return [self._in_words(type_.item, one, words) for one in value]
        if type_.kind == "money":
            return grammar.Amount.of(value, self.domain.currency)
        return words.get(value) or value.replace("_", " ") if type_.values else value


@memoised
def customer_tools(domain: Domain) -> list[ToolSpec]:
    return [tool for tool in domain.tools.values() if tool.customer]


def instruction(tool: ToolSpec) -> str:
    """The first sentence of a tool's description, as a bare command: "restart the phone"."""
    first = tool.description.split(". ")[0].strip().rstrip(".")
    return first[:1].lower() + first[1:]


@memoised
def _test(domain: Domain, source: str, tables: tuple[tuple[str, str], ...]) -> Expr:
    variables = {name: t.ref(table) for name, table in tables}
    return compile_expression(source, "fixed_when", domain.catalogue, "", variables, t.BOOL)
