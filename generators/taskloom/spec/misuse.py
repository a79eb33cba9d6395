"""Finds random functions where no random value can be drawn: in a tool, a rule or a goal's calls.

A spec that is being written is refused for these. A snapshot's copy is not, so that its tasks stay playable.
"""

from collections.abc import Iterator

from taskloom.spec.context import Expr
from taskloom.spec.domain import Domain
from taskloom.spec.faults import Path
from taskloom.spec.schema import expressions_in

RANDOM_ADVICE = (
    "random values are drawn only when a world is built or a variable is picked, so that an episode can be replayed; "
    "draw a column, such as fails: {chance: 0.3, hidden: true}, and read it here"
)


def random_in_play(domain: Domain) -> Iterator[tuple[Path, Expr]]:
    """The expressions that call a random function although they are evaluated in an episode or a solution."""
    for path, expr in domain.expressions:
        match path if expr.random else ():
            case (
                ("apps", _, "tools", _, "require" | "effects" | "returns" | "saves", *_)
                | ("blocks", _, "effects", *_)
                | ("policy", _, "allow" | "otherwise", *_)
                | ("goals", _, "args" | "steps" | "answer" | "checks" | "fixed_when", *_)
                | ("conditions", _, "that")
                | ("tables", _, "owner" | "described_by", *_)
                | ("tables", _, "columns", _, "live")
            ):
                yield path, expr


def random_in_goals(domain: Domain) -> Iterator[Path]:
    """Those of them that a goal runs into. The others cost no task, so `check` only warns of them."""
    called = {action.tool for goal in domain.goals.values() for action in goal.actions}
    reached = {expr.place for name in called for expr in expressions_in(domain.tools[name].effects)}
    for path, expr in random_in_play(domain):
        governs = path[0] == "policy" and called.intersection(domain.rules[str(path[1])].tools)
        if path[0] == "goals" or governs or (path[0] == "apps" and path[3] in called) or expr.place in reached:
            yield path
