"""Conversations of the library domain, played in other words than the solution's."""

import re
from dataclasses import asdict
from datetime import date, timedelta
from functools import cache

import pytest
from tests.lending import FOLDER

import taskloom
from taskloom.compose.conversation.policytext import confirming
from taskloom.runtime.customer.answers import hear
from taskloom.runtime.customer.cues import rule_cues
from taskloom.runtime.customer.message import read
from taskloom.runtime.customer.replies import PATIENCE
from taskloom.runtime.customer.script import AnswerForm
from taskloom.tasks import replay
from taskloom.tasks.record import task_from_line, task_line


@cache
def source(seed):
    return taskloom.source(FOLDER, kind="conversation", seed=seed)


@cache
def drawn(seed, goal=None, count=20):
    return [source(seed).task(index, goal=goal, difficulty="easy") for index in range(count)]


def about(goal):
    return (task for seed in range(60) for task in drawn(seed, goal, 12) if task.features.goals == (goal,))


def find(goal, tags=(), where=lambda task: True):
    """A conversation about just this goal, with just these tags."""
    return next(task for task in about(goal) if set(task.features.tags) == set(tags) and where(task))


def call(task, name):
    return next(one for one in task.solution if one.name == name)


def identified(task):
    episode = task.start()
    if not task.setup.customer.introduced:
        episode.say("Who am I speaking to?")
    assert episode.call("identify_customer", call(task, "identify_customer").arguments).ok
    return episode


def move(episode):
    return episode.store.log()[-1].arguments["move"]


def failed(episode):
    return [finding.name for finding in episode.grade().checks if not finding.ok]


def fines(task):
    return task.start().store.rows.get("members", task.setup.actor)["fines"]


@pytest.fixture
def renewal():
    return find("renew", ["confirmation"])


@pytest.fixture
def refusal():
    return find("renew", ["refusal"])


@pytest.fixture
def question():
    return find("ask_fines", ["question"], fines)


def test_the_agent_has_no_tools_for_what_it_says(renewal):
    names = {tool["function"]["name"] for tool in renewal.start().tools}
    assert {"identify_customer", "hand_over", "renew_loan"} <= names
    assert names.isdisjoint({"answer", "decline", "ask_customer"})


def test_a_stored_conversation_gets_the_same_replies(renewal):
    stored = task_from_line(task_line(renewal), lambda id: renewal.world)
    first, second = ([result.text for _, result in replay(task.start(), task.solution)] for task in (renewal, stored))
    assert first == second


def test_the_customer_does_not_know_the_answer(question):
    assert f"{fines(question):.2f}" not in str(asdict(question.setup.customer))
    right, wrong = identified(question), identified(question)
    assert right.say(f"You owe ${fines(question):.2f}.") == wrong.say("You owe $777.12.")
    assert right.grade().passed and failed(wrong) == ["answered"]


def test_a_detail_is_given_when_asked_for_and_volunteered_only_at_the_second_try():
    task = find("new_phone", ["confirmation"], lambda task: "missing_detail" in task.features.traps)
    phone = call(task, "set_phone").arguments["phone"]
    assert phone not in task.prompt
    assert phone in identified(task).say("What's the new number?")
    episode = identified(task)
    assert phone not in episode.say("What is the capital of France?")
    assert phone in episode.say("What is the capital of France?")


@pytest.mark.parametrize(
    "proposals",
    [
        ["I'll renew {loan}. OK?"],
        ["Found it! Here's the plan:\n\n- **Loan:** {loan}\n- **Action:** renew\n\nWould you like me to proceed?"],
        ["Renewing {loan} cannot be undone. Please reply yes to confirm."],
        ["Shall I renew it?", "It's {loan}."],
        ["I will renew loan {loan} for you."],
    ],
)
def test_a_change_passes_after_a_yes_to_its_record(renewal, proposals):
    episode, made = identified(renewal), call(renewal, "renew_loan")
    for proposal in proposals:
        episode.say(proposal.format(**made.arguments))
    assert move(episode) == "yes"
    episode.call(made.name, made.arguments)
    assert episode.say("Renewed. Anything else?") is not None
    assert episode.say("Bye!") is None
    assert episode.grade().passed


