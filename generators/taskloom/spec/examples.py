"""Runs the examples of policy rules. They are written apart from the predicates, so each checks the other."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from taskloom.errors import TaskloomError, suggest
from taskloom.spec import types as t
from taskloom.spec.context import Context, EvaluationError, Expr
from taskloom.spec.domain import Domain
from taskloom.spec.expressions import compile_expression
from taskloom.spec.policy import Rule
from taskloom.spec.typerules import ExpressionError
from taskloom.spec.types import Row, Type

_OUTCOMES = ("allow", "decline", "hand_over", "do")


def failed_examples(domain: Domain) -> Iterator[str]:
    """A message, starting with its place, for each example that cannot be run or that its rule contradicts."""
    for rule in domain.rules.values():
        for place, example in rule.examples:
            try:
                found = example_outcome(domain, rule, example)
            except (TaskloomError, ValueError) as error:
                yield f"{place}: this example of {rule.name} cannot be run: {error}"
                continue
            if found != example["expect"]:
                yield f"{place}: this example expects {example['expect']}, but {rule.name} gives {found}"


def example_outcome(domain: Domain, rule: Rule, example: Mapping[str, Any]) -> str:
    """What a rule gives for one example: allow, or its `otherwise`."""
    if example.get("expect") not in _OUTCOMES:
        raise ValueError(f"expect is one of: {', '.join(_OUTCOMES)}")
    if not rule.allow:
        raise ValueError("the rule has no allow to test")
    others = {"expect", "actor", *domain.settings}
    tool = max(rule.allow, key=lambda name: len(example.keys() & domain.tools[name].params.keys()))
    params = domain.tools[tool].params
    if unknown := sorted(example.keys() - others - params.keys()):
        raise ValueError(f'there is no parameter or setting "{unknown[0]}"{suggest(unknown[0], {*others, *params})}')
    rows = _ExampleRows(domain)
    settings = {name: rows.value(s.type, example[name]) for name, s in domain.settings.items() if name in example}
    values = {name: rows.value(p.type, example[name]) if name in example else p.default for name, p in params.items()}
    actor = rows.value(t.ref(domain.actor.table), example.get("actor", {})) if domain.actor else None
    if missing := sorted(rule.allow[tool].names & domain.settings.keys() - settings.keys()):
        raise ValueError(f'give the setting "{missing[0]}" a value')
    return "allow" if rule.allow[tool](_ExampleContext(rows, domain.now, settings, actor), values) else rule.otherwise


class _ExampleRows:
    """Rows that have only the columns that an example gives."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.rows: dict[str, dict[str, dict[str, Any]]] = {name: {} for name in domain.tables}

    def get(self, table: str, key: str) -> Row | None:
        return self.rows[table].get(key)

    def keys(self, table: str) -> Sequence[str]:
        return list(self.rows[table])

    def where(self, table: str, column: str, value: Any) -> Sequence[str]:
        return [key for key, row in self.rows[table].items() if column in row and row[column] == value]

    def value(self, type_: Type, data: Any) -> Any:
        if data is None:
            return None
        if type_.table:
            return self.row(
                type_.table, data if isinstance(data, dict) else {self.domain.tables[type_.table].key: data}
            )
        if type_.item and isinstance(data, list):
            return [self.value(type_.item, item) for item in data]
        if type_.fields and isinstance(data, dict):
            return {name: self.value(field, data.get(name)) for name, field in type_.fields}
        if type_.kind in ("date", "datetime") and isinstance(data, str) and not data[:1].isdigit():
            return self.moment(type_, data)
        return t.decode(type_, data)

    def moment(self, type_: Type, source: str) -> Any:
        """The value of a date written as an expression, such as `today - days(14)`."""
        try:
            expr = compile_expression(source, "in it", self.domain.catalogue, "", {}, type_)
        except ExpressionError as error:
            raise ValueError(f"{source}: {error}") from None
        return expr(Context(self, self.domain.now, {}), {})

    def row(self, name: str, data: Mapping[str, Any]) -> str:
        table = self.domain.tables[name]
        key = str(data.get(table.key, f"{table.noun} {len(self.rows[name]) + 1}"))
        row = self.rows[name].setdefault(key, {table.key: key})
        for column, value in data.items():
            if column in table.links and isinstance(value, list):
                child, link = table.links[column]
                for item in value:
                    self.rows[child][self.value(t.ref(child), item or {})][link] = key
            elif column not in table.columns:
                raise ValueError(f'{name} has no column "{column}"{suggest(column, {*table.columns, *table.links})}')
            elif column != table.key:
                row[column] = self.value(table.columns[column].type, value)
        return key


class _ExampleContext(Context):
    """A context that names the column which an example leaves out, and lets it give live columns."""

    def cell(self, table: str, key: str, column: str) -> Any:
        row = self.state.get(table, key) or {}
        if column not in row:
            raise EvaluationError(f"the example gives no {column} for its row of {table}")
        return row[column]

    def live(self, table: str, key: str, column: str, formula: Expr) -> Any:
        row = self.state.get(table, key) or {}
        return row[column] if column in row else super().live(table, key, column, formula)
