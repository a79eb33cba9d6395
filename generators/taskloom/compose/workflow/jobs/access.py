"""The register of who has access to which system, and what a joiner or a leaver changes in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from taskloom.compose.office import STAFF, Colleague
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.job import LABELS, references
from taskloom.compose.workflow.jobs.records import rows_wanted

VIEWER, EDITOR, OWNER = range(3)
_MOST_OWN = 12  # rows of the person who joins or leaves


class Grant(NamedTuple):
    """A row of the register. Its status is the name of a label."""

    number: str
    email: str
    system: str
    access: int
    status: str

    @property
    def cells(self) -> tuple[str, ...]:
        return (*self[:3], LABELS("access_levels").split(", ")[self.access], LABELS(self.status))


def on_leaving(grants: Sequence[Grant], leaver: Colleague, overlooked: str = "") -> dict[str, str]:
    """The new statuses, by number. A system's only active owner keeps the row until it has been handed over."""
    counting = [one for one in grants if one.status == "active" or overlooked == "closed rows"]
    owned = {one.system for one in counting if one.access == OWNER and one.email != leaver.email}
    own = [one for one in grants if one.email == leaver.email and one.status == "active"]
    kept = [one for one in own if one.access == OWNER and one.system not in owned and overlooked != "exception"]
    return {one.number: "handover" if one in kept else "closed" for one in own}


def on_joining(grants: Sequence[Grant], joiner: Colleague, mentor: Colleague, overlooked: str = "") -> dict[str, str]:
    """The new statuses, by number. A joiner gets no more than the mentor has."""
    counting = [one for one in grants if one.status == "active" or overlooked == "closed rows"]
    most = {one.system: one.access for one in counting if one.email == mentor.email}
    own = [one for one in grants if one.email == joiner.email and one.status == "requested"]
    held = [one for one in own if one.access > most.get(one.system, -1) and overlooked != "exception"]
    return {one.number: "on_hold" if one in held else "active" for one in own}


def draw_register(
    builder: WorkflowBuilder, person: Colleague, partner: Colleague, others: Sequence[Colleague], *, joins: bool
) -> list[Grant]:
    """A register in which each rule decides some of the person's rows. `others` have rows for the same systems."""
    rng, systems = builder.rng, builder.rng.shuffled(LABELS("systems").split(", "))
    own = systems[: min(3 + builder.options.level // 2, _MOST_OWN)]
    rows: dict[tuple[str, str], tuple[int, str]] = {}
    for system, (mine, theirs) in zip(own, _cases(builder, joins=joins), strict=False):
        rows[person.email, system] = mine, "requested" if joins else "active"
        if theirs:
            rows[(partner if joins else rng.choice([partner, *others])).email, system] = theirs
    for other in others:
        rows.setdefault((other.email, rng.choice(own)), (EDITOR, "active"))
    staff = [row["email"] for row in builder.world.tables[STAFF].values()]
    free = [(email, system) for email in staff if email not in (person.email, partner.email) for system in systems]
    for email, system in rng.sample(free, max(rows_wanted(builder) - len(rows), 0)):
        access = rng.between(VIEWER, EDITOR if system in own else OWNER)
        rows.setdefault((email, system), (access, "closed" if rng.chance(0.15) else "active"))
    builder.values.show([email for email, _ in rows])
    numbered = zip(references(builder, "grant_number", len(rows)), rng.shuffled(list(rows)), strict=True)
    return [Grant(number, *key, *rows[key]) for number, key in numbered]


def _cases(builder: WorkflowBuilder, *, joins: bool) -> Iterator[tuple[int, tuple[int, str] | None]]:
    """Endless pairs of the person's access to a system and someone else's row for it. Each sort comes once first."""
    if joins:
        cases = [(EDITOR, (VIEWER, "active")), (EDITOR, (EDITOR, "active")), (VIEWER, (EDITOR, "closed"))]
        others = [(VIEWER, (OWNER, "active")), (VIEWER, None), (VIEWER, (VIEWER, "active"))]
    else:
        cases = [(OWNER, (EDITOR, "active")), (OWNER, (OWNER, "active")), (OWNER, (OWNER, "closed"))]
        others = [(VIEWER, (OWNER, "active")), (EDITOR, None), (VIEWER, None)]
    yield from cases
    while True:
        yield builder.rng.choice([*cases, *others, *others])
