"""The stateful search: sequences of calls, each drawn from the state that those before it left."""

from collections.abc import Iterator

from hypothesis import strategies as st

from taskloom.jsontypes import Json
from taskloom.runtime import Refusal, Session
from taskloom.spec import Domain
from taskloom.spec.context import EvaluationError
from taskloom.spec.types import rows_in
from taskloom.testing.case import Case
from taskloom.testing.strategies import tool_calls
from taskloom.world import broken_invariants, neighbourhood

_STEPS = 8
_AGAIN = st.sampled_from((False, False, False, True))


def writers(session: Session) -> list[str]:
    """The names of the session's tools that change rows."""
    return [name for name in session.toolbox if session.world.domain.tools[name].changes]


def _call_if_allowed(session: Session, name: str, arguments: Json) -> bool:
    """Makes a call, unless a rule forbids it: a spec may leave an invariant to the policy, for the agent to keep."""
    domain, state = session.world.domain, session.store.rows
    try:
        values = session.toolbox[name].parse(arguments)
        rows = [row for param in domain.tools[name].params.values() for row in rows_in(param.type, values[param.name])]
        context = session.world.context(state)
        owners = (owner(context, {"row": key}) for table, key in rows if (owner := domain.tables[table].owner))
        context = session.world.context(state, next(owners, None))
        if not all(rule.allow[name](context, values) for rule in domain.rules.values() if name in rule.allow):
            return False
    except (Refusal, EvaluationError):
        return False
    return session.call(name, arguments).ok


@st.composite
def sequences(draw: st.DrawFn, domain: Domain, starts: st.SearchStrategy[Case], every_call: bool = False) -> Case:
    """A strategy for writes that ran, some of them twice. With `every_call`, reads and refused calls too."""
    case = draw(starts)
    session = case.session(domain)
    names = list(session.toolbox) if every_call else writers(session)
    calls: list[tuple[str, Json]] = []
    for _ in range(_STEPS if names else 0):
        if len(calls) > 0 and draw(_AGAIN):
            name, arguments = draw(st.sampled_from(calls[::-1]))
        else:
            call = draw(tool_calls(session, tools=names))
            name, arguments = call.name, call.arguments
        if _call_if_allowed(session, name, arguments) or every_call:
            calls.append((name, arguments))
    return case.but(calls=tuple(calls))


def broken_by_calls(domain: Domain, case: Case) -> Iterator[str]:
    """The invariants that an example's calls break.

    Rows next to a write are checked after each call, and at the end every row whose invariants could have moved.
    """
    session = case.session(domain)
    context = session.world.context(session.store.rows)
    for name, arguments in case.calls:
        if not _call_if_allowed(session, name, arguments):
            continue
        near = (row for write in session.store.log()[-1].writes for row in neighbourhood(domain, *write))
        yield from broken_invariants(domain, context, dict.fromkeys(near))
    changed = {
        (table, column)
        for table, _, before, after in session.store.changes()
        for column in ("", *domain.tables[table].columns)
        if before is None or after is None or before.get(column) != after.get(column)
    }
    for table in domain.tables.values():
        if any(invariant.reads & changed for invariant in table.invariants):
            yield from broken_invariants(domain, context, ((table.name, key) for key in context.state.keys(table.name)))


def simpler(case: Case) -> Iterator[Case]:
    """The example with one call less, or a simpler argument."""
    calls = case.calls
    for at in reversed(range(len(calls))):
        yield case.but(calls=(*calls[:at], *calls[at + 1 :]))
    for at, (name, arguments) in enumerate(calls):
        for simple in _simpler_values(arguments):
            yield case.but(calls=(*calls[:at], (name, simple), *calls[at + 1 :]))


def _simpler_values(value: Json) -> Iterator[Json]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield {other: kept for other, kept in value.items() if other != name}
            yield from (value | {name: simple} for simple in _simpler_values(item))
    elif isinstance(value, list):
        yield from ([*value[:at], *value[at + 1 :]] for at in range(len(value)))
    elif (type(value) is int or type(value) is float) and value:
        whole = int(value)
        closer = (whole - int(whole / 2**power) for power in range(abs(whole).bit_length()))
        yield from (*closer, *([whole] if whole != value else []))
