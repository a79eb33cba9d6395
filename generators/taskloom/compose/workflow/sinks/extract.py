"""The uncut table as a workbook of its own. It is too long to type, so it has to be moved there from SQL."""

from dataclasses import replace

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.job import Commission, Job, Sink
from taskloom.compose.workflow.sinks.sections import Section
from taskloom.compose.workflow.studies.vetting import halfway_below_zero
from taskloom.compose.workflow.studies.words import rounding, sentences
from taskloom.grading import grade
from taskloom.runtime import Session, Setup

_FEWEST, _MOST = 25, 400  # rows


def _draw(order: Commission) -> Job | None:
    desk, study = order.desk, order.study
    if study.uncut is None or not order.access.sql_app or order.access.sweeper.pages:
        return None
    if "edit" in desk.tags:  # the query's result would depend on whether the edits came first
        return None
    exact = desk.runner.rows(study.uncut)
    if not _FEWEST <= len(exact) <= _MOST or halfway_below_zero(study.columns, exact):
        return None
    shown = tuple((one.name, one.heading, one.places if one.type.numeric else None) for one in study.columns)
    query = q.Present(study.uncut, shown)
    rows = tuple({one.name: row[one.heading] for one in study.columns} for row in desk.runner.rows(query))
    section = Section(replace(study, answer=replace(study.answer, rows=rows)), desk.say("extract_place"))
    stem = desk.file_name(desk.say("extract_title", title=study.title))
    path, saved = f"{stem}.xlsx", f"{stem}.csv"
    statement = q.Writer(desk.world, study.concern, q.SQLITE).statement(query)
    moves = [
        Move("run_sql", {"query": statement, "save_as": saved}, {"query": section.header, "save_as": [stem]}),
        Move("import_sheet", {"path": path, "sheet": section.place, "source": saved}),
    ]
    check = replace(section.check(0, path), ordered=False)
    trial = Session(desk.world, Setup((order.access.sql_app, "spreadsheet")))
    if not all(trial.call(move.tool, move.arguments).ok for move in moves) or not grade([check], trial).passed:
        return None  # floats put a row on the other side of a boundary
    desk.tags.append("large result")
    text = sentences(
        desk.say("extract", path=path, place=section.place, noun=study.noun, table=study.said.table),
        rounding(desk, study.columns, exact),
    )
    return Job("extract", f"write {path}", (study,), text, lambda _: moves, lambda goal, _: [replace(check, goal=goal)])


SINKS = (Sink("extract", ("spreadsheet",), _draw, 3),)
