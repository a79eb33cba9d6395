"""Compiles goals and conditions, and checks that each phrasing says all that its calls need."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from taskloom.plugins import Plugin
from taskloom.spec import types as t
from taskloom.spec.best import BestPick, compile_best
from taskloom.spec.compiler import Compiler
from taskloom.spec.context import Expr
from taskloom.spec.customertools import check_cues
from taskloom.spec.faults import Path
from taskloom.spec.models import CheckModel, ConditionModel, GoalModel, KnownModel, PickModel, StepModel
from taskloom.spec.policy import Rule, compile_arguments
from taskloom.spec.problems import ProblemSpec, compile_problem
from taskloom.spec.schema import Pointer, ValueSource
from taskloom.spec.tables import compile_pointers
from taskloom.spec.types import Type
from taskloom.wording import Bank, Phrase


@dataclass(frozen=True, eq=False)
class Variable:
    """A value that a goal or condition is about.

    Said in a phrasing, it is given to the reader. Otherwise the reader must be able to work it out.
    """

    name: str
    source: ValueSource
    where: Expr | None = None
    described_by: tuple[Pointer, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    best: BestPick | None = None  # the search that its source runs


@dataclass(frozen=True, eq=False)
class Action:
    """One call that a goal makes, or one for each item of a list."""

    tool: str
    arguments: Mapping[str, Expr]
    each: Expr | None
    item: str  # the variable that `each` binds
    when: Expr | None
    gives: str  # the variable that takes the tool's result


@dataclass(frozen=True, eq=False)
class GoalCheck:
    """A plug-in check on the rows, for a goal that is carried out."""

    plugin: Plugin
    arguments: Mapping[str, Expr]
    say: str


@dataclass(frozen=True, eq=False)
class Known:
    """Something that the customer knows, and says in a conversation only when asked."""

    cues: tuple[str, ...]  # the first is what the solution asks for
    say: Bank
    needed: bool  # the goal cannot be met without it


@dataclass(frozen=True, eq=False)
class Goal:
    """Something that a customer may ask for, with its calls or its answer, and its phrasings."""

    name: str
    variables: Mapping[str, Variable]
    actions: tuple[Action, ...]
    answer: Expr | None
    refuse: str  # the rule under which this is always declined or handed over
    say: Bank
    because: Bank | None
    vague: Bank | None  # phrasings that leave something out
    reply: Bank | None  # how the customer then supplies it
    procedure: Phrase | None
    then: tuple[str, ...]
    instead: tuple[str, ...]
    final: bool  # it ends the relationship, so it comes last and only questions go with it
    weight: float
    needs: frozenset[str]  # the variables that its calls or its answer use
    gives: Mapping[str, Type]
    checks: tuple[GoalCheck, ...] = ()
    reply_cues: tuple[str, ...] = ()  # the author's own words for asking what `vague` leaves out
    knows: tuple[Known, ...] = ()
    problem: ProblemSpec | None = None  # it is diagnosed with the customer, so only conversations have it
    best: BestPick | None = None  # makes it an outcome goal


@dataclass(frozen=True, eq=False)
class Condition:
    """A test that a customer states, and the goals that follow if it holds or fails."""

    name: str
    variables: Mapping[str, Variable]
    that: Expr
    say: Bank
    then: tuple[str, ...]
    otherwise: tuple[str, ...]


def settled(variables: Mapping[str, Variable], said: Collection[str]) -> set[str]:
    """The variables that a reader can know: those that are said, and those computed from earlier such."""
    known, unknown = set(said), set[str]()
    for name, variable in variables.items():
        if name in known or (variable.source.how == "is" and unknown.isdisjoint(variable.source.names)):
            known.add(name)
        else:
            unknown.add(name)
    return known


def compile_goals(compiler: Compiler, rules: Mapping[str, Rule]) -> tuple[dict[str, Goal], dict[str, Condition]]:
    model = compiler.model
    if (model.goals or model.conditions) and not model.actor:
        compiler.fault(("goals",), "goals need an actor: the table of those who ask", key=True)
    goals = {name: _goal(compiler, name, goal, ("goals", name), rules) for name, goal in model.goals.items()}
    conditions = {name: _condition(compiler, name, c, ("conditions", name)) for name, c in model.conditions.items()}
    for goal in goals.values():
        shared = _types(goal.variables)
        _check_followers(compiler, goals, goal.then, ("goals", goal.name, "then"), {**shared, **goal.gives})
        _check_followers(compiler, goals, goal.instead, ("goals", goal.name, "instead"), shared)
    openers = [goal for goal in goals.values() if goal.weight]
    if openers and all(goal.best for goal in openers):
        compiler.fault(("goals",), "a goal with best joins other requests at high levels; add one without", key=True)
    for condition in conditions.values():
        for key, names in (("then", condition.then), ("otherwise", condition.otherwise)):
            _check_followers(compiler, goals, names, ("conditions", condition.name, key), _types(condition.variables))
    return goals, conditions


def _types(variables: Mapping[str, Variable]) -> dict[str, Type]:
    return {name: variable.source.type for name, variable in variables.items()}


def _check_followers(
    compiler: Compiler, goals: Mapping[str, Goal], names: Sequence[str], path: Path, shared: Mapping[str, Type]
) -> None:
    """Report a following goal whose variable is a row of another table than the one that it shares."""
    for index, name in enumerate(names):
        if compiler.known(name, goals, "goal", (*path, index)):
            if goals[name].problem or goals[name].best:
                key = "best" if goals[name].best else "fixed_when"
                compiler.fault((*path, index), f"{name} has {key}, so it follows nothing; remove it from here")
            for variable, type_ in _types(goals[name].variables).items():
                if type_.table and shared.get(variable, type_).table != type_.table:
                    compiler.fault((*path, index), f'"{variable}" is {type_} in {name}, but {shared[variable]} here')


def compile_variables(compiler: Compiler, models: Mapping[str, PickModel], path: Path) -> dict[str, Variable]:
    variables: dict[str, Variable] = {}
    for name, model in models.items():
        at = (*path, name)
        best = None
        if model.best:
            if path[0] != "goals":
                compiler.fault((*at, "best"), "only a goal has best", key=True)
            best, source = compile_best(compiler, name, model.best, (*at, "best"), _types(variables))
            if model.model_fields_set - {"best", "where"}:
                compiler.fault(at, "only where goes beside best; count, among and the rest go inside it", key=True)
            if not _storable(source.type):
                compiler.fault((*at, "best", "among"), f"an option is what a column can hold, not {source.type}")
        else:
            source = compiler.source(model, at, variables=_types(variables))
        if source.how == "item":
            compiler.fault(at, "say how this variable is picked: among, is, between, enum, slot, ...", key=True)
        one = source.type.item if model.count and source.type.item else source.type
        scope = _types(variables) | {name: one}
        where = compiler.expr(model.where, (*at, "where"), variables=scope, want=t.BOOL) if model.where else None
        table = (one.item or one).table
        if model.described_by and not table:
            compiler.fault((*at, "described_by"), "only rows are described")
        pointers = compile_pointers(compiler, model.described_by, table, (*at, "described_by")) if table else ()
        variables[name] = Variable(name, source, where, pointers, model.words, best)
    return variables


def _implied(compiler: Compiler, model: GoalModel, path: Path, variables: dict[str, Variable]) -> None:
    """Add the variables that a goal's call implies.

    A goal of one call need not pick what the tool's parameters already say how to pick.
    """
    tool = compiler.tools.get(model.call or "")
    for name, param in tool.params.items() if tool else ():
        if name in variables or name in model.args or not param.required:
            continue
        if param.source:
            variables[name] = Variable(name, param.source, words=param.words)
        elif param.type.table and param.type.table != compiler.actor_table:
            actor = compiler.tables.get(compiler.actor_table)
            owner = compiler.tables[param.type.table].owner
            own = (
                [link for link, to in actor.links.items() if to == (param.type.table, owner.source)]
                if actor and owner
                else []
            )
            among = f"actor.{own[0]}" if own else f"every.{param.type.table}"
            variables[name] = Variable(
                name, compiler.source(PickModel.model_validate({"among": among}), (*path, "call"))
            )


def _action(compiler: Compiler, model: StepModel, path: Path, scope: dict[str, Type]) -> Action | None:
    if not compiler.known(model.call, compiler.tools, "tool", (*path, "call")):
        return None
    tool = compiler.tools[model.call]
    if not tool.changes:
        compiler.fault((*path, "call"), f"{tool.name} changes nothing; reads are found from the tool graph, not listed")
    each, item, inner = None, "", dict(scope)
    if model.each:
        each = compiler.expr(model.each, (*path, "each"), variables=scope, want=t.list_of(t.ANY))
        one = each.type.item or t.ANY
        item = model.as_ or next((name for name, param in tool.params.items() if param.type == one), "item")
        inner[item] = one
    arguments = compile_arguments(compiler, tool, model.args, (*path, "args"), inner)
    when = compiler.expr(model.if_, (*path, "if"), variables=inner, want=t.BOOL) if model.if_ else None
    if model.gives:
        if tool.returns is None:
            compiler.fault((*path, "gives"), f"{tool.name} returns nothing; give it a returns")
        scope[model.gives] = tool.returns.type if tool.returns else t.ANY
    return Action(tool.name, arguments, each, item, when, model.gives or "")


def _check(compiler: Compiler, model: CheckModel, path: Path, scope: Mapping[str, Type]) -> GoalCheck:
    arguments = {}
    for name, source in model.args.items():
        arguments[name] = compiler.expr(source, (*path, "args", name), variables=scope)
        if not _storable(arguments[name].type):
            compiler.fault((*path, "args", name), f"a check takes what a column can hold, not {arguments[name].type}")
    plugin = compiler.spec_plugins.use("check", model.plugin, (*path, "plugin"), arguments)
    return GoalCheck(plugin, arguments, model.say)


def _storable(type_: Type) -> bool:
    inner = [type_.item] if type_.item else [field for _, field in type_.fields]
    return type_.kind not in ("duration", "tuple") and all(map(_storable, inner))


def _goal(compiler: Compiler, name: str, model: GoalModel, path: Path, rules: Mapping[str, Rule]) -> Goal:
    if sum(map(bool, (model.call, model.steps, model.answer, model.refuse))) != 1:
        compiler.fault(path, "a goal has exactly one of call, steps, answer and refuse", key=True)
    variables = compile_variables(compiler, model.pick, (*path, "pick"))
    _implied(compiler, model, path, variables)
    scope = _types(variables)
    steps: list[tuple[StepModel, Path]] = [(step, (*path, "steps", index)) for index, step in enumerate(model.steps)]
    if model.call:
        steps.append((StepModel.model_validate(model.model_dump(include={"call", "args", "gives"})), path))
    actions = tuple(action for step, at in steps if (action := _action(compiler, step, at, scope)))
    answer = compiler.expr(model.answer, (*path, "answer"), variables=scope) if model.answer else None
    if answer and (answer.type.item or answer.type).kind in ("record", "tuple", "list", "duration"):
        compiler.fault((*path, "answer"), f"an answer is one plain value or a list of them, not {answer.type}")
    if model.refuse:
        refusing = [rule.name for rule in rules.values() if rule.otherwise in ("decline", "hand_over")]
        compiler.known(model.refuse, refusing, "rule that declines or hands over called", (*path, "refuse"))
    if model.checks and not steps:
        compiler.fault((*path, "checks"), "a check looks at rows, so it needs a goal with call or steps", key=True)
    checks = tuple(_check(compiler, check, (*path, "checks", at), scope) for at, check in enumerate(model.checks))
    parts = [answer, *(part for action in actions for part in (*action.arguments.values(), action.each, action.when))]
    parts += [argument for check in checks for argument in check.arguments.values()]
    needs = frozenset(used for part in parts if part for used in part.names if used in variables)
    say = first_person_bank(compiler, model.say, (*path, "say"), variables)
    knows = tuple(_known(compiler, one, (*path, "knows", at), variables, needs) for at, one in enumerate(model.knows))
    told = frozenset[str]().union(*(_always_said(known.say) for known in knows))
    _check_said(compiler, say, (*path, "say"), variables, needs, told)
    vague = reply = None
    if model.vague:
        vague = first_person_bank(compiler, model.vague.say, (*path, "vague", "say"), variables)
        reply = first_person_bank(compiler, model.vague.reply, (*path, "vague", "reply"), variables)
        _check_said(compiler, reply, (*path, "vague", "reply"), variables, needs, told | _always_said(vague))
        check_cues(compiler, model.vague.cues, (*path, "vague", "cues"))
    return Goal(
        name=name,
        variables=variables,
        actions=actions,
        answer=answer,
        refuse=model.refuse or "",
        say=say,
        because=first_person_bank(compiler, model.because, (*path, "because"), {}) if model.because else None,
        vague=vague,
        reply=reply,
        procedure=compiler.phrase(model.procedure, (*path, "procedure"), compiler.settings)
        if model.procedure
        else None,
        then=tuple(model.then),
        instead=tuple(model.instead),
        final=model.final,
        weight=float(model.weight),
        needs=needs,
        gives={action.gives: scope[action.gives] for action in actions if action.gives},
        checks=checks,
        reply_cues=tuple(model.vague.cues) if model.vague else (),
        knows=knows,
        problem=compile_problem(compiler, model, path, _types(variables)),
        best=_best(compiler, model, path, variables, [say, *(known.say for known in knows)]),
    )


def _best(
    compiler: Compiler, model: GoalModel, path: Path, variables: Mapping[str, Variable], banks: Iterable[Bank]
) -> BestPick | None:
    """The search of an outcome goal. Such a goal is a change that stands alone, and never names its answer."""
    found = [variable.best for variable in variables.values() if variable.best]
    if not found:
        return None
    at = (*path, "pick", found[-1].name)
    if len(found) > 1:
        compiler.fault(at, "a goal has one best; to choose several things together, give it a count", key=True)
    for key in ("answer", "refuse", "vague", "then", "instead", "final", "fixed_when"):
        if getattr(model, key):
            compiler.fault((*path, key), f"a goal with best has no {key}; remove one of them", key=True)
    if any(found[-1].name in phrase.names for bank in banks for phrase in bank.phrases):
        compiler.fault(at, f"a phrasing holds {{{{ {found[-1].name} }}}}, which the agent is to find", key=True)
    return found[-1]


def _known(
    compiler: Compiler, model: KnownModel, path: Path, variables: Mapping[str, Variable], needs: frozenset[str]
) -> Known:
    if not model.cues:
        compiler.fault((*path, "cues"), "name at least one word by which an agent would ask for this")
    check_cues(compiler, model.cues, (*path, "cues"))
    say = first_person_bank(compiler, model.say, (*path, "say"), variables)
    used = set(needs)
    for name, variable in reversed(list(variables.items())):
        used |= variable.source.names if name in used and variable.source.how == "is" else set()
    return Known(tuple(model.cues), say, not used.isdisjoint(_always_said(say)))


def _always_said(bank: Bank) -> frozenset[str]:
    return frozenset.intersection(*(phrase.names for phrase in bank.phrases)) if bank.phrases else frozenset()


def _condition(compiler: Compiler, name: str, model: ConditionModel, path: Path) -> Condition:
    variables = compile_variables(compiler, model.pick, (*path, "pick"))
    that = compiler.expr(model.that, (*path, "that"), variables=_types(variables), want=t.BOOL)
    say = first_person_bank(compiler, model.say, (*path, "say"), variables)
    _check_said(compiler, say, (*path, "say"), variables, that.names & variables.keys(), ())
    if not model.then:
        compiler.fault((*path, "then"), "name at least one goal")
    return Condition(name, variables, that, say, tuple(model.then), tuple(model.otherwise))


def first_person_bank(compiler: Compiler, texts: Sequence[str], path: Path, variables: Mapping[str, Variable]) -> Bank:
    for index, text in enumerate(texts):
        if you := re.search(r"\b(you|your|yours)\b", text, re.IGNORECASE):
            message = 'write this without "you": a scenario turns "I" into "you", and the two would be confused'
            compiler.fault((*path, index), message, offset=you.start())
    bank = compiler.bank(texts, path, variables)
    compiler.check_rows(bank, path, _types(variables))
    return bank


def _check_said(
    compiler: Compiler,
    bank: Bank,
    path: Path,
    variables: Mapping[str, Variable],
    needs: Iterable[str],
    also: Iterable[str],
) -> None:
    """Report a phrasing that omits a variable which the agent needs."""
    for index, phrase in enumerate(bank.phrases):
        known = settled(variables, {*phrase.names, *also})
        missing = sorted(set(needs) - known)
        while missing and variables[missing[0]].source.how == "is":  # name the cause, not what is computed from it
            earlier = list(variables)[: list(variables).index(missing[0])]  # any other name is a setting's
            missing = sorted(variables[missing[0]].source.names.intersection(earlier) - known)
        if missing:
            compiler.fault((*path, index), f"this phrasing omits {{{{ {missing[0]} }}}}, which the agent needs")
