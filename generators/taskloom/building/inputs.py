"""The files that a user gives beside the specs: a recipe, and the key of a private eval set."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.export import format_named
from taskloom.rng import digest
from taskloom.snapshot.recipe import Recipe
from taskloom.spec import bundled_domains
from taskloom.spec.faults import Faults
from taskloom.spec.folder import decode_text
from taskloom.spec.yamltree import read_yaml


def read_recipe(path: Path) -> dict[str, Any]:
    """A recipe file's checked values. A domain's path counts from the file's folder."""
    name = str(path)
    faults = Faults({name: decode_text(_read(path, "recipe"), name)}, name)
    data = read_yaml(name, faults)
    faults.stop_if_any()
    if not isinstance(data, dict):
        raise TaskloomError(f"{path}: a recipe is a mapping, with keys such as domains, train and eval")
    try:
        values = Recipe.model_validate(data).model_dump(exclude_unset=True)
    except ValidationError as error:
        for fault in error.errors():
            about = "" if fault["type"] == "value_error" else f"{fault['loc'][-1]}: "
            faults.add(fault["loc"], about + fault["msg"].removeprefix("Value error, ").replace("Input should", "must"))
        faults.stop_if_any()
        raise
    for name in values.get("formats") or ():
        try:
            format_named(name)
        except TaskloomError as error:
            faults.add(("formats",), str(error))
    faults.stop_if_any()
    bundled = bundled_domains()
    for selection in (values, *values.get("parts", ())):
        if "domains" in selection:
            selection["domains"] = [
                domain
                if domain in bundled or not (path.parent / domain).exists()
                else str(path.parent.resolve() / domain)
                for domain in selection["domains"]
            ]
    return values


def read_key(path: Path) -> str:
    """The secret in a key file: 128 bits or more, as hex, base64 or raw bytes."""
    data = _read(path, "eval key")
    needed = 16
    with suppress(TaskloomError):
        text = decode_text(data, str(path)).strip()
        if text.isascii() and text.isprintable():
            data, needed = text.encode(), 32 if re.fullmatch("[0-9a-fA-F]*", text) else 22
    if len(data) < needed:
        raise TaskloomError(f"the eval key in {path} is shorter than 128 bits; `openssl rand -hex 16` makes one")
    return digest("eval key", data.hex())


def key_check(key: str) -> str:
    """What the manifest records of a key."""
    return digest("check", key)[:12] if key else ""


def _read(path: Path, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.SPEC_FILE_BYTES + 1)
    except OSError as error:
        raise TaskloomError(f"cannot read the {what} {path}: {error.strerror}") from error
    if len(data) > limits.SPEC_FILE_BYTES:
        raise TaskloomError(f"the {what} {path} is larger than {limits.SPEC_FILE_BYTES:,} bytes")
    return data
