import pytest

from taskloom.grading import Expect
from taskloom.grading.expect import rename

TOTAL = Expect("facts", [1284.5, "Ines Okafor", "2026-03-05"], places=2, forbidden=(999, 410.25))


@pytest.mark.parametrize(
    ("expect", "found"),
    [
        (Expect("number", 33.0, 2), 33),
        (Expect("number", 1284.5, 2), "$1,284.50"),
        (Expect("number", 0.67, 2), 2 / 3),
        (Expect("set", ["a", "b"]), ["B", "a"]),
        (Expect("set", ["red", "navy blue"]), "Navy blue, red"),
        (Expect("text", "12 Oak Lane, Waco"), "12 oak lane Waco."),
        (Expect("moment", "2026-03-05"), "March 5th, 2026"),
        (Expect("moment", "2026-03-05"), "2026-03-05T00:00:00"),
        (Expect("moment", "14:30"), "2:30 pm"),
        (Expect("bool", True), "Yes"),
        (TOTAL, "On 5 March 2026, ines okafor spent $1284.50 in all."),
    ],
)
def test_another_form_of_the_right_value_is_accepted(expect, found):
    assert expect.matches(found)


@pytest.mark.parametrize(
    ("expect", "found"),
    [
        (Expect("facts", [10]), "There are 100 of them"),
        (Expect("facts", [10]), "See C-10 on 2026-10-10 at 10:10"),
        (Expect("facts", ["Ann"]), "Annette"),
        (Expect("number", 3), 3.4),
        (Expect("number", 3), "3 or 4"),
        (Expect("number", 1), True),
        (Expect("number", 5.0, 2), "-5"),
        (Expect("set", ["a", "b"]), ["a", "b", "b"]),
        (Expect("text", "B+"), "B-"),
        (Expect("moment", "2026-03-05"), "2026-03-05, 2026-03-06"),
        (Expect("moment", "2026-03-05"), "05/03/2026"),
        (TOTAL, "Ines Okafor, 2026-03-05: 1,284.50 or 999 or 410.25"),
    ],
)
def test_a_near_miss_or_a_list_of_candidates_is_not(expect, found):
    assert not expect.matches(found)


@pytest.mark.parametrize(
    ("text", "renamed"),
    [
        ("scouts", "scouts/"),
        ("Order W12 is on its way.", "Order W99 is on its way."),
        ("packages/scouts/avatars.cpp", "packages/scouts/avatars.cpp"),
        ("call the scouts", "call the scouts"),
        ("reports/2026/march.csv", "reports/2026/march.csv"),
    ],
)
def test_a_moved_key_is_replaced_only_where_it_stands_for_its_row(text, renamed):
    assert rename(text, {"scouts": "scouts/", "2026": "2026/", "W12": "W99"}) == renamed
