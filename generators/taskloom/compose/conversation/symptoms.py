"""What an agent says that it will do, where the customer has only said what is wrong."""

import re

from taskloom.compose.service.message import MessageWriter
from taskloom.compose.service.request import BoundGoal
from taskloom.runtime.customer.device import TEXTS, instruction
from taskloom.spec.goals import Goal
from taskloom.spec.schema import ToolSpec
from taskloom.wording import grammar

_INDEFINITE = re.compile(r"\ban? ")
_ASIDE = re.compile(r"[,;:(].*| (?:so that|which|if|when) .*")


def remedy_for(writer: MessageWriter, bound: BoundGoal) -> str:
    """The goal's calls as a bare command, or a general one if which of them are needed is not known beforehand."""
    assert isinstance(bound.spec, Goal)
    actions = bound.spec.actions
    if not actions or any(action.when for action in actions):
        return TEXTS("fix_it")
    return grammar.listed(dict.fromkeys(doing(writer.domain.tools[action.tool]) for action in actions))


def doing(tool: ToolSpec) -> str:
    """An agent's tool in words, from its description: "Restart a router, from afar." gives "restart the router"."""
    verb, _, rest = _ASIDE.sub("", instruction(tool)).partition(" ")
    if verb.endswith("s") and not verb.endswith("ss"):  # "Restarts a router"
        verb = grammar.singular(verb)
    return f"{verb} {_INDEFINITE.sub('the ', rest)}".strip()
