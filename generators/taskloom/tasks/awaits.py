"""What the user of a dispatch task waits for after each message, read off its solution and checks."""

from collections.abc import Sequence

from taskloom.grading import Check
from taskloom.grading.calls import Called
from taskloom.grading.replies import Spoke
from taskloom.runtime.setup import Awaited
from taskloom.tasks.task import Call


def calls_by_turn(solution: Sequence[Call]) -> list[list[Call]]:
    """The calls before each text turn."""
    turns: list[list[Call]] = [[]]
    for call in solution:
        if call.name:
            turns[-1].append(call)
        else:
            turns.append([])
    return turns[:-1]


def awaits_of(solution: Sequence[Call], checks: Sequence[Check]) -> tuple[Awaited, ...]:
    """One for each text turn of the solution. Only the first message of a task can be vague."""
    question = next((check.about for check in checks if isinstance(check, Spoke) and check.asks), "")
    awaits = []
    for turn, calls in enumerate(calls_by_turn(solution)):
        due = [check.name for check in checks if isinstance(check, Called) and check.until == turn]
        mistyped = bool(calls) and all(call.fails for call in calls)
        looks = [] if due else [call.name for call in calls[:1]]
        awaits.append(Awaited((*due, *looks), "" if turn else question, bool(looks), mistyped))
    return tuple(awaits)
