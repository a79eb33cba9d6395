"""Tells the fields that a person might ask about or change from those that are the service's own business."""

import re

from taskloom.authoring.toollists.tables import ApiColumn, ApiTable
from taskloom.authoring.toollists.values import is_meaningless, is_prose
from taskloom.authoring.toollists.words import ID, is_one_of, snake, vocabulary, words_of

QUANTITY = re.compile(r"(^|_)(quantity|qty|amount|seats|guests|nights)$")
_SET_BY_THE_SELLER = re.compile(r"price|amount|total|cost|fee|balance|currency|status|state|complete|paid")
_ADJECTIVE = re.compile(r"\w+(ed|ive|ble)|public|private|complete|done|urgent|important|favou?rite")


def is_fact(table: ApiTable, column: ApiColumn) -> bool:
    """Whether a person might ask for a column's value, and it has one short answer."""
    source = column.source
    if column is table.created:
        return column.kind == "date"
    if not source or _is_technical(table, column):
        return False
    if column.kind == "text":
        is_code = isinstance(source.get("pool"), list) and len(source["pool"]) > 2
        return column is table.title or is_code or bool(source.keys() & {"slot", "is"})
    if column.kind == "int":
        return not re.search("status|type|code", snake(column.field))
    return column.kind in ("decimal", "date", "datetime") or len(column.type.get("enum", ())) > 1


def is_editable(table: ApiTable, column: ApiColumn) -> bool:
    """Whether a row's owner might ask for this column alone to be changed."""
    source, name, noun = column.source, snake(column.field), table.resource.noun
    if not source or _is_technical(table, column) or name.endswith("_count"):
        return False
    if is_one_of(noun, "purchases") and not is_one_of(noun, "work") and _SET_BY_THE_SELLER.search(name):
        return False
    if any(follows(column, other) or follows(other, column) for other in table.columns):
        return False
    if column.kind == "bool":
        return bool(_ADJECTIVE.fullmatch(column.label))
    return is_fact(table, column) or (is_prose(source) and not is_meaningless(source))


def follows(end: ApiColumn, start: ApiColumn) -> bool:
    """Whether two columns are the end and the start of one span."""
    return str((end.source or {}).get("is")).startswith(f"{start.name} + ")


def _is_technical(table: ApiTable, column: ApiColumn) -> bool:
    """A column is also passed over if another has its label, since a request could mean either."""
    name = snake(column.field)
    if column.link or ID.search(name) or "." in column.field or name == "type" or name.endswith("ed_at"):
        return True
    if name.endswith("_reason") and column.kind == "enum":  # it goes with a change of status
        return True
    is_twin = sum(other.label == column.label for other in table.columns) > 1
    return is_twin or any(word in vocabulary("technical") for word in words_of(column.field))
