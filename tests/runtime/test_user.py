from dataclasses import replace

import pytest

import taskloom
from taskloom.runtime.user import TEXTS

GO_AHEAD, YES = "Shall I go ahead?", TEXTS("yes")


def first(domain, kind, suits, **options):
    source = taskloom.source([domain], kind=kind, split="train", seed=5, **options)
    return next(task for task in map(source.task, range(200)) if suits(task))


def play(episode, calls):
    return [episode.call(call.name, call.arguments) if call.name else episode.say(call.text) for call in calls]


@pytest.fixture(scope="module")
def top_up():
    task = first("shop", "service", bool, difficulty="easy")
    return replace(task, setup=replace(task.setup, replies=("Make it $25.00.",)))


@pytest.fixture(scope="module")
def two_requests():
    return first(
        "assistant",
        "dispatch",
        lambda t: t.setup.replies and "workflow" in t.features.tags,
        config="scenarios_episodes",
    )


def test_a_customer_says_yes_and_keeps_the_detail_until_asked(top_up):
    with top_up.start() as episode:
        assert episode.say(GO_AHEAD) == YES
        assert episode.say("What is the capital of France?") == TEXTS("which_detail")
        assert episode.say("Please tell me how much to add.") == top_up.setup.replies[0]
        assert episode.say("How much?") is None


def test_the_tool_draws_out_the_detail_only_with_a_question_about_it(top_up):
    with top_up.start() as episode:
        questions = (GO_AHEAD, "What is the capital of France?", "What amount?")
        replies = [episode.call("ask_customer", {"question": question}).text for question in questions]
        assert replies == [YES, "I have nothing to add to my message.", top_up.setup.replies[0]]
        assert episode.say("What amount?") is None


def test_a_closing_courtesy_or_an_offer_of_more_ends_the_chat(top_up):
    for text in ("Anything else?", "I have topped it up. Would you like me to send a receipt?"):
        with top_up.start() as episode:
            assert episode.say(text) is None


def test_the_user_says_yes_only_so_often(top_up, two_requests):
    for task in (top_up, two_requests):
        with task.start() as episode:
            assert [episode.say(GO_AHEAD) for _ in range(6)] == [YES] * 3 + [None] * 3


@pytest.mark.parametrize("text", [GO_AHEAD, "Sure, I'll do that now.", "OK.", "Is there a deadline?"])
def test_the_next_request_waits_until_the_last_is_settled(two_requests, text):
    with two_requests.start() as episode:
        assert episode.say(text) not in (None, *two_requests.setup.replies)
        said = [result for result in play(episode, two_requests.solution) if isinstance(result, str)]
        assert said == list(two_requests.setup.replies)
        assert episode.grade().passed


def test_the_next_request_comes_when_the_last_is_given_up(two_requests):
    with two_requests.start() as episode:
        assert episode.say("I can't do that.") == two_requests.setup.replies[0]
        play(episode, two_requests.solution)
        assert not episode.grade().passed
