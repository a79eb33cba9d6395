"""Wrong and right ways through a whole dispatch task, whatever its scenario, for the certificate to play."""

from collections.abc import Sequence

from taskloom.compose import Node, Plan, Variant
from taskloom.compose.side_effects import add_unseen_act
from taskloom.grading.calls import Called, OnlyCalls
from taskloom.grading.replies import Spoke
from taskloom.rng import Rng
from taskloom.runtime.acts import only_looks
from taskloom.spec.schema import ToolSpec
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
        add_unseen_act(plan, tools, calls)


def _add_wrong_replies(node: Node) -> None:
    node.wrong += [Variant(name, [TextTurn(text)], wrong_in_any_state=True) for name, text in _NO_REPLIES.items()]


def _add_look_ups(plan: Plan, others: Sequence[ToolSpec], calls: Sequence[Call], rng: Rng) -> None:
    looks = [Call(tool.name, {}) for tool in others if not tool.params and only_looks(plan.world.domain, tool.name)]
    if looks:
        look = rng.choice(looks)
        plan.right.append(Variant("a look-up first", [look, *calls]))
        plan.wrong.append(Variant("many look-ups first", [look, look, look, *calls], wrong_in_any_state=True))
