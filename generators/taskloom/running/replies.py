"""What an OpenAI-compatible server's reply holds: a turn, or an error that is the model's or the server's."""

import json
import re
from dataclasses import dataclass
from typing import get_args

from taskloom.jsontypes import Json, JsonObject, as_array, as_object, as_scalar, as_text
from taskloom.running.records import Stop
from taskloom.tasks.conversation import OpaqueField, ReasoningField, ToolCall, Turn

_OPENAI_TOOLS = 128
_TRANSIENT = (408, 409, 425, 429)  # besides 5xx
_FATAL = {
    401: "check the API key",
    402: "check the account's credit",
    403: "check the API key",
    404: "check --model and --base-url",
}
_BAD_GATEWAY = 502  # stands for an error that gives no status of its own

# By the start of `finish_reason`. Gemini adds a cause after a colon.
_CUT_SHORT: dict[str, Stop] = {"length": "output_limit", "content_filter": "content_filter"}
_ABORTED = ("error", "abort", "insufficient_system_resource")  # OpenRouter, vLLM, DeepSeek

# Ollama, llama.cpp (two versions), Groq and Gemini, when they cannot parse what their model wrote.
_MALFORMED = re.compile(
    "error parsing tool call|failed to parse input at pos|model produced output that does not match"
    "|tool_use_failed|malformed_function_call",
    re.IGNORECASE,
)
# llama.cpp's slots share one cache. When it is full it ends every open request, however short.
_SHARED_CACHE = "Context size has been exceeded"
_CONTEXT = re.compile(r"context[ _](length|size|window|limit)", re.IGNORECASE)
_TOO_LONG = re.compile(
    r"(exceed|longer than|larger than|greater than|overflow)[^.]{0,40}context"
    r"|context[ _](length|size|window|limit)[ _](is |was )?exceed"
    r"|maximum (context|model length|prompt length|input length|allowed length)"
    r"|(prompt|input) is too long|exceeds the maximum number of tokens allowed|input tokens exceed",
    re.IGNORECASE,
)


@dataclass
class ErrorReply(Exception):
    """An error that a server reports, by its HTTP status or inside a reply of status 200."""

    status: int
    message: str
    label: str = ""  # its code and type, where those are words
    flagged: bool = False  # a moderator refused the request

    @classmethod
    def of_response(cls, status: int, text: str) -> "ErrorReply":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            return cls(status, text)
        data = data[0] if isinstance(data, list) and data else data  # Gemini puts its error in a list
        return cls.of_error((data.get("error") or data) if isinstance(data, dict) else text, status)

    @classmethod
    def of_error(cls, error: Json, status: int | None = None) -> "ErrorReply":
        """The error in a reply's `error` field. Without a status, its `code` is taken for one."""
        fields = error if isinstance(error, dict) else {}
        if status is None:
            code = str(fields.get("code"))
            status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else _BAD_GATEWAY
        more = metadata if isinstance(metadata := fields.get("metadata"), dict) else {}
        # OpenRouter's message may be only "Provider returned error", with the provider's words in `raw`.
        message = ": ".join(_text(part) for part in (fields.get("message") or error, more.get("raw")) if part)
        label = " ".join(word for key in ("code", "type") if isinstance(word := fields.get(key), str))
        return cls(status, message, label, "flagged_input" in more)

    @property
    def stop(self) -> Stop | None:
        """How the attempt stops, if the error is the model's own doing."""
        said = f"{self.label} {self.message}"
        if self.status in _FATAL or self.status in _TRANSIENT:
            return None
        if _MALFORMED.search(said):  # first, since the message may quote whatever the model wrote
            return "malformed_output"
        if _SHARED_CACHE in said:
            return None
        # A 5xx may name the context for another cause, such as too little memory for it.
        return "context_window" if _TOO_LONG.search(said) or (self.status < 500 and _CONTEXT.search(said)) else None

    @property
    def is_transient(self) -> bool:
        return self.status >= 500 or self.status in _TRANSIENT

    @property
    def is_fatal(self) -> bool:
        """Whether every other request would meet it too."""
        return self.status in _FATAL and not self.flagged

    def advice(self, tools: int) -> str:
        """What the user can do about it, if that is known. `tools` is the number of tools in the request."""
        if self.is_fatal:
            return _FATAL[self.status]
        if _SHARED_CACHE in self.message:
            return "lower --concurrency, or give the server a larger context"
        if tools > _OPENAI_TOOLS and not self.is_transient and re.search("tools|function", self.message):
            return (
                f"the task offers {tools} tools, and OpenAI takes at most {_OPENAI_TOOLS}; "
                "use another endpoint, or tasks with fewer tools"
            )
        return ""


def read_completion(data: Json) -> tuple[Turn, Stop | None]:
    """The turn in a chat completion, and why it was cut short, if it was.

    Raises ErrorReply if it reports an error. Any other data raises TypeError, LookupError or ValueError.
    """
    reply = as_object(data)
    if reply.get("error"):
        raise ErrorReply.of_error(reply["error"])
    choice = as_object(as_array(reply["choices"])[0])
    if choice.get("error"):
        raise ErrorReply.of_error(choice["error"])
    finish = _text(choice.get("finish_reason") or "")
    reasons = f"{finish} {_text(choice.get('native_finish_reason') or '')}".strip()
    if finish in _ABORTED or _MALFORMED.search(reasons):
        raise ErrorReply(_BAD_GATEWAY, f"the reply ended with the finish_reason {reasons}")
    stop = _CUT_SHORT.get(finish.partition(":")[0])
    message = (choice.get("message") or {}) if stop else choice["message"]
    return _turn(as_object(message), as_object(reply.get("usage") or {})), stop


def _turn(message: JsonObject, usage: JsonObject) -> Turn:
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        content = "".join(as_text(as_object(part).get("text", "")) for part in content)
    calls, extras = [], []
    for call in map(as_object, as_array(message.get("tool_calls") or ())):
        function = as_object(call.get("function") or {})
        name, arguments = function.get("name") or "unnamed", function.get("arguments")
        calls.append(ToolCall(_text(name), _text("" if arguments is None else arguments), _text(call.get("id") or "")))
        extras.append(_storable(call.get("extra_content")))
    reasoning = {key: _text(message[key]) for key in get_args(ReasoningField) if message.get(key) is not None}
    opaque = {key: _storable(message[key]) for key in get_args(OpaqueField) if message.get(key) is not None}
    read, written = (int(as_scalar(usage.get(key)) or 0) for key in ("prompt_tokens", "completion_tokens"))
    return Turn(_text(content), tuple(calls), reasoning, (read, written), opaque, tuple(extras))


def _text(value: Json) -> str:
    """Text that can be stored and sent back: JSON may carry half a surrogate pair."""
    return (value if isinstance(value, str) else json.dumps(value)).encode(errors="replace").decode()


def _storable(value: Json) -> Json:
    """The same data, but for any half of a surrogate pair."""
    data: Json = json.loads(_text(json.dumps(value, ensure_ascii=False)))
    return data
