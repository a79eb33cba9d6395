"""Stores that keep an episode in real tables, on SQLite or PostgreSQL."""

import secrets

from taskloom.errors import TaskloomError
from taskloom.runtime.store import Store
from taskloom.runtime.stores.database import Database
from taskloom.runtime.stores.recovery import remove_leftovers
from taskloom.runtime.stores.sql import SqlStore
from taskloom.runtime.stores.sqlite import Sqlite, unused_file
from taskloom.spec.context import State
from taskloom.world import World

__all__ = ["SqlStore", "connect", "is_postgres", "open_store"]

_SQLITE = "sqlite:///"


def is_postgres(url: str) -> bool:
    return url.startswith(("postgresql://", "postgres://"))


def connect(url: str, name: str) -> Database:
    """The place of one episode, seeded or not: the file that the URL names, or the schema `taskloom_<name>`."""
    if is_postgres(url):
        from taskloom.runtime.stores.postgres import Postgres

        return Postgres(url, f"taskloom_{name}")
    if url.startswith(_SQLITE) and url != _SQLITE:
        return Sqlite(url.removeprefix(_SQLITE))
    # The URL is not repeated, since it may hold a password.
    raise TaskloomError("a store's URL must be sqlite:///PATH or postgresql://[USER@][HOST][/DATABASE]")


def open_store(url: str, world: World, start: State) -> Store:
    """A freshly seeded store that shares nothing with any other, and removes what it made when closed."""
    name = secrets.token_hex(8)
    database = connect(url, name)
    if isinstance(database, Sqlite):
        database = Sqlite(unused_file(database.path, name))
    store = SqlStore(database, world.domain.tables, start, mark=name, temporary=True)
    try:
        store.seed()
    except BaseException:
        store.abandon()
        raise
    remove_leftovers(database.url)
    return store
