"""Working days and hours, counted from a world's today."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from taskloom.rng import Rng


@dataclass(frozen=True)
class Dates:
    """Draws dates that never fall on a weekend."""

    today: date
    rng: Rng

    def past(self, fewest: int, most: int) -> date:
        """A day between so many days ago, or the Friday before it."""
        day = self.today - timedelta(days=self.rng.between(fewest, most))
        return day - timedelta(days=max(day.weekday() - 4, 0))

    def future(self, fewest: int, most: int) -> date:
        """A day between so many days ahead, or the Monday after it."""
        day = self.today + timedelta(days=self.rng.between(fewest, most))
        return day + timedelta(days=7 - day.weekday()) if day.weekday() > 4 else day

    def working_days_ago(self, fewest: int, most: int | None = None) -> date:
        day = self.today
        for _ in range(fewest if most is None else self.rng.between(fewest, most)):
            day -= timedelta(days={0: 3, 6: 2}.get(day.weekday(), 1))
        return day

    def during(self, day: date) -> datetime:
        """A moment in the office hours of a day."""
        return datetime.combine(day, time(self.rng.between(8, 17), self.rng.between(0, 59)))
