"""The sort of answer that a customer listens for, and the answer in the form in which they take it."""

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, cast

from taskloom.compose.conversation.agenda import AgendaItem
from taskloom.compose.describe import display_value
from taskloom.compose.service.calls import answer_text
from taskloom.runtime.customer.script import AnswerForm


def question_of(item: AgendaItem) -> AnswerForm | None:
    if item.answer is None or item.goal.answer is None:
        return None
    domain, whole = item.request.domain, item.goal.answer.type
    type_, several = whole.item or whole, bool(whole.item)
    if type_.table:
        return AnswerForm("name", several, table=type_.table)
    if type_.values:
        names = {name: value for value in type_.values for name in (value, display_value(domain, type_, value))}
        return AnswerForm("name", several, names=names)
    if type_.numeric:
        return AnswerForm("money" if type_.kind == "money" else "number", several)
    if type_.kind in ("date", "time", "datetime", "bool"):
        return AnswerForm(cast("Literal['date', 'time', 'datetime', 'bool']", type_.kind), several)
    return _text_question(item, several)


def _text_question(item: AgendaItem, several: bool) -> AnswerForm:
    """Its rivals are the other values of the columns that it comes from. A text that is worked out has none."""
    assert item.answer is not None and item.goal.answer is not None
    world, values = item.request.world, heard_as(item.answer.values["value"])

    def holds(table: str, column: str, value: str) -> bool:
        if not world.domain.tables[table].columns[column].type.item:
            return bool(world.where(table, column, value))
        return any(value in (row[column] or ()) for row in world.tables[table].values())

    stored = [(t, c) for t, c in sorted(item.goal.answer.reads) if c and not world.domain.tables[t].columns[c].live]
    columns = tuple(read for read in stored if any(holds(*read, value) for value in values))
    if all(any(holds(*read, value) for read in columns) for value in values):
        return AnswerForm("name", several, columns=columns)
    return AnswerForm("name", several, names={value: value for value in values})


def heard_as(value: Any) -> list[str]:
    if isinstance(value, list):
        return [text for one in value for text in heard_as(one)]
    if isinstance(value, datetime):
        return [value.date().isoformat(), f"{value:%H:%M}"]
    return [f"{value.normalize():f}" if isinstance(value, Decimal) else answer_text(value)]
