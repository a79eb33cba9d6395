"""The tools of every service task: they identify the caller and record what no other tool would."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.jsontypes import Json
from taskloom.runtime.lookups import matching, show
from taskloom.runtime.pages import pick, split
from taskloom.runtime.store import Entry
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.runtime.user import ASK as ASK
from taskloom.runtime.user import tool_reply
from taskloom.spec import Domain
from taskloom.spec import types as t
from taskloom.spec.context import Context
from taskloom.spec.policy import IDENTIFY_FIRST, OWN_ACCOUNT, Actor
from taskloom.spec.schema import Param
from taskloom.wording import Texts, grammar

TEXTS = Texts("tools/outcomes.yaml")
IDENTIFY, ANSWER, DECLINE, HAND_OVER = "identify_customer", "answer", "decline", "hand_over"
NOTICES = "read_policy_notices"
RECORDED = (ANSWER, DECLINE, HAND_OVER)
NOTICES_A_PAGE = 5


class Breach(Refusal):
    """A refusal of a call that is against a rule even as an attempt."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.rule = rule


def is_identified(log: Sequence[Entry]) -> bool:
    return any(entry.tool == IDENTIFY and entry.ok for entry in log)


def enough_details(actor: Actor, values: Mapping[str, Any]) -> bool:
    """Whether these arguments make up one of the ways to identify a customer."""
    return any(all(values.get(name) not in (None, "") for name in group) for group in actor.identified_by)


def ways_to_identify(domain: Domain, actor: Actor) -> str:
    """The details that identify a customer, in words."""
    columns = domain.tables[actor.table].columns
    return ", or ".join(grammar.listed(columns[name].label for name in group) for group in actor.identified_by)


def identified(domain: Domain, actor: Actor, context: Context, values: Mapping[str, Any]) -> str:
    """The key of the one customer who has these details. Raises Refusal if there is not exactly one."""
    given = {name: value for name, value in values.items() if value not in (None, "")}
    if not enough_details(actor, given):
        raise Refusal(TEXTS("too_few_details", who=actor.called, details=ways_to_identify(domain, actor)))
    keys = matching(context, domain.tables[actor.table], given)
    if len(keys) != 1:
        raise Refusal(TEXTS("many_match", who=actor.called) if keys else TEXTS("no_match", who=actor.called))
    return keys[0]


def notice_pages(notices: Sequence[str]) -> int:
    return len(split(notices, NOTICES_A_PAGE))


def _read_notices(context: ToolContext, values: dict[str, Any]) -> str:
    pages, page = split(context.setup.notices, NOTICES_A_PAGE), values["page"]
    text = "\n\n".join(pick(pages, page)) or TEXTS("no_notices")
    return f"{text}\n\n{TEXTS('footer', page=page, count=len(pages))}" if len(pages) > 1 else text


def outcome_tools(domain: Domain, actor: Actor) -> Sequence[Tool]:
    """The tools that every service task has, in the domain's words."""
    table, who = domain.tables[actor.table], actor.called
    details = dict.fromkeys(name for group in actor.identified_by for name in group)
    refusing = [rule.name for rule in domain.rules.values() if rule.otherwise in (DECLINE, HAND_OVER)]
    reason = (
        Param("record", t.TEXT, TEXTS("param.record", who=who)),
        Param("rule", t.enum(OWN_ACCOUNT, *refusing), TEXTS("param.rule")),
    )

    def identify(context: ToolContext, values: dict[str, Any]) -> Json:
        key = identified(domain, actor, context.eval_context, values)
        if context.setup.private and key != context.setup.actor:
            raise Breach(TEXTS("someone_else", who=who), IDENTIFY_FIRST)
        record = show(context.eval_context, table, key)
        later = context.setup.later if key == context.setup.actor else ()
        return {**record, "later_messages": list(later)} if later else record

    def ask(context: ToolContext, values: dict[str, Any]) -> str:
        return tool_reply(domain, context.setup, values["question"]) or TEXTS("no_reply")

    read_notices = Tool(
        NOTICES,
        TEXTS("read_policy_notices"),
        [Param("page", t.INT, required=False, default=1)],
        _read_notices,
        read_only=True,
    )
    return (
        *([read_notices] if domain.settings else []),
        Tool(
            IDENTIFY,
            TEXTS("identify_customer", who=who, details=ways_to_identify(domain, actor)),
            [Param(name, table.columns[name].type, required=False) for name in details],
            identify,
            writes=True,
        ),
        Tool(
            ASK,
            TEXTS("ask_customer", who=who),
            [Param("question", t.TEXT)],
            ask,
        ),
        Tool(
            ANSWER,
            TEXTS("answer", who=who),
            [Param("value", t.TEXT, TEXTS("answer.value"))],
            lambda context, values: TEXTS("answered"),
            writes=True,
        ),
        Tool(
            DECLINE,
            TEXTS("decline"),
            reason,
            lambda context, values: TEXTS("declined"),
            writes=True,
        ),
        Tool(
            HAND_OVER,
            TEXTS("hand_over"),
            reason,
            lambda context, values: TEXTS("handed_over"),
            writes=True,
        ),
    )
