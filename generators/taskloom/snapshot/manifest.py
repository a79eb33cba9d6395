"""manifest.json: what a snapshot holds, and all that is needed to rebuild it."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from taskloom.errors import TaskloomError
from taskloom.plugins import PluginVersion
from taskloom.snapshot.layout import json_text
from taskloom.snapshot.recipe import Recipe, explain
from taskloom.spec import bundled_domains

FORMAT = 2
MANIFEST = "manifest.json"


def _relative(path: str) -> str:
    if any(mark in path for mark in "\\\0") or path[1:2] == ":" or {"", ".", ".."} & set(path.split("/")):
        raise ValueError(f'the path "{path}" leads outside the snapshot')
    return path


Inside = Annotated[str, AfterValidator(_relative)]


class _Entry(BaseModel):
    """The base of the manifest's frozen models."""

    model_config = ConfigDict(frozen=True)


class Generator(_Entry):
    """The installation of taskloom that wrote a snapshot."""

    name: Literal["taskloom"] = "taskloom"
    version: str
    fingerprint: dict[str, str]  # engine, templates, pools
    libraries: dict[str, str]  # the versions that affect bytes
    plugins: tuple[PluginVersion, ...] = ()  # those that the specs and formats name


class Shard(_Entry):
    """One file of task records."""

    path: Inside
    kind: str
    config: str
    split: str
    tasks: int
    domains: tuple[str, ...]
    series: dict[str, tuple[int, int]]  # an id without its number: the first and last number here


class Count(_Entry):
    """The number of tasks of one domain, kind, config and split."""

    domain: str
    kind: str
    config: str
    split: str
    tasks: int


@dataclass(slots=True)
class GoalTally:
    """What became of the draws that had one goal."""

    kept: int = 0
    redrawn: int = 0
    failed: int = 0


@dataclass(slots=True)
class Tally:
    """What became of the draws for one domain and kind."""

    kept: int = 0
    repeats: int = 0  # dropped, because an earlier task has the prompt
    held_out: int = 0  # drawn again, because the shape belongs to the other split
    failed: int = 0  # left out, because it failed its certificate or raised an error
    redraws: dict[str, int] = field(default_factory=dict)  # by reason
    goals: dict[str, GoalTally] = field(default_factory=dict)
    probes: dict[str, int] = field(default_factory=dict)  # attempts that the certificates record, by probe


class Omission(_Entry):
    """Something asked for, if only by default, that a domain could not give."""

    domain: str
    kind: str
    config: str
    reason: str


class Failure(_Entry):
    """A candidate that was left out because it failed its certificate or raised an error."""

    id: str
    goals: tuple[str, ...]
    reason: str
    replay: str  # the command that shows the failure, when it is run in the snapshot's folder


class Overlap(_Entry):
    """Something that the audit found in both train and eval."""

    sort: str  # value, phrasing, prompt, shape or domain
    text: str
    where: str


class Audit(_Entry):
    """The comparison of train with eval."""

    eval_values: int = 0  # distinct atoms of eval tasks and worlds
    train_values: int = 0  # atoms of train tasks and worlds that were compared with them, repeats included
    eval_phrasings: int = 0
    train_phrasings: int = 0
    files_scanned: int = 0
    overlaps: tuple[Overlap, ...] = ()
    shared: tuple[str, ...] = ("policy text", "system prompts", "tool descriptions", "closed slots")
    closed_slots: dict[str, tuple[str, ...]] = {}  # by domain, as table.column
    shared_keys: dict[str, tuple[str, ...]] = {}  # by domain, the tables whose keys are not open


class Manifest(_Entry):
    """The contents of manifest.json: how a snapshot was made, and the hash of each file."""

    format: int = FORMAT
    generator: Generator
    recipe: Recipe
    eval_key: str = ""  # tells whether a key is the right one; the key cannot be had from it
    domains: dict[Inside, str]  # name: the digest of its spec
    formats: tuple[str, ...] = ()
    counts: tuple[Count, ...] = ()
    left_out: tuple[Omission, ...] = ()
    failures: tuple[Failure, ...] = ()
    draws: dict[str, dict[str, Tally]] = {}  # by domain, then kind
    audit: Audit = Audit()
    shards: tuple[Shard, ...] = ()
    files: dict[Inside, str] = {}  # path: SHA-256, of every file but the manifest

    def to_bytes(self) -> bytes:
        return json_text(self.model_dump(mode="json"))


def read_manifest(path: Path) -> Manifest:
    """Read a manifest, given as the file or as the folder that holds it."""
    file = path / MANIFEST if path.is_dir() else path
    if not file.is_file():
        cause = f"is not a snapshot: it has no {MANIFEST}" if path.is_dir() else "does not exist"
        if not path.exists() and str(path) in bundled_domains():
            cause += f"; that is the name of a domain, so first run `taskloom generate {path} --out FOLDER`"
        raise TaskloomError(f"{path} {cause}")
    try:
        data = json.loads(file.read_bytes())
    except OSError as error:
        raise TaskloomError(f"cannot read {file}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise TaskloomError(f"{file} is not valid JSON: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise TaskloomError(f"{file} is not the manifest of a taskloom snapshot")
    if data["format"] > FORMAT:
        raise TaskloomError(
            f"{file} is in snapshot format {data['format']}, which is newer than the format {FORMAT} "
            "that this taskloom reads; upgrade taskloom"
        )
    try:
        return Manifest.model_validate(data)
    except ValidationError as error:
        raise TaskloomError(explain(error, str(file))) from None
