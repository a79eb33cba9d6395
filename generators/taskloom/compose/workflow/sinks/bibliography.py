"""BibTeX entries for the rows of the table, in a new file or added to one that already has some of them."""

from collections.abc import Sequence

from taskloom.compose.workflow.analyses.analysis import written
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.sink import Answers, Deliverable, Delivered, Purpose, Sink, SinkContext, write
from taskloom.files import Text, bib_text
from taskloom.grading import Check, Expect
from taskloom.grading.files import BibCheck, KeptCheck
from taskloom.spec.types import Row
from taskloom.splits import words
from taskloom.tasks import Call


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis, cite = context.builder, context.analysis, context.analysis.concern.cite
    if not cite or not analysis.primary:
        return None
    rows, path, rng = analysis.answer.rows, context.path("bib", "bib_title"), builder.rng
    had = [*analysis.others(rows)[:2], rng.choice(rows)] if rng.chance(0.4 + 0.25 * builder.level) else []
    context.look_up(cite.values(), rows)

    def fields(row: Row) -> dict[str, str]:
        return {name: written(context.value(expr, row["id"])) for name, expr in cite.items()}

    def entries(some: Sequence[Row]) -> str:
        found = ({"type": "article", "key": "".join(words(f"ref {row['id']}")), **fields(row)} for row in some)
        return "".join(f"{bib_text(entry)}\n" for entry in found)

    def new(some: Sequence[Row]) -> list[Row]:
        return [row for row in some if all(row["id"] != old["id"] for old in had)]

    def adding(some: Sequence[Row]) -> Call:
        tool = "append_file" if had else "write_file"
        return write(tool, {"path": path, "content": entries(some)}, content=seen_labels(analysis, some))

    def calls(answers: Answers) -> list[Call]:
        return [adding(new(answers[analysis].rows))]

    def checks(done: Delivered) -> list[Check]:
        expected = tuple({name: Expect("text", value) for name, value in fields(row).items()} for row in new(rows))
        return [BibCheck(done.goal, path, expected), *([KeptCheck(None, path, additions=())] if had else [])]

    text, wrong = [context.say("extend_bib" if had else "bib", path=path, fields=list(cite))], {}
    if had:
        builder.reads.add(builder.documents.add_file(path, Text(entries(had))))
        builder.values.show([fields(row) for row in had])
        builder.features.add_tags("reference:bib")
        text.append(context.say("no_additions"))
        junk = write("append_file", {"path": path, "content": "To be tidied up."})
        wrong = {"entry repeated": [adding(rows)], "junk added": [*calls(context.truth), junk]}
    return Deliverable("bibliography", f"write {path}", text, [path, *cite], calls, checks, wrong)


SINKS = (Sink(_draw, ("filesystem",), 12, purpose=Purpose.SUPPLEMENT),)
