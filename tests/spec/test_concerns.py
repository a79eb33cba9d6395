import re
from pathlib import Path

import pytest
import yaml

from taskloom.spec import SpecError, load_domain

SPEC = """
spec: 1
domain: loans
today: 2026-03-02
tables:
  members:
    rows: 5
    columns: {card: {key: true, pattern: "C-####"}, name: {slot: person}, email: {slot: email}}
  books:
    rows: 5
    columns: {isbn: {key: true, pattern: "B-####"}, genre: {enum: [fiction, history]}}
  loans:
    rows: 5
    columns:
      loan_id: {key: true, pattern: "L####"}
      member: {ref: members}
      book: {ref: books}
      due: {between: [today, today + days(9)]}
      renewals: {between: [0, 3]}
      status: {enum: [open, returned]}
apps:
  desk:
    tools:
      renew: {description: Renew., params: {loan: {ref: loans}}, effects: [{update: loan, set: {renewals: 1}}]}
"""
PLAIN = {"why": ["a", "b", "c", "d"], "over": "loans", "actual": {"is": "renewals", "called": "renewals"}}


def compiled(tmp_path, **keys):
    concern = {key: value for key, value in (PLAIN | keys).items() if value is not None}
    (tmp_path / "domain.yaml").write_text(SPEC + yaml.safe_dump({"concerns": {"late": concern}}))
    return load_domain(tmp_path).concerns["late"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("status != 'open'", 'whose status is not "open"'),
        ("renewals >= 2", "whose renewals is at least 2"),
        ("book.genre in ['fiction', 'history']", 'whose book\'s genre is "fiction" or "history"'),
    ],
)
def test_a_comparison_with_a_constant_words_itself(tmp_path, source, words):
    assert compiled(tmp_path, where=source).where[0].say.render({}) == words


def test_a_row_goes_by_its_name_and_an_owner_by_its_email(tmp_path):
    concern = compiled(tmp_path, by="member", actual={"sum": "renewals", "called": "renewals"}, owner="member")
    assert (concern.by[0].named_by, concern.owner.value.source, concern.owner.called) == ("name", "member.email", "")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"over": "loan"}, 'did you mean "loans"'),
        ({"actual": None}, 'needs "actual"'),
        ({"where": "due < today"}, "cannot word this by itself"),
        ({"actual": {"is": "renewals * 2", "called": "x"}}, 'needs "means"'),
        ({"actual": {"sum": "renewals", "called": "x"}}, 'needs "by"'),
        ({"actual": {"is": "status", "called": "x"}}, "a measure is a number"),
        ({"show": "weekday(due)"}, 'needs "called" and "means"'),
        ({"show": {"is": "renewals > 1", "called": "x", "means": "y"}}, "cannot show bool"),
        ({"show": "renewals"}, 'would be called "renewals"'),
        ({"when": "status"}, "runs over dates"),
        ({"expected": {"called": "x"}, "bands": ["a", "b"]}, 'cannot be used together with "expected"'),
        ({"owner": "book"}, "an owner is an email address"),
        ({"then": "act"}, 'needs the key "act"'),
        ({"topic": "status"}, "no tool searches loans"),
        ({"act": {"call": "renew", "args": {}, "say": list("efgh")}}, 'needs the argument "loan"'),
        (
            {"with": {"most": {"between": [1, 3]}}, "where": {"is": "renewals < most", "say": "few"}},
            "no phrase has {{ most }}",
        ),
    ],
)
def test_a_concern_that_would_give_unfair_tasks_is_refused_with_its_place(tmp_path, keys, message):
    with pytest.raises(SpecError, match=rf"domain.yaml:\d+:\d+: .*{re.escape(message)}"):
        compiled(tmp_path, **keys)


def test_the_first_example_of_the_manual_loads(tmp_path):
    example = (Path(__file__).parents[2] / "docs/concerns.md").read_text().split("```")[1].removeprefix("yaml")
    (tmp_path / "domain.yaml").write_text(SPEC + example)
    assert load_domain(tmp_path).concerns["overdue"].expected.called == "grace period"
