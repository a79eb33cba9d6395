"""Runs a declared tool: its guards, then its effects."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom import limits
from taskloom.runtime.state import Overlay
from taskloom.runtime.tool import Refusal
from taskloom.spec.context import Context
from taskloom.spec.schema import Effect, Table, ToolSpec
from taskloom.spec.types import fit, rows_in
from taskloom.wording import Texts
from taskloom.world import World

TEXTS = Texts("tools/declared.yaml")
_TOO_LARGE = 10 ** (limits.NUMBER_DIGITS - 3)


def check_rows_exist(world: World, context: Context, tool: ToolSpec, values: Mapping[str, Any]) -> None:
    """Refuse a call whose arguments name a row that is not there."""
    for name, param in tool.params.items():
        for table, key in rows_in(param.type, values[name]):
            if context.state.get(table, key) is None:
                raise Refusal(TEXTS("unknown_id", noun=world.domain.tables[table].noun, key=key[:80]))


def perform(world: World, rows: Overlay, context: Context, tool: ToolSpec, values: Mapping[str, Any]) -> Any:
    """Writes to `rows`, which the caller drops on a Refusal, and gives the value of the tool's `returns`."""
    variables = dict(values)
    run = _EffectRunner(world, rows, context)
    run.all(tool.effects, variables)
    if tool.plugin:
        return tool.plugin.run(context, values, run.write)
    return tool.returns(context, variables) if tool.returns else None


def run_effects(
    world: World, rows: Overlay, context: Context, effects: Sequence[Effect], values: Mapping[str, Any]
) -> None:
    """As `perform`, for effects that are no tool's."""
    _EffectRunner(world, rows, context).all(effects, dict(values))


class _EffectRunner:
    """Runs the effects of one call, within the limit on steps."""

    def __init__(self, world: World, rows: Overlay, context: Context) -> None:
        self.world = world
        self.rows = rows
        self.context = context
        self.steps = 0

    def all(self, effects: Sequence[Effect], variables: dict[str, Any]) -> None:
        self.steps += 100 * (len(effects) + 1)  # an effect costs about as much as 100 steps of an expression
        if self.steps > limits.EXPRESSION_STEPS:
            raise Refusal(TEXTS("too_much_work"))
        for effect in effects:
            self.one(effect, variables)

    def one(self, effect: Effect, variables: dict[str, Any]) -> None:
        how, context = effect.how, self.context
        target: Any = effect.target(context, variables) if effect.target else None
        if how in ("update", "insert", "delete"):
            values = {name: value(context, variables) for name, value in effect.values.items()}
            key = self.write(how, self.world.domain.tables[effect.table], target, values)
            if effect.name:
                variables[effect.name] = key
        elif how == "require":
            if not target:
                raise Refusal(effect.error)
        elif how == "let":
            for name, value in effect.values.items():
                variables[name] = value(context, variables)
        elif how == "if":
            self.all(effect.body if target else effect.otherwise, dict(variables))
        elif how == "for":
            for item in list(target or ()):
                self.all(effect.body, variables | {effect.name: item})
        else:  # "use"
            self.all(effect.body, {name: value(context, variables) for name, value in effect.values.items()})

    def write(self, how: str, table: Table, key: str, values: dict[str, Any]) -> str:
        """Inserts, updates or deletes a row, and gives its key."""
        for name, value in values.items():
            if type(value) is str:  # it needs no rounding, and has no size
                continue
            column = table.columns[name]
            values[name] = value = fit(column.type, value)
            if column.type.numeric and value is not None and abs(value) >= _TOO_LARGE:
                raise Refusal(TEXTS("too_large", label=column.label))
        if how == "insert":
            key = values.get(table.key) or self.world.new_key(table.name, self.rows)
            if self.rows.get(table.name, key) is not None:
                raise Refusal(TEXTS("duplicate_id", noun=table.noun, key=key))
            row = {column.name: values.get(column.name) for column in table.stored} | {table.key: key}
        elif (before := self.rows.get(table.name, key)) is None:
            raise Refusal(TEXTS("no_row", noun=table.noun))
        elif how == "delete":
            self.rows.put(table.name, key, None)
            return key
        else:
            row = {**before, **values}
        for group in table.unique:
            if how == "insert" and table.key in group:
                continue  # its key is new
            if not values.keys().isdisjoint(group) and all(row[name] is not None for name in group):
                others = self.world.context(self.rows).select(table.name, {name: row[name] for name in group})
                if any(other != key for other in others):
                    raise Refusal(TEXTS("not_unique", noun=table.noun, labels=[table.columns[n].label for n in group]))
        self.rows.put(table.name, key, row)
        return key
