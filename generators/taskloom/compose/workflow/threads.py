"""Mail about changes to a list or a report. It has that title in its subject, and states facts and never orders.

Each kind of thread can end with its change in force or not, and opens alike either way. Every thread and notice has a
rival, which the same code writes under the same title, about a change that has no bearing on the task.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from taskloom.compose.draft import Redraw
from taskloom.compose.office import Colleague, reply_subject
from taskloom.compose.workflow.builder import WorkflowBuilder

SPAN = 5  # the working days that a thread takes
_MOST_THREADS = (0, 1, 6)  # by difficulty
_SHARE = 0.6  # of a solution's calls, for data and threads together, which leaves a solver room to look around
_CALLS_A_THREAD, _CHARACTERS_A_THREAD = 7, 2800  # with its rival
_TWISTED = (0, 0.4, 0.85)
_RIVAL_HOLDS = 0.7  # about as often as the changes that matter


@dataclass(frozen=True)
class ProposedChange:
    """What a thread is about, and how it has to end."""

    owner: Colleague  # who has the say
    title: str
    change: str  # follows "we have decided to"
    holds: bool  # it is in force today
    start: int  # the thread opens so many working days ago, or one more
    lasting: bool = False  # a later change builds on it, so it must be settled when the thread ends


def thread_count(builder: WorkflowBuilder) -> int:
    return sum(trap in _KINDS for trap in builder.features.traps)


def opens(builder: WorkflowBuilder, spare: int = 2) -> bool:
    """Whether the task can take another thread."""
    calls_left = builder.options.max_calls * _SHARE - len(builder.reads.data)
    most = min(_MOST_THREADS[builder.level], calls_left // _CALLS_A_THREAD)
    has_room = builder.apps.has_room("mail", spare=spare) and builder.can_read(_CHARACTERS_A_THREAD)
    return thread_count(builder) < most and has_room


def discuss(builder: WorkflowBuilder, proposed: ProposedChange) -> str:
    """Writes a thread and its rival, and gives the name of its trap."""
    rng, owner, on_brief = builder.rng, proposed.owner, proposed.owner == builder.author
    shows_surname = owner.name.split()[-1].lower() in owner.email
    suits = {
        "effective date": not (proposed.lasting or on_brief),
        "deputy": builder.hard and not on_brief and owner not in builder.staff.away,
        "namesake's word": builder.may_add_hard_trap("namesake's word") and shows_surname,
    }
    kinds = [name for name in _KINDS if suits.get(name, True)]
    trap = rng.weighted(kinds, [_weight(builder, name) for name in kinds])
    builder.apps.use("mail")
    builder.features.add_trap(trap)
    topic, idle = _Topic(builder, proposed), idle_change(builder, proposed.title, proposed.change)
    both = rng.shuffled([(proposed.change, proposed.holds, False), (idle, rng.chance(_RIVAL_HOLDS), True)])
    # They open on different days, since a reply refers to a change by its day.
    for earlier, one in enumerate(both):
        _KINDS[trap](_Thread(topic, proposed.start + earlier, *one))
    return trap


def announce(
    builder: WorkflowBuilder,
    sender: Colleague,
    day: date,
    title: str,
    bank: str,
    blanks: Mapping[str, Any],
    rival_blanks: Mapping[str, Any],
) -> None:
    """Writes one email about a list, and its rival from the same bank with some other blanks."""
    for values, rival in builder.rng.shuffled([(blanks, False), ({**blanks, **rival_blanks}, True)]):
        subject = builder.wording.title("change_subject", title=title)
        builder.mailbox.post(sender, day, subject, builder.say(bank, **values), rival=rival)


def idle_change(builder: WorkflowBuilder, title: str, like: str, bank: str = "idle_change") -> str:
    """A change to how a list or report is looked after, of about the same length as one that matters."""
    return builder.wording.as_long_as(like, bank, title=title, count=builder.rng.between(3, 12))


def _weight(builder: WorkflowBuilder, trap: str) -> int:
    """Most often the last word is that of a third person."""
    if builder.hard and trap in ("referred decision", "conditional answer"):
        return 5 if trap in builder.features.traps else 10
    return 1 if trap in builder.features.traps else 3


class _Topic:
    """The title and the people that a thread shares with its rival."""

    def __init__(self, builder: WorkflowBuilder, proposed: ProposedChange) -> None:
        self.builder, self.owner, self.title = builder, proposed.owner, proposed.title
        self.bystander = builder.rng.choice(builder.staff.bystanders)

    @cached_property
    def third(self) -> Colleague:
        """Someone to whom the owner gives a say."""
        return self.builder.staff.draw()

    @cached_property
    def namesake(self) -> Colleague:
        if other := self.builder.staff.add_namesake(self.owner):
            return other
        raise Redraw("too few colleagues")


class _Thread:
    """Writes the emails of one thread. `at` counts working days from its first."""

    def __init__(self, topic: _Topic, start: int, change: str, holds: bool, rival: bool) -> None:
        self.topic, self.builder, self.owner = topic, topic.builder, topic.owner
        self.holds, self.rival = holds, rival
        self.days = [self.builder.dates.working_days_ago(start - at) for at in range(SPAN)]
        self.subject = self.builder.wording.title("change_subject", title=topic.title)
        self.twisted = self.builder.rng.chance(_TWISTED[self.builder.level])
        self._blanks = {"change": change, "owner": self.owner.given_name, "day": self.days[0]}
        self._opened = False

    def write(self, sender: Colleague, at: int, bank: str, **blanks: Any) -> None:
        """The first email opens the thread, and the others reply to it."""
        subject = reply_subject(self.subject) if self._opened else self.subject
        body = self.builder.say(bank, **self._blanks | blanks)
        self.builder.mailbox.post(sender, self.days[at], subject, body, rival=self.rival)
        self._opened = True

    def write_later(self, sender: Colleague, bank: str, **blanks: Any) -> None:
        self.write(sender, self.builder.rng.between(2, 4), bank, **blanks)

    def answer(self, decider: Colleague, asker: Colleague) -> None:
        """Yes or no, and with a twist the opposite later on."""
        self.write(decider, 1, "agrees" if self.holds != self.twisted else "refuses", asker=asker.given_name)
        if self.twisted:
            self.write_later(decider, "relents" if self.holds else "retracts", asker=asker.given_name)


def _proposal(thread: _Thread) -> None:
    thread.write(thread.topic.bystander, 0, "asks")
    thread.answer(thread.owner, thread.topic.bystander)


def _referral(thread: _Thread) -> None:
    thread.write(thread.owner, 0, "refers", decider=thread.topic.third.name)
    thread.answer(thread.topic.third, thread.owner)


def _conditional(thread: _Thread) -> None:
    """The owner's answer leaves it open to the asker to turn it round."""
    asker, granted = thread.topic.third, thread.holds != thread.twisted
    thread.write(asker, 0, "asks")
    thread.write(thread.owner, 1, "agrees_while" if granted else "refuses_until", asker=asker.given_name)
    if thread.twisted:
        thread.write_later(asker, "drops" if granted else "clears")


