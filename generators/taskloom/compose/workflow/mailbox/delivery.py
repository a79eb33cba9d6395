"""Fills the inbox: a task's letters, among everyday threads in which the same people take part."""

from collections.abc import Sequence
from datetime import date, timedelta

from taskloom.compose.workflow.desk import Colleague, Desk, Letter, Move
from taskloom.spec.types import Row

_EMAILS = "office_emails"
_BUSY = 25  # calls
_CHATTER = (3, 4, 22)  # everyday threads, by difficulty, if any letter is to be found among them


def deliver(desk: Desk) -> None:
    rng, needed = desk.rng, []
    asides = [letter for letter in desk.letters if not letter.subject]
    for letter in desk.letters:
        if letter.subject:
            needed.append(desk.receive(letter.sender, letter.day, letter.subject, letter.body))
    count = _CHATTER[desk.level] if desk.letters else rng.between(2, 3 + desk.level)
    for at in range(max(count, len(asides))):
        _chatter(desk, asides[at] if at < len(asides) else None)
    emails = desk.patch.changed[_EMAILS]
    for key in sorted(emails, key=lambda key: (emails[key] or {})["sent"]):  # the order of planting must tell nothing
        emails[key] = emails.pop(key)
    if desk.letters or Move("list_emails", {}) in desk.reads:
        _read_first(
            desk, len(emails), [key for key, email in emails.items() if key in needed or _is_heard(desk, email)]
        )


def _is_heard(desk: Desk, email: Row | None) -> bool:
    """No subject tells which of these people's messages matter, so the solution reads them all."""
    return email is not None and any(email["sender"] == person.email for person in desk.heard)


def _read_first(desk: Desk, count: int, keys: Sequence[str]) -> None:
    pages = range(2, (count - 1) // _page_size(desk) + 2)
    first = [Move("list_emails", {}), *(Move("list_emails", {"page": page}) for page in pages)]
    first += [Move("read_email", {"email_id": key}) for key in keys]
    desk.reads[:] = [*first, *(move for move in desk.reads if move not in first)]


def _page_size(desk: Desk) -> int:
    lookup = desk.domain.tools["list_emails"].lookup
    assert lookup is not None
    return lookup.page


def _chatter(desk: Desk, aside: Letter | None) -> None:
    """An everyday thread. An aside rides on one of its replies, and some other replies have a harmless one."""
    rng = desk.rng
    subject, opening, *replies = desk.say("chatter").split(" / ")
    day = aside.day if aside else desk.working_days_ago(rng.between(1, 17))
    opener, *others = rng.shuffled([*desk.bystanders, *desk.talkative])
    desk.receive(opener, day - timedelta(days=1 if day.weekday() else 3), subject, opening)
    if not desk.letters:
        return
    spare = len(desk.reads) + len(desk.queries) < _BUSY  # what those who are heard write has to be read
    carrier = rng.between(0, len(replies) - 1) if aside else -1
    spoken = [aside.sender] if aside else []
    for at, reply in enumerate(replies):
        if aside and at == carrier:
            sender, more = aside.sender, aside.body
        else:
            present = [one for one in dict.fromkeys(desk.heard) if one not in spoken and _is_in(desk, one, day)]
            sender = rng.choice(present) if present and rng.chance(0.5 * spare) else others[at]
            more = desk.say("small_talk") if rng.chance(0.2) else ""
        spoken.append(sender)
        desk.receive(sender, day, f"Re: {subject}", f"{reply}\n\n{desk.say('by_the_way')} {more}" if more else reply)


def _is_in(desk: Desk, person: Colleague, day: date) -> bool:
    return person not in desk.away or not desk.away[person][0] <= day <= desk.away[person][1]
