"""What the assistant tells the user of a call's result."""

from collections.abc import Sequence

from taskloom.compose.dispatch.script import Script
from taskloom.runtime import Result, Write
from taskloom.spec.types import Json
from taskloom.wording import grammar

_MOST_FIELDS = 7
_MOST_ROWS = 3
_PAGING = ("total", "page", "pages")


def report(script: Script, result: Result, writes: Sequence[Write], *, plain: bool = False) -> str:
    """`plain` leaves out "Done." where the result says so itself."""
    banks, data = script.catalogue.banks, result.data
    if isinstance(data, str) and (writes or data.endswith(".")):
        return f"{script.voice.say(banks['done'])} {data}" if writes and not plain and script.rng.chance(0.5) else data
    if writes:
        table, key, before, after = writes[0]
        row = f"{script.world.domain.tables[table].noun} {key}"
        if before is None or after is None:
            return f"{script.voice.say(banks['done'])} I {'removed' if after is None else 'created'} {row}."
        shown = data if isinstance(data, dict) else {}
        changed = {name: value for name, value in shown.items() if before.get(name) != after.get(name)}
        return f"{script.voice.say(banks['done'])} I updated {row}" + (f" ({_summary(changed)})." if changed else ".")
    text = _summary(data)
    return script.voice.say(banks["report"]) + ("\n" if "\n" in text or ": " in text else " ") + text


def _summary(data: Json) -> str:
    if isinstance(data, list):
        more = [f"... and {len(data) - _MOST_ROWS} more"] if len(data) > _MOST_ROWS else []
        return "\n".join([*(f"- {_summary(item)}" for item in data[:_MOST_ROWS]), *more]) or "nothing."
    if not isinstance(data, dict):
        return grammar.spoken(data)
    content = [value for name, value in data.items() if name not in _PAGING]
    if len(content) == 1 and isinstance(content[0], list):
        return _summary(content[0])
    fields = [(name, value) for name, value in data.items() if value is not None and not isinstance(value, list | dict)]
    return "; ".join(f"{name.replace('_', ' ')}: {grammar.spoken(value)}" for name, value in fields[:_MOST_FIELDS])
