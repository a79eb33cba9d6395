import json
import re
import subprocess
import sys

import pytest

import taskloom
from taskloom.authoring.check import spec_warnings
from taskloom.authoring.lint import lint
from taskloom.cli import main
from taskloom.resources import FIXTURES, TEMPLATES
from taskloom.spec import SpecError, load_domain
from taskloom.spec.examples import failed_examples

SPEC = """\
spec: 1
domain: hire
today: 2026-03-02
actor: {table: clients, identified_by: [[email]]}
tables:
  clients:
    rows: 20
    columns:
      client_id: {key: true, pattern: "C-#####"}
      name: {slot: person}
      email: {slot: email, from: name}
  hires:
    per: client
    rows: [2, 3]
    owner: client
    columns:
      hire_id: {key: true, pattern: "H-######"}
      client: {ref: clients}
      booked_on: {between: [today - days(30), today - days(20)]}
      collected_on: {between: [today - days(12), today]}
      grade: {enum: [basic, deluxe, vintage]}
      scratches: {between: [0, 5]}
      cleared: {chance: 0.3}
      clearable: {chance: 0.5}
      ended: {is: "False"}
functions:
  is_worn: {params: {hire: {ref: hires}}, is: hire.scratches > 3}
apps:
  desk:
    tools:
      get_hire: {get: hires}
      list_hires: {list: hires, by: client}
      inspect_hire:
        description: Have a hire inspected.
        params: {hire: {ref: hires}}
        effects: [{update: hire, set: {cleared: hire.clearable}}]
      end_hire:
        description: End a hire.
        params: {hire: {ref: hires}}
        effects: [{update: hire, set: {ended: "True"}}]
policy:
  early_end:
    tool: end_hire
    with: {grace: {between: [4, 7]}}
    allow: days_between(hire.collected_on, today) <= grace
    say: A hire can be ended up to {{ grace }} days after it was collected.
    examples:
      - {grace: 5, hire: {collected_on: today - days(5)}, expect: allow}
      - {grace: 5, hire: {collected_on: today - days(6)}, expect: decline}
  wear:
    tool: end_hire
    with: {fee: {between: [10, 20]}}
    allow: hire.grade != 'vintage' or not is_worn(hire) or fee < 0
    say: A vintage hire with more than three scratches cannot be ended, unless the fee of {{ fee }} is negative.
    examples:
      - {fee: 0, hire: {grade: vintage, scratches: 3}, expect: allow}
      - {fee: 0, hire: {grade: vintage, scratches: 4}, expect: decline}
      - {fee: -1, hire: {grade: vintage, scratches: 4}, expect: allow}
goals:
  end: {call: end_hire, say: ["end {{ hire }}", "close {{ hire }}", "finish {{ hire }}", "wind up {{ hire }}"]}
"""
ALLOW = "days_between(hire.collected_on, today) <= grace"
BANK = '["sign off {{ hire }}", "stop {{ hire }}", "settle {{ hire }}", "halt {{ hire }}"]'
INSPECTION = """policy:
  inspection:
    tool: end_hire
    allow: hire.cleared
    otherwise: {do: inspect_hire}
    say: Have a hire inspected first, unless it is cleared.
    examples: [{hire: {cleared: true}, expect: allow}, {hire: {cleared: false}, expect: do}]
"""
UNCLEARABLE = """  unclearable:
    tool: end_hire
    allow: hire.cleared or hire.clearable
    say: A hire that is neither cleared nor clearable cannot be ended.
    examples: [{hire: {cleared: true}, expect: allow}, {hire: {cleared: false, clearable: false}, expect: decline}]
"""
CONDITION = (
    f"conditions:\n  marked: {{pick: {{hire: {{among: actor.hires}}}}, that: TEST, then: end, say: {BANK}}}\ngoals:\n"
)
RANDOM = (
    "description: End a hire.",
    "description: End a hire.\n        require: {that: random_chance(0.5), error: Busy.}",
)


@pytest.fixture
def written(tmp_path):
    def write(*edits):
        text = SPEC
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "domain.yaml").write_text(text)
        return tmp_path

    return write


def line_of(folder, message):
    """The line of the spec that a message points at."""
    return (
        (folder / "domain.yaml").read_text().splitlines()[int(re.search(r"domain\.yaml:(\d+):\d+: ", message)[1]) - 1]
    )


