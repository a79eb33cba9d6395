"""What the assistant tells the user of a call's result, and an episode as the turns of its exported row."""

from collections.abc import Iterator, Sequence

from taskloom.compose import Node
from taskloom.compose.dispatch.english import TEXTS
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.request import Request
from taskloom.compose.dispatch.speaker import Speaker
from taskloom.compose.execute import Executed
from taskloom.jsontypes import Json
from taskloom.runtime import Write
from taskloom.spec import Domain
from taskloom.spec.types import rows_in
from taskloom.tasks import TextTurn
from taskloom.tasks.details import DispatchTurn
from taskloom.wording import grammar

_MOST_FIELDS = 7
_MOST_ROWS = 3
_PAGING = ("total", "page", "pages")


def report(speaker: Speaker, node: Node, *, plain: bool) -> str:
    """`plain` leaves out "Done." where the result says so itself."""
    step, domain = node.steps[0], speaker.catalogue.domain
    data, writes = step.result.data, step.entry.writes
    if isinstance(data, str) and (writes or data.endswith(".")):
        return f"{speaker.words('done')} {data}" if writes and not plain and speaker.rng.chance(0.5) else data
    if not writes:
        intent = node.request.intent if isinstance(node.request, Request) else None
        if isinstance(intent, GoalIntent) and isinstance(data, dict) and intent.shows in data:
            data = {intent.shows: _summary(data[intent.shows]) if data[intent.shows] is not None else TEXTS("none")}
        text = _summary(data)
        return speaker.words("report") + ("\n" if "\n" in text or ": " in text else " ") + text
    table, key, before, after = changed_record(domain, step)
    row, shown = f"{domain.tables[table].noun} {key}", data if isinstance(data, dict) else {}
    if before is None or after is None:
        added = {name: value for name, value in shown.items() if value != key and name not in step.call.arguments}
        text = TEXTS("created", row=row, details=_summary(added)) if after else TEXTS("removed", row=row)
    else:
        changed = {name: value for name, value in shown.items() if before.get(name) != after.get(name)}
        text = TEXTS("updated", row=row, changes=_summary(changed))
    return f"{speaker.words('done')} {text}"


def changed_record(domain: Domain, step: Executed) -> Write:
    """The record that a call was about: the one that it returns or names, before any of its children."""
    tool, data, writes = domain.tools[step.call.name], step.result.data, step.entry.writes
    named = [row for name, one in step.call.arguments.items() for row in rows_in(tool.params[name].type, one)]
    returned = tool.returns.type.table if tool.returns else ""
    wanted = [(returned, str(data.get(domain.tables[returned].key)))] if returned and isinstance(data, dict) else []

    def parents(write: Write) -> list[tuple[str, str]]:
        cells = write.after or write.before or {}
        refs = (column for column in domain.tables[write.table].stored if column.type.table)
        return [(column.type.table, cells[column.name]) for column in refs]

    made = [write for write in writes if write.before is None]
    roots = [(w.table, w.key) for w in made if not any((one.table, one.key) in parents(w) for one in made)]
    own = [row for row in named if row[0] != domain.actor_table]
    for row in (*wanted, *own, *roots, *named):
        if mine := [write for write in writes if (write.table, write.key) == row]:
            return mine[0]._replace(after=mine[-1].after)
        if row in (*wanted, *own) and not made and all(row in parents(write) for write in writes):
            return Write(*row, {}, {})  # only its children changed
    return writes[0]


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
