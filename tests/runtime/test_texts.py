"""The English that tools say is in templates/tools/, and the code and the texts agree."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import pytest

import taskloom
from taskloom import limits
from taskloom.resources import TEMPLATES
from taskloom.runtime import TOOLS_VERSION, Refusal, Tool
from taskloom.runtime.apps import builtin_tools
from taskloom.wording import Template, Texts

PACKAGE = Path(taskloom.__file__).parent
TREES = {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}
FILES = {f"tools/{path.name}": Texts(f"tools/{path.name}").sources for path in TEMPLATES.glob("tools/*.yaml")}
SHOWN_TO_AGENTS = {"Refusal", "FileError", "QueryError", "WorkerError", "Tool", "Param", "text_param", "tool", "paged"}
TWO_WORDS = re.compile(r"[A-Za-z]{2}[,.:]? [A-Za-z]|^[A-Z][a-z]+[ .]")


def calls(tree, *names):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names]


def literal_sentences(tree, *, results=False):
    """The English in calls that make something for an agent to read, and with `results`, in what functions return."""
    places = calls(tree, *SHOWN_TO_AGENTS)
    places += [node for node in ast.walk(tree) if results and isinstance(node, ast.Return)]
    texts = [node.value for place in places for node in ast.walk(place) if isinstance(node, ast.Constant)]
    return [text for text in texts if isinstance(text, str) and TWO_WORDS.search(text)]


def uses():
    """Each call of a module's TEXTS: the file, a pattern of the names that it may ask for, and the values given."""
    for tree in TREES.values():
        for file in {call.args[0].value for call in calls(tree, "Texts")} & FILES.keys():
            for call in calls(tree, "TEXTS"):
                parts = getattr(call.args[0], "values", call.args)
                pattern = "".join(re.escape(p.value) if isinstance(p, ast.Constant) else r"\w+" for p in parts)
                yield file, pattern, {keyword.arg for keyword in call.keywords}


def descriptions():
    """The names of the texts that the built-in apps' tools are described with, by file."""
    names = defaultdict(set)
    for path, tree in TREES.items():
        if path.startswith("runtime/apps/") and any(getattr(node, "name", "") == "tools" for node in tree.body):
            app, file = Path(path).stem, f"tools/{Path(path).stem}.yaml"
            first, present = (builtin_tools.__wrapped__(SimpleNamespace(builtin=app), n) for n in (1, TOOLS_VERSION))
            assert all(FILES[file][tool.name] == tool.description for tool in present)
            for tool in (*first, *present):
                key = {text: name for name, text in FILES[file].items()}[tool.description]  # it may have been renamed
                said = {key: tool.description} | {f"{key}.{p.name}": p.description for p in tool.params}
                assert all(said.values())
                names[file] |= {name for name, text in said.items() if FILES[file].get(name) == text}
    return names


def test_no_tool_or_refusal_is_given_a_literal_sentence():
    found = {
        path: sentences
        for path, tree in TREES.items()
        if path.startswith(("runtime/", "files/", "isolation/"))
        and (sentences := literal_sentences(tree, results=path.startswith("runtime/apps/") and "mirror" not in path))
    }
    assert not found, "move these to templates/tools/"


@pytest.mark.parametrize(
    "code",
    [
        'raise Refusal(f"There is no {noun}.")',
        'raise Refusal(TEXTS("a") if many else "Too few.")',
        'Tool("wait", "Wait a while.", [], run)',
        'Param("days", INT, description="How long.")',
        'def save(path): return f"Saved {path}."',
    ],
)
def test_a_literal_sentence_is_noticed(code):
    assert literal_sentences(ast.parse(code), results=True)


def test_each_text_that_the_code_asks_for_exists_and_is_given_its_values():
    for file, pattern, given in uses():
        wanted = [Template(text).names for name, text in FILES[file].items() if re.fullmatch(pattern, name)]
        assert wanted and all(names == given for names in wanted), f"{file}: {pattern}"


def test_each_text_is_used():
    used = descriptions()
    for file, pattern, _ in uses():
        used[file] |= {name for name in FILES[file] if re.fullmatch(pattern, name)}
    assert not [(file, name) for file, texts in FILES.items() for name in texts if name not in used[file]]


def test_an_error_may_quote_an_argument_longer_than_any_template_of_a_spec():
    name = "x" * (limits.TEXT_CHARACTERS + 1)
    with pytest.raises(Refusal, match='wait has no argument "xxx'):
        Tool("wait", "", [], print).parse({name: 1})


def test_a_worker_starts_without_yaml_or_jinja():
    code = "import sys, taskloom.isolation.worker, taskloom.isolation.query, taskloom.files; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "taskloom.wording.texts" in loaded and not {"yaml", "jinja2", "inflect"} & set(loaded)
