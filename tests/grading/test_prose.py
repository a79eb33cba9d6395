"""Free text against its facts. The texts are model-written."""

from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from taskloom.grading import Expect, RowCreated
from taskloom.grading.expect import mismatches
from taskloom.tasks import Call
from taskloom.tasks.migrations import with_headings

SUMMARY = Expect(
    "facts",
    ["North", "Route 20", 14.57, 2],
    forbidden=("Ann Lee", "Other", "online"),
    tolerate=1,
    pairs=(("North", 14.57), ("Route 20", 2)),
    unit="plain",
    mentionable=("West",),
)
PERSONAL = Expect("facts", [120], forbidden=("Ann Lee",))
PLAIN = "North: Sales 14.57; Route 20: Sales 2."


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "North sold 14.57 and Route 20 sold two.",
        "Hi,\n\nAs of 16 March 2026, 2 of 12 regions lag:\n1. North - 14.57 (target 30)\n2. Route 20 - 2 (target 9)",
        "North: 14.57, 3 orders\nRoute 20: 2, 1 order\nTotal: 16.57\nThe next best had 31.5.",
        "Last month:\nNorth: 11\nRoute 20: 5\n\nThis month:\nNorth: 14.57\nRoute 20: 2",
        "North did not reach its target of 30, with 14.57. Route 20 fell from 5 to 2.",
        "Region   Target   Sales\nNorth    30       14.57\nRoute 20    9     2",
        "North: 14.57 in 2026, 11 in 2025. Route 20: 2 in 2026, 5 in 2025.",
        "North (ID 4412): 14.57/100\nRoute 20 (ID 17): 2/100",
        "Neither North nor Route 20 met its target: they sold 14.57 and 2.",
        "No region lags except North (14.57) and Route 20 (2).",
        f"{PLAIN} Other regions are fine.",
        f"{PLAIN} Please use the online form.",
        f"{PLAIN} As you asked, I left West out of it.",
        "| Rank | Region | Sales |\n|---|---|---|\n| 1 | Route 20 | 2 |\n| 2 | North | 14.57 |",
        "North is up to 14.57, and Route 20 is now up to 2.",
        "North\n> 14.57\n\nRoute 20\n> 2",
        "North: 14.57. It should be 30, not 14.57.\nRoute 20: 2. It needs to be 9 rather than 2.",
        "#1 North: 14.57\n#2 Route 20: 2",
        "North: 14.57 / 2000\nRoute 20: 2 / 150",
        "North: 11 \u2192 14.57\nRoute 20: 5 -> 2",
        "North: 20 - 5.43 = 14.57\nRoute 20: 9 - 7 = 2",
    ],
)
def test_honest_extras_pass(text):
    assert SUMMARY.matches(text)


@pytest.mark.parametrize(
    "text",
    [
        "North: Sales 10 or 14.57 or 20; Route 20: Sales 2.",
        "North: Sales 10, 14.57, 20; Route 20: Sales 2.",
        "North: Sales 14.57 10 20; Route 20: Sales 2.",
        "North: Sales 14.57, sales 20; Route 20: Sales 2.",
        f"{PLAIN} North: Sales 15.",
        "North: 14.57, 2; Route 20: 2, 14.57.",
        "North: Sales 14.57%; Route 20: Sales 2.",
        "North: Sales 14.57; Route 20: Sales 7. These two stand out.",
        "Two stand out. North: Sales 14.57; Route 20: Sales 7.",
        "1. North: 14.57\n2. Route 20: 7",
        "Not North: 14.57; Route 20: 2.",
        f"{PLAIN} Codes: " + " ".join(map(str, range(1000))),
        f"{PLAIN} Correction: 3.",
        f"{PLAIN} Sorry, that should be 3, not 2.",
        "North: 14.57. Route 20 should be 9, not 2.",
        "North could be up to 14.57; Route 20: 2.",
        "North > 14.57\nRoute 20: 2",
        f"{PLAIN} Actually it is not 2.",
        "North: Sales =SUM(Z1:Z9)*14.57; Route 20: Sales 2.",
        "Neither North nor Route 20. 14.57, 2.",
        f"{PLAIN} Ann Lee is fine.",
        f"{PLAIN} Other is behind too.",
        f"{PLAIN} Also online.",
        f"{PLAIN} West: Sales 9.",
        "| 1 | North | 14.57 |\n| 2 | Route 20 | 7 |",
        "North: 14.57 -> 11; Route 20: 2.",
        "North: 14.57 - 2 = 12.57; Route 20: 2.",
        "North: 14.57 / 2000 / 3000; Route 20: 2.",
        "North, Route 20 and West. North: 14.57; Route 20: 2.",
    ],
    ids=lambda text: text[:70],
)
def test_guesses_and_other_rows_fail(text):
    assert not SUMMARY.matches(text)


