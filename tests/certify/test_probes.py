"""Each probe rejects a task with a planted defect."""

from dataclasses import replace

import pytest
from tests.lending import calls_to, find, load_altered

from taskloom.certify import certify
from taskloom.certify.solution import check_repeats
from taskloom.compose import DescriptionMatch, Plan, Prompt, Redraw, Segment, Variant
from taskloom.errors import CertificateError
from taskloom.grading import Expect, Finding
from taskloom.rng import Rng
from taskloom.spec.types import encode
from taskloom.tasks import Call


class Always:
    kind, text = "always", "it always holds"

    def __init__(self, goal):
        self.goal = goal

    def judge(self, evidence):
        return Finding(self.kind, self.text, True)


@pytest.fixture(scope="module")
def renewal(library):
    """A loan that is described, not named, and that may be renewed."""

    def is_described(task):
        return any(call.arguments["loan"] not in task.prompt for call in calls_to(task, "renew_loan"))

    return find(library, "renew", where=lambda task: is_described(task) and calls_to(task, "list_loans"))


def planted(draft, **changed):
    """The draft with other fields in its task. Another solution or set-up is executed anew."""
    task, plan = replace(draft.task, **changed), draft.plan
    if changed.keys() & {"solution", "setup"}:
        plan = Plan(task.world, task.setup, 100)
        plan.add("effect", "everything", task.solution)
        plan.hidden = draft.plan.hidden
    return replace(draft, task=task, plan=plan)


def refused(draft, error, match):
    with pytest.raises(error, match=match):
        certify(draft, Rng(0))


def test_a_sound_task_records_what_was_tried(renewal):
    certificate = certify(renewal, Rng(0)).certificate
    assert {"write dropped", "write doubled", "identified last", "stray write"} <= certificate["wrong"].keys()
    assert {"extra reads", "rejected call first"} <= certificate["right"].keys()


def test_a_solution_call_that_fails_is_caught(renewal):
    solution = (*renewal.task.solution, Call("get_book", {"isbn": "none"}))
    with pytest.raises(CertificateError, match='probe "solution" fails: get_book'):
        planted(renewal, solution=solution)


def test_a_solution_that_breaks_the_policy_is_caught(renewal):
    solution = tuple(call for call in renewal.task.solution if call.name == "renew_loan")
    refused(planted(renewal, solution=solution), CertificateError, "against the rule identify_first")


def test_a_solution_that_makes_a_call_twice_is_redrawn_unless_something_changed_between(renewal):
    *start, write = renewal.task.solution
    (read,) = calls_to(renewal.task, "list_loans")
    refused(planted(renewal, solution=(*start, read, write)), Redraw, "one call twice")
    check_repeats(planted(renewal, solution=(*start, write, read)))


def test_an_invariant_catches_a_tool_bug_that_the_solution_shares(tmp_path):
    domain = load_altered(tmp_path, ("loan.renewals + 1", "loan.renewals - 9"))
    draft = find(domain, "renew", where=lambda task: calls_to(task, "renew_loan") and not task.setup.patch)
    refused(draft, CertificateError, "renewals >= 0 does not hold")


def test_an_invariant_that_breaks_on_a_planted_row_alone_is_an_unlucky_draw(renewal):
    loan = calls_to(renewal.task, "renew_loan")[0].arguments["loan"]
    row = encode(renewal.task.world.get("loans", loan)) | {"renewals": -5}
    refused(planted(renewal, setup=replace(renewal.task.setup, patch={"loans": {loan: row}})), Redraw, "planted row")


def test_credit_for_doing_nothing_is_caught(renewal):
    refused(planted(renewal, checks=(*renewal.task.checks, Always(1))), CertificateError, 'probe "idle"')


def test_a_check_that_cannot_fail_is_caught(renewal):
    refused(planted(renewal, checks=(*renewal.task.checks, Always(0))), CertificateError, 'fails the check "it always')


def test_a_lenient_check_is_caught(library):
    draft = find(library, "new_phone")
    (check,) = draft.task.checks
    lenient = replace(check, values={"phone": Expect("any")})
    refused(planted(draft, checks=(lenient,)), CertificateError, '"another value" passes')


def test_a_right_solution_that_fails_is_caught(renewal):
    refused(replace(renewal, right=[Variant("fine", [])]), CertificateError, 'probe "right solutions": "fine"')


def test_an_id_that_nothing_reveals_is_redrawn(renewal):
    blind = planted(renewal, solution=tuple(call for call in renewal.task.solution if call.writes))
    refused(blind, Redraw, "nothing reveals the loan")


def test_a_choice_that_the_prompt_leaves_open_is_redrawn(library):
    draft = find(library, "hold")
    branch = calls_to(draft.task, "place_hold")[0].arguments["branch"]
    refused(planted(draft, prompt=draft.task.prompt.replace(branch, "nearest")), Redraw, "nothing reveals the branch")


def test_a_value_that_stands_outside_its_own_request_is_redrawn(library):
    draft = find(library, "hold")
    assert certify(draft, Rng(0)).certificate["facts"] == 1
    refused(replace(draft, prompt=Prompt([[Segment(draft.task.prompt)]])), Redraw, "leaves out a value")


def test_a_description_that_fits_two_rows_is_redrawn(renewal):
    plan = renewal.plan.fork()
    plan.readings.append(DescriptionMatch("loan", ("a",), ("a", "b")))
    refused(replace(renewal, plan=plan), Redraw, "more than one reading")


def test_a_give_away_is_caught(renewal):
    prompt, loan = renewal.task.prompt, calls_to(renewal.task, "renew_loan")[0].arguments["loan"]
    refused(planted(renewal, prompt=f"{prompt} ({loan})"), Redraw, "gives away")
    refused(planted(renewal, setup=replace(renewal.task.setup, later=(f"I mean {loan}.",))), Redraw, "gives away")
    refused(planted(renewal, prompt=f"{prompt} Use Excel."), Redraw, "brand")
    refused(planted(renewal, prompt=f"{prompt} Use renew_loan."), CertificateError, "names the tool renew_loan")
