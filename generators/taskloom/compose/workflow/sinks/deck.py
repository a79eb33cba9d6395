"""A report as a new deck, or as slides added to one."""

from functools import partial

from taskloom.compose.workflow.sinks.findings import FindingsText
from taskloom.compose.workflow.sinks.sections import about_summary, draw_sections, placed
from taskloom.compose.workflow.sinks.sink import Answers, Deliverable, Delivered, Sink, SinkContext, write
from taskloom.files import Deck, Slide
from taskloom.grading import Check, Expect
from taskloom.grading.files import FactsCheck, KeptCheck
from taskloom.tasks import Call

_WIDEST = 7  # columns that a slide can show


def _draw(context: SinkContext, *, running: bool = False) -> Deliverable | None:
    if any(len(one.columns) > _WIDEST for one in context.analyses):
        return None
    builder, analysis, sections = context.builder, context.analysis, draw_sections(context, summary=0.3)
    title = context.title("running_title" if running else "deck_title")
    path = builder.wording.file_name(title, "pptx") if running else context.path("pptx")
    findings, place = FindingsText(context), context.say("findings_place")
    places = (*(one.place for one in sections), place)

    def calls(answers: Answers) -> list[Call]:
        made = [] if running else [write("create_deck", {"path": path, "title": title})]
        for one in sections:
            made.append(
                write("insert_slide", {"path": path, "title": one.place, "table": one.texts(answers)}, table=one.basis)
            )
        last = {"path": path, "title": place, "bullets": findings.lines(answers[analysis])}
        return [*made, write("insert_slide", last, bullets=findings.basis)]

    def checks(done: Delivered) -> list[Check]:
        stated = FactsCheck(done.goal, path, findings.expect(done), place)
        cover = FactsCheck(done.goal, path, Expect("facts", [title]), title)
        frame = KeptCheck(None, path, additions=places) if running else cover
        return [*(one.check(done.goal, path) for one in sections), stated, frame]

    parts = placed(context, sections, "on_slide")
    text = [context.say("running_deck" if running else "deck", path=path, title=title, parts=parts)]
    text += [*about_summary(context, sections), context.say("findings_slide", place=place, findings=findings.said)]
    wrong = findings.garbled(lambda answer: calls({**context.truth, analysis: answer}))
    if running:
        earlier = (Slide(heading, (body,)) for heading, body in (builder.wording.filler_page() for _ in range(2)))
        cover = Slide(title, (builder.author.name,), cover=True)
        builder.reads.add(builder.documents.add_file(path, Deck((cover, *earlier))))
        text.append(context.say("no_additions"))
        wrong["junk added"] = [*calls(context.truth), write("insert_slide", {"path": path, "title": "Scratch"})]
    facts = [path, *places] if running else [path, *places, title]
    return Deliverable(
        "extension" if running else "file", f"write {path}", text, facts, calls, checks, wrong, path=path
    )


SINKS = (
    Sink(_draw, ("slides",), 1.4, multi_table=True),
    Sink(partial(_draw, running=True), ("slides",), 0.8, multi_table=True),
)