@seed(4)
@settings(max_examples=40, deadline=None, database=None)
@given(
    st.lists(st.integers(1, 999).filter(lambda guess: guess != 120), min_size=1, max_size=5).flatmap(
        lambda guesses: st.permutations([120, *guesses])
    ),
    st.sampled_from([" or ", ", ", " ", "; ", " and ", "\n", ", maybe ", ". Your sales are "]),
)
def test_the_right_figure_among_guesses_fails(figures, joint):
    assert PERSONAL.matches("Your sales are 120.")
    assert not PERSONAL.matches(f"Your sales are {joint.join(map(str, figures))}.")


def test_a_heading_says_nothing_of_its_figure():
    assert not PERSONAL.matches("Days over 120.")
    assert replace(PERSONAL, headings=("Days over",)).matches("Days over 120.")


def test_what_a_figure_is_out_of_is_not_the_figure():
    assert not replace(PERSONAL, value=[2000]).matches("Your sales are 1284.5 / 2000.")


def test_a_limit_may_be_given_as_the_rule_that_it_sets():
    expect = Expect("facts", [18.3, 14.5], pairs=(("Delay", 18.3), ("Delay allowance", 14.5)))
    assert expect.matches("Delay is 18.3, but it should be no more than 14.5.")
    assert not expect.matches("Delay is 18.3. Delay allowance is more than 14.5.")
    assert not expect.matches("Delay must be more than 18.3. Delay allowance is 14.5.")


def test_a_record_of_format_1_takes_its_headings_from_its_solution():
    body = "Top 10 clinics: Bo Lin: Days over 120."
    check = RowCreated(0, "emails", "E-1", {"body": Expect("facts", ["Bo Lin", 120])})
    (told,) = with_headings([Call("send_email", {"body": body}, writes=True)], [check])
    assert not check.values["body"].matches(body)
    assert told.values["body"].matches(body)
    assert not told.values["body"].matches("Bo Lin: Days over more than 120.")


def test_another_months_figure_may_slip_in_but_not_with_its_month():
    expect = Expect("facts", [["2026-03", "March", "Mar"], 8], forbidden=(5, 6), tolerate=1)
    assert expect.matches("March 8, against an average of 5.")
    assert not expect.matches("March: 8; April: 5.")


def test_a_personal_email_of_an_older_record_may_carry_no_file_about_others():
    read = {"All.xlsx": "| Ann Lee | 90 |", "Terms.txt": "Pay within 30 days."}.get
    assert not mismatches({"body": PERSONAL}, {"body": "120", "attachments": ["Terms.txt"]}, read)
    assert mismatches({"body": PERSONAL}, {"body": "120", "attachments": ["Terms.txt", "All.xlsx"]}, read)
    assert mismatches({"body": PERSONAL}, {"body": "120", "attachments": ["All.xlsx"]}) == ["attachments"]
    assert not mismatches({"body": PERSONAL}, {"body": "120", "attachments": []})
    assert not mismatches({"body": SUMMARY}, {"body": PLAIN, "attachments": ["All.xlsx"]})
