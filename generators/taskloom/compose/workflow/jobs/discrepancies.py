"""What the two audits share: figures that were entered wrongly, and the limits that decide what is done about them."""

from decimal import Decimal
from math import gcd, isqrt
from statistics import median
from typing import Any, NamedTuple

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.records import Records, unit_of
from taskloom.levels import draws_mechanism
from taskloom.rng import Rng
from taskloom.spec.schema import Column

_MOST = 14  # discrepancies of one sort, since each costs a call


def how_many(rng: Rng, rows: int, share: float = 1) -> int:
    """The number of discrepancies of one sort. It grows as the root of the rows, and cannot be guessed."""
    most = max(int(min(isqrt(rows), _MOST) * share), 1)
    return rng.between((most + 1) // 2, most)


class Scale(NamedTuple):
    """The sizes of the differences in a column. Figures that are all round stay so, or a wrong one would stand out."""

    grain: Decimal  # what any two of its figures differ by a multiple of
    step: Decimal  # a round multiple of that: about a fiftieth of its usual figure, if the grain allows

    def gap(self, rng: Rng, above: Decimal | int, most: Decimal | int) -> Decimal:
        """A difference of more than one size and at most another."""
        return above + self.grain * rng.between(1, max(int((most - above) / self.grain), 1))


def scale_of(records: Records, column: Column) -> Scale:
    unit, values = unit_of(column), [Decimal(row[column.name]) for row in records.rows.values()]
    grain = unit * (gcd(*(int((value - values[0]) / unit) for value in values)) or 1)
    usual = median([abs(value) for value in values if value] or [unit])
    steps = (Decimal(digit).scaleb(power) for power in range(12, -7, -1) for digit in (5, 2, 1))
    return Scale(grain, next((step for step in steps if grain <= step <= usual / 50 and not step % grain), grain))


def figure(builder: WorkflowBuilder, column: Column, value: Decimal) -> Any:
    """A value of a column as a phrase takes it."""
    return builder.values.spoken(column.type, int(value) if column.type.kind == "int" else value)


def draw_dirt(builder: WorkflowBuilder, sorts: list[str]) -> list[str]:
    """The sorts of dirty data that a task has, if any. There are more at higher levels."""
    level = builder.options.level
    if not draws_mechanism("dirty_data", level, builder.rng):
        return []
    return sorted(builder.rng.sample(sorts, builder.rng.between(max(level - 7, 1), level - 4)))
