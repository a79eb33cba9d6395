"""How a job is to be done. The brief says so at low levels, and one of the company's documents at higher ones."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import TypeVar

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.records import LABELS
from taskloom.files import Block, Document, Heading, Paragraph, plain_text

_IN_DOCUMENT = {2: 0, 3: 0.25, 4: 0.6}  # the chance by level. Above these it is certain
_WITH_RIVAL = 6  # the level from which another edition may lie beside it
_ENDINGS = {"pdf": "pdf", "document": "docx"}
_MOST_SECTIONS = 9  # that a procedure has besides its rules
Found = TypeVar("Found")


def has_rival(builder: WorkflowBuilder) -> bool:
    """Draws whether the method has a second edition, which is not in force."""
    return builder.options.level >= _WITH_RIVAL and builder.rng.chance(0.6)


def state_method(builder: WorkflowBuilder, title: str, steps: Sequence[str], rival: Sequence[str] = ()) -> str:
    """The passage of the brief that gives the steps, or says where they are."""
    rng = builder.rng
    if not rng.chance(_IN_DOCUMENT.get(builder.options.level, 1)):
        return "\n".join([builder.say("method_here"), *(f"- {step}" for step in steps)])
    app, keeper, title = rng.choice(("knowledge_base", *_ENDINGS)), builder.staff.draw(), builder.wording.unique(title)
    builder.apps.use(app)
    day, other_day = (builder.dates.working_days_ago(age) for age in rng.sample(range(30, 200), 2))
    editions = [(day, "stamp_approved", steps)]
    if rival:
        editions.append((other_day, "stamp_approved" if other_day < day else "stamp_draft", rival))
        builder.features.add_trap("superseded edition")
    others = list(other_sections(builder, "procedure_section", min(builder.options.level, _MOST_SECTIONS)))
    cut = 2 * rng.between(0, len(others) // 4)
    opening = [Paragraph(builder.say("method_purpose")), *others[:cut], Heading(builder.say("rules_heading"))]
    ending = [*others[cut:], Paragraph(LABELS("method_contact", keeper=keeper))]
    places = []
    for (issued, bank, rules), letter in zip(rng.shuffled(editions), "AB", strict=False):
        name = LABELS("edition", title=title, letter=letter) if rival else title
        blocks = [
            Paragraph(builder.say(bank, day=issued, keeper=keeper.name)),
            *opening,
            *map(Paragraph, rules),
            *ending,
        ]
        places.append(_publish(builder, app, title, name, issued, blocks))
    if app == "knowledge_base":
        where = builder.say("in_wiki", app=builder.wording.called(app), title=title, several=bool(rival))
    else:
        where = builder.say("one_of_files", paths=" and ".join(places)) if rival else places[0]
    return " ".join([builder.say("method_there", where=where), *([builder.say("last_approved")] if rival else [])])


def state_rules(builder: WorkflowBuilder, title: str, rules: Mapping[str, str], mistakes: dict[str, Found]) -> str:
    """`state_method` for rules by name. Another edition lacks a rule that matters, which adds to the mistakes."""
    mattering = [name for name in rules if f"{name} overlooked" in mistakes]
    if not (mattering and has_rival(builder)):
        return state_method(builder, title, list(rules.values()))
    lacking = builder.rng.choice(mattering)
    mistakes["superseded edition"] = mistakes[f"{lacking} overlooked"]
    return state_method(builder, title, list(rules.values()), [rules[name] for name in rules if name != lacking])


def other_sections(builder: WorkflowBuilder, bank: str, count: int) -> Iterator[Block]:
    """Up to so many sections that a document has besides its substance, each as a heading and a paragraph."""
    for heading, text in dict(builder.say(bank).split(" / ", 1) for _ in range(count)).items():
        yield from (Heading(heading), Paragraph(text))


def _publish(builder: WorkflowBuilder, app: str, title: str, name: str, day: date, blocks: Sequence[Block]) -> str:
    """Plants one edition, and gives its path if it is a file."""
    if app == "knowledge_base":
        builder.reads.add(builder.documents.add_article(name, day, plain_text(Document(tuple(blocks))), query=title))
        return ""
    path = builder.wording.file_name(name, _ENDINGS[app])
    builder.reads.add(builder.documents.add_file(path, Document((Heading(title, 0), *blocks))))
    return path
