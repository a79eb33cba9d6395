"""How a brief refers to a colleague who is written to or invited."""

from taskloom.compose.draft import Reading
from taskloom.compose.workflow.builder import STAFF, Colleague, WorkflowBuilder
from taskloom.compose.workflow.mailbox import addressee


def refer(builder: WorkflowBuilder, person: Colleague) -> str:
    """By name and address, or by name alone if the address can be looked up. A near namesake may be in the way."""
    first, builder.referred = not builder.referred, True
    if first and builder.rng.chance(0.7):
        person = named_for(builder, person)
    shared = len(builder.patch.where(STAFF, "name", person.name)) > 1
    if not builder.level or "mail" not in builder.apps or shared or builder.rng.chance(0.4):
        return str(person)
    confusable = builder.level == 2 and "near namesake" not in builder.traps and person not in builder.away
    if confusable and (namesake := builder.namesake(person)):
        builder.traps.append("near namesake")
        builder.mistaken.append(("namesake addressed", person.email, namesake.email))
    _look_up(builder, person)
    return person.name


def named_for(builder: WorkflowBuilder, person: Colleague) -> Colleague:
    """On a hard task, most often someone whom this person is standing in for."""
    if builder.level < 2 or "mail" not in builder.apps:
        return person
    named = addressee(builder, person)
    if named != person:
        _look_up(builder, person)
    return named


def _look_up(builder: WorkflowBuilder, person: Colleague) -> None:
    builder.read("search_contacts", query=person.name)
    found = tuple(
        row["email"]
        for key in builder.patch.where(STAFF, "name", person.name)
        if (row := builder.patch.get(STAFF, key))
    )
    builder.readings.append(Reading(person.name, (person.email,), found))
