"""Prompts as the Parquet rows that verl and SkyRL train on. A row names its task, and holds no answer."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import yaml

from taskloom.export.card import DataFile, write_card
from taskloom.export.parquet_files import Row, write_parquet
from taskloom.snapshot import Snapshot
from taskloom.splits import SPLITS
from taskloom.tasks.conversation import opening

_NAME = "taskloom"  # of verl's agent loop, and of SkyRL's environment
_LOOP = "taskloom.integrations.verl.TaskloomAgentLoop"
_GROUP = 2000
_LABELS = {name: pa.string() for name in ("split", "domain", "kind", "config")}
_LABELS |= {"level": pa.int32(), "needs_terminal": pa.bool_()}
_SCHEMA = pa.schema(
    {
        "prompt": pa.list_(pa.struct({"role": pa.string(), "content": pa.string()})),
        "data_source": pa.string(),
        "agent_name": pa.string(),
        "env_class": pa.string(),
        "reward_model": pa.struct({"style": pa.string(), "ground_truth": pa.string()}),
        "extra_info": pa.struct({"index": pa.int64(), "task": pa.string(), **_LABELS}),
    }
)


def write(snapshot: Snapshot, out: Path) -> None:
    names = {split: f"{split}.parquet" for split in SPLITS}
    counts = write_parquet(((names[s], row) for s in SPLITS for row in _rows(snapshot, s)), _SCHEMA, out, _GROUP)
    (out / "agent_loop.yaml").write_bytes(yaml.safe_dump([{"name": _NAME, "_target_": _LOOP}]).encode())
    files = [DataFile("default", split, name, counts[name]) for split, name in names.items() if counts[name]]
    write_card(snapshot, "verl", out, files, tags=["verl", "skyrl"], answers=False)


def _rows(snapshot: Snapshot, split: str) -> Iterator[Row]:
    for index, task in enumerate(snapshot.tasks(split)):
        yield {
            "prompt": opening(task),
            "data_source": f"{_NAME}/{task.kind}",
            "agent_name": _NAME,
            "env_class": _NAME,
            "reward_model": {"style": "rule", "ground_truth": ""},
            "extra_info": {"index": index, "task": task.id, **{name: getattr(task, name) for name in _LABELS}},
        }
