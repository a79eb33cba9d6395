"""Rows written to Parquet files as they come."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

Row = Mapping[str, object]


def write_parquet(rows: Iterable[tuple[str, Row]], schema: pa.Schema, out: Path, group: int) -> Counter[str]:
    """Write each row to the file that is named with it, `group` rows at a time. Gives the number in each file."""
    counts: Counter[str] = Counter()
    waiting: dict[str, list[Row]] = {}
    writers: dict[str, pq.ParquetWriter] = {}

    def flush(name: str) -> None:
        writers[name].write_table(pa.Table.from_pylist(waiting.pop(name), schema))

    with ExitStack() as stack:
        for name, row in rows:
            if name not in writers:
                file = stack.enter_context((out / name).open("wb"))
                writers[name] = stack.enter_context(pq.ParquetWriter(file, schema, compression="zstd"))
            waiting.setdefault(name, []).append(row)
            counts[name] += 1
            if len(waiting[name]) == group:
                flush(name)
        for name in list(waiting):
            flush(name)
    return counts
