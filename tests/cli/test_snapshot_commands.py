"""generate, verify, regenerate, diff, export, show and domains, as a user types them."""

import json
import shutil
import subprocess
import sys
from importlib import metadata

import pytest
from tests.snapshot.making import LIBRARY, edited_library, forge_task, make

import taskloom
from taskloom.cli import main


@pytest.fixture(scope="module")
def snap(tmp_path_factory):
    return make(tmp_path_factory.mktemp("commands") / "snap").path


@pytest.fixture
def command(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def test_help_does_not_load_the_engine():
    script = "import sys; from taskloom.cli import main; main(['--help']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "regenerate" in loaded
    assert not {"pydantic", "faker", "networkx", "jinja2", "yaml", "mcp", "taskloom.spec"} & set(loaded)


def test_the_version_is_the_packages(command):
    assert command("--version") == (0, f"taskloom {metadata.version('taskloom')}\n", "")


def test_generate_sums_up_what_it_wrote_and_what_it_left_out(command, tmp_path):
    code, out, _ = command("generate", LIBRARY, "--train", 4, "--eval", 2, "--format", "none", "--out", tmp_path / "s")
    assert code == 0
    assert ["service", "4", "2", "library"] in [line.split() for line in out.splitlines()]
    assert any(line.startswith("Left out:") and "freeform from library: " in line for line in out.splitlines())


def test_json_results_stand_alone_on_stdout(command, snap, tmp_path):
    def result(*arguments):
        code, out, _ = command(*arguments, "--json")
        assert code == 0
        return json.loads(out)

    first = result("show", snap)[0]
    assert result("generate", LIBRARY, "--kind", "service", "--train", 3, "--out", tmp_path / "new")["tasks"] == 3
    assert result("verify", snap, "--against", tmp_path / "new")["tasks"] == 18
    assert result("regenerate", snap / "manifest.json", "--out", tmp_path / "again")["ok"]
    assert result("diff", snap, tmp_path / "again")["same"] == 18
    assert result("export", snap, "--format", "sealed", "--out", tmp_path / "sealed")["files"] == 2
    assert result("show", snap, first)["id"] == first


def test_domains_lists_the_kinds_that_each_gives(command):
    code, out, _ = command("domains")
    assert code == 0
    assert any(
        line.startswith("shop ") and line.endswith("service, conversation, workflow, dispatch")
        for line in out.splitlines()
    )


def test_show_prints_prompt_solution_and_checks(command, snap):
    task = next(taskloom.load(snap).tasks())
    code, out, _ = command("show", snap, task.id)
    assert code == 0
    assert all(text in out for text in (task.prompt.splitlines()[0], task.solution[-1].name, "Checks\n  ok"))


def test_a_failed_check_exits_with_1(command, snap, tmp_path):
    edited = shutil.copytree(snap, tmp_path / "edited")
    id = forge_task(edited, "train", lambda record: record.update(solution=[]))
    for arguments, text in (
        (("verify", edited), f"FAIL  {id}: its solution fails"),
        (("diff", snap, edited), f"~ {id}: solution"),
        (("regenerate", edited, "--out", tmp_path / "again"), "changed  tasks/service-train-00000.jsonl"),
    ):
        code, out, _ = command(*arguments)
        assert (code, text in out) == (1, True)


@pytest.mark.parametrize(
    "arguments",
    [
        ("generate", "nowhere"),
        ("generate", "shop", "--train", "-5"),
        ("generate", "shop", "--train", "many"),
        ("verify", "."),
        ("show", "absent", "id"),
        ("regenerate", "absent.json", "--out", "out"),
        ("frobnicate",),
    ],
)
def test_bad_input_exits_with_2_and_no_traceback(command, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    code, out, err = command(*arguments)
    assert (code, out) == (2, "")
    assert err and "Traceback" not in err
    assert not list(tmp_path.iterdir())


def test_a_broken_spec_is_shown_with_its_place_and_a_traceback_on_request(command, tmp_path):
    spec = edited_library(tmp_path / "spec", "domain: library", "domain: library\ntabels: {}")
    code, _, err = command("generate", spec, "--out", tmp_path / "snap")
    assert (code, 'did you mean "tables"' in err, "Traceback" in err) == (2, True, False)
    assert "Traceback" in command("generate", spec, "--out", tmp_path / "snap", "--debug")[2]


def test_a_bug_is_told_apart_from_bad_input(command, monkeypatch):
    monkeypatch.setattr("taskloom.snapshot.load", lambda path: 1 / 0)
    code, _, err = command("verify", "snap")
    assert (code, "This is a bug in taskloom" in err, "Traceback" in err) == (3, True, False)
