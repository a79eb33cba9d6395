"""Brings task records of earlier formats up to the current one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from taskloom.grading import Check, Expect, RowCreated, RowUpdated
from taskloom.grading.calls import Called, OnlyActs
from taskloom.grading.facts import misleads
from taskloom.grading.files import FactsCheck
from taskloom.grading.replies import Spoke
from taskloom.grading.stored import StoredTable
from taskloom.jsontypes import JsonObject, as_array, as_object, as_text, texts_in
from taskloom.runtime import Setup
from taskloom.runtime.outcomes import ANSWER, ASK, DECLINE, HAND_OVER
from taskloom.tasks.awaits import awaits_of, calls_by_turn
from taskloom.tasks.task import Call

FORMAT = 2

_OUTCOMES = {ANSWER: "tell", DECLINE: "refuse", HAND_OVER: "refuse", ASK: "ask", "ask for what is missing": "ask"}
# In a solution of format 1, the words before a colon, or before the figure that ends a clause.
_HEADING = re.compile(
    r"(?:^(?:- )?|[:;,] )([^:;,|\n]*?[^\W\d_][^:;,|\n]*?)(?=: | -?\d[\d.]*(?:[;,]|\.?$))", re.MULTILINE
)


def migrated(record: JsonObject) -> JsonObject:
    """The record in the current format. One that names no format is of format 1."""
    return record if "format" in record else _from_format_1(record)


def _from_format_1(record: JsonObject) -> JsonObject:
    """A record of format 1, converted.

    Format 1 had three sorts of plan step, and kept a service task's rules and answers as joined text.
    """
    sorts = {"query": "query" if record["kind"] == "workflow" else "read"}
    plan = []
    for step in map(as_object, as_array(record["plan"])):
        sorts["outcome"] = _OUTCOMES.get(as_text(step["label"]), "tell")
        plan.append({**step, "sort": sorts.get(as_text(step["sort"]), "effect")})
    return {**record, "details": _details_from_format_1(as_object(record["details"])), "plan": plan}


def _details_from_format_1(details: JsonObject) -> JsonObject | None:
    if "policies" not in details:
        return details if "category" in details else None
    rules = dict(as_text(policy).split(": ", 1) for policy in as_array(details["policies"]))
    answers = [value for answer in as_array(details["answers"]) for value in as_text(answer).split(", ")]
    return {**details, "rules": rules, "answers": answers}


def with_headings(solution: Sequence[Call], checks: Sequence[Check]) -> tuple[Check, ...]:
    """The checks of a workflow task of format 1, which did not list the headings that can be misread.

    Its solution has them, as in "North: Days over 12."
    """
    texts = (text for call in solution if call.writes for text in texts_in(dict(call.arguments)))
    headings = tuple(filter(misleads, dict.fromkeys(one for text in texts for one in _HEADING.findall(text))))

    def told(expect: Expect) -> Expect:
        return replace(expect, headings=headings) if expect.how == "facts" else expect

    def completed(check: Check) -> Check:
        if isinstance(check, RowCreated | RowUpdated | StoredTable):
            return replace(check, values={name: told(expect) for name, expect in check.values.items()})
        return replace(check, expect=told(check.expect)) if isinstance(check, FactsCheck) else check

    return tuple(map(completed, checks) if headings else checks)


def with_awaits(
    shape: str, setup: Setup, solution: Sequence[Call], checks: Sequence[Check]
) -> tuple[Setup, tuple[Check, ...]]:
    """The setup and checks of a dispatch task that was stored without what its user waits for.

    The solution shows the turn of each call, and the shape what a reply is about: "clarify(play_music)".
    """
    turns = calls_by_turn(solution)
    if setup.awaits or not turns:
        return setup, tuple(checks)
    about = shape.partition("(")[2].rstrip(")").split(", ")[0]
    made = [(turn, call) for turn, calls in enumerate(turns) for call in calls if not call.fails]
    guards = [OnlyActs(tuple(call.name for _, call in made))] if made else []

    def completed(check: Check) -> Check:
        if isinstance(check, Spoke):
            return replace(check, about=about)
        if isinstance(check, Called):
            for turn, call in made:
                if turn >= check.turn and (call.name, call.arguments) == (check.name, check.arguments):
                    is_corrected = turn == 1 and bool(turns[0]) and all(call.fails for call in turns[0])
                    return replace(check, turn=check.turn if is_corrected else turn, until=turn)
        return check

    checks = (*map(completed, checks), *guards)
    return replace(setup, awaits=awaits_of(solution, checks)), checks
