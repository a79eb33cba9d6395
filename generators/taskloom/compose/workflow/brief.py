"""Lays out a brief: each part says why, from what data and what table, and then what to do with the table."""

from collections.abc import Sequence

from taskloom.compose.workflow.analyses.analysis import Analysis, PickedPhrases
from taskloom.compose.workflow.analyses.words import layout, sentences
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sinks import Deliverable


def brief(builder: WorkflowBuilder, analyses: Sequence[Analysis], deliverables: Sequence[Deliverable]) -> str:
    paragraphs = []
    together = any(
        len(deliverable.analyses) > 1 for deliverable in deliverables
    )  # then nothing can be delivered before the last part
    for at, analysis in enumerate(analyses):
        report = next(deliverable for deliverable in deliverables if analysis in deliverable.analyses)
        paragraphs += [sentences(builder.say("second_matter") if at else "", analysis.said.motive), analysis.said.data]
        paragraphs.append(layout(builder, analysis, templated=report.templated))
        if not together:
            paragraphs += _requests(
                [deliverable for deliverable in deliverables if analysis in deliverable.analyses], analyses
            )
    if together:
        paragraphs += _requests(deliverables, analyses)
    if builder.mailbox.posted:
        notice = builder.say("mail_counts", app=builder.wording.called("mail"), me=builder.author.email)
        paragraphs.append(sentences(builder.say("drafted") if builder.level == 2 else "", notice))
    return builder.domain.render(
        "workflow/task.md.j2",
        greeting=builder.say("greeting") if builder.rng.chance(0.8) else "",
        paragraphs=[paragraph.strip() for paragraph in paragraphs if paragraph.strip()],
        closing=builder.say("closing"),
        sign_off=builder.say("sign_off"),
        author=builder.author.given_name,
    )


def _requests(deliverables: Sequence[Deliverable], analyses: Sequence[Analysis]) -> list[str]:
    """The table and its copies, then the uncut table, which a copy must not be taken for, then the follow-ups."""
    delivered = sorted(
        (deliverable for deliverable in deliverables if not deliverable.follow_up),
        key=lambda deliverable: deliverable.sort == "extract",
    )
    ordered = [
        *delivered,
        *(
            deliverable
            for analysis in analyses
            for deliverable in deliverables
            if deliverable.follow_up and analysis in deliverable.analyses
        ),
    ]
    texts = [sentences(deliverable.text) for deliverable in ordered]
    if len({analysis.noun for analysis in analyses}) == len(analyses):  # or "those two courses" could be either two
        for analysis in analyses:
            if again := analysis.picked.again:
                texts = _shortened(texts, analysis.picked, again)
    return texts


def _shortened(texts: Sequence[str], long: PickedPhrases, short: PickedPhrases) -> list[str]:
    """Only the first request that is about the rows that stand out spells out which they are."""
    first = next((at for at, text in enumerate(texts) if long.all in text or long.each in text), 0)
    return [
        text if at <= first else text.replace(long.each, short.each).replace(long.all, short.all)
        for at, text in enumerate(texts)
    ]
