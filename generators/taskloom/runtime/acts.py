"""Tells the tools that only look from those that act, even where the simulation keeps no trace of the act."""

import re

from taskloom.spec import Domain

# A tool whose name begins so does something with its arguments, whatever it returns.
_ACTING = re.compile(r"(run|exec|execute|eval|send|post|set|move|start|stop|delete|remove|write|create|update)(_|$)")


def acts_unseen(domain: Domain, name: str) -> bool:
    """Whether a declared tool has side effects that change no row: it only answers "ok", or it is like `run_python`."""
    tool = domain.tools.get(name)
    if tool is None or tool.lookup or tool.changes:
        return False
    return not (tool.returns or tool.plugin) or bool(tool.params and _ACTING.match(name))


def only_looks(domain: Domain, name: str) -> bool:
    """Whether a declared tool is harmless."""
    return name in domain.tools and not domain.tools[name].changes and not acts_unseen(domain, name)
