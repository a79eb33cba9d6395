"""The probes on what the agent is told: provenance, one reading, and no give-away."""

from collections.abc import Sequence

from taskloom.certify.solution import failure
from taskloom.compose import Draft, Redraw
from taskloom.grading.facts import states
from taskloom.runtime import Session
from taskloom.spec.tools import BRANDS
from taskloom.spec.types import Json, encode
from taskloom.wording import grammar


def holds(text: str, literal: str) -> bool:
    """Whether the literal occurs in the text, and not as a piece of a longer word or number."""
    at = text.find(literal)
    while at >= 0:
        before, after = text[at - 1 : at] + literal[:1], literal[-1:] + text[at + len(literal) :][:1]
        if not (len(before) == 2 and before.isalnum()) and not (len(after) == 2 and after.isalnum()):
            return True
        at = text.find(literal, at + 1)
    return False


def _seen(value: Json, texts: Sequence[str]) -> bool:
    """Whether the texts hold the value, or each value in it."""
    if isinstance(value, (list, tuple, dict)):
        return all(_seen(item, texts) for item in (value.values() if isinstance(value, dict) else value))
    if value is None or isinstance(value, bool):
        return True
    literal = str(value)
    for text in texts:
        if literal in text and holds(text, literal):
            return True
    if any(states(text, value) for text in texts):
        return True
    return type(value) is int and any(
        states(text, say(value)) for text in texts for say in (grammar.number, grammar.times)
    )


def check_provenance(draft: Draft, session: Session, results: Sequence[str]) -> int:
    """Each argument, or all that it is worked out from, was in sight when its call was made. Gives their number."""
    task, count = draft.task, 0
    texts = [task.prompt, task.system_prompt]
    for at, (call, result) in enumerate(zip(task.solution, results, strict=True)):
        for param in session.toolbox[call.name].params if call.name in session.toolbox else ():
            value = call.arguments.get(param.name)
            if value is None or param.name == "page" or (param.default is not None and value == encode(param.default)):
                continue
            count += 1
            if not _seen(draft.derived.get((at, param.name), value), texts):
                raise Redraw(
                    f"nothing reveals the {param.name} of {call.name}",
                    task.features.goals[0] if task.features.goals else "",
                )
        texts.insert(1, result)
    return count


def check_readings(draft: Draft) -> int:
    for reading in draft.readings:
        if sorted(reading.found) != sorted(reading.intended):
            raise Redraw("a description has more than one reading")
    return len(draft.readings)


def check_give_aways(draft: Draft, session: Session) -> int:
    task = draft.task
    told = "\n".join((task.prompt, *task.setup.later))
    if any(holds(told, hidden) for hidden in draft.hidden):
        raise Redraw("the prompt gives away an id or an answer")
    if task.kind != "dispatch":
        if BRANDS.search(told):
            raise Redraw("the prompt holds a brand name")
        for name in session.toolbox if "_" in told else ():
            if "_" in name and name in told and holds(told.replace("_", "x"), name.replace("_", "x")):
                raise failure(task, "no give-away", f"the prompt names the tool {name}")
    return len(draft.hidden)
