"""Compile a spec's `dispatch:` section: short requests, and the calls that they mean."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from taskloom.spec import types as t
from taskloom.spec.context import Expr
from taskloom.spec.faults import Path
from taskloom.spec.intents_models import DispatchModel, IntentModel, RowCallModel, ValueModel
from taskloom.spec.intents_schema import (
    MOODS,
    Abstention,
    Intent,
    Intents,
    Lead,
    Recovery,
    Referents,
    RowCall,
    ThresholdCondition,
    Value,
)
from taskloom.spec.schema import Param, ValueSource
from taskloom.splits import SPLITS, normalise
from taskloom.wording import Bank

if TYPE_CHECKING:
    from taskloom.spec.compiler import Compiler

__all__ = ["DispatchModel", "Intents", "compile_intents"]

_TOP = ("dispatch",)


def compile_intents(model: DispatchModel | None, compiler: "Compiler") -> Intents:
    model = model or DispatchModel()
    values: dict[str, Value] = {}
    for name, value in model.values.items():
        drawn = _value(name, value, values, compiler)
        path: Path = (*_TOP, "values", name, "also")
        also = compiler.bank(value.also, path, [*values, "it"], shared=True) if value.also else None
        values[name] = replace(drawn, also=also, prose=value.prose, label=value.label, quoted=value.quoted)
    intents = {
        name: _intent(name, intent, values, compiler)
        for name, intent in model.intents.items()
        if compiler.known(intent.call or name, compiler.tools, "tool", (*_TOP, "intents", name, "call"))
    }
    lookups = [name for name, tool in compiler.tools.items() if tool.lookup]
    for name, intent in model.intents.items():
        for index, follower in enumerate(intent.next):
            compiler.known(
                follower, [*model.intents, *lookups], "intent or lookup", (*_TOP, "intents", name, "next", index)
            )
        for index, follower in enumerate(intent.passes_to):
            path = (*_TOP, "intents", name, "passes_to", index)
            if compiler.known(follower, intents, "intent", path) and name in intents:
                for tool in (compiler.tools[intents[one].tool] for one in (name, follower)):
                    if [param.type for param in tool.params.values() if param.required] != [t.TEXT]:
                        compiler.fault(path, f"only text is passed on, but {tool.name} does not require just one text")
    abstentions = [
        Abstention(
            name,
            compiler.bank(group.say, (*_TOP, "abstain", name, "say"), values),
            compiler.bank(group.reply, (*_TOP, "abstain", name, "reply"), ()),
        )
        for name, group in model.abstain.items()
    ]
    return Intents(
        _routes(model, compiler),
        values,
        tuple(intents.values()),
        tuple(_referents(model, intents, compiler)),
        tuple(abstentions),
        tuple(_leads(model, compiler)),
        tuple(_recoveries(model, intents, compiler)),
        tuple(_conditions(model, intents, compiler)),
        _freeform(model, compiler),
    )


def value_of(param: Param) -> Value | None:
    """What a parameter's own declaration says of its values."""
    if param.type.kind == "ref":
        return Value(param.name, table=param.type.table)
    if param.source:
        return Value(param.name, source=param.source)
    if options := param.type.values:
        return Value(param.name, source=ValueSource("enum", param.type, options=options, weights=(1.0,) * len(options)))
    return None


def _routes(model: DispatchModel, compiler: "Compiler") -> dict[str, str]:
    routes = {name: tool.app for name, tool in compiler.tools.items()}
    for route, members in model.routes.items():
        for index, member in enumerate(members):
            compiler.known(member, [*compiler.apps, *compiler.tools], "app or tool", (*_TOP, "routes", route, index))
            routes |= {name: route for name, tool in compiler.tools.items() if member in (name, tool.app)}
    return routes


def _value(name: str, model: ValueModel, earlier: Mapping[str, Value], compiler: "Compiler") -> Value:
    path = (*_TOP, "values", name)
    if model.of is not None:
        if not compiler.known(model.of, compiler.tables, "table", (*path, "of")):
            return Value(name)
        expr = compiler.expr(model.is_, (*path, "is"), table=model.of) if model.is_ else None
        return Value(name, model.of, expr, _where(model.where, model.of, path, compiler))
    if model.where is not None:
        compiler.fault((*path, "where"), "`where` chooses among rows, so it needs `of`")
    if model.forms:
        return Value(name, forms=compiler.bank(model.forms, (*path, "forms"), earlier, shared=True))
    return Value(name, source=compiler.source(model, path))


