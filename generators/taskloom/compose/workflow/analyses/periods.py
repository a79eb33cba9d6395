"""The periods that a brief can ask about, drawn from the span of the data."""

from dataclasses import dataclass
from datetime import date, timedelta

from taskloom.rng import Rng

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    """A run of days, both ends included."""

    kind: str  # month, quarter, year, months or days
    first: date
    last: date

    @property
    def months(self) -> int:
        return _index(self.last) - _index(self.first) + 1

    @property
    def month_before(self) -> date:
        return _start(_index(self.first) - 1)

    def before(self) -> "Period":
        """The period of the same length that ends where this one starts."""
        length = self.last - self.first + _DAY
        first = self.first - length if self.kind == "days" else _start(_index(self.first) - self.months)
        return Period(self.kind, first, self.first - _DAY)

    def earlier(self) -> "Period":
        """The period before, or for a run of days the same start and an earlier end."""
        if self.kind == "days":
            return Period(self.kind, self.first, self.last - (self.last - self.first) / 3)
        return self.before()


def draw_period(earliest: date, latest: date, today: date, rng: Rng, *, monthly: bool = False) -> Period | None:
    """A part of the span, most often a recent one. In data about the past it is over by today."""
    past = earliest < today and latest - today < today - earliest
    latest = min(latest, today - _DAY) if past else latest
    slack = _DAY * (4 if past and latest < today - _DAY else 1)
    low, high = _index(earliest - _DAY * 6) + 1, _index(latest + slack) - 1
    whole = high - low + 1  # months that the data covers from end to end
    if monthly:
        count = min(rng.between(3, 6), whole - 1)
        last = high - rng.between(0, min(2, whole - 1 - count))
        return _months("months", last - count + 1, count) if count >= 3 else None
    sizes = [("days", 0)] * 2 + [("month", 1)] * (whole >= 2) + [("months", rng.between(2, 6))] * 2 * (whole >= 7)
    kind, count = rng.choice(sizes + [("quarter", 3)] * min(whole // 6, 2) + [("year", 12)] * (whole >= 24))
    if kind == "days":
        span = (latest - earliest).days + 1
        if span < 4:
            return None
        length = rng.between(max(2, span // 4), max(2, span * 3 // 5))
        length = length // 7 * 7 if length >= 14 else length
        first = latest - _DAY * (length - 1 + rng.between(0, (span - length) // 3))
        monday = first - _DAY * first.weekday()
        first = monday if length % 7 == 0 and monday >= earliest else first
        return Period(kind, first, first + _DAY * (length - 1))
    stride = count if kind in ("quarter", "year") else 1
    starts = [at for at in range(low, high - count + 2) if at % stride == 0]
    return _months(kind, rng.choice(starts[-3:]), count)


def _months(kind: str, first: int, count: int) -> Period:
    return Period(kind, _start(first), _start(first + count) - _DAY)


def _index(day: date) -> int:
    return day.year * 12 + day.month - 1


def _start(index: int) -> date:
    return date(index // 12, index % 12 + 1, 1)
