"""A report as an online sheet, new or refreshed, or as a page of the knowledge base."""

from collections.abc import Sequence

from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import FindingsText
from taskloom.compose.workflow.sinks.sections import Section
from taskloom.grading import Check, Expect
from taskloom.grading.stored import StoredTable
from taskloom.runtime import Write
from taskloom.tasks import Call


def _sheet(context: SinkContext) -> Deliverable:
    builder, section = context.builder, Section(context.analysis, "")
    title = builder.wording.unique(builder.say("report_title", title=context.analysis.title))

    def moves(answers: Answers) -> list[Move]:
        return [Move("create_online_sheet", {"title": title, "rows": section.cells(answers)}, {"rows": section.basis})]

    def checks(goal: int, _: object) -> list[Check]:
        return [StoredTable(goal, "office_sheets", "rows", title, section.header, section.expects)]

    text = builder.say("online_sheet", title=title, table=section.said, app=builder.wording.called("online_sheets"))
    return Deliverable("online sheet", f'create the sheet "{title}"', context.analyses, text, moves, checks)


def _refresh(context: SinkContext) -> Deliverable | None:
    """The sheet holds the rows of a mistaken answer, as if from the last time that the job was done."""
    builder, analysis, section = context.builder, context.analysis, Section(context.analysis, "")
    stale = [
        analysis.mistaken_answers[name]
        for name in ("period ignored", "second best")
        if name in analysis.mistaken_answers
    ]
    if not stale:
        return None
    title = builder.wording.unique(builder.say("report_title", title=analysis.title))
    key = builder.patch.add(
        "office_sheets", title=title, updated=builder.dates.past(25, 60), rows=section.cells({analysis: stale[0]})[:9]
    )
    builder.values.show([row["label"] for row in stale[0].rows])
    builder.reads.add([Call("list_online_sheets", {})])
    builder.reads.add([Call("read_online_sheet", {"sheet_id": key})])

    def moves(answers: Answers) -> list[Move]:
        return [Move("replace_online_rows", {"sheet_id": key, "rows": section.cells(answers)}, {"rows": section.basis})]

    def checks(goal: int, _: object) -> list[Check]:
        return [StoredTable(goal, "office_sheets", "rows", title, section.header, section.expects, key=key)]

    text = builder.say("refresh_sheet", title=title, table=section.said, app=builder.wording.called("online_sheets"))
    appended = [Move("append_online_rows", {"sheet_id": key, "rows": section.cells(context.truth)[1:]})]
    return Deliverable(
        "refresh", f'refresh the sheet "{title}"', context.analyses, text, moves, checks, {"old rows kept": appended}
    )


def _page(context: SinkContext) -> Deliverable:
    builder, analysis, section = context.builder, context.analysis, Section(context.analysis, "")
    title, findings = (
        builder.wording.unique(builder.say("report_title", title=analysis.title)),
        FindingsText.draw(builder, analysis, figures=0.3),
    )

    def moves(answers: Answers) -> list[Move]:
        arguments = {"title": title, "body": findings.text(answers[analysis]), "table": section.cells(answers)}
        return [Move("create_wiki_page", arguments, {"body": findings.basis(), "table": section.basis})]

    def checks(goal: int, _: Sequence[Write]) -> list[Check]:
        values: dict[str, Expect] = {"body": findings.expect()}
        return [StoredTable(goal, "office_pages", "table", title, section.header, section.expects, values)]

    text = builder.say(
        "wiki_page",
        title=title,
        table=section.said,
        app=builder.wording.called("knowledge_base"),
        findings=findings.said,
    )
    wrong = findings.swapped(lambda answer: moves({analysis: answer}))
    return Deliverable("wiki", f'publish the page "{title}"', context.analyses, text, moves, checks, wrong)


SINKS = (
    Sink("report", ("online_sheets",), _sheet, 1.6),
    Sink("report", ("online_sheets",), _refresh, 0.9),
    Sink("report", ("knowledge_base",), _page, 2),
)
