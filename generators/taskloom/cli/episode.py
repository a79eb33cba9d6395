"""`taskloom episode`: one attempt at a task, kept in a folder, a command a step."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from taskloom.cli.options import AllowTerminal
from taskloom.cli.output import AsJson, print_result
from taskloom.errors import TaskloomError

Folder = Annotated[Path, typer.Option("--dir", help="The folder that holds the episode.")]


def register(app: typer.Typer) -> None:
    episode = typer.Typer(no_args_is_help=True, help="Attempt one task from the shell.")
    for command in (start, call, say, grade, close):
        episode.command()(command)
    app.add_typer(episode, name="episode")


def start(
    source: Annotated[Path, typer.Argument(metavar="SNAPSHOT", help="A snapshot, or an exported task folder.")],
    folder: Folder,
    id: Annotated[str | None, typer.Argument(metavar="[ID]", help="The task. A task folder needs none.")] = None,
    store: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help='A PostgreSQL URL, or "sqlite". By default TASKLOOM_STORE, then PGHOST, then SQLite.'
        ),
    ] = None,
    workspace: Annotated[Path | None, typer.Option(help="Where the agent's files go, if not in the folder.")] = None,
    allow_terminal: AllowTerminal = False,
    force: Annotated[bool, typer.Option("--force", help="Discard an earlier episode here, and its files.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start an episode, and print what its agent is given."""
    from taskloom.integrations.folder import EpisodeFolder
    from taskloom.integrations.say_tool import ToolsOnly

    place = EpisodeFolder(folder)
    task = place.start(source, id, store=store, workspace=workspace, allow_terminal=allow_terminal, force=force)
    if task.needs_terminal and not allow_terminal:
        print("warning: this task needs the terminal; set TASKLOOM_ALLOW_TERMINAL=1 to offer it", file=sys.stderr)
    with place.session() as session:
        offered, root = ToolsOnly(session), session.workspace.root
    tools, system_prompt = list(offered.tools), offered.system_prompt(task.system_prompt)
    listed = "\n".join(json.dumps(tool["function"], ensure_ascii=False) for tool in tools)
    sections = {"System prompt": system_prompt, "Prompt": task.prompt, "Tools": listed}
    text = "\n\n".join(f"===== {title} =====\n{body.strip()}" for title, body in sections.items())
    data = {"system_prompt": system_prompt, "prompt": task.prompt, "tools": tools}
    print_result(text, {"task": task.id, "workspace": root, **data}, as_json)


def call(
    folder: Folder,
    tool: Annotated[str, typer.Argument(help="The tool's name.")],
    arguments: Annotated[str, typer.Argument(metavar="[JSON]", help="An object, or - to read it from stdin.")] = "{}",
    as_json: AsJson = False,
) -> None:
    """Call a tool and print its result. The exit code is 1 if the tool refuses."""
    from taskloom.integrations.folder import EpisodeFolder
    from taskloom.integrations.say_tool import ToolsOnly

    try:
        values = json.loads(sys.stdin.buffer.read() if arguments == "-" else arguments)
    except (ValueError, RecursionError) as error:
        raise TaskloomError(f"the arguments are not valid JSON: {error}") from None
    with EpisodeFolder(folder).session() as session:
        result = ToolsOnly(session).call(tool, values)
    print_result(result.text, {"ok": result.ok, "text": result.text}, as_json, ok=result.ok)


def say(folder: Folder, text: Annotated[str, typer.Argument(help="The message.")], as_json: AsJson = False) -> None:
    """Take a plain text turn, and print the user's reply if there is one."""
    from taskloom.integrations.folder import EpisodeFolder

    with EpisodeFolder(folder).session() as session:
        reply = session.say(text)
    print_result(reply or "(no reply)", {"reply": reply}, as_json)


def grade(
    folder: Folder,
    task: Annotated[str | None, typer.Option(metavar="ID", help="Refuse an episode of any other task.")] = None,
    final: Annotated[
        bool, typer.Option("--final", help="Show nothing that was expected, and refuse later calls and gradings.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print the verdict on the episode as it stands. The exit code is 1 if it fails."""
    from taskloom.integrations.folder import EpisodeFolder

    id, verdict = EpisodeFolder(folder).grade(task, final=final)
    print_result(f"{id}\n{verdict}", {"task": id, **verdict.to_json()}, as_json, ok=verdict.passed)


def close(folder: Folder) -> None:
    """Remove the episode's database or PostgreSQL schema. The workspace stays."""
    from taskloom.integrations.folder import EpisodeFolder

    EpisodeFolder(folder).close()
