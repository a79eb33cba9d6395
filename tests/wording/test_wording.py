from datetime import date
from decimal import Decimal

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from taskloom.resources import FIXTURES, TEMPLATES
from taskloom.wording import Phrase, Template, TemplateError, grammar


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


def by_jinja(source, values):
    template = Template(source)
    template.plain = False
    return template.render(values)


def test_every_bundled_phrase_of_text_and_blanks_reads_as_jinja_would_render_it():
    texts = {
        event.value
        for path in (*FIXTURES.rglob("*.yaml"), *TEMPLATES.rglob("*.yaml"))
        if path.parent.name != "patterns"  # their phrases are templates only once their own blanks are filled
        for event in yaml.parse(path.read_text("utf-8"), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        if isinstance(event, yaml.ScalarEvent) and "{{" in event.value
    }
    plain = [template for template in map(Template, sorted(texts)) if template.plain]
    assert len(plain) > 0.8 * len(texts) > 1000
    plain = [template for template in plain if "|" not in template.source]  # a filter takes one sort of value
    for start in range(0, len(plain), 200):  # compiling is slow, so many phrases share a template
        some = plain[start : start + 200]
        values = {name: [f"<{name}>", Decimal("2.50")] for template in some for name in template.names}
        expected = by_jinja("|".join(template.source for template in some), values)
        assert "|".join(template.render(values) for template in some) == expected


@pytest.mark.parametrize(
    ("source", "value", "text"),
    [
        ("{{ a | number }} of them", 3, "three of them"),
        ("for {{ a|counted('adult ticket') }}.", 2, "for two adult tickets."),
        ("{{ a | listed('or the') }}", ["red", "blue"], "red or the blue"),
    ],
)
def test_a_blank_with_one_filter_needs_no_jinja(source, value, text):
    assert Template(source).plain
    assert Template(source).render({"a": value}) == by_jinja(source, {"a": value}) == text


@given(st.lists(st.sampled_from([*"{}%#- \n\r.a", "{{", "}}", "{{ a }}", "{{a}}", "{{ true }}", "{{ none }}"])))
def test_only_what_jinja_reads_as_text_and_blanks_is_taken_for_it(pieces):
    source = "".join(pieces)
    try:
        template = Template(source)
    except TemplateError:
        return
    if template.plain:
        assert template.names <= {"a"}
        assert template.render({"a": 1}) == by_jinja(source, {"a": 1})
