"""The main loop of a worker process: it reads pickled jobs from stdin and writes their outcomes to stdout."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.isolation.pool import WorkerError
from taskloom.wording import Texts

TEXTS = Texts("tools/workers.yaml")
_IDLE_BYTES = 150_000_000  # a worker that still holds more after a job is replaced


def serve() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get among the replies
    _limit_memory()
    with suppress(EOFError):  # the parent has ended
        while True:
            replies.write(_reply(*pickle.load(sys.stdin.buffer)))
            replies.flush()


def _reply(function: Callable[..., object], arguments: tuple[object, ...], seconds: float) -> bytes:
    failure: Exception
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)  # its signal ends the process, also inside native code
    try:
        return pickle.dumps((function(*arguments), None, _is_small()))
    except TaskloomError as error:
        return pickle.dumps((None, error, _is_small()))
    except ImportError as error:
        failure = TaskloomError(f"taskloom is not installed whole: {error}")
    except MemoryError:
        failure = MemoryError()  # the parent puts it into words, which takes memory
    except BaseException as error:  # a panic in Rust is no Exception
        failure = WorkerError(TEXTS("raised", error=type(error).__name__, message=" ".join(str(error).split())[:120]))
    return pickle.dumps((None, failure, False))


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # a lower limit is in force, or the system has none
            resource.setrlimit(resource.RLIMIT_AS, (limits.WORKER_BYTES, limits.WORKER_BYTES))


def _is_small() -> bool:
    try:
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") < _IDLE_BYTES
    except OSError:  # not Linux
        return True
