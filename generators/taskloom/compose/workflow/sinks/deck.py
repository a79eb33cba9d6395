"""A report as a new deck, or as slides added to one."""

from functools import partial

from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import FindingsText
from taskloom.compose.workflow.sinks.sections import draw_sections, placed, report_name, summary_sentence
from taskloom.files import Deck, Slide
from taskloom.grading import Check, Expect
from taskloom.grading.files import FactsCheck, KeptCheck

_WIDEST = 7  # columns that a slide can show


def _draw(running: bool, context: SinkContext) -> Deliverable | None:
    builder, analysis = context.builder, context.analysis
    if any(len(one.columns) > _WIDEST for one in context.analyses):
        return None
    sections = draw_sections(context, summary=0.3)
    title = builder.wording.unique(
        builder.say("running_title") if running else builder.say("deck_title", title=analysis.title)
    )
    path = builder.wording.file_name(title, "pptx") if running else report_name(builder, analysis, "pptx")
    findings, place = FindingsText.draw(builder, analysis), builder.say("findings_place")
    if running:
        earlier = (builder.say("other_page").partition(" / ") for _ in range(2))
        deck = Deck(
            (Slide(title, (builder.author.name,), cover=True), *(Slide(name, (body,)) for name, _, body in earlier))
        )
        builder.reads.add(builder.documents.add_file(path, deck))

    def moves(answers: Answers) -> list[Move]:
        slides = [
            Move(
                "add_slide",
                {"path": path, "title": one.place, "table": [list(row) for row in one.texts(answers)]},
                {"table": one.basis},
            )
            for one in sections
        ]
        slides.append(
            Move(
                "add_slide",
                {"path": path, "title": place, "bullets": findings.lines(answers[analysis])},
                {"bullets": findings.basis()},
            )
        )
        return slides if running else [Move("create_deck", {"path": path, "title": title}), *slides]

    def checks(goal: int, _: object) -> list[Check]:
        kept = KeptCheck(None, path, additions=(*(one.place for one in sections), place))
        frame = kept if running else FactsCheck(goal, path, Expect("facts", [title]), title)
        return [*(one.check(goal, path) for one in sections), FactsCheck(goal, path, findings.expect(), place), frame]

    text = sentences(
        builder.say(
            "running_deck" if running else "deck", path=path, title=title, parts=placed(builder, sections, "on_slide")
        ),
        summary_sentence(builder, sections),
        builder.say("findings_slide", place=place, findings=findings.said),
        builder.say("no_additions") if running else "",
    )
    wrong = findings.swapped(lambda answer: moves({**context.truth, analysis: answer}))
    if running:
        wrong["junk added"] = [*moves(context.truth), Move("add_slide", {"path": path, "title": "Scratch"})]
    return Deliverable(
        "extension" if running else "file", f"write {path}", context.analyses, text, moves, checks, wrong, path=path
    )


SINKS = (
    Sink("report", ("slides",), partial(_draw, False), 1.4, roomy=True),
    Sink("report", ("slides",), partial(_draw, True), 0.8, roomy=True),
)
