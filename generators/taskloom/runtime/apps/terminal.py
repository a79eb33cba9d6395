"""A shell in the workspace. It is no sandbox: a command can do whatever the user who runs taskloom can."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from taskloom import limits
from taskloom.files import FileError
from taskloom.runtime.apps.filetool import text_param, tool
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.runtime.workspace import DiskWorkspace, Workspace
from taskloom.spec.schema import App
from taskloom.wording import Texts

TEXTS = Texts("tools/terminal.yaml")
# sh counts a file's size in blocks of 512 bytes, and memory in KiB. A lower limit that is already in force stays.
_CAPPED_SHELL = (
    f"ulimit -f {limits.COMMAND_FILE_BYTES // 512} 2>/dev/null; ulimit -d {limits.COMMAND_BYTES // 1024} 2>/dev/null; "
    'exec /bin/sh -c "$1"'
)


@tool(TEXTS, text_param("command"), writes=True)
def run_command(context: ToolContext, command: str) -> str:
    workspace = context.workspace
    if not workspace.allow_terminal:
        raise Refusal(TEXTS("switched_off"))
    if isinstance(workspace, DiskWorkspace):
        return _run(command, workspace.root)
    with tempfile.TemporaryDirectory(prefix="taskloom-") as folder:
        return _run_on_copy(command, workspace, DiskWorkspace(folder))


def _run_on_copy(command: str, workspace: Workspace, disk: DiskWorkspace) -> str:
    """Run a command on a copy of an in-memory workspace, and bring back the files that it changed."""
    before = {path: workspace.draft(path) for path in workspace.paths()}
    disk.seed(before)
    result = _run(command, disk.root)
    changed = disk.changed(before)
    for path in changed:
        if path in before:
            workspace.remove(path)
    for path in sorted(set(changed) & set(disk.paths())):
        try:
            workspace.write(path, disk.read(path))
        except FileError as error:
            result += "\n" + TEXTS("not_kept", cause=error)
    return result[: limits.RESULT_CHARACTERS]


def _run(command: str, folder: str) -> str:
    """Run a command in a folder under the limits, and give its exit status and output."""
    # A fresh environment keeps the user's keys and the store's address out of the agent's sight.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)])
    environment = {"PATH": path, "HOME": folder, "LANG": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": "1"}
    with tempfile.TemporaryFile() as output:
        try:
            process = subprocess.Popen(
                ["/bin/sh", "-c", _CAPPED_SHELL, "sh", command],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            raise Refusal(TEXTS("not_started", cause=error.strerror)) from None
        try:
            status = TEXTS("exited", code=process.wait(limits.COMMAND_SECONDS))
        except subprocess.TimeoutExpired:
            status = TEXTS("timed_out", seconds=limits.COMMAND_SECONDS)
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)  # and whatever it left running
            process.wait()
        size, half = output.seek(0, os.SEEK_END), (limits.RESULT_CHARACTERS - 600) // 2
        output.seek(0)
        shown = output.read(2 * half)
        if size > 2 * half:
            output.seek(size - half)
            gap = TEXTS("left_out", count=size - 2 * half)
            shown = shown[:half] + f"\n{gap}\n".encode() + output.read(half)
    return f"{status}\n{shown.decode(errors='replace').replace(chr(0), '')}".rstrip()


def tools(app: App) -> tuple[Tool, ...]:
    return (run_command,)
