"""Someone whom the brief or a list names has since told the office that they are away."""

from taskloom.compose.workflow.builder import Colleague, Email, WorkflowBuilder


def addressee(builder: WorkflowBuilder, person: Colleague) -> Colleague:
    """Who is named where `person` is the one to reach. The absence outlasts any meeting that a task books."""
    rng, other = builder.rng, builder.colleague()
    sent, later = builder.working_days_ago(rng.between(6, 12)), builder.working_days_ago(rng.between(3, 5))
    first, last = builder.working_days_ago(2), builder.working_day(16, 30)
    twist = rng.weighted(("", "stays", "other_cover", "passes_on"), (2, 1, 1, 4))
    named = person if twist == "stays" else builder.colleague()
    notice = builder.say("hands_over", cover=(other if twist else person).name, first=first, last=last)
    builder.emails.append(Email(named, sent, builder.say("away_subject") if twist else "", notice))
    if twist:
        cover, sender = other if twist == "stays" else person, other if twist == "passes_on" else named
        body = builder.say(twist, cover=cover.name, dropped=other.given_name, absent=named.given_name)
        builder.emails.append(Email(sender, later, "", body))
    if named != person:
        builder.away[named] = (first, last)
    builder.heard += [named, other] if twist else [named]
    builder.mistaken.append(("stand-in missed", person.email, (other if twist else named).email))
    builder.traps.append("stand-in")
    return named
