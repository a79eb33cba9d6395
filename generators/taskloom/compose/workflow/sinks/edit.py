"""An edit to each record that stands out, through one of the domain's own tools."""

from dataclasses import replace

from taskloom.compose.workflow.desk import Move
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.job import Answers, Commission, Job, Sink
from taskloom.compose.workflow.studies.words import sentences
from taskloom.grading import row_checks
from taskloom.runtime import Session, Setup
from taskloom.spec.types import Row, encode, fit, rounded

_FIGURES = ("actual", "expected", "amount")


def _draw(order: Commission) -> Job | None:
    desk, study, act = order.desk, order.study, order.study.concern.act
    if act is None or not study.primary or not desk.has_room(desk.domain.tools[act.tool].app):
        return None
    if "large result" in desk.tags:  # its query would give other rows after the edits
        return None
    tool = desk.domain.tools[act.tool]

    def edit(row: Row) -> Move:
        variables = {**dict(study.givens), **{name: row.get(name) for name in _FIGURES}, "row": row["row"]}
        arguments = {}
        basis: dict[str, list[str]] = {}
        for name, expr in act.args.items():
            type_, value = tool.params[name].type, expr(desk.runner.context, variables)
            arguments[name] = encode(int(rounded(value, 0)) if type_.kind == "int" else fit(type_, value))
            basis |= {} if (type_.item or type_).table else {name: seen_labels(study, [row])}
        return Move(tool.name, arguments, basis)

    def moves(answers: Answers) -> list[Move]:
        return [edit(row) for row in answers[study].picked]

    trial = Session(desk.world, Setup((tool.app,)))
    if not all(
        trial.call(move.tool, move.arguments).ok and trial.store.log()[-1].writes for move in moves(order.truth)
    ):
        return None  # a guard refuses, or the record is already as it should be
    if needed := [expr for expr in act.args.values() if expr.reads]:
        figures = tuple((name, study.answer.picked[0].get(name)) for name in _FIGURES)
        keys = [row["row"] for row in study.answer.picked]
        order.access.look_up(study.concern, (*study.givens, *figures), needed, keys)
    desk.use(tool.app)
    desk.tags.append("edit")
    blanks = {name: desk.spoken(study.concern.givens[name].source.type, value) for name, value in study.givens}
    text = sentences(
        desk.say(
            "edit", picked=study.said.picked.each, act=desk.voice.say(act.say, **blanks), app=desk.called(tool.app)
        ),
        desk.say("before_edits"),
    )
    spare = [row for row in study.answer.rows if row not in study.answer.picked]
    astray = replace(study.answer, picked=(*study.answer.picked[1:], *spare[:1]))
    return Job(
        "edit", f"{tool.name.replace('_', ' ')} for each", (study,), text, moves,
        checks=lambda goal, writes: row_checks(desk.domain, writes, goal),
        wrong={"another record edited": moves({study: astray})},
        follow_up=True,
    )  # fmt: skip


SINKS = (Sink("act", (), _draw, 8),)
