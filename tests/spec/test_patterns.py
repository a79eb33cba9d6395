"""A spec that uses patterns: its words, values and options, what it lays over them, and its faults."""

import pytest

import taskloom
from taskloom.snapshot.specs import stored_domain
from taskloom.spec import SpecError, load_domain

HEAD = "spec: 1\ndomain: boats\nabout: a boathouse\n"
HIRES = "use:\n  people: {customer: club member}\n  rentals: {rental: hire, item: ox, items: oxen%s}\n"


def domain_of(tmp_path, text, **files):
    for name, content in {"domain.yaml": HEAD + text, **files}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    return load_domain(tmp_path)


def faults_of(tmp_path, text, **files):
    with pytest.raises(SpecError) as raised:
        domain_of(tmp_path, text, **files)
    return [(fault.place.file.rpartition("/")[2], fault.place.line, fault.message) for fault in raised.value.faults]


def test_words_name_the_tables_and_tools_and_stand_in_sentences(tmp_path):
    domain = domain_of(tmp_path, HIRES % "")
    assert {"club_members", "hires", "oxen"} <= domain.tables.keys()
    assert domain.tools["book_hire"].description.startswith("Book an ox for a club member.")
    assert "take_payment" in domain.tools  # of a pattern that is needed, and not named


def test_an_option_changes_the_rules_and_tools(tmp_path):
    assert "write_off_hire" in domain_of(tmp_path, HIRES % "").tools
    domain = domain_of(tmp_path, HIRES % ", losses: not_handled, late_fee: capped")
    assert "write_off_hire" not in domain.tools and "lose_hire" not in domain.goals
    assert "hire_fee_days" in domain.settings and "hire_late_percent" not in domain.settings


def test_a_spec_replaces_adds_to_and_takes_out_parts(tmp_path):
    own = """
policy: {hire_notice: {with: {hire_notice_days: {among: "[9]"}}}}
tables: {oxen: {columns: {horns: {between: [1, 2]}}, invariants+: [horns > 0]}, hires: {invariants+: [price >= 0]}}
apps: {hire_desk: {tools: {extend_hire: null}}}
"""
    domain = domain_of(tmp_path, HIRES % "" + own)
    assert "horns" in domain.tables["oxen"].columns and "day_rate" in domain.tables["oxen"].columns
    assert len(domain.tables["hires"].invariants) == 2
    assert not {"keep_hire_longer", "keep_hire_until"} & domain.goals.keys() and "hire_extensions" not in domain.rules
    assert "only 9 or more days before" in taskloom.source(tmp_path).task(0, level=2).system_prompt


def test_a_value_stays_text_whatever_it_holds(tmp_path):
    reasons = "[It cost $item to me., I read <customer> there., That's 5 < 6., Mine broke.]"
    domain = domain_of(tmp_path, HIRES % f", needed_because: {reasons}")
    assert [phrase.source for phrase in domain.goals["new_hire"].because.phrases][:2] == [
        "It cost $item to me.",
        "I read <customer> there.",
    ]


def test_a_stored_copy_does_not_depend_on_the_bundled_patterns(tmp_path):
    files = dict(domain_of(tmp_path, HIRES % "").files)
    files["patterns/rentals.yaml"] = files["patterns/rentals.yaml"].replace("Book <a item>", "Reserve <a item>")
    assert stored_domain(files).tools["book_hire"].description.startswith("Reserve an ox")


@pytest.mark.parametrize(
    ("use", "message"),
    [
        ("rentls: {}", 'there is no pattern "rentls"; did you mean "rentals"?'),
        ("rentals: {iten: boat}", 'did you mean "item"?'),
        ("rentals: {late_fee: never}", "late_fee: expected by_the_day, after_grace_days or capped"),
        ("rentals: {item: class}", "put another word before it"),
        ("rentals: {item: \"x') or ('\"}", "expected a word or two"),
        ("rentals: {catalogue: [{name: canoe}]}", "expected rows that each have name, category, day_rate and worth"),
        ("rentals: {called_off: never}", "expected a list"),
        ("rentals: {rental: customer}", 'people has a table "customers" already'),
        ("rentals: 3", "expected patterns by name"),
    ],
)
def test_a_bad_use_is_a_fault_at_its_line(tmp_path, use, message):
    found = faults_of(tmp_path, f"use:\n  {use}\n")
    assert any(file == "domain.yaml" and line == 5 and message in text for file, line, text in found), found


def test_a_fault_in_an_own_pattern_or_in_what_is_added_has_its_own_line(tmp_path):
    own = "about: Notes.\nneeds: people\nwords: {note: note}\nspec:\n  tables:\n    $nots: {}\n"
    [(file, line, message)] = faults_of(tmp_path, "use: notes\n", **{"patterns/notes.yaml": own})
    assert (file, line) == ("notes.yaml", 6) and '"nots"' in message
    added = "use: rentals\ntables:\n  rentals:\n    invariants+:\n      - prize > 0\n"
    assert [fault[:2] for fault in faults_of(tmp_path, added)] == [("domain.yaml", 8)]


def test_two_patterns_cannot_share_a_name_in_silence(tmp_path):
    own = "about: Stock.\nneeds: people\nspec:\n  tables:\n    items: {columns: {id: {key: true, pattern: 'I-###'}}}\n"
    found = faults_of(tmp_path, "use: [rentals, stock]\n", **{"patterns/stock.yaml": own})
    assert 'rentals and stock both have "items" in tables' in found[0][2]
