import json

import pytest

from taskloom.files import Text
from taskloom.runtime import Session, Setup

EVENT = {"title": "Review", "starts": "2026-03-20T09:00", "ends": "2026-03-20T09:30"}


@pytest.fixture
def office(shop_world):
    return Session(shop_world, Setup(("mail", "calendar", "knowledge_base", "online_sheets", "forms", "memory")))


def made(office, tool, **arguments):
    result = office.call(tool, arguments)
    assert result.ok, result.text
    return json.loads(result.text)


def test_an_event_given_in_another_time_zone_is_kept_in_utc(office):
    made(office, "create_calendar_event", **EVENT, utc_offset=-5)
    (event,) = made(office, "list_calendar_events", first_day="2026-03-20", last_day="2026-03-20")
    assert (event["starts"], event["ends"]) == ("2026-03-20T14:00", "2026-03-20T14:30")
    assert made(office, "list_calendar_events", first_day="2026-03-21", last_day="2026-03-30") == []


def test_an_update_keeps_what_it_leaves_out(office):
    key = made(office, "create_calendar_event", **EVENT, attendees=["a@example.com"])["event_id"]
    event = made(office, "update_calendar_event", event_id=key, ends="2026-03-20T10:00")
    assert (event["title"], event["attendees"], event["ends"]) == ("Review", ["a@example.com"], "2026-03-20T10:00")


def test_a_sent_email_can_be_read_but_not_deleted(office):
    office.workspace.write("a.txt", Text("a"))
    key = made(office, "send_email", to=["a@example.com"], subject="Hi", body="See this", attachments=["a.txt"])["sent"]
    assert made(office, "read_email", email_id=key)["attachments"] == ["a.txt"]
    assert not office.call("delete_email", {"email_id": key}).ok


def test_an_online_sheet_keeps_text_as_text(office):
    key = made(office, "create_online_sheet", title="T", rows=[["a", "b"]])["sheet_id"]
    made(office, "append_online_rows", sheet_id=key, rows=[["=1+1", 2.5]])
    assert made(office, "read_online_sheet", sheet_id=key)["rows"] == [["a", "b"], ["=1+1", 2.5]]


def test_deleting_a_form_deletes_its_questions(office):
    key = made(office, "create_form", title="Poll")["form_id"]
    assert not office.call("add_form_question", {"form_id": key, "text": "Which?", "kind": "single_choice"}).ok
    made(office, "add_form_question", form_id=key, text="Why?", kind="text")
    assert office.call("delete_form", {"form_id": key}).ok
    assert office.store.changes() == []


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("send_email", {"to": [], "subject": "Hi", "body": "Hello"}),
        ("send_email", {"to": ["Ann <ann@example.com>"], "subject": "Hi", "body": "Hello"}),
        ("create_calendar_event", {**EVENT, "ends": "2026-03-20T08:00"}),
        ("create_calendar_event", {**EVENT, "attendees": ["Ann Lee"]}),
        ("create_calendar_event", {**EVENT, "utc_offset": 60}),
        ("rewrite_memory_note", {"note_id": "NT-000000", "text": "x"}),
    ],
)
def test_a_bad_call_is_refused_and_changes_nothing(office, tool, arguments):
    assert not office.call(tool, arguments).ok
    assert office.store.changes() == []
