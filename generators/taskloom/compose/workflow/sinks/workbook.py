"""A report as a workbook: a new one, or a template to fill in."""

from collections.abc import Sequence

from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.sections import Section, draw_sections, placed, report_name, summary_sentence
from taskloom.files import Sheet, Workbook
from taskloom.grading import Check
from taskloom.grading.files import KeptCheck


def _new(context: SinkContext) -> Deliverable:
    builder = context.builder
    sections, path = draw_sections(context), report_name(builder, context.analysis, "xlsx")

    def moves(answers: Answers) -> list[Move]:
        return [
            Move("write_sheet", {"path": path, "sheet": one.place, "rows": one.cells(answers)}, {"rows": one.basis})
            for one in sections
        ]

    as_text = [
        Move("write_sheet", {"path": path, "sheet": one.place, "rows": [list(row) for row in one.texts(context.truth)]})
        for one in reversed(sections)
    ]
    unsorted = sections[0].cells(context.truth)
    backwards = Move("write_sheet", {"path": path, "sheet": sections[0].place, "rows": [unsorted[0], *unsorted[:0:-1]]})
    text = sentences(
        builder.say("workbook", path=path, parts=placed(builder, sections, "on_sheet")),
        summary_sentence(builder, sections),
        builder.say("values_only"),
    )
    return Deliverable(
        "file", f"write {path}", context.analyses, text, moves,
        checks=lambda goal, _: [one.check(goal, path) for one in sections],
        wrong={"rows in reverse": [*moves(context.truth), backwards]},
        right={"numbers as text": as_text},
        path=path,
    )  # fmt: skip


def _template(context: SinkContext) -> Deliverable | None:
    if context.copy:
        return None
    builder = context.builder
    sections, path = draw_sections(context), report_name(builder, context.analysis, "xlsx")
    about = Sheet(
        "About", ((context.analysis.title,), (builder.say("template_note"),), ("Kept by", builder.author.name))
    )
    builder.reads.add(builder.documents.add_file(path, Workbook((*map(_blank, sections), about))))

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
        builder.say("template", path=path, summary=sections[-1].summary),
        summary_sentence(builder, sections, listed=False),
        builder.say("no_additions"),
        builder.say("values_only"),
    )
    spoilt = [*moves(context.truth), Move("delete_sheet", {"path": path, "sheet": about.name})]
    junk = [
        *moves(context.truth),
        Move("write_sheet", {"path": path, "sheet": "Scratch", "rows": [["to be tidied up"]]}),
    ]
    return Deliverable(
        "template",
        f"fill in {path}",
        context.analyses,
        text,
        moves,
        checks,
        {"template spoilt": spoilt, "junk added": junk},
        path=path,
        templated=True,
    )


def _blank(section: Section) -> Sheet:
    return Sheet(
        section.place, (section.header, *((one.heading,) for one in section.analysis.scalars if section.summary))
    )


SINKS = (
    Sink("report", ("spreadsheet",), _new, 6, roomy=True),
    Sink("report", ("spreadsheet",), _template, 1.5, roomy=True),
)
