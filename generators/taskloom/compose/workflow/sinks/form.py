"""A poll whose options are rows of the table."""

from collections.abc import Sequence

from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.compose.workflow.studies.words import sentences
from taskloom.grading import Check, Expect, RowCreated
from taskloom.runtime import Write

_KINDS = {"single_choice": "single-choice", "multiple_choice": "tick-all-that-apply"}  # "multiple choice" means either
_FEWEST_OPTIONS = 3  # nobody calls a vote on which of two things to discuss


def _draw(order: Commission) -> Job | None:
    desk, study = order.desk, order.study
    if len(study.answer.picked) < _FEWEST_OPTIONS or study.concern.choice or order.has("note"):
        return None
    title = desk.title(desk.say("form_title", title=study.title))
    kind = desk.rng.choice(list(_KINDS))
    question = desk.say(f"{kind}_question", noun=study.noun)
    comment = desk.say("comment_question") if desk.level else ""

    def moves(answers: Answers) -> list[Move]:
        form, picked = desk.world.new_key("office_forms", desk.patch), answers[study].picked
        poll = {
            "form_id": form,
            "text": question,
            "kind": kind,
            "options": [row["label"] for row in picked],
            "required": True,
        }
        made = [
            Move("create_form", {"title": title}),
            Move("add_form_question", poll, {"options": seen_labels(study, picked), "kind": ()}),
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
            columns = desk.domain.tables[table].columns
            values = {
                name: Expect.of(columns[name].type, row[name])
                for name in ("form", "text", "kind", "options", "required")
            }
            found.append(RowCreated(goal, table, key, values, text=f'the form asks "{row["text"]}" as described'))
        return found

    options = {"picked": study.said.picked.all, "each": study.said.picked.each, "label": study.known_by}
    text = sentences(
        desk.say("form", title=title, app=desk.called("forms")),
        desk.say("form_question", kind=_KINDS[kind], question=question, **options),
        desk.say("form_comment", question=comment) if comment else "",
    )
    return Job("form", f'create the form "{title}"', (study,), text, moves, checks, follow_up=True)


SINKS = (Sink("form", ("forms",), _draw, 1.1),)
