"""One call that a request comes to under the policy: a write, an answer, a refusal or a hand-over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from taskloom.compose.service.request import BoundGoal
from taskloom.compose.trace import Need
from taskloom.runtime import Write
from taskloom.runtime.outcomes import ANSWER
from taskloom.spec.context import Expr
from taskloom.spec.goals import Action
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import Type, encode, rows_in
from taskloom.tasks import Call
from taskloom.wording import grammar


@dataclass(eq=False)
class ResolvedCall:
    """A call of the solution, with what it needs, writes and reads, before it is a node of the plan."""

    bound: BoundGoal
    tool: str
    values: Mapping[str, Any]
    needs: Sequence[Need]  # what an agent has to find out before it
    spec: ToolSpec | None = None  # None for an answer, a refusal or a hand-over
    arguments: Mapping[str, Expr] = field(default_factory=dict)  # the expressions that gave the values
    writes: Sequence[Write] = ()
    result: Any = None
    tool_reads: Sequence[Need] = ()  # what the tool itself read
    repeats: Action | None = None  # the for-each that it is one turn of
    refusal_rows: tuple[tuple[str, str], ...] = ()  # of a refusal: each row that it may name
    rules: tuple[str, ...] = ()  # and each rule
    forbidden: Call | None = None  # the call that the policy does not allow
    consults: bool = False  # it asks a third party for approval; or it is the refusal that follows their no

    @property
    def types(self) -> dict[str, Type]:
        return {name: part.type for name, part in (self.spec.params if self.spec else self.arguments).items()}

    def as_call(self) -> Call:
        if self.spec:
            return call_to(self.spec, self.values)
        values = {"value": answer_text(self.values["value"])} if self.tool == ANSWER else self.values
        return Call(self.tool, values, True)


def call_to(tool: ToolSpec, values: Mapping[str, Any]) -> Call:
    """Arguments that are empty or have their default are left out. An agent must have seen the keys in the rest."""
    given = {name: value for name, value in values.items() if value is not None}
    needed = [name for name in given if tool.params[name].required or given[name] != tool.params[name].default]
    keys = {name: [key for _, key in rows_in(tool.params[name].type, given[name])] for name in needed}
    keys.pop("query", None)  # its words must have been seen
    return Call(tool.name, {name: encode(given[name]) for name in needed}, tool.writes, basis=keys)


def answer_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(answer_text, value))
    if isinstance(value, bool):
        return grammar.spoken(value)
    return f"{value:f}" if isinstance(value, Decimal) else str(encode(value))
