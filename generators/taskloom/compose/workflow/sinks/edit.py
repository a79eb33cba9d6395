"""An edit to each record that stands out, through one of the domain's own tools."""

from dataclasses import replace

from taskloom.compose.workflow.analyses.words import sentences
from taskloom.compose.workflow.builder import Move
from taskloom.compose.workflow.sinks.deliverable import Answers, Deliverable, Sink, SinkContext
from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.grading import row_checks
from taskloom.runtime import Session, Setup
from taskloom.spec.types import Row, encode, fit, rounded

_FIGURES = ("actual", "expected", "amount")


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis, act = context.builder, context.analysis, context.analysis.concern.act
    if act is None or not analysis.primary or not builder.apps.has_room(builder.domain.tools[act.tool].app):
        return None
    if "large result" in builder.features.tags:  # its query would give other rows after the edits
        return None
    tool = builder.domain.tools[act.tool]

    def edit(row: Row) -> Move:
        variables = {**dict(analysis.givens), **{name: row.get(name) for name in _FIGURES}, "row": row["row"]}
        arguments = {}
        basis: dict[str, list[str]] = {}
        for name, expr in act.args.items():
            type_, value = tool.params[name].type, expr(builder.runner.context, variables)
            arguments[name] = encode(int(rounded(value, 0)) if type_.kind == "int" else fit(type_, value))
            basis |= {} if (type_.item or type_).table else {name: seen_labels(analysis, [row])}
        return Move(tool.name, arguments, basis)

    def moves(answers: Answers) -> list[Move]:
        return [edit(row) for row in answers[analysis].picked]

    trial = Session(builder.world, Setup((tool.app,)))
    if not all(
        trial.call(move.tool, move.arguments).ok and trial.store.log()[-1].writes for move in moves(context.truth)
    ):
        return None  # a guard refuses, or the record is already as it should be
    if needed := [expr for expr in act.args.values() if expr.reads]:
        figures = tuple((name, analysis.answer.picked[0].get(name)) for name in _FIGURES)
        keys = [row["row"] for row in analysis.answer.picked]
        context.access.look_up(analysis.concern, (*analysis.givens, *figures), needed, keys)
    builder.apps.use(tool.app)
    builder.features.add_tags("edit")
    blanks = {
        name: builder.values.spoken(analysis.concern.givens[name].source.type, value) for name, value in analysis.givens
    }
    text = sentences(
        builder.say(
            "edit",
            picked=analysis.picked.each,
            act=builder.voice.say(act.say, **blanks),
            app=builder.wording.called(tool.app),
        ),
        builder.say("before_edits"),
    )
    spare = [row for row in analysis.answer.rows if row not in analysis.answer.picked]
    astray = replace(analysis.answer, picked=(*analysis.answer.picked[1:], *spare[:1]))
    return Deliverable(
        "edit", f"{tool.name.replace('_', ' ')} for each", (analysis,), text, moves,
        checks=lambda goal, writes: row_checks(builder.domain, writes, goal),
        wrong={"another record edited": moves({analysis: astray})},
        follow_up=True,
    )  # fmt: skip


SINKS = (Sink("act", (), _draw, 8),)
