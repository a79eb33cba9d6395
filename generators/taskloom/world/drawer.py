"""Draws the value of a Source."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.functions import text_of
from taskloom.spec.schema import Source
from taskloom.spec.types import Type, fit
from taskloom.splits import normalise
from taskloom.world.slots import Slots, fake, fill

_EPOCH = datetime(2000, 1, 1)
_MINUTE = timedelta(minutes=1)


class Drawer:
    """`atoms` gathers each open value drawn, with the atoms that decide its split."""

    def __init__(self, domain: Domain, split: str, known: Mapping[str, tuple[str, ...]] | None = None) -> None:
        self.slots = Slots(domain, split)
        self.split = split
        self.atoms: dict[str, tuple[str, ...]] = {}
        self._known = known or {}

    def atoms_of(self, value: Any) -> tuple[str, ...]:
        """The atoms in a value, or in the items of a list or record."""
        if isinstance(value, str):
            return self.atoms.get(value) or self._known.get(value, ())
        if isinstance(value, list | tuple | dict):
            items = value.values() if isinstance(value, dict) else value
            return tuple(atom for item in items for atom in self.atoms_of(item))
        return ()

    def entries(self, pool: Source) -> Sequence[str]:
        return self.slots.share(pool, lambda: pool.options) if pool.open else pool.options

    def draw(self, source: Source, context: Context, variables: Mapping[str, Any], rng: Rng) -> Any:
        if source.when and not source.when(context, variables):
            return None
        if source.count is None:
            return fit(source.type, self._one(source, source.type, context, variables, rng))
        count, found = rng.between(*source.count), list[Any]()
        for _ in range(count * 20):
            if len(found) == count or (source.how == "among" and not source.exprs[0](context, variables)):
                break
            value = self._one(source, source.type.item or source.type, context, variables, rng)
            found += [] if value in found else [value]
        return fit(source.type, found)

    def _one(self, source: Source, type_: Type, context: Context, variables: Mapping[str, Any], rng: Rng) -> Any:
        how = source.how
        if how == "is":
            return source.exprs[0](context, variables)
        if how == "enum":
            return rng.weighted(source.options, source.weights) if source.weights else rng.choice(source.options)
        if how == "among":
            return pick(source.exprs[0](context, variables), source.skew, rng)
        if how == "chance":
            return rng.chance(source.weights[0])
        if how == "between":
            low, high = (end(context, variables) for end in source.exprs)
            if low is None or high is None or low > high:
                raise EvaluationError(f"{source.exprs[0].place}: there is no value between {low} and {high}")
            return _between(low, high, type_, source, rng)
        if how == "near":
            return _near(source.exprs[0](context, variables), type_, source, rng)
        if how == "cases":
            by = text_of(source.exprs[0](context, variables))
            case = source.cases.get(by) or source.cases.get(by.lower()) or source.cases.get("else")
            if case is None:
                raise EvaluationError(f'{source.exprs[0].place}: there is no case for "{by}", and no else')
            return self.draw(case, context, variables, rng)
        if source.bank:
            values = {name: expr(context, variables) for name, expr in zip(source.options, source.exprs, strict=True)}
            return rng.choice(source.bank.of(self.split)).render(values)
        return self._open(source, context, variables, rng)

    def _open(self, source: Source, context: Context, variables: Mapping[str, Any], rng: Rng) -> str:
        def make() -> str:
            return fill(source.name, rng) if source.how == "pattern" else fake(source.name, rng)

        if source.how == "slot":
            basis = source.exprs[0](context, variables) if source.exprs else None
            text, atoms = self.slots.draw(source.name, basis, rng)
            atoms += self.atoms_of(basis)
        elif source.how == "pool":
            text = pick(self.entries(source), source.skew, rng)
            atoms = (normalise(text),) if source.open else ()
        else:
            text, atoms = self.slots.until_owned(make) if source.open else (make(), ())
        if atoms:
            self.atoms[text] = atoms
        return text


def _fraction(skew: str, rng: Rng) -> float:
    """From 0 up to 1. Only + and * are used, whose results are the same on every machine."""
    point = rng.random()
    if skew == "middle":
        return (point + rng.random() + rng.random()) / 3
    return point * point if skew == "low" else (1 - point * point) % 1 if skew == "high" else point


def pick(items: Sequence[Any], skew: str, rng: Rng) -> Any:
    return items[int(_fraction(skew, rng) * len(items))] if items else None


def _between(low: Any, high: Any, type_: Type, source: Source, rng: Rng) -> Any:
    def steps(span: Any, step: Any) -> Any:
        return int(_fraction(source.skew, rng) * int(span // step + 1)) * step

    if isinstance(low, time):
        low, high = datetime.combine(_EPOCH, low), datetime.combine(_EPOCH, high)
        return (low + steps(high - low, _MINUTE * int(source.step or 5))).time()
    if isinstance(low, date):
        unit = _MINUTE if isinstance(low, datetime) else timedelta(days=1)
        return low + steps(high - low, unit * int(source.step or 1))
    if type_.kind in ("money", "decimal"):
        return low + steps(Decimal(high - low), source.step or Decimal(1).scaleb(-type_.places))
    return low + steps(high - low, int(source.step or 1))


def _near(value: Any, type_: Type, source: Source, rng: Rng) -> Any:
    """A round value a step or two above or below, and never the value itself, so that no boundary is in doubt."""
    if value is None:
        return None
    away = rng.choice((-2, -1, -1, 1, 1, 2))
    if isinstance(value, time | datetime):
        moment = datetime.combine(_EPOCH, value) if isinstance(value, time) else value
        moved: datetime = _EPOCH + _MINUTE * _rounded_away((moment - _EPOCH) // _MINUTE, int(source.step or 30), away)
        return moved.time() if isinstance(value, time) else moved
    if isinstance(value, date):
        return value + timedelta(days=away * int(source.step or 1))
    step = source.step or (1 if abs(value) < 20 else 5 * 10 ** (len(str(int(abs(value)) // 2)) - 2))
    near = _rounded_away(value, step, away)
    near = _rounded_away(value, step, abs(away)) if near <= 0 <= value else near
    return int(near) if type_.kind == "int" else near


def _rounded_away(value: Any, step: Any, away: int) -> Any:
    below = value // step * step
    return below + step * (away + (away < 0 and below != value))
