"""Checks on the files that an attempt leaves, by content and whichever program wrote them."""

from taskloom.grading.files.stray import stray_files

FILE_CHECKS: tuple[type, ...] = ()

__all__ = ["FILE_CHECKS", "stray_files"]
