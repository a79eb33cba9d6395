"""Finds the tables that make up a known pattern, by their links and their names."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from taskloom.authoring import names
from taskloom.authoring.tables.entities import Entity, Field
from taskloom.authoring.tables.people import is_company, is_person, is_staff
from taskloom.wording import grammar

# In the order in which a table is tested. Each has a template, and a method of `_Schema`.
NAMES = (
    "ledger",
    "seats",
    "enrolment",
    "subscriptions",
    "rentals",
    "tickets",
    "stays",
    "appointments",
    "orders",
    "stock",
)

_ORDER = r"order|invoice|sale|purchase|receipt"
_BOOKING = r"booking|reservation|reserve"
_COURSE = r"course|class|section|module|program(me)?|workshop|cohort|offering|training"
_SESSION = r"flight|event|show|showtime|showing|screening|session|trip|departure|performance|concert|schedule|tour"
_PLAN = r"plan|tariff|package|tier|membership_type"
_SITE = r"store|branch|warehouse|location|office|depot|site|library|department|city|country|region|airport|station"
_TERMS = r"status|type|method|currency|coupon|discount|promotion|category|channel|term|semester|source|reason|tax"
# Rows that come after the business, and only look like it.
_AFTERMATH = r"payment|review|rating|feedback|comment|log|history|note|fine|refund|attendance|favou?rite|wish\w*|cart"
_QUANTITY = r"qty|quantity\w*|units"
_ON_HAND = r"(in_)?stock(_level|_count|_quantity|_qty)?|on_?hand|inventory|(quantity|qty)_available"


@dataclass
class Match:
    """A pattern, and the source's tables and links that play its parts."""

    pattern: str
    record: Entity  # the table whose rows go through the life cycle
    item: Sequence[Field] = ()  # the links from a record, or from its line, to what it is for
    lines: Entity | None = None
    links: dict[str, Field] = field(default_factory=dict)  # other links of a record, by their part

    @property
    def tables(self) -> dict[str, Entity]:
        """By their part. The `unit` is what a record links to, such as one copy. The `item` is what is asked for."""
        found = {"record": self.record, "holder": self.lines or self.record}
        found |= {"line": self.lines} if self.lines else {}
        targets = [ref.target for ref in self.item if ref.target]
        found |= {"item": targets[-1], "unit": targets[0]} if targets else {}
        return found | {part: ref.target for part, ref in self.links.items() if ref.target}


def recognise(entities: list[Entity], actor: Entity, skipped: Collection[str] = ()) -> list[Match]:
    """Each pattern's best table, if it has one. A table that a pattern cannot do without is added to `entities`."""
    schema, matches = _Schema(entities), list[Match]()
    owned = [one for one in entities if one.owner and one.depth in (1, 2) and not _ends(one, _AFTERMATH)]
    owned.sort(key=lambda one: (one.depth, not _has(one, "order"), -len(one.fields), -one.size))
    for entity in owned:
        above = entity.parent and entity.parent.target
        if any(match.record is above or match.lines is entity for match in matches):
            continue
        unused = [name for name in NAMES if name not in ("stock", *skipped, *(one.pattern for one in matches))]
        found = (getattr(schema, name)(entity) for name in unused)
        matches += [match] if (match := next(filter(None, found), None)) else []
    if "stock" not in skipped and (is_staff(actor) or actor.note) and (stock := schema.stock()):
        matches.append(stock)
    for match in matches:
        _prepare(match)
    return matches


def _has(thing: Entity | Field, words: str) -> bool:
    return bool(re.search(rf"(^|_)({words})s?(_|$)", thing.one if isinstance(thing, Entity) else thing.name))


def _ends(entity: Entity, words: str) -> bool:
    return bool(re.search(rf"(^|_)({words})_?$", entity.one))


def _columns(entity: Entity, words: str, *kinds: str) -> list[Field]:
    return [one for one in entity.fields if _has(one, words) and (not kinds or one.kind in kinds)]


def _dates(entity: Entity, words: str = r"\w+") -> list[Field]:
    return _columns(entity, words, "date", "datetime")


def _is_for(entity: Entity, words: str) -> bool:
    return bool(entity.parent and entity.parent.target and _has(entity.parent.target, words))


def _is_named(entity: Entity) -> bool:
    return bool(entity.get("name") or entity.get("title"))


def _things(entity: Entity) -> list[Field]:
    """The links to what can be bought, lent or booked. Those that are filled most often come first."""
    found = [
        ref
        for ref, to in entity.refs
        if not (to.owner or is_person(to) or is_company(to) or _ends(to, f"{_SITE}|{_TERMS}"))
        and 2 * len(ref.filled) >= len(ref.values)
    ]
    return sorted(found, key=lambda ref: -len(ref.filled))


