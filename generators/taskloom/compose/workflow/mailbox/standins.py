"""Someone whom the brief names has since told the office that they are away."""

from typing import Any

from taskloom.compose.workflow.desk import Colleague, Desk, Letter


def addressee(desk: Desk, person: Colleague) -> Colleague:
    """Whom the brief names where `person` is the one to reach. The absence outlasts any meeting that a task books."""
    rng, other = desk.rng, desk.colleague()
    sent, later = desk.working_days_ago(rng.between(6, 12)), desk.working_days_ago(rng.between(3, 5))
    first, last = desk.working_days_ago(2), desk.working_day(16, 30)
    named = person if rng.chance(0.25) else desk.colleague()

    def write(bank: str, cover: Colleague, *, aside: bool = False, **blanks: Any) -> None:
        body = desk.say(bank, cover=cover.name, first=first, last=last, **blanks)
        subject = "" if aside or rng.chance(0.3) else desk.say("away_subject")
        desk.letters.append(Letter(named, later if aside else sent, subject, body))

    if named == person:
        write("hands_over", other)
        write("stays", other, aside=True)
    elif rng.chance(0.6):
        write("hands_over", other)
        write("other_cover", person, aside=True, dropped=other.given_name)
    else:
        write("hands_over", person)
    if named != person:
        desk.away[named] = (first, last)
    desk.heard.append(named)
    desk.mistaken["stand-in missed"] = (person.email, (other if named == person else named).email)
    desk.traps.append("stand-in")
    return named
