"""The worker processes of this process. They start when first needed, and each runs one job at a time."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.wording import Texts

TEXTS = Texts("tools/workers.yaml")
T = TypeVar("T")

_START = "import sys; sys.path[:] = sys.argv[1:]; from taskloom.isolation.worker import serve; serve()"
# Only what Python needs to start, since a terminal can read a worker's environment.
_INHERITED = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "SYSTEMROOT")
_SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",  # openpyxl imports numpy, whose threads reserve memory
    "MALLOC_MMAP_THRESHOLD_": "4000000",  # glibc then grows a large database in place, and gives its memory back
}


class WorkerError(Exception):
    """An error for a job that passed a worker's limits or crashed. The message gives the cause."""


def run_isolated(function: Callable[..., T], *arguments: object) -> T:
    """Call a module-level function in a worker. A TaskloomError is raised again here; other failures as WorkerError."""
    result: T = _pool.run((function, arguments, limits.WORKER_SECONDS))
    return result


class _Worker:
    """One worker process, and the pipes to it."""

    def __init__(self) -> None:
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, *map(os.path.abspath, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=environment | _SETTINGS,
                start_new_session=True,
            )
        except OSError as error:
            raise TaskloomError(f"a worker process could not be started: {error.strerror}") from None
        try:
            self.ask((os.getpid, (), limits.WORKER_SECONDS))
        except WorkerError as error:  # a fault of the set-up must not look like the agent's
            self.stop()
            raise TaskloomError(f"a worker process could not be started: {error}") from None

    def ask(self, job: object) -> tuple[Any, Exception | None, bool]:
        """The job's result or its error, and whether the worker is fit for another."""
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(job, self.process.stdin)
            self.process.stdin.flush()
            reply: tuple[Any, Exception | None, bool] = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            code = self.process.wait()
            if code < 0 and -code == signal.SIGPROF:
                raise WorkerError(TEXTS("out_of_time", seconds=limits.WORKER_SECONDS)) from None
            raise WorkerError(TEXTS("crashed", status=code)) from None
        return reply

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.disconnect()

    def disconnect(self) -> None:
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()


class _Pool:
    """The idle workers, and the limit on how many may run at once."""

    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._room = threading.Semaphore(limits.WORKERS)

    def run(self, job: object) -> Any:
        with self._room:
            worker, reusable = self._take(), False
            try:
                result, error, reusable = worker.ask(job)
            finally:
                if reusable:
                    self._idle.append(worker)
                else:
                    worker.stop()
        if isinstance(error, MemoryError):
            raise WorkerError(TEXTS("out_of_memory", most=limits.WORKER_BYTES))
        if error:
            raise error
        return result

    def _take(self) -> _Worker:
        with suppress(IndexError):
            while (worker := self._idle.pop()).process.poll() is not None:
                worker.stop()
            return worker
        return _Worker()

    def stop(self) -> None:
        while self._idle:
            self._idle.pop().stop()

    def leave_to_parent(self) -> None:
        """After a fork: two processes must not talk to one worker."""
        for worker in self._idle:
            worker.disconnect()
            worker.process.poll()  # finds that it is not our child, so that nothing waits for it
        self._idle, self._room = [], threading.Semaphore(limits.WORKERS)


_pool = _Pool()
atexit.register(_pool.stop)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_pool.leave_to_parent)
