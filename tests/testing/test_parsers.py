"""Whatever the input, the answer is a result or a TaskloomError."""

import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.lending import FOLDER, world_of

from taskloom import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.spec.expressions import compile_expression
from taskloom.spec.functions import FUNCTIONS
from taskloom.spec.typerules import ExpressionError
from taskloom.world import build_world

TEXT = (FOLDER / "domain.yaml").read_text()
HEAD = "spec: 1\ndomain: d\ntoday: 2026-01-01\n"
PIECES = [*"{}[]:,&*!|>#'\"\t\n-?% \\", "<<: ", "&a ", "*a", "!!binary ", "\ufeff", "\x85", "é", "---\n", "\\ud800"]
ATOMS = ["1", "0", "2.5", "1e999", "'a'", "''", "None", "today", "now", "due", "book", "member.fines", "loans", "[]"]
FORMS = [
    *("{} + {}", "{} * {}", "{} / {}", "{} // {}", "{} - {}", "{} < {}", "{} in {}", "{}[{}]", "({}, {})", "[{}, {}]"),
    *("[{} for x in {}]", "{} if {} else due", "{{'a': {}}}[{}]", "({}).title or {}", "max({}, key=lambda x: {})"),
    *('f"{{{}}}" + {}', "sorted({}, reverse={})", "-{} % {}"),
    *(name + arguments for name in FUNCTIONS for arguments in ("({})", "({}, {})")),
]
ODD = [None, "", 0, -1, True, [], {}, [[]], "x", "members", "row", "None", "{{", "due", {"type": "any"}, {"is": "None"}]


def load_and_build(text):
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(TaskloomError):
        (Path(folder) / "titles.txt").write_text((FOLDER / "titles.txt").read_text())
        (Path(folder) / "domain.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        build_world(load_domain(Path(folder)), "service", "train", Rng(0), "w")


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places(node[key])


@settings(max_examples=150)
@given(st.binary(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=12).map(lambda p: HEAD + "".join(p)))
def test_any_bytes_load_or_are_refused(text):
    load_and_build(text)


@settings(max_examples=150)
@given(st.integers(0, 2**32))
def test_a_spec_with_parts_removed_or_swapped_loads_or_is_refused(seed):
    rng, data = Rng(seed), yaml.load(TEXT, yaml.CBaseLoader) | {"spec": 1}
    (node, key), (other, name) = rng.sample(list(places(data)), 2)
    if rng.chance(0.25):
        del node[key]
    else:
        node[key] = rng.choice(ODD) if rng.chance(0.5) else other[name]
    load_and_build(yaml.dump(data, Dumper=yaml.CDumper, sort_keys=False))


@settings(max_examples=100)
@given(st.integers(0, 2**32))
def test_any_expression_has_a_value_or_is_refused(library, seed):
    rng, world = Rng(seed), world_of(library)

    def source(depth):
        return rng.choice(FORMS).format(source(depth - 1), source(depth - 1)) if depth and rng.chance(0.7) else atom()

    def atom():
        return rng.choice(ATOMS)

    for _ in range(50):
        with contextlib.suppress(ExpressionError, TaskloomError):
            expression = compile_expression(source(3), "here", library.catalogue, "loans", {}, None)
            expression(world.context(rng=rng), {"row": world.keys("loans")[0]})


@pytest.mark.parametrize(
    ("csv", "cause"),
    [
        ("id,name\n", "no rows below its header"),
        ("id,name,name\n1,a,b\n", 'two columns are headed "name"'),
        ('id,name\n1,"a\n2,b\n', "never closed"),
    ],
)
def test_a_csv_file_that_would_lose_data_is_refused(tmp_path, csv, cause):
    (tmp_path / "d.yaml").write_text(HEAD + "tables: {t: {data: t.csv, columns: {id: {key: true}, name: {}}}}")
    (tmp_path / "t.csv").write_text(csv)
    with pytest.raises(TaskloomError, match=cause):
        load_domain(tmp_path)


def table(column, rows=1):
    return HEAD + f"tables:\n t:\n  rows: {rows}\n  columns:\n   id: {{key: true, pattern: '#########'}}\n   {column}\n"


LONG = "\"join(['0123456789' for i in range(15000)], '')\""
PAST_A_LIMIT = {
    "larger than 4,000,000": HEAD + "#" * 4_000_000,
    "at most 500 files": table("\n   ".join(f"c{n}: {{pool: p{n}.txt, open: false}}" for n in range(501))),
    "nested more than 40": "a: " + "[" * 500_000,
    "more than 300,000": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35)),
    "at most 4,000 characters": table(f"c: {{is: {'1+' * 3000}1}}"),
    "nests 40 deep": table(f"c: {{is: {'-' * 60}(1)}}"),
    "2,000,000 steps": table('c: {is: "len([1 for a in range(9999) for b in range(9999)])"}'),
    "at most 1,000,000 rows": table("c: {is: 1}", rows=10**12),
    "longer than 200,000": table(f"c: {{is: {LONG}}}\n   d: {{is: c + c}}"),
    "more than 200,000 characters": table(
        f"c: {{is: {LONG}}}\n   d: {{open: false, text: ['{{{{ c }}}}{{{{ c }}}}']}}"
    ),
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
from taskloom import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.world import build_world
for path in sys.argv[1:]:
    try:
        print(build_world(load_domain(path), "service", "train", Rng(0), "w"))
    except TaskloomError as error:
        print(ascii(str(error)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_input_past_each_limit_is_refused_within_1_gb_and_seconds_of_cpu(tmp_path):
    for n in range(501):
        (tmp_path / f"p{n}.txt").write_text("a\n")
    paths = [tmp_path / f"{n}.yaml" for n in range(len(PAST_A_LIMIT))]
    for path, text in zip(paths, PAST_A_LIMIT.values(), strict=True):
        path.write_text(text)
    run = subprocess.run([sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for cause, line in zip(PAST_A_LIMIT, run.stdout.splitlines(), strict=True):
        assert cause in line
