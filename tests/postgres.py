"""The `postgres_url` fixture: a server named by TASKLOOM_TEST_POSTGRES, or else a private cluster."""

import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

import pytest


def _binaries():
    """Debian keeps the server's programs off the PATH, in a folder for each version."""
    initdb = shutil.which("initdb")
    if initdb:
        return Path(initdb).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), key=lambda path: float(path.parent.name), default=None)


def _run(*command, home):
    # PostgreSQL refuses to run as root.
    nobody = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
    if nobody:
        os.chown(home, nobody.pw_uid, nobody.pw_gid)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
    account = {"user": nobody.pw_uid, "group": nobody.pw_gid} if nobody else {}
    done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True, **account)
    if done.returncode:
        pytest.fail(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")


@pytest.fixture(scope="session")
def postgres_url():
    if url := os.environ.get("TASKLOOM_TEST_POSTGRES"):
        yield url
        return
    binaries = _binaries()
    if binaries is None:
        reason = "PostgreSQL is not installed (no initdb), and TASKLOOM_TEST_POSTGRES names no server"
        if os.environ.get("TASKLOOM_REQUIRE_POSTGRES") == "1":
            pytest.fail(reason)
        pytest.skip(reason)
    # Not pytest's folder: the path of a socket must be short, and another account must be able to enter it.
    with tempfile.TemporaryDirectory(prefix="taskloom-pg-") as home:
        data = f"{home}/data"
        _run(binaries / "initdb", data, "-U", "taskloom", "-A", "trust", "-E", "UTF8", "--locale=C", "-N", home=home)
        options = f"-c listen_addresses='' -c unix_socket_directories='{home}' -c fsync=off"
        _run(binaries / "pg_ctl", "start", "-D", data, "-l", f"{home}/log", "-o", options, home=home)
        try:
            yield f"postgresql://taskloom@/postgres?host={quote(home, safe='')}&port=5432"
        finally:
            _run(binaries / "pg_ctl", "stop", "-D", data, "-m", "immediate", home=home)
