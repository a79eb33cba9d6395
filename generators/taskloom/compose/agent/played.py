"""A solution as far as it has been played, for whatever is worded from it."""

from collections.abc import Iterator
from typing import Any

from taskloom.compose.trace import Cell, Tracer
from taskloom.runtime import Session
from taskloom.runtime.policy import rules_on
from taskloom.spec.context import EvaluationError, Expr, State
from taskloom.spec.policy import Rule
from taskloom.tasks import Call, Task
from taskloom.tasks.conversation import Conversation
from taskloom.tasks.rationale import Rationale

_MOST_CELLS = 4  # an expression that reads more goes by a total, which no one cell decides


def in_sight(conversation: Conversation) -> str:
    """All that the assistant has read or written in a chat."""
    calls = (call for message in conversation.messages for call in message.get("tool_calls", ()))
    texts = (message["content"] for message in conversation.messages)
    return "\n".join([*texts, *(call["function"]["arguments"] for call in calls)])


def timed_out(task: Task, call: Call) -> bool:
    """Whether a call of the solution fails with an error that leaves open whether it was carried out."""
    return call.fails and task.setup.faults.get(call.name) in ("timeout", "lost")


def cells_read(session: Session, state: State, expr: Expr, values: dict[str, Any]) -> list[tuple[Cell, Any]]:
    """The few visible cells that an expression goes by, with their values. References to rows are left out.

    There are none if it also goes by which rows there are, or by a tool's result, since they would then mislead.
    """
    tracer, tables = Tracer(session.world, state, session.setup.actor), session.world.domain.tables
    context, found = session.world.context(state, session.setup.actor), []
    try:
        expr(tracer, values)
        if not all(isinstance(need, Cell) for need in tracer.needs):
            return []
        for cell in dict.fromkeys(need for need in tracer.needs if isinstance(need, Cell)):
            column = tables[cell.table].columns[cell.column]
            if not (column.hidden or (column.type.item or column.type).table):
                found.append((cell, column.live(context, {"row": cell.key}) if column.live else context.cell(*cell)))
    except EvaluationError:  # it is about a row that an earlier step of a refused request would have made
        return []
    return [(cell, value) for cell, value in found if value not in (None, [])] if len(found) <= _MOST_CELLS else []


def rules_tested(session: Session, state: State, why: Rationale) -> Iterator[tuple[Rule, bool, list[tuple[Cell, Any]]]]:
    """Each rule on a call, whether it allows that call on these rows, and the cells that decide."""
    domain, context = session.world.domain, session.world.context(state, session.setup.actor)
    for rule in rules_on(domain, why.tool) if why.tool in session.toolbox else ():
        if test := rule.allow.get(why.tool):
            values = session.toolbox[why.tool].parse(dict(why.arguments))
            try:
                yield rule, bool(test(context, values)), cells_read(session, state, test, values)
            except EvaluationError:
                continue
