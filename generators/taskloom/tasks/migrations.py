"""Brings task records of earlier formats up to the current one."""

from taskloom.jsontypes import JsonObject, as_array, as_object, as_text
from taskloom.runtime.outcomes import ANSWER, ASK, DECLINE, HAND_OVER

FORMAT = 2

_OUTCOMES = {ANSWER: "tell", DECLINE: "refuse", HAND_OVER: "refuse", ASK: "ask", "ask for what is missing": "ask"}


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
