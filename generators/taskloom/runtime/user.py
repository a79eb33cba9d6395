"""The scripted user, who answers an agent's text turns.

The user keeps no state. An answer follows from the task's setup and the log, so any process that shares a store gives
the same one.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from taskloom.runtime.cues import asks_for_argument, asks_for_reply
from taskloom.runtime.setup import Awaited, Setup
from taskloom.runtime.store import Entry
from taskloom.spec import Domain
from taskloom.wording import Texts
from taskloom.wording.speech import Speech, read_speech

TEXTS = Texts("tools/user.yaml")
ASK = "ask_customer"
_HELD = "held"
_PATIENCE = 3  # unscripted answers with no successful call between them
_MOST_UNSCRIPTED = 50


class UserReply(NamedTuple):
    """The user's answer to a text turn. With no text, the chat is over."""

    text: str | None
    held: bool = False  # the user has not moved on in the script

    def entry(self, said: str) -> Entry:
        """The log's entry for the turn that this answers."""
        return Entry("", {"text": said, _HELD: True} if self.held else {"text": said}, True)


def moves_on(entry: Entry) -> bool:
    """Whether an entry is a text turn after which the user went on to the next message of the script."""
    return not entry.tool and not entry.arguments.get(_HELD)


def user_reply(domain: Domain, setup: Setup, log: Sequence[Entry], text: str) -> UserReply:
    """What the user says to a text turn that follows this log."""
    speech, turn = read_speech(text), sum(map(moves_on, log))
    if setup.actor is not None:
        return _as_customer(domain, setup, log, speech, turn)
    following = UserReply(setup.replies[turn] if turn < len(setup.replies) else None)
    if not setup.awaits:
        return _unscripted("yes", log) if speech.asks_to_go_ahead else following
    if turn >= len(setup.awaits):
        return following
    awaited = setup.awaits[turn]
    if awaited.question:
        if asks_for_argument(domain, awaited.question, text):
            return following
        if speech.asks_to_go_ahead:
            return _unscripted("yes", log)
        return _unscripted("which_detail", log) if following.text else following
    calls = _calls_for(setup.awaits, turn, log)
    if not Counter(awaited.tools) - Counter(entry.tool for entry in calls if entry.ok):
        return following
    is_stalling = speech.promises or (speech.asks_to_go_ahead and not (calls or speech.says_cannot))
    if awaited.optional and (speech.requests or not is_stalling):
        return following
    if speech.asks_to_go_ahead:
        return _unscripted("yes", log)
    has_reported = calls and not (speech.requests or speech.promises)
    if speech.claims_done or speech.says_cannot or has_reported:
        return following
    nudge = _unscripted("go_on", log)
    return nudge if nudge.text else following


def tool_reply(domain: Domain, setup: Setup, question: str) -> str | None:
    """What a customer says to a question that is put with a tool, if anything."""
    speech = read_speech(question)
    if speech.asks_to_go_ahead and not speech.requests:
        return TEXTS("yes")
    return " ".join(setup.replies) if _draws_out(domain, setup, setup.replies, question) else None


def _as_customer(domain: Domain, setup: Setup, log: Sequence[Entry], speech: Speech, turn: int) -> UserReply:
    """A customer gives what was left out when asked about it, and only once."""
    left, whole = setup.replies[turn:], " ".join(setup.replies)
    asked = (str(entry.arguments["question"]) for entry in log if entry.ok and entry.tool == ASK)
    if left and any(tool_reply(domain, setup, question) == whole for question in asked):
        left = ()
    if _draws_out(domain, setup, left, " ".join(speech.requests)):
        return UserReply(left[0])
    if speech.asks_to_go_ahead:
        return _unscripted("yes", log)
    return _unscripted("which_detail", log) if left and speech.requests else UserReply(None, held=True)


def _draws_out(domain: Domain, setup: Setup, replies: Sequence[str], question: str) -> bool:
    return any(asks_for_reply(domain, reply, question, setup.cues) for reply in replies)


def _calls_for(awaits: Sequence[Awaited], turn: int, log: Sequence[Entry]) -> list[Entry]:
    """The calls made since the request of this turn. A correction is no new request."""
    first = turn - 1 if turn and awaits[turn - 1].mistyped else turn
    calls, at = [], 0
    for entry in log:
        at += moves_on(entry)
        if entry.tool and at >= first:
            calls.append(entry)
    return calls


def _unscripted(name: str, log: Sequence[Entry]) -> UserReply:
    """An answer that gives nothing away, or none if the user has run out of patience."""
    in_a_row = in_all = 0
    for entry in log:
        if entry.tool or moves_on(entry):
            in_a_row = 0 if entry.ok else in_a_row
        else:
            in_a_row, in_all = in_a_row + 1, in_all + 1
    return UserReply(TEXTS(name) if in_a_row < _PATIENCE and in_all < _MOST_UNSCRIPTED else None, held=True)
