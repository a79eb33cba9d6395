"""The episodes that one server holds open. Each has two unrelated secrets: the trainer's id and the agent's key."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager

from taskloom.errors import TaskloomError
from taskloom.integrations.say_tool import ToolsOnly
from taskloom.jsontypes import Json
from taskloom.runtime import Result, ToolSchema
from taskloom.tasks import Episode

_log = logging.getLogger(__name__)


class NoSuchEpisode(TaskloomError):
    """An error for an id or key that no open episode has."""

    def __init__(self) -> None:
        super().__init__("there is no such episode; it may have been closed, or have expired")


class ServerFull(TaskloomError):
    """An error for a new episode when the most that are allowed are open."""


class HostedEpisode:
    """One open episode. Its calls may come from any thread, and run one at a time."""

    def __init__(self, start: AbstractContextManager[Episode], clock: Callable[[], float]) -> None:
        self.id = secrets.token_hex(16)
        self.key = secrets.token_hex(16)
        with ExitStack() as resources:
            self._episode = resources.enter_context(start)
            self.offered = ToolsOnly(self._episode)
            self._resources = resources.pop_all()
        self.used = clock()
        self._clock = clock
        self._lock = threading.Lock()
        self._closed = False
        self.queue = asyncio.Lock()  # the agent's calls wait here, on the event loop, so that they hold one thread only
        self.open_requests = 0  # of the agent

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def tools(self) -> Sequence[ToolSchema]:
        return self.offered.tools

    @property
    def read_only_tools(self) -> Collection[str]:
        return self.offered.read_only_tools

    def call(self, name: str, arguments: Json) -> Result:
        with self.held():
            return self.offered.call(name, arguments)

    @contextmanager
    def held(self) -> Iterator[Episode]:
        """The episode, locked against other threads."""
        with self._lock:
            if self._closed:
                raise NoSuchEpisode
            try:
                yield self._episode
            finally:
                self.used = self._clock()

    def close(self) -> None:
        with self.held():
            self._closed = True
            self._resources.close()


class OpenEpisodes:
    """The episodes of one server, by the trainer's id and by the agent's key."""

    def __init__(self, limit: int, idle_seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.limit = limit
        self.idle_seconds = idle_seconds
        self._clock = clock
        self._room = threading.Semaphore(limit)
        self._lock = threading.Lock()
        self._by_id: dict[str, HostedEpisode] = {}
        self._by_key: dict[str, HostedEpisode] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def open(self, start: AbstractContextManager[Episode]) -> HostedEpisode:
        if not self._room.acquire(blocking=False):
            raise ServerFull(f"{self.limit:,} episodes are open; close some, or raise --max-episodes")
        try:
            hosted = HostedEpisode(start, self._clock)
        except BaseException:
            self._room.release()
            raise
        with self._lock:
            self._by_id[hosted.id] = self._by_key[hosted.key] = hosted
        return hosted

    def for_trainer(self, id: str) -> HostedEpisode:
        return self._use(self._by_id.get(id))

    def for_agent(self, key: str) -> HostedEpisode:
        return self._use(self._by_key.get(key))

    def close(self, hosted: HostedEpisode) -> None:
        with self._lock:
            if self._by_id.pop(hosted.id, None) is None:
                raise NoSuchEpisode
            del self._by_key[hosted.key]
        try:
            hosted.close()
        finally:
            self._room.release()

    def expire(self) -> None:
        """Close the episodes that nobody has used for `idle_seconds`."""
        self._close_where(lambda hosted: not hosted.busy and self._clock() - hosted.used > self.idle_seconds)

    def close_all(self) -> None:
        self._close_where(lambda _: True)

    def _close_where(self, wanted: Callable[[HostedEpisode], bool]) -> None:
        with self._lock:
            episodes = list(self._by_id.values())
        for hosted in filter(wanted, episodes):
            try:
                self.close(hosted)
            except NoSuchEpisode:
                continue
            except (
                Exception
            ) as error:  # one broken store, or a folder that a shell has wrecked, must not keep the others open
                _log.warning("an episode was not removed cleanly: %s", error)

    def _use(self, hosted: HostedEpisode | None) -> HostedEpisode:
        if hosted is None:
            raise NoSuchEpisode
        hosted.used = self._clock()
        return hosted
