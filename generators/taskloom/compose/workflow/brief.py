"""Lays out a brief: each part says why, from what data and what table, and then what to do with the table."""

from collections.abc import Callable, Sequence

from taskloom.compose import Prompt, Segment
from taskloom.compose.workflow.analyses.analysis import Analysis
from taskloom.compose.workflow.analyses.words import layout, sentences
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sinks import Deliverable, Purpose
from taskloom.wording import grammar

_STANDING_RULES = ("alone", "names", "restraint", "scope")


def write_brief(builder: WorkflowBuilder, analyses: Sequence[Analysis], deliverables: Sequence[Deliverable]) -> Prompt:
    """A report that holds both tables can be asked for only after the last part, and so can all that follows it."""
    together = any(len(one.analyses) > 1 for one in deliverables)
    files = sorted((one for one in deliverables if one.purpose is not Purpose.FOLLOW_UP), key=lambda one: one.purpose)
    ordered = files + [one for about in analyses for one in deliverables if one not in files and about in one.analyses]
    segments: list[Segment] = []
    for at, analysis in enumerate(analyses):
        own = [one for one in ordered if analysis in one.analyses]
        motive = sentences(builder.say("second_matter") if at else "", analysis.said.motive)
        segments += map(Segment, (motive, analysis.said.data, layout(builder, analysis, templated=own[0].templated)))
        asked = own if not together else ordered if analysis is analyses[-1] else []
        segments += [Segment(sentences(*one.text), one) for one in asked]
    if builder.mailbox.posted:
        notice = builder.say("mail_counts", app=builder.wording.called("mail"), me=builder.author.email)
        if builder.hard:
            titles = grammar.listed(f'"{analysis.concern.title}"' for analysis in analyses)
            notice = sentences(notice, builder.say("drafted", titles=titles), builder.say("absences"))
        segments.append(Segment(notice))
    return Prompt([[segment] for segment in segments], layout=framed(builder))


def framed(builder: WorkflowBuilder) -> Callable[[list[str]], str]:
    """The layout of a brief: its paragraphs, between a greeting and the author's closing words."""
    frame = {name: builder.say(name) for name in ("closing", "sign_off")}
    frame |= {
        "greeting": builder.say("greeting") if builder.rng.chance(0.8) else "",
        "author": builder.author.given_name,
    }

    def lay_out(paragraphs: list[str]) -> str:
        return builder.domain.render("workflow/task.md.j2", paragraphs=[text.strip() for text in paragraphs], **frame)

    return lay_out


def system_prompt(builder: WorkflowBuilder) -> str:
    """The standing instructions. Each is always given, in words and an order that vary."""
    today = builder.dates.today
    rules = [builder.say(f"system_{name}") for name in builder.rng.shuffled(_STANDING_RULES)]
    parts = {"role": builder.say("system_role"), "date": builder.say("system_date", today=today), "rules": rules}
    return builder.domain.render("workflow/system.md.j2", today=today, listed=builder.rng.chance(0.5), **parts)
