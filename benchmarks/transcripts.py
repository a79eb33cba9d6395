"""Counts what the exported transcripts of each kind hold: python benchmarks/transcripts.py [KIND=COUNT ...]."""

import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import taskloom
from taskloom.export import export

DOMAINS = ["shop", "bank", "railway", "cinema", "pharmacy"]


def chats(kind: str, count: int) -> list[list[dict]]:
    configs = {"configs": ["scenarios_episodes"]} if kind == "dispatch" else {}
    with tempfile.TemporaryDirectory() as folder:
        options = {"kinds": [kind], "train": count, "eval": 0, "seed": 1, "formats": []}
        export(taskloom.generate(DOMAINS, out=Path(folder, "tasks"), **options, **configs), "openai", f"{folder}/chats")
        lines = Path(folder, "chats", f"{kind}_train.jsonl").read_bytes().splitlines()
    return [json.loads(line)["messages"] for line in lines]


def figures(chats: list[list[dict]]) -> dict[str, object]:
    turns = [message for chat in chats for message in chat if message["role"] == "assistant"]
    calls = [call["function"] for turn in turns for call in turn.get("tool_calls", ())]
    questions = [json.loads(call["arguments"])["question"] for call in calls if call["name"] == "ask_customer"]
    questions += [turn["content"] for turn in turns if "?" in turn.get("content", "")]
    endings = Counter(re.split(r"(?<=[.!?])\s+", chat[-1].get("content", ""))[-1] for chat in chats)
    return {
        "transcripts": len(chats),
        "commonest last sentence": endings.most_common(1)[0],
        "distinct questions": f"{len(set(questions))} of {len(questions)}",
        "with parallel calls": sum(any(message.get("tool_calls", [])[1:] for message in chat) for chat in chats),
        "with a second user turn": sum(sum(message["role"] == "user" for message in chat) > 1 for chat in chats),
        "with a tool error": sum(
            any(message.get("content", "").startswith("Error") for message in chat) for chat in chats
        ),
    }


if __name__ == "__main__":
    for argument in sys.argv[1:] or ["service=200", "conversation=200", "dispatch=200", "workflow=20"]:
        kind, count = argument.split("=")
        print(kind, json.dumps(figures(chats(kind, int(count)))))
