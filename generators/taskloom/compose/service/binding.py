"""Picks a goal's variables and phrasing, and describes its rows."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any

from taskloom.compose.describe import Describer, Description, Scope
from taskloom.compose.draft import Redraw
from taskloom.compose.service.request import BoundGoal
from taskloom.rng import Rng
from taskloom.spec.causes import Cause, can_give
from taskloom.spec.context import Context
from taskloom.spec.goals import Condition, Goal, Variable
from taskloom.spec.types import fit
from taskloom.world import Drawer

_DRAWS = 8


def bind(
    spec: Goal | Condition | Cause,
    context: Context,
    drawer: Drawer,
    rng: Rng,
    inherited: Mapping[str, Any],
    vague: bool = False,
    cause: BoundGoal | None = None,
) -> BoundGoal:
    """`inherited` holds the rows that variables of the same name take over. The others take those of the `cause`."""
    given: set[str] = set()
    values: dict[str, Any] = {}
    shared = frozenset(name for name in inherited if name in spec.variables and spec.variables[name].source.type.table)
    for name, variable in spec.variables.items():
        # A row that the phrase leaves to be worked out ("the cheapest") is that row, whatever went before.
        derived = name in shared and variable.source.how == "is"
        implied = derived and any(name not in phrase.names for phrase in spec.say.of(drawer.split))
        if implied and variable.source.exprs[0](context, values) != inherited[name]:
            shared -= {name}
        own = cause.spec.variables.get(name) if cause else None
        if name in shared:
            values[name] = inherited[name]
        elif cause and own and can_give(own.source.type, variable.source.type):
            values[name] = _given(variable, context, values, fit(variable.source.type, cause.values[name]))
            given.add(name)
        else:
            values[name] = pick(variable, context, values, drawer, rng)
    facts = {known: rng.choice(known.say.of(drawer.split)) for known in spec.knows} if isinstance(spec, Goal) else {}
    bound = partial(BoundGoal, spec, values, shared=shared, facts=facts, cause=cause, given=frozenset(given))
    if vague and isinstance(spec, Goal) and spec.vague and spec.reply:
        phrase, reply = (rng.choice(bank.of(drawer.split)) for bank in (spec.vague, spec.reply))
        if not (cause and given & cause.said & reply.names):  # what has been told cannot be left out
            return bound(phrase, reply)
    return bound(spec.say.draw(drawer.split, rng))


def _given(variable: Variable, context: Context, values: Mapping[str, Any], value: Any) -> Any:
    """A cause's value, if it is one that the variable could have picked."""
    source, items = variable.source, value if variable.source.count else [value]
    if source.how == "among":
        fits = all(item in (source.exprs[0](context, values) or ()) for item in items)
    elif source.how == "is" and not source.exprs[0].random:
        fits = fit(source.type, source.exprs[0](context, values)) == value
    else:
        fits = not source.type.values or value in source.type.values
    if not (fits and suits(variable, context, values, value)):
        raise Redraw("no row or value fits")
    return value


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


def describe_rows(bound: BoundGoal, context: Context, describer: Describer, earlier: Sequence[BoundGoal] = ()) -> None:
    """Gives a description to each row that the goal's phrase names.

    A row that its cause or one of the `earlier` goals has described keeps that description, so that the message can
    refer back to it. No description repeats a detail of another, as "the kettle from my order with the kettle" would.
    """
    stated: set[object] = set()
    described = {}
    # A later variable is picked among an earlier one's rows, and has fewer other ways to be described.
    for name, rows in reversed(bound.named.items()):
        variable = bound.spec.variables[name]
        scope = _scope(bound, variable, describer)
        described[name] = tuple(
            _described_before(bound, variable, row, earlier)
            or describer.describe(context, *row, scope, variable.described_by, avoid=stated)
            for row in rows
        )
        stated |= {detail for one in described[name] for detail in one.details()}
    bound.described |= dict(reversed(described.items()))


def _described_before(
    bound: BoundGoal, variable: Variable, row: tuple[str, str], earlier: Sequence[BoundGoal]
) -> Description | None:
    """A variable with descriptions of its own has phrases that are built around them, and takes no others."""
    for other in () if variable.described_by else filter(None, (bound.cause, *earlier)):
        for name, theirs in other.spec.variables.items():
            found = next((one for one in other.described.get(name, ()) if (one.table.name, one.key) == row), None)
            if found and not theirs.described_by and other is bound.cause:
                bound.described |= _located_by(other, theirs)
                return found
            if found and not theirs.described_by and _among_the_same(variable, theirs, other):
                return found
    return None


def _located_by(cause: BoundGoal, variable: Variable) -> dict[str, tuple[Description, ...]]:
    """The descriptions of the rows among whose own the cause has picked this one, which a reader has to find first."""
    found: dict[str, tuple[Description, ...]] = {}
    for name, other in cause.spec.variables.items():
        if name == variable.name:
            break
        if name in variable.source.names:
            found |= _located_by(cause, other)
            found |= {f"cause's {name}": cause.described[name]} if name in cause.described else {}
    return found


def _among_the_same(variable: Variable, theirs: Variable, other: BoundGoal) -> bool:
    """Whether both are picked from one list, which no other variable decides."""
    if not variable.source.how == theirs.source.how == "among":
        return False
    own, among = variable.source.exprs[0], theirs.source.exprs[0]
    return own.source == among.source and among.names.isdisjoint(other.spec.variables)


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
