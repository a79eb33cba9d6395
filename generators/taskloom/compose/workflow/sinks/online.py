"""A report as an online sheet, new or refreshed, or as a page of the knowledge base."""

from taskloom.compose.workflow.sinks.findings import FindingsText
from taskloom.compose.workflow.sinks.sections import Section
from taskloom.compose.workflow.sinks.sink import Answers, Deliverable, Delivered, Sink, SinkContext, write
from taskloom.grading import Check
from taskloom.grading.stored import StoredTable
from taskloom.tasks import Call


def _sheet(context: SinkContext) -> Deliverable:
    section, title = Section(context.analysis), context.title("report_title")

    def calls(answers: Answers) -> list[Call]:
        return [write("create_online_sheet", {"title": title, "rows": section.cells(answers)}, rows=section.basis)]

    def checks(done: Delivered) -> list[Check]:
        return [StoredTable(done.goal, "office_sheets", "rows", title, section.header, section.expects)]

    text = [context.say("online_sheet", title=title)]
    return Deliverable("online sheet", f'create the sheet "{title}"', text, [title], calls, checks)


def _refresh(context: SinkContext) -> Deliverable | None:
    """The sheet holds the rows of a mistaken answer, as if from the last time that the report was made."""
    builder, analysis, section = context.builder, context.analysis, Section(context.analysis)
    stale = analysis.mistaken_answers.get("period ignored") or analysis.mistaken_answers.get("second best")
    if not stale:
        return None
    title = context.title("report_title")
    reads = builder.documents.add_sheet(title, builder.dates.past(25, 60), section.cells({analysis: stale})[:9])
    builder.reads.add(reads)
    builder.values.show([row["label"] for row in stale.rows])
    key = reads[-1].arguments["sheet_id"]

    def calls(answers: Answers) -> list[Call]:
        return [write("replace_online_rows", {"sheet_id": key, "rows": section.cells(answers)}, rows=section.basis)]

    def checks(done: Delivered) -> list[Check]:
        return [StoredTable(done.goal, "office_sheets", "rows", title, section.header, section.expects, key=str(key))]

    text = [context.say("refresh_sheet", title=title)]
    wrong = {
        "old rows kept": [write("append_online_rows", {"sheet_id": key, "rows": section.cells(context.truth)[1:]})]
    }
    return Deliverable("refresh", f'refresh the sheet "{title}"', text, [title], calls, checks, wrong)


def _page(context: SinkContext) -> Deliverable:
    analysis, section = context.analysis, Section(context.analysis)
    title, findings = context.title("report_title"), FindingsText(context, figures=0.3)

    def calls(answers: Answers) -> list[Call]:
        arguments = {"title": title, "body": findings.text(answers[analysis]), "table": section.cells(answers)}
        return [write("create_wiki_page", arguments, body=findings.basis, table=section.basis)]

    def checks(done: Delivered) -> list[Check]:
        body = {"body": findings.expect(done)}
        return [StoredTable(done.goal, "office_pages", "table", title, section.header, section.expects, body)]

    text = [context.say("wiki_page", title=title, findings=findings.said)]
    wrong = findings.garbled(lambda answer: calls({analysis: answer}))
    return Deliverable("wiki", f'publish the page "{title}"', text, [title], calls, checks, wrong)


SINKS = (
    Sink(_sheet, ("online_sheets",), 1.6),
    Sink(_refresh, ("online_sheets",), 0.9),
    Sink(_page, ("knowledge_base",), 2),
)
