"""Keeps candidates on disk until their turn comes, so that a build's memory does not grow with its domains."""

import os
import pickle
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Self

from taskloom.building.batch import Candidate


class Spool:
    """A nameless file in a folder, which goes when it is closed or the process ends."""

    def __init__(self, folder: Path) -> None:
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def put(self, candidate: Candidate) -> Callable[[], Candidate]:
        """Gives the function that reads it back."""
        offset = self._file.seek(0, os.SEEK_END)
        pickle.dump(candidate, self._file)

        def read() -> Candidate:
            self._file.seek(offset)
            found: Candidate = pickle.load(self._file)
            return found

        return read
