"""Makes a task small enough for a model's first steps: a few tools, a few calls and a short prompt."""

import json
from collections.abc import Sequence
from dataclasses import replace

from taskloom.compose.draft import Draft, Redraw
from taskloom.rng import Rng
from taskloom.runtime import Session

MOST_TOOLS = (3, 6)  # by level
MOST_CALLS = 3
MOST_CHARACTERS = 3_500  # of the prompts and the tools' schemas together


def narrowed(
    draft: Draft, always: Sequence[str], others: Sequence[str], rng: Rng, *, rules: Sequence[str] | None = None
) -> Draft:
    """The draft with only the tools that it needs, those that are `always` offered, and as many `others` as fit."""
    task = draft.task
    needed = list(dict.fromkeys([*always, *(call.name for call in task.solution if call.name)]))
    if task.features.calls > MOST_CALLS or len(needed) > MOST_TOOLS[-1]:
        raise Redraw("too many calls for the level")
    setup = replace(task.setup, rules=None if rules is None else tuple(rules))
    toolbox = Session(task.world, setup).toolbox
    room = MOST_CHARACTERS - len(task.system_prompt) - len(task.prompt) - len("[]")
    offered: list[str] = []
    for name in dict.fromkeys([*needed, *others]):
        size = len(json.dumps(toolbox[name].schema)) + len(", ")
        if name in needed or (size <= room and len(offered) < max(MOST_TOOLS[task.level], len(needed) + 1)):
            offered.append(name)
            room -= size
    if room < 0 or len(offered) > MOST_TOOLS[-1]:
        raise Redraw("too much to read for the level")
    return replace(draft, task=replace(task, setup=replace(setup, offered=tuple(rng.shuffled(offered)))))
