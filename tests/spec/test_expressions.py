from datetime import date, time
from decimal import Decimal

import pytest
from tests.lending import world_of

from taskloom.spec.context import EvaluationError
from taskloom.spec.expressions import compile_expression


def value(library, source):
    return compile_expression(source, "here", library.catalogue, "", {}, None)(world_of(library).context(), {})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("0.1 + 0.2", Decimal("0.3")),
        ("round(2.675, 2)", Decimal("2.68")),
        ("[round(2.5), round(-2.5), 7 // 2, ceil(7 / 2)]", [3, -3, 3, 4]),
        ("[sqrt(2.25), round(sqrt(2), 12)]", [Decimal("1.5"), Decimal("1.414213562373")]),
        ("correlation(zip([1, 2, 3], [1, 3, 2]))", Decimal("0.5")),
        ("correlation((x, 1000000000.1 - 3 * x) for x in [0.1, 0.2, 0.7])", -1),
        ("correlation((x, 4) for x in [1, 2])", None),
        ("today + days(30)", date(2026, 4, 1)),
        ("days_between(date('2026-02-27'), today)", 3),
        ("weekday(today)", "Monday"),
        ("time('23:30') + minutes(45)", time(0, 15)),
        ("today > '2026-03-01' and 1 < 2 < 3", True),
        ("[a * b for a, b in zip([1, 2], [3, 4]) if a > 1]", [8]),
        ("max(['ab', 'c'], key=lambda word: len(word))", "ab"),
        ("min([], default=4)", 4),
        ("sorted([2, 3, 1], reverse=true)[:2]", [3, 2]),
        ("{'a': 1, 'b': 2}['b']", 2),
        ("f'{7:03}-{today}'", "007-2026-03-02"),
        ("[calculate('2^3 / 5'), calculate('9^9^9^9'), calculate('x')]", [Decimal("1.6"), None, None]),
    ],
)
def test_values(library, source, expected):
    assert value(library, source) == expected


def test_refs_and_indexed_filters_agree_with_a_plain_scan(library):
    rows = world_of(library).tables
    expected = [
        rows["books"][loan["book"]]["title"]
        for loan in rows["loans"].values()
        if loan["status"] == "open" and loan["renewals"] > 1
    ]
    assert expected
    assert value(library, "[l.book.title for l in loans if l.status == 'open' and l.renewals > 1]") == expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("len([1 for a in loans for b in loans for c in loans for d in loans])", "steps"),
        ("len(range(1000000000))", "steps"),
        ("1 / (len(loans) - len(loans))", "division by zero"),
        ("first([l for l in loans if l.renewals > 9]).due", "not there"),
        ("random_int(1, 2)", "random values"),
    ],
)
def test_an_expression_with_no_value_says_why(library, source, cause):
    with pytest.raises(EvaluationError, match=f"^here: .*{cause}"):
        value(library, source)