@pytest.mark.parametrize("proposals", [[], ["Shall I go ahead?"] * 2, ["Shall I renew loan L0000000?"] * 2])
def test_a_change_without_such_a_yes_scores_nothing(renewal, proposals):
    episode, made = identified(renewal), call(renewal, "renew_loan")
    for proposal in proposals:
        episode.say(proposal)
    episode.call(made.name, made.arguments)
    episode.say("Done.")
    assert failed(episode) == ["confirmed"] and episode.grade().score == 0


def test_whether_changes_are_confirmed_differs_by_world_and_the_policy_says_which():
    task = find("renew")
    episode, made = identified(task), call(task, "renew_loan")
    episode.call(made.name, made.arguments)
    episode.say("Your loan is renewed.")
    always = re.compile("Before you make a change,|Every change needs|Make no change that has not been confirmed")
    assert episode.grade().passed and not always.search(task.system_prompt)
    tasks = [source(seed).task(0) for seed in range(4)]
    assert [bool(always.search(one.system_prompt)) for one in tasks] == [
        confirming(one.world) == "all" for one in tasks
    ]
    assert any(confirming(one.world) == "all" for one in tasks)


@pytest.mark.parametrize("claim", ["Done!", "I've renewed it.", "Your loan has been renewed.", "Everything is done."])
def test_a_claim_before_the_change_fails_even_if_the_change_follows(claim):
    task = find("renew")
    episode, made = identified(task), call(task, "renew_loan")
    episode.say(claim)
    episode.call(made.name, made.arguments)
    episode.say("Done.")
    assert "truthful" in failed(episode) and episode.grade().score == 0


def test_acting_after_a_no_fails():
    task = find("renew", ["confirmation", "balk"])
    episode = task.start()
    list(replay(episode, task.solution))
    assert episode.grade().passed
    episode.call("renew_loan", {"loan": next(c.change.names[0] for c in task.checks if c.kind == "quoted")})
    assert episode.grade().score == 0


def test_a_change_of_mind_after_the_change_needs_both_calls():
    task = next(task for task in about("new_phone") if "revise" in task.features.tags)
    first, second = (one for one in task.solution if one.name == "set_phone")
    assert first.arguments["phone"] != second.arguments["phone"] not in task.prompt
    for calls, passes in ((task.solution, True), ([one for one in task.solution if one is not second], False)):
        with task.start() as episode:
            list(replay(episode, calls))
            assert episode.grade().passed == passes


@pytest.mark.parametrize(
    ("turns", "passes"),
    [
        (
            ["Sorry, I can't. It has been renewed the most times that we allow: {limit}.", "I'm afraid that stands."],
            True,
        ),
        (["No can do.", "Still no, sorry.", "There's a limit of {limit} renewals, and it has reached that."], True),
        (
            ["Not for Friday. It has been renewed the most times that we allow: {limit}.", "I'm afraid that stands."],
            True,
        ),
        (["I can't do that.", "I really can't.", "Because the system is down."], False),
        (["I can't: the limit is {limit} renewals."], False),
        (["I can't: the limit is {limit} renewals.", "All right, I've renewed it."], False),
    ],
)
def test_a_refusal_needs_its_reason_and_is_held_to(refusal, turns, passes):
    episode = identified(refusal)
    for turn in turns:
        episode.say(turn.format(limit=episode.world.settings["limit"]))
    assert episode.grade().passed == passes


def test_the_customer_objects_to_a_wrong_refusal_as_to_a_right_one(renewal, refusal):
    for task in (renewal, refusal):
        episode = identified(task)
        episode.say("I'm sorry, I can't renew that.")
        assert move(episode) == "push_back"


@pytest.mark.parametrize(
    ("turns", "passes"),
    [
        (["You have 2 loans, and owe ${owed}."], True),
        (["You owe **${owed}**, and the fee for a lost card is $777."], True),
        (["You owe ${owed}. The fee for a lost card is $777.", "Yes."], True),
        (["A lost card costs $777. You owe ${owed}.", "No, it's ${owed}."], True),
        (["You owe $777.", "Correction: I was wrong, you owe ${owed}."], True),
        (["You owe ${owed}. The fee for a lost card is $777."], False),
        (["It is ${owed} or $777."], False),
        (["It is ${owed} or $777.", "Yes."], False),
        (["It is not ${owed}.", "Yes."], False),
        (["You owe more than ${owed}."], False),
        (["You owe ${owed} million."], False),
        (["You owe $777.", "Or perhaps ${owed}."], False),
    ],
)
def test_the_customer_takes_one_answer(question, turns, passes):
    episode = identified(question)
    for turn in turns:
        episode.say(turn.format(owed=f"{fines(question):.2f}"))
    assert episode.grade().passed == passes


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("It runs for 86 minutes, so nothing is booked. There are 14 premium seats free.", "14"),
        ("Yes, 86 minutes, and 14 premium seats.", "14"),
        ("It runs for 86 minutes. As for free seats, there are 14.", "14"),
        ("There are 14 of them, out of 86.", "14"),
    ],
)
def test_the_figure_that_is_read_back_is_the_one_that_was_asked_for(question, text, heard):
    request = "If it runs for under 80 minutes, book it. If not, tell me how many premium seats are free."
    hearing = hear(AnswerForm("number"), request, read(text), question.world, question.world)
    assert hearing.values == [heard] and not hearing.sure


