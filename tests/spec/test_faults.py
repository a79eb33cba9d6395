import codecs

import pytest
from tests.lending import FOLDER, altered, load_altered, world_of

from taskloom import TaskloomError
from taskloom.spec import SpecError, load_domain
from taskloom.spec.examples import failed_examples
from taskloom.spec.faults import Faults
from taskloom.spec.yamltree import read_yaml


def message(tmp_path, *edits):
    with pytest.raises(SpecError) as raised:
        load_altered(tmp_path, *edits)
    return str(raised.value)


def test_a_fault_names_its_file_line_column_and_the_nearest_name(tmp_path):
    lines = (FOLDER / "domain.yaml").read_text().split("\n")
    number, line = next((n, text) for n, text in enumerate(lines, 1) if "loan.renewals + 1" in text)
    first, excerpt, caret = message(tmp_path, ("loan.renewals + 1", "loan.renewal + 1")).split("\n")
    column = line.index("renewals + 1") + 1
    assert first.endswith(f'domain.yaml:{number}:{column}: loans has no column "renewal"; did you mean "renewals"?')
    assert excerpt[caret.index("^") :].startswith("renewal + 1")


def test_all_faults_come_at_once(tmp_path):
    text = message(
        tmp_path, ("{ref: books}", "{ref: boks}"), ("tool: close_card", "tool: close"), ("actor.fines\n", "fine\n")
    )
    assert all(part in text for part in ('table "boks"', 'tool "close"', 'called "fine"'))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("    rows: 40", "    rowz: 40", 'no key "rowz" here; did you mean "rows"?'),
        ("    rows: 40", "    rows: 40\n    rows: 41", 'the key "rows" is already on line'),
        ("{fines: member.fines - amount}", "{fines: max(0, amount)}", "put the whole expression in quotes"),
        ("spec: 1", "spec: 2", "upgrade taskloom"),
        ("today: 2026-03-02", "today: 2026-02-30", "expected a date"),
        ("loan.status == 'open'\", error", "loan.status == 'opn'\", error", 'did you mean "open"?'),
        ("loan.renewals < limit", "loan.due < limit", "date and int do not go together"),
        ("loan.renewals < limit", "loan.__class__", 'no column "__class__"'),
        ("loan.renewals < limit", "2 ** limit", "not part of the expression language"),
        ("loan.renewals < limit", "\"'a' * limit\"", "has no meaning"),
        ("- extend {{ loan }}", "- extend it", "omits {{ loan }}"),
        ("- extend {{ loan }}", "- extend {{ lone }}", 'no blank "lone" here; did you mean "loan"?'),
        ("- extend {{ loan }}", "- extend {{ loan }} if you can", 'without "you"'),
        ("- extend {{ loan }}", "- extend {{ loan }} {{ 9 ** 9 }}", "not Pow"),
        ("      - extend {{ loan }}\n", "", "needs 4 or more"),
        ("{{ limit | times }}", "a few times", "omits {{ limit }}"),
        ("the loans desk", "the Excel sheet", 'the brand "Excel"'),
        ("{pool: titles.txt, unique: true}", "{pool: [Moths]}", "too small to split"),
        ("titles.txt", "../titles.txt", "outside the domain's folder"),
        ("titles.txt", "title.txt", 'did you mean "titles.txt"?'),
        ('{key: true, pattern: "L#######"}', '{pattern: "L#######"}', "exactly one column with key"),
        (
            "{between: [90, 700], measure",
            "{type: int, is: pages + len(loans) + len(holds), when: genre == 'x', measure",
            "not allowed",
        ),
        ("{between: [0, 3], skew: low}", "{is: renewals}", "defined through itself"),
        ("set: {member: member, book: book, branch: branch}", "set: {member: member}", "set book and branch"),
        (
            "    call: renew_loan",
            "    call: renew_loan\n    args: {sender: actor}",
            'parameter of renew_loan called "sender"',
        ),
        ("    call: renew_loan", "    call: get_loan", "changes nothing"),
    ],
)
def test_each_fault_is_named(tmp_path, old, new, expected):
    assert expected in message(tmp_path, (old, new))


def yaml(text):
    faults = Faults({"f": text}, "f")
    data = read_yaml("f", faults)
    faults.stop_if_any()
    return data


def test_values_that_yaml_usually_mangles_stay_text():
    assert yaml("[NO, 007, 12:30, 010, on, 1e3, 2026-03-02, '5', 5]") == [
        *["NO", "007", "12:30", "010", "on", "1e3", "2026-03-02", "5"],
        5,
    ]


def test_anchors_and_merge_keys_work():
    assert yaml("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}")["b"] == {"p": 1, "q": 3}


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)),
        "[" * 500 + "]" * 500,
        "a: &a [*a]",
    ],
    ids=["expansion", "nesting", "circle"],
)
def test_yaml_past_a_limit_is_refused(text):
    with pytest.raises(SpecError, match="more than"):
        yaml(text)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["bom", "crlf", "utf-16"],
)
def test_files_as_people_save_them_give_the_same_domain(tmp_path, library, save):
    folder = altered(tmp_path)
    for file in folder.iterdir():
        file.write_bytes(save(file.read_text()))
    assert load_domain(folder).digest == library.digest


PRICES = """
{spec: 1, domain: d, today: 2026-01-01, tables: {t: {data: t.csv, columns: {id: {key: true}, price: {type: money}}}}}
"""


def prices(tmp_path, csv):
    (tmp_path / "d.yaml").write_text(PRICES)
    (tmp_path / "t.csv").write_text(csv)
    return {key: float(row["price"]) for key, row in world_of(load_domain(tmp_path / "d.yaml")).tables["t"].items()}


@pytest.mark.parametrize(
    "csv", ["id,price\n007,1234.5\n", "Price list\n\nID;Price\n007;1.234,50\n;\n", 'id\tprice\n\n007\t"1,234.50"\n']
)
def test_csv_data_is_read_however_it_was_saved(tmp_path, csv):
    assert prices(tmp_path, csv) == {"007": 1234.5}


def test_an_ambiguous_number_is_refused(tmp_path):
    with pytest.raises(SpecError, match="a fraction or a thousand"):
        prices(tmp_path, "id;price\na;1,234\n")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("renewals >= 0", "renewals = 0", "compare with =="),
        ("domain: library", "domain: Library", "lower-case letters"),
    ],
)
def test_a_newcomers_slip_is_explained(tmp_path, old, new, expected):
    with pytest.raises(SpecError, match=expected):
        load_altered(tmp_path, (old, new))


def test_an_unknown_domain_gets_a_suggestion():
    with pytest.raises(TaskloomError, match='did you mean "shop"'):
        load_domain("shopp")


def test_a_rule_that_contradicts_its_example_is_found(tmp_path, library):
    assert not list(failed_examples(library))
    (problem,) = failed_examples(load_altered(tmp_path, ("loan.renewals < limit", "loan.renewals <= limit")))
    assert "expects decline, but renewal_limit gives allow" in problem


def test_a_variable_may_be_worked_out_from_the_setting_of_its_name(tmp_path):
    edit = ("    answer: actor.fines\n", "    pick: {limit: {is: limit}}\n    answer: actor.fines * limit\n")
    assert load_altered(tmp_path, edit).goals["ask_fines"].needs == {"limit"}
