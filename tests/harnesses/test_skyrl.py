import json

import pytest
from tests.harnesses.conftest import needs, script, tagged

from taskloom.compose.solution_turns import solution_turns

pytestmark = needs("skyrl_gym")


@pytest.fixture(scope="module")
def gym(every_kind):
    import skyrl_gym as gym

    from taskloom.integrations.skyrl import register

    register(every_kind.path)
    yield gym
    gym.envs.deregister("taskloom")


@pytest.fixture(scope="module")
def rows(gym, verl_export):
    import pyarrow.parquet as pq

    return pq.read_table(verl_export / "eval.parquet").to_pylist()


def play(gym, row, texts, max_turns=200):
    """As SkyRL's generator does: the row's other columns are the extras, and the model's text is the action."""
    extras = row | {"max_turns": max_turns}
    prompt, name = extras.pop("prompt"), extras.pop("env_class")
    env = gym.make(name, env_config={}, extras=extras)
    chat, _ = env.init(prompt)
    rewards = []
    for text in texts:
        step = env.step(text)
        chat += step["observations"]
        rewards.append(step["reward"])
        if step["done"]:
            env.close()
            return chat, rewards, env.get_metrics()
    raise AssertionError("the environment asks for more turns than the script has")


@pytest.mark.parametrize("score", [1, 0])
def test_the_solution_earns_1_and_idling_0(score, gym, rows, every_kind):
    metrics = []
    for row in rows:
        task = every_kind.task(row["extra_info"]["task"])
        texts = (f"<think>Is <tool_call> right?</think>\n{tagged(turn)}" for turn in script(task, score))
        chat, rewards, own = play(gym, row, texts)
        assert (rewards[-1], sum(rewards)) == (score, score), task.id
        assert all(json.dumps(tool, ensure_ascii=False) in chat[0]["content"] for tool in task.start().tools)
        if score and task.kind == "conversation":
            assert {message["content"].startswith("<tool_response>") for message in chat[2:]} == {True, False}
        metrics.append(own)
    from skyrl_gym.metrics import aggregate_for_environment

    assert aggregate_for_environment("taskloom", metrics)["passed"] == score


def test_max_turns_ends_an_attempt_and_it_is_graded_as_it_stands(gym, rows, every_kind):
    row = next(row for row in rows if row["extra_info"]["kind"] == "workflow")
    *work, _ = map(tagged, solution_turns(every_kind.task(row["extra_info"]["task"])))
    assert play(gym, row, work, max_turns=1)[1] == [0]
    assert play(gym, row, work, max_turns=len(work))[1][-1] == 1
