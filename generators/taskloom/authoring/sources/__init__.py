"""Reads the tables of a database or of spreadsheets, without changing them."""

from pathlib import Path

from taskloom.authoring.sources.raw import Dataset, ForeignKey, RawColumn, RawTable
from taskloom.errors import TaskloomError
from taskloom.runtime.stores import is_postgres

__all__ = ["Dataset", "ForeignKey", "RawColumn", "RawTable", "read_tables"]

_SOURCES = "a PostgreSQL URL, a SQLite file, CSV or xlsx files, an OpenAPI 3 document or a JSON list of tools"


def read_tables(source: str) -> Dataset:
    from taskloom.authoring.sources import sheets, sqlite

    if is_postgres(source):
        from taskloom.authoring.sources import postgres

        return postgres.read(source)
    path = Path(source.removeprefix("sqlite:///"))
    if not source or not path.exists():
        # What looks like an address may hold a password, so it is not repeated.
        what = (
            "this address cannot be read" if any(mark in source for mark in ("://", "=", "@")) else f"no {path} exists"
        )
        raise TaskloomError(f"{what}; --from takes {_SOURCES}")
    if path.is_dir() or path.suffix.lower() in sheets.ENDINGS:
        return sheets.read(path)
    if not sqlite.is_database(path):
        raise TaskloomError(f"{path} is not one of the things that --from takes: {_SOURCES}")
    return sqlite.read(path)
