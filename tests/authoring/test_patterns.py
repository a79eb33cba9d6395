"""Drafts of schemas that show a pattern. The schemas are in sources/patterns."""

import sqlite3
from contextlib import closing
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from taskloom.authoring.lint import lint
from taskloom.authoring.phrasebook import template
from taskloom.authoring.sources import read_tables
from taskloom.authoring.tables import TablesDraft, draft_from_tables
from taskloom.authoring.trial import Trial
from taskloom.snapshot.specs import domain_from
from taskloom.spec.examples import failed_examples

SCHEMAS = Path(__file__).parent / "sources/patterns"
TODAY = date(2026, 3, 2)
# By schema: its pattern, the tables in which that is found, and the goal and tool that start the life cycle.
EXPECTED = {
    "orders": ("orders", "invoices, invoice_rows and articles", "double_order", "place_order"),
    "single_orders": ("orders", "orders and products", "new_order", "place_order"),
    "rentals": ("rentals", "loans, books and copies", "new_loan", "book_loan"),
    "stays": ("stays", "reservations and rooms", "new_reservation", "make_reservation"),
    "appointments": ("appointments", "appointments and vets", "new_appointment", "book_appointment"),
    "seats": ("seats", "bookings and flights", "new_booking", "make_booking"),
    "screenings": ("seats", "reservations, movies and screenings", "new_reservation", "make_reservation"),
    "subscriptions": ("subscriptions", "subscriptions and plans", "new_subscription", "start_subscription"),
    "tickets": ("tickets", "tickets", "new_ticket", "open_ticket"),
    "enrolment": ("enrolment", "attends, courses and sections", "new_enrolment", "enrol_student"),
    "ledger": ("ledger", "accounts and transactions", "new_account", "open_account"),
    "stock": ("stock", "stock_levels, parts and warehouses", "stock_arrives", "receive_stock"),
}


def dataset(script):
    with TemporaryDirectory() as folder:
        with closing(sqlite3.connect(Path(folder) / "source.db")) as db:
            db.executescript(f"PRAGMA synchronous = OFF; {script}")
        return read_tables(str(Path(folder) / "source.db"))


@cache
def drafted(schema):
    """The draft before any of it is left out as weak, and a trial of its domain."""
    draft = TablesDraft("drafted", dataset((SCHEMAS / f"{schema}.sql").read_text()), keep_rows=False).written()
    return draft, Trial(domain_from(draft.files), "service", "train", 0)


def rows(schema, table):
    return drafted(schema)[1].world().tables[table]


@pytest.mark.parametrize("schema", EXPECTED)
def test_a_pattern_is_recognised_and_a_task_starts_its_life_cycle(schema):
    pattern, tables, goal, tool = EXPECTED[schema]
    draft, trial = drafted(schema)
    assert f"Recognised: {template(f'patterns/{pattern}.yaml')['about']}, in {tables}." in draft.files["domain.yaml"]
    assert [*failed_examples(trial.domain), *lint(trial.domain)] == []
    assert trial.domain.causes and any(rule.allow for rule in trial.domain.rules.values())
    tasks = (task for number in range(10) for task in trial.draw(number, goal=goal, difficulty="easy").tasks)
    assert any(call.name == tool for task in tasks for call in task.solution)


@pytest.mark.parametrize("pattern", sorted({expected[0] for expected in EXPECTED.values()}))
def test_each_goal_of_a_template_is_drafted_for_some_schema(pattern):
    domains = [drafted(schema)[1].domain for schema, expected in EXPECTED.items() if expected[0] == pattern]
    names = {name for domain in domains for name in domain.goals}
    for goal in template(f"patterns/{pattern}.yaml")["goals"]:
        start, _, rest = goal.partition("$")
        assert any(name.startswith(start) and name.endswith(rest.partition("_")[2]) for name in names), goal


def test_orders_are_in_every_stage_with_dates_to_match():
    orders = rows("orders", "invoices").values()
    assert {row["status"] for row in orders} == {"pending", "shipped", "delivered", "returned", "cancelled"}
    for row in orders:
        dates = [row[name] for name in ("invoice_date", "shipped_date", "delivered_on") if row[name]]
        assert len(dates) == {"pending": 1, "cancelled": 1, "shipped": 2}.get(row["status"], 3)
        assert dates == sorted(dates) and dates[1:2] <= [TODAY] and dates[0] <= TODAY and dates[-1] <= TODAY


def test_linked_values_agree():
    orders, articles, clients = (rows("orders", table) for table in ("invoices", "articles", "clients"))
    totals = dict.fromkeys(orders, 0)
    for line in rows("orders", "invoice_rows").values():
        assert line["unit_price"] == articles[line["article"]]["list_price"]
        totals[line["invoice"]] += line["unit_price"] * line["qty"]
    assert all(order["ship_address"] == clients[order["client"]]["address"] for order in orders.values())
    for payment in rows("orders", "payments").values():
        assert payment["amount"] == totals[payment["invoice"]]
        assert orders[payment["invoice"]]["invoice_date"] <= payment["paid_on"] <= TODAY


