"""The errors that users see. Anything else that escapes is a bug in taskloom."""

import difflib
from collections.abc import Iterable
from functools import lru_cache


class TaskloomError(Exception):
    """Bad input or a faulty set-up. The message is complete and meant for a person."""


class CertificateError(TaskloomError):
    """A task failed its certificate in a way that another draw would only hide."""

    goal = ""  # that the task was drawn for, if it failed before it was a task


class Refusal(Exception):
    """A tool will not do this. The agent reads the message, and nothing changes."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest valid one, or a few of them."""
    return _suggestion(name[:200], tuple(sorted(known)))


@lru_cache(maxsize=1024)  # each task's certificate makes a call that is refused
def _suggestion(name: str, names: tuple[str, ...]) -> str:
    near = difflib.get_close_matches(name, names, n=1)
    if near:
        return f'; did you mean "{near[0]}"?'
    return f"; expected one of: {', '.join(names)}" if 0 < len(names) <= 16 else ""
