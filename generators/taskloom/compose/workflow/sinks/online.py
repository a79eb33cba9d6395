"""A report as an online sheet, new or refreshed, or as a page of the knowledge base."""

from collections.abc import Sequence

from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.findings import Findings
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.compose.workflow.sinks.sections import Section
from taskloom.grading import Check, Expect
from taskloom.grading.stored import StoredTable
from taskloom.runtime import Write


def _sheet(order: Commission) -> Job:
    desk, section = order.desk, Section(order.study, "")
    title = desk.title(desk.say("report_title", title=order.study.title))

    def moves(answers: Answers) -> list[Move]:
        return [Move("create_online_sheet", {"title": title, "rows": section.cells(answers)}, {"rows": section.basis})]

    def checks(goal: int, _: object) -> list[Check]:
        return [StoredTable(goal, "office_sheets", "rows", title, section.header, section.expects)]

    text = desk.say("online_sheet", title=title, table=section.said, app=desk.called("online_sheets"))
    return Job("online sheet", f'create the sheet "{title}"', order.studies, text, moves, checks)


def _refresh(order: Commission) -> Job | None:
    """The sheet holds the rows of a mistaken answer, as if from the last time that the job was done."""
    desk, study, section = order.desk, order.study, Section(order.study, "")
    stale = [study.slips[name] for name in ("period ignored", "second best") if name in study.slips]
    if not stale:
        return None
    title = desk.title(desk.say("report_title", title=study.title))
    key = desk.patch.add(
        "office_sheets", title=title, updated=desk.days_ago(25, 60), rows=section.cells({study: stale[0]})[:9]
    )
    desk.values.append([row["label"] for row in stale[0].rows])
    desk.read("list_online_sheets")
    desk.read("read_online_sheet", sheet_id=key)

    def moves(answers: Answers) -> list[Move]:
        return [Move("replace_online_rows", {"sheet_id": key, "rows": section.cells(answers)}, {"rows": section.basis})]

    def checks(goal: int, _: object) -> list[Check]:
        return [StoredTable(goal, "office_sheets", "rows", title, section.header, section.expects, key=key)]

    text = desk.say("refresh_sheet", title=title, table=section.said, app=desk.called("online_sheets"))
    appended = [Move("append_online_rows", {"sheet_id": key, "rows": section.cells(order.truth)[1:]})]
    return Job(
        "refresh", f'refresh the sheet "{title}"', order.studies, text, moves, checks, {"old rows kept": appended}
    )


def _page(order: Commission) -> Job:
    desk, study, section = order.desk, order.study, Section(order.study, "")
    title, findings = desk.title(desk.say("report_title", title=study.title)), Findings.draw(desk, study, figures=0.3)

    def moves(answers: Answers) -> list[Move]:
        arguments = {"title": title, "body": findings.text(answers[study]), "table": section.cells(answers)}
        return [Move("create_wiki_page", arguments, {"body": findings.basis(), "table": section.basis})]

    def checks(goal: int, _: Sequence[Write]) -> list[Check]:
        values: dict[str, Expect] = {"body": findings.expect()}
        return [StoredTable(goal, "office_pages", "table", title, section.header, section.expects, values)]

    text = desk.say(
        "wiki_page", title=title, table=section.said, app=desk.called("knowledge_base"), findings=findings.said
    )
    wrong = findings.swapped(lambda answer: moves({study: answer}))
    return Job("wiki", f'publish the page "{title}"', order.studies, text, moves, checks, wrong)


SINKS = (
    Sink("report", ("online_sheets",), _sheet, 1.6),
    Sink("report", ("online_sheets",), _refresh, 0.9),
    Sink("report", ("knowledge_base",), _page, 2),
)
