"""Getting over a lost connection: waiting for a server that restarts, and removing what it kept while it was down."""

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

from taskloom.errors import TaskloomError
from taskloom.runtime.stores.database import ConnectionLost, Database

T = TypeVar("T")

WAIT_SECONDS = 5.0  # for a server to come back, before a call fails
_PAUSE_SECONDS = 0.1

_lock = threading.Lock()
_leftovers: dict[str, list[Database]] = {}  # by URL, the stores that were closed while their server was down


def reconnected(database: Database, action: Callable[[], T], *, wait: bool = True) -> T:
    """The result of an action on a new connection. It is tried again whenever that connection is lost too.

    Connecting proves nothing by itself, since a pooler accepts clients while the server behind it is down.
    """
    deadline = time.monotonic() + WAIT_SECONDS * wait
    while True:
        try:
            database.reconnect()
            return action()
        except ConnectionLost:
            if time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE_SECONDS)


def remove(database: Database) -> None:
    """Remove a temporary store. If its server is down, this fails, and `remove_leftovers` finishes the job."""
    try:
        try:
            database.remove()
        except ConnectionLost:  # only the first of many episodes waits for a server that stays down
            reconnected(database, database.remove, wait=database.url not in _leftovers)
    except ConnectionLost as error:
        with _lock:
            _leftovers.setdefault(database.url, []).append(database)
        raise TaskloomError(f"{error}; it will be removed if this process reaches the server again") from None
    remove_leftovers(database.url)


def remove_leftovers(url: str) -> None:
    """Remove the stores that this process closed while the server at this URL was down."""
    with _lock:
        waiting = _leftovers.pop(url, [])
    while waiting:
        with closing(waiting[-1]) as database, suppress(TaskloomError):  # not a fault of the caller's own episode
            try:
                reconnected(database, database.remove, wait=False)
            except ConnectionLost:
                with _lock:
                    _leftovers.setdefault(url, []).extend(waiting)
                return
        waiting.pop()


@atexit.register
def _remove_all_leftovers() -> None:
    for url in list(_leftovers):
        remove_leftovers(url)
