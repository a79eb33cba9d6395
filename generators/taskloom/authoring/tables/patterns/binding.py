"""Binds the blanks of a pattern's template to a source's tables, columns and statuses."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.authoring.phrasebook import template
from taskloom.authoring.tables.entities import Entity, Field
from taskloom.authoring.tables.patterns.recognition import Match
from taskloom.authoring.tables.texts import name_phrase
from taskloom.spec.blanks import Blanks, name_of
from taskloom.wording import grammar

MISSING = "\0"  # what a blank gives if the source has nothing for it

_BLANK = re.compile(r"\$[a-z][a-z_]*|<(?:[Aa]n? )?[A-Za-z][a-z_]*>")
_SAYABLE = re.compile(r"[^\W\d][\w -]+")
_PARTS = ("record", "holder", "line", "item", "unit", "provider", "site", "customer")
_LINKS = ("to_customer", "theirs", "mine", "to_record", "its_lines", "to_unit", "to_item", "to_provider", "to_site")
_MORE_LINKS = (
    "at_unit",
    "at_provider",
    "copies",
    "up_to_item",
    "counterpart",
    "several",
    "item_title",
    "quoted_item",
    "has_item",
)

Spec = dict[str, Any]


class Binding:
    """What each blank of one pattern stands for. Columns that the pattern needs and the source lacks are added."""

    def __init__(self, match: Match, entities: Sequence[Entity]) -> None:
        self.match, self.tables = match, match.tables
        self.template: Spec = template(f"patterns/{match.pattern}.yaml")
        self.names = dict.fromkeys([*_PARTS, *map(grammar.plural, _PARTS), *_LINKS, *_MORE_LINKS], MISSING)
        self.words = dict(self.names)
        self.columns: dict[str, Field] = {}  # by their part
        self._name_record(entities)
        self._bind_tables()
        self._bind_columns()
        for name, choices in self.template.get("values", {}).items():
            self.names[name] = next((text for text in map(self.fill, choices) if MISSING not in text), MISSING)
        for alias, part in self.template.get("aliases", {}).items():
            for blanks in (self.names, self.words):
                blanks |= {alias: blanks[part], grammar.plural(alias): blanks[grammar.plural(part)]}

    def fill(self, text: str) -> str:
        """The text with `$name` replaced by a name or an expression, and `<name>` by words."""
        names, words = Blanks({}, {}, self.names), Blanks({}, {}, self.words)

        def replace(blank: re.Match[str]) -> str:
            if blank[0][0] == "<" and self.words.get(blank[0][1:-1].split()[-1].lower()) == MISSING:
                return MISSING
            return str((names if blank[0][0] == "$" else words).fill(blank[0]))

        return _BLANK.sub(replace, text)

    def _name_record(self, entities: Sequence[Entity]) -> None:
        """People speak of an order, even where it is kept in a table of invoices."""
        record, lines, nouns = self.match.record, self.match.lines, self.template["nouns"]
        if nouns:
            noun = next((noun for noun in nouns if noun in record.noun.split()), nouns[0])
            record.called = "" if any(one.noun == noun for one in entities) else noun
        if lines and "line" in self.template:
            lines.called = self.template["line"].replace("<record>", record.noun)
        self.names["noun"] = name_of(record.noun)

    def _bind_tables(self) -> None:
        match, record, names = self.match, self.match.record, self.names
        if record.owner and record.parent and (above := record.parent.target):
            self.tables["customer"], theirs = above, record.link_to(record.parent)
            names |= {"to_customer": record.parent.name, "theirs": theirs, "mine": f"actor.{theirs}"}
            if above.parent:
                names["mine"] = f"[y for x in actor.{above.link_to(above.parent)} for y in x.{theirs}]"
        for part, entity in self.tables.items():
            names |= {part: entity.one, grammar.plural(part): entity.name}
            self.words |= {part: entity.noun, grammar.plural(part): entity.nouns}
        if match.lines and (parent := match.lines.parent):
            names |= {"to_record": parent.name, "its_lines": match.lines.link_to(parent)}
            for other in (ref for ref, to in match.lines.refs if to is record and ref is not parent):
                names["counterpart"] = other.name
        if match.item:
            names |= {"to_unit": match.item[0].name, "to_item": ".".join(ref.name for ref in match.item)}
            names["has_item"] = ""
            names["at_unit"] = self.tables["holder"].link_to(match.item[0])
            names["item_title"] = title.name if (title := self.tables["item"].title) else MISSING
            names["quoted_item"] = name_phrase(self.tables["item"]) if title else MISSING
        if len(match.item) == 2:
            names |= {"copies": self.tables["unit"].link_to(match.item[1]), "up_to_item": match.item[1].name}
        for part, ref in match.links.items():
            names |= {f"to_{part}": ref.name, f"at_{part}": record.link_to(ref)}
        for ref in (*match.item, *match.links.values()):
            ref.spec.pop("when", None)
            ref.spec.pop("skew", None)

    def _bind_columns(self) -> None:
        """A column that is named like its part comes first, then any of the right type, and last a new one."""
        parts: Mapping[str, Spec] = self.template["columns"]
        for rule in ("like", "or_like"):
            for part, wanted in parts.items():
                if part not in self.columns and rule in wanted and (found := self._find(wanted, wanted[rule])):
                    self.columns[part] = found
        for part, wanted in parts.items():
            for name in (
                part,
                f"has_{part}",
                f"can_ask_{part}",
                *(x for one in wanted.get("stages", ()) for x in (one, f"as_{one}")),
            ):
                self.names[name] = self.words[name] = MISSING
            entity = self.tables.get(wanted.get("of", "record"))
            if entity and part not in self.columns and "add" in wanted:
                self.columns[part] = entity.add(wanted["add"], wanted["type"], f"added for {self.template['about']}")
            if entity and (field := self.columns.get(part)):
                self._bind_column(part, wanted, field)

    def _find(self, wanted: Spec, like: str) -> Field | None:
        entity = self.tables.get(wanted.get("of", "record"))
        free = [one for one in entity.fields if one not in self.columns.values()] if entity else []
        fits = (one for one in free if _is_a(one, wanted["type"]) and re.search(like, one.name))
        return next((one for one in fits if not re.search(wanted.get("unlike", "^$"), one.name)), None)

    def _bind_column(self, part: str, wanted: Spec, field: Field) -> None:
        self.names[part], self.names[f"has_{part}"], self.words[part] = field.name, "", field.label
        self.names[f"can_ask_{part}"] = "" if field.is_answer else MISSING
        if part == "quantity" and (set(field.filled) != {1} or len(field.filled) < 20):
            self.names["several"] = ""
        if wanted["type"] == "date" and field.kind == "datetime" and "keeps_time" not in wanted:
            field.kind, field.note = "date", "drawn as a date, without its time"
        if "stages" in wanted:
            self._bind_stages(field, wanted["stages"])
        if wanted.keys() & {"draw", "stages"} and wanted.get("of") in ("item", "unit"):
            field.values = ()  # so that its table's own rows are not kept
        field.spec.pop("when", None)

    def _bind_stages(self, field: Field, stages: Mapping[str, Spec]) -> None:
        """Sort a column's values into the pattern's stages. A stage that has none gets the pattern's own word."""
        known = field.options or tuple(sorted({value for value in field.filled if isinstance(value, str)}))[:20]
        groups: dict[str, list[str]] = {stage: [] for stage in stages}
        for value in filter(_SAYABLE.fullmatch, known):
            if stage := next((name for name, one in stages.items() if re.search(one["like"], value, re.I)), None):
                groups[stage].append(value)
        lost = [value for value in known if not any(value in group for group in groups.values())]
        added, weights = list[str](), dict[str, int]()
        for stage, values in groups.items():
            if not values:
                values.append(_cased(stages[stage]["word"], known))
                added += values
            weights |= dict.fromkeys(values, max(2 * int(stages[stage]["weight"]) // len(values), 1))
            self.names |= {stage: repr(values), f"as_{stage}": values[0]}
            self.words[stage] = grammar.listed([f'"{value}"' for value in values], "or")
        notes = [f"added {grammar.listed(added)}"] * bool(known and added)
        notes += [f"{len(lost)} of its values fit no stage, and are left out"] * bool(lost)
        field.kind, field.role, field.note = "text", "status", "; ".join(notes) or field.note
        weights = {value: weights[value] for value in (*known, *added) if value in weights}
        field.spec = {"enum": weights, "dimension": field.label}


def _cased(word: str, others: Sequence[str]) -> str:
    if others and all(other.isupper() for other in others):
        return word.upper()
    return word.capitalize() if others and all(other[0].isupper() for other in others) else word


def _is_a(field: Field, wanted: str) -> bool:
    if wanted == "date":
        return field.kind in ("date", "datetime") and field.role != "birth"
    if wanted == "money":
        return field.role == "money"
    if wanted == "fraction":
        return field.kind == "decimal" and bool(field.filled) and max(field.filled) <= 1
    if wanted == "any":
        return not field.target and field.kind not in ("date", "datetime")
    return field.kind == wanted and field.role != "money"
