"""`taskloom serve`: episodes over MCP, one on stdio or many on HTTP."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from taskloom.cli.options import AllowTerminal
from taskloom.cli.output import AsJson, print_result
from taskloom.errors import TaskloomError
from taskloom.integrations.concealment import hide_secrets


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    source: Annotated[
        Path | None, typer.Argument(metavar="[SNAPSHOT]", help="With --http: a snapshot or an exported task folder.")
    ] = None,
    folder: Annotated[Path | None, typer.Option("--dir", help="Serve this started episode on stdio.")] = None,
    app: Annotated[str | None, typer.Option(metavar="NAME", help="With --dir: offer this app's tools only.")] = None,
    http: Annotated[
        int | None, typer.Option(metavar="PORT", min=0, max=65535, help="Serve many episodes; 0 picks a free port.")
    ] = None,
    host: Annotated[str, typer.Option(help="The address to bind. Any but loopback needs a token.")] = "127.0.0.1",
    token: Annotated[str | None, typer.Option(envvar="TASKLOOM_TOKEN", help="The trainer's bearer token.")] = None,
    store: Annotated[
        str | None, typer.Option(metavar="URL", help="A SQLite or PostgreSQL URL. By default rows stay in memory.")
    ] = None,
    idle_timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.1, help="Close an unused episode.")] = 3600,
    max_episodes: Annotated[int, typer.Option(min=1, help="How many may be open at once.")] = 16384,
    allow_terminal: AllowTerminal = False,
    as_json: AsJson = False,
) -> None:
    """Serve episodes over MCP: `--dir DIR` on stdio, or `SNAPSHOT --http PORT`."""
    if folder is not None and source is None and http is None and store is None:
        _serve_folder(folder, app, allow_terminal)
        return
    if source is None or http is None or folder is not None or app is not None:
        raise TaskloomError("give either --dir DIR [--app NAME], or SNAPSHOT --http PORT [--store URL]")

    from taskloom.integrations.http_episodes import OpenEpisodes
    from taskloom.integrations.http_server import HttpService, listen, serve_http
    from taskloom.integrations.task_source import open_source
    from taskloom.runtime.stores import connect

    if allow_terminal:
        hide_secrets(token, store)
    with listen(host, http, token) as listener:
        episodes = OpenEpisodes(max_episodes, idle_timeout)
        service = HttpService(open_source(source), episodes, store=store, token=token, allow_terminal=allow_terminal)
        if store:
            connect(store, "server").close()  # a wrong URL shows now, not at the first episode
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        print_result(f"Serving {source} at {url}", {"url": url}, as_json)
        sys.stdout.flush()
        serve_http(service, listener)


def _serve_folder(folder: Path, app: str | None, allow_terminal: bool) -> None:
    from taskloom.integrations.folder import EpisodeFolder

    with EpisodeFolder(folder).session(app, allow_terminal) as session:
        from taskloom.integrations.mcp_server import serve_stdio
        from taskloom.integrations.say_tool import ToolsOnly

        if session.workspace.allow_terminal:
            hide_secrets()
        offered = ToolsOnly(session, offers_say=app is None or app == session.setup.apps[0])
        serve_stdio(f"taskloom_{app}" if app else "taskloom", offered, offered.instructions)
