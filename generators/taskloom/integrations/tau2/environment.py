"""A world as an environment of tau2-bench, whose tools call our episode."""

# Without the package installed, its classes have no types.
# mypy: allow-subclassing-any

import inspect
import keyword
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tau2.environment.environment import Environment
from tau2.environment.tool import Tool as PeerTool
from tau2.environment.toolkit import ToolKitBase, ToolType, is_tool

from taskloom.errors import TaskloomError
from taskloom.export.toolscale import PASSED, START, TEXTS
from taskloom.integrations.tau2.simulation import Simulation
from taskloom.integrations.tau2.user import MARK, started
from taskloom.jsontypes import Json
from taskloom.rng import digest
from taskloom.runtime import Tool
from taskloom.runtime.outcomes import ASK
from taskloom.runtime.session import ERROR_PREFIX
from taskloom.tasks import Task


class TaskEnvironment(Environment):
    """The environment for the tasks of the example's world. A record's first action starts its own task."""

    def __init__(self, name: str, example: Task, find: Callable[[str], Task], solo_mode: bool) -> None:
        if solo_mode and example.setup.customer:
            raise TaskloomError(f"{name} holds conversations, which need a user")
        actor = example.world.domain.actor
        assert actor is not None
        self._find, self._customer = find, actor.called
        self._patch: Mapping[str, Mapping[str, Json]] = {}
        self._simulation = Simulation(example)
        self._responding = False  # to a call in a message, where tau2 turns an exception into an error result
        self._redirects = not solo_mode and not example.setup.customer  # from `ask_customer` to the user
        policy = example.system_prompt
        if self._redirects:
            policy = f"{policy.rstrip()}\n\n{TEXTS('live_chat', who=self._customer)}\n"
        super().__init__(name, policy, self._toolkit(), solo_mode=solo_mode)

    def set_state(
        self, initialization_data: Any, initialization_actions: Any, message_history: Sequence[Any], **options: Any
    ) -> None:
        """Replays the talk as well as the calls. This is how tau2's evaluator brings a new environment to the end."""
        super().set_state(initialization_data, initialization_actions, [], **options)
        simulation = self._simulation
        replies = [
            at for at, message in enumerate(message_history) if message.role == "user" and not message.is_tool_call()
        ]
        simulation.scripted = bool(replies) and message_history[replies[0]].raw_data == MARK
        start = 0
        for at in replies[1:]:  # the first answers tau2's own greeting
            super().set_state(None, None, message_history[start:at], **options)
            tell = simulation.episode.say if simulation.scripted else simulation.told_to_model.append
            tell(message_history[at - 1].content or "")
            start = at
        super().set_state(None, None, message_history[start:], **options)

    def get_response(self, message: Any) -> Any:
        self._responding = True
        try:
            return super().get_response(message)
        finally:
            self._responding = False

    def _start(self, id: str) -> None:
        task = self._find(id)
        self._simulation = Simulation(replace(task, setup=replace(task.setup, patch=self._patch)))
        started.set(self._simulation)

    def _update(self, update_data: Mapping[str, Mapping[str, Json]] | None = None) -> None:
        self._patch = update_data or {}

    def _call(self, name: str, arguments: dict[str, Json]) -> str:
        if name == ASK and self._redirects:
            return TEXTS("ask_in_chat", who=self._customer)
        result = self._simulation.episode.call(name, arguments)
        # Evaluators call a record's `actions` directly. Some are meant to be refused, which would stop ToolOrchestra's.
        if not result.ok and self._responding:
            raise ValueError(result.text.removeprefix(ERROR_PREFIX))
        return result.text

    def _toolkit(self) -> Any:
        """tau2 finds a toolkit's tools when its class is made, so the class is made in one go."""
        tools = self._simulation.episode.toolbox

        def method(tool: Tool) -> Any:
            def call(toolkit: object, /, **arguments: Json) -> str:
                return self._call(tool.name, arguments)

            call.__name__, call.__doc__ = tool.name, tool.description
            call.__signature__ = _signature(tool)  # type: ignore[attr-defined]
            return is_tool(ToolType.WRITE if tool.writes else ToolType.READ)(call)

        def get_tools(toolkit: Any, include: Sequence[str] | None = None) -> dict[str, Any]:
            return {name: exact(toolkit.tools[name]) for name in tools if include is None or name in include}

        schema = property(lambda tool: tools[tool.name].schema)
        exact = type("Tool", (PeerTool,), {"__module__": __name__, "openai_schema": schema})
        members = {
            START: staticmethod(self._start),
            PASSED: lambda _: self._simulation.grade().passed,
            "update_db": staticmethod(self._update),
            "get_db_hash": lambda _: digest(sorted(map(repr, self._simulation.episode.store.changes()))),
            "get_tools": get_tools,
            "tool_mutates_state": lambda _, name: True,  # or a replay skips the reads, which a rule may demand
        }
        if taken := sorted(tools.keys() & {*members, *dir(ToolKitBase), "db"}):
            raise TaskloomError(f'tau2 uses the name "{taken[0]}" itself, so no tool can have it')
        methods = {name: method(tool) for name, tool in tools.items()}
        return type(ToolKitBase)("Toolkit", (ToolKitBase,), members | methods)()


def _signature(tool: Tool) -> inspect.Signature:
    """A tool's Python signature, for tau2's own listings. The model is shown our schema, and we check the arguments."""
    kind = inspect.Parameter.KEYWORD_ONLY
    params = [
        inspect.Parameter(param.name, kind, default=inspect.Parameter.empty if param.required else None)
        for param in tool.params
        if not keyword.iskeyword(param.name) and param.name != "self"
    ]
    return inspect.Signature([inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY), *params])
