"""Other formats of a snapshot's tasks. Each is a module here with `write(snapshot, out)`, and a line in FORMATS."""

import importlib
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from taskloom.errors import TaskloomError, suggest
from taskloom.plugins import NAME, Plugin, PluginFault, offered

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
    reasons: bool = False  # its `write` also takes `reasoning`
    configs: tuple[str, ...] = ()  # if it takes only some
    split: str = ""  # likewise
    library: str = ""  # that it needs, and that taskloom does not
    card: str = "README.md"  # the name of its data set card
    plugin: Plugin | None = None  # writes it, in place of a module here

    def takes(self, kind: str, config: str, split: str) -> bool:
        return kind in self.kinds and config in (self.configs or (config,)) and self.split in ("", split)

    @property
    def needs(self) -> str:
        """The tasks that it takes, in words."""
        configs = f" of the configs {', '.join(self.configs)}" if self.configs else ""
        return f"{self.split or ' and '.join(self.kinds)} tasks{configs}"


_EVERY_KIND = ("service", "conversation", "workflow", "dispatch")
_SINGLE_TURN = ("paraphrase", "contextual", "scenarios_single")  # freeform has no arguments, and episodes several turns

FORMATS = {
    # It is copied over a checkout, which has a README.md of its own.
    "toolathlon": Format(
        ("workflow",), "Toolathlon task folders", default=True, pooled=True, card="taskloom_README.md"
    ),
    "toolscale": Format(("service", "conversation"), "ToolScale and tau2-bench records", default=True),
    "dispatch": Format(("dispatch",), "tool-routing rows, by config", default=True),
    "trl": Format(_EVERY_KIND, "chat transcripts for TRL", reasons=True),
    "openai": Format(_EVERY_KIND, "chat transcripts for OpenAI fine-tuning", reasons=True),
    "bfcl": Format(("dispatch",), "single-turn questions and answers for BFCL", configs=_SINGLE_TURN),
    "sealed": Format(_EVERY_KIND, "eval prompts and tool schemas, without answers", split="eval"),
    "parquet": Format(_EVERY_KIND, "tasks and transcripts in typed columns", library="pyarrow"),
    "harbor": Format(_EVERY_KIND, "Harbor task folders"),
    "verl": Format(_EVERY_KIND, "prompts for verl and SkyRL", library="pyarrow"),
}


_RESERVED = ("domains", "tasks", "native", "none")  # a snapshot's own folders, and the words for having no export


def format_named(name: str) -> Format:
    """A built-in format, or else a plug-in export."""
    if name in FORMATS:
        return FORMATS[name]
    if name not in (installed := offered("export")):
        raise TaskloomError(f'there is no format "{name}"{suggest(name, [*FORMATS, *installed])}')
    plugin = Plugin("export", name)
    package = plugin.installed.distribution
    if not NAME.fullmatch(name) or name.lower() in (*FORMATS, *_RESERVED):
        taken = ", ".join([*FORMATS, *_RESERVED])
        raise TaskloomError(f"{plugin} of {package} needs a name of letters, digits and _, other than: {taken}")
    plugin.load()
    return Format(_EVERY_KIND, f"the {name} export of {package}", plugin=plugin)


def libraries(name: str) -> dict[str, str]:
    """The version of the optional library that writes a format, if it has one. A missing library is an error."""
    library = format_named(name).library
    try:
        return {library: metadata.version(library)} if library else {}
    except metadata.PackageNotFoundError:
        raise TaskloomError(f"the {name} format needs {library}: install taskloom with its parquet extra") from None


def write(name: str, snapshot: "Snapshot", out: Path, pool: "Pool | None" = None, *, reasoning: bool = False) -> None:
    """Write one format into a folder, as it goes. `export` is the all-or-nothing way."""
    from taskloom.export.card import write_card
    from taskloom.snapshot.pools import IN_PROCESS

    format = format_named(name)
    if reasoning and not format.reasons:
        able = " and ".join(other for other in FORMATS if FORMATS[other].reasons)
        raise TaskloomError(f"the {name} format has no place for reasoning; {able} do")
    libraries(name)
    kinds = format.kinds
    if not any(snapshot.count(kind=kind) for kind in kinds):
        raise TaskloomError(f"the {name} format holds {' and '.join(kinds)} tasks, and the snapshot has none")
    out.mkdir(parents=True, exist_ok=True)
    if format.plugin:
        try:
            format.plugin.target(snapshot, out)
        except (TaskloomError, OSError):
            raise
        except Exception as error:
            raise PluginFault(f"{format.plugin} raised {error!r}") from error
        return
    shared = [pool or IN_PROCESS] if format.pooled else []
    importlib.import_module(f"{__name__}.{name}").write(
        snapshot, out, *shared, **({"reasoning": True} if reasoning else {})
    )
    if not (out / format.card).exists():  # a format with no rows to declare
        write_card(snapshot, name, out)


def export(snapshot: "Snapshot", format: str, out: str | Path, *, reasoning: bool = False) -> None:
    """Write one format into a new or empty folder. `reasoning` adds it to the assistant's turns in transcripts."""
    from taskloom.snapshot import whole_folder

    with whole_folder(out) as folder:
        write(format, snapshot, folder, reasoning=reasoning)
