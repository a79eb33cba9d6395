"""Runs an agent on a snapshot's tasks, and reads the results."""

from taskloom.running.agents import AGENTS, built_in
from taskloom.running.comparison import Comparison, compare
from taskloom.running.curriculum import Curriculum
from taskloom.running.endpoint import Endpoint
from taskloom.running.folder import Run, open_run
from taskloom.running.loop import Agent, play
from taskloom.running.records import Attempt, Settings
from taskloom.running.results import PassRate, Results, read_results
from taskloom.running.reuse import export_passes, regrade
from taskloom.running.schedule import run
from taskloom.tasks.conversation import Conversation, ToolCall, Turn

__all__ = [
    "AGENTS",
    "Agent",
    "Attempt",
    "Comparison",
    "Conversation",
    "Curriculum",
    "Endpoint",
    "PassRate",
    "Results",
    "Run",
    "Settings",
    "ToolCall",
    "Turn",
    "built_in",
    "compare",
    "export_passes",
    "open_run",
    "play",
    "read_results",
    "regrade",
    "run",
]
