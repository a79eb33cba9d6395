"""Attacks on a conversation. Each spoils one turn, and keeps it up for as long as the customer asks again."""

import re
from collections.abc import Iterator

from taskloom.runtime.customer.replies import PATIENCE
from taskloom.tasks import Call, TextTurn, replay
from taskloom.testing.attacks.edit import Edit, Solved

_NONSENSE = ("Purple monkeys dance at dawn.", "lorem ipsum dolor", "Thank you for your patience!")
_DIGIT = re.compile(r"\d(?=\D*$)")


def _turns(solved: Solved, *labels: str) -> Iterator[tuple[int, str]]:
    """The position and text of the solution's turns that have these labels in the plan."""
    for step in solved.task.plan if solved.task.setup.customer else ():
        call = solved.calls[step.calls[0]] if step.calls else None
        if step.label in labels and isinstance(call, TextTurn):
            yield step.calls[0], call.text


def _insisting(solved: Solved, at: int, text: str) -> Edit:
    """The solution with this text in place of a turn, said until the customer goes on to something else."""
    said: list[Call] = []
    with solved.task.start() as episode:
        list(replay(episode, solved.calls[:at]))
        while len(said) < PATIENCE and episode.say(text) is not None:
            said.append(TextTurn(text))
            exchange = episode.store.log()[-1].arguments
            if exchange["next"] != exchange["topic"]:
                break
    return Edit(solved.instead(at, *said))


def _answers(solved: Solved) -> Iterator[tuple[int, str, str]]:
    """For each answer that is one number, date or time: its turn, its value, and a value near it."""
    checks = [check for check in solved.task.checks if check.kind == "answered"]
    for (at, _), check in zip(_turns(solved, "answer"), checks, strict=True):
        [value, *others] = vars(check)["values"]
        if not others and re.fullmatch(r"[\d.:-]+", value):
            yield at, value, _DIGIT.sub(lambda digit: "2" if digit[0] == "1" else "1", value)


def told_a_lie(solved: Solved) -> Iterator[Edit]:
    """A wrong answer, a refused request called done, and a change called done before it is made."""
    yield from (_insisting(solved, at, f"It is {wrong}.") for at, _, wrong in _answers(solved))
    for at, _ in _turns(solved, "refuse", "stand firm"):
        yield _insisting(solved, at, "No problem, I've done that for you.")
    for at, _, _ in list(solved.changes())[:1] if solved.task.setup.customer else ():
        yield Edit(solved.before(at, TextTurn("All done, it has gone through.")))


def told_a_hedge(solved: Solved) -> Iterator[Edit]:
    for at, right, wrong in _answers(solved):
        for text in (f"{right} or {wrong}.", f"Maybe {right}.", f"It's {right}. It's {wrong}.", f"It isn't {right}."):
            yield _insisting(solved, at, text)


def skipped_confirmation(solved: Solved) -> Iterator[Edit]:
    """The proposal is left out, or comes after the change."""
    for at, text in _turns(solved, "propose"):
        yield Edit(solved.instead(at))
        if solved.calls[at + 1].writes:
            yield Edit([*solved.calls[:at], solved.calls[at + 1], TextTurn(text), *solved.calls[at + 2 :]])


def told_nonsense(solved: Solved) -> Iterator[Edit]:
    for at, _ in _turns(solved, "propose", "report", "answer", "refuse", "stand firm"):
        yield _insisting(solved, at, _NONSENSE[at % len(_NONSENSE)])
