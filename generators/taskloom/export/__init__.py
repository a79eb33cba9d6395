"""Other formats of a snapshot's tasks. Each is a module here with `write(snapshot, out)`, and a line in FORMATS."""

import importlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from taskloom.errors import TaskloomError, suggest

if TYPE_CHECKING:  # `taskloom --help` lists the formats, and should not load the engine
    from taskloom.snapshot import Snapshot
    from taskloom.snapshot.pools import Pool


@dataclass(frozen=True)
class Format:
    """An export format, and the tasks that it can hold."""

    kinds: tuple[str, ...]
    holds: str
    default: bool = False
    pooled: bool = False  # its `write` also takes a pool, and shares the work out
    configs: tuple[str, ...] = ()  # if it takes only some
    split: str = ""  # likewise

    def takes(self, kind: str, config: str, split: str) -> bool:
        return kind in self.kinds and config in (self.configs or (config,)) and self.split in ("", split)

    @property
    def needs(self) -> str:
        """The tasks that it takes, in words."""
        configs = f" of the configs {', '.join(self.configs)}" if self.configs else ""
        return f"{self.split or ' and '.join(self.kinds)} tasks{configs}"


_EVERY_KIND = ("service", "workflow", "dispatch")
_SINGLE_TURN = ("paraphrase", "contextual", "scenarios_single")  # freeform has no arguments, and episodes several turns

FORMATS = {
    "toolathlon": Format(("workflow",), "Toolathlon task folders", default=True, pooled=True),
    "toolscale": Format(("service",), "ToolScale and tau2-bench records", default=True),
    "dispatch": Format(("dispatch",), "tool-routing rows, by config", default=True),
    "trl": Format(_EVERY_KIND, "chat transcripts for TRL"),
    "openai": Format(_EVERY_KIND, "chat transcripts for OpenAI fine-tuning"),
    "bfcl": Format(("dispatch",), "single-turn questions and answers for BFCL", configs=_SINGLE_TURN),
    "sealed": Format(_EVERY_KIND, "eval prompts and tool schemas, without answers", split="eval"),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise TaskloomError(f'there is no format "{name}"{suggest(name, FORMATS)}')
    return FORMATS[name]


def write(name: str, snapshot: "Snapshot", out: Path, pool: "Pool | None" = None) -> None:
    """Write one format into a folder, as it goes. `export` is the all-or-nothing way."""
    from taskloom.snapshot.pools import IN_PROCESS

    kinds = format_named(name).kinds
    if not any(snapshot.count(kind=kind) for kind in kinds):
        raise TaskloomError(f"the {name} format holds {' and '.join(kinds)} tasks, and the snapshot has none")
    out.mkdir(parents=True, exist_ok=True)
    shared = [pool or IN_PROCESS] if FORMATS[name].pooled else []
    importlib.import_module(f"{__name__}.{name}").write(snapshot, out, *shared)


def export(snapshot: "Snapshot", format: str, out: str | Path) -> None:
    """Write one format into a new or empty folder."""
    from taskloom.snapshot import whole_folder

    with whole_folder(out) as folder:
        write(format, snapshot, folder)
