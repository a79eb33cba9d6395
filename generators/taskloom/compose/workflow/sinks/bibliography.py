"""BibTeX entries for the rows of the table, in a new file or added to one that already has some of them."""

from collections.abc import Sequence

from taskloom.compose.workflow.analyses.analysis import written
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.files import Text, bib_text
from taskloom.grading import Check, Expect
from taskloom.grading.files import BibCheck, KeptCheck
from taskloom.spec.types import Row
from taskloom.splits import words
from taskloom.wording import grammar


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis, cite = context.builder, context.analysis, context.analysis.concern.cite
    if not cite or not analysis.primary:
        return None
    rows, path = analysis.answer.rows, builder.wording.file_name(builder.wording.title("bib_title"), "bib")

    def fields(row: Row) -> dict[str, str]:
        variables = {**dict(analysis.givens), "row": row["id"]}
        return {name: written(expr(builder.runner.context, variables)) for name, expr in cite.items()}

    def entries(some: Sequence[Row]) -> str:
        return "".join(
            bib_text({"type": "article", "key": "".join(words(f"ref {row['id']}")), **fields(row)}) + "\n"
            for row in some
        )

    had = (
        [*analysis.others(rows)[:2], builder.rng.choice(rows)] if builder.rng.chance(0.4 + 0.25 * builder.level) else []
    )
    context.access.look_up(analysis.concern, analysis.givens, list(cite.values()), [row["id"] for row in rows])
    if had:
        builder.reads.add(builder.documents.add_file(path, Text(entries(had))))
        builder.values.show([fields(row) for row in had])
        builder.features.add_tags("reference:bib")

    def new(some: Sequence[Row]) -> list[Row]:
        return [row for row in some if all(row["id"] != old["id"] for old in had)]

    def write(some: Sequence[Row]) -> list[Move]:
        return [
            Move(
                "append_file" if had else "write_file",
                {"path": path, "text": entries(some)},
                {"text": seen_labels(analysis, some)},
            )
        ]

    def moves(answers: Answers) -> list[Move]:
        return write(new(answers[analysis].rows))

    def checks(goal: int, _: object) -> list[Check]:
        expected = tuple({name: Expect("text", value) for name, value in fields(row).items()} for row in new(rows))
        return [BibCheck(goal, path, expected), *[KeptCheck(None, path, additions=())] * bool(had)]

    text = builder.say(
        "extend_bib" if had else "bib",
        path=path,
        noun=analysis.noun,
        table=analysis.table,
        fields=grammar.listed(cite),
    )
    text += f" {builder.say('no_additions')}" if had else ""
    junk = [*moves(context.truth), Move("append_file", {"path": path, "text": "To be tidied up."})]
    wrong = {"entry repeated": write(rows), "junk added": junk} if had else {}
    return Deliverable("bibliography", f"write {path}", (analysis,), text, moves, checks, wrong)


SINKS = (Sink("report", ("filesystem",), _draw, 12),)
