"""Copies real rows into a draft, for --keep-rows. The actor's are drawn, as the splits must not share people."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from taskloom import limits
from taskloom.authoring.tables.entities import Entity, Field
from taskloom.errors import TaskloomError
from taskloom.files.records import csv_text

_FEWEST_ROWS = 5  # as many as one parent's lines may need
_FEWEST_VALUES = 40  # for a pool that is split


def choose_kept(entities: Sequence[Entity], unmapped: list[str]) -> None:
    """Mark the tables whose real rows can be copied."""
    for entity in entities:
        size = sum(len(str(value)) + 4 for field in entity.fields for value in field.values)
        fits = entity.whole and entity.size >= _FEWEST_ROWS and size < limits.SPEC_FILE_BYTES // 2
        entity.kept = fits and not entity.owner and all(field.values for field in entity.fields)
    while lost := [one for one in entities if one.kept and not all(target.kept for _, target in one.refs)]:
        lost[0].kept = False
    if drawn := [entity.name for entity in entities if not entity.kept and not entity.owner]:
        unmapped.append(f"the rows of {', '.join(drawn)}: too few, too many, or linked to rows that are drawn")


def keep(entity: Entity, files: dict[str, str]) -> None:
    """Replaces how columns are drawn by the rows themselves, or else by pools of the real values."""
    if not entity.kept:
        for field in entity.fields:
            values = sorted(set(field.filled)) if field.kind == "text" else []
            drawn = field.spec.keys() & {"slot", "pool"} and "from" not in field.spec
            if drawn and len(values) >= _FEWEST_VALUES and field.spec.get("slot") not in ("email", "username"):
                name = f"pools/{entity.name}_{field.name}.txt"
                files[name] = "".join(f"{' '.join(value.split())}\n" for value in values)
                field.drawn_as = {"slot": field.spec["slot"]} if "slot" in field.spec else {}
                field.spec = {"pool": name} | {k: v for k, v in field.spec.items() if k in ("when", "unique")}
        if entity.title and "pool" in entity.title.spec:
            # A real name is split as a whole, so an address made from its parts could hold the other split's surname.
            for field in entity.fields:
                field.spec.pop("from", None)
        return
    for field in entity.fields:
        if field.ambiguity:
            raise TaskloomError(
                f"{entity.name}.{field.origin} is ambiguous: {field.ambiguity}. "
                "To keep its rows, save dates as 2026-01-31 and numbers as 1234.50, with no words among them"
            )
    columns = [[_cell(field, value) for value in field.values] for field in entity.fields]
    for field, cells in zip(entity.fields, columns, strict=True):
        type_ = {"ref": field.target.name} if field.target else {"type": field.spec.get("type", field.kind)}
        words = {key: value for key, value in field.spec.items() if key in ("back", "called", "measure", "dimension")}
        field.spec, field.note = type_ | words | ({"nullable": True} if "" in cells else {}), ""
        field.spec |= {"places": 6} if field.spec.get("type") == "decimal" else {}
    rows = zip((_key(entity, at) for at in range(entity.size)), *columns, strict=True)
    files[f"data/{entity.name}.csv"] = csv_text([[entity.key, *(field.name for field in entity.fields)], *rows])
    entity.parent, entity.unique = None, []


def _key(entity: Entity, at: int) -> str:
    """The key of a copied row. A bare number would be found in any text, so it gets the table's prefix."""
    key = entity.real_keys[at] if entity.real_keys else str(at + 1)
    return f"{entity.prefix}-{key}" if key.isdigit() else key


def _cell(field: Field, value: Any) -> str:
    if value is None:
        return ""
    if field.target:
        return _key(field.target, value) if value >= 0 else ""
    if isinstance(value, datetime):
        return value.date().isoformat() if field.kind == "date" else value.isoformat(timespec="minutes")
    if isinstance(value, Decimal):
        return f"{value:.2f}" if field.role == "money" else f"{value.normalize():f}"
    return str(value)
