"""The rows of a scan that reach a query's result. A list of subjects spares a solver from measuring all the others."""

from collections.abc import Iterator, Mapping
from typing import Any

from taskloom.compose.workflow import query as q

_Allowed = Mapping[str, frozenset[Any]]


def measured_rows(runner: q.Runner, query: q.Query, scan: q.Scan) -> list[int]:
    """As positions in its table. Where the query does not plainly confine the scan, all that the scan keeps."""
    kept, columns = scan.positions(runner), dict(scan.columns)
    uses = [allowed for one, allowed in _scans(query, {}) if one == scan]
    for name, values in uses[0].items() if len(uses) == 1 else ():
        if name in columns:
            found = runner.values(scan.table, columns[name], scan.givens, kept)
            kept = [at for at, value in zip(kept, found, strict=True) if value in values]
    return kept


def _scans(query: q.Query, allowed: _Allowed) -> Iterator[tuple[q.Scan, _Allowed]]:
    match query:
        case q.Scan():
            yield query, allowed
        case q.Where(source, name, values, False):
            yield from _scans(source, {**allowed, name: frozenset(values)})
        case q.Join(left, q.Values(columns, rows), on):
            yield from _scans(left, {**allowed, on: frozenset(row[columns.index(on)] for row in rows)})
        case q.Join(left, right, on):
            for side in (left, right):
                yield from _scans(side, {name: values for name, values in allowed.items() if name == on})
        case q.Where(source) | q.Sort(source):
            yield from _scans(source, allowed)
        case q.Derive(source, derived):
            yield from _scans(source, {name: values for name, values in allowed.items() if name != derived})
        case q.Group(source, keys):
            yield from _scans(source, {name: values for name, values in allowed.items() if name in keys})
        case q.Top(source) | q.Share(source) | q.Lag(source):  # each row's value depends on the others
            yield from _scans(source, {})
