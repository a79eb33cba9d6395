"""Timetables, staff changes, guides, memos and traces. Answers are worked out again from what each task plants."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import permutations
from types import SimpleNamespace

import pytest

import taskloom
from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.compose.office import Colleague
from taskloom.compose.workflow.jobs.access import EDITOR, OWNER, VIEWER, Grant
from taskloom.compose.workflow.jobs.job import references
from taskloom.compose.workflow.jobs.staff_change import DiaryEvent, StaffChange
from taskloom.compose.workflow.jobs.timetable import DAILY, ORDER, Bookings, Meeting, RoomSlot
from taskloom.compose.workflow.jobs.trail import MENTION, RECHECK, RELIANCE, IntranetReport, trace
from taskloom.files import Heading, Workbook, plain_text
from taskloom.rng import Rng
from taskloom.splits import split_of
from taskloom.world import build_world

PROBES = {
    "schedule": {"greedy choice", "calendar overlooked"},
    "onboard": {"one-to-one overlooked", "confidential overlooked", "exception overlooked", "boundary misread"},
    "offboard": {"one-to-one overlooked", "confidential overlooked", "closed rows overlooked", "boundary misread"},
    "revise": {"history overlooked", "agreement overlooked", "lapsed agreement overlooked", "a section lost"},
    "memo": {"runner-up recommended", "conclusion hedged", "miscounted"},
    "trail": {"stopped early", "stopped at a withdrawn report", "withdrawal overlooked"},
}
ANN, BOB, CAT, DAN = (Colleague(name, f"{name}@example.com") for name in ("ann", "bob", "cat", "dan"))
DAY = date(2026, 3, 18)


def drawn(world, job, level, count=4):
    for index in range(count):
        with suppress(Redraw):
            yield from draft_tasks("workflow", world, TaskOptions.at(level, "", job), Rng(job, level, index))


def made(task, tool):
    return [call.arguments for call in task.solution if call.name == tool and call.writes]


@pytest.mark.parametrize("job", PROBES)
def test_each_job_is_certified_with_its_probes_and_grows_with_the_level(festival_world, job):
    easy, high = (next(drawn(festival_world, job, level)) for level in (2, 7))
    certify(easy, Rng("certify"))
    assert PROBES[job] <= certify(high, Rng("certify")).certificate["wrong"].keys()
    assert all(4 <= len(draft.task.setup.apps) <= 8 for draft in (easy, high))
    assert ("\n- " in easy.task.prompt, "\n- " in high.task.prompt) == (True, False)
    assert len(high.task.solution) > len(easy.task.solution)
    assert ("outcome" in high.task.features.mechanisms) == (job == "schedule")


def test_a_timetable_is_the_only_cheapest_one_that_clashes_with_nothing(festival_world):
    tasks = [draft.task for draft in drawn(festival_world, "schedule", 2)]
    assert tasks
    for task in tasks:
        books = [one.sheets[0].rows for one in task.setup.files.values() if isinstance(one, Workbook)]
        sheets = [*books, *(row["rows"] for row in task.setup.patch.get("office_sheets", {}).values())]
        (offers,) = [rows[1:] for rows in sheets if rows[0][0] == "Slot"]
        rates = {datetime.fromisoformat(f"{row[2]}T{row[3]}"): row[4] for row in offers}
        meetings, busy = spans(made(task, "create_calendar_event")), spans(task.setup.patch["office_events"].values())
        costs = {}
        for starts in permutations(rates, len(meetings)):
            moved = [(at, at + (ends - was), people) for at, (was, ends, people) in zip(starts, meetings, strict=True)]
            if not any(a[0] < b[1] and b[0] < a[1] and a[2] & b[2] for a in moved for b in busy):
                costs[starts] = sum(rates[at] * (ends - at).seconds for at, ends, _ in moved)
        assert [one for one in costs if costs[one] == min(costs.values())] == [tuple(one[0] for one in meetings)]


def spans(events):
    return [(*map(datetime.fromisoformat, (one["starts"], one["ends"])), set(one["attendees"])) for one in events]


def test_a_leaver_and_a_joiner_change_only_what_their_checklists_say():
    later = DAY + timedelta(days=1)
    events = [
        DiaryEvent("on the day", DAY, (ANN, CAT, DAN), False),
        DiaryEvent("group", later, (ANN, CAT, DAN), False),
        DiaryEvent("pair", later, (ANN, CAT), False),
        DiaryEvent("secret", later, (ANN, CAT, DAN), True),
    ]
    grants = [
        Grant("1", ANN.email, "Payroll", OWNER, "active"),
        Grant("2", CAT.email, "Payroll", OWNER, "closed"),
        Grant("3", ANN.email, "Website", OWNER, "active"),
        Grant("4", CAT.email, "Website", OWNER, "active"),
        Grant("5", ANN.email, "Backups", VIEWER, "active"),
        Grant("6", BOB.email, "Backups", EDITOR, "requested"),
        Grant("7", BOB.email, "Website", EDITOR, "requested"),
    ]
    assert StaffChange(False, ANN, BOB, DAY).apply(events, grants) == (
        {"group": [CAT, DAN, BOB], "pair": [], "secret": [CAT, DAN]},
        {"1": "handover", "3": "closed", "5": "closed"},
    )
    assert StaffChange(True, BOB, ANN, DAY).apply(events, grants) == (
        {"on the day": [ANN, CAT, DAN, BOB], "group": [ANN, CAT, DAN, BOB]},
        {"6": "on_hold", "7": "active"},
    )


def test_a_revised_guide_has_the_systems_figures_and_passes_in_any_layout_but_not_in_other_words(festival_world):
    draft = next(drawn(festival_world, "revise", 2))
    task, (table, column) = draft.task, draft.task.shape.split(" | ")[1].split(", ")[1:3]
    edits = made(task, "replace_in_document")
    for edit in edits:
        (row,) = [row for key, row in festival_world.tables[table].items() if key in edit["new_text"]]
        figures = re.findall(r"(?<![\w-])\d[\d,]*(?:\.\d+)?", edit["new_text"])
        assert [Decimal(one.replace(",", "")) for one in figures] == [row[column]]
    path = edits[0]["path"]
    text = plain_text(draft.plan.execution.steps[-1].files[path])

    def passes(markdown):
        with task.start() as episode:
            for call in task.solution:
                episode.call(call.name, call.arguments)
            episode.call("write_document", {"path": path, "markdown": markdown})
            return episode.grade().passed

    assert passes(re.sub(r"(\$\d+)(?=\.? )", r"\1.00", text).replace("## ", "### ").upper())
    assert not passes(f"{text}\n\nUpdated today.")
    assert not passes(text.replace(edits[0]["new_text"], re.sub(r" (?=\$?\d)", " -", edits[0]["new_text"])))


def test_a_memo_names_the_cheapest_quote_that_has_not_expired(festival_world):
    drafts = list(drawn(festival_world, "memo", 2))
    assert drafts
    for draft in drafts:
        (pack,) = draft.task.setup.files.values()
        results = [step.text for step in draft.plan.execution.steps if step.call.name == "run_sql"]
        volume, costs = int(results[0].split()[0]), {}
        for at, block in enumerate(pack.blocks[1:], 1):
            if isinstance(block, Heading):
                rate, fee = (
                    int(one.replace(",", "")) for one in re.findall(r"\$(\d+(?:,\d+)*)", pack.blocks[at + 2].text)
                )
                until = datetime.strptime(re.search(r"\d+ \w+ 20\d\d", pack.blocks[at + 3].text)[0], "%d %B %Y")
                costs |= {block.text: rate * volume + fee} if until > festival_world.domain.now else {}
        best = min(costs, key=costs.get)
        assert f"{best}, at a total cost of ${costs[best]:,}." in made(draft.task, "write_document")[0]["markdown"]


def test_an_error_spreads_only_through_figures_that_were_taken_over():
    origin = IntranetReport("origin", "")
    withdrawn = IntranetReport("withdrawn", "", {origin: RELIANCE}, withdrawn=True)
    spared = IntranetReport("spared", "", {origin: RECHECK})
    behind = IntranetReport("behind", "", {spared: RELIANCE})
    late = IntranetReport("late", "", {origin: MENTION, withdrawn: RELIANCE})
    assert trace([origin, withdrawn, spared, behind, late]) == ([["withdrawn"], ["late"]], ["late"])


def test_each_page_of_a_trace_is_found_on_a_page_of_the_round_before(festival_world):
    draft = next(drawn(festival_world, "trail", 8))
    pages = {s.call.arguments["url"][-8:]: s.text for s in draft.plan.execution.steps if "url" in s.call.arguments}
    rounds = [re.findall(r"RP-\d+", note["text"]) for note in made(draft.task, "save_memory_note")]
    assert len(rounds) >= 5
    for earlier, later in zip([re.findall(r"RP-\d+", draft.task.prompt), *rounds], rounds, strict=False):
        assert all(any(f"[{one} " in pages[cited] and f"({cited})" in pages[one] for cited in earlier) for one in later)


def test_the_search_keeps_an_order_and_a_daily_limit_and_finds_ties():
    nine = datetime(2026, 3, 18, 9)
    early, late, next_day = (
        RoomSlot("", nine + timedelta(hours=h), rate, True) for h, rate in ((0, 20), (3, 10), (24, 40))
    )
    meetings = [Meeting("short", 60, (ANN, BOB), False), Meeting("long", 120, (ANN, CAT), False)]

    def best(*rules, slots=(early, late, next_day)):
        return Bookings(meetings, slots, [], rules, before=[(1, 0)]).cheapest()

    assert best() == [(early, late)]
    assert best(ORDER) == [(late, early)]
    assert best(DAILY) == [(next_day, late)]
    assert len(best(slots=(early, late._replace(rate=20)))) == 2
    assert best(DAILY, slots=(early, late)) == []


def test_deliverables_pass_in_another_order_when_the_first_of_several_emails_meets_a_fault(shop_world, monkeypatch):
    monkeypatch.setattr("taskloom.compose.workflow.assembly.draw_faults", lambda *_: {"send_email": "unavailable"})
    mailing = (draft for draft in drawn(shop_world, "triage", 2, 12) if len(made(draft.task, "send_email")) > 1)
    draft = next(mailing)
    assert sum(call.fails for call in draft.task.solution) == 1
    assert certify(draft, Rng("certify")).certificate["right"]["deliverables in another order"] == 1


@pytest.mark.parametrize("split", ["train", "eval"])
def test_no_closing_words_or_system_prompt_are_common_in_either_split(festival_world, split):
    world = build_world(festival_world.domain, "workflow", split, Rng("wording"), "w")
    tasks = [draft.task for draft in drawn(world, "trail", 2, 60)]
    closings = Counter(task.prompt.split("\n\n")[-2] for task in tasks)
    assert max(closings.values()) <= 0.12 * len(tasks)
    assert len({task.system_prompt for task in tasks}) == len(tasks) == 60


def test_no_colleague_changes_a_rate_that_is_set_by_law():
    source = taskloom.source("shop", kind="workflow")

    def changes(goal):
        tasks = (source.task(index, goal=goal, level=4) for index in range(3))
        traps = {trap for task in tasks if task.features.goals == (goal,) for trap in task.features.traps}
        return traps & {"annex", "overtaken change", "relative change"}

    assert changes("sales_targets") and not changes("sales_tax")


@pytest.mark.parametrize("split", ["train", "eval"])
def test_reference_numbers_belong_to_the_split_since_a_domain_s_keys_may_look_alike(split):
    builder = SimpleNamespace(rng=Rng(1), world=SimpleNamespace(split=split))
    numbers = references(builder, "grant_number", 600)
    assert numbers == sorted(set(numbers)) and {split_of(number) for number in numbers} == {split}
