"""The check on a document that is revised in place, whose every word is known."""

import re
from dataclasses import dataclass
from decimal import Decimal
from itertools import zip_longest
from typing import Literal

from taskloom.files import FileError, plain_text
from taskloom.grading.check import Evidence, Finding

_TOKEN = re.compile(r"(?<!\w)(-?)[^\w\s-]?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?!\w)|(\w+)")
_AROUND = 8  # words that a verdict quotes on each side of a difference


@dataclass(frozen=True)
class WordsCheck:
    """A check that a file has just these words and numbers, in order. Case, punctuation and layout do not count."""

    goal: int | None
    path: str
    text: str
    kind: Literal["file_words"] = "file_words"

    def judge(self, evidence: Evidence) -> Finding:
        evidence.claimed_files.add(self.path)
        claim = f"{self.path} has the changes that were asked for, and no others"
        try:
            text = plain_text(evidence.workspace.read(self.path))
        except FileError as error:
            return Finding(self.kind, claim, False, "a readable file", f"that {error}")
        wanted, found = ([], []) if text == self.text else (_tokens(self.text), _tokens(text))
        at = next((at for at, (one, other) in enumerate(zip_longest(wanted, found)) if one != other), None)
        if at is None:
            return Finding(self.kind, claim, True)
        quotes = (" ".join(map(str, tokens[max(at - _AROUND, 0) : at + _AROUND]))[:400] for tokens in (wanted, found))
        return Finding(self.kind, claim, False, f'"{next(quotes)}"', f'"{next(quotes)}"')


def _tokens(text: str) -> list[str | Decimal]:
    """Words, and numbers by their value: "$1,200.50" is 1200.5."""
    return [word.casefold() or Decimal(sign + digits.replace(",", "")) for sign, digits, word in _TOKEN.findall(text)]
