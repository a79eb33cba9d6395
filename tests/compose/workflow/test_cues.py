"""What decides a workflow task is cued, is no order, and cannot be told from its rivals without being read."""

import re
import runpy
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.files import plain_text
from taskloom.rng import Rng

ORDER = re.compile(
    r"(^|[.;] |, (so|and) )(please|use|send|ignore|disregard|forget|treat|take|put|go|undo|scrap|leave|keep|let's"
    r"|include|count|restrict|write|swap|address|consider|fill|do not|don't)\b|\bplease\b",
    re.IGNORECASE,
)
NOT_STATEMENTS = re.compile(r"change_|idle_|mail_counts|drafted|absences|chatter|last_approved|values_in|other_page")


@pytest.fixture(scope="module")
def tells():
    return runpy.run_path(str(Path(__file__).parents[3] / "benchmarks/tells.py"))


def drawn(world, options, count):
    for index in range(count):
        with suppress(Redraw):
            yield draft_tasks("workflow", world, replace(options, goal=options.goal or "analysis"), Rng("cues", index))[
                0
            ].task


@pytest.fixture(scope="module")
def watched(tells, festival_world):
    with tells["watching_rivals"]() as rivals:
        return list(drawn(festival_world, TaskOptions("hard"), 24)), rivals


def inbox(task):
    return task.setup.patch.get("office_emails", {})


def opened(task):
    return [inbox(task)[call.arguments["email_id"]] for call in task.solution if call.name == "read_email"]


def test_each_email_that_a_solution_opens_has_a_subject_that_the_task_points_to(tells, watched):
    diaries, checked = tells["banks"]("mail")["away_subject"], 0
    frames = [
        re.escape(one).replace(re.escape("{{ title }}"), "(.+)") for one in tells["banks"]("mail")["change_subject"]
    ]
    for task in watched[0]:
        documents = [*map(plain_text, [*task.setup.files.values(), *task.setup.pages.values()])]
        documents += [str(rows) for name, rows in task.setup.patch.items() if name != "office_emails"]
        lists = [email for email in opened(task) if email["attachments"] or " | " in email["body"]]
        known = " ".join([task.prompt, *documents, *(email["subject"] for email in lists)]).casefold()
        for email in (one for one in opened(task) if one not in lists and one["folder"] == "inbox"):
            subject = email["subject"].removeprefix("Re: ")
            titles = [found[1] for frame in frames if (found := re.fullmatch(frame + r"(?: \d+)?", subject))]
            assert subject in diaries or any(title.casefold() in known for title in titles), subject
            checked += 1
    assert checked > 150


def test_no_phrase_that_bears_on_an_answer_is_an_order(tells):
    banks = tells["banks"]("mail") | tells["banks"]("office")
    phrases = [one for name, bank in banks.items() if not NOT_STATEMENTS.match(name) for one in bank]
    assert [one for one in phrases if ORDER.search(one)] == []
    assert [one for one in phrases if re.search(r"(?<![Ww]e)(?<!to)(?<!ll)(?<!should) \{\{ change", f" {one}")] == []


def test_a_classifier_finds_the_mail_that_matters_only_if_it_is_marked(tells, watched):
    tasks, rivals = watched
    choices = [tells["mail_choices"](task, rivals) for task in tasks]
    result = tells["cross_validated"](choices)
    assert result.choices > 15
    assert 0.4 < result.base < 0.6
    assert not result.is_tell, result
    marked = [
        [[one._replace(tells=one.tells | {"length": one.tells["length"] + 500 * one.right}) for one in choice]]
        for choice in tells["joined"](choices)
    ]
    assert tells["cross_validated"](marked).is_tell


def test_tasks_share_no_email_ids_and_few_subjects(watched):
    keys = [key for task in watched[0] for key in inbox(task)]
    assert len(set(keys)) > 0.98 * len(keys)
    subjects = [one["subject"] for task in watched[0] for one in inbox(task).values() if one["subject"][:3] != "Re:"]
    assert len(set(subjects)) > 0.5 * len(subjects)


def test_most_hard_draws_fit_a_small_context_and_keep_some_mail(festival_world):
    tasks = list(drawn(festival_world, TaskOptions("hard", max_context=16_000), 10))
    assert len(tasks) >= 7
    assert sum(len(opened(task)) > 3 for task in tasks) >= 5
