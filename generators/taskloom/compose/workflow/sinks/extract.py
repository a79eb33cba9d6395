"""The uncut table as a workbook of its own. It is too long to type, so it has to be moved there from SQL."""

from dataclasses import replace

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.vetting import halfway_below_zero
from taskloom.compose.workflow.analyses.words import rounding, sentences
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.sections import Section
from taskloom.grading import grade
from taskloom.runtime import Session, Setup

_FEWEST, _MOST = 25, 400  # rows


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis = context.builder, context.analysis
    if analysis.uncut is None or not context.access.sql_app or context.access.planner.reads:
        return None
    if "edit" in builder.features.tags:  # the query's result would depend on whether the edits came first
        return None
    exact = builder.runner.rows(analysis.uncut)
    if not _FEWEST <= len(exact) <= _MOST or halfway_below_zero(analysis.columns, exact):
        return None
    shown = tuple((one.name, one.heading, one.places if one.type.numeric else None) for one in analysis.columns)
    query = q.Present(analysis.uncut, shown)
    rows = tuple({one.name: row[one.heading] for one in analysis.columns} for row in builder.runner.rows(query))
    section = Section(replace(analysis, answer=replace(analysis.answer, rows=rows)), builder.say("extract_place"))
    stem = builder.wording.file_name(builder.say("extract_title", title=analysis.title), "csv").removesuffix(".csv")
    path, saved = f"{stem}.xlsx", f"{stem}.csv"
    statement = q.SqlWriter(builder.world, analysis.concern, q.SQLITE).statement(query)
    moves = [
        Move("run_sql", {"query": statement, "save_as": saved}, {"query": section.header, "save_as": [stem]}),
        Move("import_sheet", {"path": path, "sheet": section.place, "source": saved}),
    ]
    check = replace(section.check(0, path), ordered=False)
    trial = Session(builder.world, Setup((context.access.sql_app, "spreadsheet")))
    if not all(trial.call(move.tool, move.arguments).ok for move in moves) or not grade([check], trial).passed:
        return None  # floats put a row on the other side of a boundary
    builder.features.add_tags("large result")
    text = sentences(
        builder.say("extract", path=path, place=section.place, noun=analysis.noun, table=analysis.table),
        rounding(builder, analysis.columns, exact),
    )
    return Deliverable(
        "extract", f"write {path}", (analysis,), text, lambda _: moves, lambda goal, _: [replace(check, goal=goal)]
    )


SINKS = (Sink("extract", ("spreadsheet",), _draw, 3),)
