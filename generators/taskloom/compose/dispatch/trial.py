"""Tries calls before a task is built on them."""

from collections.abc import Iterable, Mapping

from taskloom.runtime import Result, Session, Setup
from taskloom.runtime.policy import breaches
from taskloom.spec.policy import IDENTIFY_FIRST
from taskloom.spec.types import Json
from taskloom.world import World
from taskloom.world.invariants import broken_invariants, neighbourhood


def sound(session: Session, result: Result) -> bool:
    """Whether the last call worked and left every invariant true. A tool may rely on the policy for that."""
    domain, writes = session.world.domain, session.store.log()[-1].writes
    rows = (row for write in writes for row in neighbourhood(domain, *write))
    return result.ok and not any(broken_invariants(domain, session.world.context(session.store.rows), rows))


def work(world: World, setup: Setup, calls: Iterable[tuple[str, Mapping[str, Json]]]) -> bool:
    session = Session(world, setup)
    return all(sound(session, session.call(name, arguments)) for name, arguments in calls)


def permitted(world: World, setup: Setup, actor: str, name: str, arguments: Mapping[str, Json]) -> bool:
    """Whether the call works and the policy allows it to this customer, leaving aside what must be called first."""
    if not work(world, setup, [(name, arguments)]):
        return False
    domain, values = world.domain, Session(world, setup).toolbox[name].parse(arguments)
    broken = breaches(domain, world.context(actor=actor), name, values, ())
    return all(rule == IDENTIFY_FIRST or (rule in domain.rules and domain.rules[rule].first) for rule in broken)
