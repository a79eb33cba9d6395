"""A snapshot's bytes must not change with the library that writes its JSON."""

import json

from hypothesis import given
from hypothesis import strategies as st

from taskloom.snapshot.layout import json_line, parse_json

AMOUNTS = st.decimals(-(10**10), 10**10, places=4).map(float)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | AMOUNTS | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=10,
)


@given(DATA)
def test_a_line_is_what_the_json_module_writes(data):
    assert json_line(data) == (json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n").encode()
    assert parse_json(json_line(data)) == data


def test_the_smallest_and_largest_amounts_have_one_spelling():
    assert json_line([1e-8, 2.5e-6, 1e-5, 999999999999999.0]) == b"[1e-8,2.5e-6,0.00001,999999999999999.0]\n"
