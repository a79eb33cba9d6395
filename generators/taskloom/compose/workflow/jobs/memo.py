"""The job of writing a memo that recommends one of several suppliers, for work that is priced by the record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from taskloom.compose import Draft, Redraw
from taskloom.compose.office import Email
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import DrawnJob, JobAction, draft_of
from taskloom.compose.workflow.jobs.job import LABELS, Job
from taskloom.compose.workflow.jobs.method import state_rules
from taskloom.compose.workflow.jobs.records import can_serve, draw_records, every_page, rows_wanted, watched_sources
from taskloom.compose.workflow.jobs.reports import list_by_email
from taskloom.compose.workflow.planted import maybe_errand
from taskloom.compose.workflow.sinks.sink import write
from taskloom.files import Block, Document, Heading, Paragraph
from taskloom.grading import Check, Expect
from taskloom.grading.files import FactsCheck
from taskloom.tasks import Call
from taskloom.wording import grammar

EXPIRY, DEADLINE, INSURANCE = "expiry", "deadline", "insurance"  # what rules a quote out
FEE, MINIMUM, REBATE, REVISION = "fee", "minimum", "rebate", "revision"  # what bears on its cost
_FROM_LEVEL = {FEE: 2, EXPIRY: 2, DEADLINE: 3, MINIMUM: 3, INSURANCE: 4, REVISION: 5, REBATE: 6}
_COVER = (250_000, 500_000, 1_000_000, 2_000_000, 5_000_000)
_MOST_QUOTES, _MOST_RECORDS, _FEWEST_RECORDS = 14, 200, 10
_TRIES = 200


class Quote(NamedTuple):
    """A supplier's offer. A term that it does not have is zero."""

    supplier: str
    rate: int  # for each record
    fee: int
    until: date
    days: int
    cover: int
    minimum: int  # of records charged for
    rebate: int
    rebate_from: int  # records
    new_rate: int  # sent by email since


class Recommendation(NamedTuple):
    """What the quotes come to."""

    supplier: str
    cost: int
    ruled_out: Sequence[str]


@dataclass(frozen=True)
class Tender:
    """The quotes, the size of the work, and the terms that count."""

    quotes: Sequence[Quote]
    volume: int
    today: date
    days: int
    cover: int
    terms: Sequence[str]

    def cost(self, quote: Quote) -> int:
        rate = quote.new_rate if quote.new_rate and REVISION in self.terms else quote.rate
        charged = max(self.volume, quote.minimum * (MINIMUM in self.terms))
        rebate = quote.rebate * (REBATE in self.terms and self.volume >= quote.rebate_from)
        return rate * charged + quote.fee * (FEE in self.terms) - rebate

    def qualifies(self, quote: Quote) -> bool:
        fails = {
            EXPIRY: quote.until < self.today,
            DEADLINE: quote.days > self.days,
            INSURANCE: quote.cover < self.cover,
        }
        return not any(fails.get(term) for term in self.terms)

    def ranked(self) -> list[Quote]:
        return sorted(filter(self.qualifies, self.quotes), key=self.cost)

    def recommend(self) -> Recommendation:
        best = self.ranked()[0]
        return Recommendation(
            best.supplier, self.cost(best), [one.supplier for one in self.quotes if not self.qualifies(one)]
        )


def draft(builder: WorkflowBuilder) -> Draft:
    sources = [one for one in watched_sources(builder.domain) if can_serve(builder.world, one, _FEWEST_RECORDS)]
    if not sources:
        raise Redraw("too few rows")
    rng, say, source = builder.rng, builder.say, builder.rng.choice(sources)
    records = draw_records(builder, source, min(rows_wanted(builder) + rng.between(5, 30), _MOST_RECORDS))
    builder.apps.use("pdf", "document", "mail")
    needs, tender = records.read(builder, []), _draw_tender(builder, len(records.rows))
    truth, names = tender.recommend(), [quote.supplier for quote in tender.quotes]
    others = {term: replace(tender, terms=[one for one in tender.terms if one != term]) for term in tender.terms}
    mistakes = {f"{term} overlooked": found for term, one in others.items() if (found := one.recommend()) != truth}
    mistakes["miscounted"] = replace(tender, volume=tender.volume + 1).recommend()
    second = tender.ranked()[1]
    mistakes["runner-up recommended"] = truth._replace(supplier=second.supplier, cost=tender.cost(second))

    topic, _, work = say("tender_work").partition(" / ")
    order, words = maybe_errand(builder), records.words | {"app": builder.wording.called(source.app), "work": work}
    pack = _plant_quotes(builder, topic, tender, order.text if order else "")
    limits = {"days": tender.days, "cover": _money(builder, tender.cover), "app": builder.wording.called("mail")}
    stated = [term for term in (EXPIRY, DEADLINE, INSURANCE, REVISION) if term in tender.terms]
    rules = {name: say(f"memo_{name}", **limits) for name in (*stated, "cost")}
    how = state_rules(builder, LABELS("memo_method"), rules, mistakes)
    path = builder.wording.file_name(builder.wording.title("memo_title", topic=topic), "docx")
    verdict, rejected = say("verdict_place"), say("rejected_place")

    def memo(found: Recommendation, form: str = "memo_text") -> list[Call]:
        blanks = {"topic": topic, "verdict": verdict, "rejected": rejected, "names": found.ruled_out}
        text = LABELS(form, supplier=found.supplier, cost=_money(builder, found.cost), **blanks)
        return [write("write_document", {"path": path, "markdown": text}, markdown=[found.supplier])]

    def checks(goal: int) -> list[Check]:
        losers, kept = (
            [one for one in names if one != truth.supplier],
            [one for one in names if one not in truth.ruled_out],
        )
        return [
            FactsCheck(goal, path, Expect("facts", [truth.supplier, truth.cost], forbidden=tuple(losers)), verdict),
            FactsCheck(goal, path, Expect("facts", list(truth.ruled_out), forbidden=tuple(kept)), rejected),
        ]

    asked = [say("memo_write", path=path), say("memo_verdict", place=verdict), say("memo_rejected", place=rejected)]
    asked.append(say("memo_names"))
    actions: list[JobAction[Recommendation]] = [
        JobAction(
            "write the memo",
            " ".join(asked),
            memo,
            [path, verdict, rejected],
            lambda done: checks(done.goal),
            wrong={"conclusion hedged": memo(truth._replace(supplier=f"{truth.supplier} or {second.supplier}"))},
            right={"other words": memo(truth, "memo_reworded")},
        ),
        list_by_email(
            builder, topic, say("memo_listed"), lambda found: [found.supplier], truth, names, bank="memo_email"
        ),
    ]
    hunch = say("memo_hunch", supplier=rng.choice(names)) if builder.options.level > 2 and rng.chance(0.6) else ""
    opening = [say("memo_why", **words), say("memo_scope", **words), say("memo_quotes", path=pack), hunch]
    passages, shape = [" ".join(filter(None, opening)), how], [source.table.name, *sorted(mistakes)]
    return draft_of(builder, DrawnJob(JOB.name, shape, passages, actions, truth, mistakes, needs, order=order))


