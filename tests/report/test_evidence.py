"""The reasons and inputs of each kind of task."""

from contextlib import suppress
from dataclasses import replace

import pytest
from tests.report.conftest import LIBRARY

import taskloom
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.files import plain_text
from taskloom.report.evidence import evidence, explain
from taskloom.report.facts import FactFinder
from taskloom.rng import Rng
from taskloom.spec.expressions import compile_expression
from taskloom.spec.types import Type
from taskloom.wording import grammar
from taskloom.world import build_world


def first(source, wanted, **options):
    return next(filter(wanted, (source.task(index, **options) for index in range(40))))


def grounds(solution):
    return [ground for reason in solution.reasons for ground in reason.grounds]


@pytest.fixture(scope="module")
def borrower(loans):
    """A session, and the loans of its customer, who has several."""
    for task in loans.tasks():
        with task.start() as episode:
            keys = episode.store.rows.where("loans", "member", task.setup.actor)
            rows = {key: episode.store.rows.get("loans", key) for key in keys}
            if len(rows) <= 6 and len({row["renewals"] for row in rows.values()}) > 1:
                yield episode, rows
                return


def facts_of(session, source, loan):
    types = {"loan": Type("ref", "loans")}
    expr = compile_expression(source, "", session.world.domain.catalogue, "", types, None)
    return FactFinder(session, types, {"loan": loan}).facts(expr)


def test_a_date_is_stated_with_today_and_only_the_failing_part_of_a_test_is_worded(borrower):
    session, rows = borrower
    key, row = next(iter(rows.items()))
    facts = facts_of(session, "loan.renewals >= 0 and days_between(today, loan.due) > 400", key)
    due, today = facts.clauses
    assert key in due and grammar.spoken(row["due"]) in due
    assert today == "today is 2 March 2026"
    [figure] = facts.figures
    assert figure.startswith(f"{(row['due'] - session.world.domain.now.date()).days} day")
    assert figure.endswith("which is not more than 400")
    assert [f"loan {key}", "renewals", str(row["renewals"])] in facts.values


def test_a_test_over_rows_names_the_row_that_settles_it_or_all_that_it_went_through(borrower):
    session, rows = borrower
    most = max(row["renewals"] for row in rows.values())
    culprit = next(key for key, row in rows.items() if row["renewals"] == most)
    [clause] = facts_of(session, f"all(one.renewals < {most} for one in loan.member.loans)", culprit).clauses
    assert [key for key in rows if key in clause] == [culprit]
    [clause] = facts_of(session, "any(one.renewals > 99 for one in loan.member.loans)", culprit).clauses
    assert clause.startswith("none of the loans") and all(key in clause for key in rows)


def test_each_outcome_of_a_service_task_or_conversation_has_its_reason(loans, talks):
    for task in (*loans.tasks(), *talks.tasks()):
        reasons = explain(task).reasons
        said = " ".join(reason.outcome for reason in reasons)
        for step in (step for step in task.plan if step.rationale and step.rationale.goal):
            assert all(rule in said for rule in step.rationale.rules)
            assert step.sort != "effect" or step.label in said
        told = [reason.outcome for reason in reasons if reason.sort == "told"]
        assert len(told) == len(task.details.answers)
        assert all(outcome.startswith("Answered: ") for outcome in told)


def test_a_handbook_task_has_its_articles_and_a_planted_order_is_quoted():
    source = taskloom.source(LIBRARY, kind="service")
    task = first(source, lambda task: task.details.articles, level=7)
    needed = {one.name: one.passages[-1][1] for one in explain(task).inputs if one.is_needed}
    assert needed == {id: task.world.articles.by_id[id].body for id in task.details.articles}
    task = first(source, lambda task: "planted_order" in task.features.mechanisms, level=7)
    [quote] = [ground.quote for ground in grounds(explain(task)) if "planted" in ground.text]
    key, _, text = quote.partition(": ")
    assert task.setup.notes[key] == text


