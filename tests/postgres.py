"""Fixtures for PostgreSQL: a server, a cluster that a test may restart, and PgBouncer in transaction mode."""

import os
import pwd
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest


def _binaries():
    """Debian keeps the server's programs off the PATH, in a folder for each version."""
    initdb = shutil.which("initdb")
    if initdb:
        return Path(initdb).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), key=lambda path: float(path.parent.name), default=None)


def _missing(reason):
    if os.environ.get("TASKLOOM_REQUIRE_POSTGRES") == "1":
        pytest.fail(reason)
    pytest.skip(reason)


def _as_server(home):
    """Arguments for subprocess. Neither PostgreSQL nor PgBouncer runs as root."""
    nobody = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
    if nobody:
        os.chown(home, nobody.pw_uid, nobody.pw_gid)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
    return {"cwd": home, "env": environment} | ({"user": nobody.pw_uid, "group": nobody.pw_gid} if nobody else {})


def _url(folder):
    return f"postgresql://taskloom@/postgres?host={quote(folder, safe='')}&port=5432"


class Cluster:
    """A private server on a unix socket."""

    def __init__(self, binaries, home):
        self.binaries, self.home, self.url = binaries, home, _url(home)
        self._run("initdb", "data", "-U", "taskloom", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")

    def _run(self, program, *arguments):
        command = [self.binaries / program, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, **_as_server(self.home))
        if done.returncode:
            pytest.fail(f"{program} failed:\n{done.stdout}{done.stderr}")

    def start(self):
        if not Path(self.home, "data/postmaster.pid").exists():
            options = f"-c listen_addresses='' -c unix_socket_directories='{self.home}' -c fsync=off"
            self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "-D", "data", "-m", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()


@pytest.fixture(scope="session")
def _cluster():
    binaries = _binaries() or _missing("PostgreSQL is not installed (no initdb)")
    # Not pytest's folder: the path of a socket must be short, and another account must be able to enter it.
    with tempfile.TemporaryDirectory(prefix="taskloom-pg-") as home:
        cluster = Cluster(binaries, home)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop("immediate")


@pytest.fixture
def cluster(_cluster):
    """The private cluster, which is running again after the test."""
    yield _cluster
    _cluster.start()


@pytest.fixture(scope="session")
def postgres_url(request):
    """The server named by TASKLOOM_TEST_POSTGRES, or else the private cluster."""
    return os.environ.get("TASKLOOM_TEST_POSTGRES") or request.getfixturevalue("_cluster").url


_PGBOUNCER = """
[databases]
* = host={server} port=5432 user=taskloom
[pgbouncer]
unix_socket_dir = {home}
listen_port = 5432
auth_type = any
pool_mode = transaction
default_pool_size = {size}
server_login_retry = 0.1
query_wait_timeout = {wait}
logfile = {home}/log
"""


@contextmanager
def _pooler(cluster, size, wait):
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer") or _missing("PgBouncer is not installed")
    with tempfile.TemporaryDirectory(prefix="taskloom-pool-") as home:
        Path(home, "pgbouncer.ini").write_text(_PGBOUNCER.format(server=cluster.home, home=home, size=size, wait=wait))
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], **_as_server(home)) as process:
            try:
                for _ in range(500):
                    try:
                        psycopg.connect(_url(home)).close()
                        break
                    except psycopg.OperationalError:
                        time.sleep(0.02)
                else:
                    pytest.fail(f"PgBouncer did not start:\n{Path(home, 'log').read_text()}")
                yield _url(home)
            finally:
                process.kill()


@pytest.fixture
def pgbouncer(cluster):
    """Starts a PgBouncer with a pool of the given size before the private cluster, and gives its URL."""
    with ExitStack() as stack:
        yield lambda size, wait=30: stack.enter_context(_pooler(cluster, size, wait))
