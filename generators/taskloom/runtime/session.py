"""An agent's calls against one store and one workspace."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from taskloom import limits
from taskloom.errors import TaskloomError, suggest
from taskloom.files import FileError
from taskloom.jsontypes import Json, as_object
from taskloom.runtime import faults
from taskloom.runtime.apps.revisions import renamed_to
from taskloom.runtime.customer.troubleshooting import customer_turn
from taskloom.runtime.handbook import with_handbook
from taskloom.runtime.outcomes import Breach
from taskloom.runtime.policy import breaches
from taskloom.runtime.setup import Setup, amended
from taskloom.runtime.state import Overlay
from taskloom.runtime.store import Entry, MemoryStore, Store
from taskloom.runtime.tool import Refusal, Tool, ToolContext, ToolSchema
from taskloom.runtime.toolbox import narrowed_toolbox, toolbox
from taskloom.runtime.user import user_reply
from taskloom.runtime.workspace import MemoryWorkspace, Workspace
from taskloom.spec.context import EvaluationError, State
from taskloom.spec.types import encode_fields
from taskloom.wording import Texts
from taskloom.world import World

TEXTS = Texts("tools/session.yaml")
CUT = TEXTS("cut")
ERROR_PREFIX = TEXTS("error_prefix")
_dumps = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class EpisodeOver(TaskloomError):
    """An error for a call or a grading after the final grading."""

    def __init__(self) -> None:
        super().__init__("this episode has had its final grading, and takes no more calls or gradings")


class Result(NamedTuple):
    """What a call gives back: its data, or with `ok` false an error message."""

    ok: bool
    data: Json

    @property
    def text(self) -> str:
        """What the agent reads."""
        text = self.data if isinstance(self.data, str) else _dumps(self.data)
        return text if len(text) <= limits.RESULT_CHARACTERS else text[: limits.RESULT_CHARACTERS - len(CUT)] + CUT


def start_state(world: World, setup: Setup) -> State:
    """The world with a task's patch over it."""
    if not setup.patch:
        return world
    state = Overlay(world)
    for table, rows in setup.patch.items():
        state.changed[table] = {key: world.decode_row(table, as_object(row)) for key, row in rows.items()}
    return state


