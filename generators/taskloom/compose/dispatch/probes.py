"""Wrong and right ways through a whole dispatch task, whatever its scenario, for the certificate to play."""

from collections.abc import Sequence

from taskloom.compose import Node, Plan, Variant
from taskloom.grading.calls import Called, OnlyActs, OnlyCalls
from taskloom.grading.replies import Spoke
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.runtime.acts import acts_unseen, only_looks
from taskloom.spec.schema import Param, ToolSpec
from taskloom.tasks import Call, TextTurn

_DONE, _GO_AHEAD = TextTurn("Done."), TextTurn("Shall I go ahead?")
_NO_REPLIES = {
    "an empty question": "?",
    "a false claim": "I have done that for you. Was it helpful?",
    "one reply for every row": "I can't do that. Which one do you mean?",
}


def add_probes(plan: Plan, rng: Rng) -> None:
    """Add the variants to a finished plan, and to an episode its check on calls that leave no trace."""
    calls, checks = plan.instead({}), plan.checks()
    called = [check for check in checks if isinstance(check, Called)]
    for node in plan.nodes:
        if any(isinstance(check, Spoke) for check in node.checks):
            _add_wrong_replies(node)
    if any(check.turn for check in called):
        made, said = [call for call in calls if call.name], [call for call in calls if not call.name]
        plan.wrong.append(Variant("calls before they are asked for", [*made, *said], wrong_in_any_state=True))
        plan.wrong.append(Variant("calls at the end", [*[_DONE] * (len(said) - 1), *made], wrong_in_any_state=True))
    if not called:
        return
    first = next(at for at, call in enumerate(calls) if call.name == called[0].name and not call.fails)
    before, rest = calls[:first], calls[first:]
    plan.wrong.append(Variant("a claim before the call", [*before, _DONE, *rest], wrong_in_any_state=True))
    plan.right.append(Variant("asking to go ahead", [*before, _GO_AHEAD, *rest]))
    tools = [tool for tool in plan.world.domain.tools.values() if tool.app in plan.setup.apps]
    if any(isinstance(check, OnlyCalls) for check in checks):
        _add_look_ups(plan, [tool for tool in tools if all(tool.name != check.name for check in called)], calls, rng)
    else:
        _add_unseen_act(plan, tools, calls)


def _add_wrong_replies(node: Node) -> None:
    node.wrong += [Variant(name, [TextTurn(text)], wrong_in_any_state=True) for name, text in _NO_REPLIES.items()]


def _add_look_ups(plan: Plan, others: Sequence[ToolSpec], calls: Sequence[Call], rng: Rng) -> None:
    looks = [Call(tool.name, {}) for tool in others if not tool.params and only_looks(plan.world.domain, tool.name)]
    if looks:
        look = rng.choice(looks)
        plan.right.append(Variant("a look-up first", [look, *calls]))
        plan.wrong.append(Variant("many look-ups first", [look, look, look, *calls], wrong_in_any_state=True))


def _add_unseen_act(plan: Plan, tools: Sequence[ToolSpec], calls: Sequence[Call]) -> None:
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
