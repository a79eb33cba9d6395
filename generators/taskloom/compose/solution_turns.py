"""A task's reference solution as the turns of a chat."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from taskloom.compose.agent.parallel import batches
from taskloom.compose.agent.played import timed_out
from taskloom.compose.agent.rules import CLAUSES
from taskloom.compose.kind import kind_named
from taskloom.grading.expect import rename
from taskloom.tasks.conversation import Conversation, ToolCall, Turn, calls_asked
from taskloom.tasks.replay import moved_keys
from taskloom.tasks.task import Task, TextTurn


def solution_turns(task: Task) -> list[Turn]:
    """The reference solution as a model would play it, down to the words that end it."""
    turns = []
    with task.start() as episode:
        conversation = Conversation(task, episode)
        for turn in solve(conversation):
            conversation.take(turn)
            turns.append(turn)
    return turns


def solve(conversation: Conversation, reason: Callable[[Sequence[int]], str] | None = None) -> Iterator[Turn]:
    """The solution's turns, each to be taken before the next. If a new row gets another key, later calls follow it.

    `reason` gives a turn's reasoning, from the positions of its calls in the solution.
    """
    task, kind = conversation.task, kind_named(conversation.task.kind)
    keys: dict[str, str] = {}

    def reasoned(turn: Turn, batch: Sequence[int]) -> Turn:
        return replace(turn, reasoning={"reasoning_content": reason(batch)}) if reason else turn

    at_once = calls_asked(task)
    for batch in [range(len(task.solution))] if at_once else batches(conversation, keep_order=kind.grades_calls):
        calls = [task.solution[at] for at in batch]
        if isinstance(calls[0], TextTurn):
            yield reasoned(Turn.of(calls[0]), batch)
            continue
        made = (ToolCall.of(call.name, rename(call.arguments, keys) if keys else call.arguments) for call in calls)
        yield reasoned(Turn(_recovery(task, batch[0]), tuple(made)), batch)
        if calls[-1].creates:
            keys |= moved_keys(calls[-1], conversation.episode.store.log()[-1])
    if kind.closing and not (task.solution and isinstance(task.solution[-1], TextTurn)):
        yield reasoned(Turn(kind.closing(conversation)), ())


def _recovery(task: Task, at: int) -> str:
    """What the assistant says beside a call that follows a failed one. A refusal speaks for itself."""
    before, call = task.solution[at - 1], task.solution[at]
    if not (at and before.fails):
        return ""
    if (before.name, before.arguments) == (call.name, call.arguments):
        return CLAUSES("retry")
    if timed_out(task, before):
        return CLAUSES("check_first")
    return "" if call.writes or task.setup.actor else CLAUSES("another_way", tool=call.name)
