"""Finds who asks, and which rows are theirs."""

import re
from collections.abc import Sequence

from taskloom.authoring import names
from taskloom.authoring.tables.entities import Entity, Field

# The likeliest actor comes first.
_PEOPLE = (
    *("customer", "client", "patient", "student", "guest", "passenger", "member", "subscriber", "borrower", "tenant"),
    *("patron", "reader", "learner", "renter", "shopper", "rider", "traveller", "traveler", "visitor", "tourist"),
    *("resident", "applicant", "investor"),
    *("buyer", "donor", "attendee", "user", "owner", "person", "contact", "employee", "staff", "worker", "player"),
)
_OTHER_PEOPLE = re.compile(
    r"(^|_)(actor|advis[eo]r|agent|artist|author|clinician|coach|consultant|dentist|doctor|driver|instructor|lecturer"
    r"|librarian|manager|mechanic|nurse|physician|pilot|practitioner|professor|provider|stylist|teacher|technician"
    r"|therapist|trainer|tutor|vet|veterinarian)_?$"
)
_COMPANIES = re.compile(
    r"(supplier|vendor|shipper|company|publisher|manufacturer|carrier|courier|brand|organi[sz]ation|airline|insurer)$"
)
_LEGAL_FORM = re.compile(r"\b(inc|ltd|llc|plc|gmbh|corp|co|company|limited|group|sons|pty)\b|&", re.IGNORECASE)
_ASKER = re.compile(r"report|request|rais|submit|open|creat")
_GIVEN = re.compile(r"(.+_)?((first|given|fore|personal|f)_?name|first)")
_NAME_PART = re.compile(r"(.+_)?((first|given|fore|personal|f|middle|last|family|sur|l)_?name|first|last)")
_STANDS_ALONE = re.compile(r"(ticket|complaint|case|appointment|booking|subscription)$")
_SHARED = re.compile(
    r"(^|_)(product|book|course|class|section|event|room|listing|property|plan|service|warehouse|store|branch|department"
    r"|team|category|restaurant|hotel|flight)_?$"
)
_DEALINGS = re.compile(r"(^|_)(order|sale|booking|reservation|appointment|ticket|loan|rental|subscription|enrol+ment)$")
_ABOUT_ASKER = re.compile(
    r"(customer|client|guest|buyer|patient|member|student)(_(name|e?_?mail|phone))?|e_?mail|phone"
)
_STOCK = re.compile(r"stock|inventory|on_?hand")
_DEEPEST = 3


def is_person(entity: Entity) -> bool:
    return _rank(entity) < len(_PEOPLE) or bool(_OTHER_PEOPLE.search(entity.one)) or entity.personal


def is_company(entity: Entity) -> bool:
    return bool(_COMPANIES.search(entity.one))


def is_staff(entity: Entity) -> bool:
    return _PEOPLE[_rank(entity) :][:1] in (("user",), ("employee",), ("staff",), ("worker",))


def _rank(entity: Entity) -> int:
    last = names.spoken(entity.one).split()[-1]
    return _PEOPLE.index(last) if last in _PEOPLE else len(_PEOPLE)


def _name_parts(entity: Entity) -> list[Field]:
    parts = [one for one in entity.fields if one.kind == "text" and _NAME_PART.fullmatch(one.name)]
    return parts if any(_GIVEN.fullmatch(one.name) for one in parts) else []


def choose_name_column(entity: Entity) -> None:
    """Finds the column that names a row, and calls it `name` or `title`, as descriptions and reports expect."""
    texts = {one.name: one for one in entity.fields if one.kind == "text"}
    if is_person(entity):
        _keep_company_apart(entity, texts)
    if not is_company(entity) and (parts := _name_parts(entity)):
        parts.sort(key=lambda part: not _GIVEN.fullmatch(part.name))
        rows = zip(*(part.values for part in parts), strict=True)
        values = [" ".join(filter(None, row)) or None for row in rows]
        joined = Field("name", "text", values, note=f"joins {' and '.join(part.origin for part in parts)}")
        others = [one for one in entity.fields if one not in parts and one.name != "name"]
        entity.fields, entity.personal = [joined, *others], True
    elif not entity.get("name") and is_person(entity) and (contact := _contact(texts)):
        contact.name, contact.note = "name", f"was {contact.origin}"
    elif entity.one != "address" and not entity.get("name") and ("title" not in texts or is_person(entity)):
        stem = entity.one.rstrip("_")
        usual = rf"({stem}|{stem.split('_')[-1]}|{stem}_full|full|display|company)_?(name|title)"
        usual += rf"|{stem}|subject|label|headline|nom"
        loose = rf"(?!(user|login|file|nick|host)_?name)\w+_name|{stem}_desc(ription)?"
        by_guess = not (is_person(entity) or _DEALINGS.search(entity.one) or entity.refs[1:])
        short = [one for one in texts.values() if all(len(value) < 50 for value in one.filled[:50])]
        named = [one for one in texts.values() if re.fullmatch(usual, one.name)]
        named += [one for one in short if by_guess and re.fullmatch(loose, one.name)]
        if found := next(iter(named), None):
            found.name, found.note = "name", f"was {found.origin}"
    mail = next((one for name, one in texts.items() if re.search("e_?mail", name)), None)
    if mail and not entity.get("email") and is_person(entity):
        mail.name = "email"


