"""Someone whom the brief or a list names has since told the office that they are away."""

from taskloom.compose.office import Colleague
from taskloom.compose.workflow.builder import WorkflowBuilder


def addressee(builder: WorkflowBuilder, person: Colleague) -> Colleague:
    """Who is named where `person` is the one to reach. The absence outlasts any meeting that a task books."""
    rng, other = builder.rng, builder.staff.draw()
    sent, later = builder.dates.working_days_ago(rng.between(6, 12)), builder.dates.working_days_ago(rng.between(3, 5))
    first, last = builder.dates.working_days_ago(2), builder.dates.future(16, 30)
    twist = rng.weighted(("", "stays", "other_cover", "passes_on"), (2, 1, 1, 4))
    named = person if twist == "stays" else builder.staff.draw()
    notice = builder.say("hands_over", cover=(other if twist else person).name, first=first, last=last)
    builder.mailbox.post(named, sent, builder.say("away_subject") if twist else "", notice)
    if twist:
        cover, sender = other if twist == "stays" else person, other if twist == "passes_on" else named
        body = builder.say(twist, cover=cover.name, dropped=other.given_name, absent=named.given_name)
        builder.mailbox.post(sender, later, "", body)
    if named != person:
        builder.staff.send_away(named, first, last)
    builder.mailbox.follow(*([named, other] if twist else [named]))
    builder.features.add_mix_up("stand-in missed", person.email, (other if twist else named).email)
    builder.features.add_trap("stand-in")
    return named
