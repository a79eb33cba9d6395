"""The calls of a solution that has been played, and what they changed."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from taskloom.jsontypes import Json
from taskloom.report.words import TEXTS
from taskloom.runtime import Result, Write
from taskloom.spec import Domain
from taskloom.spec.types import encode
from taskloom.tasks import Call
from taskloom.tasks.listing import cut

_LONGEST = 600  # characters of a value


class PlayedCall(NamedTuple):
    """A call of the solution, with what it gave back and what it wrote."""

    call: Call
    result: Result
    writes: Sequence[Write]


def changed_cells(domain: Domain, write: Write) -> Iterator[list[str]]:
    """The record, the column, and the values before and after."""
    table, before, after = domain.tables[write.table], write.before, write.after
    record = f"{table.noun} {write.key}"
    if before is None or after is None:
        yield [record, "", "", TEXTS("deleted" if before else "created")]
        return
    for name in (name for name in after if before[name] != after[name]):
        yield [record, table.columns[name].label, value_text(encode(before[name])), value_text(encode(after[name]))]


def value_text(value: Json) -> str:
    return cut(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False), _LONGEST)
