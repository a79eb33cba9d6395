"""Checks on the files that an attempt leaves, by content and whichever program wrote them."""

from taskloom.grading.files.bib import BibCheck
from taskloom.grading.files.facts import FactsCheck
from taskloom.grading.files.grids import TableComparison, compare_table
from taskloom.grading.files.kept import KeptCheck
from taskloom.grading.files.stray import stray_files
from taskloom.grading.files.table import TableCheck
from taskloom.grading.files.words import WordsCheck

FILE_CHECKS: tuple[type, ...] = (TableCheck, FactsCheck, BibCheck, KeptCheck, WordsCheck)

__all__ = [
    "FILE_CHECKS",
    "BibCheck",
    "FactsCheck",
    "KeptCheck",
    "TableCheck",
    "TableComparison",
    "WordsCheck",
    "compare_table",
    "stray_files",
]
