"""How a customer's message and a world's system prompt are worded."""

import re
from collections import Counter

import pytest
from tests.lending import drafts, world_of

from taskloom.compose.conversation.policytext import conversation_policy
from taskloom.compose.describe import Describer
from taskloom.compose.service.policytext import policy
from taskloom.compose.service.references import References
from taskloom.rng import Rng
from taskloom.spec import load_domain


@pytest.fixture(scope="module")
def shop():
    return load_domain("shop")


@pytest.mark.parametrize("split", ["train", "eval"])
def test_each_split_has_many_frames_and_no_sentence_is_common(library, split):
    prompts = [found[0].task.prompt for found in drafts(library, "medium", count=100, split=split)]
    masked = [re.sub(r"\S*[\d@]\S*", "0", prompt) for prompt in prompts]
    sentences = Counter(
        one for text in masked for one in set(re.split(r"(?<=[.!?])\s+|\n", text)) if one.count(" ") > 3
    )
    assert len({tuple(text.split()[:3]) for text in masked}) > 0.4 * len(prompts) > 30
    assert sentences.most_common(1)[0][1] < 0.1 * len(prompts)


def test_an_item_is_not_named_again_to_describe_its_own_order(shop):
    tasks = [found[0].task for found in drafts(shop, "easy", "return_gadget", 60)]
    names = [row["name"] for row in world_of(shop).tables["products"].values()]
    assert sum(any(name in task.prompt for name in names) for task in tasks) > 20
    assert [task.prompt for task in tasks if any(task.prompt.count(name) > 1 for name in names)] == []


def test_a_row_is_referred_back_to_only_while_it_has_no_rival(shop):
    world = world_of(shop)
    actor = next(key for key in world.keys("customers") if len(world.where("orders", "customer", key)) > 1)
    describer, context = Describer(shop, "train", Rng(1), 1), world.context(world, actor)
    one, other = (
        describer.describe(context, "orders", key, None) for key in world.where("orders", "customer", actor)[:2]
    )
    row = ("orders", one.key)

    def after(*steps):
        references = References(shop)
        references.note("cancel {{ order }}", (), [(one, f"order {one.key}")], ())
        for step in steps:
            references.note(*step)
        return references.is_it(row), references.noun(row, "order")

    assert after() == (True, "order")
    assert after(("take me off the newsletter", (), (), ())) == (False, "order")
    assert after(("send {{ order }} by express", (), [(other, f"order {other.key}")], ())) == (False, None)
    assert after(("add up my orders", (), (), ())) == (False, None)
    assert after(("buy a kettle", (), (), ["orders"])) == (False, None)


@pytest.mark.parametrize(
    ("text_of", "must_name"),
    [
        (policy, ["identify_customer", "ask_customer", "read_policy_notices", "answer", "decline", "hand_over"]),
        (conversation_policy, ["identify_customer", "read_policy_notices", "hand_over"]),
    ],
)
def test_worlds_word_the_same_instructions_differently(library, text_of, must_name):
    texts = [text_of(world_of(library, seed=seed)) for seed in range(8)]
    assert len({tuple(re.findall(r"(?m)^#.*", text)) for text in texts}) > 5
    assert len({re.search(r".*identify_customer.*", text)[0] for text in texts}) > 5
    for text in texts:
        assert all(f"`{name}`" in text for name in must_name) and not re.search(r"[<|>{]", text)
