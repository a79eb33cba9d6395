"""Drafts concerns: which figures are watched, and by what they are grouped."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from taskloom.authoring.phrasebook import Phrasebook
from taskloom.authoring.tables.columns import line_terms
from taskloom.authoring.tables.entities import Entity, Field
from taskloom.authoring.tables.people import is_person
from taskloom.wording.grammar import capital

_MOST = 8
_FEWEST_GROUPS = 3
_LOYAL = re.compile(r"order|booking|reservation|rental|loan|visit|purchase|lesson")  # many of which earn thanks
_NOT_THANKED = re.compile(r"patient|employee|staff")
_SMALL = 30  # rows of a table that is grouped by

Spec = dict[str, Any]


def concerns_of(entities: Sequence[Entity], actor: Entity, book: Phrasebook) -> Spec:
    """The concerns that follow from the tables' measures. Where a pattern was recognised, they keep to its business."""
    if any(entity.pattern for entity in entities):
        entities = [one for one in entities if _is_central(one)]

    def weight(entity: Entity) -> tuple[bool, ...]:
        return bool(entity.owner and entity.parent), bool(entity.having("money")), bool(entity.having("number", "date"))

    concerns: Spec = {}
    for entity in sorted(entities, key=weight, reverse=True):
        for title, bank, parts, spec in _concerns(entity, actor, book):
            name = title.replace(" ", "_")[:60]
            if len(concerns) < _MOST and name not in concerns:
                why = book.bank(bank, nouns=entity.nouns, **parts)
                head = {"title": capital(title), "why": why, "over": entity.name}
                concerns[name] = head | ({"where": entity.counted} if entity.counted else {}) | _when(entity) | spec
    return concerns


def _is_central(entity: Entity) -> bool:
    if entity.pattern:
        return entity.depth == 1 or entity.pattern != "orders"  # the lines of orders have a concern already
    return entity.owner != "row" and bool(entity.having("money"))


def _concerns(entity: Entity, actor: Entity, book: Phrasebook) -> Iterator[tuple[str, str, dict[str, str], Spec]]:
    count = {"count": True, "called": f"number of {entity.nouns}"}
    measures, by = list(_measures(entity)), groupings(entity, actor)
    if by and measures:
        what = measures[0]["called"]
        spec = {"by": by, "actual": measures[0], "also": [count, *measures[1:2]]}
        spec |= {"expected": {"called": "target"}} if "sum" in measures[0] and entity.owner else {}
        yield f"{entity.noun} figures", "why_measure", {"what": what}, spec
    total = [measure for measure in measures if "sum" in measure][:1]
    if (
        entity.owner
        and entity.depth == 1
        and (total or _LOYAL.search(entity.noun))
        and not _NOT_THANKED.search(actor.one)
    ):
        shown = [f"{entity.owner}.{field.name}" for field in actor.having("enum", "status")[:2]]
        spec = {"by": entity.owner, "actual": (*total, count)[0]} | ({"also": [count]} if total else {})
        spec |= ({"within": shown} if shown else {}) | {"focus": "best", "owner": entity.owner}
        spec["notify"] = {"subject": "Thank you", "say": book.bank("thanks")}
        yield f"top {actor.nouns} by {entity.nouns}", "why_best", {"people": actor.nouns}, spec
    joins = len(entity.refs) == len(entity.fields) and not entity.owner
    if (
        by
        and not measures
        and not joins
        and (entity.size > _SMALL or entity.parent or entity is actor or not entity.size)
    ):
        yield f"{entity.noun} counts", "why_count", {}, {"by": by, "actual": count}
    ranked = entity.having("money") or ([] if is_person(entity) else entity.having("number"))
    for field in ranked[:1] if entity.title and not entity.parent else ():
        spec = {"actual": {"is": field.name, "called": field.label}} | ({"within": by[:2]} if by else {})
        yield f"{entity.noun} ranking", "why_rank", {"what": field.label}, spec


def _when(entity: Entity) -> Spec:
    """When something happened; a person's or a product's dates are not periods to report on."""
    for dates in entity.having("date")[:1] if entity.parent else ():
        return {"when": dates.name}
    above = entity.parent and entity.parent.target
    if entity.parent and above and above.parent and (parents := above.having("date")):
        return {
            "when": {
                "is": f"{entity.parent.name}.{parents[0].name}",
                "say": f"of the {above.nouns} whose {parents[0].label} falls",
            }
        }
    return {}


def _measures(entity: Entity) -> Iterator[Spec]:
    for terms in line_terms(entity)[:1]:
        if len(terms) == 2:
            means = f"{terms[0].label} times {terms[1].label}, added up"
            yield {"sum": f"{terms[0].name} * {terms[1].name}", "called": "value", "means": means}
            yield {"sum": terms[1].name, "called": f"total {terms[1].label}"}
    fields = [*entity.having("money"), *entity.having("number")]
    for field in sorted(fields, key=lambda one: "live" not in one.spec):  # a pattern's total comes first
        if "measure" in field.spec or not entity.pattern:
            yield _measure(entity, field)


def _measure(entity: Entity, field: Field) -> Spec:
    """How a column is summed up. Payments add up. Of prices and scores only the mean makes sense."""
    if field.role == "money" and entity.parent and "price" not in field.name:
        return {
            "sum": field.name,
            "called": f"{entity.noun} total"
            if field.label == "total"
            else f"total {field.label.removeprefix('total ')}",
        }
    return {"mean": field.name, "called": f"average {field.label}"}


def groupings(entity: Entity, actor: Entity) -> list[str]:
    """Paths of up to two steps to a category, or to a named row. Those with few groups are preferred."""
    found: dict[str, tuple[str, bool]] = {}  # by heading

    def visit(at: Entity, prefix: str) -> None:
        for field in at.having("enum") if at.pattern else at.having("enum", "status"):
            if (prefix and field.note.startswith("made-up")) or re.search("title|gender|sex|outcome|_id$", field.name):
                continue
            if "enum" not in field.spec or len(field.spec["enum"]) >= _FEWEST_GROUPS:
                found.setdefault(field.label.split()[-1], (prefix + field.name, True))
        for ref, target in at.refs:
            if ref.always_filled and target.title and target is not actor and not target.owner:
                rows = target.size if target.kept else target.rows
                found.setdefault(ref.label, (prefix + ref.name, isinstance(rows, int) and rows <= _SMALL))

    visit(entity, "")
    for ref, target in entity.refs:
        if ref.always_filled:
            visit(target, f"{ref.name}.")
            if target.parent and target.parent.target and not target.owner:  # from a copy to its film
                visit(target.parent.target, f"{ref.name}.{target.parent.name}.")
    return ([path for path, small in found.values() if small] or [path for path, _ in found.values()])[:4]
