import json
import re
import statistics
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, draft_tasks, lacks
from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.runtime import app_tools
from taskloom.spec import load_domain
from taskloom.splits import SPLITS, split_of
from taskloom.tasks import replay, task_from_json, task_to_json
from taskloom.world import build_world

FESTIVAL = (Path(__file__).parent / "festival/domain.yaml").read_text()


def verdict_of(task, calls):
    with task.start() as episode:
        list(replay(episode, calls))
        return episode.grade()


def having(drafts, tool):
    return [draft.task for draft in drafts if any(call.name == tool for call in draft.task.solution)]


def world_of(tmp_path, spec, split="train"):
    (tmp_path / "domain.yaml").write_text(spec)
    return build_world(load_domain(tmp_path), "workflow", split, Rng("world"), "w")


def some(world, options, count):
    for index in range(count):
        with suppress(Redraw):
            yield from draft_tasks(
                "workflow", world, replace(options, goal=options.goal or "analysis"), Rng("some", index)
            )


def test_few_draws_are_rejected_and_drafts_earn_their_certificate(drafts):
    assert len(drafts) > 135
    tried = Counter()
    for draft in drafts[::2]:
        with suppress(Redraw):
            tried.update(["certified", *certify(draft, Rng("certify")).certificate["wrong"]])
    assert tried["certified"] > 65
    assert {
        "filter ignored",
        "period ignored",
        "stale reference",
        "proposal misread",
        "every candidate listed",
        "figures swapped",
        "junk added",
    } <= set(tried)


def test_a_task_has_four_to_eight_apps_and_its_solution_uses_each(drafts):
    assert {len(draft.task.setup.apps) for draft in drafts} == {4, 5, 6, 7, 8}
    for task in (draft.task for draft in drafts):
        called = {call.name for call in task.solution}
        for app in set(task.setup.apps) - {"terminal"}:
            assert called & {tool.name for tool in app_tools(task.world.domain, app)}
        assert ("terminal" in task.setup.apps) == task.needs_terminal


def test_every_pattern_input_format_and_office_app_occurs(festival_world):
    patterns = {f"pattern:{name}" for name in ("summary", "compare", "select", "look-up", "curate", "plan")}
    formats = {"md", "pdf", "json", "xlsx", "csv", "txt", "py", "pptx", "docx", "bib", "gz"}
    missing = {
        *patterns,
        *formats,
        *festival_world.domain.apps,
        "edit",
        "dependent",
        "free slot",
        "window",
        "large result",
        "top per group",
    }
    for task in (draft.task for draft in some(festival_world, TaskOptions("hard"), 500)):
        missing -= {*task.features.tags, *task.setup.apps, *(path.rsplit(".")[-1] for path in task.setup.files)}
        if not missing:
            break
    assert not missing


def test_every_output_is_asked_for_and_checked(drafts):
    checks = [check for draft in drafts for check in draft.task.checks if check.goal is not None]
    asked = {check.path.rsplit(".")[-1] if hasattr(check, "path") else check.table for check in checks}
    assert asked >= {"xlsx", "docx", "pptx", "pdf", "csv", "json", "bib"}
    assert asked >= {f"office_{name}" for name in ("emails", "events", "pages", "sheets", "forms", "notes")}


def test_briefs_have_a_sensible_length_and_no_slips_of_the_pen(drafts):
    prompts = [draft.task.prompt for draft in drafts]
    assert 200 <= statistics.median(len(prompt.split()) for prompt in prompts) <= 400
    for prompt in prompts:
        assert not re.search(r"\{\{|\bNone\b|  |\b(the|a|of|in) \1\b|\.\.| [,.]|\n\n[a-z]+ ", prompt), prompt


def test_difficulty_follows_structure(drafts):
    def mean(difficulty, measure):
        return statistics.mean(measure(draft.task) for draft in drafts if draft.task.difficulty == difficulty)

    for measure in (lambda task: len(task.setup.apps), lambda task: len(task.features.traps)):
        assert mean("easy", measure) < mean("medium", measure) < mean("hard", measure)
    assert mean("easy", lambda task: len(task.features.traps)) == 0


