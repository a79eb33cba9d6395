"""README.md: the data set card."""

from collections import Counter
from typing import Any

import yaml

from taskloom.export import format_named
from taskloom.resources import TEMPLATES
from taskloom.snapshot.manifest import Manifest
from taskloom.snapshot.reader import Snapshot
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.wording import Template

_NAMED = 20  # domains in a row of the table


def totals(manifest: Manifest) -> list[dict[str, Any]]:
    """One row for each kind and config."""
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for count in manifest.counts:
        empty = {"kind": count.kind, "config": count.config, "train": 0, "eval": 0, "domains": []}
        row = rows.setdefault((count.kind, count.config), empty)
        row[count.split] += count.tasks
        row["domains"] += [count.domain]
    for row in rows.values():
        names = sorted(set(row["domains"]))
        row["domains"] = names if len(names) <= _NAMED else [*names[:3], f"and {len(names) - 3:,} more"]
    return list(rows.values())


def omissions(manifest: Manifest) -> list[str]:
    """What was left out and why, with domains and configs that share a reason in one line."""
    by_domain: dict[tuple[str, str, str], list[str]] = {}
    for omission in manifest.left_out:
        by_domain.setdefault((omission.domain, omission.kind, omission.reason), []).append(omission.config)
    merged: dict[tuple[str, str], list[str]] = {}
    for (domain, kind, reason), configs in by_domain.items():
        merged.setdefault((f"{kind} {', '.join(configs)}".strip(), reason), []).append(domain)
    return [f"{what} from {', '.join(domains)}: {reason}" for (what, reason), domains in merged.items()]


def redraws(manifest: Manifest) -> Counter[str]:
    return sum((Counter(tally.redraws) for kinds in manifest.draws.values() for tally in kinds.values()), Counter())


def write_card(snapshot: Snapshot) -> bytes:
    manifest = snapshot.manifest
    recipe = manifest.recipe
    front = {
        "pretty_name": recipe.name,
        "license": recipe.license,
        "language": ["en"],
        "task_categories": ["text-generation"],
        "tags": ["synthetic", "tool-use", "agents", "taskloom"],
        **_loadable(snapshot),
    }
    values = {
        "front_matter": yaml.safe_dump(front, sort_keys=False, allow_unicode=True),
        "name": " ".join(recipe.name.split()),
        "seed": str(recipe.seed),
        "version": manifest.generator.version,
        "total": f"{len(snapshot):,}",
        "rows": [row | {split: f"{row[split]:,}" for split in ("train", "eval")} for row in totals(manifest)],
        "formats": [{"name": name, "holds": format_named(name).holds} for name in manifest.formats],
        "left_out": omissions(manifest),
        "failed": len(manifest.failures),
        "redraws": [{"reason": reason, "count": f"{count:,}"} for reason, count in redraws(manifest).most_common()],
        "freeform": bool(snapshot.count(config=FIXED_CONFIG)),
        "held_out_shapes": "shapes" in recipe.hold_out,
        "held_out_domains": list(recipe.held_out_domains),
        "private": bool(manifest.eval_key),
        "shared": list(manifest.audit.shared),
    }
    return Template((TEMPLATES / "snapshot/card.md.j2").read_text("utf-8")).render(values).encode()


def _loadable(snapshot: Snapshot) -> dict[str, list[Any]]:
    """The configs that the exports' own cards declare, so that `load_dataset` also takes the snapshot's folder."""
    merged: dict[str, list[Any]] = {"configs": [], "dataset_info": []}
    for format in snapshot.manifest.formats:
        if f"{format}/README.md" not in snapshot.manifest.files:
            continue
        text = snapshot.read(f"{format}/README.md").decode()
        front = yaml.safe_load(text.split("\n---", 1)[0]) if text.startswith("---\n") else {}
        for section, entries in merged.items():
            declared = front.get(section, [])
            for entry in declared if isinstance(declared, list) else [declared]:
                own = entry.get("config_name", "default")
                name = format if own == "default" else own if format == "dispatch" else f"{format}_{own}"
                entry = {key: value for key, value in entry.items() if key != "default"} | {"config_name": name}
                if "data_files" in entry:
                    entry["data_files"] = _under(format, entry["data_files"])
                entries.append(entry)
    return {section: entries for section, entries in merged.items() if entries}


def _under(folder: str, files: Any) -> Any:
    if isinstance(files, str):
        return f"{folder}/{files}"
    if isinstance(files, list):
        return [_under(folder, entry) for entry in files]
    return files | {"path": _under(folder, files["path"])}