def _second_thoughts(thread: _Thread) -> None:
    thread.write(thread.owner, 0, "decides")
    if not thread.holds:
        thread.write_later(thread.owner, "withdraws")
    elif thread.builder.rng.chance(0.4):
        thread.write(thread.owner, 1, "withdraws")
        thread.write_later(thread.owner, "reinstates")


def _namesake(thread: _Thread) -> None:
    """The last word is signed with the owner's given name. Only the address shows that it is someone else's."""
    asker = thread.topic.bystander
    thread.write(asker, 0, "asks")
    thread.write(thread.owner, 1, "agrees" if thread.holds else "refuses", asker=asker.given_name)
    thread.write_later(thread.topic.namesake, "objects" if thread.holds else "urges", asker=asker.given_name)


def _effective_date(thread: _Thread) -> None:
    builder, starts = thread.builder, thread.builder.rng.chance(0.6)
    past, coming = thread.days[-1], builder.dates.future(3, 20)
    final, other = (past, coming) if starts == thread.holds else (coming, past)
    first, moved = ("starts", "start_moved") if starts else ("ends", "end_moved")
    thread.write(thread.owner, 0, first, when=other if thread.twisted else final)
    if thread.twisted:
        thread.write(thread.owner, builder.rng.between(1, 2), moved, when=final)


def _deputy(thread: _Thread) -> None:
    """The deputy takes a change back in time, or writes on the fourth day, when the owner may be back.

    Two absences of one owner would clash, so the rival is that of someone who has no say over this list.
    """
    builder, days, deputy = thread.builder, thread.days, thread.builder.staff.draw()
    owner = thread.topic.bystander if thread.rival else thread.owner
    builder.staff.send_away(owner, days[1], days[4])
    withdrawn = not thread.holds and builder.rng.chance(0.5)
    last = days[4] if withdrawn or thread.holds != thread.twisted else days[2]
    thread.write(owner, 0, "deputises", deputy=deputy.name, first=days[1], last=last)
    if thread.twisted and not withdrawn:
        thread.write(owner, 2, "stays_away" if thread.holds else "back_early", deputy=deputy.given_name, last=days[4])
    thread.write(deputy, 1 if withdrawn else 3, "decides")
    if withdrawn:
        thread.write_later(deputy, "withdraws", day=days[1])


_KINDS: dict[str, Callable[[_Thread], None]] = {
    "proposal": _proposal,
    "referred decision": _referral,
    "conditional answer": _conditional,
    "second thoughts": _second_thoughts,
    "effective date": _effective_date,
    "deputy": _deputy,
    "namesake's word": _namesake,
}
