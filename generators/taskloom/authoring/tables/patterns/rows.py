"""Draws the rows of a pattern's tables in every stage, and completes the rows that its tools insert."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from taskloom.authoring.tables.entities import Entity, Field
from taskloom.authoring.tables.patterns.binding import MISSING, Binding
from taskloom.authoring.tables.patterns.filling import filled

_FINISHED = re.compile(r"complet|success|succeed|^paid|deliver|finish|done|settled|posted|closed", re.IGNORECASE)
_PAYMENT = re.compile(r"payment|invoice|bill|charge")
_ROLES = {"date": "later", "money": "money", "int": "count", "time": "time", "bool": "flag"}

Spec = dict[str, Any]


def draw_rows(binding: Binding, entities: Sequence[Entity]) -> None:
    """Set how the pattern's tables are drawn, and keep their other columns and the rows below them in step."""
    record, template = binding.match.record, binding.template
    for part, field in binding.columns.items():
        wanted = template["columns"][part]
        if spec := filled(wanted.get("draw") or (not field.spec and wanted.get("new")) or {}, binding):
            field.spec, field.terms = spec, None
            field.role = wanted.get("role") or _ROLES.get(wanted["type"], "text")
            field.kind = field.kind if field.role != "time" else "time"
        if "among" in wanted:
            field.spec |= {"enum": list(field.spec["enum"]), "among": binding.fill(wanted["among"])}
        if "only_when" in wanted:
            field.spec = {k: v for k, v in field.spec.items() if k not in ("measure", "dimension")}
            field.spec["when"] = binding.fill(wanted["only_when"])
        field.role = wanted.get("role", field.role)
    for part, rows in template["rows"].items():
        if (entity := binding.tables.get(part)) and not entity.kept and (part != "unit" or entity.parent):
            entity.rows = [int(end) for end in rows]
    record.unique = []
    if (lines := binding.match.lines) and lines.parent and binding.match.item:
        lines.unique = [(lines.parent, binding.match.item[0])]
    if site := binding.match.links.get("site"):
        record.unique = [(binding.match.item[0], site)]
    if "status" in binding.columns:
        _follow_stages(binding)
        record.counted = filled({"is": "$counted", "say": "whose <status> is not <cancelled>"}, binding) or {}
        for child in entities:
            if child.parent and child.parent.target is record:
                _follow_record(child, binding)


def _follow_stages(binding: Binding) -> None:
    """The record's other dates and flags agree with its status."""
    record, stages = binding.match.record, binding.template["columns"]["status"]["stages"]
    for field in (one for one in record.fields if one not in binding.columns.values()):
        stage = next((name for name, one in stages.items() if re.search(one["like"], field.name)), None)
        if field.role == "flag" and stage and len(field.name.removeprefix("is_").removesuffix("_yn").split("_")) == 1:
            field.spec = {"live": binding.fill(f"$status in ${stage}")}
        elif field.role in ("date", "later"):
            field.role, field.kind, field.spec = "later", "date", {"is": binding.fill("$since")}
            field.spec |= {"when": binding.fill(f"$status in ${stage}")} if stage in ("cancelled", "done") else {}
        elif stage == "cancelled" and field.kind == "text":
            field.spec["when"] = binding.fill("$status in $cancelled")


def _follow_record(child: Entity, binding: Binding) -> None:
    """Payments, shipments and the like exist only once their record has got that far, and are dated from it."""
    assert child.parent is not None
    above, fields = child.parent.name, [one for one in child.fields if one not in binding.columns.values()]
    columns = "|".join(one.name for one in binding.match.record.fields)

    def of_record(text: str) -> str:
        return re.sub(rf"(?<![\w.])({columns})\b(?!\()", rf"{above}.\1", binding.fill(text))

    if child is not binding.match.lines and MISSING not in (begun := binding.fill("$status in $begun")):
        pays = bool(_PAYMENT.search(child.one))
        count = "1" if pays or child.rows == [1, 1] or "ship" in child.one else "random_int(1, 2)"
        child.rows = f"{count} if {above}.{begun} else 0"
        amounts = [one for one in fields if one.role == "money" and not re.search("tax|fee|discount", one.name)]
        for amount in amounts if pays and MISSING not in binding.fill("$worth") else ():
            amount.spec = {"type": "money", "is": of_record("$worth"), "measure": amount.label}
    first = of_record("$since" if child is binding.match.lines else "$happened")
    for field in fields:
        if field.role in ("date", "later"):
            field.kind, field.spec = "date", {"is": f"min({first}{' + days(3)' * (field.role == 'later')}, today)"}
        elif field.role == "position" and child is binding.match.lines:  # stored, it would grade the order of a basket
            earlier = f"x for x in {above}.{child.link_to(child.parent)} if x.{child.key} <= {child.key}"
            field.spec = {"live": f"len([{earlier}])"}
        elif field.role == "status" and child is binding.match.lines and binding.match.item:
            field.role, field.spec = "text", {"live": f"{above}.{binding.fill('$status')}"}
        elif field.role == "status" and (done := list(filter(_FINISHED.search, field.spec.get("enum", ())))):
            field.spec = {"enum": list(field.spec["enum"]), "among": repr(done)}


def complete_inserts(effects: Sequence[Spec], entities: Sequence[Entity]) -> None:
    """Give each inserted row a value for the columns that the pattern knows nothing of."""
    for effect in effects:
        complete_inserts(effect.get("do", ()), entities)
        for entity in (one for one in entities if one.name == effect.get("insert")):
            effect["set"] |= dict(_other_values(entity, effect["set"]))


def _other_values(entity: Entity, given: Spec) -> Iterator[tuple[str, Any]]:
    for field in entity.fields:
        if field.name in given or "live" in field.spec or "when" in field.spec:
            continue
        head, dot, rest = str(field.spec.get("is", "")).partition(".")
        if head in given and re.fullmatch(r"[\w.]*", rest):
            yield field.name, f"{given[head]}{dot}{rest}"
        elif (value := _first_value(field)) is not None:
            yield field.name, value
        else:
            field.spec["nullable"] = True


def _first_value(field: Field) -> Any:
    if field.target:
        return None if field.target.owner or "nullable" in field.spec else f"first(every.{field.target.name})"
    if field.role == "position":
        return 1
    if "enum" in field.spec:
        return repr(next(iter(field.spec["enum"])))
    if field.kind in ("date", "datetime"):
        return "today" if field.kind == "date" else "now"
    return {"flag": False, "money": 0, "number": 0}.get(field.role)
