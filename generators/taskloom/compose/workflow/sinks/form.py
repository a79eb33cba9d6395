"""A poll whose options are rows of the table."""

from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.sink import LABELS, Answers, Deliverable, Purpose, Sink, SinkContext, write
from taskloom.jsontypes import JsonObject
from taskloom.tasks import Call

_FEWEST_OPTIONS = 3  # nobody calls a vote on which of two things to discuss
_CHECKED = ("title", "text", "form", "kind", "options", "required")


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis = context.builder, context.analysis
    if len(analysis.answer.picked) < _FEWEST_OPTIONS or analysis.concern.choice or context.has("note"):
        return None
    title, kind = context.title("form_title"), builder.rng.choice(("single_choice", "multiple_choice"))
    question, comment = context.say(f"{kind}_question"), context.say("comment_question") if builder.level else ""

    def calls(answers: Answers) -> list[Call]:
        form, picked = builder.world.new_key("office_forms", builder.patch), answers[analysis].picked
        options = [row["label"] for row in picked]
        asked: list[JsonObject] = [
            {"form_id": form, "text": question, "kind": kind, "options": options, "required": True}
        ]
        asked += [{"form_id": form, "text": comment, "kind": "text"}] if comment else []
        added = (write("add_form_question", one, options=seen_labels(analysis, picked), kind=()) for one in asked)
        return [write("create_form", {"title": title}), *added]

    options = {"picked": context.picked.all, "each": context.picked.each, "label": analysis.known_by}
    text = [
        context.say("form", title=title),
        context.say("form_question", kind=LABELS(kind), question=question, **options),
    ]
    text += [context.say("form_comment", question=comment)] if comment else []
    label = f'create the form "{title}"'
    return Deliverable("form", label, text, [title, question], calls, lambda done: done.created(*_CHECKED))


SINKS = (Sink(_draw, ("forms",), 1.1, "form", Purpose.FOLLOW_UP),)
