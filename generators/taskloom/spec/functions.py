"""The functions of the expression language. Each takes the context first, then its arguments."""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal, localcontext
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Any

from taskloom import limits
from taskloom.rng import Rng
from taskloom.spec import types as t
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.typerules import arithmetic, item_of, quotient, unify
from taskloom.spec.types import Type
from taskloom.wording.grammar import WEEKDAYS


@dataclass(frozen=True)
class Function:
    """A function of the expression language: its types, and the Python that computes it."""

    params: tuple[Type, ...]
    result: Type | Callable[..., Type]  # or computed from the arguments' types
    run: Callable[..., Any]
    optional: int = 0  # how many of the last parameters may be left out


def text_of(value: Any, width: int = 0) -> str:
    """A value as text, padded with zeros to a width."""
    if type(value) is str or type(value) is int:
        return str(value).zfill(width) if width else str(value)
    text = "" if value is None else f"{value:f}" if isinstance(value, Decimal) else str(t.encode(value))
    return text.zfill(width)


def bounded(value: Any) -> Any:
    """The value, unless it is too large. Products and joins can double in size at each step."""
    if isinstance(value, (str, list)):
        if len(value) > limits.TEXT_CHARACTERS:
            raise EvaluationError(f"a text or list is longer than {limits.TEXT_CHARACTERS:,}")
    elif isinstance(value, int) and abs(value) > 10**30:
        raise EvaluationError("a number is too large")
    return value


def shifted(clock: time, by: timedelta) -> time:
    return (datetime.combine(date(2000, 1, 1), clock) + by).time()


def extreme(context: Context, best: Callable[..., Any], items: Sequence[Any], key: Any, *default: Any) -> Any:
    """The language's min and max. A tie is reported to the context."""
    if not context.spend(items):
        if default:
            return default[0]
        raise EvaluationError(f"{best.__name__} of an empty list; give it a default=")
    if key is None:
        return best(items)
    ranks = [key(item) for item in items]
    top = best(ranks)
    if ranks.count(top) > 1:
        context.tie()
    return items[ranks.index(top)]


def ordered(context: Context, items: Sequence[Any], key: Any, reverse: bool) -> list[Any]:
    """The language's sorted. A tie is reported to the context."""
    if key is None:
        return sorted(context.spend(items), reverse=reverse)
    ranked = sorted(((key(item), item) for item in context.spend(items)), key=operator.itemgetter(0), reverse=reverse)
    if any(first[0] == second[0] for first, second in pairwise(ranked)):
        context.tie()
    return [item for _, item in ranked]


def _only(context: Context, items: Sequence[Any]) -> Any:
    if len(items) != 1:
        raise EvaluationError(f"only() found {len(items)} items")
    return items[0]


def _distinct(context: Context, items: Sequence[Any]) -> list[Any]:
    return list({repr(item) if isinstance(item, list | dict) else item: item for item in context.spend(items)}.values())


def _sqrt(context: Context, number: Decimal | int) -> Decimal:
    if number < 0:
        raise EvaluationError("a negative number has no square root")
    return Decimal(number).sqrt()


def correlation(pairs: Sequence[tuple[Any, Any]]) -> Decimal | None:
    """Pearson's correlation. As in SQL, it skips pairs with an empty value, and is empty if a side never varies."""
    pairs = [(x, y) for x, y in pairs if x is not None and y is not None]
    xs, ys = [x for x, _ in pairs], [y for _, y in pairs]

    def spread(first: list[Any], second: list[Any]) -> Decimal:
        return Decimal(len(pairs) * sum(map(operator.mul, first, second)) - sum(first) * sum(second))

    with localcontext(prec=120):  # enough for the sums to be exact
        scale = (spread(xs, xs) * spread(ys, ys)).sqrt()
        together = spread(xs, ys)
    return together / scale if scale else None


def _minutes(start: Any, end: Any) -> int:
    if isinstance(start, time):
        start, end = datetime.combine(date.min, start), datetime.combine(date.min, end)
    return int((end - start).total_seconds()) // 60


def _day(value: date) -> date:
    return value.date() if isinstance(value, datetime) else value


def _join(context: Context, items: Sequence[Any], between: str) -> str:
    texts = [text_of(item) for item in context.spend(items)]
    context.spend(range(sum(map(len, texts)) + len(texts) * len(between)))
    return between.join(texts)


def _replace(context: Context, text: str, old: str, new: str) -> str:
    context.spend(range(text.count(old) * len(new)))
    return text.replace(old, new)


def _rng(context: Context) -> Rng:
    if context.rng is None:
        raise EvaluationError("random values are for building worlds and picking variables only")
    return context.rng


