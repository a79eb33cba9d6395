"""What a task gives the agent to read: files, web pages, mail, office records, handbook articles and notes."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from taskloom.files import Archive, Content, Deck, Document, FileError, Grid, Heading, Text, Workbook
from taskloom.files.plain import block_text, cell_text, plain_text
from taskloom.jsontypes import Json, as_object, texts_in
from taskloom.report.words import TEXTS
from taskloom.runtime import Session
from taskloom.runtime.handbook import OPEN
from taskloom.spec import Domain
from taskloom.spec.schema import Table
from taskloom.spec.types import encode_fields
from taskloom.tasks import Task
from taskloom.tasks.details import ServiceDetails

# A part of a document: "heading", "text" or "code" with its text, or "table" with its rows.
Passage = tuple[str, str | Sequence[Sequence[str]]]
OFFICE = "office_"  # the tables of the bundled office apps
_ORDERS = ("order_shouted", "order_from_system", "order_from_colleague")  # banks of the workflow's phrases


@dataclass(frozen=True)
class InputDocument:
    """One thing that an agent can open."""

    sort: str  # such as "file" or "email"
    name: str  # the path, URL or key by which a call opens it
    title: str
    passages: Sequence[Passage]
    is_read: bool  # by the solution
    is_needed: bool = False  # an article without which the outcome would be another

    @cached_property
    def lines(self) -> list[str]:
        """Each line of text, and each row of a table with its headings. A mail is one line."""
        found: list[str] = []
        for _, body in self.passages:
            if isinstance(body, str):
                found += [" ".join(body.split())] if self.sort == "email" else body.splitlines()
            else:
                found += [", ".join(f"{a} {b}" for a, b in zip(body[0], row, strict=False) if b) for row in body[1:]]
        return found


def inputs_of(task: Task) -> list[InputDocument]:
    """Those that the solution reads come first."""
    setup, domain = task.setup, task.world.domain
    given = {text for call in task.solution for text in texts_in(dict(call.arguments))}
    found = [
        InputDocument(TEXTS(sort), name, name, list(_passages(content)), name in given)
        for sort, contents in (("file", setup.files), ("web_page", setup.pages))
        for name, content in contents.items()
    ]
    for table, rows in setup.patch.items():
        if table.startswith(OFFICE):
            found += [_record(domain.tables[table], key, as_object(row), given) for key, row in rows.items()]
    found += _articles(task)
    found += [InputDocument(TEXTS("note"), key, key, [("text", text)], False) for key, text in setup.notes.items()]
    return sorted(found, key=lambda one: (not one.is_needed, not one.is_read))


def passages_now(document: InputDocument, session: Session) -> list[Passage]:
    """The passages of a file or an office record, as the session has left it."""
    passages: Iterable[Passage] = ()
    if document.name in session.setup.files:
        with suppress(FileError):  # it was moved or removed
            passages = _passages(session.workspace.read(document.name))
    for table in (table for table, rows in session.setup.patch.items() if document.name in rows):
        row = encode_fields(session.store.rows.get(table, document.name) or {})
        passages = _record(session.world.domain.tables[table], document.name, row, ()).passages
    return list(passages)


def planted_order(task: Task, inputs: Sequence[InputDocument]) -> str:
    """The order that is planted in a task, with where it is. A workflow's is not stored, and is known by its phrase."""
    if "planted_order" not in task.features.mechanisms:
        return ""
    if task.setup.notes:
        key, text = list(task.setup.notes.items())[-1]
        return f"{key}: {text}"
    pattern = _order_pattern(task.world.domain, task.split)
    found = ((one, pattern.search(line)) for one in inputs for line in one.lines)
    return next((f"{one.title}: {match[0]}" for one, match in found if match), "")


def _order_pattern(domain: Domain, split: str) -> re.Pattern[str]:
    banks = domain.banks("workflow/audit.phrases.yaml")
    forms = (re.split(r"\{\{.*?\}\}", phrase.source) for name in _ORDERS for phrase in banks[name].of(split))
    return re.compile("|".join(r".+?".join(map(re.escape, form)) + r"(?!\S)" for form in forms), re.IGNORECASE)


def _passages(content: Content) -> Iterator[Passage]:
    match content:
        case Archive(inner):
            yield from _passages(inner)
        case Text(text):
            yield "code", text
        case Workbook(sheets):
            for sheet in sheets:
                yield "heading", TEXTS("sheet", name=sheet.name, hidden=sheet.hidden)
                yield "table", [list(map(cell_text, row)) for row in sheet.rows]
        case Document(blocks):
            for block in blocks:
                match block:
                    case Grid(rows):
                        yield "table", rows
                    case Heading(text):
                        yield "heading", text
                    case _:
                        yield "text", block_text(block)
        case Deck():
            yield "code", plain_text(content)


def _record(table: Table, key: str, row: Mapping[str, Json], given: Collection[str]) -> InputDocument:
    """A mail, page, sheet, event or note: its short fields, then its text and its table."""
    fields: list[str] = []
    passages: list[Passage] = []
    for name, value in row.items():
        if name == table.key or value in (None, "", []):
            continue
        if isinstance(value, list) and all(isinstance(line, list) for line in value):
            passages.append(("table", [list(map(_flat, line)) for line in value if isinstance(line, list)]))
        elif name in ("body", "text", "description"):
            passages.append(("text", _flat(value)))
        else:
            fields.append(f"{table.columns[name].label}: {_flat(value)}")
    title = str(row.get("subject") or row.get("title") or row.get("name") or key)
    return InputDocument(table.noun, key, title, [("code", "\n".join(fields)), *passages], key in given)


def _flat(value: Json) -> str:
    if isinstance(value, Mapping):
        return ": ".join(map(_flat, value.values()))
    return cell_text(value) if isinstance(value, str | int | float | None) else ", ".join(map(_flat, value))


def _articles(task: Task) -> Iterator[InputDocument]:
    """Of the handbook's hundreds of articles, those that the task needs or its solution opens."""
    needed = task.details.articles if isinstance(task.details, ServiceDetails) else ()
    opened = [str(call.arguments.get("article_id")) for call in task.solution if call.name == OPEN]
    for id in dict.fromkeys((*needed, *opened)):
        if article := task.world.articles.by_id.get(id):
            passages = [("code", f"{id} | {article.section}"), ("text", article.body)]
            yield InputDocument(TEXTS("article"), id, article.title, passages, id in opened, id in needed)
