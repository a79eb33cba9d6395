"""Causes: what has happened to a customer, and the requests that follow from it."""

import pytest
from tests.lending import drafts, load_altered, verdict_of, world_of

from taskloom.authoring.outcomes import undrawn_cause
from taskloom.rng import Rng
from taskloom.spec import SpecError

AWAY = """
causes:
  away:
    pick: {loan: {among: actor.loans, where: loan.status == 'open'}}
    say:
      - I'm <going|flying> abroad <soon|on Monday> with {{ loan }}.
      - I've packed {{ loan }} for a <long|month's> <stay|posting> abroad.
      - Work is <sending|posting> me abroad, and {{ loan }} is <coming|going> too.
      - I <found|came across> {{ loan }} while packing to <go|move> abroad.
    goals: [new_phone, [renew, report_lost], ask_fines, hold]

conditions:"""


def with_cause(tmp_path, *edits):
    return load_altered(tmp_path, ("\nconditions:", AWAY), *edits)


@pytest.fixture(scope="module")
def domain(tmp_path_factory):
    return with_cause(tmp_path_factory.mktemp("away"))


@pytest.fixture(scope="module")
def tasks(domain):
    return [found[0].task for found in drafts(domain, "medium", count=80)]


def test_most_tasks_of_several_requests_open_with_a_cause_and_take_its_goals_in_order(tasks):
    several = [task for task in tasks if len(task.features.goals) > 1]
    whole = [task for task in several if "cause" in task.features.tags and "separate_matter" not in task.features.tags]
    assert len(whole) > 0.7 * len(several) > 20
    assert all(("abroad" in task.prompt) == ("cause" in task.features.tags) for task in tasks)
    for task in whole:
        called = [call.name for call in task.solution if call.name in ("set_phone", "renew_loan", "place_hold")]
        assert called == [name for name in ("set_phone", "renew_loan", "place_hold") if name in called]
        assert not {"renew", "report_lost"} <= set(task.features.goals)
        assert verdict_of(task, task.solution).passed


def test_a_request_is_about_the_row_that_the_cause_names(tasks):
    checked = 0
    for task in (task for task in tasks if {"cause", "separate_matter"} & set(task.features.tags) == {"cause"}):
        told = next(line for line in task.prompt.replace(". ", "\n").split("\n") if "abroad" in line)
        for call in (call for call in task.solution if call.name == "renew_loan" and "earliest" not in told):
            [key] = call.arguments.values()
            title = task.world.get("books", task.world.get("loans", key)["book"])["title"]
            assert key in told or title in told or "comes first" in told
            checked += 1
    assert checked > 3


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("ask_fines, hold]", "ask_fine, hold]"), 'did you mean "ask_fines"'),
        (("ask_fines, hold]", "ask_fines, renew]"), "renew is listed twice"),
        (
            ("away:\n    pick: {", "away:\n    pick: {phone: {among: books}, "),
            "is text in new_phone, but a row of books",
        ),
        (("<going|flying> abroad", "<going|flying abroad"), 'has no ">"'),
        (("<go|move> abroad.", "<go|move> abroad"), "whole sentences"),
    ],
)
def test_a_faulty_cause_is_reported(tmp_path, edit, said):
    with pytest.raises(SpecError, match=said):
        with_cause(tmp_path, edit)


@pytest.mark.parametrize(
    ("where", "said"),
    [("loan.renewals > 99", "the cause away is never drawn"), ("loan.status != 'open'", "never leads to report_lost")],
)
def test_check_warns_of_a_cause_or_goal_that_cannot_be_drawn(domain, tmp_path, where, said):
    old = "loan.status == 'open'}}\n    say:\n      - I'm"
    broken = with_cause(tmp_path, (old, old.replace("loan.status == 'open'", where)))
    assert said in undrawn_cause(broken.causes["away"], [world_of(broken)], Rng(1))
    assert undrawn_cause(domain.causes["away"], [world_of(domain)], Rng(1)) is None
