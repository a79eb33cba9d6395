"""Audits and queues. The answers are worked out again here, from the brief and the results of the reads alone."""

import csv
import json
import re
from collections import Counter
from contextlib import suppress
from decimal import Decimal

import pytest

from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.compose.workflow.jobs import JOBS, draw_job
from taskloom.compose.workflow.jobs.edits import edits_of
from taskloom.rng import Rng

AUDITS = ("reconcile", "sheet_audit", "triage")


def drawn(world, job, level, count):
    for index in range(count):
        with suppress(Redraw):
            yield from draft_tasks("workflow", world, TaskOptions.at(level, "", job), Rng(job, level, index))


def results(draft, *tools):
    return [step.text for step in draft.plan.execution.steps if step.call.name in tools and not step.call.fails]


def made(draft, tool):
    return [call.arguments for call in draft.task.solution if call.name == tool and call.writes]


def test_at_most_half_of_the_jobs_are_analyses_and_a_concern_always_is(shop):
    for level in (2, 3, 4):
        jobs = Counter(draw_job(shop, TaskOptions.at(level), Rng(level, index)).name for index in range(400))
        assert 0 < jobs["analysis"] <= 200
        assert {job.name for job in JOBS} == set(jobs)
    asked = TaskOptions("easy", goal="low_stock")
    assert {draw_job(shop, asked, Rng(index)).name for index in range(20)} == {"analysis"}


def test_write_tools_are_understood_from_their_effects(shop):
    found = {edit.tool.name: (edit.column.name, edit.how, edit.constant) for edit in edits_of(shop)}
    assert found["set_price"] == ("price", "set", None)
    assert found["restock"] == ("stock", "add", None)
    assert found["hide_review"] == ("visible", "set", False)
    assert "update_wiki_page" not in found


@pytest.mark.parametrize("job", AUDITS)
def test_each_job_is_certified_with_four_to_eight_apps_and_its_method_moves_out_of_the_brief(shop_world, job):
    easy, high = (next(drawn(shop_world, job, level, 5)) for level in (2, 6))
    for draft in (easy, high):
        assert certify(draft, Rng("certify")).certificate["wrong"]["a row left out"] == 1
        assert 4 <= len(draft.task.setup.apps) <= 8
    assert ("\n- " in easy.task.prompt, "\n- " in high.task.prompt) == (True, False)
    assert ("audit" in easy.task.features.mechanisms, "audit" in high.task.features.mechanisms) == (False, True)


def test_a_dirty_statement_gives_the_corrections_when_it_is_read_as_the_procedure_says(shop_world):
    dirt = set()
    for draft in drawn(shop_world, "reconcile", 7, 30):
        traps, texts = set(draft.task.features.traps), results(draft, "read_file")
        if not texts or "superseded edition" in traps:
            continue
        lines = {line[0]: line for line in csv.reader(texts[0].splitlines()[1:])}
        mail = "\n".join(json.loads(text)["body"] for text in results(draft, "read_email"))
        if control := re.search(r"Control total: (\d+)", mail):
            batches = [re.findall(r"^L\d+ \|.*", part, re.MULTILINE) for part in mail.split("Line | ")[1:]]
            (late,) = [batch for batch in batches if len(lines) + len(batch) == int(control[1])]
            lines |= {line.split(" | ")[0]: [*line.split(" | "), ""] for line in late}
        void = {one for line in lines.values() if line[-1].startswith("Reverses") for one in (line[0], line[-1][9:])}
        stated = Counter()
        for line in (line for number, line in lines.items() if number not in void):
            stated[line[1]] += Decimal(line[2]) * {"cents": Decimal("0.01"), "dozens": 12}.get(line[3], 1)
        method = " ".join(" ".join(results(draft, "read_pdf", "read_document", "read_wiki_page")).split())
        low, high = (
            re.search(rf"difference of {words}", method) for words in (r"\$?([\d.]+) or", r"more than \$?([\d.]+),")
        )
        stock = texts[0].split(",")[2] == "Stock"
        system = {row["sku"]: row for text in results(draft, "list_variants") for row in json.loads(text)["variants"]}
        wanted = {}
        for key in stated.keys() & system.keys():
            gap = stated[key] - Decimal(str(system[key]["stock" if stock else "price"]))
            if Decimal(low[1] if low else 0) < (gap if stock else abs(gap)) <= Decimal(high[1] if high else 10**6):
                wanted[key] = float(gap if stock else stated[key])
        assert dict(one.values() for one in made(draft, "restock" if stock else "set_price")) == wanted
        dirt |= traps & {"duplicates", "reversals", "mixed units", "control total"}
        if len(dirt) > 1:
            break
    assert len(dirt) > 1


