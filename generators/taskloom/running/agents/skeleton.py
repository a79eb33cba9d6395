"""The `skeleton` agent: it makes the named files and messages, with no data in them.

It takes the solution's calls that make something, and strips from them whatever the prompt does not state.
"""

import re
from collections.abc import Iterator

from taskloom.compose import kind_named
from taskloom.grading.files import TableCheck
from taskloom.grading.talk import Answered
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.running.agents.identification import identify
from taskloom.running.agents.mentions import states
from taskloom.runtime.outcomes import ANSWER
from taskloom.spec.types import JsonSchema
from taskloom.tasks import Call, Task
from taskloom.tasks.conversation import Conversation, ToolCall, Turn

_PLACES = ("path", "source", "target", "sheet", "start", "number", "position", "under_heading", "old_text")
_ADDRESS = re.compile(r"([\w.+-]+)@[\w.-]+")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?)?")
_TABLE_RULE = re.compile(r"[|: -]+")


def skeleton(conversation: Conversation, rng: Rng) -> Iterator[Turn]:
    task, toolbox = conversation.task, conversation.episode.toolbox
    kind = kind_named(task.kind)
    yield from identify(task)
    for call in task.solution:
        if kind.has_policy and call.name == ANSWER:
            yield Turn(calls=(ToolCall.of(ANSWER, {"value": "0"}),))
        elif call.writes and not (kind.has_policy or kind.grades_calls):
            yield from _without_data(task, call, toolbox[call.name].schema["function"]["parameters"])
    yield from [Turn("It is 0.")] * sum(isinstance(check, Answered) for check in task.checks)
    yield Turn("Done.")


def _without_data(task: Task, call: Call, schema: JsonSchema) -> Iterator[Turn]:
    """A call of the solution, with only what the prompt states in its arguments."""
    if call.name == "import_sheet":  # its data comes from a query
        place = {"path": call.arguments["path"], "sheet": call.arguments["sheet"]}
        tables = (check for check in task.checks if isinstance(check, TableCheck) and check.path == place["path"])
        rows = [list(table.columns) for table in tables if table.place in ("", place["sheet"])][:1]
        if not call.arguments.get("append"):
            yield Turn(calls=(ToolCall.of("write_sheet", place | {"rows": rows}),))
        return
    on_file = call.name not in task.world.domain.tools
    if not (on_file or call.creates):
        return
    made = {key for earlier in task.solution for key in earlier.creates}
    moments = [str(value) for value in call.arguments.values() if _MOMENT.fullmatch(str(value))]
    on_time = any(len(moment) == 10 or states(task.prompt, moment[11:16]) for moment in moments)
    arguments: dict[str, Json] = {}
    for name, value in call.arguments.items():
        wanted = schema["properties"][name]
        if (on_file and name in _PLACES) or "enum" in wanted or str(value) in made:
            arguments[name] = value
        elif isinstance(value, str) and value in moments:
            arguments[name] = value if on_time else f"{value[:10]}T{10 + moments.index(value)}:00"
        elif kept := _stated(value, task.prompt):
            arguments[name] = kept
        elif name in schema["required"]:
            arguments[name] = _blank(value)
    yield Turn(calls=(ToolCall.of(call.name, arguments),))


def _blank(value: Json) -> Json:
    """A stand-in that a tool will accept."""
    if isinstance(value, list):
        return [_blank(item) for item in value[:1]]
    if isinstance(value, str):
        return "someone@example.com" if _ADDRESS.fullmatch(value) else "To follow."
    return value if isinstance(value, bool) else 1


def _stated(value: Json, prompt: str) -> Json:
    """What the prompt gives of a value. A person whom it names counts as given with their address."""
    if isinstance(value, list):
        return [item for item in value if item == _stated(item, prompt)]
    if isinstance(value, dict):
        return {name: _stated(item, prompt) for name, item in value.items()}
    if isinstance(value, bool) or states(prompt, str(value)):
        return value
    if address := _ADDRESS.fullmatch(str(value)):
        names = re.findall(r"[a-z]{3,}", address[1].lower())
        return value if names and all(states(prompt, name) for name in names) else None
    lines = [line for line in str(value).splitlines() if _is_heading(line, prompt)]
    return "\n".join(lines) if "".join(lines).strip() else None


def _is_heading(line: str, prompt: str) -> bool:
    """Whether a line is a heading or a table's head in the prompt's words."""
    cells = [cell.strip() for cell in re.split(r"[|,]", line.lstrip("# "))]
    return bool(_TABLE_RULE.fullmatch(line)) or all(states(prompt, cell) for cell in cells if cell)
