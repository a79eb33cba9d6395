"""Our scripted customer as a user of tau2-bench."""

# Without the package installed, its classes have no types.
# mypy: allow-subclassing-any

from contextvars import ContextVar
from typing import Any

from tau2.data_model.message import UserMessage
from tau2.user.user_simulator import STOP, UserSimulator, UserState

from taskloom.errors import TaskloomError
from taskloom.integrations.tau2.simulation import Simulation

USER = "taskloom"
MARK = {"user": USER}  # the `raw_data` of our customer's messages, by which the evaluator knows who spoke

# tau2 gives a user no way to its environment. But it starts the task and then the user, in one thread.
started: ContextVar[Simulation | None] = ContextVar("started", default=None)


class ScriptedUser(UserSimulator):
    """A user that opens with the task's prompt, and then gives the replies of `episode.say`. It calls no model."""

    def set_seed(self, seed: int) -> None:
        """The replies do not vary."""

    def get_init_state(self, message_history: list[Any] | None = None) -> Any:
        simulation = started.get()
        started.set(None)
        if simulation is None or simulation.task.world_id not in str(self.instructions):
            raise TaskloomError(f"the user {USER} plays only the tasks of taskloom's domains")
        self._simulation = simulation
        return UserState(system_messages=[], messages=list(message_history or ()))

    def generate_next_message(self, message: Any, state: Any) -> tuple[Any, Any]:
        """The first message is tau2's own greeting, which is no turn of the agent."""
        task, episode = self._simulation.task, self._simulation.episode
        has_spoken = any(earlier.role == "user" for earlier in state.messages)
        text = episode.say(message.content or "") if has_spoken else task.prompt
        reply = UserMessage(role="user", content=text or STOP, cost=0.0, raw_data=MARK)
        state.messages += [message, reply]
        return reply, state
