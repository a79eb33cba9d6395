"""The registry of plug-ins: what installed packages offer through entry points. docs/extending.md is the manual.

Nothing is looked up until a spec, a stored task or `--format` names a plug-in.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from taskloom.errors import TaskloomError, suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

PluginKind = Literal["function", "tool", "app", "check", "export"]
NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


class PluginUnavailable(TaskloomError, ImportError):
    """A plug-in is missing, is offered twice or cannot be loaded. A build stops for it, as for any failed import."""


class PluginFault(TaskloomError):
    """A plug-in raised an error, or did what its kind may not."""


@dataclass(frozen=True, order=True)
class PluginVersion:
    """A plug-in, and the release of the package that offers it."""

    kind: PluginKind
    name: str
    distribution: str
    version: str


@dataclass(eq=False)
class Plugin:
    """A plug-in by name. It is found and imported on first use."""

    kind: PluginKind
    name: str
    distribution: str = ""  # the package that a stored spec had it from

    def __str__(self) -> str:
        return f'the plug-in {self.kind} "{self.name}"'

    @cached_property
    def installed(self) -> PluginVersion:
        """Where it comes from here. This imports nothing of it."""
        return _version(self.kind, self._entry_point)

    @cached_property
    def target(self) -> Any:
        """What the entry point names: the path of a YAML file for an app, and otherwise a function."""
        origin = f"{self} of the package {self.installed.distribution}"
        try:
            target = self._entry_point.load()
        except (Exception, SystemExit) as error:
            raise PluginUnavailable(f"{origin} cannot be loaded: {error!r}") from error
        if not (isinstance(target, Path) and target.is_file() if self.kind == "app" else callable(target)):
            wanted = "the pathlib.Path of a YAML file that exists" if self.kind == "app" else "a function"
            raise PluginUnavailable(f"{origin} must be {wanted}, but {self._entry_point.value} is {target!r:.200}")
        return target

    def load(self) -> None:
        """Raise PluginUnavailable now, if using it would."""
        _ = self.target

    @cached_property
    def _entry_point(self) -> "EntryPoint":
        found = [entry for entry in _entry_points(self.kind) if entry.name == self.name]
        if not found and self.distribution:
            raise PluginUnavailable(f"{self} is not installed; it comes from the package {self.distribution}")
        if not found:
            hint = suggest(self.name, offered(self.kind))
            raise PluginUnavailable(f"no installed package offers {self} (entry points taskloom.{self.kind}s){hint}")
        packages = [_version(self.kind, entry).distribution for entry in found]
        if len(found) > 1:
            raise PluginUnavailable(f"{self} is offered by {' and '.join(sorted(packages))}; keep only one of them")
        if self.distribution and _normalised(packages[0]) != _normalised(self.distribution):
            raise PluginUnavailable(
                f"{self} comes from the package {self.distribution}, but the one installed is from {packages[0]}"
            )
        return found[0]


def offered(kind: PluginKind) -> set[str]:
    """The names of the installed plug-ins of a kind."""
    return {entry.name for entry in _entry_points(kind)}


def difference(recorded: PluginVersion) -> str:
    """How the installed plug-in differs from a recorded one. Empty if it does not."""
    plugin = Plugin(recorded.kind, recorded.name, recorded.distribution)
    try:
        version = plugin.installed.version
    except PluginUnavailable as error:
        return f"{error} (version {recorded.version})"
    return "" if version == recorded.version else f"{recorded.distribution} is {version}, not {recorded.version}"


def _entry_points(kind: PluginKind) -> "list[EntryPoint]":
    from importlib.metadata import entry_points  # only here: `taskloom --help` imports this module

    return list(entry_points(group=f"taskloom.{kind}s"))


def _version(kind: PluginKind, entry: "EntryPoint") -> PluginVersion:
    assert entry.dist
    return PluginVersion(kind, entry.name, entry.dist.name, entry.dist.version)


def _normalised(distribution: str) -> str:
    """Build tools spell one package's name in several ways."""
    return re.sub(r"[-_.]+", "-", distribution).lower()
