"""A poll whose options are rows of the table."""

from collections.abc import Sequence

from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.grading import Check, Expect, RowCreated
from taskloom.runtime import Write

_KINDS = {"single_choice": "single-choice", "multiple_choice": "tick-all-that-apply"}  # "multiple choice" means either
_FEWEST_OPTIONS = 3  # nobody calls a vote on which of two things to discuss


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis = context.builder, context.analysis
    if len(analysis.answer.picked) < _FEWEST_OPTIONS or analysis.concern.choice or context.has("note"):
        return None
    title = builder.wording.unique(builder.say("form_title", title=analysis.title))
    kind = builder.rng.choice(list(_KINDS))
    question = builder.say(f"{kind}_question", noun=analysis.noun)
    comment = builder.say("comment_question") if builder.level else ""

    def moves(answers: Answers) -> list[Move]:
        form, picked = builder.world.new_key("office_forms", builder.patch), answers[analysis].picked
        poll = {
            "form_id": form,
            "text": question,
            "kind": kind,
            "options": [row["label"] for row in picked],
            "required": True,
        }
        made = [
            Move("create_form", {"title": title}),
            Move("add_form_question", poll, {"options": seen_labels(analysis, picked), "kind": ()}),
        ]
        return made + [
            Move("add_form_question", {"form_id": form, "text": comment, "kind": "text"}, {"kind": ()})
        ] * bool(comment)

    def checks(goal: int, writes: Sequence[Write]) -> list[Check]:
        form, *questions = writes
        found: list[Check] = [
            RowCreated(
                goal, form.table, form.key, {"title": Expect("text", title)}, text=f'the form "{title}" is created'
            )
        ]
        for table, key, _, row in questions:
            assert row is not None
            columns = builder.domain.tables[table].columns
            values = {
                name: Expect.of(columns[name].type, row[name])
                for name in ("form", "text", "kind", "options", "required")
            }
            found.append(RowCreated(goal, table, key, values, text=f'the form asks "{row["text"]}" as described'))
        return found

    options = {"picked": analysis.picked.all, "each": analysis.picked.each, "label": analysis.known_by}
    text = sentences(
        builder.say("form", title=title, app=builder.wording.called("forms")),
        builder.say("form_question", kind=_KINDS[kind], question=question, **options),
        builder.say("form_comment", question=comment) if comment else "",
    )
    return Deliverable("form", f'create the form "{title}"', (analysis,), text, moves, checks, follow_up=True)


SINKS = (Sink("form", ("forms",), _draw, 1.1),)