@pytest.mark.parametrize(
    ("edits", "line", "warning"),
    [
        (
            [("<= grace", "< grace"), ("days(5)", "days(4)")],
            "allow:",
            "off by one; add one where its two sides are equal",
        ),
        ([("<= grace", "<= grace - 1"), ("days(5)", "days(4)")], "allow:", "off by one; add one where it just fails"),
        ([("> 3", ">= 3"), ("scratches: 3", "scratches: 1")], "is_worn", "`hire.scratches >= 3` were off by one"),
        ([("<= grace", ">= grace"), ("(6)}, expect: decline", "(6)}, expect: allow")], "early_end", "expect: decline"),
        (
            [("fee < 0", "fee < 0 or grace > fee"), *[("- {fee:", "- {grace: 0, fee:")] * 3],
            "say:",
            "wear tests the setting grace",
        ),
        (
            [(" or fee < 0", ""), ("scratches: 4}, expect: allow", "scratches: 2}, expect: allow")],
            "say:",
            "{{ fee }}, which nothing tests",
        ),
        ([("it was collected", "it was booked")], "say:", "tests the column hires.collected_on"),
        (
            [
                ("or fee < 0", "or fee < 0 or hire.cleared"),
                ("4}, expect: decline", "4, cleared: false}, expect: decline"),
            ],
            "say:",
            "the column hires.cleared",
        ),
        ([("more than three", "more than four")], "say:", "tests the number 3"),
        ([("A vintage hire", "A deluxe hire")], "say:", 'tests the value "vintage"'),
        ([("    owner: client\n", "")], "hires:", "add owner: client"),
        (
            [("goals:\n", f"goals:\n  spare: {{call: end_hire, weight: 0, say: {BANK}}}\n")],
            "spare:",
            "nothing uses this bank",
        ),
        (
            [("policy:\n", "policy:\n  tips: {say: Take no tips., claims: [One., Two., Three., Four.]}\n")],
            "tips:",
            "nothing uses this bank",
        ),
        (
            [("description: Have a hire inspected.", "description: Inspect.\n        returns: random_int(1, 2)")],
            "returns:",
            "draw a column",
        ),
    ],
)
def test_a_planted_bug_that_no_example_contradicts_is_warned_of_at_its_line(written, edits, line, warning):
    folder = written(*edits)
    domain = load_domain(folder)
    assert not list(failed_examples(domain))
    (found,) = [one for one in lint(domain) if warning in one]
    assert line in line_of(folder, found)


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [("    owner: client\n", "    owner: null\n")],
        [("A vintage hire with", "Unless it is basic or deluxe, a hire with")],
        [("it was collected", "the day of its collection")],
        [("more than three scratches", "over 3 scratches")],
        [(ALLOW, "today <= hire.collected_on + days(grace)")],
        [
            (ALLOW, f"{ALLOW} and weekday(today) != 'Sunday'"),
            ("was collected", "was collected, and never at a weekend"),
        ],
    ],
)
def test_a_sound_rule_has_no_warning_however_it_is_put(written, edits):
    assert list(lint(load_domain(written(*edits)))) == []


def test_a_misspelt_bank_of_the_templates_is_unused(written):
    folder = written()
    (folder / "templates/service").mkdir(parents=True)
    (folder / "templates/service/phrases.yaml").write_text("otherwize: [One., Two., Three., Four.]\n")
    (found,) = lint(load_domain(folder))
    assert found.startswith("templates/service/phrases.yaml:1:1: nothing uses") and '"otherwise"' in found


@pytest.mark.parametrize(
    ("edits", "warning"),
    [
        ([("policy:\n", INSPECTION)], "an outcome of inspection is never drawn"),
        ([("policy:\n", INSPECTION + UNCLEARABLE)], ""),
        ([("goals:\n", CONDITION.replace("TEST", "hire.scratches < 6"))], "marked is never drawn: it was true"),
        ([("goals:\n", CONDITION.replace("TEST", "hire.scratches < 3"))], ""),
        (
            [("scratches: {between: [0, 5]}", "scratches: {is: 5}"), ("[basic, deluxe, vintage]", "[vintage]")],
            "wear never allows",
        ),
    ],
)
def test_an_outcome_that_is_never_drawn_is_warned_of(written, edits, warning):
    found = spec_warnings(load_domain(written(*edits)), 0)
    assert any(warning in one for one in found) if warning else found == []


def test_fuzz_warns_too_and_does_not_fail_for_it(written, capsys):
    folder = written(("    owner: client\n", ""), ("policy:\n", INSPECTION))
    assert main(["fuzz", str(folder), "--only", "spec", "--json"]) == 0
    ownerless, undrawn = json.loads(capsys.readouterr().out)["properties"][0]["warnings"]
    assert "has no owner" in ownerless and "never drawn" in undrawn


@pytest.mark.parametrize(
    ("edit", "line", "remedy"),
    [
        (RANDOM, "require:", "draw a column"),
        (('ended: "True"', "ended: random_chance(0.9)"), "effects:", "draw a column"),
        ((ALLOW, f"{ALLOW} + random_int(0, 1)"), "allow:", "draw a column"),
        (("close {{ hire }}", "close my {{ hire.grade }} {{ hire }}"), "end:", "add grade: {is: hire.grade} to pick"),
        (("close {{ hire }}", "close {{ hire }}, {{ hire['grade'] }}"), "end:", "add grade: {is: hire.grade} to pick"),
    ],
)
def test_what_can_only_fail_in_use_is_a_load_error(written, edit, line, remedy):
    folder = written(edit)
    with pytest.raises(SpecError) as raised:
        load_domain(folder)
    (fault,) = raised.value.faults
    assert remedy in fault.message and line in line_of(folder, str(fault))


def test_a_snapshot_of_a_spec_that_is_now_refused_still_opens(written, tmp_path_factory, monkeypatch):
    question = f"goals:\n  ask: {{pick: {{hire: {{among: actor.hires}}}}, answer: hire.grade, say: {BANK}}}\n"
    folder, out = written(RANDOM, ("goals:\n", question)), tmp_path_factory.mktemp("old") / "snapshot"
    with monkeypatch.context() as earlier:
        earlier.setattr("taskloom.spec.load.random_in_goals", lambda domain: ())
        taskloom.generate(
            [folder], kinds=["service"], train=2, eval=0, difficulty="easy", formats=[], workers=1, out=out
        )
    code = f"import taskloom; t = next(taskloom.load({str(out)!r}).tasks()); t.start(); print(*t.world.domain.goals)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "ask end\n"


@pytest.mark.parametrize(
    "path", [*sorted((FIXTURES / "domains").iterdir()), TEMPLATES / "authoring/starter.yaml"], ids=lambda p: p.name
)
def test_the_bundled_specs_have_no_lint(path):
    assert list(lint(load_domain(path))) == []
