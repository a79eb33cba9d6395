"""A model behind an OpenAI-compatible endpoint, as an agent."""

import json
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from urllib.parse import parse_qsl, unquote, urlsplit

from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.running.loop import CutShort
from taskloom.running.replies import ErrorReply, read_completion
from taskloom.runtime import ToolSchema
from taskloom.tasks.conversation import ChatMessage, Conversation, MessageCall, ToolCall, Turn
from taskloom.tasks.toolnames import SentNames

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

        names = SentNames(tools)
        history = [names.message(_sendable(message)) for message in messages]
        sent = {"model": self._model, "messages": history, "tools": list(map(names.tool, tools))}
        for retry in range(self._retries + 1):
            while (pause := self._open_at - time.monotonic()) > 0:
                time.sleep(pause)
            backoff = min(0.5 * 2 ** min(retry, 10), _LONGEST_BACKOFF) * random.uniform(0.75, 1)
            try:
                # The raw reply: the library's own types assume well-formed calls.
                body = self._client.post("/chat/completions", body={**self._request, **sent}, cast_to=bytes)
                turn, stop = read_completion(json.loads(body))
            except ErrorReply as error:
                cause = self._cause(error, "error", len(tools))
                backoff = self._wait_after(error, {}, backoff)
            except openai.APIStatusError as refusal:
                reply = ErrorReply.of_response(refusal.status_code, refusal.response.text)
                cause = self._cause(reply, "HTTP", len(tools))
                backoff = self._wait_after(reply, refusal.response.headers, backoff)
            except openai.APITimeoutError:
                cause = "the request timed out"
            except openai.APIConnectionError as error:
                cause = f"no connection: {self._redacted(str(error.__cause__ or error))}"
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                cause = "the reply is not a chat completion"
            else:
                turn = names.restored(turn)
                if stop:
                    raise CutShort(stop, turn=turn)
                return turn
            if retry < self._retries:
                time.sleep(backoff)
        raise EndpointFailure(cause)

    def _cause(self, error: ErrorReply, prefix: str, tools: int) -> str:
        """An error that is worth a retry, in words. Any other is raised as the model's, the trial's or the run's."""
        message = self._redacted(error.message)
        if error.stop:
            raise CutShort(error.stop, message) from None
        cause = f"{prefix} {error.status}: {message}"
        if advice := error.advice(tools):
            cause = f"{cause.rstrip('.')}; {advice}"
        if error.is_fatal:
            raise TaskloomError(f"the endpoint replied {cause}") from None
        if not error.is_transient:
            raise EndpointFailure(cause) from None
        return cause

    def _wait_after(self, error: ErrorReply, headers: Mapping[str, str], backoff: float) -> float:
        """How long this attempt alone waits before its retry. A rate limit sets a pause for all attempts instead."""
        asked = _retry_after(headers)
        if asked > _LONGEST_PAUSE:
            raise TaskloomError(f"the endpoint asks for a pause of {asked:,.0f} s; run again then") from None
        if asked or error.status == 429:
            self._open_at = max(self._open_at, time.monotonic() + (asked or backoff))
            return 0
        return backoff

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
