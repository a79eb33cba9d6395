"""Listings in the office's own apps: a knowledge base page, an online sheet, form responses, a note in memory."""

from collections.abc import Sequence
from datetime import datetime, time

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.references.listing import Edition, Medium


def _where(desk: Desk, bank: str, app: str, editions: Sequence[Edition]) -> str:
    desk.hops = max(desk.hops, 2)
    return desk.say(bank, title=editions[0].title, app=desk.called(app), several=len(editions) > 1)


def _wiki(desk: Desk, editions: Sequence[Edition]) -> str:
    desk.read("search_wiki_pages", query=editions[0].title)
    for one in editions:
        table = [list(row) for row in one.cells]
        key = desk.patch.add(
            "office_pages", title=one.name, updated=one.day, body=f"{one.stamp} {one.note}", table=table
        )
        desk.read("read_wiki_page", page_id=key)
    return _where(desk, "in_wiki", "knowledge_base", editions)


def _sheet(desk: Desk, editions: Sequence[Edition]) -> str:
    desk.read("list_online_sheets")
    for one in editions:
        rows = [list(row) for row in one.cells]
        key = desk.patch.add("office_sheets", title=one.name, description=one.stamp, updated=one.day, rows=rows)
        desk.read("read_online_sheet", sheet_id=key)
    return _where(desk, "in_online_sheet", "online_sheets", editions)


def _memory(desk: Desk, editions: Sequence[Edition]) -> str:
    desk.read("search_memory_notes", query=editions[0].title)
    for one in editions:
        desk.patch.add("office_notes", subject=one.name, saved=one.day, text=f"{one.stamp}\n{one.lines}")
    return _where(desk, "in_memory", "memory", editions)


def _responses(desk: Desk, editions: Sequence[Edition]) -> str:
    (edition,), (questions, *rows) = editions, editions[0].texts
    form = desk.patch.add("office_forms", title=edition.title, description=edition.note)
    for text in questions:
        desk.patch.add("office_questions", form=form, text=text, kind="text", options=[], required=True)
    people = (edition.keeper, desk.colleague())
    for row, day in zip(rows, sorted(desk.days_ago(1, 20) for _ in rows), strict=True):
        answers = [{"question": question, "answer": answer} for question, answer in zip(questions, row, strict=True)]
        submitted = datetime.combine(day, time(desk.rng.between(8, 17), desk.rng.between(0, 59)))
        desk.patch.add(
            "office_responses",
            form=form,
            submitted=submitted,
            respondent=desk.rng.choice(people).email,
            answers=answers,
        )
    desk.read("list_forms")
    for page in range(1, (len(rows) - 1) // 20 + 2):
        desk.read("list_form_responses", form=form, page=page)
    return _where(desk, "in_responses", "forms", editions)


MEDIA = (
    Medium("wiki", "wiki", ("knowledge_base",), _wiki, 1.3),
    Medium("online sheet", "online sheet", ("online_sheets",), _sheet, 1.3),
    Medium("memory", "memory", ("memory",), _memory, 0.6),
    Medium("responses", "responses", ("forms",), _responses, 0.7, stamped=False),
)
