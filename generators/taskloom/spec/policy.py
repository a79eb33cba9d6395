"""Compiles the actor and the policy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from taskloom.spec import types as t
from taskloom.spec.compiler import Compiler, Variables, types_of
from taskloom.spec.context import Expr
from taskloom.spec.faults import Path
from taskloom.spec.models import RemedyModel, RuleModel
from taskloom.spec.schema import ToolSpec, ValueSource, expressions_in
from taskloom.wording import Bank, Phrase

IDENTIFY_FIRST = "identify_first"  # two rules that every domain with an actor has
OWN_ACCOUNT = "own_account"


@dataclass(frozen=True)
class Actor:
    """The table of those who ask in service tasks, and the details that identify one."""

    table: str
    identified_by: tuple[tuple[str, ...], ...]
    called: str


@dataclass(frozen=True, eq=False)
class Rule:
    """A policy rule. The tools obey no rule. The grader fails an agent that calls one of them against it."""

    name: str
    say: Phrase
    allow: Mapping[str, Expr]  # by tool, over that tool's parameters
    tools: tuple[str, ...]
    otherwise: str  # decline, hand_over, do, or "" for a rule that only informs or orders calls
    first: str = ""  # a look-up that must come before these tools, with the same arguments
    remedy: str = ""  # the tool that `do` calls beforehand
    remedy_args: Mapping[str, Mapping[str, Expr]] = field(default_factory=dict)  # by the tool that it prepares
    claims: Bank | None = None
    examples: tuple[tuple[str, Mapping[str, Any]], ...] = ()  # (place, example)
    third_party: bool = False  # the remedy asks someone who may say no, and the request is then declined


def compile_actor(compiler: Compiler) -> Actor | None:
    model = compiler.model.actor
    if model is None or not compiler.known(model.table, compiler.tables, "table", ("actor", "table")):
        return None
    stored = [column.name for column in compiler.tables[model.table].stored]
    for index, group in enumerate(model.identified_by):
        if not group:
            compiler.fault(("actor", "identified_by", index), "name at least one column")
        for column in group:
            compiler.known(column, stored, f"{model.table} column", ("actor", "identified_by", index))
    return Actor(model.table, tuple(map(tuple, model.identified_by)), model.called)


def compile_settings(compiler: Compiler) -> dict[str, ValueSource]:
    """The thresholds that differ from world to world. Every expression can use them."""
    settings: dict[str, ValueSource] = {}
    for rule, model in compiler.model.policy.items():
        for name, drawn in model.with_.items():
            path = ("policy", rule, "with", name)
            if name in settings:
                compiler.fault(path, f'another rule has a setting called "{name}"', key=True)
            settings[name] = compiler.source(drawn, path)
            compiler.settings[name] = settings[name].type
            if settings[name].reads or settings[name].how == "item":
                compiler.fault(path, "a setting is drawn from constants, with between, among or enum")
    return settings


def compile_rules(compiler: Compiler) -> dict[str, Rule]:
    return {name: _rule(compiler, name, model, ("policy", name)) for name, model in compiler.model.policy.items()}


def compile_arguments(
    compiler: Compiler, tool: ToolSpec, given: Mapping[str, str], path: Path, variables: Variables
) -> dict[str, Expr]:
    """The expressions for a call's arguments.

    A parameter that is not given takes the variable of its own name, or the actor if that is what it wants.
    """
    for name in given:
        compiler.known(name, tool.params, f"parameter of {tool.name} called", (*path, name))
    arguments = {}
    for name, param in tool.params.items():
        is_actor = param.type.kind == "ref" and param.type.table == compiler.actor_table and param.required
        source = given.get(name) or (name if name in variables else "actor" if is_actor else "")
        if source:
            arguments[name] = compiler.expr(source, (*path, name), variables=variables, want=param.type)
        elif param.required:
            compiler.fault(path, f'nothing supplies the argument "{name}" of {tool.name}; add it to args or pick')
    return arguments


def _rule(compiler: Compiler, name: str, model: RuleModel, path: Path) -> Rule:
    if name in (IDENTIFY_FIRST, OWN_ACCOUNT):
        compiler.fault(path, "every domain has a rule of this name already", key=True)
    tools = [
        compiler.tools[tool]
        for index, tool in enumerate(model.tool)
        if compiler.known(tool, compiler.tools, "tool", (*path, "tool", index))
    ]
    if bool(model.tool) != bool(model.allow or model.first):
        compiler.fault(path, "a rule with a tool needs allow or first, and the other way round", key=True)
    for tool in tools:
        if not tool.changes:
            compiler.fault((*path, "tool"), f"{tool.name} changes nothing, and only changes are graded")
    if model.first and compiler.known(model.first, compiler.tools, "tool", (*path, "first")):
        needs = {param.name for param in compiler.tools[model.first].params.values() if param.required}
        for tool in tools:
            if tool.customer or compiler.tools[model.first].customer:
                compiler.fault((*path, "first"), "first orders the agent's own calls; remove it, or use allow")
            elif compiler.tools[model.first].changes or not needs <= tool.params.keys():
                compiler.fault((*path, "first"), f"first takes a read whose parameters {tool.name} has too, by name")
    say = compiler.phrase(model.say, (*path, "say"), compiler.settings)
    for setting in model.with_:
        if setting not in say.names:
            compiler.fault((*path, "say"), f"this omits {{{{ {setting} }}}}, so an agent could not know it")
    scopes = {tool.name: types_of(tool.params.values()) for tool in tools}
    otherwise, remedy, remedy_args = model.otherwise or ("decline" if model.allow else ""), "", {}
    at = (*path, "otherwise")
    if isinstance(otherwise, RemedyModel) and compiler.known(otherwise.do, compiler.tools, "tool", (*at, "do")):
        remedy = otherwise.do
        if compiler.tools[remedy].customer:
            compiler.fault((*at, "do"), f"the agent cannot call {remedy}; make it a step of a goal with fixed_when")
        remedy_args = {
            tool: compile_arguments(compiler, compiler.tools[remedy], otherwise.args, (*at, "args"), scope)
            for tool, scope in scopes.items()
        }
    return Rule(
        name=name,
        say=say,
        allow={
            tool: compiler.expr(model.allow, (*path, "allow"), variables=scope, want=t.BOOL)
            for tool, scope in scopes.items()
            if model.allow
        },
        tools=tuple(scopes),
        otherwise="do" if isinstance(otherwise, RemedyModel) else otherwise,
        first=model.first or "",
        remedy=remedy,
        remedy_args=remedy_args,
        claims=compiler.bank(model.claims, (*path, "claims"), ()) if model.claims else None,
        examples=tuple(
            (str(compiler.faults.place((*path, "examples", index))), example)
            for index, example in enumerate(model.examples)
        ),
        third_party=bool(remedy) and _goes_by_hidden(compiler, compiler.tools[remedy]),
    )


def _goes_by_hidden(compiler: Compiler, tool: ToolSpec) -> bool:
    """Whether its effects read a column that no tool shows, so that only calling it tells what comes of it."""
    reads = {read for expr in expressions_in(tool.effects) for read in expr.reads}
    return any(column and compiler.tables[table].columns[column].hidden for table, column in reads)
