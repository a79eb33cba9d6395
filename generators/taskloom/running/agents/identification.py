"""Identifies the customer for the baselines, so that their low scores do not come from one forgotten formality."""

from collections.abc import Iterator

from taskloom.runtime.outcomes import ASK, IDENTIFY
from taskloom.tasks import Task, TextTurn
from taskloom.tasks.conversation import Turn


def identify(task: Task) -> Iterator[Turn]:
    """The solution's own turns that identify the customer. Without them, any write breaks the policy."""
    for call in task.solution if task.setup.actor else ():
        if call.name in (ASK, IDENTIFY) or isinstance(call, TextTurn):
            yield Turn.of(call)
        if call.name == IDENTIFY and not call.fails:
            return
