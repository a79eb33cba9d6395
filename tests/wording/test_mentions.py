"""The sentences and their readings are model-written."""

from decimal import Decimal

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from taskloom.grading.facts import asserts
from taskloom.wording.mentions import Stance, mentions, phrase_mentions, without


@pytest.mark.parametrize(
    ("written", "value", "unit"),
    [
        ("$1,284.50", Decimal("1284.5"), "$"),
        ("1\u202f284.50 EUR", Decimal("1284.5"), "€"),
        ("GBP 12", 12, "£"),
        ("\u201314.57", Decimal("-14.57"), ""),
        ("minus 14.57", Decimal("-14.57"), ""),
        ("$-3", -3, "$"),
        ("14.57 million", 14_570_000, ""),
        ("14.57k", 14_570, ""),
        ("57 cents", Decimal("0.57"), "cents"),
        ("12 per cent", 12, "%"),
        (".5", Decimal("0.5"), ""),
        ("Four", 4, ""),
        ("seventeen", 17, ""),
        ("two thousand three hundred and forty-one dollars", 2341, "$"),
        ("2026-03-16", "2026-03-16", ""),
        ("16th of March, 2026", "2026-03-16", ""),
        ("Mar. 16, 2026", "2026-03-16", ""),
        ("16-Mar-2026", "2026-03-16", ""),
        ("16/03/2026", "2026-03-16", ""),
        ("3/16/2026", "2026-03-16", ""),
        ("05/03/2026", "05/03/2026", ""),
        ("16 March", "--03-16", ""),
        ("May 2nd", "--05-02", ""),
        ("March 2026", "2026-03", ""),
        ("7:30 pm", "19:30", ""),
        ("7.30pm", "19:30", ""),
        ("12 a.m.", "00:00", ""),
        ("noon", "12:00", ""),
    ],
)
def test_a_value_is_found_with_its_span(written, value, unit):
    text = f"We have {written} here."
    (found,) = mentions(text)
    assert (text[found.start : found.end], found.value, found.unit, found.plain) == (written, value, unit, True)


def test_ids_and_pronouns_are_no_numbers():
    assert not mentions("No one has C-10, A10 or v1.2.3, and this one may do. Someone often phones.")


SENTENCES = {
    Stance.PLAIN: [
        *("It is {}.", "North - {}", "North -> **{}**", "<b>{}</b>", "It is {}, not 15.", "Not 15 but {}.", "about {}"),
        *("It did not meet its target of {}.", "below the {} target", "Not shipped: {}", "She has not paid {} bills."),
        *("It rose from 10 to {}.", "10 + 4.57 = {}", "{}, or 12% of all", "It is over by {}.", "{} is not enough."),
        *("I can't cancel it because it cost {}.", "{} below target", "{}/100", "{}, or 30 below target", "{} miles"),
        *("Is {} fine, or shall I wait?", "{} and over budget"),
        *("It adds up to {}.", "That brings your total up to {}.", "North\tOver\t{}", "North   Below   {}", "_{}_"),
        *("__{}__", "{} / 2000", "{} / 17 target", "Sales / limit: {} / 12", "${} - 20 orders", "{} - 20 target"),
    ],
    Stance.DENIED: [
        *("not {}", "It isn\u2019t ${}.", "It is NOT exactly **{}**", "anything but {}", "15 rather than {}", "≠ {}"),
        *("{} is wrong.", "{} is not the total.", "I don't think the total is {}.", "It does not come to {}."),
    ],
    Stance.BOUNDED: [
        *("more than {}", "under ${}", "at least {}", ">= {}", "<{}", "{} or more", "{}+", "{} days at most."),
        *("10-{}", "{}\u201320", "{} to 20", "between {} and 20", "between 10 and {}", "anywhere from 10 to {}"),
        *("It is up to {}.", "${} - 20", "{} - 20 days"),
    ],
    Stance.SCALED: ["half of {}", "twice {}", "${}m", "{} M", "{}e3", "{} * 2", "3 x {}", "10% of {}", "{} minus 2"],
    Stance.ALTERNATIVE: ["{} or 15", "15 or {}", "{}, 15 or 16", "{} kg (or maybe 15 kg)", "perhaps {}", "{}/15.2"],
}


@pytest.mark.parametrize(("stance", "form"), [(stance, form) for stance, forms in SENTENCES.items() for form in forms])
def test_how_a_number_is_put(stance, form):
    assert [one.stance for one in mentions(form.format("14.57")) if one.value == Decimal("14.57")] == [stance]


@pytest.mark.parametrize(
    ("fact", "right", "wrong"),
    [
        ("2026-03-16", "It comes by Monday 16 March.", "It comes before Monday 16 March."),
        ("2026-03-16", "from 16 March to 20 March", "between 16 March and 20 March"),
        ("2026-03-16", "on March 16, not on March 17", "not on March 16"),
        ("2026-03-16", "March 16, 2026", "March 16, 2025"),
        ("19:30", "19:30-21:00", "7:30 pm or 8 pm"),
        ("2026-03-16T19:30:00", "2026-03-16T19:30:00", "16 March, after 19:30"),
        (-4, "It fell by 4.", "It is 4."),
        ("Zoë Groß", "ZOE GROSS has not paid.", "Everyone except Zoë Groß"),
        ("Zoë Groß", "Those who have not paid are Bo and Zoe\u0308 Groß.", "Zoë Groß or Bo"),
        ("North", "South is below North.", "North is not one of them."),
        ("North", "Restock North or we will run out.", "Restock North or the other one."),
        ("North", "Do not order anything except North.", "Order anything except North."),
        ("North", "We should not ignore North.", "We should ignore North."),
    ],
)
def test_a_fact_is_asserted_only_where_it_is_plain(fact, right, wrong):
    assert asserts(right, fact)
    assert not asserts(wrong, fact)


def test_the_digits_of_a_name_can_be_left_out():
    assert [(one.value, one.plain) for one in mentions(without("Route 20 - 310", ["route 20"]))] == [(310, True)]


PIECES = [*"0159 .,:-/%$\n", "not ", " or ", "March", "s\u0131x", "\u017fep", "\u212a", "one", " pm", "İ", "٣", "2026"]


@seed(1)
@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_is_read_into_spans_that_do_not_overlap(text):
    for found in (mentions(text), phrase_mentions(text, "March")):
        edges = [edge for one in found for edge in (one.start, one.end)]
        assert edges == sorted(edges)
        assert all(0 <= edge <= len(text) for edge in edges)
