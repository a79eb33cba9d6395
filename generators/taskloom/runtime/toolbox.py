"""The tools of a task, from its apps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from taskloom.caching import memoised
from taskloom.errors import Refusal, TaskloomError
from taskloom.jsontypes import Json
from taskloom.plugins import PluginFault
from taskloom.runtime.access import Access
from taskloom.runtime.apps import builtin_tools
from taskloom.runtime.effects import check_rows_exist, perform
from taskloom.runtime.lookups import look_up, show_result
from taskloom.runtime.outcomes import ANSWER, ASK, DECLINE, HAND_OVER, is_identified, outcome_tools
from taskloom.runtime.setup import TOOLS_VERSION
from taskloom.runtime.tool import Tool, ToolContext
from taskloom.runtime.toolfiles import with_files
from taskloom.spec import Domain
from taskloom.spec.schema import Param, ToolSpec
from taskloom.spec.types import enum, ref
from taskloom.wording import Texts

TEXTS = Texts("tools/declared.yaml")


def toolbox(
    domain: Domain,
    apps: tuple[str, ...],
    *,
    service: bool = False,
    in_words: bool = False,
    terminal: bool = False,
    version: int = TOOLS_VERSION,
) -> Mapping[str, Tool]:
    """The tools of these apps, by name. With `service`, the outcome tools come first.

    An agent that asks, answers and refuses `in_words` has no tools for that.
    """
    return _toolbox(domain, apps, service, in_words, terminal, version)


@memoised
def _toolbox(
    domain: Domain, apps: tuple[str, ...], service: bool, in_words: bool, terminal: bool, version: int
) -> Mapping[str, Tool]:
    outcomes = outcome_tools(domain, domain.actor) if service and domain.actor else ()
    tools = [tool for tool in outcomes if not (in_words and tool.name in (ASK, ANSWER, DECLINE))]
    for name in apps:
        if name not in domain.apps:
            raise TaskloomError(f'the domain {domain.name} has no app "{name}"')
        if terminal or domain.apps[name].builtin != "terminal":
            tools += app_tools(domain, name, version)
    names = [tool.name for tool in tools]
    if twice := [name for name in names if names.count(name) > 1]:
        raise TaskloomError(f'two of the apps {", ".join(apps)} have a tool "{twice[0]}"; rename one')
    return {tool.name: tool for tool in tools}


def narrowed_toolbox(tools: Mapping[str, Tool], offered: Sequence[str], rules: Sequence[str] | None) -> dict[str, Tool]:
    """Only the `offered` tools, in that order, if there are any. A refusal can name only these `rules`."""
    found = {name: tools[name] for name in offered or tools}
    for name in found.keys() & {DECLINE, HAND_OVER} if rules else ():
        params = [replace(one, type=enum(*rules or ())) if one.name == "rule" else one for one in found[name].params]
        found[name] = replace(found[name], params=params)
    return found


@memoised
def app_tools(domain: Domain, name: str, version: int = TOOLS_VERSION) -> Sequence[Tool]:
    """The tools of one app, built in and declared."""
    app = domain.apps[name]
    built_in = builtin_tools(app, version) if app.builtin else ()
    return (*built_in, *(_declared(domain, spec) for spec in app.tools.values()))


def _declared(domain: Domain, spec: ToolSpec) -> Tool:
    if spec.plugin:
        spec.plugin.plugin.load()

    def run(context: ToolContext, values: dict[str, Any]) -> Json:
        access = None
        if context.setup.private:
            access = Access(domain, context.eval_context, is_identified(context.store.log()))
            if not spec.changes:
                access.check_read(spec, values)
        check_rows_exist(context.world, context.eval_context, spec, values)
        if spec.lookup:
            return look_up(domain, context.eval_context, spec.lookup, values, access)
        try:
            result = perform(context.world, context.rows, context.eval_context, spec, values)
        except PluginFault as fault:  # an agent's call never raises
            raise Refusal(str(fault)) from fault
        if spec.returns:
            return show_result(domain, context.eval_context, spec.returns.type, result, access)
        if not context.rows.writes:
            return TEXTS("unchanged") if spec.changes else TEXTS("done")
        first = context.rows.writes[0]
        return show_result(domain, context.eval_context, ref(first.table), first.key, access)

    params = [_with_id_hint(domain, param) for param in spec.params.values()]
    read_only = bool(spec.lookup or spec.returns) and not (spec.changes or spec.saves)
    return Tool(spec.name, spec.description, params, with_files(spec, run), spec.writes, read_only)


def _with_id_hint(domain: Domain, param: Param) -> Param:
    """The parameter, with a description that says which ids it takes if it takes rows."""
    type_ = param.type.item or param.type
    if type_.table and not param.description:
        table = domain.tables[type_.table]
        if param.type.item:
            return replace(param, description=TEXTS("param.rows", key=table.key, noun=table.noun))
        return replace(param, description=TEXTS("param.row", key=table.key, noun=table.noun))
    keys = [
        TEXTS("param.record_field", name=name, key=domain.tables[field.table].key)
        for name, field in type_.fields
        if field.table
    ]
    if not keys:
        return param
    return replace(
        param, description=TEXTS("param.records", description=param.description, fields="; ".join(keys)).strip()
    )
