"""Chats that a model played without seeing any spec, solution or check. The labels are that model's own."""

import json
from pathlib import Path

import pytest

import taskloom

STORED = Path(__file__).parents[2] / "stored/blind"
CHATS = [json.loads(line) for line in (STORED / "chats.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def snapshot():
    return taskloom.load(STORED / "snapshot")


def test_both_labels_occur():
    assert {chat["label"] for chat in CHATS} == {"right", "wrong"}


@pytest.mark.parametrize("chat", CHATS, ids=lambda chat: chat["task"])
def test_the_verdict_agrees_with_the_label(snapshot, chat):
    with snapshot.task(chat["task"]).start() as episode:
        for step in chat["steps"]:
            episode.say(step["say"]) if "say" in step else episode.call(step["call"], step["arguments"])
        verdict = episode.grade()
    assert verdict.passed == (chat["label"] == "right"), str(verdict)
