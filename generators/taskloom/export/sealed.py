"""An eval set to publish while a server grades it: what an agent is shown, and nothing else."""

import json
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.export.card import DataFile, columns, write_card
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line


def write(snapshot: Snapshot, out: Path) -> None:
    total = snapshot.count(split="eval")
    if not total:
        raise TaskloomError("the sealed format holds eval tasks, and the snapshot has none")
    with (out / "eval.jsonl").open("wb") as file:
        for task in snapshot.tasks(split="eval"):
            with task.start() as episode:
                tools = json.dumps(episode.tools, ensure_ascii=False)  # as text, `datasets` leaves schemas intact
            row = {"id": task.id, "domain": task.domain, "kind": task.kind}
            file.write(json_line(row | {"system_prompt": task.system_prompt, "prompt": task.prompt, "tools": tools}))
    features = columns("string", "id", "domain", "kind", "system_prompt", "prompt", "tools")
    files, private = [DataFile("default", "eval", "eval.jsonl", total)], bool(snapshot.manifest.eval_key)
    write_card(snapshot, "sealed", out, files, lambda _: features, private=private, answers=False, seed="")
