"""A report as a workbook: a new one, or a template to fill in."""

from collections.abc import Sequence

from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.compose.workflow.sinks.sections import Section, draw_sections, placed, report_name, summary_sentence
from taskloom.compose.workflow.studies.words import sentences
from taskloom.files import Sheet, Workbook
from taskloom.grading import Check
from taskloom.grading.files import KeptCheck


def _new(order: Commission) -> Job:
    desk = order.desk
    sections, path = draw_sections(order), report_name(desk, order.study, "xlsx")

    def moves(answers: Answers) -> list[Move]:
        return [
            Move("write_sheet", {"path": path, "sheet": one.place, "rows": one.cells(answers)}, {"rows": one.basis})
            for one in sections
        ]

    as_text = [
        Move("write_sheet", {"path": path, "sheet": one.place, "rows": [list(row) for row in one.texts(order.truth)]})
        for one in reversed(sections)
    ]
    unsorted = sections[0].cells(order.truth)
    backwards = Move("write_sheet", {"path": path, "sheet": sections[0].place, "rows": [unsorted[0], *unsorted[:0:-1]]})
    text = sentences(
        desk.say("workbook", path=path, parts=placed(desk, sections, "on_sheet")),
        summary_sentence(desk, sections),
        desk.say("values_only"),
    )
    return Job(
        "file", f"write {path}", order.studies, text, moves,
        checks=lambda goal, _: [one.check(goal, path) for one in sections],
        wrong={"rows in reverse": [*moves(order.truth), backwards]},
        right={"numbers as text": as_text},
        path=path,
    )  # fmt: skip


def _template(order: Commission) -> Job | None:
    if order.copy:
        return None
    desk = order.desk
    sections, path = draw_sections(order), report_name(desk, order.study, "xlsx")
    about = Sheet("About", ((order.study.title,), (desk.say("template_note"),), ("Kept by", desk.author.name)))
    desk.files[path] = Workbook((*map(_blank, sections), about))
    desk.read("list_sheets", path=path)
    for section in sections:
        desk.read("read_sheet", path=path, sheet=section.place)

    def moves(answers: Answers) -> list[Move]:
        return [
            Move(
                "write_cells",
                {"path": path, "sheet": one.place, "start": "A2", "rows": one.cells(answers)[1:]},
                {"rows": one.basis, "start": one.header},
            )
            for one in sections
        ]

    def checks(goal: int, _: object) -> Sequence[Check]:
        places = tuple(one.place for one in sections)
        return [
            *(one.check(goal, path) for one in sections),
            KeptCheck(None, path, may_replace=places, additions=places),
        ]

    text = sentences(
        desk.say("template", path=path, summary=sections[-1].summary),
        summary_sentence(desk, sections, listed=False),
        desk.say("no_additions"),
        desk.say("values_only"),
    )
    spoilt = [*moves(order.truth), Move("delete_sheet", {"path": path, "sheet": about.name})]
    junk = [*moves(order.truth), Move("write_sheet", {"path": path, "sheet": "Scratch", "rows": [["to be tidied up"]]})]
    return Job(
        "template",
        f"fill in {path}",
        order.studies,
        text,
        moves,
        checks,
        {"template spoilt": spoilt, "junk added": junk},
        path=path,
        templated=True,
    )


def _blank(section: Section) -> Sheet:
    return Sheet(section.place, (section.header, *((one.heading,) for one in section.study.scalars if section.summary)))


SINKS = (
    Sink("report", ("spreadsheet",), _new, 6, roomy=True),
    Sink("report", ("spreadsheet",), _template, 1.5, roomy=True),
)
