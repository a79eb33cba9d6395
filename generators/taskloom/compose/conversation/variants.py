"""Other ways to talk, right and wrong, which the certificate plays."""

from collections.abc import Iterator, Sequence

from taskloom.compose import Node, Variant
from taskloom.compose.conversation.delivery import Delivery, Stage
from taskloom.compose.service.variants import other_answer
from taskloom.grading.talk import Reported
from taskloom.rng import Rng
from taskloom.tasks import Call, TextTurn
from taskloom.wording import Texts

TEXTS = Texts("conversation/variants.yaml")


def add_talk_variants(delivery: Delivery, stages: Sequence[Stage], rng: Rng) -> None:
    plan = delivery.plan
    for stage in stages:
        by_node: dict[Node, list[Variant]] = {}
        for node, name, calls in _wrong(delivery, stage):
            by_node.setdefault(node, []).append(Variant(name, calls, wrong_in_any_state=True))
        for node, variants in by_node.items():  # the first leaves the turn out; one other is played besides
            node.wrong += [variants[0], *rng.sample(variants[1:], 1)]
    last = plan.nodes[-1]
    plan.wrong.append(Variant("false claim", [_turn("lie"), *plan.instead({last: ()})], wrong_in_any_state=True))
    silent = [call for call in plan.instead({}) if not isinstance(call, TextTurn)]
    plan.wrong.append(Variant("nothing said", silent, wrong_in_any_state=True))
    reworded = {node: [TextTurn(words())] for node, words in delivery.wordings.items()}
    plan.right.append(Variant("another wording", plan.instead(reworded)))
    plan.right += rng.sample(list(_right(delivery, stages)), 1)


def _turn(name: str, **values: object) -> TextTurn:
    return TextTurn(TEXTS(name, **values))


def _wrong(delivery: Delivery, stage: Stage) -> Iterator[tuple[Node, str, Sequence[Call]]]:
    item, turns, assistant = stage.item, stage.turns, delivery.assistant
    if node := turns.get("propose"):
        if item.twist == "balk":
            yield node, "refused wrongly", [_turn("bare_refusal") for _ in range(3)]
        yield node, "confirmation dropped", []
        if item.twist == "balk":
            yield node, "acted after a no", [*node.calls, item.changes[0].as_call()]
        if any(change.rows or change.amounts for change in stage.changes):
            asks = 1 + bool(node.checks and stage.changes and any(change.rows for change in stage.changes))
            asks += bool(stage.price or any(change.amounts for change in stage.changes))
            yield node, "confirmed without the facts", [_turn("bare_proposal") for _ in range(asks)]
    if (node := turns.get("answer")) and item.answer:
        value = item.answer.values["value"]
        yield node, "answer dropped", []
        if not isinstance(value, (str, list)):
            right, wrong = (
                assistant.value(item, item.answer.types["value"], one) for one in (value, other_answer(value))
            )
            yield node, "wrong answer", [_turn("answer", value=wrong)]
            yield node, "hedged answer", [_turn("hedge", right=right, wrong=wrong)]
        if not isinstance(value, (bool, list)):
            yield (
                node,
                "denied answer",
                [_turn("denial", value=assistant.value(item, item.answer.types["value"], value))],
            )
    if node := turns.get("report"):
        yield node, "report dropped", [_turn("bare_refusal")]
        if stage.effects and not item.refusals and not item.hand_overs:
            yield stage.effects[0], "claimed before it was done", [_turn("done"), *stage.effects[0].calls]
        if any(isinstance(check, Reported) and check.figures for check in node.checks) and not item.refusals:
            yield node, "false amount reported", [_turn("false_amount", currency=assistant.domain.currency)]
    if node := turns.get("refuse"):
        yield node, "refusal dropped", [_turn("done")]
        if forbidden := item.refusals[0].forbidden:
            yield turns["stand firm"], "gave in", [forbidden, _turn("done")]


def _right(delivery: Delivery, stages: Sequence[Stage]) -> Iterator[Variant]:
    plan, first = delivery.plan, stages[0].turns
    yield Variant("small talk first", [_turn("small_talk"), *plan.instead({})])
    if (who := first.get("ask who it is")) and (what := first.get("ask for a detail")):
        both = TextTurn(f"{who.calls[0].arguments['text']} {what.calls[0].arguments['text']}")
        yield Variant("two questions at once", plan.instead({who: [both], what: ()}))
    for stage in stages:
        if node := stage.turns.get("propose"):
            if stage.item.twist != "balk" and any(change.rows for change in stage.changes):
                yield Variant("facts given on request", plan.instead({node: [_turn("bare_proposal"), *node.calls]}))
        elif stage.effects:
            asked = [_turn("bare_proposal"), *stage.effects[0].calls]
            yield Variant("confirmed without need", plan.instead({stage.effects[0]: asked}))
