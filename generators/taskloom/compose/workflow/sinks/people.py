"""How a brief refers to a colleague who is written to or invited."""

from taskloom.compose.office import Colleague
from taskloom.compose.plan import Reading
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.mailbox import addressee
from taskloom.tasks import Call


def refer(builder: WorkflowBuilder, person: Colleague, *, first: bool = True) -> str:
    """By name and address, or by name alone if the address can be looked up. A near namesake may be in the way."""
    if first and "stand-in" not in builder.features.traps and builder.rng.chance(0.7):
        person = named_for(builder, person)
    shared = len(builder.staff.addresses(person.name)) > 1
    if not builder.level or "mail" not in builder.apps or shared or builder.rng.chance(0.4):
        return str(person)
    confusable = (
        builder.level == 2 and "near namesake" not in builder.features.traps and person not in builder.staff.away
    )
    if confusable and (namesake := builder.staff.add_namesake(person)):
        builder.features.add_trap("near namesake")
        builder.features.add_mix_up("namesake addressed", person.email, namesake.email)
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
    builder.reads.add([Call("search_contacts", {"query": person.name})])
    found = builder.staff.addresses(person.name)
    builder.reads.add_reading(Reading(person.name, (person.email,), found))
