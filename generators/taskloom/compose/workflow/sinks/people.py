"""How a brief refers to a colleague who is written to or invited, and the traps in that."""

from taskloom.compose import DescriptionMatch
from taskloom.compose.office import Colleague
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.tasks import Call


def refer(builder: WorkflowBuilder, person: Colleague, *, stand_in: float = 0.7) -> str:
    """By name and address, or by name alone if the address can be looked up. A near namesake may be in the way."""
    if "mail" not in builder.apps:
        return str(person)
    if builder.may_add_hard_trap("stand-in", stand_in):
        person = add_absence(builder, person)
    if not builder.level or len(builder.staff.addresses(person.name)) > 1 or builder.rng.chance(0.4):
        return str(person)
    confusable = person not in builder.staff.away and builder.may_add_hard_trap("near namesake")
    if confusable and (namesake := builder.staff.add_namesake(person)):
        builder.features.add_trap("near namesake")
        builder.features.add_mix_up("namesake addressed", person.email, namesake.email)
    _look_up(builder, person)
    return person.name


def add_absence(builder: WorkflowBuilder, person: Colleague) -> Colleague:
    """Gives whom to name where `person` is the one to reach: most often someone who has since said they are away.

    With a twist, a later email calls the absence off or changes the stand-in. An absence outlasts any meeting booked.
    """
    dates, mailbox, other = builder.dates, builder.mailbox, builder.staff.draw()
    first, last = dates.working_days_ago(2), dates.future(16, 30)
    twist = builder.rng.weighted(("", "stays", "other_cover", "passes_on"), (2, 1, 1, 4))
    named = person if twist == "stays" else builder.staff.draw()
    notice = builder.say("hands_over", cover=(other if twist else person).name, first=first, last=last)
    mailbox.post(named, dates.working_days_ago(6, 12), builder.say("away_subject") if twist else "", notice)
    if twist:
        cover, sender = other if twist == "stays" else person, other if twist == "passes_on" else named
        body = builder.say(twist, cover=cover.name, dropped=other.given_name, absent=named.given_name)
        mailbox.post(sender, dates.working_days_ago(3, 5), "", body)
    if named != person:
        builder.staff.send_away(named, first, last)
        _look_up(builder, person)
    builder.features.add_mix_up("stand-in missed", person.email, (other if twist else named).email)
    builder.features.add_trap("stand-in")
    return named


def _look_up(builder: WorkflowBuilder, person: Colleague) -> None:
    builder.reads.add([Call("search_contacts", {"query": person.name})])
    builder.reads.add_reading(DescriptionMatch(person.name, (person.email,), builder.staff.addresses(person.name)))
