"""A study of a measure: a report, a comparison with a reference, a selection, a look-up or a catalogue."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from taskloom.compose.draft import Reading, Redraw
from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.sources import Access
from taskloom.compose.workflow.studies import settings, words
from taskloom.compose.workflow.studies.answers import Solver, mistakes
from taskloom.compose.workflow.studies.columns import column_types, scalar_columns, table_columns
from taskloom.compose.workflow.studies.framing import Link, frame
from taskloom.compose.workflow.studies.lists import references
from taskloom.compose.workflow.studies.question import Question
from taskloom.compose.workflow.studies.study import Column, Study
from taskloom.spec.concernschema import Concern
from taskloom.wording import grammar

_TRIES = 10
_STRICT_TRIES = 6


def measured(
    desk: Desk, access: Access, concern: Concern, table: str, link: Link | None = None, linked: str = ""
) -> Study:
    """`linked` says what an earlier study picked. Nothing is planted until a question has passed every test."""
    question = _sound_question(desk, concern, link)
    topics = [said for _, said in question.topics]
    queries = (question.table, question.scalars)
    apps = access.scan(concern, question.scans, queries[:1], topics)
    solver = _solver(desk, question)
    truth = solver.answer(question)
    if topics:
        _check_topics(desk, access, question)
    blanks, settled, placed = settings.settle(
        desk, concern, _settings(desk, question), lambda new: solver.differs(_with(question, new), truth)
    )
    columns = table_columns(desk, question, blanks)
    pointers, placements = references(desk, question, columns, lambda other: solver.differs(other, truth))
    solver = Solver(desk.runner, columns, scalar_columns(desk, question, columns))
    if solver.scalars and access.sql_app:
        access.scan(concern, question.scans, queries[1:], topics)
    placements += [placed] if placed else []
    slips = {name: answer for name, other in mistakes(question) if (answer := solver.differs(other, truth))}
    slips |= {
        name: replace(answer, scalars=solver.answer(question).scalars)
        for one in placements
        for name, answer in one.slips.items()
    }
    by_name = {column.name: column for column in columns}
    noun = question.subject.called if question.subject else "month"
    picked, several = _picked(desk, question, by_name, noun, table)
    brief = words.sentences(_scope(desk, question, apps, blanks, linked), *pointers, settled)
    shape = (
        *(concern.name, noun, question.window, question.picks, *sorted(one.sort for one in placements)),
        *(
            name
            for name in ("period", "link", "only", "skip", "top", "top_of_each", "flagged_only")
            if getattr(question, name)
        ),
        *(f"{len(question.filters)} filters", f"{len(topics)} topics" * bool(topics)),
    )
    desk.tags += _patterns(question)
    return Study(
        concern=concern,
        subject=question.subject,
        noun=noun,
        columns=columns,
        label=columns[0],
        figures=tuple(
            by_name[name] for name in ("amount" if concern.rate else "actual", "expected") if name in by_name
        ),
        scalars=tuple(solver.scalars),
        answer=solver.answer(question),
        everyone=tuple(solver.present(question, row) for row in _everyone(desk, question)),
        givens=question.givens,
        queries=queries,
        brief=f"{words.motive(desk, concern, blanks)}\n\n{brief}",
        table=table,
        each=_each(desk, question, noun),
        order=_order(desk, question, solver, by_name, blanks),
        picked=picked,
        several=several,
        cut=len(desk.runner.rows(question.compared)) > len(truth.rows),
        shape=tuple(filter(None, shape)),
        slips=slips,
    )


def _solver(desk: Desk, question: Question) -> Solver:
    return Solver(desk.runner, [Column(name, name, type_) for name, type_ in column_types(question).items()], ())


def _sound_question(desk: Desk, concern: Concern, link: Link | None) -> Question:
    for attempt in range(_TRIES):
        try:
            question = _pruned(desk, frame(desk, concern, link), strict=attempt < _STRICT_TRIES)
            _solver(desk, question).vet(question)
            return question
        except Redraw as redraw:
            reason = redraw.reason
    raise Redraw(reason, concern.name)


def _pruned(desk: Desk, question: Question, *, strict: bool) -> Question:
    """The question without the terms that change nothing. A filter that defines the concern is worth another draw."""
    solver = _solver(desk, question)
    truth = solver.answer(question)

    def idle(other: Question) -> bool:
        answer = solver.mistake(other)
        return answer is not None and solver.cells(answer) == solver.cells(truth)

    for one in reversed(question.filters):
        other = replace(question, filters=tuple(kept for kept in question.filters if kept is not one))
        if idle(other):
            removes = len(other.scans[0].positions(desk.runner)) > len(question.scans[0].positions(desk.runner))
            if removes and strict and one in question.concern.where:
                raise Redraw("a filter changes nothing")
            question = other
    if question.period and question.window != "previous" and idle(replace(question, period=None)):
        question = replace(question, period=None)
    if (question.link and idle(replace(question, link=None))) or (question.skip and idle(replace(question, skip=()))):
        raise Redraw("a filter changes nothing")
    if any(value is None for row in desk.runner.rows(question.compared) for value in row.values()):
        raise Redraw("an empty value")
    return question


def _check_topics(desk: Desk, access: Access, question: Question) -> None:
    """A search for a topic's words has to find every row on that topic."""
    for tag, said in question.topics:
        tagged = tuple(row["id"] for row in desk.runner.rows(question.subjects) if row["tag"] == tag)
        hits = access.sweeper.search(question.concern.table, said)
        desk.readings.append(Reading(said, tagged, tuple(key for key in hits if key in tagged)))


