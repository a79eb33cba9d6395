"""The agent loop: one attempt at one task."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from taskloom.rng import Rng
from taskloom.running.records import Attempt, Stop
from taskloom.runtime.customer.replies import PATIENCE
from taskloom.tasks import Task
from taskloom.tasks.conversation import Conversation, Turn

# A generator of turns. Each is played before the next is asked for, so the conversation holds its results by then.
Agent = Callable[[Conversation, Rng], Iterator[Turn]]

_STEPS = 100


@dataclass
class CutShort(Exception):
    """An error for an agent that cannot go on. That is its own failure, not the endpoint's."""

    stop: Stop
    message: str = ""  # the server's words
    turn: Turn | None = None  # as much of its last message as there is


def step_budget(task: Task, max_steps: int | None) -> int:
    """The most messages that an agent may send in one attempt. A conversation adds all that its customer would hear."""
    requests = len(task.setup.customer.topics) if task.setup.customer else 0
    return max_steps or max(_STEPS, 2 * len(task.solution)) + PATIENCE * requests


def play(task: Task, agent: Agent, trial: int = 0, max_steps: int | None = None) -> Attempt:
    """Run an agent on one task.

    A step is one message of the agent. However the attempt stops, it is graded as it stands.
    """
    stop: Stop = "finished"
    stop_message = ""
    turns: list[Turn] = []
    with task.start() as episode:
        conversation = Conversation(task, episode)
        try:
            for turn in agent(conversation, Rng("agent", task.id, trial)):
                conversation.take(turn)
                turns.append(turn)
                if conversation.over:
                    break
                if len(turns) >= step_budget(task, max_steps):
                    stop = "step_budget"
                    break
        except CutShort as cut:
            stop, stop_message = cut.stop, cut.message
            if cut.turn:
                conversation.take(cut.turn)
                turns.append(cut.turn)
        verdict = episode.grade()
    return Attempt(
        task=task.id,
        trial=trial,
        domain=task.domain,
        kind=task.kind,
        config=task.config,
        split=task.split,
        difficulty=task.difficulty,
        level=task.level,
        shape=task.shape,
        twin=task.twin,
        stop=stop,
        stop_message=stop_message,
        steps=len(turns),
        tool_errors=sum(not result.ok for result in conversation.results),
        tokens=(sum(turn.tokens[0] for turn in turns), sum(turn.tokens[1] for turn in turns)),
        verdict=verdict,
        messages=conversation.messages,
    )
