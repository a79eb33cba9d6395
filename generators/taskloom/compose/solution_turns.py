"""A task's reference solution as the turns of a chat."""

from collections.abc import Iterator
from itertools import zip_longest

from taskloom.compose.kind import kind_named
from taskloom.grading.expect import rename
from taskloom.tasks.conversation import Conversation, ToolCall, Turn, calls_asked
from taskloom.tasks.replay import moved_keys
from taskloom.tasks.task import Task


def solution_turns(task: Task) -> list[Turn]:
    """The reference solution as a model would play it, down to the words that end it."""
    if calls_asked(task):
        return [Turn(calls=tuple(ToolCall.of(call.name, call.arguments) for call in task.solution))]
    turns, closing = [Turn.of(call) for call in task.solution], kind_named(task.kind).closing
    return [*turns, Turn(closing(task))] if closing and turns[-1].calls else turns


def solve(conversation: Conversation) -> Iterator[Turn]:
    """The solution's turns, each to be taken before the next. If a new row gets another key, later calls follow it."""
    keys: dict[str, str] = {}
    for turn, call in zip_longest(solution_turns(conversation.task), conversation.task.solution):
        if turn is None:
            return
        yield Turn(calls=(ToolCall.of(call.name, rename(call.arguments, keys)),)) if keys and turn.calls else turn
        if call and call.creates:
            keys |= moved_keys(call, conversation.episode.store.log()[-1])
