"""The command line. Exit codes: 0 done, 1 a check or verdict failed, 2 bad input, 3 a bug in taskloom."""

import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from taskloom.errors import CertificateError, TaskloomError

# Each of these modules has `register(app)`, and imports the engine only when a command runs.
_MODULES = ("generate", "verify", "browse", "export", "report", "authoring", "fuzz", "episode", "serve", "run", "tau2")


def _print_version(wanted: bool) -> None:
    if wanted:
        from taskloom import __version__

        print(f"taskloom {__version__}")
        raise typer.Exit


def build_app() -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )

    @app.callback()
    def taskloom(
        debug: Annotated[bool, typer.Option("--debug", help="Show the traceback of an error.")] = False,
        version: Annotated[
            bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
        ] = False,
    ) -> None:
        """Compile YAML domain specs and a seed into certified tool-use tasks."""

    for name in _MODULES:
        importlib.import_module(f"{__name__}.{name}").register(app)
    return app


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code. `--debug` may stand anywhere before a `--`."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    end = arguments.index("--") if "--" in arguments else len(arguments)
    debug = "--debug" in arguments[:end]
    arguments[:end] = [argument for argument in arguments[:end] if argument != "--debug"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the locale lacks must not end the command
    if argv is None and arguments[:1] == ["episode"]:
        # A process for each step of an agent: collecting would take a fifth of its time.
        gc.disable()
    if argv is None and arguments[:1] in (["episode"], ["generate"]):
        atexit.register(gc.freeze)  # the collections at exit would free only what the system is about to
    try:
        build_app()(arguments, prog_name="taskloom")
        return 0
    except SystemExit as done:
        return done.code if isinstance(done.code, int) else int(done.code is not None)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        code, message = _explain(error)
        if debug:
            import traceback

            traceback.print_exception(error)
        else:
            print("\n".join([f"error: {message}", *getattr(error, "__notes__", ())]), file=sys.stderr)
        return code


def _explain(error: Exception) -> tuple[int, str]:
    """The exit code and the message for an error."""
    if isinstance(error, TaskloomError):
        return 1 if isinstance(error, CertificateError) else 2, str(error)
    if isinstance(error, OSError):
        return 2, f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return 3, f"{type(error).__name__}: {error}\nThis is a bug in taskloom; --debug shows the traceback."
