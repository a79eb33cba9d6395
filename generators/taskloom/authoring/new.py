"""Starts a domain: the commented starter, or a draft from a source."""

import re
from collections.abc import Sequence
from pathlib import Path

from taskloom.authoring.draft import DomainDraft
from taskloom.errors import TaskloomError
from taskloom.files.tree import write_tree
from taskloom.invent import invention
from taskloom.resources import TEMPLATES
from taskloom.snapshot import whole_folder
from taskloom.spec import SpecError, bundled_domains, load_domain

_DOCUMENTS = (".json", ".yaml", ".yml")


def new_domain(
    name: str,
    out: Path,
    *,
    source: str | None = None,
    keep_rows: bool = False,
    invent: int | None = None,
    tools: Sequence[str] = (),
) -> DomainDraft:
    """Writes the domain to the folder `out`, which must be new or empty."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,31}", name):
        raise TaskloomError(
            f'"{name}" cannot name a domain: use up to 32 lower-case letters, digits and _, starting with a letter; '
            "--out gives the folder"
        )
    if str(out) in bundled_domains():
        raise TaskloomError(f'commands would take "{out}" for the bundled domain; choose another name, or give --out')
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise TaskloomError(f"{out} exists and is not an empty folder; give another --out")
    if invent is not None and (source is not None or keep_rows):
        raise TaskloomError("--invent makes a domain from a seed alone, so it takes neither --from nor --keep-rows")
    if tools and not _is_document(source):
        raise TaskloomError("--tools needs --from with an OpenAPI document or a list of tools")
    draft = _draft(name, source, keep_rows, tools) if invent is None else _invented(name, invent)
    with whole_folder(out) as folder:
        write_tree(folder, draft.files)
    try:
        load_domain(out)
    except SpecError as error:
        error.add_note(f"The draft is in {out}, but it needs these put right.")
        raise
    return draft


def _invented(name: str, seed: int) -> DomainDraft:
    """The first domain that `generate --invent` has with this seed. It takes the bundled office apps by name."""
    files = invention(seed, 0).files(name)
    return DomainDraft({file: text for file, text in files.items() if not file.startswith("include/")})


def _is_document(source: str | None) -> bool:
    return source is not None and source.lower().endswith(_DOCUMENTS) and "://" not in source


def _draft(name: str, source: str | None, keep_rows: bool, tools: Sequence[str]) -> DomainDraft:
    is_document = _is_document(source)
    if keep_rows and (source is None or is_document):
        raise TaskloomError("--keep-rows needs --from with a database or spreadsheets")
    if source is None:
        starter = (TEMPLATES / "authoring/starter.yaml").read_text(encoding="utf-8")
        return DomainDraft({"domain.yaml": starter.replace("domain: starter", f'domain: "{name}"')})
    if is_document:
        from taskloom.authoring.toollists import draft_from_tools

        return draft_from_tools(name, Path(source), tools)
    from taskloom.authoring.sources import read_tables
    from taskloom.authoring.tables import draft_from_tables

    return draft_from_tables(name, read_tables(source), keep_rows=keep_rows)
