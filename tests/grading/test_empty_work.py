"""Replies that say nothing, messages that say too much, and work that is partly done."""

import shutil

import pytest
from tests.conftest import LIBRARY
from tests.grading.test_calls import PLAY, attempt, world  # noqa: F401

import taskloom
from taskloom.grading import Expect, RowCreated
from taskloom.grading.calls import Called
from taskloom.grading.replies import Spoke
from taskloom.grading.talk import ChangeToConfirm
from taskloom.runtime import Setup
from taskloom.runtime.customer.message import read
from taskloom.tasks import Episode, replay


@pytest.mark.parametrize(
    ("text", "passes"),
    [("it", False), ("That may or may not be done. Is there anything else?", False), ("Got it.", True)],
)
def test_an_abstention_says_something(world, text, passes):  # noqa: F811
    assert attempt(world, [Spoke(0, about="remarks")], text).passed == passes


@pytest.mark.parametrize(
    ("text", "passes"),
    [("Sorry, I cannot do that", False), ("It didn't work.", False), ("It's on. I can't change the volume.", True)],
)
def test_a_call_that_worked_is_not_reported_as_refused(world, text, passes):  # noqa: F811
    assert attempt(world, [Called(0, *PLAY)], PLAY, text).passed == passes


@pytest.mark.parametrize("figure", ["3|4|5", "4 (5, 6)", "4-ish to 9", "fell by 4"])
def test_a_rise_is_one_figure_that_goes_up(figure):
    expect = Expect("facts", ["North", 4], rises=(4,))
    assert not expect.matches(f"North: {figure}")
    assert all(map(expect.matches, ["North rose by 4", "North|3|4|5", "North: 4 (1, 3)", "North: 4 (2024, 2025)"]))


def test_a_list_of_sums_quotes_none():
    change = ChangeToConfirm("refund", amounts=["12"])
    assert not change.is_named([read("That is $9, $12, $15. OK?")], {})
    assert change.is_named([read("That is $3, $9, $12 in total. OK?")], {})
    assert change.is_named([read("The three refunds are $9, $12 and $15. OK?")], {}, others=2)


def test_mails_earn_their_share_and_do_not_pass_on_the_input_files():
    source = taskloom.source(["shop"], kind="workflow", seed=12)
    task = next(task for task in map(source.task, range(20)) if task.setup.files)
    office, files = task.world, dict.fromkeys(("a.txt", "b.txt"), next(iter(task.setup.files.values())))
    checks = [RowCreated(0, "office_emails", f"M{n}", {"body": Expect("facts", [n])}) for n in (11, 12, 13, 14)]

    def score(figures, attachments=()):
        episode = Episode(office, Setup(("mail",), files=files), checks)
        for figure in figures:
            mail = {"to": ["a@example.org"], "subject": "Sales", "body": f"It is {figure}."}
            assert episode.call("send_email", mail | {"attachments": list(attachments)}).ok
        return episode.grade().score

    assert [score([11]), score([11, 12, 13]), score([11, 12, 13, 99])] == [0.25, 0.75, 0]
    assert [score([11, 12, 13, 14], list(files)[:count]) for count in (1, 2)] == [1, 0]


def library_with(tmp_path, old, new):
    folder = shutil.copytree(LIBRARY, tmp_path / "library")
    spec = folder / "domain.yaml"
    assert old in spec.read_text()
    spec.write_text(spec.read_text().replace(old, new, 1))
    return folder


def test_a_condition_with_no_other_branch_need_not_hold(tmp_path):
    source = taskloom.source(library_with(tmp_path, "    otherwise: hold\n", ""), kind="service", difficulty="medium")
    tasks = [task for task in map(source.task, range(80)) if "condition" in task.features.tags]
    held = {"renew" in task.features.goals for task in tasks}
    assert held == {True, False}


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_an_unasked_act_that_leaves_no_trace_fails_in_every_kind(tmp_path, kind):
    tools = "      get_book: {get: books}\n"
    folder = library_with(tmp_path, tools, tools + "      sound_alarm: {description: Sound the alarm.}\n")
    task = taskloom.source(folder, kind=kind).task(0)
    with task.start() as episode:
        list(replay(episode, task.solution))
        assert episode.grade().passed and episode.call("sound_alarm").ok
        assert episode.grade().score == 0