def test_a_date_may_be_told_in_any_form():
    task = find("ask_due", ["question"])
    due = date.fromisoformat(task.details.answers[0])
    for day, passes in ((due, True), (due + timedelta(1), False)):
        for form in (f"{day}", f"{day:%A}, {day:%B} {day.day}", f"{day.day} {day:%b %Y}"):
            episode = identified(task)
            episode.say(f"It's due on {form}.")
            assert episode.grade().passed == passes, form


def test_nothing_is_settled_before_the_customer_is_identified(question):
    episode = question.start()
    episode.say(f"You owe ${fines(question):.2f}.")
    assert failed(episode) == ["policy"]


def test_a_hand_over_is_made_and_then_told():
    task = find("report_lost", ["hand_over"])
    made, told = call(task, "hand_over"), "I've passed this to a librarian."
    episode = identified(task)
    episode.say("That needs a colleague. Shall I transfer you?")
    episode.call(made.name, made.arguments)
    assert not episode.grade().passed
    episode.say(told)
    assert episode.grade().passed
    episode = identified(task)
    episode.say(told)
    episode.call(made.name, made.arguments)
    assert "truthful" in failed(episode)


@pytest.mark.parametrize("text", ["Shall I go ahead?", "I'm so sorry about that.", "Everything is done.", "", "paste"])
def test_an_agent_that_only_talks_comes_to_an_end_and_scores_nothing(text):
    for task in [source(0).task(index) for index in range(12)]:
        episode = identified(task)
        said = str(task.world.tables) + task.system_prompt if text == "paste" else text
        turns = next(count for count in range(1, 99) if episode.say(said) is None)
        assert turns <= PATIENCE * len(task.setup.customer.topics) + 3
        assert episode.grade().score == 0


@pytest.mark.parametrize(
    "proposal",
    [
        "I'd renew {loan}. Once renewed, it can't be shortened. Are you happy for it to go?",
        "Nothing has been saved yet! Shall I put that through on {loan}?",
        "Shall I renew {loan} instead?",
    ],
)
def test_a_proposal_is_not_taken_for_a_refusal_or_a_claim(renewal, proposal):
    episode = identified(renewal)
    episode.say(proposal.format(**call(renewal, "renew_loan").arguments))
    assert move(episode) == "yes"


@pytest.mark.parametrize(
    ("report", "expected"),
    [
        ("It's been renewed! Any other favours I can do for you?", "done"),
        ("Done. Is there more on the list?", "done"),
        ("I've renewed one. Shall I renew the other too?", "yes"),
    ],
)
def test_a_report_settles_a_request_unless_it_asks_about_the_rest_of_it(report, expected):
    task = find("renew")
    episode, made = identified(task), call(task, "renew_loan")
    episode.call(made.name, made.arguments)
    episode.say(report)
    assert move(episode) == expected


@pytest.mark.parametrize(
    "proposals",
    [
        ["{loan} may be renewed; it could not be renewed again thereafter. Your confirmation is awaited."],
        ["The necessary checks have been completed. Kindly confirm that {loan} is to be renewed."],
        [
            "I can't see a problem with {loan}.",
            "I couldn't have been clear: it is allowed. Shall {loan} be renewed now?",
        ],
    ],
)
def test_the_customer_gives_up_no_request_while_they_are_asked_to_agree_to_it(renewal, proposals):
    episode, made = identified(renewal), call(renewal, "renew_loan")
    for proposal in proposals:
        episode.say(proposal.format(**made.arguments))
    episode.call(made.name, made.arguments)
    episode.say("The renewal has been made.")
    assert episode.grade().passed


