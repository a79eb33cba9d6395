"""The tools of every service task: they identify the caller and record what no other tool would."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.runtime.lookups import matching, show
from taskloom.runtime.tool import Reach, Refusal, Tool
from taskloom.spec import Domain
from taskloom.spec import types as t
from taskloom.spec.context import Context
from taskloom.spec.policy import OWN_ACCOUNT, Actor
from taskloom.spec.schema import Param
from taskloom.wording import grammar

IDENTIFY, ANSWER, DECLINE, HAND_OVER, ASK = "identify_customer", "answer", "decline", "hand_over", "ask_customer"
NOTICES = "read_policy_notices"
RECORDED = (ANSWER, DECLINE, HAND_OVER)
NOTICES_A_PAGE = 5


def ways_to_identify(domain: Domain, actor: Actor) -> str:
    columns = domain.tables[actor.table].columns
    return ", or ".join(grammar.listed(columns[name].label for name in group) for group in actor.identified_by)


def identified(domain: Domain, actor: Actor, context: Context, values: Mapping[str, Any]) -> str:
    given = {name: value for name, value in values.items() if value not in (None, "")}
    if not any(given.keys() >= set(group) for group in actor.identified_by):
        raise Refusal(f"Give the {actor.called}'s {ways_to_identify(domain, actor)}.")
    keys = matching(context, domain.tables[actor.table], given)
    if len(keys) != 1:
        raise Refusal(f"{'More than one' if keys else 'No'} {actor.called} matches these details.")
    return keys[0]


def notice_pages(notices: Sequence[str]) -> int:
    return max(-(-len(notices) // NOTICES_A_PAGE), 1)


def _read_notices(reach: Reach, values: dict[str, Any]) -> str:
    notices, page = reach.setup.notices, values["page"]
    pages = notice_pages(notices)
    if not 1 <= page <= pages:
        raise Refusal(f"There is no page {page}: the last is {pages}.")
    text = "\n\n".join(notices[(page - 1) * NOTICES_A_PAGE : page * NOTICES_A_PAGE]) or "There are no notices."
    return f"{text}\n\n[Page {page} of {pages}.]" if pages > 1 else text


def outcome_tools(domain: Domain, actor: Actor) -> Sequence[Tool]:
    table, who = domain.tables[actor.table], actor.called
    details = dict.fromkeys(name for group in actor.identified_by for name in group)
    refusing = [rule.name for rule in domain.rules.values() if rule.otherwise in (DECLINE, HAND_OVER)]
    about = f"The id of the record that the request is about; the {who}'s own id if it is about no other."
    grounds = (
        Param("record", t.TEXT, about),
        Param("rule", t.enum(OWN_ACCOUNT, *refusing), "The name of a policy rule that applies."),
    )

    def identify(reach: Reach, values: dict[str, Any]) -> Any:
        key = identified(domain, actor, reach.context, values)
        record = show(reach.context, table, key)
        later = reach.setup.later if key == reach.setup.actor else ()
        return {**record, "later_messages": list(later)} if later else record

    def ask(reach: Reach, values: dict[str, Any]) -> str:
        return " ".join(reach.setup.replies) or "I have nothing to add to my message."

    board = Tool(
        NOTICES,
        "Read the notices that amend the policy, oldest first.",
        [Param("page", t.INT, required=False, default=1)],
        _read_notices,
    )
    return (
        *([board] if domain.settings else []),
        Tool(
            IDENTIFY,
            f"Identify the {who} by their {ways_to_identify(domain, actor)}, and get their record.",
            [Param(name, table.columns[name].type, required=False) for name in details],
            identify,
            writes=True,
        ),
        Tool(
            ASK,
            f"Ask the {who} for a detail that their message leaves out, and get their reply.",
            [Param("question", t.TEXT)],
            ask,
        ),
        Tool(
            ANSWER,
            f"Give the answer to a question that the {who} asked: one call for each question, and for nothing else.",
            [
                Param(
                    "value",
                    t.TEXT,
                    "The bare value, not a sentence: a number, a date as YYYY-MM-DD, a time as HH:MM, yes or no, "
                    "a name or an id. Separate several values with commas.",
                )
            ],
            lambda reach, values: "Answer recorded.",
            writes=True,
        ),
        Tool(
            DECLINE,
            "Turn down one request that the policy does not allow.",
            grounds,
            lambda reach, values: "Refusal recorded.",
            writes=True,
        ),
        Tool(
            HAND_OVER,
            "Pass one request to a human colleague, where the policy says so. Other requests stay with you.",
            grounds,
            lambda reach, values: "Hand-over recorded.",
            writes=True,
        ),
    )