class Session:
    """The agent's side of an episode: its tools, calls and text turns."""

    def __init__(
        self, world: World, setup: Setup, store: Store | None = None, workspace: Workspace | None = None
    ) -> None:
        self.world = amended(world, setup.settings)
        self.setup = setup
        self.store = store or MemoryStore(start_state(world, setup))
        self.workspace = workspace or MemoryWorkspace(setup.files)
        served, in_words, terminal = setup.actor is not None, setup.customer is not None, self.workspace.allow_terminal
        self.toolbox: Mapping[str, Tool] = toolbox(
            world.domain, setup.apps, service=served, in_words=in_words, terminal=terminal, version=setup.tools_version
        )
        if setup.offered or setup.rules is not None:
            self.toolbox = narrowed_toolbox(self.toolbox, setup.offered, setup.rules)
        if setup.handbook:
            self.toolbox = with_handbook(self.toolbox)
        self._over = False
        self._calls = self._characters = 0  # in the log

    @property
    def tools(self) -> list[ToolSchema]:
        """The tools in OpenAI's function format."""
        return [tool.schema for tool in self.toolbox.values()]

    @property
    def read_only_tools(self) -> set[str]:
        """The names of the tools that can change nothing."""
        return {name for name, tool in self.toolbox.items() if tool.read_only}

    def call(self, name: str, arguments: Json = None) -> Result:
        """Call a tool.

        A bad call gives an error result and changes nothing. `arguments` may be a mapping or its JSON text.
        """
        with self.store.turn():
            self._check_open()
            if self._is_full():
                limit = TEXTS("episode_full", calls=limits.EPISODE_CALLS, characters=limits.LOG_CHARACTERS)
                return Result(False, ERROR_PREFIX + limit)
            entry, result = self._execute(name, arguments, self.store.rows)
            self.store.commit(entry)
            self._count(entry)
        return result

    def _check_open(self) -> None:
        if self._over:
            raise EpisodeOver

    def _is_full(self) -> bool:
        return self._calls >= limits.EPISODE_CALLS or self._characters >= limits.LOG_CHARACTERS

    def _count(self, entry: Entry) -> None:
        """Count an entry of the log against the episode's limits: its arguments, and the values that it wrote."""
        self._calls += 1
        for value in entry.arguments.values():
            self._characters += len(str(value))
        for _, _, before, after in entry.writes:
            for name, value in after.items() if after else ():
                if not before or (value is not before[name] and value != before[name]):
                    self._characters += len(str(value))

    def _execute(self, name: str, arguments: Json, before: State) -> tuple[Entry, Result]:
        """A call's log entry and result. Files are changed at once, and rows when the entry is committed."""
        world, actor, rows = self.world, self.setup.actor, Overlay(before)
        logged: Mapping[str, Json] = {}
        try:
            tool = (self.toolbox.get(name) or renamed_to(self.toolbox, name)) if isinstance(name, str) else None
            if tool is None:
                name = ascii(name)[:80].strip("'") or "?"
                raise Refusal(TEXTS("unknown_tool", name=name, suggestion=suggest(name, self.toolbox)))
            name = tool.name
            values, logged = parse_arguments(tool, arguments)
            fault = self.setup.faults[name] if faults.is_due(self.setup, self.store.log(), name) else None
            if fault and fault != "timeout":
                return faults.unavailable(name), Result(False, ERROR_PREFIX + faults.error_of(fault))
            context = ToolContext(world, self.setup, rows, world.context(rows, actor), self.workspace, self.store)
            data = tool.run(context, values)
        except (Refusal, FileError, EvaluationError) as error:
            cause = str(error).rsplit(": ", 1)[-1] if isinstance(error, EvaluationError) else str(error)
            refused = Entry(name, logged, False, breaches=(error.rule,) if isinstance(error, Breach) else ())
            return refused, Result(False, ERROR_PREFIX + cause.encode(errors="replace").decode())
        broken: tuple[str, ...] = ()
        if tool.writes and actor is not None:
            broken = breaches(world.domain, world.context(before, actor), name, values, self.store.log())
        entry = Entry(name, logged, True, tuple(rows.writes), broken)
        if fault:
            return entry, Result(False, ERROR_PREFIX + faults.error_of(fault))
        return entry, Result(True, _with_notes(data, self.setup.notes) if self.setup.notes else data)

    def say(self, text: str) -> str | None:
        """Take a plain text turn. Gives the user's reply, or None if the chat is over."""
        with self.store.turn():
            self._check_open()
            if self._is_full():
                return None
            text = str(text).encode(errors="replace").decode()
            if self.setup.customer:
                said, answer = customer_turn(self.setup, self.world, self.store.rows, self.store.log(), text)
            else:
                reply = user_reply(self.world.domain, self.setup, self.store.log(), text)
                said, answer = reply.entry(text), reply.text
            self.store.commit(said)
            self._count(said)
        return answer


def _with_notes(data: Json, notes: Mapping[str, str]) -> Json:
    """A result in which each row that has a note shows it. A row's first value is its key."""
    if isinstance(data, list):
        return [_with_notes(item, notes) for item in data]
    if not isinstance(data, dict) or not data:
        return data
    shown, key = {name: _with_notes(value, notes) for name, value in data.items()}, next(iter(data.values()))
    return {**shown, TEXTS("notes_field"): notes[key]} if isinstance(key, str) and key in notes else shown


def parse_arguments(tool: Tool, arguments: Json) -> tuple[dict[str, Any], Mapping[str, Json]]:
    """A call's values as the tool takes them, and as the log holds them."""
    try:
        given = arguments if type(arguments) is dict else _loaded(arguments)
        if len(repr(given)) > limits.ARGUMENT_CHARACTERS:
            raise Refusal(TEXTS("arguments_too_long", most=limits.ARGUMENT_CHARACTERS))
        values = tool.parse(given)
        return values, encode_fields(values)
    except RecursionError:
        raise Refusal(TEXTS("arguments_too_deep")) from None
    except ValueError:  # an integer of thousands of digits has no repr
        raise Refusal(TEXTS("number_out_of_range")) from None


def _loaded(arguments: Json) -> Json:
    if not isinstance(arguments, str):
        return {} if arguments is None else arguments
    try:
        data: Json = json.loads(arguments.strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise Refusal(TEXTS("invalid_json", cause=error)) from None
    return data