def _settings(desk: Desk, question: Question) -> list[settings.Setting]:
    concern, actual = question.concern, question.measures["actual"]
    phrases = [*(one.say for one in question.filters), *(one.means for one in question.measures.values())]
    found = settings.of_givens(desk, concern, question.givens, phrases)
    if question.cutoff is not None:
        called = desk.say("cutoff_name", measure=actual.called)
        found.append(settings.figure("_cutoff", called, question.cutoff, desk.spoken(actual.type, question.cutoff)))
    if question.top:
        plain = not (question.planted or question.only or question.skip or question.cuts or question.cutoff is not None)
        called = desk.say("top_name") if plain or desk.rng.chance(0.15 * desk.level) else ""
        found.append(settings.figure("_top", called, question.top, grammar.number(question.top)))
    return found


def _with(question: Question, new: Mapping[str, Any]) -> Question:
    givens = tuple((name, new.get(name, value)) for name, value in question.givens)
    return replace(
        question, givens=givens, cutoff=new.get("_cutoff", question.cutoff), top=new.get("_top", question.top)
    )


def _everyone(desk: Desk, question: Question) -> list[Mapping[str, Any]]:
    """The table's rows, then some of those that missed it."""
    rows = {row["id"]: row for row in desk.runner.rows(question.table)}
    return [*rows.values(), *[row for row in desk.runner.rows(question.compared)[:40] if row["id"] not in rows][:20]]


def _scope(desk: Desk, question: Question, apps: list[str], blanks: Mapping[str, Any], linked: str) -> str:
    concern, period = question.concern, question.period
    clauses = [one.say.render(blanks) for one in question.filters]
    if period and concern.when:
        clauses.insert(0, f"{concern.when.say.render(blanks)} {words.period_phrase(desk, period)}")
    if question.topics:
        clauses.insert(
            0, desk.say("on_topics", topics=grammar.listed((f'"{said}"' for _, said in question.topics), "or"))
        )
    rows = words.rows_phrase(concern.row.called, clauses)
    parts = [desk.say("scope", rows=rows, apps=grammar.listed(map(desk.called, apps)))]
    if question.topics:
        parts.append(desk.say("topic_judgement", noun=concern.row.called))
    if question.link:
        parts.append(desk.say("linked", nouns=grammar.plural(question.link.called), picked=linked))
    if period and question.window == "previous" and question.subject:
        parts.append(desk.say("period_before", period=words.period_phrase(desk, period.before(), relative=False)))
    return words.sentences(*parts)


