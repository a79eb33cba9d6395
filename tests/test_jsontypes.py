import subprocess
import sys

import pytest
from pydantic import TypeAdapter

from taskloom.jsontypes import Json, as_array, as_number, as_object, as_scalar, as_text

RECORD = b'{"flag":true,"one":1,"real":1.0,"digit":"1","none":null,"nested":[[0,false],{"z":"","a":2.5}]}'


def test_pydantic_reads_and_writes_json_as_it_is():
    adapter = TypeAdapter(dict[str, Json])
    data = adapter.validate_python(adapter.validate_json(RECORD))
    assert [type(value) for value in data.values()] == [bool, int, float, str, type(None), list]
    assert adapter.dump_json(data) == RECORD


@pytest.mark.parametrize(
    ("narrow", "right", "wrong"),
    [
        (as_object, {"a": 1}, [["a", 1]]),
        (as_array, ("a", "b"), "ab"),
        (as_text, "1", 1),
        (as_number, 1.5, "1.5"),
        (as_scalar, None, []),
    ],
)
def test_narrowing_gives_the_same_value_or_raises(narrow, right, wrong):
    assert narrow(right) is right
    with pytest.raises(TypeError, match="expected a"):
        narrow(wrong)


def test_mypy_checks_json_at_any_depth(tmp_path):
    pytest.importorskip("mypy")
    from taskloom import jsontypes

    (tmp_path / "jsontypes.py").write_text(jsontypes.__loader__.get_source(jsontypes.__name__))
    lines = ["from jsontypes import Json", 'right: Json = {"a": [(1, None)]}', 'wrong: Json = {"a": [{"b": {1}}]}']
    (tmp_path / "use.py").write_text("\n".join(lines))
    done = subprocess.run([sys.executable, "-m", "mypy", "use.py"], cwd=tmp_path, capture_output=True, text=True)
    assert [line.split(":")[:2] for line in done.stdout.splitlines() if ": error:" in line] == [["use.py", "3"]]
