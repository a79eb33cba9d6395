"""Watches plug-ins while they run. Asking twice would not do: `date.today()` agrees with itself all day."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from taskloom.errors import Refusal
from taskloom.plugins import Plugin
from taskloom.spec import Domain

_CLOCKS = frozenset(
    {"date.today", "datetime.today", "datetime.now", "datetime.utcnow"}
    | {f"time.{name}" for name in ("localtime", "gmtime", "ctime", "asctime", "strftime")}
    | {f"time.{name}{unit}" for name in ("time", "monotonic", "perf_counter", "clock_gettime") for unit in ("", "_ns")}
)


@contextmanager
def impurities(domain: Domain) -> Iterator[list[str]]:
    """Gives a list, which gains a message whenever a plug-in reads a clock, disagrees with itself or crashes."""
    found: list[str] = []
    functions = {plugin: plugin.target for plugin in domain.plugins if plugin.kind != "app"}
    for plugin in functions:
        plugin.target = _watched(plugin, found)
    try:
        yield found
    finally:
        for plugin, function in functions.items():
            plugin.target = function


def _watched(plugin: Plugin, found: list[str]) -> Callable[..., Any]:
    """The plug-in's function, wrapped to report in `found`. A tool runs once only, since it changes the rows."""
    function, takes_rows = plugin.target, plugin.kind != "function"
    advice = "use `rows.now`" if takes_rows else "pass it `today` or `now`"

    def run(*values: Any, **named: Any) -> Any:
        shown = [f"{name}={value!r}" for name, value in named.items()] if takes_rows else map(str, values)
        call = f"the plug-in call {plugin.name}({', '.join(shown)})"

        def watch(frame: FrameType, event: str, called: Any) -> None:
            if event == "c_call":
                clock = ".".join(filter(None, (called.__module__, called.__qualname__)))
                if clock in _CLOCKS:
                    where = f"{frame.f_code.co_filename}:{frame.f_lineno}"
                    found.append(f"{where}: {call} reads the clock with {clock}(); {advice} instead")

        outer, collecting = sys.getprofile(), gc.isenabled()
        gc.disable()  # Hypothesis times each collection, which would pass for the plug-in reading the clock
        sys.setprofile(watch)
        try:
            result = function(*values, **named)
        except Exception as error:
            if takes_rows and not isinstance(error, Refusal):  # a session would pass it off as a refused call
                found.append(f"{call} raised {error!r}")
            raise
        finally:
            sys.setprofile(outer)
            if collecting:
                gc.enable()
        if plugin.kind != "tool" and (again := function(*values, **named)) != result:
            found.append(f"{call} gave {result!r}, and then {again!r}")
        return result

    return run