def _each(desk: Desk, question: Question, noun: str) -> str:
    if not question.concern.by or question.subject is None:
        return noun
    return desk.say(
        "each_in_both" if question.window == "previous" else "each_with_rows",
        noun=noun,
        rows=grammar.plural(question.concern.row.called),
    )


def _order(
    desk: Desk, question: Question, solver: Solver, columns: Mapping[str, Column], blanks: Mapping[str, Any]
) -> str:
    high, parts = question.concern.high, []
    values = {
        "metric": columns[question.metric].heading,
        "first": "highest" if high else "lowest",
        "last": "lowest" if high else "highest",
    }
    if question.cutoff is not None:
        parts.append(
            desk.say(
                "keep_cutoff",
                measure=columns["actual"].heading,
                sign="at least" if high else "at most",
                cutoff=blanks["_cutoff"],
            )
        )
    elif question.flagged_only:
        parts.append(desk.say("keep_flagged", status=question.statuses[0]))
    top = blanks.get("_top", "")
    if question.subject is None:
        parts.append(desk.say("order_months"))
    elif question.top_of_each:
        parts.append(desk.say("order_each", category=columns["category"].heading, **values))
    else:
        parts.append(desk.say("order", **values))
    if question.subject and (solver.has_tie(question) or desk.rng.chance(0.2)):
        key = question.keys[1]
        parts.append(
            desk.say(
                "tie_break",
                label=columns[key.column].heading,
                way="alphabetically" if key.column == "name" else "in ascending order",
            )
        )
    if question.top:
        scope = f" of each {columns['category'].heading.lower()}" if question.top_of_each else ""
        bank = "keep_top_planted" if top.startswith("the ") else "keep_top"
        parts.append(desk.say(bank, rows="row" if question.top == 1 else f"{top} rows", setting=top, scope=scope))
    exact = ((solver.columns, desk.runner.rows(question.table)), (solver.scalars, desk.runner.rows(question.scalars)))
    return words.sentences(*parts, words.rounding(desk, exact))


def _picked(desk: Desk, question: Question, columns: Mapping[str, Column], noun: str, table: str) -> tuple[str, bool]:
    high, nouns = question.concern.high, grammar.plural(noun)
    match question.picks:
        case "flagged" if question.cuts:
            return desk.say(
                "picked_band", nouns=nouns, band=question.concern.bands[-1 if high else 0], table=table
            ), True
        case "flagged":
            return desk.say("picked_flagged", nouns=nouns, status=question.statuses[0], table=table), True
        case "all":
            return desk.say("picked_all", nouns=nouns, table=table), True
        case "leaders":
            return desk.say(
                "picked_leaders", nouns=nouns, category=columns["category"].heading.lower(), table=table
            ), True
        case "peak":
            metric = columns["actual" if question.subject is None else question.metric].heading
            return desk.say(
                "picked_peak", noun=noun, end="highest" if high else "lowest", metric=metric, table=table
            ), False
    return desk.say("picked_first", count=grammar.number(question.pick_count), nouns=nouns, table=table), True


def _patterns(question: Question) -> list[str]:
    concern = question.concern
    patterns = {
        "curate": question.topics,
        "compare": concern.expected or concern.rate or question.cuts,
        "select": question.top or question.cutoff is not None,
        "look-up": question.only,
        "summary": concern.by,
    }
    operators = {"window": question.window, "top per group": question.top_of_each, "bands": question.cuts}
    return [f"pattern:{name}" for name, holds in patterns.items() if holds] + [
        name for name, holds in operators.items() if holds
    ]
