"""The assistant's exported rows, read from the files as a trainer would read them."""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

import taskloom
from taskloom.splits import SPLITS, normalise

COUNT = 300
GENERATED = ("paraphrase", "contextual", "scenarios_single", "scenarios_episodes")


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    out = tmp_path_factory.mktemp("dispatch") / "snapshot"
    options = {"kinds": ["dispatch"], "formats": ["dispatch", "bfcl"], "workers": 1}
    return taskloom.generate(["assistant"], train=COUNT, eval=COUNT, seed=7, out=out, **options)


@pytest.fixture(scope="module")
def tools(snapshot):
    return {tool["name"]: tool for tool in json.loads((snapshot.path / "dispatch/tools.json").read_bytes())}


def lines(file):
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def rows(snapshot, configs, splits=SPLITS):
    return [row for c in configs for s in splits for row in lines(snapshot.path / f"dispatch/{c}_{s}.jsonl")]


def grounded_calls(row):
    """Each call, with all that the user and the tools said before it."""
    if "turns" not in row:
        calls = row.get("calls") or ([json.loads(row["target"])] if row["kind"] == "tool" else [])
        yield from ((call, row["prompt"]) for call in calls)
    seen = ""
    for turn in row.get("turns", ()):
        yield from ((call, seen) for call in turn["tool_calls"])
        seen += "\n" + (turn["content"] if turn["role"] == "user" else turn["tool_response"] or "")


@pytest.mark.parametrize("split", SPLITS)
def test_counts_are_exact_with_every_tool_and_no_duplicates(snapshot, tools, split):
    for config in GENERATED:
        found = rows(snapshot, [config], [split])
        assert len({row.get("prompt") or row["turns"][0]["content"] for row in found}) == len(found) == COUNT
    assert {row["tool"] for row in rows(snapshot, ["paraphrase"], [split])} == set(tools)
    assert len(tools) == 50
    assert {tool["route"] for tool in tools.values()} == {"web_search", "code", "app_action", "computer_use"}
    freeform = Counter(row["tool"] for row in rows(snapshot, ["freeform"], [split]))
    assert set(freeform) == set(tools) and min(freeform.values()) >= 4


def test_every_tool_has_thirty_core_phrasings(snapshot):
    for intent in snapshot.domain("assistant").intents.intents:
        assert len({phrase.key for bank in intent.say.values() for phrase in bank.phrases}) >= 30, intent.name


def test_single_turn_rows_have_the_documented_fields(snapshot):
    for row in rows(snapshot, GENERATED[:3]):
        assert list(row) == ["prompt", "kind", "category", "tool", "target"] + ["calls"] * (
            row["category"] == "parallel"
        )
        calls = [call for call, _ in grounded_calls(row)]
        if row["category"] in ("clarify", "abstain"):
            assert (row["kind"], row["tool"]) == ("text", "")
        else:
            compact = (json.dumps(call, sort_keys=True, separators=(",", ":"), ensure_ascii=False) for call in calls)
            assert (row["kind"], row["tool"], row["target"]) == ("tool", calls[0]["name"], " ".join(compact))
            assert len(set(map(json.dumps, calls))) == len(calls)


def test_arguments_are_literal_and_valid(snapshot, tools):
    validators = {
        name: jsonschema.Draft202012Validator(
            {"properties": tool["arguments"], "required": tool["required"], "additionalProperties": False}
        )
        for name, tool in tools.items()
    }
    for call, seen in (pair for row in rows(snapshot, GENERATED) for pair in grounded_calls(row)):
        validators[call["name"]].validate(call["arguments"])
        for value in call["arguments"].values():
            assert re.search(rf"(?<!\w){re.escape(str(value))}(?!\w)", seen), (value, seen)


def test_no_value_crosses_the_splits_and_enums_are_shared(snapshot, tools):
    values, directions = {}, {}
    for split in SPLITS:
        calls = [call for row in rows(snapshot, GENERATED, [split]) for call, _ in grounded_calls(row)]
        given = [(tools[c["name"]]["arguments"][name], value) for c in calls for name, value in c["arguments"].items()]
        values[split] = {normalise(value) for schema, value in given if "enum" not in schema and isinstance(value, str)}
        directions[split] = {call["arguments"]["direction"] for call in calls if call["name"] == "scroll"}
    assert len(values["eval"]) > 300 and not values["train"] & values["eval"]
    assert directions["train"] == directions["eval"] == {"up", "down", "left", "right"}


