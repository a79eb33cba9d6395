"""Guards a plan against unasked calls whose side effects leave no trace in the rows."""

from collections.abc import Iterable, Sequence

from taskloom.compose.plan import Plan, Variant
from taskloom.grading.calls import OnlyActs
from taskloom.jsontypes import Json
from taskloom.runtime.acts import acts_unseen
from taskloom.spec.schema import Param, ToolSpec
from taskloom.tasks import Call


def add_unseen_act(plan: Plan, tools: Iterable[ToolSpec], calls: Sequence[Call]) -> None:
    """The check is added only with a call that fails it, as the certificate demands of every check."""
    names = tuple(step.call.name for step in plan.execution.steps if step.call.name and not step.call.fails)
    for tool in tools:
        if acts_unseen(plan.world.domain, tool.name):
            call = Call(tool.name, {p.name: _any_value(plan, p) for p in tool.params.values() if p.required})
            if plan.execution.session_after(plan.execution.steps).call(call.name, call.arguments).ok:
                plan.guards.append(OnlyActs(names))
                more = [call] * (names.count(tool.name) + 1)
                plan.wrong.append(Variant("an unasked side effect", [*calls, *more], wrong_in_any_state=True))
                return


def _any_value(plan: Plan, param: Param) -> Json:
    type_, world = param.type, plan.world
    if options := world.keys(type_.table) if type_.table else type_.values:
        return options[0]
    by_kind: dict[str, Json] = {"text": "x", "bool": True, "list": [], "date": "2030-01-01", "time": "12:00"}
    return by_kind.get(type_.kind, 1)
