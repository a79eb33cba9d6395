"""Watches plug-in functions while they run. Asking twice would not do: `date.today()` agrees with itself all day."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from taskloom.spec import Domain
from taskloom.spec.functions import Plugin

_CLOCKS = frozenset(
    {"date.today", "datetime.today", "datetime.now", "datetime.utcnow"}
    | {f"time.{name}" for name in ("localtime", "gmtime", "ctime", "asctime", "strftime")}
    | {f"time.{name}{unit}" for name in ("time", "monotonic", "perf_counter", "clock_gettime") for unit in ("", "_ns")}
)


@contextmanager
def impurities(domain: Domain) -> Iterator[list[str]]:
    """Gives a list, which gains a message whenever a plug-in reads a clock or disagrees with itself."""
    found: list[str] = []
    plugins = {each.run: each.run.function for each in domain.catalogue.plugins.values() if type(each.run) is Plugin}
    for plugin, function in plugins.items():
        plugin.function = _watched(plugin.name, function, found)
    try:
        yield found
    finally:
        for plugin, function in plugins.items():
            plugin.function = function


def _watched(name: str, function: Callable[..., Any], found: list[str]) -> Callable[..., Any]:
    """The plug-in's function, wrapped to report in `found` if it reads a clock or gives two results."""

    def run(*values: Any) -> Any:
        call = f"the plug-in call {name}({', '.join(map(str, values))})"

        def watch(frame: FrameType, event: str, called: Any) -> None:
            if event == "c_call":
                clock = ".".join(filter(None, (called.__module__, called.__qualname__)))
                if clock in _CLOCKS:
                    where = f"{frame.f_code.co_filename}:{frame.f_lineno}"
                    found.append(f"{where}: {call} reads the clock with {clock}(); pass it `today` or `now` instead")

        outer = sys.getprofile()
        sys.setprofile(watch)
        try:
            result = function(*values)
        finally:
            sys.setprofile(outer)
        if (again := function(*values)) != result:
            found.append(f"{call} gave {result!r}, and then {again!r}")
        return result

    return run