def test_no_solution_changes_an_order_that_has_shipped():
    trial = drafted("orders")[1]
    tasks = [task for number in range(25) for task in trial.draw(number, goal="drop_order", difficulty="easy").tasks]
    cancelled = [call.arguments for task in tasks for call in task.solution if call.name == "cancel_order"]
    orders = rows("orders", "invoices")
    assert {orders[key]["status"] for arguments in cancelled for key in arguments.values()} == {"pending"}
    assert any(call.name == "decline" for task in tasks for call in task.solution)


def test_an_empty_table_and_bookkeeping_are_left_out():
    draft, trial = drafted("orders")
    assert "client_segments" not in trial.domain.tables and "last_update" not in trial.domain.tables["invoices"].columns
    assert "the table client_segments: it is empty" in draft.unmapped


def test_extensions_serial_numbers_and_years_are_no_measures():
    columns = drafted("orders")[1].domain.tables["employees"].columns
    assert [name for name in ("extension", "badge", "joined_in") if columns[name].type.numeric] == []


def test_a_company_is_kept_apart_from_the_person_who_asks():
    tables = drafted("orders")[0].files["tables.yaml"]
    assert "company: {slot: company}  # review: was company_name" in tables
    assert "name: {slot: person}  # review: was contact_name" in tables


def test_a_sources_own_statuses_are_kept_and_missing_stages_are_added_in_their_style():
    statuses = {row["status"] for row in rows("single_orders", "orders").values()}
    assert statuses == {"NEW", "IN PROCESS", "SHIPPED", "VOID", "DELIVERED", "RETURNED"}
    assert {row["status"] for row in rows("tickets", "tickets").values()} == {
        "New",
        "In Progress",
        "Solved",
        "Withdrawn",
    }


def test_a_letter_grade_is_not_asked_for():
    script = (SCHEMAS / "enrolment.sql").read_text().replace("'distinction', 'merit', 'pass'", "'A', 'B+', 'C'")
    assert "ask_enrolment_grade" not in TablesDraft("drafted", dataset(script), keep_rows=False).service.goals
    assert "ask_enrolment_grade" in drafted("enrolment")[1].domain.goals


def test_a_ticket_belongs_to_whoever_raised_it():
    assert drafted("tickets")[1].domain.tables["tickets"].owner.source == "requester"


def test_loans_are_due_after_they_start_and_come_back_only_once_returned():
    for row in rows("rentals", "loans").values():
        assert row["date_out"] < row["due_date"]
        assert (row["date_out"] > TODAY) == (row["status"] == "booked")
        assert (row["returned_date"] is not None) == (row["status"] == "returned")
        assert row["returned_date"] is None or row["date_out"] < row["returned_date"] <= TODAY


def test_a_booking_is_open_only_before_its_flight_and_no_flight_is_overbooked():
    flights, bookings = rows("seats", "flights"), rows("seats", "bookings").values()
    assert {row["status"] for row in bookings if flights[row["flight"]]["departure_time"] <= TODAY} == {
        "completed",
        "cancelled",
    }
    for key, flight in flights.items():
        assert flight["origin"] != flight["destination"]
        assert sum(row["flight"] == key and row["status"] != "cancelled" for row in bookings) <= flight["capacity"]


@pytest.mark.parametrize(
    "table",
    [
        "loans (id INTEGER, customer_id INTEGER, offer_id INTEGER, interest_rate REAL, taken_on DATE)",
        "reviews (id INTEGER, customer_id INTEGER, offer_id INTEGER, written DATE)",
        "visits (id INTEGER, customer_id INTEGER, url TEXT, seen_at DATETIME)",
    ],
)
def test_tables_that_only_look_like_a_pattern_are_not_taken_for_one(table):
    others = "CREATE TABLE customers (id INTEGER, name TEXT); CREATE TABLE offers (id INTEGER, name TEXT)"
    assert TablesDraft("drafted", dataset(f"{others}; CREATE TABLE {table}"), keep_rows=False).bindings == []


def test_a_single_table_of_orders_gives_its_customers_and_products_tables_of_their_own():
    script = "CREATE TABLE orders (id INTEGER, customer_name TEXT, email TEXT, product_name TEXT, ordered DATE)"
    tables = domain_from(TablesDraft("drafted", dataset(script), keep_rows=False).written().files).tables
    assert set(tables) >= {"customers", "products", "orders"}
    assert set(tables["orders"].columns).isdisjoint(["customer_name", "email", "product_name", "name"])


def test_a_pattern_that_does_not_fit_is_reported_and_the_rest_is_drafted():
    """The people go by a word that the pattern needs for an argument."""
    script = """
        CREATE TABLE baskets (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
        CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, basket_id INTEGER);
        CREATE TABLE lines (order_id INTEGER, product_id INTEGER);
    """
    draft = draft_from_tables("drafted", dataset(script), keep_rows=False)
    assert not draft.recognised and any(line.startswith("the pattern orders") for line in draft.unmapped)
    assert domain_from(draft.files).goals
