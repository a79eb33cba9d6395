import ast
import importlib.util
from pathlib import Path

from taskloom.snapshot.fingerprint import engine_files


def test_the_fingerprint_covers_every_module_that_the_engine_imports():
    covered = {file for file in engine_files() if file.name != "__main__.py"}
    nodes = (node for file in covered for node in ast.walk(ast.parse(file.read_bytes())))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    own = {name for name in imported if name.startswith("taskloom")}
    assert "taskloom.export.task_folder" in own
    assert {name for name in own if Path(importlib.util.find_spec(name).origin) not in covered} == set()
