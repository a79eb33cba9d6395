"""Round figures for a reference: targets near the real values, cut-offs between them, and older versions of both."""

from bisect import bisect_left
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from taskloom.compose.workflow.analyses.analysis import places_of
from taskloom.rng import Rng
from taskloom.spec.concernschema import Measure
from taskloom.spec.types import rounded


def unit_of(measure: Measure) -> Decimal:
    return Decimal(1).scaleb(-places_of(measure.type))


def on_step(value: Decimal, step: Decimal) -> Decimal:
    return rounded(value / step, 0) * step


def step_for(size: Decimal, unit: Decimal) -> Decimal:
    """A one or a five in the place below the size's first digit."""
    step = Decimal(1).scaleb(size.adjusted()) if size else unit
    return max(Decimal(f"{step / (2 if size >= 2 * step else 10):f}"), unit)


def between(low: Decimal, high: Decimal, step: Decimal, rng: Rng) -> Decimal:
    return low + step * rng.between(0, int((high - low) / step))


def targets(groups: Sequence[Sequence[Decimal]], measure: Measure, step: Decimal | None, rng: Rng) -> list[Decimal]:
    """For each group of real values, a figure that someone might have set for them."""
    values = sorted(Decimal(value) for group in groups for value in group)
    middle, spread = abs(values[len(values) // 2]), values[-1] - values[0]
    bounded = measure.how in ("mean", "percent")  # a target for a rating stays on the rating's scale
    reach = min(middle / 4, spread / 2) if bounded and spread else (middle or spread) / 4
    step = step or step_for(reach, unit_of(measure))
    found = []
    for group in groups:
        real = Decimal(sorted(group)[len(group) // 2])
        target = real + max(reach if bounded else abs(real) / 4, 2 * step) * rng.between(-100, 100) / 100
        target = on_step(min(max(target, values[0]), values[-1]) if bounded and spread else target, step)
        found.append(max(target, step) if values[0] >= 0 else target)
    return found


def boundary(inside: Decimal, outside: Decimal, unit: Decimal) -> Decimal | None:
    """The roundest figure that `inside` reaches and `outside` does not."""
    rounding = ROUND_FLOOR if inside > outside else ROUND_CEILING
    size = Decimal(1).scaleb(max(abs(inside), abs(outside), unit).adjusted())
    while size >= unit:
        for step in (size, size / 2) if size > unit else (size,):
            figure = (inside / step).to_integral_value(rounding) * step
            if (figure > outside) if inside > outside else (figure < outside):
                return Decimal(f"{figure:f}")
        size /= 10
    return None


def moved(cut: Decimal, values: Sequence[Decimal], unit: Decimal, rng: Rng) -> Decimal:
    """Another version of a boundary: a round figure that a few more, or fewer, of these sorted values reach."""
    step = max(1, len(values) // 20) * rng.choice((-2, -1, 1, 2))
    at = min(max(bisect_left(values, cut) + step, 1), len(values) - 1)
    found = boundary(values[at], values[at - 1], unit) if len(values) > 1 else None
    return cut if found is None else found


def nudged(value: Decimal, among: Sequence[Decimal], rng: Rng) -> Decimal:
    """Another version of a figure: as round as the others in its list, and on their scale."""
    exponent = min((int(one.normalize().as_tuple().exponent) for one in among if one), default=0)
    step = Decimal(f"{Decimal(1).scaleb(exponent):f}")
    step = step / 10 if step >= 10 and step * 4 > abs(value) else step
    change = max(on_step(abs(value) * rng.between(4, 18) / 100, step), step)
    lower = rng.chance(0.5) or value + change > max(among)
    return value - change if lower and not 0 <= value <= change else value + change
