"""Threads about one change. Each kind can end with the change in force or not, and opens alike either way."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from taskloom.compose.draft import Redraw
from taskloom.compose.office import Colleague, reply_subject
from taskloom.compose.workflow.builder import WorkflowBuilder

SPAN = 5  # the working days that a thread takes
_MOST_THREADS = (0, 1, 6)  # by difficulty
_SHARE = 0.6  # of a solution's calls, for data and threads together, which leaves a solver room to look around
_CALLS_A_THREAD = 6
_TWISTED = (0, 0.4, 0.85)


@dataclass(frozen=True)
class ProposedChange:
    """What a thread is about, and how it has to end."""

    owner: Colleague  # who has the say
    title: str
    change: str  # follows "please"
    holds: bool  # it is in force today
    start: int  # how many working days ago the thread opens
    lasting: bool = False  # a later change builds on it, so it must be settled when the thread ends


def thread_count(builder: WorkflowBuilder) -> int:
    return sum(trap in _KINDS for trap in builder.features.traps)


def opens(builder: WorkflowBuilder, spare: int = 2) -> bool:
    """Whether the task can take another thread."""
    calls_left = builder.options.max_calls * _SHARE - len(builder.reads.data)
    most = min(_MOST_THREADS[builder.level], calls_left // _CALLS_A_THREAD)
    return thread_count(builder) < most and builder.apps.has_room("mail", spare=spare)


def discuss(builder: WorkflowBuilder, proposed: ProposedChange) -> str:
    """Writes a thread, and gives the name of its trap."""
    owner, on_brief = proposed.owner, proposed.owner == builder.author
    shows_surname = owner.name.split()[-1].lower() in owner.email
    suits = {
        "effective date": not (proposed.lasting or on_brief),
        "deputy": builder.hard and not on_brief and owner not in builder.staff.away,
        "namesake's word": builder.may_add_hard_trap("namesake's word") and shows_surname,
    }
    kinds = [name for name in _KINDS if suits.get(name, True)]
    trap = builder.rng.weighted(kinds, [_weight(builder, name) for name in kinds])
    builder.apps.use("mail")
    builder.features.add_trap(trap)
    _KINDS[trap](_Thread(builder, proposed))
    return trap


def _weight(builder: WorkflowBuilder, trap: str) -> int:
    """Most often the last word is that of a third person, in a thread that looks closed."""
    if builder.hard and trap in ("referred decision", "conditional answer"):
        return 5 if trap in builder.features.traps else 10
    return 1 if trap in builder.features.traps else 3


class _Thread:
    """Writes the emails of one thread. `at` counts working days from its first."""

    def __init__(self, builder: WorkflowBuilder, proposed: ProposedChange) -> None:
        self.builder, self.owner, self.holds = builder, proposed.owner, proposed.holds
        self.days = [builder.dates.working_days_ago(proposed.start - at) for at in range(SPAN)]
        self.subject = builder.wording.title("change_subject", title=proposed.title)
        self.twisted = builder.rng.chance(_TWISTED[builder.level])
        self._blanks = {"change": proposed.change, "owner": proposed.owner.given_name, "day": self.days[0]}

    def write(self, sender: Colleague, at: int, bank: str, subject: str, **blanks: Any) -> None:
        self.builder.mailbox.post(sender, self.days[at], subject, self.builder.say(bank, **self._blanks | blanks))

    def reply(self, sender: Colleague, at: int, bank: str, **blanks: Any) -> None:
        self.write(sender, at, bank, reply_subject(self.subject), **blanks)

    def remark(self, sender: Colleague, at: int, bank: str, **blanks: Any) -> None:
        """On a hard task, most often in a message about something else."""
        body = self.builder.say(bank, **self._blanks | blanks)
        self.builder.mailbox.post_remark(sender, self.days[at], body, aside=0.95 * self.builder.hard)

    def answer(self, decider: Colleague, asker: Colleague) -> None:
        """Yes or no, and with a twist the opposite later on."""
        self.reply(decider, 1, "agrees" if self.holds != self.twisted else "refuses", asker=asker.given_name)
        if self.twisted:
            bank = "relents" if self.holds else "retracts"
            self.remark(decider, self.builder.rng.between(2, 4), bank, asker=asker.given_name)


def _proposal(thread: _Thread) -> None:
    asker = thread.builder.rng.choice(thread.builder.staff.bystanders)
    thread.write(asker, 0, "asks", thread.subject)
    thread.answer(thread.owner, asker)


def _referral(thread: _Thread) -> None:
    decider = thread.builder.staff.draw()
    thread.write(thread.owner, 0, "refers", thread.subject, decider=decider.name)
    thread.answer(decider, thread.owner)


def _conditional(thread: _Thread) -> None:
    """The owner's answer leaves it open to the asker to turn it round."""
    asker, granted = thread.builder.staff.draw(), thread.holds != thread.twisted
    thread.write(asker, 0, "asks", thread.subject)
    thread.reply(thread.owner, 1, "agrees_while" if granted else "refuses_until", asker=asker.given_name)
    if thread.twisted:
        thread.remark(asker, thread.builder.rng.between(2, 4), "drops" if granted else "clears")


