"""Picks a goal's variables and phrasing, and describes its rows."""

from collections.abc import Mapping
from functools import partial
from itertools import islice
from typing import Any

from taskloom.compose.describe import Describer, Scope
from taskloom.compose.draft import Redraw
from taskloom.compose.service.request import BoundGoal
from taskloom.rng import Rng
from taskloom.spec.context import Context
from taskloom.spec.goals import Condition, Goal, Variable
from taskloom.world import Drawer

_DRAWS = 8


def bind(
    spec: Goal | Condition,
    context: Context,
    drawer: Drawer,
    rng: Rng,
    inherited: Mapping[str, Any],
    vague: bool = False,
) -> BoundGoal:
    """`inherited` holds the rows that variables of the same name take over."""
    values: dict[str, Any] = {}
    shared = frozenset(name for name in inherited if name in spec.variables and spec.variables[name].source.type.table)
    for name, variable in spec.variables.items():
        # A row that the phrase leaves to be worked out ("the cheapest") is that row, whatever went before.
        derived = name in shared and variable.source.how == "is"
        implied = derived and any(name not in phrase.names for phrase in spec.say.of(drawer.split))
        if implied and variable.source.exprs[0](context, values) != inherited[name]:
            shared -= {name}
        values[name] = inherited[name] if name in shared else pick(variable, context, values, drawer, rng)
    facts = {known: rng.choice(known.say.of(drawer.split)) for known in spec.knows} if isinstance(spec, Goal) else {}
    if vague and isinstance(spec, Goal) and spec.vague and spec.reply:
        phrase, reply = (rng.choice(bank.of(drawer.split)) for bank in (spec.vague, spec.reply))
        return BoundGoal(spec, values, phrase, reply, shared, facts=facts)
    return BoundGoal(spec, values, rng.choice(spec.say.of(drawer.split)), None, shared, facts=facts)


def suits(variable: Variable, context: Context, values: Mapping[str, Any], value: Any) -> bool:
    where, items = variable.where, value if variable.source.count else [value]
    return where is None or all(where(context, {**values, variable.name: item}) for item in items)


def pick(variable: Variable, context: Context, values: Mapping[str, Any], drawer: Drawer, rng: Rng) -> Any:
    source, where = variable.source, variable.where
    if source.how == "among" and not source.when:
        found, (fewest, most) = [], source.count or (1, 1)
        wanted = max(rng.between(fewest, most), 1)
        for item in islice(rng.in_turn(source.exprs[0](context, values) or ()), 60):
            if item not in found and (where is None or where(context, {**values, variable.name: item})):
                found.append(item)
                if len(found) == wanted:
                    break
        if len(found) >= max(fewest, 1):
            return found if source.count else found[0]
    else:
        for _ in range(1 if source.how == "is" else _DRAWS):
            value = drawer.draw(source, context, values, rng)
            if value is not None and suits(variable, context, values, value):
                return value
    raise Redraw("no row or value fits")


def describe_rows(bound: BoundGoal, context: Context, describer: Describer) -> None:
    """Gives a description to each row that the goal's phrase names."""
    for name, rows in bound.named.items():
        variable = bound.spec.variables[name]
        scope = _scope(bound, variable, describer)
        bound.described[name] = tuple(describer.describe(context, *row, scope, variable.described_by) for row in rows)


def _scope(bound: BoundGoal, variable: Variable, describer: Describer) -> Scope | None:
    """The list that a row was picked from, if the reader can know that list. "My latest" is never of a filtered one."""
    if variable.source.how != "among":
        return None
    among, type_ = variable.source.exprs[0], variable.source.type
    table = describer.domain.tables[(type_.item or type_).table]
    whole = among.source in (table.name, f"every.{table.name}")
    unknown = (among.names & bound.spec.variables.keys()).difference(bound.known)
    if whole or unknown or (table.owner and among.source.startswith("[")):
        return None
    return partial(among, variables=bound.values)