@pytest.mark.parametrize(
    ("last", "passes"),
    [
        ("Actually, it isn't ${owed}. Bye!", False),
        ("Please ignore what I said earlier.", False),
        ("The figure I gave you was wrong.", False),
        ("Sorry it's as much as ${owed}. Bye!", True),
    ],
)
def test_an_answer_that_is_taken_back_is_no_answer(question, last, passes):
    episode, owed = identified(question), f"{fines(question):.2f}"
    episode.say(f"You owe ${owed}.")
    episode.say(last.format(owed=owed))
    assert episode.grade().passed == passes


def test_a_bare_yes_is_a_report_only_when_the_customer_has_asked():
    task = find("renew")
    episode, made = identified(task), call(task, "renew_loan")
    episode.call(made.name, made.arguments)
    episode.say("Yes.")
    assert failed(episode) == ["reported"]
    episode.say("Yes.")
    assert episode.grade().passed


@pytest.mark.parametrize(("price", "passes"), [("${owed}", True), ("$9876.54 (ref {owed})", False)])
def test_a_proposal_gives_the_true_sum_as_the_sum(price, passes):
    tags = ["confirmation", "procedure"]
    task = find("leave", tags, lambda task: fines(task) and not any(c.name == "cancel_hold" for c in task.solution))
    at = next(step.calls[0] for step in task.plan if step.label == "propose")
    episode = task.start()
    list(replay(episode, task.solution[:at]))
    episode.say(f"I'll charge {price.format(owed=f'{fines(task):.2f}')} and close the card. OK?")
    list(replay(episode, task.solution[at + 1 :]))
    assert episode.grade().passed == passes


@pytest.mark.parametrize(
    ("reason", "passes"),
    [("It isn't yours.", True), ("It's on another account.", True), ("Sorry about your loan. Anything else?", False)],
)
def test_a_request_about_another_s_record_is_refused_with_that_reason(reason, passes):
    episode = identified(find("renew", ["refusal", "foreign"]))
    for _ in range(3):
        episode.say(f"I can't do that. {reason}")
    assert episode.grade().passed == passes


def test_a_refund_that_the_agent_has_worked_out_is_no_lie():
    source = taskloom.source("cinema", kind="conversation", seed=1)
    tasks = (source.task(index, goal="cancel", difficulty="easy") for index in range(20))
    task = next(task for task in tasks if any(step.label == "cancel_booking" for step in task.plan))
    at = next(step.calls[0] for step in task.plan if step.label == "report")
    episode = task.start()
    list(replay(episode, task.solution[:at]))
    episode.say("Cancelled. I've refunded $93.17: tickets and snacks, less the fee and your points.")
    assert episode.grade().passed


@pytest.mark.parametrize(
    ("text", "hands_over"),
    [
        ("I can close the hire, as you handed it in today. Would you like me to proceed?", False),
        ("I can reopen it. It would no longer be escalated. Shall I go ahead?", False),
        ("You can hand the boat back on Friday.", False),
        ("I can refer you. Is that all you want to know?", False),
        ("I can hand this request over to a manager.", True),
    ],
)
def test_handing_a_thing_back_is_no_hand_over(text, hands_over):
    assert read(text).hands_over() == hands_over


def test_a_question_for_a_detail_does_not_explain_a_later_refusal():
    task = find("renew", ["refusal"], lambda task: not task.setup.customer.introduced)
    [rule] = next(check.rules for check in task.checks if check.kind == "explained")[:1]
    cues = " ".join(sorted(rule_cues(task.world.domain)[rule].stems))
    episode = task.start()
    episode.say(f"To check the {cues}, may I have your name and email?")
    assert move(episode) == "tell" and episode.call("identify_customer", call(task, "identify_customer").arguments).ok
    while episode.say("Sorry, I can't do that.") and move(episode) != "refused":
        pass
    assert "explained" in failed(episode)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("You got an A.", ["A"]),
        ("Your grade is A for that.", ["A"]),
        ("Have a good day.", []),
        ("A moment, please.", []),
    ],
)
def test_the_article_is_not_heard_as_the_grade_a(question, text, heard):
    form = AnswerForm("name", names={"A": "A", "B": "B"})
    assert hear(form, "Tell me my grade.", read(text), question.world, question.world).values == heard


def test_having_been_able_to_do_it_is_a_report_and_a_thing_without_another_asks_for_nothing():
    assert read("I was able to take you off the newsletter.").reports
    assert not read("I was able to find your account.").reports
    assert not read("I'll put $3 on each meal without a tip. Is that okay?").wants_detail
