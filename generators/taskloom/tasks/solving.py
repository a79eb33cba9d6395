"""A task's reference solution as the turns of a chat."""

from collections.abc import Iterator
from itertools import zip_longest

from taskloom.grading.expect import rename
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER, IDENTIFY, RECORDED
from taskloom.tasks.conversation import Conversation, ToolCall, Turn, calls_asked
from taskloom.tasks.replay import moved_keys
from taskloom.tasks.task import Task
from taskloom.wording import grammar


def solution_turns(task: Task) -> list[Turn]:
    """The reference solution as a model would play it, down to the words that end it."""
    if calls_asked(task):
        return [Turn(calls=tuple(ToolCall.of(call.name, call.arguments) for call in task.solution))]
    turns = [Turn.of(call) for call in task.solution]
    return [*turns, Turn(_closing(task))] if turns[-1].calls else turns


def solve(conversation: Conversation) -> Iterator[Turn]:
    """The solution's turns, each to be taken before the next. If a new row gets another key, later calls follow it."""
    keys: dict[str, str] = {}
    for turn, call in zip_longest(solution_turns(conversation.task), conversation.task.solution):
        if turn is None:
            return
        yield Turn(calls=(ToolCall.of(call.name, rename(call.arguments, keys)),)) if keys and turn.calls else turn
        if call and call.creates:
            keys |= moved_keys(call, conversation.episode)


def _closing(task: Task) -> str:
    writes = [call for call in task.solution if call.writes and call.name != IDENTIFY]
    if task.kind != "service":
        paths = dict.fromkeys(str(call.arguments["path"]) for call in writes if "path" in call.arguments)
        return f"The work is done. See {grammar.listed(paths)}." if paths else "The work is done."
    told = []
    if answers := [call.arguments["value"] for call in writes if call.name == ANSWER]:
        told.append(f"In answer to your question{'s' if answers[1:] else ''}: {'; '.join(answers)}.")
    rules = dict(policy.partition(": ")[::2] for policy in task.details.get("policies", ()))
    for call in writes:
        if call.name == DECLINE:
            told.append(f"I'm sorry, I can't do what you asked about {call.arguments['record']}.")
        elif call.name == HAND_OVER:
            told.append(f"I have passed your request about {call.arguments['record']} to a colleague.")
        if call.name == DECLINE and call.arguments["rule"] in rules:
            told.append(f"Our policy says: {rules[call.arguments['rule']]}")
    if any(call.name not in RECORDED for call in writes):
        told.append("I have taken care of the rest." if told else "I have taken care of that.")
    return " ".join(dict.fromkeys(told)) or "Nothing needed changing."
