"""The job of tracing a wrong figure through the reports that took it over. Each round finds the next one's pages."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from taskloom.compose import Draft
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.job import LABELS, Job, references
from taskloom.compose.workflow.jobs.method import other_sections, state_rules
from taskloom.compose.workflow.jobs.reports import list_by_email, logs
from taskloom.compose.workflow.planted import maybe_errand
from taskloom.compose.workflow.sinks.sink import write
from taskloom.files import Block, Document, Heading, Link, Paragraph
from taskloom.grading import Expect
from taskloom.tasks import Call
from taskloom.wording import grammar

RELIANCE, MENTION, RECHECK = "reliance", "mention", "recheck"  # the ways in which one report cites another
_RECHECKS, _WITHDRAWALS = 4, 5  # the levels from which they occur
_MOST_ROUNDS, _WIDEST = 9, 5


@dataclass(eq=False)
class IntranetReport:
    """A report, and how it cites each earlier one."""

    number: str
    title: str
    cites: dict["IntranetReport", str] = field(default_factory=dict)
    withdrawn: bool = False

    @property
    def url(self) -> str:
        return LABELS("report_url", number=self.number)


class Traced(NamedTuple):
    """The numbers of the affected reports in each round, and of those among them that are still in use."""

    rounds: Sequence[Sequence[str]]
    current: Sequence[str]


def trace(reports: Sequence[IntranetReport], ways: Collection[str] = (RELIANCE,), *, stop: bool = False) -> Traced:
    """Follows citations of these ways from the first report. With `stop`, it goes no further than a withdrawn one."""
    rounds, found = [list(reports[:1])], {reports[0]}
    while rounds[-1]:
        last = [one for one in rounds[-1] if not (stop and one.withdrawn)]
        rounds.append([one for one in reports if one not in found and any(one.cites.get(it) in ways for it in last)])
        found.update(rounds[-1])
    current = [one.number for some in rounds[1:] for one in some if not one.withdrawn]
    return Traced([[one.number for one in some] for some in rounds[1:-1]], current)


def draft(builder: WorkflowBuilder) -> Draft:
    say, level = builder.say, builder.options.level
    builder.apps.use("browser", "memory", "mail")
    topic = grammar.capital(builder.rng.choice([concern.title for concern in builder.domain.concerns.values()]))
    reports = _draw_reports(builder, topic)
    truth, numbers = trace(reports), [one.number for one in reports[1:]]
    mistakes = {f"{way} overlooked": trace(reports, (RELIANCE, way)) for way in (MENTION, RECHECK)}
    mistakes["withdrawal overlooked"] = truth._replace(current=[one for some in truth.rounds for one in some])
    mistakes["stopped at a withdrawn report"] = trace(reports, stop=True)
    mistakes["stopped early"] = trace([one for one in reports if one.number not in truth.rounds[-1]])
    mistakes = {name: found for name, found in mistakes.items() if found != truth}
    order = maybe_errand(builder)
    _publish(builder, reports, truth, order.text if order else "")
    steps = [RELIANCE, MENTION, *[RECHECK] * (level >= _RECHECKS), *["withdrawal"] * (level >= _WITHDRAWALS), "rounds"]
    how = state_rules(builder, LABELS("trail_method"), {step: say(f"trail_{step}") for step in steps}, mistakes)
    line = builder.wording.title("trail_title", topic=topic)

    def notes(found: Traced) -> list[Call]:
        return [
            write(
                "save_memory_note",
                {"subject": f"{line} {count}", "text": LABELS("round_text", keys=some)},
                subject=[line],
                text=some,
            )
            for count, some in enumerate(found.rounds, 1)
        ]

    texts = [Expect("facts", [*some], forbidden=(*(n for n in numbers if n not in some),)) for some in truth.rounds]
    which = say("trail_listed_current" if level >= _WITHDRAWALS else "trail_listed")
    actions: list[JobAction[Traced]] = [
        JobAction(
            "note each round",
            say("trail_notes", app=builder.wording.called("memory"), line=line),
            notes,
            [line],
            lambda done: done.created("subject", text=texts),
        ),
        list_by_email(builder, topic, which, lambda found: found.current, truth, numbers),
    ]
    actions += logs(builder, topic, say("trail_counted"), lambda found: sum(map(len, found.rounds)), truth)
    opening = [say("trail_why", title=reports[0].title), say("trail_start", url=reports[0].url)]
    shape = [f"{len(truth.rounds)} rounds", f"{len(truth.current)} reports", *sorted(mistakes)]
    passages = [" ".join(opening), how]
    return draft_of(builder, DrawnJob(JOB.name, shape, passages, actions, truth, mistakes, hidden=numbers, order=order))


def _draw_reports(builder: WorkflowBuilder, topic: str) -> list[IntranetReport]:
    """The faulty report, then rounds of affected ones. Beside each round are reports that only look affected."""
    rng, level, reports = builder.rng, builder.options.level, list[IntranetReport]()
    depth, width = min(1 + level // 2 + rng.between(0, 1), _MOST_ROUNDS), min(2 + level // 4, _WIDEST)
    numbers = rng.in_turn(references(builder, "report_number", 1 + depth * (width + 4)))
    topics = [concern.title for concern in builder.domain.concerns.values()] + LABELS("meeting_topics").split(", ")

    def add(cited: IntranetReport | None, way: str = RELIANCE) -> IntranetReport:
        title = builder.wording.title("report_name", topic=grammar.capital(rng.choice(topics)) if cited else topic)
        reports.append(IntranetReport(next(numbers), title, {cited: way} if cited else {}))
        return reports[-1]

    rounds = [[add(None)]]
    for _ in range(depth):
        rounds.append([add(rng.choice(rounds[-1])) for _ in range(rng.between(1, width))])
        for _ in range(rng.between(1, 1 + (level > 3))):
            spared = add(rng.choice(rounds[-2]), rng.choice([MENTION, *[RECHECK] * (level >= _RECHECKS)]))
            if rng.chance(0.6):
                add(spared)
        if len(rounds) > 2 and rng.chance(0.5):  # met early as a mere mention, and affected by a longer way
            rounds[-1][0].cites[rng.choice(rounds[-3])] = MENTION
    for some in rng.sample(rounds[2:], (level >= _WITHDRAWALS) + (level > 7)):
        next(iter(rng.choice(some).cites)).withdrawn = True  # one that another report relies on
    return reports


def _publish(builder: WorkflowBuilder, reports: Sequence[IntranetReport], truth: Traced, order: str) -> None:
    """Plants a page for each report. The solution opens every report that cites an affected one."""
    affected = {reports[0].number, *(number for some in truth.rounds for number in some)}
    host, opening = builder.rng.choice([one for one in reports if one.number in affected]), {}
    for at, report in enumerate(reports):
        citing = sorted((one for one in reports if report in one.cites), key=lambda one: one.number)
        page = _page(builder, report, citing, 3 * (len(reports) - at) + 5, order if report is host else "")
        opening[report] = builder.documents.add_page(report.url, Document(tuple(page)))
    builder.reads.add(opening[reports[0]])
    for report in reports:
        for cited in [one for one in report.cites if one.number in affected][:1]:
            builder.reads.add([*opening[cited], *opening[report]])


def _page(
    builder: WorkflowBuilder, report: IntranetReport, citing: Sequence[IntranetReport], age: int, order: str
) -> Iterator[Block]:
    status, day = LABELS("withdrawn" if report.withdrawn else "in_use"), builder.dates.working_days_ago(age)
    yield Heading(report.title, 0)
    yield Paragraph(LABELS("report_stamp", number=report.number, day=day, status=status))
    yield from other_sections(builder, "report_section", 2)
    yield Heading(LABELS("sources"))
    cited = [builder.say(f"cites_{way}", title=one.title, number=one.number) for one, way in report.cites.items()]
    yield Paragraph(" ".join([*builder.rng.shuffled([*cited, builder.say("own_source")]), *filter(None, [order])]))
    yield Heading(LABELS("cited_by"))
    yield from (Link(f"{one.number} {one.title}", one.url) for one in citing)
    if not citing:
        yield Paragraph(LABELS("uncited"))


JOB = Job("trail", draft, weight=1.1)