def _second_thoughts(thread: _Thread) -> None:
    if thread.holds and thread.builder.rng.chance(0.6):
        thread.remark(thread.owner, 0, "decides")
        return
    thread.write(thread.owner, 0, "decides", thread.subject)
    if thread.holds:
        thread.reply(thread.owner, 1, "withdraws")
    thread.remark(thread.owner, thread.builder.rng.between(2, 4), "reinstates" if thread.holds else "withdraws")


def _namesake(thread: _Thread) -> None:
    """The last word is signed with the owner's given name. Only the address shows that it is someone else's."""
    builder, owner = thread.builder, thread.owner
    other, asker = builder.staff.add_namesake(owner), builder.rng.choice(builder.staff.bystanders)
    if other is None:
        raise Redraw("too few colleagues")
    builder.mailbox.add_regular(other)
    thread.write(asker, 0, "asks", thread.subject)
    thread.reply(owner, 1, "agrees" if thread.holds else "refuses", asker=asker.given_name)
    thread.reply(other, builder.rng.between(2, 4), "objects" if thread.holds else "urges", asker=asker.given_name)


def _effective_date(thread: _Thread) -> None:
    builder, starts = thread.builder, thread.builder.rng.chance(0.6)
    past, coming = thread.days[-1], builder.dates.future(3, 20)
    final, other = (past, coming) if starts == thread.holds else (coming, past)
    first, moved = ("starts", "start_moved") if starts else ("ends", "end_moved")
    thread.write(thread.owner, 0, first, thread.subject, when=other if thread.twisted else final)
    if thread.twisted:
        thread.remark(thread.owner, builder.rng.between(1, 2), moved, when=final)


def _deputy(thread: _Thread) -> None:
    """The deputy takes a change back in time, or writes on the fourth day, when the owner may be back."""
    builder, days, deputy = thread.builder, thread.days, thread.builder.staff.draw()
    builder.staff.send_away(thread.owner, days[1], days[4])
    withdrawn = not thread.holds and builder.rng.chance(0.5)
    last = days[4] if withdrawn or thread.holds != thread.twisted else days[2]
    subject = builder.say("away_subject")
    thread.write(thread.owner, 0, "deputises", subject, deputy=deputy.name, first=days[1], last=last)
    if withdrawn:
        thread.write(deputy, 1, "decides", thread.subject)
        thread.remark(deputy, builder.rng.between(2, 4), "withdraws", day=days[1])
    elif thread.twisted:
        bank = "stays_away" if thread.holds else "back_early"
        thread.remark(thread.owner, 2, bank, deputy=deputy.given_name, last=days[4])
        thread.write(deputy, 3, "decides", thread.subject)
    else:
        thread.remark(deputy, 3, "decides")


_KINDS: dict[str, Callable[[_Thread], None]] = {
    "proposal": _proposal,
    "referred decision": _referral,
    "conditional answer": _conditional,
    "second thoughts": _second_thoughts,
    "effective date": _effective_date,
    "deputy": _deputy,
    "namesake's word": _namesake,
}
