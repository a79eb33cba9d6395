"""An API or a list of tools becomes a domain with tables, real results and errors."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from taskloom.authoring.check import check
from taskloom.authoring.new import new_domain
from taskloom.authoring.preview import preview
from taskloom.authoring.toollists.operations import Operation
from taskloom.authoring.toollists.roles import Use
from taskloom.authoring.toollists.shortlist import chosen
from taskloom.authoring.trial import Trial, kinds_of
from taskloom.runtime import Session, Setup
from taskloom.spec import load_domain

BIKES = Path(__file__).parent / "sources/bikes.openapi.yaml"
TEXT = {"type": "string"}


def drafted(folder, source):
    new_domain("drafted", folder / "drafted", source=str(source))
    return load_domain(folder / "drafted")


def tool(name, output=None, /, **params):
    schema = {"properties": params, "required": [key for key in params if key.endswith("_id") or key == "query"]}
    return {"name": name, "description": f"{name}.", "inputSchema": schema} | (
        {"outputSchema": output} if output else {}
    )


def from_tools(folder, *tools):
    (folder / "tools.json").write_text(json.dumps({"result": {"tools": tools}}))
    return drafted(folder, folder / "tools.json")


def session_of(domain):
    world = Trial(domain, "dispatch", "train", 0).world()
    return Session(world, Setup(tuple(domain.apps), actor=world.keys(domain.actor_table)[0]))


@pytest.fixture(scope="module")
def bikes(tmp_path_factory):
    return drafted(tmp_path_factory.mktemp("bikes"), BIKES)


def test_an_unedited_draft_passes_a_strict_check_with_three_kinds(bikes):
    found = check(bikes)
    assert (found.faults, found.warnings) == ((), ())
    assert [one.kind for one in found.yields if one.certified] == ["service", "conversation", "dispatch"]
    assert {"create_rental", "cancel_rental", "change_rental_note", "create_comment"} <= bikes.goals.keys()
    assert {"cancel_rentals", "delete_rentals"} <= bikes.rules.keys()


def test_what_is_hired_is_public_and_what_is_below_a_rental_is_its_owners(bikes):
    owners = {name: table.owner and table.owner.source for name, table in bikes.tables.items()}
    assert owners == {"bikes": None, "rentals": "user", "comments": "rentalId.user", "users": "row"}


def test_a_tool_keeps_its_names_defaults_and_alternatives(bikes):
    schema = session_of(bikes).toolbox["bikes.list"].schema["function"]["parameters"]
    assert schema["required"] == []
    assert schema["properties"] == {
        "q": {"type": "string"},
        "frame": {"type": "string", "enum": ["city", "road", "cargo"]},
        "per-page": {"type": "integer", "default": 20},
        "order": {"type": "string", "enum": ["asc", "desc"]},
    }


def test_reads_give_rows_like_the_examples(bikes):
    session = session_of(bikes)
    listed = session.call("bikes.list").data["bikes"]
    bike = listed[0]
    assert list(bike) == ["id", "name", "frame", "price"]
    assert all(re.fullmatch(r"bk_\d[A-Z]q\dx[A-Z]\dm", one["id"]) and 9 <= one["price"] <= 36 for one in listed)
    assert session.call("get-a-bike", {"bikeId": bike["id"], "shop": "PT"}).data == bike
    same_frame = session.call("bikes.list", {"frame": bike["frame"]}).data["bikes"]
    assert same_frame == [one for one in listed if one["frame"] == bike["frame"]] != listed
    assert {one["name"] for one in session.call("bikes.list", {"q": bike["name"]}).data["bikes"]} == {bike["name"]}
    assert not session.call("get-a-bike", {"bikeId": "bk_none"}).ok
    assert session.call("getStatus").data == {"up": True}


def test_a_row_is_created_changed_cancelled_and_deleted(bikes):
    session = session_of(bikes)
    given = {"bike_id": session.world.keys("bikes")[0], "starts_at": "2026-04-01T11:00:00+01:00", "helmets": 2}
    assert not session.call("createRental", given | {"bike_id": "bk_none"}).ok
    made = session.call("createRental", given | {"pickup": {"city": "Porto"}}).data
    key = {"rentalId": made["id"]}
    assert (made["starts_at"], made["status"], made["pickup"]) == (
        "2026-04-01T10:00:00Z",
        "reserved",
        {"city": "Porto"},
    )
    assert session.call("updateRental", key | {"data": {"note": "Bell"}}).data == made | {"note": "Bell"}
    assert session.call("cancelRental", key).data["status"] == "canceled"
    assert "canceled already" in session.call("cancelRental", key).text
    comment = session.call("addComment", key | {"text": "Flat tyre"}).data
    assert session.call("listComments", key).data == {"comments": [comment]}
    assert session.call("deleteRental", key).ok
    assert not session.call("getRental", key).ok
    assert session.store.rows.get("comments", comment["id"]) is None


def test_solutions_are_written_as_the_api_takes_them(bikes):
    toolbox = session_of(bikes).toolbox
    tasks = [
        *preview(bikes, kinds=["service"], goal="create_rental", count=2),
        *preview(bikes, kinds=["dispatch"], count=24),
    ]
    calls = [call for task in tasks for call in task.solution if call.name in toolbox and not call.fails]
    for call in (call for call in calls if call.name in bikes.tools):
        jsonschema.validate(dict(call.arguments), toolbox[call.name].schema["function"]["parameters"])
    starts = [call.arguments["starts_at"] for call in calls if call.name == "createRental"]
    assert starts and all(re.fullmatch(r"2026-\d\d-\d\dT\d\d:\d\d:00Z", one) for one in starts)
    assert {"PT", "DE"} <= set(bikes.intents.values["shop"].source.options)


def test_a_tool_list_takes_its_tables_from_output_schemas_or_else_from_parameters(tmp_path):
    card = {"$defs": {"Card": {"properties": {"id": TEXT, "title": TEXT, "points": {"type": "integer"}}}}}
    domain = from_tools(
        tmp_path,
        tool("kanban_get_card", card | {"properties": {"result": {"$ref": "#/$defs/Card"}}}, card_id=TEXT),
        tool("kanban_search_cards", query=TEXT),
        tool("kanban_archive_card", card_id=TEXT),
        tool("kanban_create_board", name=TEXT, colour={"enum": ["red", "blue"]}),
        tool("kanban_list_boards"),
    )
    session = session_of(domain)
    key = {"card_id": session.world.keys("cards")[0]}
    card = session.call("kanban_get_card", key).data
    assert card.keys() == {"id", "title", "points", "user", "archived"}
    assert card in session.call("kanban_search_cards", {"query": card["title"]}).data["cards"]
    assert session.call("kanban_archive_card", key).ok != card["archived"]
    board = session.call("kanban_create_board", {"name": "Garden", "colour": "red"}).data
    assert board["colour"] == "red" and board in session.call("kanban_list_boards").data["boards"]
    assert list(kinds_of(domain)) == ["service", "conversation", "dispatch"]


def test_tools_that_keep_nothing_give_only_dispatch(tmp_path):
    domain = from_tools(tmp_path, tool("translate_text", text=TEXT), tool("get_weather", city=TEXT))
    assert not domain.tables and list(kinds_of(domain)) == ["dispatch"]


def uses(noun, *roles, group=""):
    return [Use(Operation(f"{role}_{noun}", "", group, {}, ()), role, noun) for role in roles]


def test_of_too_many_tools_the_fullest_resources_are_kept_and_the_rest_can_be_chosen():
    reports = [use for number in range(126) for use in uses(f"report{number}", "get", group="Reports")]
    orders, notes = uses("order", "get", "list", "create", "delete"), []
    kept = chosen([*reports, *orders], (), notes)
    assert len(kept) == 128 and kept[-4:] == orders
    assert "2 of 130" in notes[0] and "--tools" in notes[0] and "Reports (2)" in notes[0]
    assert chosen([*reports, *orders], ["Orders", "get_report12?"], notes) == [*reports[120:], *orders]
    assert len(chosen([*reports, *orders], ["reports"], notes)) == 126 and len(notes) == 1
