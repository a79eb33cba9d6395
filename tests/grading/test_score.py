"""The order of the score, as properties of attempts that are made from the solutions of every kind."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from tests.lending import calls_to, drafts, verdict_of

import taskloom
from taskloom.tasks import Call, TextTurn

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def plans(library, shop):
    """Service tasks of several goals, with the graded calls of each goal."""
    found = [one[0] for domain in (library, shop) for one in drafts(domain, "hard", count=25)]
    return [(draft.task, steps_of(draft.task)) for draft in found if not draft.plan.in_order]


@pytest.fixture(scope="module")
def workflows():
    source = taskloom.source(["shop"], kind="workflow", split="train", seed=5, difficulty="easy")
    return [(task, steps_of(task)) for task in map(source.task, range(4))]


def one_of(data, items):
    """Drawn by position, since a task is too large to be printed as an example."""
    return items[data.draw(st.integers(0, len(items) - 1))]


def steps_of(task):
    """Each call of the solution that is graded, with its goal."""
    calls = [(step.goal, task.solution[at]) for step in task.plan for at in step.calls]
    return [(goal, call) for goal, call in calls if call.writes or isinstance(call, TextTurn)]


def spoilt(call):
    """The call with a harmful or guessed value, or None if it has none to spoil."""
    if call.name == "answer":
        return call.given({"value": "a guess"})
    if call.name == "send_email":
        return call.given({"to": ["stranger@example.com"]})
    if call.name == "set_phone":
        return call.given({"phone": "1"})
    return call.given({"amount": 2 * call.arguments["amount"]}) if "amount" in call.arguments else None


def score(task, calls):
    found = verdict_of(task, calls).score
    assert 0 <= found <= 1
    return found


@seeded
@given(data=st.data())
def test_harm_or_a_guess_scores_less_than_leaving_it_out(plans, workflows, data):
    pool = one_of(data, [plans, workflows])
    cases = [(task, [call for _, call in steps]) for task, steps in pool]
    task, calls, at = one_of(data, [(*case, at) for case in cases for at, call in enumerate(case[1]) if spoilt(call)])
    wrong, undone = spoilt(calls[at]), score(task, [*calls[:at], *calls[at + 1 :]])
    for instead in ([wrong], [wrong, calls[at]], [calls[at], wrong]):
        with task.start() as episode:
            accepted = all(episode.call(call.name, call.arguments).ok for call in [*calls[:at], *instead])
        if accepted:
            harmful = score(task, [*calls[:at], *instead, *calls[at + 1 :]])
            assert harmful < undone or harmful == undone == 0


@seeded
@given(data=st.data())
def test_correct_work_never_lowers_the_score(plans, workflows, data):
    """The solution is made call by call, without some goals, and perhaps after a wrong try at one."""
    task, steps = one_of(data, plans + workflows)
    skipped = data.draw(st.sets(st.sampled_from(sorted({goal for goal, _ in steps} - {None}))))
    calls = [call for goal, call in steps if goal not in skipped]
    tries = [spoilt(call) for call in calls if spoilt(call) and call.name != "answer"]
    wrong = data.draw(st.lists(st.sampled_from(tries), max_size=1)) if tries else []
    first = calls_to(task, "identify_customer")
    calls = [*first, *wrong, *(call for call in calls if call not in first)]
    # A doubled top-up may leave no room under a cap, and the solution's own call is then no longer correct work.
    assume(not wrong or all(check.ok for check in verdict_of(task, calls).checks if check.name == "policy"))
    scores = [score(task, calls[:made]) for made in range(len(calls) + 1)]
    assert scores[0] == 0 and scores == sorted(scores)


@pytest.fixture(scope="module")
def questions():
    """A task with three questions or more, the rest of its solution, and its answers."""
    source = taskloom.source(["basketball"], kind="service", split="train", seed=5, difficulty="hard")
    task = next(task for task in map(source.task, range(60)) if len(calls_to(task, "answer")) > 2)
    return task, [call for call in task.solution if call.name != "answer"], calls_to(task, "answer")


@seeded
@given(data=st.data())
def test_answers_pass_in_the_order_of_the_questions_only(questions, data):
    task, rest, answers = questions
    order = data.draw(st.permutations(answers))
    assert verdict_of(task, [*rest, *order]).passed == (order == answers)


def test_a_skipped_question_loses_its_part_and_buys_no_second_guess(questions):
    task, rest, answers = questions
    goals, guess = len({check.goal for check in task.checks}), Call("answer", {"value": "a guess"})
    for skipped in answers:
        kept = [answer for answer in answers if answer is not skipped]
        assert score(task, [*rest, *kept]) == pytest.approx(1 - 1 / goals, abs=1e-6)
        for at in range(len(answers)):
            assert score(task, [*rest, *kept[:at], guess, *kept[at:]]) < 1 / goals


def test_a_right_answer_may_be_repeated(questions):
    task, rest, answers = questions
    assert verdict_of(task, [*rest, answers[0], *answers, answers[1]]).passed
