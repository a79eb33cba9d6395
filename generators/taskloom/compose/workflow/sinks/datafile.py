"""A report as a CSV or JSON file, or as the output of a starter script that has to be completed and run."""

import hashlib
import json
from collections.abc import Sequence

from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.sections import Section, report_name
from taskloom.files import Text, csv_text
from taskloom.grading import Check, Expect
from taskloom.grading.files import FactsCheck, KeptCheck
from taskloom.spec.types import Json
from taskloom.splits import words

_BLANK = "ROWS = []"


def _write(path: str, text: str, section: Section) -> list[Move]:
    return [Move("write_file", {"path": path, "text": text}, {"text": section.basis})]


def _records(section: Section, answers: Answers) -> list[Json]:
    header, *rows = section.cells(answers)
    return [dict(zip(map(str, header), row, strict=True)) for row in rows]


def _csv(context: SinkContext) -> Deliverable | None:
    builder, section = context.builder, Section(context.analysis, "")
    if "filesystem" not in builder.apps:  # a spreadsheet or a SQL app can save a CSV file too
        if "spreadsheet" in builder.apps or context.access.sql_app:
            return None
        builder.apps.bar("spreadsheet")
    path = report_name(builder, context.analysis, "csv")
    return Deliverable(
        "file", f"write {path}", context.analyses, builder.say("csv", path=path, table=section.said),
        moves=lambda answers: _write(path, csv_text(section.texts(answers)), section),
        checks=lambda goal, _: [section.check(goal, path)],
        path=path,
    )  # fmt: skip


def _json(context: SinkContext) -> Deliverable:
    builder = context.builder
    path, section = (
        report_name(builder, context.analysis, "json"),
        Section(context.analysis, builder.rng.choice(["rows", "items", "records"])),
    )
    return Deliverable(
        "file", f"write {path}", context.analyses,
        builder.say("json", path=path, table=section.said, key=section.place),
        moves=lambda answers: _write(path, json.dumps({section.place: _records(section, answers)}, indent=2), section),
        checks=lambda goal, _: [section.check(goal, path)],
        path=path,
    )  # fmt: skip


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
    path = report_name(builder, analysis, "json")
    script, salt = f"export_{'_'.join(words(analysis.title))}.py", str(builder.rng.between(10**7, 10**8 - 1))
    places = [column.places if column.type.numeric else None for column in analysis.columns]
    columns = [repr(pair) for pair in zip(section.header, places, strict=True)]
    starter = Text(builder.domain.render("workflow/starter.py.j2", columns=columns, salt=salt, path=path, blank=_BLANK))
    builder.reads.add(builder.documents.add_file(script, starter))
    builder.features.add_tags("terminal")

    def output(answers: Answers, checksum: str = "") -> list[Move]:
        checksum = checksum or _checksum(salt, section.texts(answers)[1:], places)
        return _write(path, json.dumps({"rows": _records(section, answers), "checksum": checksum}, indent=2), section)

    def checks(goal: int, _: object) -> list[Check]:
        sealed = Expect("facts", [_checksum(salt, section.texts(context.truth)[1:], places)])
        return [
            section.check(goal, path),
            FactsCheck(goal, path, sealed, "checksum"),
            KeptCheck(None, script, may_replace=(_BLANK,)),
        ]

    text = builder.say("script", script=script, path=path, table=section.said)
    wrong = {"script not run": output(context.truth, "c0")}
    return Deliverable("script", f"complete and run {script}", context.analyses, text, output, checks, wrong, path=path)


SINKS = (
    Sink("report", ("filesystem",), _csv, 1.4),
    Sink("report", ("filesystem",), _json, 0.9),
    Sink("report", ("filesystem", "terminal"), _script, 1.1),
)
