import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from tests.lending import FOLDER, altered

from taskloom.cli import main

REFUND = """      refund_deposit:
        description: Pay back a loan's deposit.
        params: {loan: {ref: loans}}
        effects:
          - {update: loan, set: {refunded: loan.refunded + 5}}
      set_phone:"""
PLUGINS = {
    "clock": ("import datetime\ndef weeks(n):\n    return n + datetime.date.today().year % 2\n", "date.today()"),
    "counter": ("import itertools\nc = itertools.count()\ndef weeks(n):\n    return next(c)\n", "and then"),
    "wasteful": ("def weeks(n):\n    return len([[] for _ in range(1000 * n)]) // 1000\n", ""),
    "pure": ("def weeks(n):\n    return 7 * n\n", ""),
}


def found(capsys, folder, only):
    """The failure, once the command that it prints has shown it again."""
    assert main(["fuzz", str(folder), "--only", only, "--json"]) == 1
    (failure,) = json.loads(capsys.readouterr().out)["properties"]
    assert main(shlex.split(failure["command"])[1:]) == 1
    assert failure["problem"][:30] in capsys.readouterr().out
    return failure


def test_a_balance_that_can_go_negative_is_shrunk_to_one_call(tmp_path, capsys):
    failure = found(capsys, altered(tmp_path, ("0 < amount <= member.fines", "0 < amount")), "sequences")
    assert "fines >= 0 does not hold" in failure["problem"]
    assert [name for name, _ in failure["case"]["calls"]] == ["pay_fines"]
    altered(tmp_path)
    assert main(shlex.split(failure["command"])[1:]) == 0


def test_an_invariant_may_be_left_to_a_rule(tmp_path):
    rule = "policy:\n  no_credit: {tool: pay_fines, allow: amount <= member.fines, say: Take no more than is owed.}"
    folder = altered(tmp_path, ("0 < amount <= member.fines", "0 < amount"), ("policy:", rule))
    assert main(["fuzz", str(folder), "--only", "sequences", "-n", "30"]) == 0


def test_a_refund_paid_twice_is_shrunk_to_two_calls(tmp_path, capsys):
    folder = altered(
        tmp_path,
        ("      set_phone:", REFUND),
        ("    invariants: [renewals >= 0]", "      refunded: {type: money, is: 0}\n    invariants: [refunded <= 5]"),
    )
    first, second = found(capsys, folder, "sequences")["case"]["calls"]
    assert first == second and first[0] == "refund_deposit"


def test_a_rule_that_contradicts_its_example(tmp_path, capsys):
    failure = found(capsys, altered(tmp_path, ("renewals < limit", "renewals <= limit")), "spec")
    assert "expects decline, but renewal_limit gives allow" in failure["problem"]


@pytest.mark.parametrize(
    ("phrase", "only", "problem"),
    [
        ("update my phone", "spec", "omits {{ phone }}"),
        ("update my number to {{ phone[:3] }}", "phrasings", "nothing reveals the phone of set_phone"),
    ],
)
def test_a_phrasing_that_omits_a_needed_value(tmp_path, capsys, phrase, only, problem):
    assert problem in found(capsys, altered(tmp_path, ("update my number to {{ phone }}", phrase)), only)["problem"]


@pytest.mark.parametrize("name", PLUGINS)
def test_a_plug_in_fails_only_if_it_is_impure(tmp_path, capsys, monkeypatch, name):
    code, problem = PLUGINS[name]
    info = tmp_path / "site" / f"loan_{name}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: loan_{name}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[taskloom.functions]\nweeks = loan_{name}:weeks\n")
    (info.parent / f"loan_{name}.py").write_text(code)
    monkeypatch.syspath_prepend(info.parent)
    folder = altered(tmp_path, ("spec: 1", "spec: 1\nplugins: [weeks]"), ("due + days(21)", "due + days(weeks(3))"))
    if problem:
        assert problem in found(capsys, folder, "plugins")["problem"]
    else:
        assert main(["fuzz", str(folder), "--only", "plugins"]) == 0


def test_a_tool_that_no_call_gets_through_is_named(tmp_path, capsys):
    folder = altered(tmp_path, ("0 < amount <= member.fines", "amount == 31337.77"))
    assert main(["fuzz", str(folder), "--only", "sequences", "-n", "20"]) == 0
    assert "no call ran for: pay_fines\n" in capsys.readouterr().out


def test_included_tools_are_not_named_as_unreached(tmp_path, capsys):
    assert main(["new", "gym", "--out", str(tmp_path / "gym")]) == 0
    capsys.readouterr()
    assert main(["fuzz", str(tmp_path / "gym"), "--only", "sequences", "-n", "1", "--json"]) == 0
    (outcome,) = json.loads(capsys.readouterr().out)["properties"]
    assert set(outcome["unreached"]) <= {"cancel_booking", "set_phone"}


@pytest.mark.parametrize("options", [["--only", "world"], ["--replay", "{}"], ["--only", "tasks", "--replay", "["]])
def test_bad_options_are_bad_input(options):
    assert main(["fuzz", str(FOLDER), *options]) == 2


def test_the_manual_s_examples_pass_under_pytest(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "testing.md").read_text()
    (tmp_path / "test_gym.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)))
    assert main(["new", "gym", "--out", str(tmp_path / "gym")]) == 0
    run = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert "10 passed, 1 skipped" in run.stdout, run.stdout