def test_the_same_draw_gives_the_same_task_and_it_survives_json(shop_world):
    first, second = (next(some(shop_world, TaskOptions("hard"), 5)).task for _ in range(2))
    assert task_to_json(first) == task_to_json(second)
    stored = task_from_json(json.loads(json.dumps(task_to_json(first))), lambda _: shop_world)
    assert verdict_of(stored, stored.solution).passed


def test_eval_tasks_share_no_phrase_or_open_value_with_train(shop, drafts):
    world = build_world(shop, "workflow", "eval", Rng("eval"), "e")
    tasks = [draft.task for draft in some(world, TaskOptions("hard"), 30)]
    assert not {key for task in tasks for key in task.phrasings} & {
        key for draft in drafts for key in draft.task.phrasings
    }
    assert {split_of(atom) for task in tasks for atom in task.open_values} == {"eval"}


@pytest.mark.parametrize("tool", ["send_email", "create_calendar_event", "create_wiki_page", "create_online_sheet"])
def test_right_files_do_not_make_up_for_a_missing_app_write(drafts, tool):
    task = having(drafts, tool)[0]
    verdict = verdict_of(task, [call for call in task.solution if call.name != tool])
    assert not verdict.passed
    assert 0 < verdict.score < 1


def test_a_stored_table_is_graded_by_content_and_earns_its_rows(drafts):
    task = having(drafts, "create_online_sheet")[0]

    def with_rows(change):
        calls = [
            replace(call, arguments={**call.arguments, "rows": change(call.arguments["rows"])})
            if call.name == "create_online_sheet"
            else call
            for call in task.solution
        ]
        return verdict_of(task, calls)

    assert with_rows(lambda rows: [[str(cell).upper() for cell in row] for row in rows]).passed
    short, junk = with_rows(lambda rows: rows[:-1]), with_rows(lambda rows: [[{"a": 1}, [2]]])
    assert junk.score < short.score < 1


def test_an_email_may_not_list_every_candidate_or_go_to_more_people(drafts):
    draft = next(
        d for d in drafts if any(a.name == "every candidate listed" for a in d.wrong) and having([d], "send_email")
    )
    task = draft.task
    assert not all(verdict_of(task, a.calls).passed for a in draft.wrong if a.name == "every candidate listed")
    copied = [
        replace(c, arguments={**c.arguments, "cc": ["x@example.com"]}) if c.name == "send_email" else c
        for c in task.solution
    ]
    assert not verdict_of(task, copied).passed


def test_the_starter_script_writes_what_the_solution_does(festival_world, tmp_path):
    tasks = (
        draft.task for draft in some(festival_world, TaskOptions("medium"), 500) if "terminal" in draft.task.setup.apps
    )
    for task in (next(tasks), next(tasks)):
        name = next(path for path in task.setup.files if path.startswith("export_"))
        written = next(call.arguments for call in task.solution if '"checksum"' in call.arguments.get("content", ""))
        rows = [list(row.values()) for row in json.loads(written["content"])["rows"]]
        with task.start(workspace=tempfile.mkdtemp(dir=tmp_path), allow_terminal=True) as episode:
            assert episode.call("edit_file", {"path": name, "old_text": "ROWS = []", "new_text": f"ROWS = {rows!r}"}).ok
            assert episode.call("run_command", {"command": f"python {name}"}).text.startswith("Exit code 0")
            list(replay(episode, [call for call in task.solution if call.arguments is not written]))
            assert episode.grade().passed


def test_a_solution_keeps_within_the_wished_context_and_cells(festival_world):
    tasks = [draft.task for draft in some(festival_world, TaskOptions("medium", max_context=6000, max_cells=80), 20)]
    assert len(tasks) > 5
    for task in tasks:
        with task.start() as episode:
            assert sum(len(result.text) for call, result in replay(episode, task.solution) if not call.writes) <= 6000
        assert all(sum(map(len, call.arguments.get("rows", ()))) <= 80 for call in task.solution)


def test_large_tables_are_read_through_sql_and_small_ones_through_tools(drafts):
    first = {draft.task.features.goals[0]: draft.task.setup.apps[0] for draft in drafts}
    assert (first["ticket_sales"], first["stage_costs"], first["reading"]) == ("ticketing", "programme", "press")


