"""A check that an installed package supplies, and that a spec attaches to a goal."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from taskloom.errors import TaskloomError
from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import rename
from taskloom.jsontypes import Json
from taskloom.plugins import PluginFault
from taskloom.runtime import Overlay, start_state
from taskloom.spec import Domain
from taskloom.spec.context import Context
from taskloom.spec.goals import Goal, GoalCheck
from taskloom.spec.pluginrows import Rows, call
from taskloom.spec.types import decode, encode, fit


@dataclass(frozen=True)
class PluginCheck:
    """A plug-in finds no fault with the rows that the attempt left. It claims no change: the row checks do that."""

    kind: ClassVar[str] = "plugin"
    goal: int | None
    plugin: str
    source: tuple[str, int]  # the spec's goal, and the check's position in it
    arguments: Mapping[str, Json]

    def declared(self, domain: Domain) -> GoalCheck:
        """Its entry in the spec, which has the plug-in and the types of the arguments."""
        name, position = self.source
        for at, check in enumerate(domain.goals[name].checks if name in domain.goals else ()):
            if (at, check.plugin.name, set(check.arguments)) == (position, self.plugin, set(self.arguments)):
                return check
        raise TaskloomError(f'a stored task is damaged: the goal "{name}" has no such check "{self.plugin}"')

    def judge(self, evidence: Evidence) -> Finding:
        check, world = self.declared(evidence.domain), evidence.world
        if world is None:
            return Finding(self.plugin, check.say, False)
        state = Overlay(start_state(world, evidence.setup))
        state.apply(evidence.changes)
        # A key of the solution that the attempt gave to another goal's new row stands for no row.
        keys = dict.fromkeys(evidence.renamed.values(), "") | evidence.renamed
        values = {
            name: None if data is None else decode(check.arguments[name].type, rename(data, keys))
            for name, data in self.arguments.items()
        }
        fault = call(check.plugin, Rows(world.context(state), world.domain.tables), values)
        if not isinstance(fault, str | None):
            raise PluginFault(f"{check.plugin} must return None or what is wrong as text, not {fault!r:.80}")
        return Finding(self.plugin, check.say, not fault, found=fault or "")


def plugin_checks(goal: Goal, number: int | None, context: Context, values: Mapping[str, Any]) -> Iterator[PluginCheck]:
    """The checks of a goal that was carried out with these variables. `context` reads the rows after it."""
    for position, check in enumerate(goal.checks):
        arguments = {name: encode(fit(expr.type, expr(context, values))) for name, expr in check.arguments.items()}
        yield PluginCheck(number, check.plugin.name, (goal.name, position), arguments)
