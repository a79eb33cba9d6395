"""Drafts the life cycle, writes and rules of each pattern in a source's tables, from templates/authoring/patterns."""

from collections.abc import Sequence
from typing import Any

from taskloom.authoring.phrasebook import blank, for_both_splits
from taskloom.authoring.tables.concerns import groupings
from taskloom.authoring.tables.entities import Entity
from taskloom.authoring.tables.patterns.binding import Binding
from taskloom.authoring.tables.patterns.filling import filled
from taskloom.authoring.tables.patterns.recognition import NAMES, recognise
from taskloom.authoring.tables.patterns.rows import complete_inserts, draw_rows
from taskloom.wording.grammar import listed

__all__ = ["NAMES", "Binding", "draw_rows", "recognise", "sections_of", "summary"]

_SECTIONS = ("tools", "policy", "goals", "conditions", "causes", "concerns")

Spec = dict[str, Any]


def summary(binding: Binding) -> str:
    """Which pattern was recognised in which tables."""
    tables = dict.fromkeys(entity.name for part, entity in binding.tables.items() if part != "customer")
    return f"{binding.template['about']}, in {listed(tables)}"


def sections_of(binding: Binding, entities: Sequence[Entity], actor: Entity) -> dict[str, Spec]:
    """The pattern's tools, rules, goals and so on, by section. Its tables get their descriptions."""
    template, record = binding.template, binding.match.record
    sections = {name: filled(template.get(name, {}), binding, name) for name in _SECTIONS}
    for part, descriptions in template["described_by"].items():
        if entity := binding.tables.get(part):
            entity.described_by += filled(descriptions, binding, "described_by")
    for tool in sections["tools"].values():
        complete_inserts(tool["effects"], entities)
        if tool["effects"][0].get("insert") == record.name:
            tool["effects"][0]["as"] = tool["returns"] = record.one
    if (above := binding.tables.get("customer")) and above.parent:
        _say_whose(sections, above)
    for name, concern in list(sections["concerns"].items()):
        over = next(entity for entity in entities if entity.name == concern["over"])
        if not concern.setdefault("by", groupings(over, actor)):
            del sections["concerns"][name]
    return sections


def _say_whose(sections: dict[str, Spec], above: Entity) -> None:
    """A record that belongs to the actor's pet or vehicle is started for one of those, and the request says which."""
    assert above.parent is not None
    for goal in sections["goals"].values():
        if above.one in sections["tools"].get(goal.get("call"), {}).get("params", ()):
            goal["pick"] = {above.one: {"among": f"actor.{above.link_to(above.parent)}"}} | goal.get("pick", {})
            for part in (goal, *([goal["vague"]] if "vague" in goal else [])):
                part["say"] = for_both_splits([f"{text}, for {blank(above.one)}" for text in part["say"]], "command")
