"""Sound tasks from patterns that a certificate must accept."""

import pytest

import taskloom
from taskloom.authoring.trial import Trial
from taskloom.certify.wrong import _delete_unrelated_row
from taskloom.files.tree import write_tree
from taskloom.grading import grade
from taskloom.grading.rows import row_checks
from taskloom.invent.domains import spec_files
from taskloom.rng import Rng
from taskloom.runtime import Entry, Session, Setup, Write
from taskloom.spec import load_domain

# A task that fails its certificate is drawn again, with a warning.
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def written(pattern, style, folder):
    head = {"spec": 1, "domain": "made", "about": "a business"}
    write_tree(folder / "made", spec_files(head, {"people": {}, pattern: {}}, style, Rng(0)))
    return folder / "made"


def writes(task):
    return [call for call in task.solution if call.writes]


def test_a_fee_in_a_camel_case_argument_lets_the_agent_report_the_refund_that_is_left(tmp_path):
    source = taskloom.source(written("orders", "cloud", tmp_path), kind="conversation")
    tasks = (source.task(index, goal="send_back_product", level=2) for index in range(20))
    task = next(task for task in tasks if any(call.arguments.get("restockingFee") for call in writes(task)))
    assert [check.figures for check in task.checks if check.kind == "reported"] == [[]]


def test_a_row_that_two_calls_set_alike_is_certified(tmp_path):
    source = taskloom.source(written("stock", "plain", tmp_path), kind="conversation")
    tasks = (source.task(index, goal="recount_stock_lines", level=4) for index in range(60))
    assert any([call.name for call in writes(task)].count("count_stock_lines") == 2 for task in tasks)


def test_a_row_that_is_changed_and_put_back_is_not_taken_for_an_unrelated_one(tmp_path):
    world = Trial(load_domain(written("orders", "plain", tmp_path)), "service", "train", 0).world()
    session = Session(world, Setup(()))
    store = session.store
    for table, rows in session.world.tables.items():
        for key, row in rows.items():
            store.commit(Entry("away", {}, True, (Write(table, key, row, None),)))
            store.commit(Entry("back", {}, True, (Write(table, key, None, row),)))
    assert not store.changes() and not _delete_unrelated_row(session, Rng(0))


def test_two_new_rows_that_are_alike_are_told_apart_by_their_lines(tmp_path):
    world = Trial(load_domain(written("permits", "plain", tmp_path)), "service", "train", 0).world()
    permit, visit = (next(iter(world.tables[name].values())) for name in ("permits", "inspections"))

    def writes_of(*windows):
        for at, window in enumerate(windows):
            yield Write("permits", f"P{at}", None, permit | {"permit_id": f"P{at}"})
            yield Write(
                "inspections", f"I{at}", None, visit | {"inspection_id": f"I{at}", "permit": f"P{at}", "window": window}
            )

    def passes(*windows):
        session = Session(world, Setup(()))
        session.store.commit(Entry("make", {}, True, tuple(writes_of(*windows))))
        return grade(row_checks(world.domain, list(writes_of("morning", "afternoon")), 0), session).passed

    assert passes("afternoon", "morning") and passes("morning", "afternoon") and not passes("morning", "morning")


def test_the_openai_export_has_no_dot_in_a_tool_s_name(tmp_path):
    options = {"kinds": ["service"], "train": 2, "formats": ["openai", "trl"], "out": tmp_path / "out"}
    taskloom.generate([written("rentals", "rpc", tmp_path)], **options)
    openai, trl = (next(tmp_path.glob(f"out/{name}/**/*train*.jsonl")).read_text() for name in ("openai", "trl"))
    assert "rental_desk.get_rental" in trl and "rental_desk_get_rental" in openai and "rental_desk." not in openai
