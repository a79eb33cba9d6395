"""How a brief refers to a colleague who is written to or invited."""

from taskloom.compose.draft import Reading
from taskloom.compose.workflow.desk import STAFF, Colleague, Desk


def refer(desk: Desk, person: Colleague) -> str:
    """By name and address, or by name alone if the address can be looked up. A near namesake may be in the way."""
    shared = len(desk.patch.where(STAFF, "name", person.name)) > 1
    if not desk.level or "mail" not in desk.apps or shared or desk.rng.chance(0.4):
        return str(person)
    if desk.level == 2 and "near namesake" not in desk.traps:
        namesake = f"{person.given_name} {desk.colleague().name.split()[-1]}"
        address = f"{namesake.lower().replace(' ', '.')}@{person.email.partition('@')[2]}"
        if not desk.patch.where(STAFF, "email", address) and not desk.patch.where(STAFF, "name", namesake):
            desk.patch.add(STAFF, name=namesake, email=address)
            desk.traps.append("near namesake")
    desk.read("search_contacts", query=person.name)
    found = tuple(
        row["email"] for key in desk.patch.where(STAFF, "name", person.name) if (row := desk.patch.get(STAFF, key))
    )
    desk.readings.append(Reading(person.name, (person.email,), found))
    return person.name
