"""Each phrasing is tried as it is, and with the figures of two names exchanged."""

from itertools import combinations

import pytest

from taskloom.grading import Expect

NAMES = {"A": "Zoë Park", "B": "Route 20 Stores", "C": "Bo Li"}
FIGURES = {"a": 1284.5, "b": 20, "c": 310.25}
EXPECT = Expect(
    "facts", [*NAMES.values(), *FIGURES.values()], pairs=tuple(zip(NAMES.values(), FIGURES.values(), strict=True))
)

PHRASINGS = [
    "{A}: {a}; {B}: {b}; {C}: {c}.",
    "{A} {a}, {B} {b}, {C} {c}",
    "{A}: {a} / {B}: {b} / {C}: {c}",
    "{A}: {a} | {B}: {b} | {C}: {c}",
    "{A} (${a}), {B} (${b}) and {C} (${c}) are behind.",
    "{A} spent {a} and {B} spent {b}, while {C} spent {c}.",
    "{A}, with {a}, leads {C}, with {c}, and {B}, with {b}.",
    "{A} leads with {a}, followed by {C} at {c} and {B} at {b}.",
    "{a} for {A}, {b} for {B} and {c} for {C}.",
    "{a} ({A}), {b} ({B}), {c} ({C})",
    "We took {a} from {A}. Another {c} came from {C}, and {B} brought {b}.",
    "At {a}, {A} is first. At {c}, {C} is second. At {b}, {B} is last.",
    "{A}, {B} and {C} spent {a}, {b} and {c} respectively.",
    "{A}, {B}, and {C} were late by {a} days, {b} days and {c} days, respectively.",
    "Revenue was ${a}, ${b} and ${c} for {A}, {B} and {C} respectively.",
    "{A} and {C} reached {a}% and {c}% respectively; {B} reached {b}%.",
    "{C}, {A} and {B} stand out.\n\n- {A}: {a}\n- {B}: {b}\n- {C}: {c}\n\nPlease call {C} first.",
    "Three stand out: {A}, {B} and {C}. {C} has {c}, {B} has {b} and {A} has {a}.",
    "1. **{A}** - revenue {a} (target 900)\n2. **{C}** - revenue {c} (target 400)\n3. **{B}** - revenue {b}",
    "- {a}: {A}\n- {b}: {B}\n- {c}: {C}",
    "| Name | Target | Revenue |\n|---|---|---|\n| {A} | 900 | {a} |\n| {B} | 50 | {b} |\n| {C} | 400 | {c} |",
    "| Revenue | Name |\n|---|---|\n| {a} | {A} |\n| {b} | {B} |\n| {c} | {C} |",
    "| | {A} | {B} | {C} |\n|---|---|---|---|\n| Revenue | {a} | {b} | {c} |",
    "name,revenue\n{A},{a}\n{B},{b}\n{C},{c}",
    "{A}\n  Revenue: {a}\n{B}\n  Revenue: {b}\n{C}\n  Revenue: {c}",
    "Name: {A}\nRevenue: {a}\n\nName: {B}\nRevenue: {b}\n\nName: {C}\nRevenue: {c}\n\nCall {A} first.",
    "{A} is first. She spent {a}. {C} is next. He spent {c}. {B} is last. It spent {b}.",
    '[{{"name": "{A}", "revenue": {a}}}, {{"name": "{B}", "revenue": {b}}}, {{"name": "{C}", "revenue": {c}}}]',
]
# Right, but too loosely put for an exchange to be told from them.
LOOSE = [
    "{C} trails the {a} of {A} with {c}, and {B} has {b}.",
    "{A} beat {C}, who had {c}, with {a}. {B} had {b}.",
    "{A} is ahead of {C}: {a} against {c}. {B} is on {b}.",
    "{A}, {B} and {C} stand out. Park has {a} and Li has {c}, while {B} has {b}.",
    "{B} is lowest. It has {b}, well under {C} at {c}. {A} has {a}.",
    "The figures run from {b} to {a}. {A} has {a}, {C} {c} and {B} {b}.",
    "{A} leads. {C} is next. {B} is last, the figures being {a}, {c} and {b}.",
    "{A} has {a}, far above {C}. {C} has {c}, far above {B}. {B} has {b}.",
]


def written(phrasing, figures):
    return phrasing.format(
        **NAMES, **{key: f"{value:,}" if "$" in phrasing else value for key, value in figures.items()}
    )


@pytest.mark.parametrize("phrasing", [*PHRASINGS, *LOOSE])
def test_any_natural_way_to_give_each_name_its_figure_passes(phrasing):
    assert EXPECT.matches(written(phrasing, FIGURES))


@pytest.mark.parametrize("phrasing", PHRASINGS)
def test_exchanged_figures_fail(phrasing):
    for one, other in combinations(FIGURES, 2):
        assert not EXPECT.matches(written(phrasing, FIGURES | {one: FIGURES[other], other: FIGURES[one]})), (one, other)


@pytest.mark.parametrize(
    ("pairs", "right", "wrong"),
    [
        (
            {"A": 3, "B": 3, "C": 3, "D": 1},
            "A, B and C each have 3, and D has 1.",
            "A, B and D each have 3, and C has 1.",
        ),
        ({"Oak table": 2, "Oak table XL": 7}, "Oak table XL: 7, oak table: 2", "Oak table XL: 2, oak table: 7"),
        ({"North": -4, "South": 9}, "North fell by 4 and South rose by 9.", "North fell by 9 and South rose by 4."),
        ({"2026-03-02": 5, "2026-03-09": 2}, "2 March 2026: 5. 9 March 2026: 2.", "2 March 2026: 2. 9 March 2026: 5."),
        ({("2026-03", "March"): 3, ("2026-04", "April"): 8}, "March had 3, April 8", "2026-03: 8; 2026-04: 3"),
        ({"Revenue": 120, "Target": 150}, "Revenue is below the 150 target at 120.", "Revenue 150, target 120."),
        ({"Revenue": 120, "Target": 150}, "Revenue is 30 below the 150 target at 120.", "Revenue is 150, target 120."),
        (
            {"Revenue": 120, "Target": 150},
            "You sold 120 against a goal of 150.",
            "Revenue of 150 against a target of 120",
        ),
    ],
)
def test_ties_nested_names_signs_dates_and_headings(pairs, right, wrong):
    expect = Expect("facts", list(pairs.values()), pairs=tuple(pairs.items()))
    assert expect.matches(right)
    assert not expect.matches(wrong)


def test_names_on_lines_of_their_own_may_share_a_figure():
    expect = Expect("facts", [3, 1], pairs=(("North", 3), ("East", 3), ("South", 3), ("West", 1)))
    assert expect.matches("With 3 each:\n- North\n- East\n- South\n\nWith 1:\n- West")
    assert expect.matches("- North\n- East\n- South (all with 3)\n- West (1)")
    assert expect.matches("North has 3. So do East and South. West has 1.")
    assert expect.matches("North: 3\nEast: the same\nSouth: the same\nWest: 1")


@pytest.mark.parametrize(
    "form", ["- North: 9 days\n- East: {} days", "North has 9, and East has {}.", "|North|9|\n|East|{}|"]
)
def test_a_wrong_figure_fails_although_another_name_has_the_right_one(form):
    expect = Expect("facts", [9, 9], pairs=(("North", 9), ("East", 9)))
    assert expect.matches(form.format(9))
    assert not expect.matches(form.format(1))
