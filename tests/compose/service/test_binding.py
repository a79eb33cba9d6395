"""The rows that a goal takes over from the condition or the goal before it."""

import pytest

import taskloom


@pytest.mark.filterwarnings("error:.*is a substitute")
def test_a_row_that_is_to_be_worked_out_is_not_taken_over_from_the_condition():
    """The condition is about one `player`, and the branch signs the cheapest of a club, which is `player` too."""
    source, seen = taskloom.source("basketball", seed=5), 0
    for task in (source.task(index, difficulty="medium") for index in range(250)):
        if "condition" not in task.features.tags or task.features.goals != ("sign_cheapest",):
            continue
        with task.start() as episode:
            rows = episode.store.rows
            players = [rows.get("players", key) for key in rows.keys("players")]
            for call in (call for call in task.solution if call.name == "sign_player"):
                signed = rows.get("players", call.arguments["player"])
                rivals = [
                    one for one in players if (one["club"], one["position"]) == (signed["club"], signed["position"])
                ]
                assert signed["salary"] == min(one["salary"] for one in rivals if not one["injured"])
                assert any(one.name == "list_players" for one in task.solution)
                seen += 1
    assert seen >= 2
