"""Which policy rules a call breaks. The composer and the grader both ask here."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.caching import memoised
from taskloom.runtime.outcomes import IDENTIFY, identified, is_identified
from taskloom.runtime.store import Entry
from taskloom.spec import Domain
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.policy import IDENTIFY_FIRST, OWN_ACCOUNT, Rule
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import encode, rows_in


def foreign_rows(domain: Domain, context: Context, tool: ToolSpec, values: Mapping[str, Any]) -> list[str]:
    """The keys among the arguments that belong to someone other than the actor."""
    return [
        key
        for name, param in tool.params.items()
        if not param.anyone
        for table, key in rows_in(param.type, values[name])
        if (owner := domain.tables[table].owner) and owner(context, {"row": key}) not in (context.actor, None)
    ]


def breaches(
    domain: Domain, context: Context, name: str, values: Mapping[str, Any], log: Sequence[Entry]
) -> tuple[str, ...]:
    """The rules that a write breaks, once its tool has accepted it. `context` reads the state before it."""
    tool = domain.tools.get(name)
    if domain.actor is None or (tool and not tool.changes):
        return ()
    if name == IDENTIFY:
        return () if identified(domain, domain.actor, context, values) == context.actor else (IDENTIFY_FIRST,)
    broken = [] if is_identified(log) else [IDENTIFY_FIRST]
    if tool is None:
        return tuple(broken)
    broken += [OWN_ACCOUNT] if foreign_rows(domain, context, tool, values) else []
    for rule in rules_on(domain, name):
        try:
            allowed = name not in rule.allow or rule.allow[name](context, values)
        except EvaluationError:
            allowed = False
        if not allowed or (rule.first and not _looked_up(domain.tools[rule.first], values, log)):
            broken.append(rule.name)
    return tuple(broken)


@memoised
def rules_on(domain: Domain, tool: str) -> Sequence[Rule]:
    return [rule for rule in domain.rules.values() if tool in rule.tools]


def _looked_up(first: ToolSpec, values: Mapping[str, Any], log: Sequence[Entry]) -> bool:
    """Whether the log has the read that a rule demands first, with the same arguments."""
    wanted = {name: encode(values[name]) for name, param in first.params.items() if param.required}
    return any(
        entry.ok and entry.tool == first.name and all(entry.arguments[name] == value for name, value in wanted.items())
        for entry in log
    )
