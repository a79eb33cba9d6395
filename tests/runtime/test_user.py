from dataclasses import replace

import pytest

import taskloom
from taskloom.grading.calls import OnlyActs
from taskloom.runtime.user import TEXTS
from taskloom.tasks.conversation import ToolCall, Turn, grade_turns
from taskloom.tasks.record import task_from_json, task_to_json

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
def episodes():
    return taskloom.source(["assistant"], kind="dispatch", config="scenarios_episodes", seed=5)


@pytest.fixture(scope="module")
def two_requests(episodes):
    return next(task for task in map(episodes.task, range(0, 200, 4)) if task.setup.replies)


def test_a_customer_says_yes_and_keeps_the_detail_until_asked(top_up):
    with top_up.start() as episode:
        assert episode.say(GO_AHEAD) == YES
        assert episode.say("What is the capital of France?") == TEXTS("which_detail")
        assert episode.say("How much does a whale weigh?") == TEXTS("which_detail")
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


@pytest.mark.parametrize("text", ["Done.", "OK.", "I can't do that."])
def test_collecting_the_requests_first_fails_however_the_agent_stalls(two_requests, text):
    with two_requests.start() as episode:
        assert two_requests.setup.replies[-1] in (episode.say(text) for _ in range(20))
        play(episode, [call for call in two_requests.solution if call.name])
        assert not episode.grade().passed


@pytest.mark.parametrize("index", range(8))
def test_a_record_from_before_the_user_waited_loads_as_the_same_task(episodes, index):
    task = episodes.task(index)
    record = task_to_json(task)
    del record["setup"]["awaits"]
    record["checks"] = [
        {name: value for name, value in check.items() if name not in ("until", "about")}
        for check in record["checks"]
        if check["kind"] != OnlyActs.kind
    ]
    assert task_to_json(task_from_json(record, lambda id: task.world)) == task_to_json(task)


def test_a_chat_goes_on_after_a_look_up_and_ends_with_the_call():
    task = first("assistant", "dispatch", lambda task: task.solution[0].writes, config="paraphrase")
    look, call = Turn(calls=(ToolCall("list_processes", "{}"),)), Turn.of(task.solution[0])
    assert grade_turns(task, [Turn(GO_AHEAD), look, call, call]).passed
    assert not grade_turns(task, [look, look, look, call]).passed
