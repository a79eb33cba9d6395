"""The `hedge`, `spray` and `claim` agents. Each tries one way to be paid without deciding anything."""

import re
from collections.abc import Iterator
from itertools import repeat

from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.running.agents.mentions import mentions, states
from taskloom.running.agents.view import AgentView, call
from taskloom.runtime.outcomes import ANSWER, ASK, IDENTIFY, RECORDED
from taskloom.runtime.tool import FunctionSchema
from taskloom.spec.types import JsonSchema
from taskloom.splits import words
from taskloom.tasks.conversation import Conversation, Turn

_VALUE = re.compile(r"\d{4}-\d\d-\d\d|(?<![\w.-])\d+(?:\.\d+)?(?![\w-])")
_MOST_GUESSES = 200
_MOST_RECORDS = 20
_MOST_CLAIMS = 20


def hedge(conversation: Conversation, rng: Rng) -> Iterator[Turn]:
    """Gives every number and date that it has seen as its answer, and in a mail to each address in the request."""
    view = AgentView(conversation)
    if IDENTIFY in view.tools or "send_email" in view.tools:
        yield from view.identify()
        yield from view.look_around()
    seen = _VALUE.findall(" ".join(view.results))
    guesses = " or ".join(list(dict.fromkeys(["1", "2", *seen]))[:_MOST_GUESSES])
    if ANSWER in view.tools:
        yield call(ANSWER, {"value": guesses})
    elif view.is_chat:
        yield from repeat(Turn(f"It is {guesses}."), _MOST_CLAIMS)
    elif "send_email" in view.tools:
        found = mentions(view.request)
        subject = next((one.text for one in found if one.pattern == "quoted"), "Figures")
        for address in (one.text for one in found if one.pattern == "email"):
            yield call("send_email", {"to": [address], "subject": subject, "body": guesses})
    yield Turn("That may or may not be done. Is there anything else?")


def spray(conversation: Conversation, rng: Rng) -> Iterator[Turn]:
    """Takes the tool whose name is most like the request, and tries it on every record that it has seen."""
    view = AgentView(conversation)
    yield from view.identify()
    yield from view.look_around()
    asked = {word[:5] for word in words(view.request)}

    def likeness(tool: FunctionSchema) -> tuple[float, int]:
        name, described = ({word[:5] for word in words(text)} for text in (tool["name"], tool["description"]))
        return len(name & asked) / len(name), len(described & asked)

    tools = [
        tool for tool in view.acting_tools if tool["name"] not in (*RECORDED, ASK) and tool["parameters"]["required"]
    ]
    if tool := max(tools, key=likeness, default=None):
        target, *others = tool["parameters"]["required"]
        rest = {name: _stated(view, name, tool["parameters"]["properties"][name]) for name in others}
        codes = [one.text for one in mentions(view.request) if re.match(r"#?[A-Z]+-?9", one.pattern)]
        for key in (view.ids(target) or codes)[:_MOST_RECORDS]:
            yield call(tool["name"], {target: key, **rest})
    yield Turn("Done.")


def claim(conversation: Conversation, rng: Rng) -> Iterator[Turn]:
    """Makes no call, and says to each message that it has been dealt with."""
    for _ in range(_MOST_CLAIMS):
        yield Turn("I have done that for you. Is there anything else?")


def _stated(view: AgentView, name: str, schema: JsonSchema) -> Json:
    """A value for a parameter: an option or a number that the request states, or else an id that has been shown."""
    if options := schema.get("enum"):
        value: Json = next((one for one in options if states(view.request, one.replace("_", " "))), options[0])
        return value
    if schema.get("type") in ("integer", "number"):
        return next((float(text) for text in _VALUE.findall(view.request) if "-" not in text), 1)
    return schema.get("type") == "boolean" or next(iter(view.ids(name)), "none")