def test_an_outcome_goal_shows_the_option_that_the_solution_takes_among_its_rivals():
    task = first(taskloom.source("travel", kind="service"), lambda task: "outcome" in task.features.mechanisms, level=7)
    solution = explain(task)
    [(reason, ground)] = [(one, why) for one in solution.reasons for why in one.grounds if " options, " in why.text]
    best = next(option for option, failed, _ in ground.table if failed == "none")
    assert best in ground.text
    assert best.split()[-1] in str([task.solution[at].arguments for at in reason.calls])
    assert ground.table[1][0] != best  # the option that ranks first fails a condition


def test_a_tuple_and_an_empty_value_have_words(borrower):
    session, _ = borrower
    pair = compile_expression("(2, today)", "", session.world.domain.catalogue, "", {}, None)
    finder = FactFinder(session, {}, {})
    assert finder.records.value(pair.type, finder.value(pair)) == "2, 2 March 2026"
    assert finder.records.value(Type("money"), None) == "none"


@pytest.fixture(scope="module")
def world(shop):
    return build_world(shop, "workflow", "train", Rng("shop"), "s")


def jobs(world, name):
    for index in range(40):
        with suppress(Redraw):
            yield draft_tasks("workflow", world, TaskOptions.at(7, "", name), Rng("audit", index))[0].task


def test_an_audit_lists_each_correction_with_its_sources_and_quotes_its_planted_order(world):
    task = next(task for task in jobs(world, "reconcile") if "planted_order" in task.features.mechanisms)
    solution = explain(task)
    [table] = [ground.table for ground in grounds(solution) if ground.table]
    edits = [write for one in solution.calls for write in one.writes if write.before and "office" not in write.table]
    for write in edits:
        row = next(row for row in table if row[0].endswith(write.key))
        assert row[2] != row[3] and write.key in row[4] and row[5].startswith(write.key)
    assert edits
    [quote] = [ground.quote for ground in grounds(solution) if "planted" in ground.text]
    assert quote.split()[-1] in " ".join(one.result.text for one in solution.calls)
    mails = {one.name: dict(one.passages)["text"] for one in solution.inputs if one.sort == "email"}
    assert mails == {key: row["body"] for key, row in task.setup.patch["office_emails"].items()}


def test_a_revised_guide_shows_its_passages_before_and_after(world):
    task = next(jobs(world, "revise"))
    [(headings, *rows)] = [ground.table for ground in grounds(explain(task)) if ground.table]
    assert list(headings) == ["Record", "Before", "After"]
    for title, before, after in rows:
        assert before != after
        assert before in plain_text(task.setup.files[title])
        assert any(after in check.text for check in task.checks if check.kind == "file_words")


def test_tasks_of_format_1_have_reasons_without_a_rationale(stored):
    refusals = []
    for kind in ("service", "workflow", "dispatch"):
        task = next(taskloom.load(stored / kind).tasks())
        solution = explain(task)
        assert solution.reasons and solution.verdict.passed
        assert {*task.setup.files, *task.setup.pages} <= {one.name for one in solution.inputs}
        refusals += [ground.text for ground in grounds(solution) if ground.decides and ground.formula]
    assert "beneficiary_in_use applies: transfer TF-41134784 is marked as scheduled." in refusals


def test_a_dispatch_argument_is_traced_to_the_result_that_gave_it(stored):
    tasks = taskloom.load(stored / "dispatch").tasks(config="scenarios_episodes")
    task = next(task for task in tasks if task.details.category == "chained")
    reasons = explain(task).reasons
    assert [reason.outcome for reason in reasons[:2]] == [f"Call {call.name}." for call in task.solution[:2]]
    assert any(ground.text.endswith("from the result of step 1.") for ground in reasons[1].grounds)


def test_a_solution_that_does_not_pass_is_said_not_to(loans):
    task = next(loans.tasks())
    assert evidence(task, loans)["problem"] == ""
    assert "does not pass" in evidence(replace(task, solution=task.solution[:1]), loans)["problem"]


def test_a_sequel_to_a_refused_request_is_said_to_lapse(loans):
    lapsed = [task for task in loans.tasks() if any("lapses" in ground.text for ground in grounds(explain(task)))]
    assert lapsed
    for task in lapsed:
        assert any(step.sort == "refuse" for step in task.plan)
        assert "dependent" in task.features.tags
