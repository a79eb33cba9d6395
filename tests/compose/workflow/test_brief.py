import re
from pathlib import Path

import pytest
import yaml

import taskloom
from taskloom.compose.workflow.analyses.analysis import ResultColumn, verb_for
from taskloom.compose.workflow.analyses.words import conditions, paragraphs
from taskloom.resources import TEMPLATES
from taskloom.spec.types import DECIMAL, INT
from taskloom.wording.choices import bank_of

BANKS = {
    name: [phrase.source for phrase in bank_of(texts).phrases]
    for part in ("study", "sink")
    for name, texts in yaml.safe_load((TEMPLATES / f"workflow/{part}.phrases.yaml").read_text()).items()
}


def test_every_bank_has_at_least_eight_phrases_and_repeats_none():
    assert {name for name, bank in BANKS.items() if len(set(bank)) < max(8, len(bank))} == set()


def test_no_phrase_drops_a_value_that_is_graded():
    graded = {"path", "place", "parts", "subject", "line", "label", "figures", "findings", "where", "which", "day"}
    graded |= {"time", "zone", "minutes", "people", "person", "question", "cutoff", "rules", "metric", "status", "key"}
    graded |= {"slot"}
    for name, bank in BANKS.items():
        stated = {frozenset(re.findall(r"\{\{ (\w+)(?: \| possessive)? \}\}", phrase)) & graded for phrase in bank}
        assert len(stated) == 1, name


def test_findings_end_their_phrase_as_they_may_run_to_a_second_sentence():
    using = [phrase for bank in BANKS.values() for phrase in bank if "{{ findings }}" in phrase]
    assert len(using) > 40
    assert [phrase for phrase in using if not phrase.endswith("{{ findings }}.")] == []


def test_no_bank_is_left_over():
    source = "".join(path.read_text() for path in (Path(taskloom.__file__).parent / "compose/workflow").rglob("*.py"))
    named_by_rule = re.compile(
        r"copy_|picked_(peak|first|leaders|all|flagged)|means_(sum|mean|min|max|count|distinct)|.*_choice_question|(roster|exclusions)_title"
    )
    assert [
        name for name in BANKS if f'"{name}"' not in source.replace("'", '"') and not named_by_rule.match(name)
    ] == []


@pytest.mark.parametrize(
    ("heading", "type_", "figure", "verb"),
    [
        ("Days taken", INT, "number of days taken", "is"),
        ("Sales", DECIMAL, "sales", "are"),
        ("Stock", INT, "stock", "is"),
        ("Time limit in minutes", INT, "time limit in minutes", "is"),
        ("SKU", INT, "SKU", "is"),
        ("Order ID", INT, "order ID", "is"),
    ],
)
def test_a_column_is_named_in_prose_as_a_person_would_name_it(heading, type_, figure, verb):
    assert ResultColumn("actual", heading, type_).figure == figure
    assert verb_for(figure) == verb


def test_conditions_that_could_attach_to_each_other_are_kept_apart():
    clauses = ["that were paid", "from customers in Leeds", "that came by post"]
    assert conditions(clauses) == ["from customers in Leeds", "that were paid and came by post"]
    nested = ["that have lines that were returned", "that were paid"]
    assert conditions(nested) == ["that have lines that were returned and that were paid"]


def test_passages_share_a_paragraph_until_it_is_full():
    long = "word " * 64 + "end."
    assert paragraphs("one.", "", "two.", long) == f"One. Two.\n\nW{long[1:]}"


def test_all_that_is_delivered_is_asked_for_before_any_follow_up(drafts):
    checked = 0
    for task in (draft.task for draft in drafts if len(draft.task.features.goals) == 1):
        calls = [call for call in task.solution if call.writes]
        files = [task.prompt.index(call.arguments["path"]) for call in calls if "path" in call.arguments]
        later = ("create_form", "create_calendar_event", "send_email", "save_memory_note")
        names = [call.arguments.get("subject") or call.arguments["title"] for call in calls if call.name in later]
        follow_ups = [task.prompt.index(f'"{name}"') for name in names if f'"{name}"' in task.prompt]
        if files and follow_ups:
            checked += 1
            assert max(files) < min(follow_ups), task.prompt
    assert checked > 30


def test_a_lone_table_has_no_name_and_a_short_form_follows_the_long_one(drafts):
    shortened = 0
    for task in (draft.task for draft in drafts if len(draft.task.features.goals) == 1):
        assert not re.search(r'" table\b', task.prompt)
        if short := re.search(r"those (two|three) ", task.prompt):
            shortened += 1
            assert re.search(rf"\b{short[1]} [^.]*the table", task.prompt[: short.start()]), task.prompt
    assert shortened > 5


def test_a_poll_has_three_options_or_more(drafts):
    polls = [call.arguments for draft in drafts for call in draft.task.solution if "options" in call.arguments]
    assert polls
    assert min(len(poll["options"]) for poll in polls) >= 3


def test_a_figure_shown_beside_those_of_a_period_is_said_to_be_the_current_one():
    source = taskloom.source(["video"], kind="workflow", split="train", seed=1)
    tasks = (source.task(index, difficulty="medium", goal="audience_goals") for index in range(60))
    task = next(task for task in tasks if "period" in task.shape and "- Subscribers" in task.prompt)
    assert any(f"- Subscribers: {phrase}\n" in task.prompt for phrase in BANKS["means_current"])
