"""Compiles what makes a goal a problem to be diagnosed: the test of whether it is fixed, and its faults."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from taskloom.spec import types as t
from taskloom.spec.compiler import Compiler, Variables
from taskloom.spec.context import Expr
from taskloom.spec.faults import Path
from taskloom.spec.models import GoalModel
from taskloom.spec.schema import Effect, ToolSpec
from taskloom.spec.tools import compile_use


@dataclass(frozen=True, eq=False)
class ProblemSpec:
    """A symptom that the customer can test for, and the faults that may be planted to cause it."""

    fixed_when: Expr
    faults: Mapping[str, Effect]
    rows: Mapping[str, str]  # the table of each of the goal's variables that is one row


def compile_problem(compiler: Compiler, model: GoalModel, path: Path, variables: Variables) -> ProblemSpec | None:
    called = [compiler.tools.get(name or "") for name in (model.call, *(step.call for step in model.steps))]
    own = [tool for tool in called if tool and tool.customer]
    if not model.fixed_when:
        if own or model.faults:
            cause = f"the customer runs {own[0].name}" if own else "it has faults"
            compiler.fault(path, f"{cause}, so add fixed_when: how they can tell that it works", key=True)
        return None
    if not (model.call or model.steps):
        compiler.fault((*path, "fixed_when"), "nothing here fixes it; give the goal call or steps", key=True)
    for key in sorted(model.model_fields_set & {"then", "instead", "checks", "final"}):
        compiler.fault((*path, key), "this does not go with fixed_when; remove it", key=True)
    rows = {name: type_ for name, type_ in variables.items() if type_.table}
    tables = {name: type_.table for name, type_ in rows.items()}
    _check_rows_given(compiler, own, tables, path)
    faults: dict[str, Effect] = {}
    for index, name in enumerate(model.faults):
        at = (*path, "faults", index)
        block = compiler.model.blocks.get(name)
        if missing := [param for param in (block.params if block else ()) if param not in variables]:
            compiler.fault(at, f'the block {name} takes "{missing[0]}"; add a variable of that name to pick')
        elif compiler.known(name, compiler.model.blocks, "block", at):
            faults |= {name: use} if (use := compile_use(compiler, name, {}, at, variables)) else {}
    test = compiler.expr(model.fixed_when, (*path, "fixed_when"), variables=rows, want=t.BOOL)
    return ProblemSpec(test, faults, tables)


def variable_for(param: str, table: str, rows: Mapping[str, str]) -> str | None:
    """The variable that a customer gives to a tool: the one of the parameter's name, or the only row of its table."""
    alike = [name for name, its_table in rows.items() if its_table == table]
    return param if param in alike else alike[0] if len(alike) == 1 else None


def _check_rows_given(compiler: Compiler, tools: Iterable[ToolSpec], rows: Mapping[str, str], path: Path) -> None:
    for tool in tools:
        for name, param in tool.params.items():
            if param.type.table != compiler.actor_table and not variable_for(name, param.type.table, rows):
                message = f'the customer could not tell which row {tool.name} is for; add "{name}" to pick'
                compiler.fault(path, message, key=True)
