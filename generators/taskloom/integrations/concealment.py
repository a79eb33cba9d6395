"""Hides a server's secrets from the commands that its terminal runs, which could otherwise read them in /proc."""

import ctypes
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from taskloom.errors import TaskloomError

_PR_SET_DUMPABLE, _PR_CAPBSET_DROP, _CAP_SYS_PTRACE = 4, 24, 19  # from linux/prctl.h and linux/capability.h
_WAY_OUT = "Leave out --allow-terminal, or the token"


def hide_secrets(token: str | None = None, store: str | None = None) -> None:
    """Blank this process's environment and these arguments as /proc shows them, and close its memory to commands.

    Call it before any thread starts. Raises TaskloomError if a command could still find the token there.
    """
    hidden = False
    if sys.platform == "linux":
        with suppress(OSError):
            _blank([os.fsencode(secret) for secret in (token, store) if secret])
            hidden = _close_memory()
    if not token:
        return
    if not hidden:
        raise TaskloomError(f"on this system the terminal could read the server's token. {_WAY_OUT}")
    if _shows(os.getppid(), token):
        raise TaskloomError(
            f"the terminal could read the token from process {os.getppid()}, which started this server. "
            f"{_WAY_OUT}, or start taskloom directly or with `exec`"
        )


def _blank(secrets: list[bytes]) -> None:
    """Overwrite the memory in which the kernel put the arguments and the environment."""
    fields = Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()
    arguments, arguments_end, environment, environment_end = map(int, fields[45:49])  # 48 to 51 in proc(5)
    if not arguments or not environment:
        raise OSError("the kernel does not say where they are")
    for name, value in os.environb.items():
        if name:
            os.putenv(name, value)  # makes a copy, for libraries such as libpq that still need it
    ctypes.memset(environment, 0, environment_end - environment)
    words = ctypes.string_at(arguments, arguments_end - arguments).split(b"\0")
    for secret in secrets:
        words = [word.removesuffix(secret).ljust(len(word), b"*") for word in words]
    ctypes.memmove(arguments, b"\0".join(words), arguments_end - arguments)


def _close_memory() -> bool:
    """Keep debuggers and /proc/PID/mem out. Commands of root lose the capability that would let them in."""
    prctl = ctypes.CDLL(None).prctl
    prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]
    prctl(_PR_CAPBSET_DROP, _CAP_SYS_PTRACE, 0, 0, 0)  # fails for other users, who do not have it
    return bool(prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0) == 0)


def _shows(process: int, token: str) -> bool:
    """Whether a process has the token in its arguments or its environment, as a launcher such as `uv run` does."""
    whole = re.compile(rb"(?<![\w./-])" + re.escape(os.fsencode(token)) + rb"(?![\w./-])")
    for part in ("cmdline", "environ"):
        with suppress(OSError):  # what the server cannot read, its commands cannot either
            if whole.search(Path(f"/proc/{process}/{part}").read_bytes()):
                return True
    return False
