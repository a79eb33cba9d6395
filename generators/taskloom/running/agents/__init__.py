"""Agents that need no model. All but `solution` show how far a snapshot can be passed without doing the work."""

from collections.abc import Callable

from taskloom.compose.solution_turns import solve
from taskloom.errors import TaskloomError, suggest
from taskloom.running.agents.blind import claim, hedge, spray
from taskloom.running.agents.copycat import Copycat
from taskloom.running.agents.guess import guess
from taskloom.running.agents.refuse import Refuser
from taskloom.running.agents.skeleton import skeleton
from taskloom.running.loop import Agent
from taskloom.snapshot import Snapshot

AGENTS: dict[str, Callable[[Snapshot], Agent]] = {
    "solution": lambda snapshot: lambda conversation, rng: solve(conversation),
    "idle": lambda snapshot: lambda conversation, rng: iter(()),
    "random": lambda snapshot: guess,
    "refuse": Refuser,
    "skeleton": lambda snapshot: skeleton,
    "copycat": Copycat,
    "hedge": lambda snapshot: hedge,
    "spray": lambda snapshot: spray,
    "claim": lambda snapshot: claim,
}


def built_in(name: str, snapshot: Snapshot) -> Agent:
    if name not in AGENTS:
        raise TaskloomError(f'there is no agent "{name}"{suggest(name, AGENTS)}')
    return AGENTS[name](snapshot)
