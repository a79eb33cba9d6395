"""The `random` agent: a few well-formed calls, with arguments picked from what it has seen."""

from collections.abc import Iterator, Sequence

from taskloom.jsontypes import Json, as_object
from taskloom.rng import Rng
from taskloom.running.agents.identification import identify
from taskloom.running.agents.mentions import mentions
from taskloom.runtime.outcomes import IDENTIFY
from taskloom.spec.types import JsonSchema
from taskloom.tasks.conversation import Conversation, ToolCall, Turn

_MOST_CALLS = 8


def guess(conversation: Conversation, rng: Rng) -> Iterator[Turn]:
    yield from identify(conversation.task)
    tools = [tool["function"] for tool in conversation.episode.tools if tool["function"]["name"] != IDENTIFY]
    for _ in range(rng.between(1, _MOST_CALLS)):
        seen = [mention.text for mention in mentions(conversation.task.prompt)]
        seen += [text for result in conversation.results if result.ok for text in _texts(result.data)]
        tool = rng.choice(tools)
        yield Turn(calls=(ToolCall.of(tool["name"], as_object(_value(tool["parameters"], seen or ["none"], rng))),))
    yield Turn("Done.")


def _texts(data: Json) -> Iterator[str]:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)
    else:
        text = str(data)
        yield from [text] if len(text) <= 60 else (mention.text for mention in mentions(text))


def _value(schema: JsonSchema, seen: Sequence[str], rng: Rng) -> Json:
    """A random value that fits a schema. Text is picked from what has been seen."""
    if "enum" in schema:
        return rng.choice(schema["enum"])
    match schema.get("type"):
        case "object":
            return {name: _value(schema["properties"][name], seen, rng) for name in schema["required"]}
        case "array":
            return [_value(schema["items"], seen, rng) for _ in range(rng.between(1, 2))]
        case "integer" | "number":
            return rng.between(1, 10)
        case "boolean":
            return rng.chance(0.5)
    return rng.choice(seen)