def _thing(entity: Entity, words: str = r"\w+") -> list[Field]:
    """The links to a thing with such a name. A copy or a section that has no name leads on to the thing that has."""
    for ref in _things(entity):
        assert ref.target is not None
        onward = [one for one in _things(ref.target) if one.target and _is_named(one.target)]
        part = _has(ref.target, "inventory|copy|item|variant|sku|unit|stock|section|offering|class|edition|instance")
        path = [ref, *onward[:1]] if part and not _is_named(ref.target) else [ref]
        if any(one.target and _has(one.target, words) for one in path):
            return path
    return []


def _spans_days(entity: Entity) -> bool:
    """Whether its rows have a first day and a later last day."""
    ends = _dates(entity, r"end|ends|to|until|check_?out|depart\w*|leav\w+")
    starts = _dates(entity, r"start|starts|from|begin|check_?in|arriv\w+")
    if not (starts and ends):
        return bool(_columns(entity, "night", "int"))
    pairs = [(start, end) for start, end in zip(starts[0].values, ends[0].values, strict=False) if start and end]
    if not pairs:
        return ends[0].kind == "date" or _has(ends[0], "date|check_?out")
    return 2 * sum(start.date() != end.date() for start, end in pairs) > len(pairs)


class _Schema:
    """Tests a table against each pattern. Each method has its pattern's name."""

    def __init__(self, entities: list[Entity]) -> None:
        self.entities = entities

    def children(self, entity: Entity) -> Iterator[Entity]:
        return (one for one in self.entities if one.parent and one.parent.target is entity)

    def catalogue(self, entity: Entity, words: str, noun: str) -> list[Field]:
        """A link to a new table, which takes the place of a text column that names the thing, if there is one."""
        texts = [one for one in entity.fields if one.kind == "text"]
        column = next((one for one in texts if re.fullmatch(rf"(\w+_)?({words})(_name|_title|_type)?", one.name)), None)
        noun = re.sub(r"_(name|title)$", "", column.name) if column else noun
        taken = [name for one in self.entities for name in (one.name, one.one)]
        table = Entity(names.free(grammar.plural(noun), taken), names.free(noun, taken), 0)
        table.prefix = names.free(noun[:3].upper(), [one.prefix for one in self.entities]).replace("_", "")
        table.note = f"added, to hold what {entity.nouns} are for"
        table.add("name", "text", "", options=column.options if column else ())
        self.entities.append(table)
        entity.drop([column] if column else [])
        return [entity.add(table.one, "ref", f"was {column.origin}" if column else "added", target=table)]

    def orders(self, entity: Entity) -> Match | None:
        named = _has(entity, _ORDER) and not _has(entity, "work|service|repair")
        below = [one for one in self.children(entity) if not _ends(one, "invoice|shipment|delivery|return")]
        for lines in sorted(below, key=lambda one: not _has(one, "line|item|detail|product")):
            if (
                _thing(lines)
                and not _ends(lines, _AFTERMATH)
                and (named or (_dates(entity) and _columns(lines, _QUANTITY)))
            ):
                return Match("orders", entity, _thing(lines), lines)
        if _thing(entity) and ((named and not _has(entity, "invoice")) or _columns(entity, _QUANTITY)):
            return Match("orders", entity, _thing(entity)) if named or _has(entity, "transaction") else None
        if named and _has(entity, "order|sale|purchase"):
            return Match("orders", entity, self.catalogue(entity, "product|item|article", "product"))
        return None

    def rentals(self, entity: Entity) -> Match | None:
        named = _has(entity, r"rental|rent|loan|borrow\w*|check_?out|hire|lending|circulation")
        returns = _dates(entity, r"return\w*") and not _has(entity, f"{_ORDER}|return|{_BOOKING}|ticket")
        lends_money = not returns and (_columns(entity, "interest|principal|apr") or not _dates(entity))
        if (named or returns) and _thing(entity) and not lends_money:
            return Match("rentals", entity, _thing(entity))
        if named and _dates(entity, r"return\w*"):
            return Match("rentals", entity, self.catalogue(entity, "book|item|equipment|tool|vehicle|car", "equipment"))
        return None

    def seats(self, entity: Entity) -> Match | None:
        if not _has(entity, f"{_BOOKING}|ticket|registration|rsvp|signup|attendee") or _spans_days(entity):
            return None
        for ref in _things(entity):
            assert ref.target is not None
            starts = _dates(ref.target, r"start\w*|depart\w*|schedul\w+|date|time|datetime")
            if _has(ref.target, _SESSION) or (starts and _has(entity, _BOOKING) and _has(ref.target, "class|slot")):
                shown = [one for one in _things(ref.target) if one.target and _is_named(one.target)]
                shown = [one for one in shown if not _has(one, r"\w*(craft|plane)|bus|hall|room|venue|screen|theat\w+")]
                return Match("seats", entity, [ref, *shown[: not _is_named(ref.target)]])
        return None

    def stays(self, entity: Entity) -> Match | None:
        if _has(entity, f"{_BOOKING}|stay") and _spans_days(entity) and not _is_for(entity, "patient"):
            return Match("stays", entity, _thing(entity)[:1])
        return None

    def appointments(self, entity: Entity) -> Match | None:
        named = _has(entity, f"appointment|appt|lesson|consultation|visit|{_BOOKING}")
        if not (named and _dates(entity)) or _spans_days(entity):
            return None
        people = [ref for ref, to in entity.refs if is_person(to) and not to.owner and not _has(ref, "by")]
        in_person = _is_for(entity, "patient|pet") or (people and not _is_for(entity, "staff|employee"))
        if _has(entity, "visit") and not in_person:
            return None
        people.sort(key=lambda ref: (_has(ref, "nurse|assistant"), -len(ref.filled)))
        service = _thing(entity, "service|treatment|procedure|activity|court|facility|room|restaurant|table")[:1]
        service = [] if people and service and _has(service[0], "room|facility") else service
        return Match("appointments", entity, service, links={"provider": people[0]} if people else {})

    def subscriptions(self, entity: Entity) -> Match | None:
        plan = _thing(entity, _PLAN)
        if _ends(entity, "subscription|membership") and not _thing(entity, "group|team|club|project|channel|list"):
            plan = plan or _thing(entity) or self.catalogue(entity, f"{_PLAN}|type|level", "plan")
        elif not _dates(entity, r"start\w*|end|from|expir\w+|renew\w*") or _has(entity, f"{_BOOKING}|{_ORDER}"):
            return None
        return Match("subscriptions", entity, plan[:1]) if plan else None

    def tickets(self, entity: Entity) -> Match | None:
        named = _ends(entity, r"ticket|complaint|issue|case|incident|problem|bug|(support|service|\w+ance)_request")
        named = named and not (_ends(entity, "incident|case") and _is_for(entity, "student|patient"))
        sold = _columns(entity, "price|fare|seat")
        if (named and not sold) or (_columns(entity, "priority|severity") and _ends(entity, "request|enquiry|inquiry")):
            return Match("tickets", entity, _thing(entity, "product|asset|device|application|equipment")[:1])
        return None

    def enrolment(self, entity: Entity) -> Match | None:
        named = _has(entity, r"enrol\w*")
        if _has(entity, r"exam|test|result|assignment|submission|certificate|progress|grade") and not named:
            return None
        course = _thing(entity, _COURSE)
        if not (named or (course and (_is_for(entity, "student|learner|pupil") or len(entity.fields) <= 6))):
            return None
        return Match("enrolment", entity, course or _thing(entity) or self.catalogue(entity, _COURSE, "course"))

    def ledger(self, entity: Entity) -> Match | None:
        if not _ends(entity, "account|wallet|acct"):
            return None
        below = [one for one in self.children(entity) if _has(one, r"trans\w*|txn|entry|posting|movement|ledger")]
        entries = next((one for one in below if _columns(one, "amount|amt|value")), None)
        if not entries:
            return Match("ledger", entity) if _columns(entity, "balance") else None
        return Match("ledger", entity, lines=entries)

    def stock(self) -> Match | None:
        for entity in self.entities:
            counted = _columns(entity, _QUANTITY, "int") and _ends(entity, "stock|inventory|level|item|product|part")
            if not entity.owner and (counted or _columns(entity, _ON_HAND, "int")):
                if _is_named(entity):
                    return Match("stock", entity)
                sites = [ref for ref, to in entity.refs if _ends(to, _SITE)]
                if _thing(entity):
                    return Match("stock", entity, _thing(entity)[:1], links={"site": sites[0]} if sites else {})
        return None


def _prepare(match: Match) -> None:
    """Give each table that people ask for a name, and make copies and lines for the rows that they belong to."""
    for part, entity in match.tables.items():
        if part in ("item", "provider", "site") and not _is_named(entity):
            numbers = [one for one in entity.fields if not one.target and _has(one, "no|number|num|code|plate")]
            entity.drop(numbers[:1])
            note = f"was {numbers[0].origin}" if numbers else f"added, so that people can ask for {entity.nouns}"
            entity.add("name", "text", note)
    for entity in filter(None, (match.record, match.lines)):
        entity.pattern = match.pattern
    if item := match.tables.get("item"):
        item.fewest = 4 if match.pattern == "subscriptions" else 12 if match.item[1:] else 30
    if len(match.item) == 2 and (unit := match.item[0].target):
        unit.parent, unit.unique = match.item[1], []
    if match.pattern == "stock" and match.item:
        match.record.parent = match.item[0]