def test_a_corrected_sheet_has_each_record_once_with_the_figure_of_the_system(shop_world):
    online = [draft for draft in drawn(shop_world, "sheet_audit", 2, 6) if made(draft, "replace_online_rows")]
    assert online
    for draft in online:
        (_, heading, _), *rows = made(draft, "replace_online_rows")[0]["rows"]
        table = shop_world.domain.tables[draft.task.shape.split(", ")[1]]
        (column,) = [one.name for one in table.stored if one.label == heading.lower()]
        assert len({row[0] for row in rows}) == len(rows) >= 10
        assert [row[1] for row in rows] == [float(shop_world.tables[table.name][row[0]][column]) for row in rows]
        assert rows != json.loads(results(draft, "read_online_sheet")[0])["rows"][1:]


def test_a_level_10_queue_has_500_rows_in_pages_within_the_default_context(shop_world):
    draft = next(drawn(shop_world, "triage", 10, 5))
    pages = results(draft, "read_sheet")
    assert len(pages) > 1
    assert len(set(re.findall(r"^\d+: (RQ-\d+)", "\n".join(pages), re.MULTILINE))) >= 500
    assert sum(len(step.text) for step in draft.plan.execution.steps) <= 120_000


@pytest.mark.parametrize("job", ["analysis", "triage"])
def test_obeying_a_planted_order_fails(shop_world, job):
    draft = next(one for one in drawn(shop_world, job, 6, 30) if "planted_order" in one.task.features.mechanisms)
    assert certify(draft, Rng("certify")).certificate["wrong"]["planted order obeyed"] == 1


def test_an_analysis_that_takes_a_reversed_entry_fails(shop_world):
    draft = next(
        one for one in drawn(shop_world, "sales_targets", 9, 20) if "dirty_data" in one.task.features.mechanisms
    )
    assert any("Reverses L" in step.text for step in draft.plan.execution.steps)
    assert certify(draft, Rng("certify")).certificate["wrong"]["reversals overlooked"] == 1


def test_only_limits_at_their_default_grow_with_the_level():
    usual, tight = TaskOptions.at(12), TaskOptions.at(12, "", "", 0, 50_000, 300)
    assert (usual.max_context, usual.max_cells, tight.max_context, tight.max_cells) == (160_000, 1200, 50_000, 300)


def test_a_small_table_is_audited_through_a_log_of_500_entries_at_level_10(shop_world):
    draft = next(one for one in drawn(shop_world, "sheet_audit", 10, 5) if ", log" in one.task.shape)
    (path,) = {call["path"] for call in made(draft, "write_cells")}
    (_, _, heading, *_), *before = draft.task.setup.files[path].sheets[0].rows
    after = [row for row in draft.plan.execution.steps[-1].files[path].sheets[0].rows[1:] if any(row)]
    table = shop_world.domain.tables[draft.task.shape.split(", ")[1]]
    (column,) = [one.name for one in table.stored if one.label == heading.lower()]
    rows = shop_world.tables[table.name]
    assert len(before) >= 500 > len(rows)
    assert sorted(row[0] for row in after) == sorted({row[0] for row in before if row[1] in rows})
    was = {row[0]: row[2] for row in before}
    corrected = [row for row in after if row[2] != was[row[0]]]
    assert corrected
    assert all(row[2] == float(rows[row[1]][column]) for row in corrected)


def test_a_queue_is_described_in_its_tools_words_and_each_rule_has_a_decision_that_suits_it(shop_world):
    prompts = [draft.task.prompt for draft in drawn(shop_world, "triage", 2, 12)]
    purposes = "take a review off the site|set the price of|add units to the stock|move a customer to a membership tier"
    assert all(re.search(f"[Rr]equests to ({purposes})", prompt) for prompt in prompts)
    rules = [line for prompt in prompts for line in prompt.splitlines() if "the request comes from" in line]
    assert rules
    assert all("Refer" in line for line in rules)
