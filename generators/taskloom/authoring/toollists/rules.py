"""Makes up rules for an API's draft, so that some requests must be declined or handed over."""

from taskloom.authoring.phrasebook import blank
from taskloom.authoring.toollists.fields import QUANTITY
from taskloom.authoring.toollists.tables import ApiTable
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.values import Spec
from taskloom.authoring.toollists.words import label, snake
from taskloom.wording.grammar import article, capital, listed, plural


def staff_only(table: ApiTable, actor: ApiTable) -> Spec:
    nouns, who = plural(table.resource.words), article(actor.resource.words)
    say = f"Only staff may add, change or delete {nouns}. Decline such a request from {who}."
    return {"say": say, "otherwise": "decline"}


def size_limit(table: ApiTable, tool: ApiTool) -> Spec:
    """A new row with a large quantity or amount is handed over. Nothing if the tool takes none."""
    for one in tool.inputs:
        source = (tool.stored[one.name].source or {}) if one.name in tool.stored else {}
        if QUANTITY.search(snake(one.name)) and not one.wrapper and "between" in source:
            low, high = source["between"]
            limit, most = f"{table.resource.noun}_limit", int((low + high) // 2)
            return {
                "tool": [tool.name],
                "with": {limit: {"between": [most, most + int(high - low) // 4]}},
                "allow": f"coalesce({one.code}, 0) <= {limit}",
                "otherwise": "hand_over",
                "say": f"Hand over any new {table.resource.words} whose {label(one.name)} is more than {blank(limit)}.",
                "examples": [
                    {limit: most, one.name: most, "expect": "allow"},
                    {limit: most, one.name: most + 1, "expect": "hand_over"},
                ],
            }
    return {}


def ending_rule(table: ApiTable, tool: ApiTool, verb: str) -> Spec:
    """When a row may be deleted or cancelled: by its status, its age or a switch. Nothing if it has none of them."""
    row, done = tool.use.key, "cancelled" if verb == "cancel" else "deleted"
    start = f"{capital(article(table.resource.words))} can be {done} only"
    switch = next((one for one in table.columns if one.kind == "bool" and one.source and not tool.state), None)
    settings: Spec = {}
    sides: tuple[object, object]  # a value that is allowed, and one that is not
    if row not in tool.params:
        return {}
    if column := table.status:
        values = table.open_states
        quoted = listed([f'"{value}"' for value in values], "or")
        rule: Spec = {"allow": f"{row}.{column.name} in {values!r}"}
        rule["say"] = f"{start} while its {column.label} is {quoted}."
        sides = values[0], next(value for value in column.type["enum"] if value not in values)
    elif column := table.created:
        days, day = f"{table.resource.noun}_{verb}_days", f"{row}.{column.name}"
        day, now = (day, "today") if column.kind == "date" else (f"date_of({day})", "now")
        rule = {"with": {days: {"between": [120, 200], "step": 10}}, "allow": f"days_between({day}, today) <= {days}"}
        rule["say"] = f"{start} if its {column.label} is at most {blank(days)} calendar days before today."
        settings, sides = {days: 120}, (f"{now} - days(120)", f"{now} - days(121)")
    elif column := switch:
        rule = {"allow": f"not {row}.{column.name}", "say": f'{start} while its field "{column.field}" is false.'}
        sides = False, True
    else:
        return {}
    examples = [
        settings | {row: {column.name: value}, "expect": expect}
        for value, expect in zip(sides, ("allow", "decline"), strict=True)
    ]
    return {"tool": [tool.name], **rule, "examples": examples}
