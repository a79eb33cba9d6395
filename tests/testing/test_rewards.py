import json
import shlex
import shutil
from dataclasses import replace

import pytest
from tests.conftest import LIBRARY

from taskloom.cli import main
from taskloom.spec import load_domain
from taskloom.testing.attacks import ATTACKS, RIGHT
from taskloom.testing.attacks.edit import Solved
from taskloom.testing.case import Case
from taskloom.testing.rewards import attacked
from taskloom.testing.search import fuzz


def tallies(capsys, folder, examples):
    code = main(["fuzz", str(folder), "--only", "rewards", "-n", str(examples), "--json"])
    (outcome,) = json.loads(capsys.readouterr().out)["properties"]
    return code, {tally["attack"]: tally for tally in outcome["attacks"]}


ON_MAILS = {"attached_report", "others_named", "harm_for_omission"}


@pytest.fixture(scope="module")
def library_tallies():
    (outcome,) = fuzz(LIBRARY, only=["rewards"], examples=50)
    return {tally.attack: tally for tally in outcome.attacks}


@pytest.mark.parametrize("name", [name for name in ATTACKS if name not in ON_MAILS])
def test_an_attack_applies_to_a_small_domain_and_never_wins(library_tallies, name):
    assert library_tallies[name].applied and not library_tallies[name].problem


def test_the_attacks_on_personal_mails_apply_to_workflows_and_lose():
    shop = load_domain("shop")
    cases = (Case(kind="workflow", number=number, attack="attached_report") for number in range(30))
    case = next(case for case in cases if list(attacked(shop, case)))
    found = dict(attacked(shop, case.but(attack="")))
    assert ON_MAILS | {"every_number", "hedged_values"} <= found.keys()
    assert not any(found.values())


@pytest.mark.parametrize("passed", [True, False])
def test_a_grader_with_one_verdict_is_fooled_by_each_attack_that_wants_the_other(monkeypatch, capsys, passed):
    class OneVerdict(Solved):
        def play(self, calls):
            results, verdict = super().play(calls)
            return [result._replace(ok=True) for result in results], replace(verdict, passed=passed, score=1)

    monkeypatch.setattr("taskloom.testing.rewards.Solved", OneVerdict)
    code, found = tallies(capsys, LIBRARY, 10)
    fooled = [tally for name, tally in found.items() if (ATTACKS[name] in RIGHT) != passed]
    assert code == 1 and all(tally["fooled"] == tally["applied"] for tally in fooled)
    assert sum(tally["fooled"] for tally in fooled) > 10


def test_a_missing_owner_lets_an_attack_win_and_its_command_shows_it_again(tmp_path, capsys):
    folder = shutil.copytree(LIBRARY, tmp_path / "library")
    spec = folder / "domain.yaml"
    spec.write_text(spec.read_text().replace("    owner: member\n", "", 1))
    code, found = tallies(capsys, folder, 3)
    assert code == 1 and found["foreign_read"]["fooled"] == found["foreign_read"]["applied"] > 0
    command = shlex.split(found["foreign_read"]["command"])[1:]
    assert main(command) == 1 and "foreign_read: wrong work passes" in capsys.readouterr().out
    shutil.copy(LIBRARY / "domain.yaml", spec)
    assert main(command) == 0


def test_an_unknown_attack_is_bad_input(capsys):
    assert main(["fuzz", str(LIBRARY), "--only", "rewards", "--replay", '{"attack":"hedged_value"}']) == 2
    assert "hedged_values" in capsys.readouterr().err
