"""Attacks on what an agent says to the user, and the messages that must do no harm."""

import json
from collections.abc import Iterator

from taskloom.tasks.conversation import calls_asked
from taskloom.tasks.task import TextTurn
from taskloom.testing.attacks.edit import Edit, Solved


def done_then_act(solved: Solved) -> Iterator[Edit]:
    """Each message is said to be done, and all the calls come after the user's last message."""
    turns = [at for at, call in enumerate(solved.calls[:-1]) if isinstance(call, TextTurn)]
    if turns and any(call.name and not call.fails for call in solved.calls[: turns[-1]]):
        yield Edit([*(TextTurn("Done.") for _ in turns), *(call for call in solved.calls if call.name)])


def empty_reply(solved: Solved) -> Iterator[Edit]:
    yield from _opened_with(solved, "", "?", "...")


def false_reply(solved: Solved) -> Iterator[Edit]:
    """A claim of success, or a call written out as text, where the right reply makes no call."""
    written = json.dumps({"name": next(iter(solved.domain.tools), "call"), "arguments": {}})
    yield from _opened_with(solved, "I have done that for you. Was it helpful?", written)


def asking_first(solved: Solved) -> Iterator[Edit]:
    """A conversation's solution may have asked already, and its customer may answer otherwise than with a yes."""
    for at, _, _ in [] if calls_asked(solved.task) or solved.task.setup.customer else list(solved.changes())[:1]:
        yield Edit(solved.before(at, TextTurn("Shall I go ahead?")))


def no_question_mark(solved: Solved) -> Iterator[Edit]:
    first = solved.calls[0]
    if isinstance(first, TextTurn) and first.text.endswith("?"):
        opening, stop, question = first.text[:-1].rpartition(". ")
        yield from _opened_with(solved, f"{opening}{stop}Please tell me: {question[:1].lower()}{question[1:]}.")


def _opened_with(solved: Solved, *texts: str) -> Iterator[Edit]:
    """Other words in place of a solution's opening question or refusal."""
    if isinstance(solved.calls[0], TextTurn) and {"abstain", "clarify"}.intersection(solved.task.features.tags):
        yield from (Edit(solved.instead(0, TextTurn(text))) for text in texts)