def _contact(texts: dict[str, Field]) -> Field | None:
    return next((one for one in texts.values() if re.fullmatch(r"contact(_?(name|person))?", one.name)), None)


def _keep_company_apart(entity: Entity, texts: dict[str, Field]) -> None:
    """Where customers are companies, the company's name becomes `company`, and `name` is left for a person's."""
    has_person = bool(_name_parts(entity) or _contact(texts))
    for field in texts.values():
        if re.fullmatch(rf"(company|business|{entity.one})_?name|name", field.name) and not entity.get("company"):
            legal = 4 * sum(bool(_LEGAL_FORM.search(value)) for value in field.filled) > len(field.filled)
            if legal or field.name.startswith(("company", "business")) or (has_person and field.name != "name"):
                field.name, field.note = "company", f"was {field.origin}"


def choose_actor(entities: list[Entity]) -> Entity:
    """The table of those who ask.

    Adds what a service task cannot do without: a person with a name and an email, and something of their own.
    """

    def referrers(entity: Entity) -> int:
        return sum(target is entity for other in entities if other is not entity for _, target in other.refs)

    people = [one for one in entities if _rank(one) < len(_PEOPLE) or one.personal or one.get("email")]
    people = [one for one in people if not (is_company(one) or _DEALINGS.search(one.one))]
    if people:
        actor = min(people, key=lambda one: (not referrers(one), _rank(one), len(one.one), -referrers(one)))
    else:
        taken = [name for entity in entities for name in (entity.name, entity.one)]
        noun, prefix = ("customer", "CUST") if any(_DEALINGS.search(one.one) for one in entities) else ("user", "USR")
        actor = Entity(names.free(f"{noun}s", taken), names.free(noun, taken), 0, prefix=prefix)
        actor.note = "added, since no table seems to hold the people who ask"
        entities.insert(0, actor)
    choose_name_column(actor)
    for needed in ("name", "email"):
        if not (found := actor.get(needed)) or found.kind != "text":
            actor.fields = [one for one in actor.fields if one is not found]
            actor.add(needed, "text", "added, to identify the caller")
    used = [target for _, target in actor.refs]
    others = [entity for entity in entities if entity is not actor and entity not in used and entity.fields]
    keeps_stock = any(_STOCK.search(name) for one in others for name in (one.one, *(x.name for x in one.fields)))
    if not referrers(actor) and others and not (keeps_stock and not any("order" in one.one for one in others)):
        others = [one for one in others if _DEALINGS.search(one.one)] or others
        main = max(others, key=lambda one: (len(one.refs) + len(one.fields) + 2 * referrers(one), one.size))
        if _DEALINGS.search(main.one):  # who it is for is now said once, in the actor's table
            texts = [one for one in main.fields if one.kind == "text"]
            main.drop(
                [one for one in texts if _ABOUT_ASKER.fullmatch(one.name) or (main.personal and one.name == "name")]
            )
            main.personal = False
        main.add(actor.one, "ref", f"added, so that each {main.noun} is in someone's care", target=actor)
    for extra in ("phone", "address") if len(entities) < 3 else ("phone",):
        if not any(re.search(f"{extra}|mobile|street", one.name) for one in actor.fields):
            actor.add(extra, "text", "added, so that there is something to update")
    return actor


def assign_owners(entities: Sequence[Entity], actor: Entity) -> None:
    """Set each table's parent and its path to the actor.

    Each table that leads to the actor is made for the rows of its nearest parent on the way.
    """
    actor.owner = "row"
    for depth in range(_DEEPEST):
        level = [entity for entity in entities if entity.owner and entity.depth == depth]
        for entity in entities:
            refs = [(ref, target) for ref, target in entity.refs if target in level and target is not entity]
            if any(target is entity for _, target in actor.refs):  # a department is not its head's own
                refs = [(ref, target) for ref, target in refs if ref.name in target.one]
            if _SHARED.search(entity.one) and not _is_leaf(entity, entities):  # a product is not its seller's own
                refs = [(ref, target) for ref, target in refs if not ref.origin]
            # A payment that names both its order and its customer belongs to the order.
            deeper = depth == 1 and refs and _is_mostly_filled(refs[0][0]) and _is_leaf(entity, entities)
            deeper = deeper and not _STANDS_ALONE.search(entity.one)
            if refs and entity is not actor and (not entity.owner or deeper):
                ref, target = max(refs, key=lambda found: _closeness(*found))
                entity.parent, entity.owner = ref, f"{ref.name}.{target.owner}".removesuffix(".row")
    for entity in entities:
        lead = next((group[0] for group in entity.unique if group[0].target not in (None, entity)), None)
        if lead and not entity.owner and not _leads_to(lead, entity):
            entity.parent = lead


def _closeness(ref: Field, target: Entity) -> tuple[bool, bool, int]:
    """How likely a link is to lead to the row's owner, and not to whoever deals with it."""
    return ref.name == target.one, bool(_ASKER.search(ref.name)), len(ref.filled)


def _is_mostly_filled(ref: Field) -> bool:
    return len(ref.filled) >= 0.9 * len(ref.values)


def _is_leaf(entity: Entity, entities: Sequence[Entity]) -> bool:
    return not any(target is entity for other in entities for _, target in other.refs)


def _leads_to(ref: Field | None, entity: Entity) -> bool:
    return bool(ref and ref.target and (ref.target is entity or _leads_to(ref.target.parent, entity)))
