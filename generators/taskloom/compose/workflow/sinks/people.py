"""How a brief refers to a colleague who is written to or invited."""

from taskloom.compose.draft import Reading
from taskloom.compose.workflow.desk import STAFF, Colleague, Desk
from taskloom.compose.workflow.mailbox import addressee


def refer(desk: Desk, person: Colleague) -> str:
    """By name and address, or by name alone if the address can be looked up. A near namesake may be in the way."""
    first, desk.referred = not desk.referred, True
    if first and desk.rng.chance(0.7):
        person = named_for(desk, person)
    shared = len(desk.patch.where(STAFF, "name", person.name)) > 1
    if not desk.level or "mail" not in desk.apps or shared or desk.rng.chance(0.4):
        return str(person)
    confusable = desk.level == 2 and "near namesake" not in desk.traps and person not in desk.away
    if confusable and (namesake := desk.namesake(person)):
        desk.traps.append("near namesake")
        desk.mistaken.append(("namesake addressed", person.email, namesake.email))
    _look_up(desk, person)
    return person.name


def named_for(desk: Desk, person: Colleague) -> Colleague:
    """On a hard task, most often someone whom this person is standing in for."""
    if desk.level < 2 or "mail" not in desk.apps:
        return person
    named = addressee(desk, person)
    if named != person:
        _look_up(desk, person)
    return named


def _look_up(desk: Desk, person: Colleague) -> None:
    desk.read("search_contacts", query=person.name)
    found = tuple(
        row["email"] for key in desk.patch.where(STAFF, "name", person.name) if (row := desk.patch.get(STAFF, key))
    )
    desk.readings.append(Reading(person.name, (person.email,), found))
