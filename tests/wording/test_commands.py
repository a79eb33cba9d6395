from datetime import date, datetime, time
from decimal import Decimal
from itertools import product
from typing import get_args

import pytest

from taskloom.grading.facts import states
from taskloom.wording import Template, commands
from taskloom.wording.grammar import Amount
from taskloom.wording.styles import AmountForm, DateForm, ValueStyle


@pytest.mark.parametrize(
    ("command", "asked", "direct"),
    [
        ("tell me how much is on {{ card }}", "how much is on {{ card }}", True),
        ("let me know which rows are free", "which rows are free", True),
        ("tell me how many years my car is insured for", "how many years my car is insured for", False),
        ("check which town {{ hotel }} is in", "which town {{ hotel }} is in", False),
        ("give me the total for {{ order }}", "the total for {{ order }}", False),
        ("tell me the refund, but keep me in the class", None, False),
        ("look up the game and tell me the score", None, False),
        ("add up my orders", None, False),
    ],
)
def test_a_question_is_taken_apart_only_if_it_has_one_deed(command, asked, direct):
    assert commands.asked_for(command) == asked
    assert commands.is_direct_question(asked or "") == direct


@pytest.mark.parametrize(
    ("command", "own", "result"),
    [
        ("cancel {{ order }}, as {{ reason }}", True, "{{ order }} cancelled, as {{ reason }}"),
        ("move {{ trip }} to {{ day }}", True, "{{ trip }} moved to {{ day }}"),
        ("cancel {{ order }} and refund it", False, None),
        ("book me on {{ train }}", False, None),
        ("send {{ payee }} {{ amount }}", False, None),
        ("refund {{ item }}", False, "{{ item }} refunded"),
        ("frobnicate {{ order }}", False, None),
    ],
)
def test_a_change_becomes_a_wish_or_a_result_only_where_that_means_the_same(command, own, result):
    assert commands.is_own_deed(command) == own
    assert (commands.as_result(command) or (None, None))[1] == result


@pytest.mark.parametrize(
    ("phrase", "with_it"),
    [
        ("cancel {{ row }}", "cancel it"),
        ("top up {{ row }} by $5", "top it up by $5"),
        ("tell me when {{ row }} will come", "tell me when it will come"),
        ("add two bags to {{ row }}", "add two bags to it"),
        ("tell me the balance of {{ row }}", None),
        ("cancel {{ row }}, which is late", None),
        ("change {{ row }}'s address", None),
        ("turn on {{ row }}", None),
    ],
)
def test_a_pronoun_goes_only_where_english_has_one(phrase, with_it):
    found = commands.for_pronoun(phrase, "row")
    assert (found and Template(found).render({"row": "it"})) == with_it


def test_a_known_parent_is_left_out_beside_its_child():
    assert commands.without_parent("join {{ course }} ({{ group }}) now", "course", "group") == "join {{ group }} now"
    assert commands.without_parent("return {{ line }} from {{ order }}", "order", "line") == "return {{ line }}"
    assert commands.without_parent("take {{ dish }} off {{ bill }}", "bill", "dish") == "take {{ dish }} off {{ bill }}"


def test_contractions_are_written_out_except_in_a_negative_question():
    assert commands.uncontracted("I'm sure we've paid, and I can't go.") == "I am sure we have paid, and I cannot go."
    assert commands.uncontracted("Isn't it done?") == "Isn't it done?"


def test_every_form_of_a_value_is_read_back_as_that_value():
    values = [
        (date(2026, 5, 3), "2026-05-03"),
        (date(1999, 9, 22), "1999-09-22"),
        (datetime(2026, 1, 2, 19, 30), "2026-01-02T19:30"),
        *((time(hour, minute), f"{hour:02}:{minute:02}") for hour in (0, 7, 12, 19) for minute in (0, 5)),
        *(
            (Amount.of(Decimal(sum_), sign), float(sum_))
            for sum_ in ("1", "1250", "7.05")
            for sign in ("$", "£", "CHF")
        ),
    ]
    styles = [ValueStyle(*forms) for forms in product(get_args(DateForm), (True, False), get_args(AmountForm))]
    for style, (value, fact), alone in product(styles, values, (True, False)):
        assert states(f"Make it {style.text(value, alone)}, please.", fact), (style, value)
    assert len({style.text(values[1][0], True) for style in styles}) == len(get_args(DateForm))


def test_a_long_form_never_qualifies_a_noun_and_an_article_agrees():
    style, values = (
        ValueStyle("ordinal", amounts="words"),
        {"day": date(2026, 5, 3), "sum": Amount.of(40, "$"), "n": 80},
    )
    said = style.render(Template("move the {{ sum }} fee to {{ day }} with a {{ n }} km limit"), values)
    assert said == "move the $40 fee to the 3rd of May 2026 with an 80 km limit"
    assert (
        style.render(Template("cut the {{ day }} bill by {{ sum }}"), values)
        == "cut the 3rd May 2026 bill by 40 dollars"
    )
