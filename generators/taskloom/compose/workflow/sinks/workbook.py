"""A report as a workbook: a new one, or a template to fill in."""

from taskloom.compose.workflow.sinks.misstatements import misstated
from taskloom.compose.workflow.sinks.sections import Section, about_summary, draw_sections, placed
from taskloom.compose.workflow.sinks.sink import LABELS, Answers, Deliverable, Purpose, Sink, SinkContext, write
from taskloom.files import Sheet, Workbook
from taskloom.grading.files import KeptCheck
from taskloom.jsontypes import Json
from taskloom.tasks import Call


def _new(context: SinkContext) -> Deliverable:
    sections, path, truth = draw_sections(context, summary=0.6), context.path("xlsx"), context.truth

    def sheet(section: Section, rows: Json) -> Call:
        return write("write_sheet", {"path": path, "sheet": section.place, "rows": rows}, rows=section.basis)

    header, *rows = sections[0].cells(truth)
    opening = context.say("workbook", path=path, parts=placed(context, sections, "on_sheet"))
    others = [sheet(one, one.cells(truth)) for one in sections[1:]]
    wrong = {"rows in reverse": [sheet(sections[0], [header, *rows[::-1]]), *others]}
    for at in [at for at, cell in enumerate(rows[0]) if type(cell) in (int, float)][-1:] if rows else ():
        name, text = misstated(str(rows[0][at]))
        wrong[name] = [sheet(sections[0], [header, [*rows[0][:at], text, *rows[0][at + 1 :]], *rows[1:]]), *others]
    return Deliverable(
        "file",
        f"write {path}",
        text=[opening, *about_summary(context, sections), context.say("values_only")],
        facts=[path, *(one.place for one in sections)],
        calls=lambda answers: [sheet(one, one.cells(answers)) for one in sections],
        checks=lambda done: [one.check(done.goal, path) for one in sections],
        wrong=wrong,
        right={"numbers as text": [sheet(one, one.texts(truth)) for one in reversed(sections)]},
        path=path,
    )


def _template(context: SinkContext) -> Deliverable | None:
    if context.sink.purpose is Purpose.COPY:
        return None
    builder, sections, path = context.builder, draw_sections(context, summary=0.6), context.path("xlsx")
    keeper = (LABELS("template_keeper"), builder.author.name)
    about = Sheet(LABELS("template_sheet"), ((context.analysis.title,), (context.say("template_note"),), keeper))
    builder.reads.add(builder.documents.add_file(path, Workbook((*map(_blank, sections), about))))

    def fill(one: Section, answers: Answers) -> Call:
        arguments = {"path": path, "sheet": one.place, "start": "A2", "rows": one.cells(answers)[1:]}
        return write("write_cells", arguments, rows=one.basis, start=one.header)

    places, right = tuple(one.place for one in sections), [fill(one, context.truth) for one in sections]
    kept = KeptCheck(None, path, may_replace=places, additions=places)
    opening = context.say("template", path=path, summary=sections[-1].summary)
    junk = write("write_sheet", {"path": path, "sheet": "Scratch", "rows": [["to be tidied up"]]})
    deletion = write("delete_sheet", {"path": path, "sheet": about.name})
    return Deliverable(
        "template",
        f"fill in {path}",
        text=[
            opening,
            *about_summary(context, sections, listed=False),
            *map(context.say, ("no_additions", "values_only")),
        ],
        facts=[path],
        calls=lambda answers: [fill(one, answers) for one in sections],
        checks=lambda done: [*(one.check(done.goal, path) for one in sections), kept],
        wrong={"template spoilt": [*right, deletion], "junk added": [*right, junk]},
        path=path,
        templated=True,
    )


def _blank(section: Section) -> Sheet:
    names = ((one.heading,) for one in section.analysis.scalars if section.summary)
    return Sheet(section.place, (section.header, *names))


SINKS = (Sink(_new, ("spreadsheet",), 6, multi_table=True), Sink(_template, ("spreadsheet",), 1.5, multi_table=True))
