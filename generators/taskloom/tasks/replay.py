"""Plays a list of calls in a session."""

from collections.abc import Iterable, Iterator

from taskloom.grading.expect import rename
from taskloom.runtime import Result, Session
from taskloom.tasks.task import Call


def replay(session: Session, calls: Iterable[Call]) -> Iterator[tuple[Call, Result]]:
    """Each call as it was made, with its result. In another order new rows get other keys, and later calls follow."""
    keys: dict[str, str] = {}
    for call in calls:
        if not call.name:
            yield call, Result(True, session.say(call.arguments["text"]) or "")
            continue
        made = Call(call.name, rename(call.arguments, keys), call.writes, call.creates, call.fails) if keys else call
        result = session.call(made.name, made.arguments)
        if call.creates and result.ok:
            created = [write.key for write in session.store.log()[-1].writes if write.before is None]
            keys |= {old: new for old, new in zip(call.creates, created, strict=False) if old != new}
        yield made, result
