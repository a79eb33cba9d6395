"""Plays a list of calls in a session."""

from collections.abc import Iterable, Iterator, Mapping

from taskloom.grading.expect import rename
from taskloom.runtime import Entry, Result, Session
from taskloom.runtime.faults import is_fault
from taskloom.tasks.task import Call, TextTurn


def replay(session: Session, calls: Iterable[Call], keys: Mapping[str, str] = {}) -> Iterator[tuple[Call, Result]]:
    """Each call as it was made, with its result. In another order new rows get other keys, and later calls follow.

    `keys` are those that have moved in the session so far.
    """
    for call in calls:
        if isinstance(call, TextTurn):
            yield call, Result(True, session.say(call.text) or "")
            continue
        made = call.given(moved) if keys and (moved := rename(call.arguments, keys)) != call.arguments else call
        result = session.call(made.name, made.arguments)
        if not (result.ok or call.fails) and session.setup.faults and is_fault(session.store.log()[-1]):
            result = session.call(made.name, made.arguments)  # among other calls, another may be the first to fail
        if call.creates and (result.ok or call.fails):
            keys = {**keys, **moved_keys(call, session.store.log()[-1])}
        yield made, result


def moved_keys(call: Call, entry: Entry) -> dict[str, str]:
    """The keys that a logged call gave to its new rows, by the solution's keys, where the two differ."""
    return {old: new for old, new in zip(call.creates, entry.created, strict=False) if old != new}
