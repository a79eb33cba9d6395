"""A spec can keep an API's formats, optional fields and parameter names."""

from datetime import datetime, time

import pytest

from taskloom.authoring.trial import Trial
from taskloom.runtime import Session, Setup
from taskloom.snapshot.specs import domain_from
from taskloom.spec import SpecError
from taskloom.spec import types as t

SPEC = """
spec: 1
domain: halls
today: 2026-03-02
tables:
  halls:
    rows: 30
    columns:
      hallId: {key: true, type: text, format: integer, pattern: "4####", shown_as: id}
      name: {is: "'Great Hall' if index == 0 else 'Annex'"}
      opens: {type: datetime, format: date-time, is: now}
      city: {type: text, nullable: true}
      floor: {type: int, nullable: true}
apps:
  halls:
    tools:
      list-halls:
        list: halls
        show: name
        params: {q: {optional: true, in: name}, page.size: {type: int, default: 20}}
      get-hall: {get: halls, params: {hallId: {description: The hall.}}}
      move-hall:
        description: Move a hall.
        params:
          hall: {ref: halls, format: integer}
          opens: {type: datetime, format: date-time}
          place: {record: {city: {}, floor: {type: int, optional: true}}}
        effects: [{update: hall, set: {opens: opens, city: place.city, floor: place.floor}}]
"""


@pytest.fixture
def session():
    return Session(Trial(domain_from({"domain.yaml": SPEC}), "dispatch", "train", 0).world(), Setup(("halls",)))


def test_a_list_has_only_the_parameters_that_it_declares_and_searches_by_one(session):
    assert list(session.toolbox["list-halls"].schema["function"]["parameters"]["properties"]) == ["q", "page.size"]
    assert len(session.call("list-halls").data["halls"]) == 30
    assert [hall["name"] for hall in session.call("list-halls", {"q": "great"}).data["halls"]] == ["Great Hall"]


def test_a_call_and_its_result_are_in_the_formats_of_the_api(session):
    key = session.call("list-halls").data["halls"][0]["id"]
    moved = session.call("move-hall", {"hall": key, "opens": "2026-05-01T01:30:00.250+02:00", "place": {"city": "Ayr"}})
    assert 40000 <= key < 50000
    assert moved.data == {
        "id": key,
        "name": "Great Hall",
        "opens": "2026-04-30T23:30:00Z",
        "city": "Ayr",
        "floor": None,
    }
    assert session.call("get-hall", {"hallId": key}).data == moved.data


@pytest.mark.parametrize("place", [{}, {"floor": 2}, {"city": "Ayr", "room": "2"}])
def test_a_record_needs_its_required_fields_and_takes_no_others(session, place):
    key = session.world.keys("halls")[0]
    assert (
        "it needs city" in session.call("move-hall", {"hall": key, "opens": "2026-05-01T10:00Z", "place": place}).text
    )


def test_a_solution_is_written_as_the_schema_asks(session):
    given = {"hall": "40123", "opens": "2026-05-01T10:00", "place": {"city": "Ayr", "floor": None}}
    written = {"hall": 40123, "opens": "2026-05-01T10:00:00Z", "place": {"city": "Ayr"}}
    assert session.toolbox["move-hall"].as_written(given) == written


def test_only_a_type_with_a_format_takes_an_offset():
    assert t.decode(t.Type("time", format="time"), "00:15:00+01:00") == time(23, 15)
    assert t.decode(t.Type("datetime", format="date-time"), "2026-01-01t10:00:00z") == datetime(2026, 1, 1, 10)
    for type_, text in ((t.DATETIME, "2026-01-01T10:00:00Z"), (t.Type("datetime", format="date-time"), "10:00:00Z")):
        with pytest.raises(ValueError, match="expected"):
            t.decode(type_, text)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("q: {optional: true, in", "q: {in", "make this optional"),
        ("in: name}", "in: nmae}", 'no column "nmae"'),
        ("{description: The hall.}", "{default: 1}", "give only a description"),
        ("{ref: halls, format: integer}", "{ref: halls, format: time}", "goes with type: time"),
    ],
)
def test_a_misplaced_key_is_a_fault(old, new, message):
    with pytest.raises(SpecError, match=message):
        domain_from({"domain.yaml": SPEC.replace(old, new)})
