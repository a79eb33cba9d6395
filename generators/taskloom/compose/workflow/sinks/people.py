"""How a brief refers to a colleague who is written to or invited."""

from taskloom.compose.draft import Reading
from taskloom.compose.workflow.desk import STAFF, Colleague, Desk
from taskloom.compose.workflow.mailbox import addressee


def refer(desk: Desk, person: Colleague) -> str:
    """By name and address, or by name alone if the address can be looked up. A near namesake may be in the way."""
    first, desk.referred = not desk.referred, True
    if first and desk.level == 2 and "mail" in desk.apps and desk.rng.chance(0.6):
        named = addressee(desk, person)
        if named != person:
            _look_up(desk, person)
        person = named
    shared = len(desk.patch.where(STAFF, "name", person.name)) > 1
    if not desk.level or "mail" not in desk.apps or shared or desk.rng.chance(0.4):
        return str(person)
    confusable = desk.level == 2 and "near namesake" not in desk.traps and person not in desk.away
    if confusable and (namesake := desk.namesake(person)):
        desk.traps.append("near namesake")
        desk.mistaken["namesake addressed"] = (person.email, namesake.email)
    _look_up(desk, person)
    return person.name


def _look_up(desk: Desk, person: Colleague) -> None:
    desk.read("search_contacts", query=person.name)
    found = tuple(
        row["email"] for key in desk.patch.where(STAFF, "name", person.name) if (row := desk.patch.get(STAFF, key))
    )
    desk.readings.append(Reading(person.name, (person.email,), found))
