"""An agent's steps written to a file in one place, and graded from it in another.

The file has a JSON object for each step: a call (`name`, `arguments`), a message (`text`), or what a shell command
did to the workspace (`files`). The grader has the answers, so it never runs an agent's command.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TextIO

from pydantic import TypeAdapter

from taskloom.files import Content
from taskloom.grading import Verdict
from taskloom.jsontypes import Json
from taskloom.runtime import MemoryWorkspace, Result, Session, Workspace
from taskloom.runtime.apps.terminal import run_command
from taskloom.tasks import Task
from taskloom.tasks.conversation import Conversation, ToolCall, Turn

_Changes = dict[str, Content | None]  # by path; a file that was removed has None


@cache
def _changes() -> TypeAdapter[_Changes]:
    return TypeAdapter(_Changes)


class RecordedSession(Session):
    """A session that writes each step to a file. It has a terminal if its task needs one, so keep it in a container."""

    workspace: MemoryWorkspace

    def __init__(self, task: Task, record: TextIO) -> None:
        workspace = MemoryWorkspace(task.setup.files, allow_terminal=task.needs_terminal)
        super().__init__(task.world, task.setup, workspace=workspace)
        self.chat_over = False
        self._record = record

    def call(self, name: str, arguments: Json = None) -> Result:
        before, is_full = dict(self.workspace.files), self._is_full()
        result = super().call(name, arguments)
        if is_full:
            return result
        if self.toolbox.get(name) is run_command:
            after = self.workspace.files
            changed = {path: after.get(path) for path in before | after if after.get(path) is not before.get(path)}
            self._write({"files": _changes().dump_python(changed, mode="json", warnings=False)})
        else:
            self._write({"name": name, "arguments": arguments})
        return result

    def say(self, text: str) -> str | None:
        reply = super().say(text)
        self._write({"text": text})
        self.chat_over = reply is None
        return reply

    def _write(self, step: Mapping[str, Json]) -> None:
        print(json.dumps(step), file=self._record, flush=True)


def grade_record(task: Task, lines: Iterable[str]) -> Verdict:
    """The verdict on the recorded steps, played in a new episode. As in a chat, steps after its end do not count."""
    with task.start() as episode:
        conversation = Conversation(task, episode)
        for step in map(json.loads, lines):
            if "files" in step:
                _apply(_changes().validate_python(step["files"]), episode.workspace)
            elif "text" in step:
                conversation.take(Turn(step["text"]))
            else:
                conversation.take(Turn(calls=(ToolCall(step["name"], json.dumps(step["arguments"] or {})),)))
            if conversation.over:
                break
        return episode.grade()


def _apply(changes: _Changes, workspace: Workspace) -> None:
    for path in changes:
        if workspace.exists(path):
            workspace.remove(path)
    for path, content in changes.items():
        if content is not None:
            workspace.write(path, content)
