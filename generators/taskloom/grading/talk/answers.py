"""The check on the answer to a question."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.facts import same_number


@dataclass(frozen=True)
class Answered:
    """A check that the answer which the customer took is the right one. A list may come in any order."""

    kind: ClassVar[str] = "answered"
    goal: int | None
    topic: int
    values: Sequence[str]  # as `HeardValue.value` has them
    places: int | None  # to which a number is rounded
    text: str

    def judge(self, evidence: Evidence) -> Finding:
        span = evidence.spans.get(self.topic)
        closing = span.closing[1] if span and span.closing else None
        heard = closing.heard if closing else ()
        for _, exchange in evidence.spans[closing.next].exchanges[:1] if closing else ():
            heard = exchange.corrected or heard
        wanted = [evidence.renamed.get(value, value) for value in self.values]
        if all(any(self.is_same(one, value) for one in heard) for value in wanted) and all(
            any(self.is_same(one, value) for value in wanted) for one in heard
        ):
            return Finding(self.kind, self.text, True)
        evidence.harmed.update([self.goal] * bool(heard or (closing and closing.move == "refused")))
        return Finding(self.kind, self.text, False, ", ".join(wanted), ", ".join(heard) or "no answer")

    def is_same(self, heard: str, value: str) -> bool:
        """A date may be told without its year, and a fall without its sign."""
        if heard == value or (heard.startswith("--") and value.endswith(heard[1:])):
            return True
        try:
            number, expected = Decimal(heard), Decimal(value)
        except InvalidOperation:
            return False
        return self.places is not None and same_number(-abs(number) if expected < 0 else number, value, self.places)
