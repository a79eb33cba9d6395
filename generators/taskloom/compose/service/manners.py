"""How each bundled persona builds a message. Their words are in templates/service/phrases.yaml."""

from dataclasses import dataclass

from taskloom.rng import Rng
from taskloom.wording.styles import AmountForm, DateForm, ValueStyle


@dataclass(frozen=True)
class Manner:
    """Each number is a chance."""

    greets: float
    closes: float
    signs: float  # that their details stand under the message
    identifies_last: float  # or else, that they come after the requests
    explains: float  # that a request with no cause has its `because`
    paragraphs: float  # that a request which follows from the one before starts a paragraph
    lists: float  # that three or more requests are set out as a list
    merges: float  # that two requests share a sentence, if they can
    dates: tuple[DateForm, ...]
    amounts: tuple[AmountForm, ...]
    is_letter: bool = False  # the greeting and the last words have lines of their own, and nothing is contracted

    def style(self, rng: Rng) -> ValueStyle:
        return ValueStyle(rng.choice(self.dates), rng.chance(0.45), rng.choice(self.amounts))


MANNERS = {
    "brisk": Manner(
        greets=0.35,
        closes=0.3,
        signs=0.7,
        identifies_last=0.3,
        explains=0.2,
        paragraphs=0.3,
        lists=0.6,
        merges=0.7,
        dates=("short", "short_month_first", "iso", "day_first"),
        amounts=("symbol",),
    ),
    "friendly": Manner(
        greets=0.9,
        closes=0.8,
        signs=0.15,
        identifies_last=0.4,
        explains=0.6,
        paragraphs=0.4,
        lists=0.1,
        merges=0.5,
        dates=("ordinal", "month_first", "month_ordinal", "weekday", "day_first"),
        amounts=("symbol", "symbol", "words"),
    ),
    "formal": Manner(
        greets=1,
        closes=0.9,
        signs=0.8,
        identifies_last=0.3,
        explains=0.55,
        paragraphs=0.7,
        lists=0.2,
        merges=0.5,
        dates=("day_first", "month_first", "ordinal", "weekday"),
        amounts=("symbol", "cents"),
        is_letter=True,
    ),
    "flustered": Manner(
        greets=0.6,
        closes=0.6,
        signs=0,
        identifies_last=0.65,
        explains=0.6,
        paragraphs=0,
        lists=0,
        merges=0.6,
        dates=("short", "short_month_first", "month_ordinal", "ordinal"),
        amounts=("symbol", "words"),
    ),
}
