"""Tasks, attempts at them, and their stored form."""

from taskloom.tasks.episode import Episode
from taskloom.tasks.record import task_from_json, task_from_line, task_line, task_to_json
from taskloom.tasks.replay import replay
from taskloom.tasks.task import DIFFICULTIES, Call, Features, Step, StepSort, Task, TextTurn

__all__ = [
    "DIFFICULTIES",
    "Call",
    "Episode",
    "Features",
    "Step",
    "StepSort",
    "Task",
    "TextTurn",
    "replay",
    "task_from_json",
    "task_from_line",
    "task_line",
    "task_to_json",
]
