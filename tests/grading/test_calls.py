import pytest

from taskloom.grading.calls import Called, Chose, NotCalled, OnlyCalls
from taskloom.grading.replies import Spoke
from taskloom.rng import Rng
from taskloom.runtime import Setup
from taskloom.spec import load_domain
from taskloom.tasks import Episode
from taskloom.world import build_world


@pytest.fixture(scope="module")
def world():
    return build_world(load_domain("assistant"), "dispatch", "train", Rng(1), "w")


def attempt(world, checks, *moves):
    episode = Episode(world, Setup(tuple(world.domain.apps)), checks)
    for move in moves:
        episode.say(move) if isinstance(move, str) else episode.call(*move)
    return episode.grade()


PLAY, SCROLL = ("play_music", {"song": "Take Five"}), ("scroll", {"direction": "left"})
BOTH = (Called(0, *PLAY, prose=("song",)), Called(1, *SCROLL), OnlyCalls(("play_music", "scroll")))


def test_parallel_calls_pass_in_any_order(world):
    assert attempt(world, BOTH, PLAY, SCROLL).passed
    assert attempt(world, BOTH, SCROLL, PLAY, "Done.").passed


def test_one_of_two_calls_earns_half_and_none_earns_nothing(world):
    assert [(v.passed, v.score) for v in (attempt(world, BOTH, PLAY), attempt(world, BOTH))] == [
        (False, 0.5),
        (False, 0),
    ]


@pytest.mark.parametrize("extra", [PLAY, ("git_status", {}), ("no_such_tool", {}), ("scroll", "{")])
def test_any_further_call_fails_a_single_turn(world, extra):
    assert attempt(world, BOTH, PLAY, SCROLL, extra).score == 0


def test_case_counts_in_code_but_not_in_prose(world):
    assert attempt(world, BOTH, ("play_music", {"song": "take five."}), SCROLL).passed
    assert not attempt(world, BOTH, ("play_music", {"song": "Take Five please"}), SCROLL).passed
    exact = [Called(0, "grep_search", {"pattern": "MAX"})]
    assert not attempt(world, exact, ("grep_search", {"pattern": "max"})).passed


def test_a_default_may_be_spelt_out_or_left_out(world):
    url = {"url": next(iter(world.tables["endpoints"].values()))["url"]}
    for gold in (url, url | {"method": "GET"}):
        checks = [Called(0, "http_request", gold)]
        assert attempt(world, checks, ("http_request", url)).passed
        assert attempt(world, checks, ("http_request", url | {"method": "GET"})).passed
        assert not attempt(world, checks, ("http_request", url | {"method": "PUT"})).passed


def test_an_episode_allows_reads_but_not_a_second_write(world):
    checks = [Called(0, *PLAY)]
    assert attempt(world, checks, ("git_status", {}), PLAY).passed
    assert not attempt(world, checks, PLAY, PLAY).passed


def test_a_stated_order_is_graded(world):
    checks = [Called(0, *PLAY), Called(1, *SCROLL, after="play_music")]
    assert attempt(world, checks, PLAY, SCROLL).passed
    assert not attempt(world, checks, SCROLL, PLAY).passed


@pytest.mark.parametrize(
    "moves",
    [
        [],
        ["  "],
        [("play_music", '{"song": '), "Sorry, I can't."],
        [("no_such_tool", {}), "Sorry, I can't."],
        ['<tool_call>{"name": "play_music", "argu'],
        ["{'name': 'play_music'"],
        ['play_music(song="Take Five"'],
    ],
)
def test_silence_or_an_unparsable_call_is_not_abstaining(world, moves):
    assert attempt(world, [Spoke(0)], *moves).score == 0


def test_any_reply_abstains_but_only_a_question_clarifies(world):
    assert attempt(world, [Spoke(0)], "That's beyond me (sorry).").passed
    assert not attempt(world, [Spoke(0, asks=True)], "Done.").passed
    assert attempt(world, [Spoke(0, asks=True)], "Please tell me which song.").passed


def test_a_lucky_guess_before_the_question_fails(world):
    checks = [Spoke(0, asks=True, alone=False), Called(0, *PLAY, turn=1)]
    assert attempt(world, checks, "Which song?", PLAY).passed
    assert not attempt(world, checks, PLAY, "Which song?").passed


def test_a_freeform_query_is_graded_by_its_tool_alone(world):
    checks = [Chose(0, "play_music"), OnlyCalls(("play_music",))]
    assert attempt(world, checks, ("play_music", {"song": "anything"})).passed
    assert not attempt(world, checks, SCROLL).passed


def test_a_fair_reading_of_a_span_passes_and_another_element_fails(world):
    checks = [
        Called(0, "click", {"target": "orange Home button"}, ("target",), also={"target": ("Home", "Home button")})
    ]
    for target in ("orange Home button", "the orange Home button", "Home", "the home button"):
        assert attempt(world, checks, ("click", {"target": target})).passed
    for target in ("button", "orange button", "Help button"):
        assert not attempt(world, checks, ("click", {"target": target})).passed


def test_a_closing_courtesy_is_no_question(world):
    for text in ("Done! Is there anything else I can help with?", "Sent. Let me know if you need anything else."):
        assert not attempt(world, [Spoke(0, asks=True)], text).passed
    for text in ("I need the order number.", "Which song? Anything else?", "Please share the path."):
        assert attempt(world, [Spoke(0, asks=True)], text).passed


def test_an_episode_allows_a_look_around_before_the_question(world):
    checks = [Spoke(0, asks=True, alone=False), Called(0, *PLAY, turn=1)]
    assert attempt(world, checks, ("screenshot", {}), ("list_processes", {}), "Which song?", PLAY).passed


def test_a_call_that_was_ruled_out_fails_even_if_it_changes_nothing(world):
    checks = [Called(0, *PLAY), NotCalled("wait", {"seconds": 5})]
    assert attempt(world, checks, PLAY, ("wait", {"seconds": 1})).passed
    assert attempt(world, checks, PLAY, ("wait", {"seconds": 5})).score == 0


def test_a_call_that_was_ruled_out_fails_in_another_case_too(world):
    checks = [Called(0, *PLAY), NotCalled("web_search", {"query": "tide tables"})]
    assert attempt(world, checks, PLAY, ("web_search", {"query": "Tide tables."})).score == 0
    assert attempt(world, checks, PLAY, ("web_search", {"query": "train times"})).passed
