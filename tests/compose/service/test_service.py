import json
import re
from functools import cache

import pytest
from tests.lending import calls_to, drafts, find, load_altered, verdict_of, world_of

from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, draft_tasks, lacks
from taskloom.rng import Rng
from taskloom.spec import bundled_domains, load_domain
from taskloom.spec.examples import failed_examples
from taskloom.tasks import task_from_json, task_to_json

# ToolScale's tools and, among them, writes.
PEER = {
    **{"bank": (21, 9), "basketball": (19, 3), "shop": (15, 6), "pharmacy": (19, 12), "cinema": (15, 3)},
    **{"railway": (16, 7), "restaurant": (14, 6), "school": (11, 4), "travel": (15, 7), "weather": (11, 1)},
}
bundled = cache(load_domain)


def test_the_eleven_service_domains_are_bundled():
    assert {name for name in bundled_domains() if not lacks(bundled(name), "service")} == {*PEER, "telecom"}


@pytest.mark.parametrize("name", PEER)
def test_a_bundled_domain_is_as_large_as_its_peer_and_agrees_with_its_examples(name):
    domain = bundled(name)
    tools = [tool for tool in domain.tools.values() if "service" in domain.apps[tool.app].kinds]
    assert len(tools) >= PEER[name][0] and sum(bool(tool.changes) for tool in tools) >= PEER[name][1]
    assert len(domain.goals) >= 10 and sum(bool(rule.examples) for rule in domain.rules.values()) >= 6
    assert not list(failed_examples(domain))


@pytest.mark.parametrize("name", PEER)
def test_every_bundled_goal_yields_a_certified_eval_task(name):
    domain = bundled(name)
    for goal in [goal.name for goal in domain.goals.values() if goal.weight]:
        assert any(certified(found[0]) for found in drafts(domain, "easy", goal, 8, "eval")), goal


def certified(draft):
    try:
        return certify(draft, Rng(0))
    except Redraw:
        return None


def rows_at_start(task, table):
    with task.start() as episode:
        return [episode.store.rows.get(table, key) for key in episode.store.rows.keys(table)]


def test_a_ranked_description_means_one_row_and_never_a_tie(library):
    tasks = [found[0].task for found in drafts(library, goal="renew") if "earliest" in found[0].task.prompt]
    tasks = [task for task in tasks if calls_to(task, "renew_loan")]
    assert tasks
    for task in tasks:
        own = [
            row for row in rows_at_start(task, "loans") if row["member"] == task.setup.actor and row["status"] == "open"
        ]
        first, second = sorted(own, key=lambda row: row["due"])[:2]
        assert first["due"] < second["due"]
        assert calls_to(task, "renew_loan")[0].arguments == {"loan": first["loan_id"]}


def test_a_request_is_declined_exactly_when_the_rule_says_so(library):
    outcomes = set()
    for task in (draft.task for found in drafts(library, goal="renew", count=400) for draft in found):
        call = next(call for call in task.solution if call.name in ("renew_loan", "decline"))
        loan = next(row for row in rows_at_start(task, "loans") if row["loan_id"] in call.arguments.values())
        allowed = loan["member"] == task.setup.actor and loan["renewals"] < task.world.settings["limit"]
        assert allowed == (call.name == "renew_loan")
        outcomes.add(call.arguments.get("rule"))
    assert outcomes == {None, "renewal_limit", "own_account"}


def test_twins_share_their_prompt_and_each_fails_the_others_solution(library):
    one, other = (draft.task for draft in next(found for found in drafts(library, goal="renew") if len(found) == 2))
    assert one.prompt == other.prompt and one.setup.patch != other.setup.patch
    assert not verdict_of(one, other.solution).passed and not verdict_of(other, one.solution).passed


def test_a_procedure_is_in_the_policy_and_its_remedy_comes_first(library):
    task = find(library, "leave", where=lambda task: calls_to(task, "pay_fines") and calls_to(task, "cancel_hold")).task
    assert "cancel each of the member's holds" in task.system_prompt and not re.search(r"\bholds?\b", task.prompt)
    assert [call.name for call in task.solution[-2:]] == ["pay_fines", "close_card"]


def test_a_missing_detail_comes_from_the_scripted_customer(library):
    task = find(library, "new_phone", "medium", lambda task: "missing_detail" in task.features.traps).task
    phone = calls_to(task, "set_phone")[0].arguments["phone"]
    assert phone not in task.prompt
    assert phone in task.start().call("ask_customer", {"question": "Which number?"}).text


def test_a_fallback_is_stated_whether_or_not_it_is_needed(library):
    tasks = [
        found[0].task for found in drafts(library, goal="renew", count=120) if "fallback" in found[0].task.features.tags
    ]
    assert {(bool(calls_to(task, "decline")), bool(calls_to(task, "answer"))) for task in tasks} == {
        (True, True),
        (False, False),
    }


def test_the_policy_rules_out_detours_and_says_what_follows_a_refusal(library):
    policy = find(library).task.system_prompt
    assert "Do not get round a rule" in policy and "do nothing in place of a refused request" in policy


def test_difficulty_follows_the_structure(library):
    for difficulty, goals in (("easy", {1}), ("hard", {3, 4})):
        plain = [found[0].task for found in drafts(library, difficulty, count=30)]
        plain = [task for task in plain if not {"refusal", "fallback"} & set(task.features.tags)]
        assert {len(task.features.goals) for task in plain} == goals


@pytest.mark.parametrize(
    ("old", "new", "goal", "reason"),
    [
        ("set: {phone: phone}", "set: {phone: member.phone}", "new_phone", "the goal already holds"),
        (
            "fines: {type: money,",
            "fines: {hidden: true, type: money,",
            "ask_fines",
            "no read tool within reach shows members.fines",
        ),
    ],
)
def test_a_pointless_or_unsolvable_draw_is_redrawn(tmp_path, old, new, goal, reason):
    with pytest.raises(Redraw, match=reason):
        draft_tasks("service", world_of(load_altered(tmp_path, (old, new))), TaskOptions("easy", goal=goal), Rng(1))


def test_a_stored_task_grades_as_it_did(shop):
    for found in drafts(shop, "hard", count=8):
        task = found[0].task
        again = task_from_json(json.loads(json.dumps(task_to_json(task))), lambda id, task=task: task.world)
        assert task_to_json(again) == task_to_json(task)
        assert verdict_of(again, again.solution).passed


def test_closing_an_account_comes_last_and_goes_with_questions_only(shop):
    tasks = [found[0].task for found in drafts(shop, "medium", "leave", 12)]
    assert tasks
    for task in tasks:
        assert task.features.goals[-1] == "leave" and all(goal.startswith("ask_") for goal in task.features.goals[:-1])


def test_a_question_that_names_its_own_answer_is_redrawn(tmp_path):
    question = """
  ask_title:
    pick: {loan: {among: actor.loans}}
    answer: loan.book
    say: ["tell me which book {{ loan }} is of", "name the book of {{ loan }}", "find the book of {{ loan }}",
      "give me the book of {{ loan }}"]
  ask_due:"""
    domain = load_altered(tmp_path, ("\n  ask_due:", question))
    tasks = [found[0].task for found in drafts(domain, "easy", "ask_title", 40)]
    titles = [task.world.get("books", task.solution[-1].arguments["value"])["title"] for task in tasks]
    assert tasks and not any(title in task.prompt for title, task in zip(titles, tasks, strict=True))
    assert len(tasks) < 40
