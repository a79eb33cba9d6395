"""What the assistant tells the user of a call's result, and an episode as the turns of its exported row."""

from collections.abc import Iterator, Sequence

from taskloom.compose.dispatch.english import TEXTS
from taskloom.compose.dispatch.speaker import Speaker
from taskloom.compose.execute import Executed
from taskloom.jsontypes import Json
from taskloom.tasks import TextTurn
from taskloom.tasks.details import DispatchTurn
from taskloom.wording import grammar

_MOST_FIELDS = 7
_MOST_ROWS = 3
_PAGING = ("total", "page", "pages")


def report(speaker: Speaker, step: Executed, *, plain: bool) -> str:
    """`plain` leaves out "Done." where the result says so itself."""
    data, writes = step.result.data, step.entry.writes
    if isinstance(data, str) and (writes or data.endswith(".")):
        return f"{speaker.words('done')} {data}" if writes and not plain and speaker.rng.chance(0.5) else data
    if not writes:
        text = _summary(data)
        return speaker.words("report") + ("\n" if "\n" in text or ": " in text else " ") + text
    table, key, before, after = writes[0]
    row = f"{speaker.catalogue.domain.tables[table].noun} {key}"
    if before is None or after is None:
        shown = {name: value for name, value in data.items() if value != key} if after and type(data) is dict else {}
        added = {name: value for name, value in shown.items() if name not in step.call.arguments}
        return f"{speaker.words('done')} {TEXTS('created' if after else 'removed', row=row, details=_summary(added))}"
    changed = {name: data[name] for name in data if before.get(name) != after.get(name)} if type(data) is dict else {}
    return f"{speaker.words('done')} {TEXTS('updated', row=row, changes=_summary(changed))}"


def _summary(data: Json) -> str:
    if isinstance(data, list):
        more = [TEXTS("more_rows", count=len(data) - _MOST_ROWS)] if len(data) > _MOST_ROWS else []
        return "\n".join([*(f"- {_summary(item)}" for item in data[:_MOST_ROWS]), *more]) or TEXTS("no_rows")
    if not isinstance(data, dict):
        return grammar.spoken(data)
    content = [value for name, value in data.items() if name not in _PAGING]
    if len(content) == 1 and isinstance(content[0], list):
        return _summary(content[0])
    fields = [(name, value) for name, value in data.items() if value is not None and not isinstance(value, list | dict)]
    return "; ".join(f"{name.replace('_', ' ')}: {grammar.spoken(value)}" for name, value in fields[:_MOST_FIELDS])


def turns_of(messages: Sequence[str], steps: Sequence[Executed]) -> Iterator[DispatchTurn]:
    """The user speaks first, and after each text turn but the last."""
    user = [DispatchTurn("user", message) for message in messages]
    yield user.pop(0)
    for step in steps:
        if isinstance(step.call, TextTurn):
            yield DispatchTurn("assistant", step.call.text)
            if user:
                yield user.pop(0)
        else:
            yield DispatchTurn("assistant", tool_calls=({"name": step.call.name, "arguments": step.call.arguments},))
            yield DispatchTurn("tool", tool_response=step.text)
