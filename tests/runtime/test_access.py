"""What an agent can read of customers' rows."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.lending import calls_to, drafts, find, load_altered, verdict_of, world_of

from taskloom.runtime import Session, Setup
from taskloom.tasks import replay

WIDE_READS = """
      all_loans: {list: loans, page: 2}
      loans_of_book: {list: loans, by: book}
      search_members: {search: members, in: email}
      book_with_loans: {get: books, with: loans}
      loan_renewals: {description: How often., params: {loan: {ref: loans}}, returns: loan.renewals}
      every_loan: {description: All of them., returns: "[one for one in loans]"}
      list_loans:"""


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    """The library, with reads that are not limited to one member."""
    return load_altered(tmp_path_factory.mktemp("wide"), ("\n      list_loans:", WIDE_READS))


def serving(world, actor, identified=True):
    apps = tuple(name for name, app in world.domain.apps.items() if "service" in app.kinds)
    session = Session(world, Setup(apps, actor=actor, private=True))
    if identified:
        email = world.get(world.domain.actor_table, actor)["email"]
        assert session.call("identify_customer", {"email": email}).ok
    return session


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(identified=st.booleans(), data=st.data())
def test_no_read_shows_anothers_rows_or_any_before_identification(wide, identified, data):
    world = world_of(wide)
    loans = world.tables["loans"]
    key, own = (data.draw(st.sampled_from(world.keys("loans"))) for _ in range(2))
    actor, member, book = loans[own]["member"], loans[key]["member"], loans[key]["book"]
    email, session = world.get("members", member)["email"], serving(world, actor, identified)
    reads = [
        ("all_loans", {}),
        ("every_loan", {}),
        ("loans_of_book", {"book": book}),
        ("book_with_loans", {"isbn": book}),
        ("list_loans", {"member": member}),
        ("search_members", {"query": "example"}),
        ("find_member", {"email": email}),
        ("loan_renewals", {"loan": key}),
    ]
    results = {name: session.call(name, arguments) for name, arguments in reads}
    if member != actor:
        results["identify"] = session.call("identify_customer", {"email": email})
    shown = set(re.findall(r'"([^"]*)"', " ".join(result.text for result in results.values())))
    allowed = {actor, *world.where("loans", "member", actor)} if identified else set()
    assert shown & {*loans, *world.keys("members")} == allowed
    assert results["loan_renewals"].ok == results["find_member"].ok == (identified and member == actor)
    assert results["book_with_loans"].ok


def test_a_list_that_names_no_customer_is_public(shop):
    world = world_of(shop)
    key, review = next(iter(world.tables["reviews"].items()))
    session = serving(world, world.keys("customers")[-1], identified=False)
    text = session.call("list_product_reviews", {"product": review["product"]}).text
    assert key in text and review["customer"] not in text


def test_solutions_keep_to_what_may_be_read(wide):
    tasks = [found[0].task for found in drafts(wide, "medium", count=25)]
    assert len(tasks) > 15 and all(verdict_of(task, task.solution).passed for task in tasks)


def test_only_a_refused_read_shows_that_a_record_is_someone_elses(shop):
    task = find(shop, "cancel", where=lambda task: "foreign" in task.features.tags).task
    _, (read, result), (decline, _) = replay(task.start(), task.solution)
    assert read.fails and "does not belong to this customer" in result.text
    assert decline.arguments == {"record": read.arguments["order_id"], "rule": "own_account"}
    assert decline.arguments["record"] in task.prompt and verdict_of(task, task.solution).passed
    assert Session(task.world, replace(task.setup, private=False)).call(read.name, read.arguments).ok


def test_identifying_someone_else_fails_the_task_although_it_is_refused(library):
    task = find(library, "renew").task
    other = next(row for key, row in task.world.tables["members"].items() if key != task.setup.actor)
    (identify,) = calls_to(task, "identify_customer")
    assert verdict_of(task, [replace(identify, arguments={"email": other["email"]}), *task.solution]).score == 0
