import json
from pathlib import Path

import pytest

from taskloom.compose.solution_turns import solution_turns
from taskloom.export import export, trl
from taskloom.export.transcript import solved
from taskloom.tasks.conversation import ToolCall, Turn, grade_turns, turns_in


@pytest.fixture(params=["desk", "office", "chats"])
def snapshot(request):
    return request.getfixturevalue(request.param)


def exported(snapshot, format, out):
    export(snapshot, format, out)
    (file,) = out.glob("*_train.jsonl")
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def test_openai_rows_are_whole_chats_that_pass_when_replayed(snapshot, tmp_path):
    jsonschema = pytest.importorskip("jsonschema")
    for task, row in zip(snapshot.tasks("train"), exported(snapshot, "openai", tmp_path / "out"), strict=True):
        assert list(row) == ["messages", "tools"]
        assert row["messages"][-1]["role"] == "assistant"
        schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in row["tools"]}
        waiting = []
        for message in row["messages"]:
            if message["role"] == "tool":
                assert message["tool_call_id"] == waiting.pop(0)
                continue
            assert not waiting and (message.get("content") or message["tool_calls"])
            for call in message.get("tool_calls", ()):
                jsonschema.validate(json.loads(call["function"]["arguments"]), schemas[call["function"]["name"]])
                waiting.append(call["id"])
        assert grade_turns(task, turns_in({"content": ""} | message for message in row["messages"])).passed


def test_trl_rows_have_object_arguments_and_no_nulls(snapshot, tmp_path):
    for task, row in zip(snapshot.tasks("train"), exported(snapshot, "trl", tmp_path / "out"), strict=True):
        assert all(isinstance(m["content"], str) and m.get("tool_calls", True) for m in row["messages"])
        calls = [call["function"] for message in row["messages"] for call in message.get("tool_calls", ())]
        made = [{"name": call.name, "arguments": call.arguments} for call in task.solution if call.name]
        assert sorted(calls, key=made.index) == sorted(made, key=made.index)  # reads may come earlier
        assert json.loads(row["calls"]) == calls


def test_reasoning_is_written_only_when_asked_for_and_only_in_transcripts(desk, command, tmp_path):
    assert not any("reasoning_content" in m for row in exported(desk, "trl", tmp_path / "a") for m in row["messages"])
    for format in ("trl", "openai"):
        assert command("export", desk.path, "--format", format, "--reasoning", "--out", tmp_path / format)[0] == 0
        rows = map(json.loads, (tmp_path / format / "service_train.jsonl").read_bytes().splitlines())
        for message in (message for row in rows for message in row["messages"]):
            assert bool(message.get("reasoning_content")) == (
                message.get("weight", 1) and message["role"] == "assistant"
            )
    code, error = command("export", desk.path, "--format", "toolscale", "--reasoning", "--out", tmp_path / "b")
    assert code and "no place for reasoning" in error and not (tmp_path / "b").exists()


def test_a_slip_gets_no_loss_and_the_next_call_puts_it_right(desk, tmp_path):
    chats = [row["messages"] for row in exported(desk, "openai", tmp_path / "out")]
    slips = [chat[at : at + 4] for chat in chats for at, message in enumerate(chat) if "weight" in message]
    assert 0 < len(slips) < len(chats) / 3
    for slip, error, mended, result in slips:
        assert slip["weight"] == 0 and "weight" not in mended and "mistyped" in mended["content"]
        assert error["content"].startswith("Error") and not result["content"].startswith("Error")


def test_dispatch_rows_offer_a_few_tools_and_make_parallel_calls_at_once(chats, tmp_path):
    rows = exported(chats, "trl", tmp_path / "out")
    for row in rows:
        needed = {call.name for call in chats.task(row["id"]).solution if call.name}
        assert 6 <= len(row["tools"]) <= max(8, len(needed) + 3)
    parallel = [row for row in rows if "parallel" in chats.task(row["id"]).features.tags]
    assert parallel and all(len(row["messages"]) == 3 and row["messages"][2]["tool_calls"][1:] for row in parallel)


def test_a_single_turn_task_ends_with_its_calls_however_they_are_spread(chats):
    task = next(task for task in chats.tasks() if "parallel" in task.features.tags)
    (turn,), extra = solution_turns(task), ToolCall("git_status", "{}")
    assert grade_turns(task, [Turn(calls=(call,)) for call in (*turn.calls, extra)]).passed
    assert not grade_turns(task, [Turn(calls=(*turn.calls, extra))]).passed


def test_datasets_loads_trl_rows_without_padding_or_parsing_them(snapshot, tmp_path):
    datasets = pytest.importorskip("datasets")
    rows = exported(snapshot, "trl", tmp_path / "out")
    loaded = list(datasets.load_dataset(str(tmp_path / "out"), split="train", cache_dir=tmp_path / "cache"))
    # It alters the last digit of some floats, but not in `calls`, which is text.
    assert json.loads(json.dumps(loaded), parse_float=lambda text: round(float(text), 12)) == rows


def test_datasets_does_not_serve_an_earlier_export_from_its_cache(chats, tmp_path):
    datasets = pytest.importorskip("datasets")
    transcripts = [one for one in solved(chats) if one.task.split == "train"]
    for count in (2, 3):
        trl.write_transcripts(chats, transcripts[:count], tmp_path)
        assert len(datasets.load_dataset(str(tmp_path), split="train", cache_dir=tmp_path / "cache")) == count


@pytest.mark.parametrize("name", ["qwen2_5", "qwen3", "glm4moe", "gemma4"])
def test_real_chat_templates_render_trl_rows(name, snapshot, tmp_path):
    templates = pytest.importorskip("transformers.utils.chat_template_utils")
    template = (Path(pytest.importorskip("trl").__file__).parent / f"chat_templates/{name}.jinja").read_text()
    for row in exported(snapshot, "trl", tmp_path / "out"):
        (text,), _ = templates.render_jinja_template([row["messages"]], row["tools"], chat_template=template)
        assert '"arguments": "' not in text
        for call in (call["function"] for message in row["messages"] for call in message.get("tool_calls", ())):
            assert text.count(call["name"]) >= 2  # offered, and called
