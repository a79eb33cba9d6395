"""Compile YAML domain specs and a seed into certified tool-use tasks."""

import importlib
from typing import TYPE_CHECKING, Any

from taskloom.errors import Refusal, TaskloomError

if TYPE_CHECKING:
    from taskloom.building.build import generate
    from taskloom.building.source import Source, source
    from taskloom.grading import Verdict
    from taskloom.snapshot import Snapshot, load
    from taskloom.spec.pluginrows import Rows
    from taskloom.tasks import Episode, Task

__all__ = [
    "Episode",
    "Refusal",
    "Rows",
    "Snapshot",
    "Source",
    "Task",
    "TaskloomError",
    "Verdict",
    "generate",
    "load",
    "source",
]
__version__ = "0.1.0"

# Imported on first use, so that `taskloom --help` does not load the engine.
_HOMES = {
    "Snapshot": "snapshot",
    "load": "snapshot",
    "generate": "building.build",
    "source": "building.source",
    "Source": "building.source",
    "Task": "tasks",
    "Episode": "tasks",
    "Verdict": "grading",
    "Rows": "spec.pluginrows",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
