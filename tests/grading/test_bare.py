"""Bare values, as cells and answers hold them. The forms are model-written."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from taskloom.grading import Expect
from taskloom.grading.files import compare_table
from taskloom.grading.files.cells import fits
from taskloom.spec.types import DECIMAL, INT, MONEY

RIGHT = ["{}", "${}", "{} USD", "EUR {}", "{} €", "**{}**", "{}.", "It is {}", "The total is ${}.", "{} dollars in all"]
WRONG = [
    *("not {}", "more than {}", "under {}", "minus {}", "\u2013{}", "- {}", "{} million", "{}k", "{}M", "half of {}"),
    *(
        "{} or 15",
        "{}-9999",
        "{} or so",
        "=SUM(Z1:Z9)*{}",
        "={}",
        "{}%",
        "{} percent",
        "{} cents",
        "{} kg",
        "<{}",
        "{}+",
    ),
    *("{}e3", "{} (not)", "{} is wrong", "{} at most", "{} less tax", "roughly double {}", "{}?", "{}-", "sqrt({})"),
    *("Wrong answer: {}", "The total is not {}", "{} lakh", "no {}"),
]


@seed(2)
@settings(max_examples=25, deadline=None, database=None)
@given(st.decimals("0.5", "99999", places=2), st.sampled_from(["{}", "{:,}"]))
def test_an_amount_is_itself_only_when_nothing_qualifies_it(amount, style):
    expect, written = Expect.of(MONEY, amount), style.format(amount)
    assert [form for form in RIGHT if not fits(expect, form.format(written))] == []
    assert [form for form in WRONG if fits(expect, form.format(written))] == []


@pytest.mark.parametrize(
    ("expect", "right", "wrong"),
    [
        (Expect("number", 4), ["four", "Four bags", "4 days left", "+4"], ["four or five", "fourteen", "four hundred"]),
        (Expect("number", 4), ["4 times", "4 check-ups", "4 (USD)"], ["4 times that", "4 no-go", "4 (maybe)"]),
        (Expect("number", 4), ["Platform 4", "It is gate 4."], ["Platform 4 or 5", "not platform 4", "Platform 4b"]),
        (Expect("number", 4), ["4 out of 5", "4/10", "4 out of 5 stars"], ["3 out of 4", "4/3", "not 4 out of 5"]),
        (Expect("number", 14, unit="money"), ["14"], ["14/100", "Room 14"]),
        (Expect("moment", "2026-03-17"), ["Tues 17 March", "Tue. 17 Mar. 2026"], ["Tues 18 March"]),
        (Expect("number", -1284.5, 2), ["\u20131,284.50", "-$1 284.50", "minus 1.284,50 €"], ["1284.5", "--1284.5"]),
        (Expect.of(INT, 11, "Delay in minutes"), ["11 mins", "11 minutes", "11min"], ["11 hours", "11%", "$11"]),
        (Expect.of(INT, 11, "Orders"), ["11 orders"], ["11%"]),
        (Expect.of(DECIMAL, 25, "Sold", "as a percentage of stock"), ["25%", "25.0 per cent"], ["0.25", "25\u2030"]),
        (
            Expect("moment", "2026-03-16"),
            ["16 March", "Monday, March 16, 2026", "on the 16th of March", "16/03/2026", "2026-03-16T00:00:00Z"],
            ["not 2026-03-16", "before 16 March 2026", "2026-03-16 or later", "16 March 2025", "day after 16 March"],
        ),
        (Expect("moment", "19:30"), ["7:30 pm", "7.30 p.m.", "at 19:30:00"], ["7:30", "after 19:30", "19:30 PST"]),
        (Expect("moment", "2026-03-16T19:00:00"), ["7pm on 16 March 2026", "2026-03-16 19:00"], ["2026-03-16"]),
        (Expect("bool", True), ["yes, it is", "Yes."], ["yes or no", "not true", "Yes, it isn't", "yes?", "no"]),
        (Expect("bool", False), ["No, it isn't.", "no - it has shipped"], ["no idea", "No, I don't know", "no, it is"]),
        (Expect("set", ["C", "E"]), ["C and E", "E & C", "C, and E"], ["C or E", "C and not E", "C, D and E", "C"]),
        (Expect("set", ["salt and pepper", "oil"]), ["oil and salt and pepper"], ["oil and salt"]),
        (Expect("text", "11 mins"), ["11 minutes", "eleven minutes"], ["11 hours", "under 11 mins", "<11 mins"]),
        (Expect("set", ["C"], mentionable=("E",)), [["C"], ["E", "C"]], [["E"], ["C", "D"]]),
        (Expect("text", "19:30"), ["7:30 pm"], ["7:30 am"]),
        (Expect("one_of", ["C-10", "Bo Li"]), ["bo li"], ["not Bo Li", "before Bo Li", "\u2260 Bo Li", "Bo Li or Al"]),
        (Expect("one_of", ["C-10", "Bo Li"]), ["Bo Li (C-10)", "C-10 (Bo Li)"], ["Bo Li (C-11)", "Al (C-10)"]),
        (Expect("paths", ["a.csv"]), [["./a.csv", "b"], ["/workspace/a.csv"]], [[], ["old/a.csv"], ["a.csv.txt"]]),
    ],
)  # fmt: skip
def test_equal_forms_pass_and_qualified_ones_do_not(expect, right, wrong):
    assert [form for form in right if not expect.matches(form)] == []
    assert [form for form in wrong if expect.matches(form)] == []


def test_a_date_in_a_cell_needs_its_year():
    assert fits(Expect("moment", "2026-03-16"), "16 March 2026")
    assert not fits(Expect("moment", "2026-03-16"), "16 March")


@seed(3)
@settings(max_examples=60, deadline=None, database=None)
@given(st.lists(st.sampled_from(["right", "wrong", "gap", "out"]), min_size=2, max_size=6), st.booleans(), st.data())
def test_a_guessed_row_earns_less_than_none_and_a_right_one_more(states, ordered, data):
    rows = [(Expect("text", f"row {at}"), Expect("number", at)) for at in range(len(states))]
    changed = data.draw(st.integers(0, len(states) - 1))

    def credit(state):
        chosen = enumerate([*states[:changed], state, *states[changed + 1 :]])
        lines = [[f"row {at}", {"right": at, "wrong": -1, "gap": None}[one]] for at, one in chosen if one != "out"]
        return compare_table([[["Name", "Count"], *lines]], ["Name", "Count"], rows, ordered).credit

    assert credit("right") > credit("out") == credit("gap")
    assert credit("wrong") < credit("out") or credit("wrong") == credit("out") == 0
