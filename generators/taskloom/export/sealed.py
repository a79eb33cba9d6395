"""An eval set to publish while a server grades it: what an agent is shown, and nothing else."""

import json
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.resources import TEMPLATES
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import json_line
from taskloom.wording import Template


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
    recipe = snapshot.manifest.recipe
    values = {
        "name": " ".join(recipe.name.split()),
        "license": json.dumps(recipe.license),
        "total": f"{total:,}",
        "private": bool(snapshot.manifest.eval_key),
    }
    card = Template((TEMPLATES / "snapshot/sealed.md.j2").read_text("utf-8")).render(values)
    (out / "README.md").write_bytes(card.encode())
