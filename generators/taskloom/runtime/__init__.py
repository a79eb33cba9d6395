"""Stores, tools and sessions: what happens when an agent makes a call."""

from taskloom.runtime.session import Result, Session, start_state
from taskloom.runtime.setup import TOOLS_VERSION, Setup
from taskloom.runtime.state import Overlay, Write
from taskloom.runtime.store import Entry, MemoryStore, Store
from taskloom.runtime.tool import Refusal, Tool, ToolContext, ToolSchema
from taskloom.runtime.toolbox import app_tools, toolbox
from taskloom.runtime.workspace import DiskWorkspace, MemoryWorkspace, Workspace

__all__ = [
    "TOOLS_VERSION",
    "DiskWorkspace",
    "Entry",
    "MemoryStore",
    "MemoryWorkspace",
    "Overlay",
    "Refusal",
    "Result",
    "Session",
    "Setup",
    "Store",
    "Tool",
    "ToolContext",
    "ToolSchema",
    "Workspace",
    "Write",
    "app_tools",
    "start_state",
    "toolbox",
]
