"""Draws the value of a ValueSource."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import partial
from itertools import accumulate
from typing import Any

from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.context import Context, EvaluationError, Expr
from taskloom.spec.functions import text_of
from taskloom.spec.inlining import Run
from taskloom.spec.schema import ValueSource
from taskloom.spec.types import Type, fit, needs_fitting
from taskloom.splits import normalise
from taskloom.world.slots import Slots, fake, fill

Variables = Mapping[str, Any]
Maker = Callable[["Drawer", Context, Rng, Variables], Any]

_NESTED = (list, tuple, dict)
_EPOCH = datetime(2000, 1, 1)
_MINUTE = timedelta(minutes=1)
_DAY = timedelta(days=1)


class Drawer:
    """Draws values for one split. `atoms` gathers each open value drawn, with the atoms that decide its split."""

    def __init__(self, domain: Domain, split: str, known: Mapping[str, tuple[str, ...]] | None = None) -> None:
        self.slots = Slots(domain, split)
        self.split = split
        self._makers: dict[ValueSource, Maker] = domain.memo.setdefault("makers", {})
        self.atoms: dict[str, tuple[str, ...]] = {}
        self._known = known or {}

    def atoms_of(self, value: Any) -> tuple[str, ...]:
        """The atoms in a value, or in the items of a list or record."""
        if isinstance(value, str):
            return self.atoms.get(value) or self._known.get(value, ())
        atoms: list[str] = []
        if isinstance(value, _NESTED):
            for item in value.values() if isinstance(value, dict) else value:
                atoms += self.atoms_of(item)
        return tuple(atoms)

    def entries(self, pool: ValueSource) -> Sequence[str]:
        return self.slots.pool_part(pool, lambda: pool.options) if pool.open else pool.options

    def draw(self, source: ValueSource, context: Context, variables: Variables, rng: Rng) -> Any:
        make = self._makers.get(source)
        if make is None:
            make = self._makers[source] = maker(source, lambda expr: expr.__call__)  # quicker to call than its object
        return make(self, context, rng, variables)

    def record(self, text: str, atoms: tuple[str, ...]) -> str:
        """The text, after noting its atoms."""
        if atoms:
            self.atoms[text] = atoms
        return text


def maker(source: ValueSource, evaluator: Callable[[Expr], Run]) -> Maker:
    """The function that draws a source's whole value: empty unless `when` holds, and a list if it has a `count`.

    What depends on the source alone is decided here, once. `evaluator` gives the function for each of its expressions.
    """
    type_, when, count = source.type, source.when and evaluator(source.when), source.count
    one = _item_maker(source, type_ if count is None else type_.item or type_, evaluator)
    fitted = needs_fitting(type_)
    if not (when or count or fitted):
        return one

    def make(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> Any:
        if when and not when(context, variables):
            return None
        if count is None:
            value = one(drawer, context, rng, variables)
            return fit(type_, value) if fitted else value
        wanted, found = rng.between(*count), list[Any]()
        for _ in range(wanted * 20):
            if len(found) == wanted or (source.how == "among" and not source.exprs[0](context, variables)):
                break
            value = one(drawer, context, rng, variables)
            found += [] if value in found else [value]
        return fit(type_, found)

    return make


def _item_maker(source: ValueSource, type_: Type, evaluator: Callable[[Expr], Run]) -> Maker:
    """The function that draws a single value of a source."""
    exprs = list(map(evaluator, source.exprs))
    options, weights, name, skew = source.options, source.weights, source.name, source.skew
    totals = list(accumulate(weights))
    case_makers = {value: maker(case, evaluator) for value, case in source.cases.items()}

    def between(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> Any:
        count, value_at = steps(source, type_, exprs[0](context, variables), exprs[1](context, variables))
        return value_at(position(count, skew, rng))

    def weighted(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> Any:
        return options[bisect(totals, rng.random() * totals[-1], 0, len(totals) - 1)]

    def cases(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> Any:
        by = text_of(exprs[0](context, variables))
        case = case_makers.get(by) or case_makers.get(by.lower()) or case_makers.get("else")
        if case is None:
            raise EvaluationError(f'{source.exprs[0].place}: there is no case for "{by}", and no else')
        return case(drawer, context, rng, variables)

    def text(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> str:
        assert source.bank
        values = {blank: expr(context, variables) for blank, expr in zip(options, exprs, strict=True)}
        return rng.choice(source.bank.of(drawer.split)).render(values)

    def slot(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> str:
        basis = exprs[0](context, variables) if exprs else None
        return drawer.record(*drawer.slots.draw(name, (basis, drawer.atoms_of(basis)) if basis else None, rng))

    def pool(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> str:
        entry = pick(drawer.entries(source), skew, rng)
        return drawer.record(entry, (normalise(entry),) if source.open else ())

    def pattern_or_faker(drawer: Drawer, context: Context, rng: Rng, variables: Variables) -> str:
        make = partial(fill if source.how == "pattern" else fake, name, rng)
        return drawer.record(*drawer.slots.until_owned(make)) if source.open else make()

    makers: dict[str, Maker] = {
        "is": lambda _, context, rng, variables: exprs[0](context, variables),
        "enum": weighted if weights else lambda _, context, rng, variables: rng.choice(options),
        "among": lambda _, context, rng, variables: pick(exprs[0](context, variables), skew, rng),
        "chance": lambda _, context, rng, variables: rng.chance(weights[0]),
        "near": lambda _, context, rng, variables: _near(exprs[0](context, variables), type_, source, rng),
        "between": between,
        "cases": cases,
        "slot": slot,
        "pool": pool,
    }
    return makers.get(source.how, text if source.bank else pattern_or_faker)


def position(count: int, skew: str, rng: Rng) -> int:
    """From 0 up to `count`. Only + and * are used, whose results are the same on every machine."""
    point = rng.random()
    if skew == "middle":
        point = (point + rng.random() + rng.random()) / 3
    elif skew:
        point = point * point if skew == "low" else (1 - point * point) % 1 if skew == "high" else point
    return int(point * count)


def pick(items: Sequence[Any], skew: str, rng: Rng) -> Any:
    return items[position(len(items), skew, rng)] if items else None


def steps(source: ValueSource, type_: Type, low: Any, high: Any) -> tuple[int, Callable[[int], Any]]:
    """How many numbers, dates or times there are from low to high in the source's steps, and the one at a position."""
    if low is None or high is None or low > high:
        raise EvaluationError(f"{source.exprs[0].place}: there is no value between {low} and {high}")
    step: Any
    if clock := isinstance(low, time):
        low, high, step = datetime.combine(_EPOCH, low), datetime.combine(_EPOCH, high), _MINUTE * int(source.step or 5)
    elif isinstance(low, date):
        step = (_MINUTE if isinstance(low, datetime) else _DAY) * int(source.step or 1)
    elif type_.kind in ("money", "decimal"):
        step = source.step or Decimal(1).scaleb(-type_.places)
    else:
        step = int(source.step or 1)
    count = int((high - low) // step + 1)
    return count, (lambda at: (low + at * step).time()) if clock else (lambda at: low + at * step)


def _near(value: Any, type_: Type, source: ValueSource, rng: Rng) -> Any:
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
