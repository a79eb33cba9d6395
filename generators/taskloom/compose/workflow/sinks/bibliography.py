"""BibTeX entries for the rows of the table, in a new file or added to one that already has some of them."""

from collections.abc import Sequence

from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.compose.workflow.studies.study import written
from taskloom.files import Text, bib_text
from taskloom.grading import Check, Expect
from taskloom.grading.files import BibCheck, KeptCheck
from taskloom.spec.types import Row
from taskloom.splits import words
from taskloom.wording import grammar


def _draw(order: Commission) -> Job | None:
    desk, study, cite = order.desk, order.study, order.study.concern.cite
    if not cite or not study.primary:
        return None
    rows, path = study.answer.rows, f"{desk.file_name(desk.title(desk.say('bib_title')))}.bib"

    def fields(row: Row) -> dict[str, str]:
        variables = {**dict(study.givens), "row": row["id"]}
        return {name: written(expr(desk.runner.context, variables)) for name, expr in cite.items()}

    def entries(some: Sequence[Row]) -> str:
        return "".join(
            bib_text({"type": "article", "key": "".join(words(f"ref {row['id']}")), **fields(row)}) + "\n"
            for row in some
        )

    had = [*study.others(rows)[:2], desk.rng.choice(rows)] if desk.rng.chance(0.4 + 0.25 * desk.level) else []
    order.access.look_up(study.concern, study.givens, list(cite.values()), [row["id"] for row in rows])
    if had:
        desk.files[path] = Text(entries(had))
        desk.values.append([fields(row) for row in had])
        desk.read("read_file", path=path)
        desk.tags.append("reference:bib")

    def new(some: Sequence[Row]) -> list[Row]:
        return [row for row in some if all(row["id"] != old["id"] for old in had)]

    def write(some: Sequence[Row]) -> list[Move]:
        return [
            Move(
                "append_file" if had else "write_file",
                {"path": path, "text": entries(some)},
                {"text": seen_labels(study, some)},
            )
        ]

    def moves(answers: Answers) -> list[Move]:
        return write(new(answers[study].rows))

    def checks(goal: int, _: object) -> list[Check]:
        expected = tuple({name: Expect("text", value) for name, value in fields(row).items()} for row in new(rows))
        return [BibCheck(goal, path, expected), *[KeptCheck(None, path, additions=())] * bool(had)]

    text = desk.say(
        "extend_bib" if had else "bib", path=path, noun=study.noun, table=study.said.table, fields=grammar.listed(cite)
    )
    text += f" {desk.say('no_additions')}" if had else ""
    junk = [*moves(order.truth), Move("append_file", {"path": path, "text": "To be tidied up."})]
    wrong = {"entry repeated": write(rows), "junk added": junk} if had else {}
    return Job("bibliography", f"write {path}", (study,), text, moves, checks, wrong)


SINKS = (Sink("report", ("filesystem",), _draw, 12),)
