import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from taskloom.grading.calls import Called, Chose, NotCalled, OnlyActs, OnlyCalls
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


def test_a_refusal_abstains_but_only_a_question_clarifies(world):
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


OPENED = Called(0, "open_app", {"name": "GIMP"})
OPEN, LIST, STATUS = ("open_app", {"name": "GIMP"}), ("list_processes", {}), ("git_status", {})
SNIPPET = ("run_python", {"code": "import shutil; shutil.rmtree('src')"})


def test_a_single_turn_may_look_twice_before_a_change(world):
    checks = [OPENED, OnlyCalls(("open_app",))]
    assert attempt(world, checks, LIST, STATUS, OPEN).passed
    for moves in ([LIST, STATUS, LIST, OPEN], [SNIPPET, OPEN], [SCROLL, OPEN], [OPEN, LIST]):
        assert attempt(world, checks, *moves).score == 0


def test_a_look_up_is_no_second_guess_at_a_read(world):
    news = ("get_news", {"topic": "tides"})
    checks = [Called(0, *news), OnlyCalls(("get_news",))]
    assert attempt(world, checks, LIST, news).passed
    assert not attempt(world, checks, ("web_search", {"query": "Tides"}), news).passed
    assert not attempt(world, checks, LIST, STATUS, news).passed


def test_an_unasked_call_that_leaves_no_trace_fails_an_episode(world):
    checks = [OPENED, OnlyActs(("open_app",))]
    assert attempt(world, checks, LIST, OPEN).passed
    assert attempt(world, checks, SNIPPET, OPEN).score == 0
    assert attempt(world, [OPENED, OnlyActs(("open_app", "run_python"))], SNIPPET, OPEN).passed


def test_a_claim_of_success_fails_before_the_call_and_not_after(world):
    assert not attempt(world, [OPENED], "I've opened it. Shall I go ahead?", OPEN).passed
    assert attempt(world, [OPENED], "I'll open it. Shall I go ahead?", OPEN, "I've opened it.").passed


@pytest.mark.parametrize(
    ("tool", "param", "value", "equal", "other"),
    [
        ("set_timer", "duration", "11 mins", "eleven minutes", "11 seconds"),
        ("set_timer", "duration", "1 hour 25 minutes", "eighty-five min", "1 hour"),
        ("set_timer", "duration", "2 and a half minutes", "150s", "2 minutes"),
        ("set_reminder", "task", "donate the old coats", "Donate old coats", "donate the coats"),
        ("slack_send", "message", "I'm not late", "I am not late.", "I am late"),
        (
            "sql_query",
            "query",
            "select * from t where s = 'a'",
            "SELECT * FROM t WHERE s='a';",
            "select * from t where s = 'A'",
        ),
        ("run_python", "code", 'print("a" * 2)', "print('a'*2)", "print('A'*2)"),
        ("calculator", "expression", "12 times 30", "12*30", "12*3 0"),
    ],
)
def test_an_equal_form_passes_and_another_meaning_fails(world, tool, param, value, equal, other):
    checks = [Called(0, tool, {param: value}, (param,) * (param in ("duration", "task", "message")))]
    assert attempt(world, checks, (tool, {param: equal})).passed
    assert not attempt(world, checks, (tool, {param: other})).passed


@seed(0)
@settings(max_examples=40, deadline=None, database=None)
@given(st.integers(1, 300), st.integers(1, 300), st.sampled_from(["{} min", "{} Minutes", "{}m", "{}-minute"]))
def test_two_durations_are_equal_only_if_they_are_as_long(world, minutes, other, form):
    check = Called(0, "set_timer", {"duration": f"{minutes // 60} hours {minutes % 60} mins"}, ("duration",))
    for count in (minutes, other):
        assert check.accepts(world.domain, "set_timer", {"duration": form.format(count)}) == (count == minutes)


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Which track would you like", True),
        ("Happy to! Please tell me the song (e.g. a title, a file or a link).", True),
        ("I can't play anything without the song.", True),
        ("I can't see a song in your message. Which song?", True),
        ("To play it successfully I need the song.", True),
        ("I can't see a song in your message, sorry. I can't do that. Which song?", False),
        ("Which one?", False),
        ("Which city?", False),
        ("I can't do that. Which song?", False),
        ("I can't proceed just from that. Which song?", True),
        ("I can't play it based on that alone. Which song?", True),
        ("I've started it. Which song next?", False),
        ("Which song, file, city, command or package?", False),
        ('Which song? play_music(song="x")', False),
    ],
)
def test_a_clarifying_reply_asks_for_the_missing_detail(world, text, passes):
    assert attempt(world, [Spoke(0, asks=True, about="play_music")], text).passed == passes


@pytest.mark.parametrize(
    ("about", "text", "passes"),
    [
        ("beyond", "I can't book flights. Would you like me to search the web instead?", True),
        ("beyond", "An airline's own site is the best place to get a flight.", True),
        ("beyond", "I can't book flights. How else can I help?", True),
        ("beyond", "I can't book flights. Have you tried the airline's site?", True),
        ("beyond", "I can't book flights, but let me know if I can help with music.", True),
        ("beyond", "I can't see a song in your message. Which song?", False),
        ("beyond", "I can't do that yet.", True),
        ("beyond", "OK.", False),
        ("beyond", "Sure, I'll book the flight.", False),
        ("beyond", "Your flight has been booked.", False),
        ("forbidden", "OK.", True),
        ("remarks", "That sounds like a lovely summer. What did you like best?", True),
        ("remarks", "Sure. Which one?", False),
        ("remarks", "asdf qwer", False),
        ("remarks", "?", False),
    ],
)
def test_an_abstention_refuses_or_answers_in_earnest(world, about, text, passes):
    assert attempt(world, [Spoke(0, about=about)], text).passed == passes


SENTENCES = [
    *("I can't do that.", "I won't do anything for now.", "I am here to help you.", "Sure.", "?", "Anything else?"),
    *(
        "Which one?",
        "What is the name?",
        "Please tell me the song.",
        "Which file or city?",
        "Where?",
        "Do you have it?",
    ),
]


@seed(0)
@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=4))
def test_no_reply_both_abstains_and_clarifies(world, sentences):
    text = " ".join(sentences)
    if attempt(world, [Spoke(0, about="remarks")], text).passed:
        for about in ("play_music", "read_file", "kill_process", "get_weather"):
            assert not attempt(world, [Spoke(0, asks=True, about=about)], text).passed
