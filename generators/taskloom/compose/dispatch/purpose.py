"""What holds an episode together: which request may follow which, and whom or what it is about."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.jsontypes import as_text
from taskloom.spec import Domain
from taskloom.spec.intents_schema import Intent
from taskloom.spec.types import encode, rows_in
from taskloom.tasks import Call
from taskloom.world import World


def with_followers(domain: Domain, intents: Sequence[Intent], derived: Sequence[Intent]) -> list[Intent]:
    """The intents, in which each derived one knows those that may come next."""

    def followers(intent: Intent) -> tuple[str, ...]:
        return tuple(other.name for other in intents if other.tool != intent.tool and _follows(domain, intent, other))

    return [replace(intent, next=followers(intent)) if intent in derived else intent for intent in intents]


def _follows(domain: Domain, first: Intent, second: Intent) -> bool:
    """A goal leads to its `then`, a look at a row to a change of it, and a change to a look at its result."""
    one, other = domain.tools[first.tool], domain.tools[second.tool]
    taken = _tables(second)
    if isinstance(first, GoalIntent) and first.goal:
        rows = _tables(first) - {domain.actor_table}
        if isinstance(second, GoalIntent) and second.goal:
            shared = [
                name for name, (_, value) in first.blanks.items() if value.table in rows and name in second.blanks
            ]
            is_next = second.name in first.goal.then and not first.goal.gives.keys() & second.goal.variables.keys()
            return is_next or bool(first.goal.answer and other.changes & rows and shared)
        shown = other.lookup.table if other.lookup and other.lookup.how in ("get", "list") else ""
        return shown in one.changes - {domain.actor_table} and bool(taken) and taken <= _tables(first)
    if one.lookup is None:  # a quote, or the like
        return bool(other.changes and taken and taken == _tables(first))
    if other.changes:
        return one.lookup.table in taken or (one.lookup.table in other.changes and bool(taken & _tables(first)))
    return one.lookup.how == "get" and bool(other.lookup and other.lookup.how == "list" and one.lookup.table in taken)


def _tables(intent: Intent) -> set[str]:
    return {value.table for _, value in intent.blanks.values() if value.table}


def owner_of(world: World, table: str, key: str) -> str:
    """The customer whose row this is, if anybody's."""
    if table == world.domain.actor_table:
        return key
    owner = world.domain.tables[table].owner
    found = owner(world.context(), {"row": key}) if owner and key in world.tables[table] else None
    return "" if found is None else as_text(encode(found))


def customers_in(world: World, calls: Iterable[Call]) -> list[str]:
    """Whose rows these calls name, in their order."""
    tools = world.domain.tools
    arguments = [(tools[c.name].params[name].type, data) for c in calls if c.name for name, data in c.arguments.items()]
    rows = [(table, key) for type_, data in arguments for table, key in rows_in(type_, data)]
    return [owner for table, key in rows if key in world.tables[table] and (owner := owner_of(world, table, key))]