def _where(source: str | None, table: str, path: Path, compiler: "Compiler") -> Expr | None:
    return None if source is None else compiler.expr(source, (*path, "where"), table=table, want=t.BOOL)


def _intent(name: str, model: IntentModel, values: Mapping[str, Value], compiler: "Compiler") -> Intent:
    path, tool = (*_TOP, "intents", name), compiler.tools[model.call or name]
    for argument in model.with_:
        compiler.known(argument, tool.params, f"argument of {tool.name} called", (*path, "with", argument))
    blanks: dict[str, tuple[str, Value]] = {}
    for param in tool.params.values():
        for blank in model.with_.get(param.name, [param.name]):
            value = values.get(blank) or (value_of(param) if blank == param.name else None)
            if value is None and (param.required or param.name in model.with_):
                compiler.known(blank, values, "entry in dispatch.values called", (*path, "with", param.name))
            if value or param.required:
                blanks[blank] = (param.name, value or Value(blank))
    required = {param.name for param in tool.params.values() if param.required}

    def bank(key: str, left_out: int) -> Bank:
        made = compiler.bank(getattr(model, key), (*path, key), blanks)
        for index, phrase in enumerate(made.phrases):
            given = [blanks[blank][0] for blank in phrase.names if blank in blanks]
            missing = sorted(required.difference(given))
            if len(set(given)) < len(given):
                compiler.fault((*path, key, index), "two blanks of this phrase fill the same argument")
            elif left_out and len(missing) != left_out:
                compiler.fault((*path, key, index), "a vague phrase leaves out exactly one required argument")
            elif missing and not left_out and phrase.names <= blanks.keys():
                compiler.fault((*path, key, index), f'this phrase has no blank for the argument "{missing[0]}"')
        return made

    say = {mood: bank(mood, 0) for mood in MOODS if getattr(model, mood)}
    if not say:
        compiler.fault(path, f"an intent needs phrases under at least one of: {', '.join(MOODS)}")
    if bool(model.vague) != bool(model.question):
        compiler.fault(path, "`vague` and `question` go together: the request, and what the assistant asks in return")
    if model.then and len(required) != 1:
        compiler.fault((*path, "then"), f"`it` stands for the only required argument, but there are {len(required)}")
    return Intent(
        name,
        tool.name,
        blanks,
        say,
        bank("vague", 1) if model.vague else None,
        compiler.bank(model.question, (*path, "question"), ()) if model.question else None,
        _about_it(model.then, (*path, "then"), compiler) if model.then else None,
        tuple(dict.fromkeys([*model.next, *model.passes_to])),
        tuple(model.passes_to),
    )


def _about_it(texts: Sequence[str], path: Path, compiler: "Compiler") -> Bank:
    """A bank in which each phrase must have the blank `it`."""
    bank = compiler.bank(texts, path, ["it"])
    for index, phrase in enumerate(bank.phrases):
        if not phrase.names:
            compiler.fault((*path, index), "this phrase needs the blank {{ it }}")
    return bank


def _fills(intent: Intent, blank: str, path: Path, compiler: "Compiler") -> bool:
    """Whether this blank alone is enough for the intent's call."""
    if not compiler.known(blank, intent.blanks, f"blank of {intent.name} called", path):
        return False
    params = compiler.tools[intent.tool].params.values()
    others = [param.name for param in params if param.required and param.name != intent.blanks[blank][0]]
    if others:
        compiler.fault(path, f'{intent.tool} also needs the argument "{others[0]}"')
    return not others


def _referents(model: DispatchModel, intents: Mapping[str, Intent], compiler: "Compiler") -> list[Referents]:
    groups = []
    for name, group in model.referents.items():
        path = (*_TOP, "referents", name)
        means = [
            (intents[intent], blank)
            for intent, blanks in group.means.items()
            if compiler.known(intent, intents, "intent", (*path, "means", intent))
            for blank in blanks
            if _fills(intents[intent], blank, (*path, "means", intent), compiler)
        ]
        tools: dict[Value, str] = {}
        for intent, blank in means:
            if tools.setdefault(intent.blanks[blank][1], intent.tool) != intent.tool:
                compiler.fault((*path, "means", intent.name), f'"{blank}" would fit two tools equally')
        groups.append(Referents(name, _about_it(group.say, (*path, "say"), compiler), tuple(means)))
    return groups


