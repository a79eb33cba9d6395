"""A report as a new deck, or as slides added to one."""

from functools import partial

from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.findings import Findings
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.compose.workflow.sinks.sections import draw_sections, placed, report_name, summary_sentence
from taskloom.compose.workflow.studies.words import sentences
from taskloom.files import Deck, Slide
from taskloom.grading import Check, Expect
from taskloom.grading.files import FactsCheck, KeptCheck

_WIDEST = 7  # columns that a slide can show


def _draw(running: bool, order: Commission) -> Job | None:
    desk, study = order.desk, order.study
    if any(len(one.columns) > _WIDEST for one in order.studies):
        return None
    sections = draw_sections(order, summary=0.3)
    title = desk.title(desk.say("running_title") if running else desk.say("deck_title", title=study.title))
    path = f"{desk.file_name(title)}.pptx" if running else report_name(desk, study, "pptx")
    findings, place = Findings.draw(desk, study), desk.say("findings_place")
    if running:
        earlier = (desk.say("other_page").partition(" / ") for _ in range(2))
        desk.files[path] = Deck(
            (Slide(title, (desk.author.name,), cover=True), *(Slide(name, (body,)) for name, _, body in earlier))
        )
        desk.read("read_deck", path=path)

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
                {"path": path, "title": place, "bullets": findings.lines(answers[study])},
                {"bullets": findings.basis()},
            )
        )
        return slides if running else [Move("create_deck", {"path": path, "title": title}), *slides]

    def checks(goal: int, _: object) -> list[Check]:
        kept = KeptCheck(None, path, additions=(*(one.place for one in sections), place))
        frame = kept if running else FactsCheck(goal, path, Expect("facts", [title]), title)
        return [*(one.check(goal, path) for one in sections), FactsCheck(goal, path, findings.expect(), place), frame]

    text = sentences(
        desk.say(
            "running_deck" if running else "deck", path=path, title=title, parts=placed(desk, sections, "on_slide")
        ),
        summary_sentence(desk, sections),
        desk.say("findings_slide", place=place, findings=findings.said),
        desk.say("no_additions") if running else "",
    )
    wrong = findings.swapped(lambda answer: moves({**order.truth, study: answer}))
    if running:
        wrong["junk added"] = [*moves(order.truth), Move("add_slide", {"path": path, "title": "Scratch"})]
    return Job(
        "extension" if running else "file", f"write {path}", order.studies, text, moves, checks, wrong, path=path
    )


SINKS = (
    Sink("report", ("slides",), partial(_draw, False), 1.4, roomy=True),
    Sink("report", ("slides",), partial(_draw, True), 0.8, roomy=True),
)
