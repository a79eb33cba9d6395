"""Compiles apps: lookups, and tools with guards and effects."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from taskloom import limits
from taskloom.spec import types as t
from taskloom.spec.compiler import Compiler, Variables, in_expressions, types_of
from taskloom.spec.context import Expr
from taskloom.spec.customertools import check_customer_app, with_customer_use
from taskloom.spec.faults import Path
from taskloom.spec.models import EffectModel, ToolModel
from taskloom.spec.schema import BUILTIN_APPS, OUTCOME_TOOLS, App, Effect, Lookup, Param, Table, ToolSpec
from taskloom.spec.typerules import ExpressionError
from taskloom.spec.types import Type
from taskloom.wording import grammar

BRANDS = re.compile(
    r"\b(Excel|Google|Gmail|Outlook|Notion|Snowflake|WooCommerce|Shopify|Canvas|Yahoo|YouTube|PowerPoint|Microsoft"
    r"|Salesforce|Playwright|arXiv)\b"
)


def compile_apps(compiler: Compiler) -> None:
    logged = {rule.first for rule in compiler.model.policy.values()}
    for name, model in compiler.model.apps.items():
        path: Path = ("apps", name)
        tools = {}
        for tool, declared in model.tools.items():
            at = (*path, "tools", tool)
            if tool in compiler.tools or (compiler.actor_table and tool in OUTCOME_TOOLS):
                owner = f"the app {compiler.tools[tool].app}" if tool in compiler.tools else "every service task"
                compiler.fault(at, f'{owner} has a tool "{tool}" already', key=True)
            spec = _tool(compiler, tool, name, declared, at, tool in logged)
            spec = replace(spec, called=declared.called or grammar.in_words(tool))
            spec = with_customer_use(compiler, spec, declared, at, model.run_by)
            tools[tool] = compiler.tools[tool] = _with_files(compiler, spec, declared, at)
        if model.run_by == "customer":
            check_customer_app(compiler, model, path)
        if model.builtin:
            compiler.known(model.builtin, BUILTIN_APPS, "built-in app", (*path, "builtin"))
        for index, table in enumerate(model.tables):
            compiler.known(table, compiler.tables, "table", (*path, "tables", index))
        for index, called in enumerate(model.called):
            if brand := BRANDS.search(called):
                compiler.fault((*path, "called", index), f'the brand "{brand[0]}" would give the tool away')
        bank = compiler.bank(model.called, (*path, "called"), ()) if model.called else None
        kinds = _kinds(model.kinds) if model.run_by == "agent" else ()
        compiler.apps[name] = App(name, bank, tools, model.builtin or "", tuple(model.tables), kinds)


def _tool(compiler: Compiler, name: str, app: str, model: ToolModel, path: Path, logged: bool) -> ToolSpec:
    place = str(compiler.faults.place(path, key=True))
    for stray in model.model_fields_set & ({"effects", "returns"} if model.plugin else {"reads", "changes", "result"}):
        compiler.fault((*path, stray), f"this {'does not go' if model.plugin else 'only goes'} with plugin", key=True)
    lookups = {"get": model.get, "find": model.find, "list": model.list_, "search": model.search}
    named = [(how, table) for how, table in lookups.items() if table]
    if (
        len(named)
        + bool((model.params and not named) or model.effects or model.returns or model.require or model.plugin)
        > 1
    ):
        compiler.fault(path, "a tool is one of get, find, list and search, or else has params and effects", key=True)
    elif named and compiler.known(named[0][1], compiler.tables, "table", (*path, named[0][0])):
        lookup, params = _lookup(compiler, model, named[0][0], compiler.tables[named[0][1]], path)
        description = model.description or _describe(lookup, compiler.tables[lookup.table])
        return ToolSpec(name, app, description, params, lookup=lookup, logged=logged, place=place)
    if not model.description and not named:
        compiler.fault(path, "this tool needs a description: it is all that an agent knows of it", key=True)
    params = compiler.params(model.params, (*path, "params"))
    for param in (param for param, declared in model.params.items() if declared.in_):
        compiler.fault((*path, "params", param, "in"), "this only goes with a list or a search", key=True)
    variables = types_of(params.values())
    guards = tuple(
        Effect("require", _test(compiler, guard.that, (*path, "require", index, "that"), variables), error=guard.error)
        for index, guard in enumerate(model.require)
    )
    if model.plugin:
        if not (model.changes or model.result):
            compiler.fault(path, "a plug-in tool needs changes, a result or both", key=True)
        body, result = compiler.plugin_tool(path)
        changes = frozenset(body.changes)
        return ToolSpec(name, app, model.description, params, None, guards, result, changes, logged, place, plugin=body)
    effects = _effects(compiler, model.effects, (*path, "effects"), variables)
    returns = None
    if model.returns and not model.effects:
        returns = compiler.formula(in_expressions(name)).body
    elif model.returns:
        returns = compiler.expr(model.returns, (*path, "returns"), variables=variables)
    return ToolSpec(
        name, app, model.description, params, None, guards + effects, returns, _changes(effects), logged, place
    )


def _with_files(compiler: Compiler, tool: ToolSpec, model: ToolModel, path: Path) -> ToolSpec:
    texts = [name for name, param in tool.params.items() if (param.type.item or param.type).kind == "text"]
    for index, name in enumerate(model.attaches):
        compiler.known(name, texts, "text parameter", (*path, "attaches", index))
    saves = None
    if model.saves and not model.get:
        compiler.fault((*path, "saves"), "only a get can save its row as a file", key=True)
    elif model.saves and tool.lookup:
        file, text = (
            compiler.expr(source, (*path, "saves", key), table=tool.lookup.table, want=t.TEXT)
            for key, source in (("path", model.saves.path), ("text", model.saves.text))
        )
        saves = file, text
    return replace(tool, attaches=tuple(model.attaches), saves=saves)


def _lookup(
    compiler: Compiler, model: ToolModel, how: str, table: Table, path: Path
) -> tuple[Lookup, dict[str, Param]]:
    def columns(key: str, names: Sequence[str], among: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            n for at, n in enumerate(names) if compiler.known(n, among, f"{table.name} column", (*path, key, at))
        )

    stored = [column.name for column in table.stored]
    refs = [column.name for column in table.columns.values() if (column.type.item or column.type).table]
    visible = [column.name for column in table.columns.values() if not column.hidden]
    key = (table.key,) if table.key else ()
    lookup = Lookup(
        how=how,
        table=table.name,
        by=key if how == "get" else columns("by", model.by, stored),
        optional=columns("optional", model.optional, stored),
        within=columns("in", model.in_, stored),
        show=tuple(dict.fromkeys((*key, *(columns("show", model.show, visible) or visible)))),
        embed=columns("with", model.with_, [*refs, *table.links]),
        page=model.page,
    )
    if (how == "find" and not model.by) or (how == "search" and not model.in_):
        compiler.fault(path, f"{how} needs the columns to look at, under {'by' if how == 'find' else 'in'}", key=True)
    params = {}
    if how == "search":
        labels = grammar.listed((table.columns[name].label for name in lookup.within), "or")
        params["query"] = Param("query", t.TEXT, f"Words that must all occur in the {labels}.")
    for name in (*lookup.by, *lookup.optional):
        column = table.columns[name]
        type_ = column.type.item or column.type
        type_ = replace(t.ref(table.name), format=type_.format) if name == table.key else type_
        params[name] = Param(name, type_, required=name in lookup.by, words=column.words)
    if how in ("list", "search"):
        params["page"] = Param("page", t.INT, "Which page of results, from 1.", required=False, default=1)
    return (
        _with_params(compiler, model, lookup, params, path) if "params" in model.model_fields_set else (lookup, params)
    )


def _with_params(
    compiler: Compiler, model: ToolModel, lookup: Lookup, own: Mapping[str, Param], path: Path
) -> tuple[Lookup, dict[str, Param]]:
    """A lookup that spells out its parameters: its own with their descriptions, and optional ones besides."""
    params, searches = dict(own), {}
    if "page" in params and "page" not in model.params:
        del params["page"]
        lookup = replace(lookup, page=limits.WORLD_ROWS)
    stored = [column.name for column in compiler.tables[lookup.table].stored]
    for name, param in compiler.params(model.params, (*path, "params")).items():
        at, declared = (*path, "params", name), model.params[name]
        if name in own:
            for stray in sorted(declared.model_fields_set - {"description"}):
                compiler.fault((*at, stray.strip("_")), "the lookup settles this; give only a description", key=True)
            params[name] = replace(own[name], description=param.description or own[name].description)
            continue
        if param.required:
            compiler.fault(at, "a lookup requires only the columns under by; make this optional", key=True)
        if declared.in_ and (lookup.how not in ("list", "search") or param.type != t.TEXT):
            compiler.fault((*at, "in"), "this only goes with text, in a list or a search", key=True)
        elif declared.in_:
            searches[name] = tuple(one for one in declared.in_ if compiler.known(one, stored, "column", (*at, "in")))
        params[name] = param
    return replace(lookup, searches=searches), params


def _describe(lookup: Lookup, table: Table) -> str:
    by = grammar.listed(table.columns[name].label for name in lookup.by)
    embedded = f", with {'its' if lookup.how in ('get', 'find') else 'their'} " if lookup.embed else ""
    embedded += grammar.listed(name.replace("_", " ") for name in lookup.embed)
    if lookup.how in ("get", "find"):
        return f"{lookup.how.capitalize()} {grammar.article(table.noun)} by its {by}{embedded}."
    return f"{lookup.how.capitalize()} {grammar.plural(table.noun)}{f' by {by}' if by else ''}{embedded}."


def _test(compiler: Compiler, source: str, path: Path, variables: Variables) -> Expr:
    return compiler.expr(source, path, variables=variables, want=t.BOOL)


def _changes(effects: Sequence[Effect]) -> frozenset[str]:
    own = frozenset(effect.table for effect in effects if effect.table)
    return own.union(
        *(_changes(effect.body) | _changes(effect.otherwise) for effect in effects if effect.how != "use"),
        *(effect.changes for effect in effects),
    )


def _effects(
    compiler: Compiler, models: Sequence[EffectModel], path: Path, variables: dict[str, Type]
) -> tuple[Effect, ...]:
    """Compile a list of effects. `variables` gains the names that `let` and `as` bind."""
    compiled = (_effect(compiler, model, (*path, index), variables) for index, model in enumerate(models))
    return tuple(effect for effect in compiled if effect)


_KEYS = {
    "update": {"set"},
    "insert": {"set", "as_"},
    "delete": set(),
    "let": set(),
    "if_": {"then", "else_"},
    "for_": {"in_", "do"},
    "use": {"with_"},
    "require": {"error"},
}


def _effect(compiler: Compiler, model: EffectModel, path: Path, variables: dict[str, Type]) -> Effect | None:
    hows = [how for how in _KEYS if getattr(model, how) is not None]
    if len(hows) != 1:
        compiler.fault(path, f"an effect is exactly one of: {', '.join(how.strip('_') for how in _KEYS)}")
        return None
    for stray in sorted(model.model_fields_set - _KEYS[hows[0]] - {hows[0]}):
        compiler.fault((*path, stray.strip("_")), f"this does not go with {hows[0].strip('_')}", key=True)
    if model.require is not None:
        test = _test(compiler, model.require, (*path, "require"), variables)
        return Effect("require", test, error=model.error or "That is not possible.")
    if model.let is not None:
        values = {}
        for name, source in model.let.items():
            values[name] = compiler.expr(source, (*path, "let", name), variables=variables)
            variables[name] = values[name].type
        return Effect("let", values=values)
    if model.if_ is not None:
        test = _test(compiler, model.if_, (*path, "if"), variables)
        body = _effects(compiler, model.then, (*path, "then"), dict(variables))
        return Effect(
            "if", test, body=body, otherwise=_effects(compiler, model.else_, (*path, "else"), dict(variables))
        )
    if model.for_ is not None:
        items = compiler.expr(model.in_ or "", (*path, "in"), variables=variables, want=t.list_of(t.ANY))
        body = _effects(compiler, model.do, (*path, "do"), variables | {model.for_: items.type.item or t.ANY})
        return Effect("for", items, name=model.for_, body=body)
    if model.use is not None:
        return compile_use(compiler, model.use, model.with_, path, variables)
    if model.insert is not None:
        return _insert(compiler, model.insert, model, path, variables)
    target = compiler.expr(model.update or model.delete or "", (*path, hows[0]), variables=variables)
    if target.type.kind != "ref":
        if target.type.kind != "any":
            compiler.fault((*path, hows[0]), f"expected a row, found {target.type}")
        return None
    table = compiler.tables[target.type.table]
    return Effect(hows[0], target, table.name, _values(compiler, table, model.set, (*path, "set"), variables, False))


def _values(
    compiler: Compiler, table: Table, sources: Mapping[str, str], path: Path, variables: Variables, with_key: bool
) -> dict[str, Expr]:
    settable = [column.name for column in table.stored if with_key or column.name != table.key]
    return {
        name: compiler.expr(source, (*path, name), variables=variables, want=table.columns[name].type)
        for name, source in sources.items()
        if compiler.known(name, settable, f"settable {table.name} column", (*path, name))
    }


def _insert(compiler: Compiler, name: str, model: EffectModel, path: Path, variables: dict[str, Type]) -> Effect | None:
    if not compiler.known(name, compiler.tables, "table", (*path, "insert")):
        return None
    table = compiler.tables[name]
    values = {column.name: column.default for column in table.stored if column.default}
    values |= _values(compiler, table, model.set, (*path, "set"), variables, True)
    missing = [c.name for c in table.stored if c.name not in values and not c.nullable and c.name != table.key]
    if missing:
        compiler.fault(path, f"set {grammar.listed(missing)}, or give the column a default")
    if model.as_:
        variables[model.as_] = t.ref(name)
    return Effect("insert", table=name, values=values, name=model.as_ or "")


def compile_use(
    compiler: Compiler, name: str, given: Mapping[str, str], path: Path, variables: Variables
) -> Effect | None:
    """The effect that runs a block."""
    if not compiler.known(name, compiler.model.blocks, "block", (*path, "use")):
        return None
    block = compiler.model.blocks[name]
    params = compiler.params(block.params, ("blocks", name, "params"))
    for param in given:
        compiler.known(param, params, f"parameter of {name} called", (*path, "with", param))
    values = {  # a parameter that is not given takes the variable of its own name
        param.name: compiler.expr(
            given.get(param.name, param.name), (*path, "with", param.name), variables=variables, want=param.type
        )
        for param in params.values()
    }

    def make() -> tuple[tuple[Effect, ...], frozenset[str]]:
        body = _effects(compiler, block.effects, ("blocks", name, "effects"), types_of(params.values()))
        return body, _changes(body)

    try:
        body, changes = compiler.once(("blocks", name), make)
    except ExpressionError:
        compiler.fault((*path, "use"), f"the block {name} uses itself")
        return None
    return Effect("use", values=values, body=body, changes=changes)


def _kinds(named: Sequence[str]) -> tuple[str, ...]:
    """An app of service tasks is offered in conversations too."""
    return tuple(dict.fromkeys([*named, *["conversation"] * ("service" in named)]))
