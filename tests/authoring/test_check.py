import json
import random
import shutil

import pytest
from tests.conftest import LIBRARY

from taskloom.authoring.check import estimate
from taskloom.cli import main


@pytest.fixture
def checked(tmp_path, capsys):
    """Runs `check` on the library after some replacements."""

    def run(*edits, options=()):
        folder = shutil.copytree(LIBRARY, tmp_path / "library")
        text = (folder / "domain.yaml").read_text()
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        (folder / "domain.yaml").write_text(text)
        code = main(["check", str(folder), "--json", *options])
        return code, json.loads(capsys.readouterr().out)

    return run


def test_shared_keys_are_noted_and_do_not_fail_a_strict_check(checked):
    desks = """  desks:\n    rows: 5\n    columns: {desk: {key: true, is: "f'D{index}'"}}\n"""
    code, found = checked(("  books:\n", f"{desks}  books:\n"), options=["--strict"])
    assert code == 0 and any("the keys of desks are not open" in note for note in found["notes"])


def test_a_sound_domain_has_no_findings_and_an_estimate(checked):
    code, found = checked(options=["--strict"])
    assert (code, found["faults"], found["warnings"], found["examples"]) == (0, [], [], 4)
    service, conversation, workflow, _ = found["yields"]
    assert service["tasks"] > service["shapes"] > 10
    assert conversation["tasks"] > conversation["shapes"] > 10
    assert "office" in workflow["lacks"]


def test_all_faults_of_a_spec_come_at_once(checked):
    code, found = checked(("loan.renewals + 1", "loan.renewal + 1"), ("{get: books}", "{get: boks}"))
    assert code == 2
    assert ["did you mean" in fault and "domain.yaml:" in fault for fault in found["faults"]] == [True, True]


def test_a_contradicted_example_and_a_goal_that_never_yields_are_errors(checked):
    code, found = checked(
        ("loan.renewals < limit", "loan.renewals <= limit"),
        ("where: loan.status == 'open'}}\n    answer", "where: loan.renewals > 50}}\n    answer"),
    )
    assert code == 1
    assert "expects decline, but renewal_limit gives allow" in found["faults"][0]
    assert "the goal ask_due never yields" in found["faults"][1]


def test_weak_spots_are_warned_of_and_fail_only_a_strict_check(checked):
    code, found = checked(
        ("  books:\n", "  lockers: {rows: 3, columns: {id: {key: true, pattern: 'K-###'}}}\n  books:\n"),
        ("      get_book:", "      get_locker: {get: lockers}\n      get_book:"),
        ("      pages:", "      shelf: {pool: [Aster, Birch, Cedar, Dahlia, Elm, Fir, Gorse, Holm]}\n      pages:"),
        ("      - extend {{ loan }}\n", "      - renew {{ loan }}\n"),
        ("  lost_books:\n", "  any_phone: {tool: set_phone, allow: member.active, say: Be a member.}\n  lost_books:\n"),
        ("    answer: actor.fines\n", "    pick: {n: {between: [1, 1500], where: n == 7}}\n    answer: actor.fines\n"),
        options=["--strict"],
    )
    assert (code, found["faults"]) == (1, [])
    warnings = "\n".join(found["warnings"])
    assert 'nothing supplies the argument "id" of get_locker' in warnings
    assert "books.shelf has a pool of 8, too small to split" in warnings
    assert "has only 3 different phrases" in warnings
    assert "the rule any_phone never bites" in warnings
    assert "the goal ask_fines rarely yields" in warnings


def test_the_estimate_is_near_the_size_of_a_known_population():
    rng = random.Random(1)
    assert 800 < estimate(str(rng.randrange(1000)) for _ in range(500)) < 1250
    assert estimate("abc" * 20) == 3
