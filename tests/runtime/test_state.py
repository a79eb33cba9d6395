"""Rows are selected through stacked overlays as a scan of the merged rows would select them."""

import random
from datetime import datetime
from itertools import permutations

import pytest

from taskloom.runtime import Overlay
from taskloom.spec.context import Context

VALUES = {"rare": range(40), "often": range(5), "half": range(2)}


class Rows:
    def __init__(self, rows):
        self.rows = dict(rows)

    def get(self, table, key):
        return self.rows.get(key)

    def keys(self, table):
        return list(self.rows)

    def where(self, table, column, value):
        return [key for key, row in self.rows.items() if row[column] == value]


@pytest.mark.parametrize("writes", [(0, 0, 0), (9, 0, 0), (0, 9, 0), (9, 0, 9), (9, 9, 9)])
def test_select_finds_what_a_scan_finds_in_the_same_order(writes):
    rng = random.Random(str(writes))

    def row():
        return {column: rng.choice(values) for column, values in VALUES.items()}

    merged = {f"old {n}": row() for n in range(100)}
    state = Rows(merged)
    for layer, count in enumerate(writes):
        state = Overlay(state)
        for n in range(count):
            key = f"new {layer} {n}" if n % 3 == 0 else rng.choice(list(merged))
            if n % 3 == 2:
                state.put("t", key, None)
                del merged[key]
            else:
                merged[key] = row()
                state.put("t", key, merged[key])
    context = Context(state, datetime.min, {})
    for like in [*merged.values(), row()][::4]:
        for columns in (columns for size in (1, 2, 3) for columns in permutations(VALUES, size)):
            equal = {column: like[column] for column in columns}
            found = [key for key, one in merged.items() if all(one[column] == like[column] for column in columns)]
            assert list(context.select("t", equal)) == found
