"""The office's mailbox: the emails that bear on a task, among everyday threads in which the same people write."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import zip_longest
from typing import NamedTuple

from taskloom.compose.office.dates import Dates
from taskloom.compose.office.documents import paged_calls
from taskloom.compose.office.staff import Colleague, Staff
from taskloom.compose.office.wording import OfficeWording, reply_subject
from taskloom.compose.patch import Patch
from taskloom.tasks import Call

_EMAILS = "office_emails"
_OWN_ADDRESS = "office@example.com"


class Email(NamedTuple):
    """An email to the office. One with no subject is an aside, in a reply about something else."""

    sender: Colleague
    day: date
    subject: str
    body: str


class Mailbox:
    """Emails are posted while a task is drawn. `deliver` then hides them among everyday mail, and gives the reads."""

    def __init__(self, patch: Patch, staff: Staff, dates: Dates, wording: OfficeWording) -> None:
        self._patch, self._staff, self._dates, self._wording, self._rng = patch, staff, dates, wording, dates.rng
        self.posted: list[Email] = []
        self._regulars: list[Colleague] = []
        self._needed: set[str] = set()  # keys of the emails that the solution opens for their subject

    @property
    def followed(self) -> list[Colleague]:
        """Those whose word counts. No subject tells which of their emails matter, so the solution reads them all."""
        senders = dict.fromkeys(email.sender for email in self.posted)
        return [person for person in senders if person not in (*self._staff.bystanders, *self._regulars)]

    def post(self, sender: Colleague, day: date, subject: str, body: str) -> None:
        """Adds an email that changes or settles something."""
        self.posted.append(Email(sender, day, subject, body))

    def post_remark(self, sender: Colleague, day: date, body: str, *, aside: float) -> None:
        """Posts outside any thread: as an aside with this chance, and else under a subject that says little."""
        self.post(sender, day, "" if self._rng.chance(aside) else self._wording.say("loose_subject"), body)

    def add_regular(self, person: Colleague) -> None:
        """Adds someone who, like a bystander, writes everyday mail and decides nothing."""
        self._regulars.append(person)

    def add_received(self, email: Email, attachments: Iterable[str] = ()) -> list[Call]:
        """Puts an email in the inbox at once, for a task that says where to look. Gives the calls that open it."""
        return self._opening(self._receive(email, attachments))

    def add_sent(self, to: str, day: date, subject: str, body: str) -> list[Call]:
        """Puts an email in the sent folder. Gives the calls that open it."""
        header = {"folder": "sent", "sender": _OWN_ADDRESS, "to": [to], "cc": [], "sent": self._dates.during(day)}
        return self._opening(self._patch.add(_EMAILS, **header, subject=subject, body=body, attachments=[]))

    def deliver(self, everyday: int, *, followed_chat: bool = True) -> list[Call]:
        """Fills the inbox, with at least so many everyday threads. Gives the calls that show all that matters in it.

        With `followed_chat`, people who are followed also write everyday replies, which the solution then has to read.
        """
        self._needed |= {self._receive(email) for email in self.posted if email.subject}
        followed = self.followed
        for aside, _ in zip_longest((email for email in self.posted if not email.subject), range(everyday)):
            self._everyday_thread(aside, followed if followed_chat else [])
        emails = self._patch.changed[_EMAILS]
        for key in sorted(emails, key=lambda key: (emails[key] or {})["sent"]):  # the order of planting tells nothing
            emails[key] = emails.pop(key)
        senders = {person.email for person in followed}
        keys = [key for key, row in emails.items() if key in self._needed or (row and row["sender"] in senders)]
        listing = paged_calls(self._patch.world.domain.tools["list_emails"], len(emails)) if keys else []
        return [*listing, *(Call("read_email", {"email_id": key}) for key in keys)]

    def _opening(self, key: str) -> list[Call]:
        self._needed.add(key)
        return [Call("list_emails", {}), Call("read_email", {"email_id": key})]

    def _receive(self, email: Email, attachments: Iterable[str] = ()) -> str:
        header = {"folder": "inbox", "sender": email.sender.email, "to": [_OWN_ADDRESS], "cc": []}
        body, sent = f"{email.body}\n\n{email.sender.given_name}", self._dates.during(email.day)
        return self._patch.add(
            _EMAILS, **header, sent=sent, subject=email.subject, body=body, attachments=[*attachments]
        )

    def _everyday_thread(self, aside: Email | None, guests: list[Colleague]) -> None:
        """A thread about nothing. The aside rides on one of its replies, and some other replies have a harmless one."""
        rng, say = self._rng, self._wording.say
        subject, opening, *replies = say("chatter").split(" / ")
        day = aside.day if aside else self._dates.working_days_ago(1, 17)
        opener, *others = rng.shuffled([*self._staff.bystanders, *self._regulars])
        self._receive(Email(opener, day - timedelta(days=1 if day.weekday() else 3), subject, opening))
        if not self.posted:
            return
        carrier = rng.between(0, len(replies) - 1)
        present = [
            one for one in rng.shuffled(guests) if self._staff.is_in(one, day) and one != (aside and aside.sender)
        ]
        for at, reply in enumerate(replies):
            if aside and at == carrier:
                sender, more = aside.sender, aside.body
            else:
                sender = present.pop() if present and rng.chance(0.5) else others[at]
                more = say("small_talk") if rng.chance(0.2) else ""
            body = f"{reply}\n\n{say('by_the_way')} {more}" if more else reply
            self._receive(Email(sender, day, reply_subject(subject), body))