_OPERATORS: dict[type, Callable[..., Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def _calculate(context: Context, text: str) -> Decimal | None:
    """The value of arithmetic that an agent typed; empty if it is not arithmetic. Decimal's limits bound the work."""

    def value(node: ast.expr) -> Decimal:
        if isinstance(node, ast.Constant) and type(node.value) in (int, float):
            return Decimal(repr(node.value))
        if isinstance(node, ast.UnaryOp):
            return _OPERATORS[type(node.op)](value(node.operand))
        if isinstance(node, ast.BinOp):
            return _OPERATORS[type(node.op)](value(node.left), value(node.right))
        raise ValueError(text)

    if len(text) > 200 or not set(text) <= set("0123456789.+-*/%^() "):
        return None
    try:
        result = t.rounded(value(ast.parse(text.strip().replace("^", "**"), mode="eval").body), 6)
    except (SyntaxError, ValueError, KeyError, ArithmeticError):
        return None
    return Decimal(f"{result.normalize():f}")


def _same(first: Type, *rest: Type) -> Type:
    return first


def _total(items: Type) -> Type:
    return arithmetic(item_of(items), t.INT)


def _zipped(*lists: Type) -> Type:
    return t.list_of(Type("tuple", fields=tuple((str(at), item_of(each)) for at, each in enumerate(lists))))


def _rounding(number: Type, *places: Type) -> Type:
    return arithmetic(number, t.DECIMAL) if places else t.INT


_LIST, _NUMBER, _DAY = t.list_of(t.ANY), t.DECIMAL, Type("day")  # a day is a date or a datetime
_NUMBERS = t.list_of(_NUMBER)
_PAIRS = t.list_of(Type("tuple", fields=(("0", _NUMBER), ("1", _NUMBER))))

FUNCTIONS: dict[str, Function] = {
    "abs": Function((_NUMBER,), _same, lambda c, x: abs(x)),
    "all": Function((_LIST,), t.BOOL, lambda c, xs: all(c.spend(xs))),
    "any": Function((_LIST,), t.BOOL, lambda c, xs: any(c.spend(xs))),
    "at": Function((t.DATE, t.TIME), t.DATETIME, lambda c, day, clock: datetime.combine(day, clock)),
    "calculate": Function((t.TEXT,), Type("decimal", places=6), _calculate),
    "ceil": Function((_NUMBER,), t.INT, lambda c, x: math.ceil(x)),
    "coalesce": Function((t.ANY, t.ANY), unify, lambda c, x, other: other if x is None else x),
    "correlation": Function((_PAIRS,), Type("decimal", places=3), lambda c, pairs: correlation(c.spend(pairs))),
    "date": Function((t.DATE,), t.DATE, lambda c, day: day),
    "date_of": Function((_DAY,), t.DATE, lambda c, moment: _day(moment)),
    "day": Function((_DAY,), t.INT, lambda c, day: day.day),
    "days": Function((t.INT,), t.DURATION, lambda c, n: timedelta(n)),
    "days_between": Function((_DAY, _DAY), t.INT, lambda c, start, end: (_day(end) - _day(start)).days),
    "distinct": Function((_LIST,), _same, _distinct),
    "endswith": Function((t.TEXT, t.TEXT), t.BOOL, lambda c, text, end: text.endswith(end)),
    "first": Function((_LIST,), item_of, lambda c, xs: xs[0] if xs else None),
    "floor": Function((_NUMBER,), t.INT, lambda c, x: math.floor(x)),
    "hour": Function((t.ANY,), t.INT, lambda c, moment: moment.hour),
    "hours": Function((t.INT,), t.DURATION, lambda c, n: timedelta(hours=n)),
    "hours_between": Function((t.ANY, t.ANY), t.DECIMAL, lambda c, start, end: Decimal(_minutes(start, end)) / 60),
    "join": Function((_LIST, t.TEXT), t.TEXT, _join),
    "len": Function((t.ANY,), t.INT, lambda c, xs: len(xs)),
    "lower": Function((t.TEXT,), t.TEXT, lambda c, text: text.lower()),
    "matches": Function((t.TEXT, t.TEXT), t.BOOL, lambda c, text, glob: fnmatchcase(text, glob)),
    "mean": Function((_NUMBERS,), lambda xs: quotient(item_of(xs), t.INT), lambda c, xs: Decimal(sum(xs)) / len(xs)),
    "minutes": Function((t.INT,), t.DURATION, lambda c, n: timedelta(minutes=n)),
    "minutes_between": Function((t.ANY, t.ANY), t.INT, lambda c, start, end: _minutes(start, end)),
    "month": Function((_DAY,), t.INT, lambda c, day: day.month),
    "only": Function((_LIST,), item_of, _only),
    "random_chance": Function((_NUMBER,), t.BOOL, lambda c, p: _rng(c).chance(float(p))),
    "random_choice": Function((_LIST,), item_of, lambda c, xs: _rng(c).choice(xs)),
    "random_int": Function((t.INT, t.INT), t.INT, lambda c, low, high: _rng(c).between(low, high)),
    "random_sample": Function((_LIST, t.INT), _same, lambda c, xs, n: _rng(c).sample(c.spend(xs), n)),
    "range": Function((t.INT, t.INT, t.INT), t.list_of(t.INT), lambda c, *ends: list(c.spend(range(*ends))), 2),
    "replace": Function((t.TEXT, t.TEXT, t.TEXT), t.TEXT, _replace),
    "round": Function((_NUMBER, t.INT), _rounding, lambda c, x, *n: t.rounded(x, *n) if n else int(t.rounded(x, 0)), 1),
    "split": Function((t.TEXT, t.TEXT), t.list_of(t.TEXT), lambda c, text, *mark: text.split(*mark), 1),
    "sqrt": Function((_NUMBER,), t.DECIMAL, _sqrt),
    "startswith": Function((t.TEXT, t.TEXT), t.BOOL, lambda c, text, start: text.startswith(start)),
    "sum": Function((_NUMBERS,), _total, lambda c, xs: sum(c.spend(xs))),
    "text": Function((t.ANY,), t.TEXT, lambda c, value: text_of(value)),
    "time": Function((t.TIME,), t.TIME, lambda c, clock: clock),
    "time_of": Function((t.DATETIME,), t.TIME, lambda c, moment: moment.time()),
    "upper": Function((t.TEXT,), t.TEXT, lambda c, text: text.upper()),
    "weekday": Function((_DAY,), t.enum(*WEEKDAYS), lambda c, day: WEEKDAYS[day.weekday()]),
    "year": Function((_DAY,), t.INT, lambda c, day: day.year),
    "zip": Function((_LIST, _LIST, _LIST), _zipped, lambda c, *xs: c.spend(list(zip(*xs, strict=False))), 1),
}
