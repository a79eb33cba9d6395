"""Reshapes a source's tables into those that a business talks about."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from taskloom.authoring import names
from taskloom.authoring.tables.entities import Entity, Field

_BOOKKEEPING = re.compile(r"(last_)?(update|modifi|edited|changed)\w*|date_(updated|modified)|row_?(guid|version)")
_STAGES = re.compile(r"(^|_)(status|priority|severity|stage|(order|ticket|booking)_state)(_code|_type|_level)?$")
_MOST_STAGES = 15


def tidy(entities: list[Entity], unmapped: list[str]) -> None:
    """Leave out empty tables and bookkeeping columns, and fold tables of statuses and addresses into their users."""
    _leave_out_empty(entities, unmapped)
    for entity in entities:
        if stamps := [one for one in entity.fields if _BOOKKEEPING.fullmatch(one.name)]:
            entity.drop(stamps)
            unmapped += [f"{entity.name}.{one.origin}: it is bookkeeping" for one in stamps]
    for table in list(entities):
        users = [(one, ref) for one in entities for ref, target in one.refs if target is table and one is not table]
        if users and _STAGES.search(table.one) and table.size <= _MOST_STAGES and len(table.fields) <= 4:
            _fold_stages(table, [ref for _, ref in users])
        elif users and table.one == "address" and not any(to is user for _, to in table.refs for user, _ in users):
            for user, ref in users:
                _fold_address(user, ref, table)
        else:
            continue
        entities.remove(table)
        unmapped.append(f"the table {table.name}: its values are now columns of the tables that link to it")


def _leave_out_empty(entities: list[Entity], unmapped: list[str]) -> None:
    """A source in which most tables are empty is a bare schema, and all of it is drafted."""
    if 2 * sum(bool(entity.size) for entity in entities) < len(entities):
        return
    needed = {target for entity in entities for ref, target in entity.refs if ref.filled}
    for empty in [entity for entity in entities if not entity.size and entity not in needed]:
        entities.remove(empty)
        unmapped.append(f"the table {empty.name}: it is empty")
        for entity in entities:
            entity.drop([ref for ref, target in entity.refs if target is empty])


def _through(ref: Field, values: Sequence[Any]) -> list[Any]:
    """For each row, the value in the row that `ref` leads to."""
    return [values[at] if at is not None and 0 <= at < len(values) else None for at in ref.values]


def _fold_stages(table: Entity, refs: Sequence[Field]) -> None:
    texts = [one.values for one in table.fields if one.kind == "text"]
    labels = min([*texts, table.real_keys], key=lambda values: not all(map(_is_label, values or [None])))
    for ref in refs:
        ref.kind, ref.target, ref.values = "text", None, _through(ref, labels)
        ref.options = tuple(dict.fromkeys(filter(_is_label, labels)))


def _is_label(value: Any) -> bool:
    return bool(value and re.fullmatch(r"[^\W\d][\w -]{2,24}", value))


def _fold_address(entity: Entity, ref: Field, table: Entity) -> None:
    several = sum(target is table for _, target in entity.refs) > 1
    prefix = re.sub(rf"^{entity.one}_|address.*", "", ref.name) if several or ref.name != "address" else ""
    entity.drop([ref])
    for field in (one for one in table.fields if one.target is not table):
        name = names.free(prefix + field.name, [entity.key, *(one.name for one in entity.fields)])
        entity.fields.append(replace(field, name=name, values=_through(ref, field.values), spec={}))
