"""The plug-ins that one spec names, and the file in which a stored copy of the spec notes their packages."""

import inspect
import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, cast, get_args

from taskloom.errors import TaskloomError, suggest
from taskloom.plugins import Plugin, PluginKind, PluginUnavailable, offered
from taskloom.resources import FIXTURES
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.faults import Faults, Path
from taskloom.spec.folder import DomainFolder, decode_text
from taskloom.spec.functions import bounded

PACKAGES = "taskloom-plugins.json"  # {"tool send_text": "taskloom-sms"}
_KEY = re.compile(rf"({'|'.join(get_args(PluginKind))}) \w+")


class SpecPlugins:
    """Collects a spec's plug-ins while it is compiled.

    A new spec's plug-ins are loaded at once, so that a fault shows with its line. A stored copy's are loaded on first
    use, so that the tasks which need none of them open without them.
    """

    def __init__(self, folder: DomainFolder, faults: Faults) -> None:
        self.used: dict[str, Plugin] = {}
        self._folder, self._faults = folder, faults
        self._stored = _read_packages(folder)

    def use(self, kind: PluginKind, name: str, path: Path, keywords: Collection[str] | None = None) -> Plugin:
        """With `keywords`, its function must take the rows and then exactly these arguments."""
        plugin = self._named(kind, name)
        if not plugin.distribution:
            try:
                plugin.load()
            except PluginUnavailable as error:
                self._faults.add(path, str(error))
                return plugin
            if keywords is not None and (mismatch := _mismatch(plugin, keywords)):
                self._faults.add(path, f"{plugin} is called with ({', '.join(['rows', *keywords])}): {mismatch}")
        return plugin

    def include(self, name: str) -> str:
        """The text of a shared spec: the domain's own, a bundled one, or else a plug-in app, which is copied in."""
        file = f"include/{name}.yaml"
        if f"app {name}" in self._stored:
            self._named("app", name)
        try:
            return self._folder.read(file, "apps")
        except TaskloomError:
            if (self._folder.root / file).exists():
                raise
            if name not in (apps := offered("app")) and f"app {name}" not in self._stored:
                files = [*(self._folder.root / "include").glob("*.yaml"), *(FIXTURES / "apps").glob("*.yaml")]
                hint = suggest(name, apps.union(path.stem for path in files))
                raise TaskloomError(f'there is no file "{file}" and no installed plug-in app "{name}"{hint}') from None
        path = self._named("app", name).target
        self._folder.files[file] = decode_text(path.read_bytes(), str(path))
        return self._folder.files[file]

    def use_all_noted(self) -> None:
        """Takes a stored copy's word for its plug-ins, since its goals may never be compiled."""
        self.used |= self._stored

    def note_packages(self) -> None:
        """Adds the file of packages to the domain's files. It has no versions, so an upgrade changes no spec."""
        self._folder.files.pop(PACKAGES, None)
        if self.used:
            packages = {key: each.distribution or each.installed.distribution for key, each in self.used.items()}
            self._folder.files[PACKAGES] = json.dumps(packages, indent=2, sort_keys=True) + "\n"

    def _named(self, kind: PluginKind, name: str) -> Plugin:
        key = f"{kind} {name}"
        return self.used.setdefault(key, self._stored.get(key) or Plugin(kind, name))


@dataclass(frozen=True)
class PluginFunction:
    """A plug-in as a function of the expression language. What it raises or returns is brought into the language."""

    plugin: Plugin

    def __call__(self, context: Context, *values: Any) -> Any:
        function = self.plugin.target
        try:
            result = function(*values)
        except Exception as error:
            raise EvaluationError(f"the plug-in {self.plugin.name} raised {error!r}") from None
        return Decimal(repr(result)) if isinstance(result, float) else bounded(result)


def _read_packages(folder: DomainFolder) -> dict[str, Plugin]:
    if not (folder.root / PACKAGES).is_file():
        return {}
    try:
        packages = json.loads(folder.read(PACKAGES))
    except (ValueError, RecursionError):
        packages = None
    if not (isinstance(packages, dict) and all(_KEY.fullmatch(k) and isinstance(v, str) for k, v in packages.items())):
        raise TaskloomError(f"{folder.label(PACKAGES)} is damaged: expected a JSON object of package names")
    parts = {key: key.split(" ") for key in packages}
    return {key: Plugin(cast(PluginKind, kind), name, packages[key]) for key, (kind, name) in parts.items()}


def _mismatch(plugin: Plugin, keywords: Collection[str]) -> str:
    try:
        inspect.signature(plugin.target).bind(None, **dict.fromkeys(keywords))
    except TypeError as error:
        return str(error)
    except ValueError:  # a compiled function need not have a signature
        pass
    return ""
