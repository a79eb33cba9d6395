"""Where work runs: in this process, in a pool of processes, or on a Dask cluster. The bytes are the same."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from taskloom.errors import TaskloomError
from taskloom.plugins import PluginVersion
from taskloom.snapshot.fingerprint import differences, this_generator
from taskloom.snapshot.manifest import Generator
from taskloom.snapshot.output import Interrupted

T = TypeVar("T")

MOST_WORKERS = 1024
_RESUME = "run the same command with --resume to go on"


class Submit(Protocol):
    """A function that starts a call in a pool."""

    def __call__(self, function: Callable[..., T], /, *arguments: Any) -> Callable[[], T]:
        """Start a call. What is returned waits for its result."""


@dataclass(frozen=True)
class Pool:
    """Where a build's work runs: in this process, in worker processes or on a cluster."""

    submit: Submit
    width: int = 1
    eager: bool = False  # whether submitted work gets done before it is waited for


def _deferred(function: Callable[..., T], /, *arguments: Any) -> Callable[[], T]:
    return partial(function, *arguments)


IN_PROCESS = Pool(_deferred)


def check_workers(workers: int) -> None:
    if not isinstance(workers, int) or not 1 <= workers <= MOST_WORKERS:
        raise TaskloomError(f"workers must be between 1 and {MOST_WORKERS}, not {workers!r}")


@contextmanager
def local_pool(workers: int) -> Iterator[Pool]:
    check_workers(workers)
    if workers == 1:
        yield IN_PROCESS
        return
    # A fork starts with the domains loaded, but is safe only on Linux and without other threads.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    executor = ProcessPoolExecutor(workers, multiprocessing.get_context(method), initializer=_follow_parent)

    def submit(function: Callable[..., T], /, *arguments: Any) -> Callable[[], T]:
        return executor.submit(function, *arguments).result

    try:
        yield Pool(submit, workers, eager=True)
    except BrokenProcessPool as error:
        raise Interrupted(f"a worker process died, perhaps for lack of memory; {_RESUME}") from error
    finally:
        executor.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does: a killed parent cannot tell its workers to."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def dask_pool(address: str, plugins: Iterable[PluginVersion] = ()) -> Iterator[Pool]:
    """Dask runs a lost worker's batches again elsewhere. Each worker must have these plug-ins."""
    try:
        import distributed
    except ImportError:
        raise TaskloomError("--scheduler needs Dask: pip install distributed") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TaskloomError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    generator = this_generator().model_copy(update={"plugins": tuple(plugins)})

    def submit(function: Callable[..., T], /, *arguments: Any) -> Callable[[], T]:
        # One opaque callable, which Dask does not search for keys and collections.
        future = client.submit(_Checked(generator, function, arguments), pure=False)

        def result() -> T:
            try:
                value: T = future.result()
            except (dask.KilledWorker, CancelledError, OSError) as error:
                raise Interrupted(f"the Dask cluster lost a batch ({error}); {_RESUME}") from error
            except ImportError as error:
                raise Interrupted(f"a Dask worker cannot import taskloom ({error}); install it there") from error
            return value

        return result

    with client:
        workers = len(client.nthreads())
        if not workers:
            raise TaskloomError(f"the Dask scheduler at {address} has no workers")
        yield Pool(submit, workers, eager=True)


@dataclass(frozen=True)
class _Checked:
    """A call that runs only where it would give the client's bytes."""

    generator: Generator
    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __call__(self) -> Any:
        if found := differences(self.generator):
            raise Interrupted(f"a Dask worker has another set-up than this machine: {'; '.join(found)}")
        return self.function(*self.arguments)
