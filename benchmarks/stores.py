"""How long the SQL stores take over a world of 200,000 rows: python benchmarks/stores.py [POSTGRESQL_URL]"""

import sys
import tempfile
import time
from contextlib import closing, contextmanager
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

from taskloom.runtime import Entry, Write
from taskloom.runtime.stores import open_store
from taskloom.spec import load_domain
from taskloom.world import World

ROWS = 200_000
SPEC = """
spec: 1
domain: ledger
today: 2026-03-02
tables:
  sales:
    columns:
      id: {key: true, pattern: "S######"}
      seller: {type: text}
      note: {type: text}
      units: {type: int}
      total: {type: money}
      day: {type: date}
      paid: {type: bool}
"""


def sale(n):
    return {
        "id": f"S{n:06}",
        "seller": f"seller {n % 500}",
        "note": f"Order number {n}, taken by telephone",
        "units": n % 9,
        "total": Decimal(n).scaleb(-2),
        "day": date(2025, 1, 1) + timedelta(n % 365),
        "paid": n % 3 > 0,
    }


@contextmanager
def timed(label):
    start = time.perf_counter()
    yield
    print(f"  {label:<18}{(time.perf_counter() - start) * 1000:>8,.1f} ms")


def measure(url, world):
    print(url.partition(":")[0])
    with timed("seed"):
        store = open_store(url, world, world)
    with closing(store):
        with timed("read one row"), store.turn():
            row = store.rows.get("sales", "S100000")
        with timed("write one row"):
            store.commit(Entry("pay", {}, True, (Write("sales", "S100000", row, row | {"units": 99}),)))
        with timed("list the changes"):
            assert len(store.changes()) == 1
        for label in ("first scan", "next scan"):
            with timed(label), store.turn():
                sum(store.rows.get("sales", key)["total"] for key in store.rows.keys("sales"))


def main():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ledger.yaml").write_text(SPEC)
        world = World(load_domain(Path(folder, "ledger.yaml")), "train", "ledger")
        world.tables["sales"] = {row["id"]: row for row in map(sale, range(ROWS))}
        for url in (f"sqlite:///{folder}/ledger.db", *sys.argv[1:]):
            measure(url, world)


if __name__ == "__main__":
    main()
