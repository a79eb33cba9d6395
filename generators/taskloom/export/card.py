"""An export's README.md: a data set card for the Hugging Face Hub, which also tells `datasets` how to load it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from taskloom.export import FORMATS
from taskloom.resources import TEMPLATES
from taskloom.rng import digest
from taskloom.snapshot import Snapshot
from taskloom.snapshot.layout import hash_file
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.splits import SPLITS
from taskloom.wording import Template, Texts

Feature = dict[str, Any]  # a column's name and type, as `dataset_info` has them

_TITLES = Texts("cards/titles.yaml")
_DOMAINS_NAMED = 20
_SIZES = ("n<1K", "1K<n<10K", "10K<n<100K", "100K<n<1M", "1M<n<10M", "10M<n<100M", "100M<n<1B")
# The Hub refuses a card whose `license` is not one of its ids. These are the usual ones for data.
_HUB_LICENSES = re.compile(
    r"mit|apache-2\.0|bsd-[23]-clause|isc|mpl-2\.0|[al]?gpl-3\.0|gpl-2\.0|unlicense|unknown|cc0-1\.0"
    r"|cc-by(-sa|-nc|-nc-sa|-nc-nd)?-[34]\.0|cc-by-nd-4\.0|cdla-(sharing-1|permissive-[12])\.0|odc-by|odbl|pddl|openrail"
)


@dataclass(frozen=True)
class DataFile:
    """One file of rows, and the config and split that it is loaded as."""

    config: str
    split: str
    path: str
    rows: int


class _Dumper(yaml.SafeDumper):
    """Writes a repeated value again: `datasets` cannot load features that share a YAML alias."""

    def ignore_aliases(self, data: object) -> bool:
        return True


def columns(dtype: str, *names: str) -> list[Feature]:
    return [{"name": name, "dtype": dtype} for name in names]


def with_default(files: Sequence[DataFile]) -> list[DataFile]:
    """The files, and each again in the config that `load_dataset` takes when it is given none."""
    return [*files, *(replace(file, config="default") for file in files)]


def write_card(
    snapshot: Snapshot,
    format: str,
    out: Path,
    files: Sequence[DataFile] = (),
    features: Callable[[str], Sequence[Feature]] | None = None,
    *,
    template: str = "",
    tags: Sequence[str] = (),
    task_categories: Sequence[str] = (),
    **values: object,
) -> None:
    """Write a format's card. Its own part is in templates/cards/, and `values` go to that and to the frame.

    `features` gives a config's columns. JSON files need them: left to infer types, `datasets` pads each object with the
    keys of all others, and reads dates as times.
    """
    manifest, recipe = snapshot.manifest, snapshot.manifest.recipe
    counts = [count for count in manifest.counts if FORMATS[format].takes(count.kind, count.config, count.split)]
    domains = sorted({count.domain for count in counts})
    files = sorted(files, key=lambda file: SPLITS.index(file.split))
    configs: dict[str, dict[str, list[DataFile]]] = {}
    for file in files:
        configs.setdefault(file.config, {}).setdefault(file.split, []).append(file)
    total = sum({file.path: file.rows for file in files}.values()) or sum(count.tasks for count in counts)
    title = f"{' '.join(recipe.name.split())}: {_TITLES(format)}"
    front = {
        "pretty_name": title,
        **_license(recipe.license),
        "language": ["en"],
        "task_categories": ["text-generation", *task_categories],
        "tags": ["synthetic", "function-calling", *tags, "taskloom"],
        "size_categories": [_SIZES[max(len(str(total)) - 3, 0)]],
        **(_loading(configs, features, out) if configs else {"viewer": False}),
    }
    values = {
        "format": format,
        "version": manifest.generator.version,
        "seed": str(recipe.seed),
        "domains": domains[:_DOMAINS_NAMED],
        "more_domains": max(len(domains) - _DOMAINS_NAMED, 0),
        "freeform": any(count.config == FIXED_CONFIG for count in counts),
        "answers": any(count.split == "eval" for count in counts),
        "first": files and {"config": files[0].config, "split": files[0].split},
    } | values
    frame = {
        "front_matter": yaml.dump(front, Dumper=_Dumper, sort_keys=False, allow_unicode=True),
        "title": title,
        "body": _rendered(template or format, values).strip(),
        "configs": [{"name": name, **{s: _rows(own.get(s, ())) for s in SPLITS}} for name, own in configs.items()],
        "license": " ".join(recipe.license.split()),
    }
    (out / FORMATS[format].card).write_bytes(_rendered("card", values | frame).encode())


def _license(name: str) -> dict[str, str]:
    id = re.sub(r"[^a-z0-9.]+", "-", name.lower()).strip("-")
    return {"license": id} if _HUB_LICENSES.fullmatch(id) else {"license": "other", "license_name": id or "other"}


def _loading(
    configs: Mapping[str, Mapping[str, Sequence[DataFile]]],
    features: Callable[[str], Sequence[Feature]] | None,
    out: Path,
) -> dict[str, object]:
    """The part of the front matter that `load_dataset` reads.

    It finds its cached copy by the folder's name and this alone, so each config has a digest of its files.
    """
    listed, infos, hash_of = [], [], cache(hash_file)
    for name, splits in configs.items():
        paths = {split: [file.path for file in files] for split, files in splits.items()}
        listed.append({"config_name": name, "data_files": [{"split": s, "path": paths[s]} for s in paths]})
        rows = digest([hash_of(out / path) for own in paths.values() for path in own])[:16]
        infos.append({"config_name": name, "description": rows, **({"features": features(name)} if features else {})})
    return {"configs": listed, "dataset_info": infos}


def _rows(files: Iterable[DataFile]) -> str:
    return f"{sum(file.rows for file in files):,}"


def _rendered(template: str, values: Mapping[str, object]) -> str:
    return Template((TEMPLATES / f"cards/{template}.md.j2").read_text("utf-8")).render(values)
