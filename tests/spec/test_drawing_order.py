import subprocess
import sys

import pytest
from tests.lending import FOLDER, load_altered

from taskloom.spec import SpecError

RENEWALS = "      renewals: {between: [0, 3], skew: low}"


def with_columns(folder, *columns):
    return load_altered(folder, (RENEWALS, "\n".join([RENEWALS, *(f"      {column}" for column in columns)])))


def test_a_column_waits_for_what_it_reads_and_the_rest_keep_their_order(tmp_path):
    domain = with_columns(tmp_path, "a: {type: int, between: [0, c]}", "b: {between: [0, 3]}", "c: {between: [1, 3]}")
    assert [column for _, column in domain.drawing_order if column in ("a", "b", "c")] == ["b", "c", "a"]


def test_columns_that_are_drawn_from_each_other_are_named(tmp_path):
    with pytest.raises(SpecError, match=r"drawn from each other: loans\.a, loans\.b\n"):
        with_columns(tmp_path, "a: {type: int, between: [0, b]}", "b: {type: int, between: [0, a]}")


def test_loading_a_sound_spec_does_not_import_networkx():
    """Every `taskloom episode` command loads one."""
    script = "import sys, taskloom.spec as s; s.load_domain(sys.argv[1]); print('networkx' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, FOLDER], text=True) == "False\n"
