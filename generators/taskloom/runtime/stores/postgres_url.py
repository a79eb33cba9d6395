"""Connecting to a PostgreSQL URL, with its credentials kept out of messages and files."""

import os
import re
from typing import Any
from urllib.parse import quote, urlencode

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict

from taskloom.errors import TaskloomError

_SECRETS = ("password", "sslpassword", "oauth_client_secret", "scram_client_key", "scram_server_key")
_VARIABLES = {"host": "PGHOST", "port": "PGPORT", "user": "PGUSER", "dbname": "PGDATABASE"}
_CONNECT_SECONDS = 15


def open_connection(url: str) -> psycopg.Connection[Any]:
    """A connection in autocommit mode. The URL's own time-out wins.

    It prepares no statements and has no application name: PgBouncer would leave both on a server connection that other
    clients share. It does give each client its own encoding.
    """
    seconds = os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS)
    settings: dict[str, Any] = {"connect_timeout": seconds} | _settings(url) | {"client_encoding": "UTF8"}
    try:
        return psycopg.connect(autocommit=True, prepare_threshold=None, **settings)
    except (psycopg.Error, UnicodeError) as error:
        raise TaskloomError(f"cannot connect to PostgreSQL: {cause_of(error, url)}") from None


def local_name(url: str, application: str) -> str:
    """SQL that shows one transaction under this name in pg_stat_activity, unless the URL gives a name."""
    name = _settings(url).get("application_name", application)
    return sql.SQL("SET LOCAL application_name = {}").format(name).as_string()


def cause_of(error: Exception, url: str) -> str:
    """The driver's message, on one line and without secrets."""
    cause = " ".join(str(error).split())
    for secret in filter(None, [*map(_settings(url).get, _SECRETS), os.environ.get("PGPASSWORD")]):
        cause = cause.replace(secret, "***")
    return cause


def _settings(url: str) -> dict[str, Any]:
    try:
        # With a bare @ or / in a password, libpq takes part of it for the host or port, and quotes it in errors.
        if "@" in url and not re.fullmatch(r"\w+://[^@/]*@[^@]*", url):
            raise ValueError
        return dict(conninfo_to_dict(url))
    except (psycopg.Error, ValueError):
        raise TaskloomError("the PostgreSQL URL is malformed; percent-encode any @, / or % within its parts") from None


def without_secrets(url: str) -> str:
    """The same address, with what the PG* variables add to it, in a form that is safe to write down."""
    implied = {name: os.environ[variable] for name, variable in _VARIABLES.items() if os.environ.get(variable)}
    settings = sorted(item for item in (implied | _settings(url)).items() if item[0] not in _SECRETS)
    return "postgresql://" + ("?" + urlencode(settings, quote_via=quote) if settings else "")
