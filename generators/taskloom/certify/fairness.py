"""The probes on what the agent is told: provenance, facts, one reading, and no give-away."""

from collections import deque
from collections.abc import Collection
from itertools import chain

from taskloom.certify.solution import failure
from taskloom.compose import Draft, Redraw, kind_named
from taskloom.grading.facts import states
from taskloom.jsontypes import Json
from taskloom.spec.tools import BRANDS
from taskloom.spec.types import encode
from taskloom.tasks import Task, TextTurn
from taskloom.wording import grammar


def contains_token(text: str, literal: str) -> bool:
    """Whether the literal occurs in the text, and not as a piece of a longer word or number."""
    at = text.find(literal)
    while at >= 0:
        before, after = text[at - 1 : at] + literal[:1], literal[-1:] + text[at + len(literal) :][:1]
        if not (len(before) == 2 and before.isalnum()) and not (len(after) == 2 and after.isalnum()):
            return True
        at = text.find(literal, at + 1)
    return False


def _seen(value: Json, *sources: Collection[str]) -> bool:
    """Whether any of the texts holds the value, or whether each value in it is held."""
    if isinstance(value, (list, tuple, dict)):
        return all(_seen(item, *sources) for item in (value.values() if isinstance(value, dict) else value))
    if value is None or isinstance(value, bool):
        return True
    literal = str(value)
    if any(literal in text and contains_token(text, literal) for text in chain(*sources)):
        return True
    forms: list[Json] = [value, grammar.number(value), grammar.times(value)] if type(value) is int else [value]
    return any(states(text, form) for form in forms for text in chain(*sources))


def check_provenance(draft: Draft) -> int:
    """Each argument, or all that it is worked out from, was in sight when its call was made. Gives their number."""
    task, toolbox, count = draft.task, draft.plan.execution.session.toolbox, 0
    results: deque[str] = deque()  # the latest first, as it most often holds the value
    replies = iter(task.setup.replies)
    for node in draft.plan.nodes:
        for call, _, result, _, _ in node.steps:
            for param in toolbox[call.name].params if call.name in toolbox else ():
                value = call.arguments.get(param.name)
                if value is None or param.name == "page" or value == encode(param.default):
                    continue
                count += 1
                basis = call.basis.get(param.name, value)
                if not _seen(basis, (task.prompt,), results, (task.system_prompt,)):
                    raise Redraw(f"nothing reveals the {param.name} of {call.name}", _first_goal(task))
            is_scripted = isinstance(call, TextTurn) and not task.setup.customer  # the plan ran without the replies
            results.appendleft(next(replies, "") if is_scripted else result)
    return count


def check_facts(draft: Draft) -> int:
    """The words of each request state the values that its nodes take from them. Gives their number."""
    for node in draft.plan.nodes:
        if node.facts and not _seen(node.facts, draft.prompt.by_request.get(node.request, ())):
            raise Redraw(f"the request for {node.label} leaves out a value", _first_goal(draft.task))
    return sum(len(node.facts) for node in draft.plan.nodes)


def check_readings(draft: Draft) -> int:
    for reading in draft.plan.readings:
        if sorted(reading.found) != sorted(reading.intended):
            raise Redraw("a description has more than one reading")
    return len(draft.plan.readings)


def check_give_aways(draft: Draft) -> int:
    task, hidden = draft.task, draft.plan.hidden
    told = "\n".join((task.prompt, *task.setup.later))
    if any(contains_token(told, secret) for secret in hidden):
        raise Redraw("the prompt gives away an id or an answer")
    if not kind_named(task.kind).grades_calls:  # a short command may well name its tool
        if BRANDS.search(told):
            raise Redraw("the prompt holds a brand name")
        for name in draft.plan.execution.session.toolbox if "_" in told else ():
            if "_" in name and name in told and contains_token(told.replace("_", "x"), name.replace("_", "x")):
                raise failure(task, "no give-away", f"the prompt names the tool {name}")
    return len(hidden)


def _first_goal(task: Task) -> str:
    return task.features.goals[0] if task.features.goals else ""
