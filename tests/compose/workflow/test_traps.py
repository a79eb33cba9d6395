import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest

from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.threads import SPAN, ProposedChange, discuss
from taskloom.files import plain_text
from taskloom.rng import Rng

OVERLOOKED = {
    "proposal": "proposal misread",
    "referred decision": "referred decision misread",
    "conditional answer": "conditional answer misread",
    "second thoughts": "second thoughts misread",
    "effective date": "effective date misread",
    "deputy": "deputy misread",
    "namesake's word": "namesake's word misread",
    "relative change": "relative change missed",
    "overtaken change": "overtaken change applied",
    "approval by email": "stale reference",
    "superseded edition": "stale reference",
    "annex": "annex missed",
    "old name": "rename missed",
    "amended brief": "amendment misread",
    "stand-in": "stand-in missed",
    "near namesake": "namesake addressed",
    "cancelled event": "cancellation missed",
}


def some(world, options, count):
    for index in range(count):
        with suppress(Redraw):
            yield from draft_tasks(
                "workflow", world, replace(options, goal=options.goal or "analysis"), Rng("traps", index)
            )


@pytest.fixture(scope="module")
def hard(shop_world):
    return list(some(shop_world, TaskOptions("hard"), 60))


def emails(task):
    return task.setup.patch.get("office_emails", {})


@pytest.mark.parametrize(("trap", "attempt"), OVERLOOKED.items())
def test_the_answer_that_overlooks_a_trap_fails(hard, trap, attempt):
    for draft in hard:
        if trap in draft.task.features.traps and any(one.name == attempt for one in draft.wrong):
            with suppress(Redraw):
                assert attempt in certify(draft, Rng("certify")).certificate["wrong"]
                return
    pytest.fail(f"no certified task has the trap {trap}")


def test_a_list_of_rules_has_none_for_the_other_report_of_its_task(hard):
    tasks = [d.task for d in hard if "buried rule" in d.task.features.traps and len(d.task.features.goals) == 2]
    assert tasks
    for task in tasks:
        texts = [*map(plain_text, [*task.setup.files.values(), *task.setup.pages.values()]), str(task.setup.patch)]
        rules = " ".join(text for text in texts if "All reports" in text)
        titles = [task.world.domain.concerns[goal].title for goal in task.features.goals]
        assert (
            sum(
                bool(re.search(rf"{title}\W+(Rule\W+)?(Include|Count|Only|Use|Keep|Look|Take)", rules))
                for title in titles
            )
            <= 1
        )


def test_every_trap_of_a_task_changes_its_answer(hard):
    for draft in hard[:15]:
        with suppress(Redraw):
            failing = certify(draft, Rng("certify")).certificate["wrong"]
            traps = set(draft.task.features.traps) & set(OVERLOOKED) - {"amended brief"}
            untried = {OVERLOOKED[trap] for trap in traps} - set(failing)
            assert len(untried) <= ("amended brief" in draft.task.features.traps)  # its thread's slip has that name


def transcribe(bank, /, **values):
    """What an email says, and not its words."""
    return bank, values


def in_force(builder, owner):
    """Reads a thread as a person would."""
    holds, decider, deputy, window, begins, ends = False, owner.name, "", None, date.min, date.max
    posted = [email for email in builder.mailbox.posted if not email.rival]
    for sender, day, _, (said, blanks), _ in sorted(posted, key=lambda email: email.day):
        if sender.name != decider and not (sender.name == deputy and window[0] <= day <= window[1]):
            continue
        if said in ("agrees_while", "refuses_until"):
            holds, decider = said == "agrees_while", posted[0].sender.name
        elif said == "refers":
            decider = blanks["decider"]
        elif said == "deputises":
            deputy, window = blanks["deputy"], (blanks["first"], blanks["last"])
        elif said in ("stays_away", "back_early"):
            window = (window[0], blanks["last"] if said == "stays_away" else day)
        elif said in ("starts", "start_moved"):
            holds, begins = True, blanks["when"]
        elif said in ("ends", "end_moved"):
            holds, ends = True, blanks["when"]
        else:
            holds = said in ("decides", "reinstates", "agrees", "relents", "urges", "clears")
    return holds and begins <= builder.dates.today <= ends


def test_a_thread_read_whole_says_whether_its_change_holds(shop_world):
    seen = set()
    for index in range(300):
        builder, holds = WorkflowBuilder(shop_world, TaskOptions("hard"), Rng("thread", index)), index % 2 == 0
        builder.say = transcribe
        owner = builder.staff.draw()
        with suppress(Redraw):
            seen.add((discuss(builder, ProposedChange(owner, "Limits", "raise it", holds, SPAN + index % 7)), holds))
            assert in_force(builder, owner) == holds
            assert max(email.day for email in builder.mailbox.posted) < builder.dates.today
    assert len(seen) == 14


def test_a_brief_says_that_mail_counts_wherever_it_does(hard):
    threaded = {"proposal", "deputy", "amended brief", "stand-in", "cancelled event", "old name", "relative change"}
    tasks = [draft.task for draft in hard if threaded & set(draft.task.features.traps)]
    assert len(tasks) > 50
    for task in tasks:
        notice = task.prompt.strip().split("\n\n")[-3]
        assert "@" in notice
        assert "today" in notice.lower()


def test_a_solution_lists_the_whole_inbox_and_leaves_calls_to_spare(hard):
    for task in (draft.task for draft in hard if len(emails(draft.task)) > 25):
        assert sum(call.name == "list_emails" for call in task.solution) == -(-len(emails(task)) // 25)
        assert len(task.solution) <= 85
        sent = [email["sent"] for email in emails(task).values()]
        assert sent == sorted(sent)


def test_a_medium_task_has_one_thread_at_most(shop_world):
    threads = {"proposal", "referred decision", "conditional answer", "second thoughts", "effective date"}
    traps = [set(draft.task.features.traps) for draft in some(shop_world, TaskOptions("medium"), 30)]
    assert {len(one & threads) for one in traps} == {0, 1}
    assert not set().union(*traps) & {"deputy", "stand-in", "amended brief", "annex"}


def test_express_delivery_is_never_promised_slower_than_standard(shop_world):
    compared = 0
    for draft in some(shop_world, TaskOptions("easy", goal="slow_deliveries"), 30):
        text = " ".join(map(plain_text, draft.task.setup.files.values()))
        days = dict(re.findall(r"\b(express|standard)\W+(\d+)", text))
        if len(days) == 2:
            compared += 1
            assert int(days["express"]) <= int(days["standard"])
    assert compared > 3
