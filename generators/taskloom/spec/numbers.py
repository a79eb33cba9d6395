"""Numbers as people and spreadsheets write them, with thousands separators and a decimal point or comma."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

CURRENCY = re.compile("[$€£¥]|USD|EUR|GBP|CHF")
_NOTATIONS = {
    ".": re.compile(r"-?(0|[1-9]\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})?(\.\d+)?(?<=\d)(?:[eE][-+]\d\d?)?", re.ASCII),
    ",": re.compile(r"-?(0|[1-9]\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?", re.ASCII),
}


def parse_number(text: str, mark: str) -> Decimal | None:
    """The number in a cell, if it is one when `mark` is the decimal mark. A currency or per cent sign is ignored."""
    text = CURRENCY.sub("", unicodedata.normalize("NFKC", text)).strip("% ")
    text = re.sub(r"(?<=\d)[ '’](?=\d{3}\b)", "", text).replace("−", "-")
    text = re.sub(r"^\((.*)\)$|^([^-]*)-$", r"-\1\2", text).removeprefix("+").replace("- ", "-")
    if not _NOTATIONS[mark].fullmatch(text):
        return None
    return Decimal(text.replace("," if mark == "." else ".", "").replace(",", "."))


def readings(text: str) -> dict[str, Decimal]:
    """The numbers that a cell may be, by decimal mark: two for 1,234, and none for a word."""
    return {mark: number for mark in _NOTATIONS if (number := parse_number(text, mark)) is not None}


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The decimal marks that these cells prove. 12.50 and 1,234,567 prove a point; 1,234 and 12 prove nothing."""
    marked = (readings(cell) for cell in set(cells) if "." in cell or "," in cell)
    return {mark for found in marked if len(found) == 1 for mark in found}
