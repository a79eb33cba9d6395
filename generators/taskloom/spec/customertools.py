"""Compiles the tools that a customer runs on their own device."""

from dataclasses import replace

from taskloom.spec.compiler import Compiler
from taskloom.spec.faults import Path
from taskloom.spec.models import AppModel, ToolModel
from taskloom.spec.schema import CustomerUse, ToolSpec
from taskloom.splits import words

RESULT = "result"  # the blank of a report that holds what the tool returns


def check_customer_app(compiler: Compiler, model: AppModel, path: Path) -> None:
    if not compiler.model.actor:
        compiler.fault((*path, "run_by"), "there is no customer to run it; add an actor")
    for key in sorted(model.model_fields_set & {"builtin", "tables", "kinds", "called"}):
        compiler.fault((*path, key), "this does not go with run_by: customer; remove it", key=True)


def with_customer_use(compiler: Compiler, tool: ToolSpec, model: ToolModel, path: Path, run_by: str) -> ToolSpec:
    if run_by != "customer":
        for key in sorted(model.model_fields_set & {"cues", "verbs", "report"}):
            compiler.fault((*path, key), "this is for a customer's tool; give its app run_by: customer", key=True)
        return tool
    if not model.cues:
        compiler.fault(path, "add cues: the words by which an agent would name this to the customer", key=True)
    if not model.description and tool.lookup:
        compiler.fault(path, 'add a description that tells the customer what to do: "Look at the screen."', key=True)
    check_cues(compiler, model.cues, (*path, "cues"))
    check_cues(compiler, model.verbs, (*path, "verbs"))
    if tool.lookup and tool.lookup.how != "get":
        compiler.fault((*path, tool.lookup.how), "a customer looks at one row; use get", key=True)
    for name in (name for name, param in tool.params.items() if not (tool.lookup or param.type.table)):
        message = "a customer's tool takes only rows, which the goal picks; write one tool for each value"
        compiler.fault((*path, "params", name), message, key=True)
    if tool.returns and (tool.returns.type.item or tool.returns.type).kind in ("ref", "record", "tuple"):
        compiler.fault((*path, "returns"), "a customer reports a plain value; return one, or use get")
    shown = [name for name in tool.lookup.show if name not in tool.params] if tool.lookup else []
    shown += [RESULT] * bool(tool.returns)
    report = compiler.phrase(model.report, (*path, "report"), shown) if model.report else None
    if unsaid := [name for name in shown if not report or name not in report.names]:
        remedy = ", or leave it out of show" * bool(tool.lookup)
        at = (*path, "report") if report else path
        compiler.fault(at, f"the agent would never learn {unsaid[0]}; put {{{{ {unsaid[0]} }}}} in report{remedy}")
    return replace(tool, customer=CustomerUse(tuple(model.cues), tuple(model.verbs), report))


def check_cues(compiler: Compiler, cues: list[str], path: Path) -> None:
    for index in (index for index, cue in enumerate(cues) if not words(cue)):
        compiler.fault((*path, index), "a cue is one or more words; write some")
