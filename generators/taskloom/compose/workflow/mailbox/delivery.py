"""Fills the inbox: a task's letters, among everyday threads in which the same people take part."""

from collections.abc import Sequence
from datetime import date, timedelta

from taskloom.compose.workflow.builder import Colleague, Email, Move, WorkflowBuilder
from taskloom.spec.types import Row

_EMAILS = "office_emails"
_BUSY = 25  # calls
_CHATTER = (3, 4, 22)  # everyday threads, by difficulty, if any letter is to be found among them


def deliver(builder: WorkflowBuilder) -> None:
    rng, needed = builder.rng, []
    asides = [email for email in builder.emails if not email.subject]
    for email in builder.emails:
        if email.subject:
            needed.append(builder.receive(email.sender, email.day, email.subject, email.body))
    count = _CHATTER[builder.level] if builder.emails else rng.between(2, 3 + builder.level)
    for at in range(max(count, len(asides))):
        _chatter(builder, asides[at] if at < len(asides) else None)
    emails = builder.patch.changed[_EMAILS]
    for key in sorted(emails, key=lambda key: (emails[key] or {})["sent"]):  # the order of planting must tell nothing
        emails[key] = emails.pop(key)
    if builder.emails or Move("list_emails", {}) in builder.reads:
        _read_first(
            builder, len(emails), [key for key, email in emails.items() if key in needed or _is_heard(builder, email)]
        )


def _is_heard(builder: WorkflowBuilder, email: Row | None) -> bool:
    """No subject tells which of these people's messages matter, so the solution reads them all."""
    return email is not None and any(email["sender"] == person.email for person in builder.heard)


def _read_first(builder: WorkflowBuilder, count: int, keys: Sequence[str]) -> None:
    pages = range(2, (count - 1) // _page_size(builder) + 2)
    first = [Move("list_emails", {}), *(Move("list_emails", {"page": page}) for page in pages)]
    first += [Move("read_email", {"email_id": key}) for key in keys]
    builder.reads[:] = [*first, *(move for move in builder.reads if move not in first)]


def _page_size(builder: WorkflowBuilder) -> int:
    lookup = builder.domain.tools["list_emails"].lookup
    assert lookup is not None
    return lookup.page


def _chatter(builder: WorkflowBuilder, aside: Email | None) -> None:
    """An everyday thread. An aside rides on one of its replies, and some other replies have a harmless one."""
    rng = builder.rng
    subject, opening, *replies = builder.say("chatter").split(" / ")
    day = aside.day if aside else builder.working_days_ago(rng.between(1, 17))
    opener, *others = rng.shuffled([*builder.bystanders, *builder.talkative])
    builder.receive(opener, day - timedelta(days=1 if day.weekday() else 3), subject, opening)
    if not builder.emails:
        return
    spare = len(builder.reads) + len(builder.queries) < _BUSY  # what those who are heard write has to be read
    carrier = rng.between(0, len(replies) - 1) if aside else -1
    spoken = [aside.sender] if aside else []
    for at, reply in enumerate(replies):
        if aside and at == carrier:
            sender, more = aside.sender, aside.body
        else:
            present = [one for one in dict.fromkeys(builder.heard) if one not in spoken and _is_in(builder, one, day)]
            sender = rng.choice(present) if present and rng.chance(0.5 * spare) else others[at]
            more = builder.say("small_talk") if rng.chance(0.2) else ""
        spoken.append(sender)
        builder.receive(
            sender, day, f"Re: {subject}", f"{reply}\n\n{builder.say('by_the_way')} {more}" if more else reply
        )


def _is_in(builder: WorkflowBuilder, person: Colleague, day: date) -> bool:
    return person not in builder.away or not builder.away[person][0] <= day <= builder.away[person][1]
