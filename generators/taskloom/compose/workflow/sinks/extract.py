"""The uncut table as a workbook of its own. It is too long to type, so it has to be moved there from SQL."""

from dataclasses import replace

from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses.vetting import halfway_below_zero
from taskloom.compose.workflow.analyses.words import rounding
from taskloom.compose.workflow.sinks.sections import Section
from taskloom.compose.workflow.sinks.sink import Deliverable, Purpose, Sink, SinkContext, write
from taskloom.grading import grade
from taskloom.runtime import Session, Setup

_FEWEST, _MOST = 25, 400  # rows


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis, access = context.builder, context.analysis, context.access
    # After an edit, the query's result would depend on whether the edit came first.
    if analysis.uncut is None or not access.sql_app or access.planner.reads or context.has("edit"):
        return None
    exact = builder.runner.rows(analysis.uncut)
    if not _FEWEST <= len(exact) <= _MOST or halfway_below_zero(analysis.columns, exact):
        return None
    shown = tuple((one.name, one.heading, one.places if one.type.numeric else None) for one in analysis.columns)
    query = q.Present(analysis.uncut, shown)
    rows = tuple({one.name: row[one.heading] for one in analysis.columns} for row in builder.runner.rows(query))
    section = Section(replace(analysis, answer=replace(analysis.answer, rows=rows)), context.say("extract_place"))
    path, place = context.path("xlsx", "extract_title"), section.place
    saved, statement = (
        path.replace(".xlsx", ".csv"),
        q.SqlWriter(builder.world, analysis.concern, q.SQLITE).statement(query),
    )
    calls = [
        write("run_sql", {"query": statement, "save_as": saved}, query=section.header, save_as=[path]),
        write("import_sheet", {"path": path, "sheet": place, "source": saved}),
    ]
    check = replace(section.check(0, path), ordered=False)
    trial = Session(builder.world, Setup((access.sql_app, "spreadsheet")))
    if not all(trial.call(call.name, call.arguments).ok for call in calls) or not grade([check], trial).passed:
        return None  # floats put a row on the other side of a boundary
    builder.features.add_tags("large result")
    text = [context.say("extract", path=path, place=place), rounding(builder, analysis.columns, exact)]
    return Deliverable(
        "extract", f"write {path}", text, [path, place], lambda _: calls, lambda done: [replace(check, goal=done.goal)]
    )


SINKS = (Sink(_draw, ("spreadsheet",), 3, "extract", Purpose.SUPPLEMENT),)