def test_a_choice_keeps_its_constraints_and_is_the_best(festival_world):
    gigs = festival_world.tables["gigs"].values()
    for draft in some(festival_world, TaskOptions("easy", goal="evening_out"), 6):
        events = [call.arguments["title"] for call in draft.task.solution if call.name == "create_calendar_event"]
        chosen = [
            next(gig for gig in gigs if title.endswith(gig["name"]))
            for title in events
            if title.startswith("Evening out: ")
        ]
        if len(chosen) == 2:
            opener, closer = chosen
            assert opener["stage"] != closer["stage"]
            assert (closer["starts"] - opener["ends"]).total_seconds() >= 1800
            later = (gig for gig in gigs if gig["stage"] != opener["stage"] and gig["starts"] >= closer["starts"])
            assert closer["fee"] == max(gig["fee"] for gig in later)
            return
    pytest.fail("no task put its choice in the calendar")


def test_a_domain_without_concerns_gets_generic_reports(tmp_path):
    spec = FESTIVAL.partition("concerns:")[0]
    assert "no concerns" in lacks(world_of(tmp_path, spec).domain, "workflow")
    spec = spec.replace("[12, 60]}", "[12, 60], measure: ticket revenue}").replace(
        "agency: 1}}", "agency: 1}, dimension: sales channel}"
    )
    task = certify(next(some(world_of(tmp_path, spec), TaskOptions("medium"), 5)), Rng("certify"))
    assert "generic" in task.features.tags
    assert "ticket revenue" in task.prompt


def test_a_domain_without_the_office_says_so(library):
    assert "include: [office]" in lacks(replace(library, tables={}), "workflow")


def test_data_that_no_tool_shows_is_never_asked_about(tmp_path):
    spec = FESTIVAL.replace("by: stage}", "by: stage, show: name}").replace("[tickets, gigs, stages]", "[tickets]")
    with pytest.raises(Redraw, match=r"no read tool within reach shows gigs\.fee"):
        draft_tasks("workflow", world_of(tmp_path, spec), TaskOptions("easy", goal="stage_costs"), Rng("draw"))


def test_a_topic_that_a_search_would_miss_is_redrawn(tmp_path):
    world = world_of(tmp_path, FESTIVAL.replace("f'Crowd safety at {town}'", "f'Stewards at {town}'"))
    with pytest.raises(Redraw):
        certify(draft_tasks("workflow", world, TaskOptions("hard", goal="reading"), Rng("draw"))[0], Rng("certify"))


def test_a_detail_that_varies_within_a_subject_is_a_fault_of_the_spec(tmp_path):
    world = world_of(tmp_path, FESTIVAL.replace("    by: stage\n", "    by: stage\n    show: booker\n"))
    with pytest.raises(TaskloomError, match="differs among the rows of one stage"):
        draft_tasks("workflow", world, TaskOptions("easy", goal="stage_costs"), Rng("draw"))


def test_an_unknown_concern_gets_a_suggestion(shop_world):
    with pytest.raises(TaskloomError, match='did you mean "low_stock"'):
        draft_tasks("workflow", shop_world, TaskOptions("easy", goal="low_stok"), Rng("draw"))


def test_no_workflow_phrase_is_on_both_sides_of_the_split(shop):
    sides = {
        split: {phrase.key for bank in shop.all_banks() if not bank.shared for phrase in bank.of(split)}
        for split in SPLITS
    }
    assert {key for key in sides["train"] & sides["eval"] if key.strip("{} .,?!")} == set()


def test_no_task_both_edits_records_and_exports_them_by_a_query(festival_world):
    tags = [{*draft.task.features.tags} for draft in some(festival_world, TaskOptions("hard", goal="draw"), 25)]
    assert {frozenset(one & {"edit", "large result"}) for one in tags} - {frozenset()} == {
        frozenset({"edit"}),
        frozenset({"large result"}),
    }


def test_a_brief_spells_each_file_name_exactly(drafts):
    for task in (draft.task for draft in drafts):
        for path in {*task.setup.files, *(getattr(check, "path", "") for check in task.checks)} - {""}:
            assert set(re.findall(re.escape(path), task.prompt, re.IGNORECASE)) <= {path}
