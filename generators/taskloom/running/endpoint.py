"""A model behind an OpenAI-compatible endpoint, as an agent."""

import json
import random
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import get_args
from urllib.parse import parse_qsl, unquote, urlsplit

from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json, as_array, as_object, as_scalar, as_text
from taskloom.rng import Rng
from taskloom.running.loop import ContextFull
from taskloom.runtime import ToolSchema
from taskloom.tasks.conversation import ChatMessage, Conversation, MessageCall, ReasoningField, ToolCall, Turn

_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|maximum (context|model length)|(prompt|input) is too long", re.IGNORECASE
)
_TRANSIENT = (408, 409, 425, 429)  # besides 5xx
_FATAL = {401: "check the API key", 403: "check the API key", 404: "check --model and --base-url"}
_LONGEST_BACKOFF, _LONGEST_PAUSE = 30, 3600


class EndpointFailure(Exception):
    """An error for a request that got no usable reply. It says nothing about the model's skill."""


class Endpoint:
    """An agent that asks a model at an OpenAI-compatible endpoint for each turn."""

    def __init__(
        self,
        model: str,
        base_url: str,
        api_key: str = "",
        *,
        request: Mapping[str, Json] | None = None,
        timeout: float = 600,
        retries: int = 6,
    ) -> None:
        try:
            import openai
        except ImportError:
            raise TaskloomError("running a model needs the openai package: pip install openai") from None
        try:
            url = urlsplit(base_url)
            valid = url.scheme in ("http", "https") and url.hostname and url.port != 0 and base_url.isprintable()
        except ValueError:
            valid = False
        if not valid:
            raise TaskloomError("the base URL must look like http://localhost:8000/v1")
        api_key, query = api_key.strip(), dict(parse_qsl(url.query))
        if not (api_key.isascii() and api_key.isprintable()):
            raise TaskloomError("the API key holds characters that an HTTP header cannot carry")
        self._client = openai.OpenAI(
            base_url=url._replace(query="").geturl(),
            api_key=api_key or "none",
            default_query=query,
            timeout=timeout,
            max_retries=0,  # its own retries would not hold back the other attempts
        )
        self._model = model
        self._request = dict(request or {})
        self._retries = retries
        self._secrets = list(filter(None, [api_key, url.password, unquote(url.password or ""), *query.values()]))
        self._open_at = 0.0  # a rate limit holds back every attempt, not only the one that met it

    def __call__(self, conversation: Conversation, rng: Rng) -> Iterator[Turn]:
        while True:
            yield self.complete(conversation.messages, conversation.episode.tools)

    def complete(self, messages: Sequence[ChatMessage], tools: Sequence[ToolSchema]) -> Turn:
        """The model's next turn. Passing faults are retried, and a rate limit holds back every attempt."""
        import openai

        sent = {"model": self._model, "messages": [_sendable(message) for message in messages], "tools": tools}
        for retry in range(self._retries + 1):
            while (pause := self._open_at - time.monotonic()) > 0:
                time.sleep(pause)
            backoff = min(0.5 * 2 ** min(retry, 10), _LONGEST_BACKOFF) * random.uniform(0.75, 1)
            try:
                # The raw reply: the library's own types assume well-formed calls.
                body = self._client.post("/chat/completions", body={**self._request, **sent}, cast_to=bytes)
                return _turn(json.loads(body))
            except openai.APIStatusError as error:
                status, text = error.status_code, error.response.text
                cause = f"HTTP {status}: {self._redacted(text)}"
                if status != 429 and _TOO_LONG.search(text):
                    raise ContextFull from None
                if status in _FATAL:
                    raise TaskloomError(f"the endpoint replied {cause}; {_FATAL[status]}") from None
                if status < 500 and status not in _TRANSIENT:
                    raise EndpointFailure(cause) from None
                asked = _retry_after(error.response.headers)
                if asked > _LONGEST_PAUSE:
                    raise TaskloomError(f"the endpoint asks for a pause of {asked:,.0f} s; run again then") from None
                if asked or status == 429:
                    self._open_at = max(self._open_at, time.monotonic() + (asked or backoff))
                    backoff = 0
            except openai.APITimeoutError:
                cause = "the request timed out"
            except openai.APIConnectionError as error:
                cause = f"no connection: {self._redacted(str(error.__cause__ or error))}"
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                cause = "the reply is not a chat completion"
            if retry < self._retries:
                time.sleep(backoff)
        raise EndpointFailure(cause)

    def _redacted(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return " ".join(text.split())[:300]


def _retry_after(headers: Mapping[str, str]) -> float:
    """The pause that a reply's headers ask for, in seconds."""
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return 0.0


def _sendable(message: ChatMessage) -> ChatMessage:
    """A message with `{}` in place of any arguments that are not a JSON object.

    Servers parse the history's arguments for their chat template, and refuse a request that holds broken ones.
    """
    if "tool_calls" not in message:
        return message
    calls: list[MessageCall] = [
        call if ToolCall(**call["function"]).parsed else {**call, "function": {**call["function"], "arguments": "{}"}}
        for call in message["tool_calls"]
    ]
    return {**message, "tool_calls": calls}


def _turn(data: Json) -> Turn:
    """The turn in a chat completion. Any other data raises TypeError, LookupError or ValueError."""
    reply = as_object(data)
    message, usage = as_object(as_object(as_array(reply["choices"])[0])["message"]), as_object(reply.get("usage") or {})
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        content = "".join(as_text(as_object(part).get("text", "")) for part in content)
    calls = []
    for call in map(as_object, as_array(message.get("tool_calls") or ())):
        function = as_object(call.get("function") or {})
        name, arguments = function.get("name") or "unnamed", function.get("arguments")
        calls.append(ToolCall(_text(name), _text("" if arguments is None else arguments), _text(call.get("id") or "")))
    reasoning = {key: _text(message[key]) for key in get_args(ReasoningField) if message.get(key)}
    read, written = (int(as_scalar(usage.get(key)) or 0) for key in ("prompt_tokens", "completion_tokens"))
    return Turn(_text(content), tuple(calls), reasoning, (read, written))


def _text(value: Json) -> str:
    """Text that can be stored and sent back: JSON may carry half a surrogate pair."""
    return (value if isinstance(value, str) else json.dumps(value)).encode(errors="replace").decode()
