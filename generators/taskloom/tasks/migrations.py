"""Brings task records of earlier formats up to the current one."""

from collections.abc import Mapping

from taskloom.runtime.outcomes import ANSWER, ASK, DECLINE, HAND_OVER
from taskloom.spec.types import Json

FORMAT = 2

_OUTCOMES = {ANSWER: "tell", DECLINE: "refuse", HAND_OVER: "refuse", ASK: "ask", "ask for what is missing": "ask"}


def migrated(record: Mapping[str, Json]) -> Mapping[str, Json]:
    """The record in the current format. One that names no format is of format 1."""
    return record if "format" in record else _from_format_1(record)


def _from_format_1(record: Mapping[str, Json]) -> Mapping[str, Json]:
    """A record of format 1, converted.

    Format 1 had three sorts of plan step, and kept a service task's rules and answers as joined text.
    """
    details, query = record["details"], "query" if record["kind"] == "workflow" else "read"
    if "policies" in details:
        rules = dict(policy.split(": ", 1) for policy in details["policies"])
        answers = [value for answer in details["answers"] for value in answer.split(", ")]
        details = {**details, "rules": rules, "answers": answers}
    elif "category" not in details:
        details = None
    plan = [
        {**step, "sort": {"query": query, "outcome": _OUTCOMES.get(step["label"], "tell")}.get(step["sort"], "effect")}
        for step in record["plan"]
    ]
    return {**record, "details": details, "plan": plan}
