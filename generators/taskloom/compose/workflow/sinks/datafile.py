"""A report as a CSV or JSON file, or as the output of a starter script that has to be completed and run."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from taskloom.compose.workflow.sinks.sections import Section
from taskloom.compose.workflow.sinks.sink import LABELS, Answers, Deliverable, Delivered, Sink, SinkContext, write
from taskloom.files import Text, csv_text
from taskloom.grading import Check, Expect
from taskloom.grading.files import FactsCheck, KeptCheck
from taskloom.splits import words

_BLANK = "ROWS = []"  # the line of the starter script that has to be completed


def _file(section: Section, path: str, asked: str, content: Callable[[Answers], str]) -> Deliverable:
    return Deliverable(
        "file",
        f"write {path}",
        text=[asked],
        facts=[path],
        calls=lambda answers: [write("write_file", {"path": path, "content": content(answers)}, content=section.basis)],
        checks=lambda done: [section.check(done.goal, path)],
        path=path,
    )


def _json_text(section: Section, answers: Answers, **more: str) -> str:
    _, *rows = section.cells(answers)
    return json.dumps({section.place: [dict(zip(section.header, row, strict=True)) for row in rows], **more}, indent=2)


def _csv(context: SinkContext) -> Deliverable | None:
    apps, section = context.builder.apps, Section(context.analysis)
    if "filesystem" not in apps:  # a spreadsheet or a SQL app can save a CSV file too
        if "spreadsheet" in apps or context.access.sql_app:
            return None
        apps.bar("spreadsheet")
    path = context.path("csv")
    return _file(section, path, context.say("csv", path=path), lambda answers: csv_text(section.texts(answers)))


def _json(context: SinkContext) -> Deliverable:
    path, key = context.path("json"), context.builder.rng.choice(LABELS("json_keys").split())
    section = Section(context.analysis, key)
    return _file(section, path, context.say("json", path=path, key=key), lambda answers: _json_text(section, answers))


def _checksum(salt: str, rows: Sequence[Sequence[str]], places: Sequence[int | None]) -> str:
    """What the script in templates/workflow/starter.py.j2 works out."""
    cells = (
        "".join(filter(str.isalnum, cell.casefold())) if digits is None else f"{float(cell) + 0:.{digits}f}"
        for row in rows
        for cell, digits in zip(row, places, strict=True)
    )
    return "c" + hashlib.sha256("|".join([salt, *cells]).encode()).hexdigest()[:15]


def _script(context: SinkContext) -> Deliverable | None:
    builder, analysis, section = context.builder, context.analysis, Section(context.analysis, "rows")
    if not builder.level or any(column.type.kind in ("date", "datetime", "time") for column in analysis.columns):
        return None
    path, script = context.path("json"), LABELS("script", name="_".join(words(analysis.title)))
    salt = str(builder.rng.between(10**7, 10**8 - 1))
    places = [column.places if column.type.numeric else None for column in analysis.columns]
    columns = [repr(pair) for pair in zip(section.header, places, strict=True)]
    source = builder.domain.render("workflow/starter.py.j2", columns=columns, salt=salt, path=path, blank=_BLANK)
    builder.reads.add(builder.documents.add_file(script, Text(source)))
    builder.features.add_tags("terminal")

    def checksum(answers: Answers) -> str:
        return _checksum(salt, section.texts(answers)[1:], places)

    def checks(done: Delivered) -> list[Check]:
        sealed = FactsCheck(done.goal, path, Expect("facts", [checksum(context.truth)]), "checksum")
        return [section.check(done.goal, path), sealed, KeptCheck(None, script, may_replace=(_BLANK,))]

    asked = context.say("script", script=script, path=path)
    output = _file(section, path, asked, lambda answers: _json_text(section, answers, checksum=checksum(answers)))
    typed = write("write_file", {"path": path, "content": _json_text(section, context.truth, checksum="c0")})
    wrong = {"script not run": [typed]}
    return replace(output, sort="script", label=f"complete and run {script}", checks=checks, wrong=wrong)


SINKS = (
    Sink(_csv, ("filesystem",), 1.4),
    Sink(_json, ("filesystem",), 0.9),
    Sink(_script, ("filesystem", "terminal"), 1.1),
)