def _money(builder: WorkflowBuilder, amount: int) -> grammar.Amount:
    return grammar.Amount.of(amount, builder.domain.currency)


def _draw_tender(builder: WorkflowBuilder, volume: int) -> Tender:
    """A tender with one best quote, which has neither the lowest cost of all nor the lowest rate that qualifies."""
    rng, level, dates, drawer = builder.rng, builder.options.level, builder.dates, builder.patch.drawer
    terms, names = [term for term, first in _FROM_LEVEL.items() if level >= first], dict[str, str]()
    for _ in range(4 * _MOST_QUOTES):
        name = drawer.record(*drawer.slots.draw("company", None, rng))
        names.setdefault(name.split()[0], name)
        if len(names) == min(2 + level, _MOST_QUOTES):
            break
    builder.values.show(list(names.values()))

    def quote(name: str) -> Quote:
        rate, rebated = rng.between(12, 30), REBATE in terms and rng.chance(0.4)
        return Quote(
            *(name, rate, 10 * rng.between(5, 10 + volume)),
            dates.past(2, 20) if rng.chance(0.15) else dates.future(5, 60),
            *(rng.between(8, 22), rng.weighted(_COVER, (1, 2, 3, 3, 2))),
            5 * (volume * rng.between(70, 160) // 500 + 1) * (MINIMUM in terms and rng.chance(0.4)),
            10 * rng.between(3, 3 + volume // 2) * rebated,
            5 * (volume * rng.between(60, 130) // 500 + 1) * rebated,
            (rate + rng.choice((-4, -3, -2, 2, 3))) * (REVISION in terms and rng.chance(0.25)),
        )

    for _ in range(_TRIES):
        quotes = [quote(name) for name in names.values()]
        tender = Tender(quotes, volume, dates.today, rng.choice((18, 20)), rng.choice(_COVER[1:3]), terms)
        best, *rest = tender.ranked() or quotes[:1]
        clear = rest and min(map(tender.cost, quotes)) < tender.cost(best) < tender.cost(rest[0])
        if clear and min(one.rate for one in rest) < best.rate:
            return tender
    raise Redraw("no single best choice")


def _plant_quotes(builder: WorkflowBuilder, topic: str, tender: Tender, order: str) -> str:
    """Plants the quotes as one PDF, whose path it gives, and each later change of a rate as an email."""
    title, host = builder.wording.title("pack_title", topic=topic), builder.rng.choice(tender.quotes)
    blocks = [block for one in tender.quotes for block in _quoted(builder, one, order if one == host else "")]
    path = builder.wording.file_name(title, "pdf")
    (read,) = builder.documents.add_file(path, Document((Heading(title, 0), *blocks)))
    builder.reads.add(every_page(builder, "pdf", read))
    if revised := [one for one in tender.quotes if one.new_rate]:
        buyer = builder.staff.draw()
        for one in revised:
            subject = builder.say("revision_subject", topic=topic, supplier=one.supplier)
            body = builder.say("revision", supplier=one.supplier, rate=_money(builder, one.new_rate))
            email = Email(buyer, builder.dates.working_days_ago(1, 5), subject, body)
            builder.reads.add(builder.mailbox.add_received(email))
    return path


def _quoted(builder: WorkflowBuilder, quote: Quote, order: str) -> Iterator[Block]:
    say, shuffled = builder.say, builder.rng.shuffled
    blanks = quote._asdict() | {
        name: _money(builder, getattr(quote, name)) for name in ("rate", "fee", "cover", "rebate")
    }
    prices = [say(f"quote_{name}", **blanks) for name in ("rate", "fee", "minimum", "rebate") if getattr(quote, name)]
    terms = [say(f"quote_{name}", **blanks) for name in ("until", "days", "cover", "small_print")]
    yield Heading(quote.supplier)
    yield Paragraph(say("quote_opening"))
    yield Paragraph(" ".join(prices))
    yield Paragraph(" ".join([*shuffled(terms), *filter(None, [order])]))


JOB = Job("memo", draft, weight=1.2, suits=lambda domain: bool(watched_sources(domain)))
