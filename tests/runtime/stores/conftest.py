from datetime import date, datetime, time
from decimal import Decimal

import pytest

from taskloom.spec import load_domain
from taskloom.world import World

# A column of every type, under names that SQL reserves.
SPEC = """
spec: 1
domain: depot
today: 2026-03-02
tables:
  order:
    columns:
      id: {key: true, pattern: "O-####"}
      select: {type: text, nullable: true}
      group: {ref: user, nullable: true}
      count: {type: int}
      total: {type: money}
      rate: {type: decimal, places: 8}
      paid: {type: bool}
      day: {type: date, nullable: true}
      at: {type: datetime}
      opens: {type: time}
      lines: {list: {record: {price: {type: money}, due: {type: date}}}}
      extra: {type: any, nullable: true}
      double: {live: total * 2}
  user:
    columns:
      id: {key: true, pattern: "U-####"}
"""


def order(key, **changed):
    return {
        "id": key,
        "select": "tab\t, line\r\n, \\N, \\., 'quoted\"; DROP TABLE user; -- %s ? é😀",
        "group": "U-1",
        "count": 10**14,
        "total": Decimal("10.50"),
        "rate": Decimal("123456789012.00000001"),
        "paid": True,
        "day": date(2026, 3, 2),
        "at": datetime(2026, 3, 2, 9, 30),
        "opens": time(8, 0, 5),
        "lines": [{"price": Decimal("99999999999999.99"), "due": date(2026, 4, 1)}],
        "extra": {"z": [1, 2.5, None], "a": "text"},
    } | changed


@pytest.fixture(name="order", scope="session")
def order_fixture():
    return order


@pytest.fixture(scope="session")
def depot(tmp_path_factory):
    spec = tmp_path_factory.mktemp("depot") / "depot.yaml"
    spec.write_text(SPEC)
    world = World(load_domain(spec), "train", "depot-1")
    world.tables["user"] = {key: {"id": key} for key in ("U-2", "U-1")}
    world.tables["order"] = {
        "9": order("9"),
        "007": order("007", select=None, group="U-2", day=None, paid=False, lines=[], extra=None),
        "10": order("10", select="", total=Decimal("0.00"), extra="5"),
    }
    return world


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    return f"sqlite:///{tmp_path}/rows.db" if request.param == "sqlite" else request.getfixturevalue("postgres_url")
