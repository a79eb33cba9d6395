"""A class can be found by its name."""

import ast
from collections import defaultdict
from pathlib import Path

import taskloom

PACKAGE = Path(taskloom.__file__).parent


def test_no_class_name_is_defined_twice():
    places = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(path.relative_to(PACKAGE).as_posix())
    assert "Task" in places
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
