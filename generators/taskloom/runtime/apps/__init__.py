"""The apps that work on files, pages and SQL. Each is a module of its name with a function `tools(app)`."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module

from taskloom.runtime.apps.revisions import RevisedTool
from taskloom.runtime.setup import TOOLS_VERSION
from taskloom.runtime.tool import Tool
from taskloom.spec.schema import App


@lru_cache(maxsize=256)
def builtin_tools(app: App, version: int = TOOLS_VERSION) -> Sequence[Tool]:
    """The terminal's tool is listed here regardless; a session offers it only if its workspace allows it."""
    tools: Sequence[Tool] = import_module(f"{__name__}.{app.builtin}").tools(app)
    return [tool.former if version == 1 and isinstance(tool, RevisedTool) else tool for tool in tools]
