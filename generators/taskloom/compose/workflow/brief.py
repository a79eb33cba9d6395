"""Lays out a brief: each part says why, from what data and what table, and then what to do with the table."""

from collections.abc import Sequence

from taskloom.compose.workflow.desk import Desk
from taskloom.compose.workflow.sinks import Job
from taskloom.compose.workflow.studies.study import THE_TABLE, Study
from taskloom.compose.workflow.studies.words import layout, sentences


def brief(desk: Desk, studies: Sequence[Study], jobs: Sequence[Job]) -> str:
    paragraphs = []
    together = any(len(job.studies) > 1 for job in jobs)  # then nothing can be delivered before the last part
    for at, study in enumerate(studies):
        report = next(job for job in jobs if study in job.studies)
        paragraphs += [sentences(desk.say("second_matter") if at else "", study.said.motive), study.said.data]
        paragraphs.append(layout(desk, study, templated=report.templated))
        if not together:
            paragraphs += _requests([job for job in jobs if study in job.studies], studies)
    if together:
        paragraphs += _requests(jobs, studies)
    if len(studies) == 1:  # its table was given a name in case a second one followed
        paragraphs = [_unnamed(paragraph, studies[0].said.table) for paragraph in paragraphs]
    if desk.letters:
        notice = desk.say("mail_counts", app=desk.called("mail"), me=desk.author.email)
        paragraphs.append(sentences(desk.say("drafted") if desk.level == 2 else "", notice))
    return desk.domain.render(
        "workflow/task.md.j2",
        greeting=desk.say("greeting") if desk.rng.chance(0.8) else "",
        paragraphs=[paragraph.strip() for paragraph in paragraphs if paragraph.strip()],
        closing=desk.say("closing"),
        sign_off=desk.say("sign_off"),
        author=desk.author.given_name,
    )


def _requests(jobs: Sequence[Job], studies: Sequence[Study]) -> list[str]:
    """The table and its copies, then the uncut table, which a copy must not be taken for, then the follow-ups."""
    delivered = sorted((job for job in jobs if not job.follow_up), key=lambda job: job.sort == "extract")
    ordered = [*delivered, *(job for study in studies for job in jobs if job.follow_up and study in job.studies)]
    texts = [sentences(job.text) for job in ordered]
    if len({study.noun for study in studies}) == len(studies):  # or "those two courses" could be either two
        for study in studies:
            texts = _shortened(texts, *study.said.picked.shorter)
    return texts


def _shortened(texts: Sequence[str], long: str, short: str) -> list[str]:
    """Only the first request that is about the rows that stand out spells out which they are."""
    first = next((at for at, text in enumerate(texts) if long in text), 0)
    return [text if at <= first else text.replace(long, short) for at, text in enumerate(texts)]


def _unnamed(text: str, table: str) -> str:
    name = table.removeprefix("the ")
    return text.replace(table, THE_TABLE).replace(f"an {name}", "a table").replace(f"a {name}", "a table")