def test_few_values_are_quoted_and_optional_arguments_get_filled(snapshot, tools):
    pairs = [pair for row in rows(snapshot, ["paraphrase"]) for pair in grounded_calls(row)]
    quoted = [any(f"{m}{v}{m}" in prompt for v in call["arguments"].values() for m in "\"'`") for call, prompt in pairs]
    assert 0 < sum(quoted) < 0.15 * len(pairs)
    filled = {name for call, _ in pairs for name in call["arguments"] if name not in tools[call["name"]]["required"]}
    assert filled == {"unit", "k", "method"}


def test_each_referent_group_leads_to_several_tools(snapshot):
    groups = Counter(category for category, _ in {(r["category"], r["tool"]) for r in rows(snapshot, ["contextual"])})
    assert len(groups) >= 7 and min(groups.values()) >= 2 and all(name.startswith("ctx_") for name in groups)


def test_episodes_show_what_their_calls_really_return(snapshot):
    found = rows(snapshot, ["scenarios_episodes"], ["eval"])
    assert {row["category"] for row in found} == {"workflow", "chained", "error_recovery", "clarify"}
    for row, task in zip(found, snapshot.tasks("eval", "dispatch", "scenarios_episodes"), strict=True):
        with task.start() as episode:
            for turn, following in zip(row["turns"], [*row["turns"][1:], {"content": None}], strict=True):
                if turn["tool_calls"]:
                    assert episode.call(**turn["tool_calls"][0]).text == following["tool_response"]
                elif turn["role"] == "assistant":
                    assert episode.say(turn["content"]) == following["content"]
            assert episode.grade().passed
        errors = [turn for turn in row["turns"] if (turn["tool_response"] or "").startswith("Error:")]
        assert len(errors) == (row["category"] == "error_recovery")


@pytest.mark.parametrize("config", [*GENERATED, "freeform"])
def test_datasets_loads_each_config_with_its_values_intact(snapshot, config, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    datasets = pytest.importorskip("datasets")
    loaded = datasets.load_dataset(str(snapshot.path / "dispatch"), config, cache_dir=str(tmp_path))
    for split in SPLITS:
        present = [{key: value for key, value in row.items() if value is not None} for row in loaded[split]]
        assert present == rows(snapshot, [config], [split])


def test_the_card_says_who_wrote_the_freeform_queries(snapshot):
    assert (
        "freeform queries of the bundled domains are model-written"
        in (snapshot.path / "dispatch/README.md").read_text()
    )


def test_bfcl_files_use_its_types_and_mark_optional_arguments(snapshot):
    folder = snapshot.path / "bfcl"
    questions = {file.name: lines(file) for file in folder.glob("*.json")}
    assert sum(map(len, questions.values())) == 3 * 2 * COUNT
    assert not (folder / "possible_answer/BFCL_v4_irrelevance_eval.json").exists()
    name, methods = "BFCL_v4_multiple_eval.json", []
    for question, answer in zip(questions[name], lines(folder / "possible_answer" / name), strict=True):
        ((tool, accepted),) = answer["ground_truth"][0].items()
        offered = {function["name"]: function["parameters"] for function in question["function"]}
        assert question["id"] == answer["id"] and len(offered) == 8 and offered[tool]["type"] == "dict"
        assert set(accepted) == set(offered[tool]["properties"])
        methods += [accepted["method"]] if tool == "http_request" else []
    assert ["GET", ""] in methods and all(method == ["GET", ""] or len(method) == 1 for method in methods)


def test_the_example_dispatcher_learns_from_a_snapshot(snapshot):
    pytest.importorskip("sklearn")
    script = Path(__file__).parents[2] / "examples/dispatcher.py"
    printed = subprocess.run([sys.executable, script, snapshot.path], capture_output=True, text=True, check=True).stdout
    table = {line.split()[0]: line.split()[1:] for line in printed.splitlines()[1:]}
    assert list(table) == [*GENERATED, "freeform"]
    assert float(table["paraphrase"][3].rstrip("%")) > 25  # whole calls; chance is below 2