def _row_call(model: RowCallModel, path: Path, compiler: "Compiler") -> RowCall | None:
    table = compiler.known(model.of, compiler.tables, "table", (*path, "of"))
    if not compiler.known(model.call, compiler.tools, "tool", (*path, "call")) or not table:
        return None
    params = compiler.tools[model.call].params
    for param in params.values():
        if param.required and param.name not in model.with_:
            compiler.fault((*path, "with"), f'{model.call} needs the argument "{param.name}"')
    arguments = {
        name: compiler.expr(source, (*path, "with", name), table=model.of)
        for name, source in model.with_.items()
        if compiler.known(name, params, f"argument of {model.call} called", (*path, "with", name))
    }
    return RowCall(model.of, _where(model.where, model.of, path, compiler), model.call, arguments)


def _leads(model: DispatchModel, compiler: "Compiler") -> list[Lead]:
    leads = []
    for name, lead in model.leads.items():
        path = (*_TOP, "leads", name)
        if (call := _row_call(lead, path, compiler)) is None:
            continue
        gives = compiler.expr(lead.gives, (*path, "gives"), table=lead.of) if lead.gives else None
        if gives and gives.type.kind not in ("ref", "any"):
            compiler.fault((*path, "gives"), f"a lead gives a row, not {gives.type}")
        say = compiler.bank(lead.say, (*path, "say"), lead.with_)
        for index, phrase in enumerate(say.phrases):
            for argument in sorted(lead.with_.keys() - phrase.names):
                compiler.fault((*path, "say", index), f'this phrase has no blank for the argument "{argument}"')
        leads.append(Lead(name, call, gives, gives.type.table if gives else lead.of, say))
    return leads


def _recoveries(model: DispatchModel, intents: Mapping[str, Intent], compiler: "Compiler") -> list[Recovery]:
    recoveries = []
    for name, recovery in model.recoveries.items():
        path = (*_TOP, "recoveries", name)
        if (call := _row_call(recovery, path, compiler)) is None:
            continue
        served = [
            intents[intent]
            for index, intent in enumerate(recovery.intents)
            if compiler.known(intent, intents, "intent", (*path, "intents", index))
            and _fills(intents[intent], recovery.value, (*path, "value"), compiler)
        ]
        said = compiler.expr(recovery.said, (*path, "said"), table=recovery.of)
        meant = compiler.expr(recovery.meant, (*path, "meant"), table=recovery.of) if recovery.meant else said
        say = compiler.bank(recovery.say, (*path, "say"), ["said", "meant", *recovery.with_])
        recoveries.append(Recovery(name, call, tuple(served), recovery.value, said, meant, say))
    return recoveries


def _conditions(model: DispatchModel, intents: Mapping[str, Intent], compiler: "Compiler") -> list[ThresholdCondition]:
    conditions = []
    for name, condition in model.conditions.items():
        path = (*_TOP, "conditions", name)
        if (call := _row_call(condition, path, compiler)) is None:
            continue
        figure = compiler.expr(condition.figure, (*path, "figure"), table=condition.of)
        if not figure.type.numeric and figure.type.kind != "any":
            compiler.fault((*path, "figure"), f"a figure is a number, not {figure.type}")
        commands = {name: intent for name, intent in intents.items() if "do" in intent.say}
        served = [
            commands[intent]
            for index, intent in enumerate(condition.intents)
            if compiler.known(intent, commands, "intent with `do` phrases called", (*path, "intents", index))
        ]
        say = compiler.bank(condition.say, (*path, "say"), ["limit", "row", *condition.with_])
        for index, phrase in enumerate(say.phrases):
            for blank in sorted({"limit", *condition.with_} - phrase.names):
                compiler.fault((*path, "say", index), f"this phrase needs the blank {{{{ {blank} }}}}")
        conditions.append(ThresholdCondition(call, figure, tuple(served), say))
    return conditions


def _freeform(model: DispatchModel, compiler: "Compiler") -> dict[str, tuple[tuple[str, str], ...]]:
    queries: dict[str, list[tuple[str, str]]] = {split: [] for split in SPLITS}
    seen: dict[str, Path] = {}
    for tool, lists in model.freeform.items():
        compiler.known(tool, compiler.tools, "tool", (*_TOP, "freeform", tool))
        for split in SPLITS:
            for index, query in enumerate(getattr(lists, split)):
                path = (*_TOP, "freeform", tool, split, index)
                if (first := seen.setdefault(normalise(query), path)) != path:
                    compiler.fault(path, f"this query is also at {compiler.faults.place(first)}")
                queries[split].append((query, tool))
    return {split: tuple(found) for split, found in queries.items()}
