"""Someone whom the brief or a list names has since told the office that they are away."""

from taskloom.compose.workflow.desk import Colleague, Desk, Letter


def addressee(desk: Desk, person: Colleague) -> Colleague:
    """Who is named where `person` is the one to reach. The absence outlasts any meeting that a task books."""
    rng, other = desk.rng, desk.colleague()
    sent, later = desk.working_days_ago(rng.between(6, 12)), desk.working_days_ago(rng.between(3, 5))
    first, last = desk.working_days_ago(2), desk.working_day(16, 30)
    twist = rng.weighted(("", "stays", "other_cover", "passes_on"), (2, 1, 1, 4))
    named = person if twist == "stays" else desk.colleague()
    notice = desk.say("hands_over", cover=(other if twist else person).name, first=first, last=last)
    desk.letters.append(Letter(named, sent, desk.say("away_subject") if twist else "", notice))
    if twist:
        cover, sender = other if twist == "stays" else person, other if twist == "passes_on" else named
        body = desk.say(twist, cover=cover.name, dropped=other.given_name, absent=named.given_name)
        desk.letters.append(Letter(sender, later, "", body))
    if named != person:
        desk.away[named] = (first, last)
    desk.heard += [named, other] if twist else [named]
    desk.mistaken.append(("stand-in missed", person.email, (other if twist else named).email))
    desk.traps.append("stand-in")
    return named
