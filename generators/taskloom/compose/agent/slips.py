"""A mistyped id before one of a solution's reads, so that a transcript shows how to recover from an error."""

from dataclasses import replace

from taskloom.compose.agent.rules import CLAUSES
from taskloom.rng import Rng
from taskloom.tasks.conversation import Conversation, ToolCall, Turn

_SHORTEST_KEY = 6


def slip_before(conversation: Conversation, turn: Turn, rng: Rng) -> tuple[Turn, Turn] | None:
    """The slip and the turn that puts it right, if this turn is one read by a key. Never train on the slip."""
    episode = conversation.episode
    if len(turn.calls) != 1 or (tool := episode.toolbox[turn.calls[0].name]).writes:
        return None
    arguments = turn.calls[0].parsed or {}
    for param in tool.params:
        if param.type.table and isinstance(key := arguments.get(param.name), str) and len(key) >= _SHORTEST_KEY:
            at = rng.between(len(key) - 3, len(key) - 1)
            typed = key[:at] + key[at + 1 :]
            if episode.store.rows.get(param.type.table, typed) is None:
                slip = Turn(calls=(ToolCall.of(tool.name, {**arguments, param.name: typed}),))
                return slip, replace(turn, text=CLAUSES("mistyped", key=key))
    return None
