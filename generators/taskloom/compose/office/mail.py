"""The office's mailbox: the emails on a task's topics, among everyday threads in which the same people write."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from taskloom.compose.office.dates import Dates
from taskloom.compose.office.documents import paged_calls
from taskloom.compose.office.staff import STAFF, Colleague, Staff
from taskloom.compose.office.wording import OfficeWording, reply_subject
from taskloom.compose.patch import Patch
from taskloom.tasks import Call
from taskloom.wording import grammar

LISTED = 175  # characters that an email takes in a list, about
_OPENED = 240  # and when it is opened, besides its body
_EMAILS = "office_emails"
_OWN_ADDRESS = "office@example.com"


class Email(NamedTuple):
    """An email to the office. A rival is on one of the task's topics, but has no bearing on its answer."""

    sender: Colleague
    day: date
    subject: str
    body: str
    rival: bool = False


class Mailbox:
    """Emails are posted while a task is drawn. `deliver` then puts them among everyday mail, and gives the reads."""

    def __init__(self, patch: Patch, staff: Staff, dates: Dates, wording: OfficeWording) -> None:
        self._patch, self._staff, self._dates, self._wording, self._rng = patch, staff, dates, wording, dates.rng
        self.posted: list[Email] = []
        self._opened: dict[str, str] = {}  # the body of each email that the solution opens, by its key

    @property
    def characters(self) -> int:
        """Before delivery, about how much it takes to list and open the emails so far."""
        bodies = [*self._opened.values(), *(email.body for email in self.posted)]
        return sum(LISTED + _OPENED + len(body) for body in bodies)

    def has_written(self, person: Colleague) -> bool:
        return any(email.sender == person for email in self.posted)

    def post(self, sender: Colleague, day: date, subject: str, body: str, *, rival: bool = False) -> None:
        """Adds an email whose subject shows its topic. With no subject given, it is about the sender's diary."""
        self.posted.append(Email(sender, day, subject or self._wording.say("away_subject"), body, rival))

    def add_received(self, email: Email, attachments: Iterable[str] = ()) -> list[Call]:
        """Puts an email in the inbox at once, for a task that says where to look. Gives the calls that open it."""
        return self._opening(self._receive(email, attachments), email.body)

    def add_sent(self, to: str, day: date, subject: str, body: str) -> list[Call]:
        """Puts an email in the sent folder. Gives the calls that open it."""
        header = {"folder": "sent", "sender": _OWN_ADDRESS, "to": [to], "cc": [], "sent": self._dates.during(day)}
        return self._opening(self._patch.add(_EMAILS, **header, subject=subject, body=body, attachments=[]), body)

    def deliver(self, everyday: int) -> list[Call]:
        """Fills the inbox, with so many everyday emails. Gives the calls that list it and open those on a topic."""
        self._opened |= {self._receive(email): email.body for email in self.posted}
        writers = list(dict.fromkeys([*self._staff.bystanders, *(email.sender for email in self.posted)]))
        while everyday > 0:
            for email in self._everyday_thread(writers)[:everyday]:
                self._receive(email)
                everyday -= 1
        emails = self._patch.changed.get(_EMAILS, {})
        for key in sorted(emails, key=lambda key: ((emails[key] or {})["sent"], key)):  # not in the order of planting
            emails[key] = emails.pop(key)
        keys = [key for key in emails if key in self._opened]
        listing = paged_calls(self._patch.world.domain.tools["list_emails"], len(emails)) if keys else []
        return [*listing, *(Call("read_email", {"email_id": key}) for key in keys)]

    def _opening(self, key: str, body: str) -> list[Call]:
        self._opened[key] = body
        return [Call("list_emails", {}), Call("read_email", {"email_id": key})]

    def _receive(self, email: Email, attachments: Iterable[str] = ()) -> str:
        header = {"folder": "inbox", "sender": email.sender.email, "to": [_OWN_ADDRESS], "cc": []}
        body, sent = f"{email.body}\n\n{email.sender.given_name}", self._dates.during(email.day)
        return self._patch.add(
            _EMAILS, **header, sent=sent, subject=email.subject, body=body, attachments=[*attachments]
        )

    def _everyday_thread(self, writers: list[Colleague]) -> list[Email]:
        """An email about something else, and perhaps replies on the next working day."""
        rng, dates = self._rng, self._dates
        ago = rng.between(2, 30)
        days = dates.working_days_ago(ago), dates.working_days_ago(ago - 1)
        present = [one for one in writers if all(self._staff.is_in(one, day) for day in days)]
        opener, *others = rng.shuffled(present or writers)
        blanks = {"name": (others or writers)[-1].given_name, "day": dates.future(1, 25), "count": rng.between(3, 12)}
        blanks |= {"room": self._wording.say("room"), "team": self._wording.say("team"), "ref": rng.between(100, 999)}
        domain = self._patch.world.domain
        noun = domain.tables[rng.choice([concern.table for concern in domain.concerns.values()] or [STAFF])].noun
        blanks |= {"noun": noun, "nouns": grammar.plural(noun)}
        subject, opening, *replies = self._wording.say("chatter", **blanks).split(" / ")
        answers = zip(others[:-1], replies[: rng.choice((0, 0, 1, 1, 2))], strict=False)
        return [
            Email(opener, days[0], subject, opening),
            *(Email(sender, days[1], reply_subject(subject), reply) for sender, reply in answers),
        ]
