"""Requests whose order is left to the agent, and fails as it is listed."""

from dataclasses import replace

from tests.lending import verdict_of

import taskloom


def test_a_gift_card_has_to_be_topped_up_before_it_pays():
    source = taskloom.source("shop", seed=2)
    tasks = (source.task(index, level=5) for index in range(80))
    for task in (task for task in tasks if "interference" in task.features.mechanisms):
        assert task.certificate["wrong"]["order as asked"] == 1
        writes = [call for call in task.solution if call.writes]
        if [call.name for call in writes[1:3]] == ["top_up_gift_card", "place_order"]:
            break
    else:
        raise AssertionError("no such task was drawn")
    task = replace(task, setup=replace(task.setup, faults={}))
    identify, top_up, order, *rest = (replace(call, fails=False) for call in writes)
    assert verdict_of(task, [identify, top_up, order, *rest]).passed
    with task.start() as episode:
        episode.call(identify.name, identify.arguments)
        assert "balance is too low" in episode.call(order.name, order.arguments).text
