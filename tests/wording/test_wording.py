from datetime import date
from decimal import Decimal

import pytest

from taskloom.wording import Bank, Phrase, Template, TemplateError, grammar


@pytest.mark.parametrize(
    ("source", "values", "expected"),
    [
        (
            "{{ a | a }}, {{ b | a }}, {{ c | a }}",
            {"a": "hour", "b": "unit", "c": "order"},
            "an hour, a unit, an order",
        ),
        ("{{ n | counted('box') }} or {{ 1 | counted('city') }}", {"n": 12}, "12 boxes or one city"),
        ("{{ names }}", {"names": ["A", "B", "C"]}, "A, B and C"),
        (
            "{{ day }}: {{ sum }}",
            {"day": date(2026, 3, 2), "sum": grammar.Amount.of(Decimal("1284.5"), "$")},
            "2 March 2026: $1,284.50",
        ),
        ("{{ order.items }}", {"order": {"items": 3}}, "3"),
    ],
)
def test_values_are_put_into_words(source, values, expected):
    assert Template(source).render(values) == expected


def test_the_second_person_leaves_values_alone():
    phrase = Phrase("tell me if I am due {{ my }} on my card")
    assert phrase.second.render({"my": "I, Robot"}) == "tell you if you are due I, Robot on your card"


@pytest.mark.parametrize(
    "source", ["{{ 9 ** (9 ** 9) }}", "{{ a.upper() }}", "{% set b = a %}", "{% include 'x' %}", "{{ a | center }}"]
)
def test_a_template_cannot_compute(source):
    with pytest.raises(TemplateError):
        Template(source)


@pytest.mark.parametrize("source", ["{{ a.__class__ }}", "{{ b }}", "{% for x in a %}{{ a }}{% endfor %}"])
def test_a_template_that_reaches_too_far_fails(source):
    with pytest.raises(TemplateError):
        Template(source).render({"a": "x" * 1000})


def test_appending_to_a_bank_moves_no_phrase():
    phrases = [Phrase(text) for text in "abcdefghi"]
    assert [phrase.source for phrase in Bank(phrases[:5]).of("eval")] == ["d"]
    assert [phrase.source for phrase in Bank(phrases).of("eval")] == ["d", "h"]
