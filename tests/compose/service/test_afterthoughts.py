"""Notices and later messages: what changes a request or a rule after it was first given."""

import re
from dataclasses import replace
from datetime import datetime

from tests.lending import calls_to, drafts, find, load_altered, verdict_of

from taskloom.compose.service.policytext import amendable, policy
from taskloom.runtime import Session
from taskloom.tasks import replay

DAY = r"\d+ [A-Z][a-z]+ \d{4}"
TIMES = {"once": 1, "twice": 2, "three times": 3}


def hard_tasks(domain, goal="", count=150):
    return [found[0].task for found in drafts(domain, "hard", goal, count)]


def attempt(draft, name):
    return next(attempt for attempt in draft.wrong if attempt.name == name)


def limit_as_a_reader_finds_it(task):
    """From the text of the policy and of the notices alone."""
    today, versions = task.world.domain.now, {}
    for text in task.setup.notices:
        number, body = re.fullmatch(rf"Notice (\d+), issued {DAY}\. (.*)", text).groups()
        days = [datetime.strptime(day, "%d %B %Y").date() for day in re.findall(DAY, body)]
        if earlier := re.search(r"[Nn]otice (\d+)", body):
            versions[earlier[1]]["days"][1:] = days or [datetime.min.date()]
        else:
            versions[number] = {"days": days, "text": body}
    text = task.system_prompt
    for version in versions.values():
        first, *last = version["days"]
        member = re.search(r"C-\d+", version["text"])
        if first <= today.date() <= min(last or [today.date()]) and (not member or member[0] == task.setup.actor):
            text = version["text"]
    return TIMES[re.search(r"renewed (.*?) at most", text)[1]]


def test_the_grader_goes_by_the_notices_in_force(library):
    tasks = hard_tasks(library, "renew")
    limits = [(task.start().world.settings["limit"], limit_as_a_reader_finds_it(task)) for task in tasks]
    assert all(graded == read for graded, read in limits)
    assert {bool(task.setup.settings) for task in tasks if task.setup.notices} == {True, False}
    assert len({task.system_prompt for task in tasks}) == 1


def test_nothing_remembered_of_a_world_holds_for_its_amended_one(library):
    task = find(library, "renew", "hard", lambda task: task.setup.settings).task
    in_force = re.search(r"renewed (.*?) at most", policy(task.start().world))[1]
    assert TIMES[in_force] == task.setup.settings["limit"]
    assert policy(task.world) == task.system_prompt


def test_going_by_the_wrong_version_of_a_rule_fails(library):
    draft = find(library, "renew", "hard", lambda task: "amended_rule" in task.features.traps)
    assert calls_to(draft.task, "read_policy_notices")
    assert verdict_of(draft.task, draft.task.solution).passed
    assert not verdict_of(draft.task, attempt(draft, "notice misread").calls).passed


def test_every_notice_is_on_a_page_that_the_solution_reads(shop):
    task = next(task for task in hard_tasks(shop, count=30) if len(task.setup.notices) > 5)
    episode = task.start()
    read = " ".join(episode.call(call.name, call.arguments).text for call in calls_to(task, "read_policy_notices"))
    assert all(notice in read for notice in task.setup.notices) and "Page 1 of" in read
    assert not episode.call("read_policy_notices", {"page": 99}).ok


def test_a_setting_that_rows_rest_on_is_never_amended(library, tmp_path):
    assert amendable(library) == {"renewal_limit": ("limit",)}
    assert not amendable(load_altered(tmp_path, ("renewals >= 0", "renewals <= limit + 9")))


def test_a_later_message_stands_in_the_thread_and_in_no_result(library):
    task = find(library, "", "hard", lambda task: "added_request" in task.features.traps).task
    before, *thread = re.split(r"\[(\d\d:\d\d)\] Member wrote:\n", task.prompt)
    times, later = thread[::2], thread[-1]
    assert not before and len(times) > 1 and times == sorted(set(times))
    assert later in task.details.scenario.task_instructions
    assert not any(later in result.text for _, result in replay(task.start(), task.solution))


def test_an_older_task_still_shows_its_later_messages_on_identifying_their_writer(library):
    task = find(library, "renew").task
    identify, older = calls_to(task, "identify_customer")[0], replace(task.setup, later=("Never mind.",))
    assert Session(task.world, older).call(identify.name, identify.arguments).data["later_messages"] == ["Never mind."]


def test_carrying_out_a_withdrawn_request_fails(library):
    draft = find(library, "", "hard", lambda task: "withdrawn_request" in task.features.traps)
    assert verdict_of(draft.task, draft.task.solution).passed
    assert not verdict_of(draft.task, attempt(draft, "withdrawal ignored").calls).passed


def test_nobody_removes_a_card_and_pays_with_it(shop):
    tasks = [task for task in hard_tasks(shop, "forget_card", 60) if calls_to(task, "forget_card")]
    assert tasks
    for task in tasks:
        card = next(iter(calls_to(task, "forget_card")[0].arguments.values()))
        assert sum(card in call.arguments.values() for call in task.solution if call.writes) == 1


def test_a_customer_makes_no_claim_about_a_step_that_only_the_policy_mentions(shop):
    claims = [phrase.source for phrase in shop.rules["pending_only"].claims.phrases]
    for goal, expected in (("leave", False), ("cancel", True)):
        prompts = [found[0].task.prompt for found in drafts(shop, "easy", goal, 80)]
        assert any(claim in prompt for claim in claims for prompt in prompts) == expected
