"""An edit to each record that stands out, through one of the domain's own tools."""

from typing import Any

from taskloom.compose.workflow.sinks.findings import seen_labels
from taskloom.compose.workflow.sinks.sink import Answers, Deliverable, Purpose, Sink, SinkContext
from taskloom.runtime import Session, Setup
from taskloom.spec.types import Row, encode, fit, rounded
from taskloom.tasks import Call


def _figures(row: Row) -> dict[str, Any]:
    return {name: row.get(name) for name in ("actual", "expected", "amount")}


def _draw(context: SinkContext) -> Deliverable | None:
    builder, analysis, act = context.builder, context.analysis, context.analysis.concern.act
    if act is None or not analysis.primary or context.has("extract"):  # its query would give other rows afterwards
        return None
    tool, picked = builder.domain.tools[act.tool], analysis.answer.picked

    def edit(row: Row) -> Call:
        arguments, basis = {}, {}
        for name, expr in act.args.items():
            type_, value = tool.params[name].type, context.value(expr, row["row"], **_figures(row))
            arguments[name] = encode(int(rounded(value, 0)) if type_.kind == "int" else fit(type_, value))
            if not (type_.item or type_).table:
                basis[name] = seen_labels(analysis, [row])
        return Call(tool.name, arguments, writes=True, basis=basis)

    def calls(answers: Answers) -> list[Call]:
        return [edit(row) for row in answers[analysis].picked]

    trial = Session(builder.world, Setup((tool.app,)))
    changes = (trial.call(tool.name, edit(row).arguments).ok and trial.store.log()[-1].writes for row in picked)
    if not builder.apps.has_room(tool.app) or not all(changes):
        return None  # a guard may refuse, or the record may already be as it should be
    if needed := [expr for expr in act.args.values() if expr.reads]:
        context.look_up(needed, picked, **_figures(picked[0]))
    builder.apps.use(tool.app)
    builder.features.add_tags("edit")
    said, app = builder.voice.say(act.say, **context.givens()), builder.wording.called(tool.app)
    text = [context.say("edit", picked=context.picked.each, act=said, app=app), context.say("before_edits")]
    spare = [row for row in analysis.answer.rows if row not in picked]
    wrong = {"another record edited": [edit(row) for row in (*picked[1:], *spare[:1])]}
    label = f"{tool.called} for each"
    return Deliverable("edit", label, text, [], calls, wrong=wrong, after=context.reported)


SINKS = (Sink(_draw, (), 8, "act", Purpose.FOLLOW_UP),)
