"""What a run folder stores."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema

from taskloom.grading import Verdict
from taskloom.jsontypes import Json
from taskloom.tasks.conversation import ChatMessage

FORMAT = 1
Stop = Literal[
    "finished",
    "step_budget",
    "context_window",  # the chat no longer fitted the model
    "output_limit",  # a message was cut off at the limit on tokens
    "content_filter",  # the provider withheld a message, or a part of it
    "malformed_output",  # the server could not parse a call that the model wrote
]

# As a TypedDict, pydantic would reorder a message's keys and drop those that it does not know.
_AS_WRITTEN = GetPydanticSchema(lambda _, handler: handler(dict[str, Json]))


class _FrozenModel(BaseModel):
    """The base of a run's stored records."""

    model_config = ConfigDict(frozen=True)


class Settings(_FrozenModel):
    """What decides a run's results. An endpoint's address and key are not among them, and are never stored."""

    agent: str  # a built-in agent's name, or the model's
    request: dict[str, Json] = {}  # further fields of each request to the model
    split: str | None = "eval"
    kind: str | None = None
    config: str | None = None
    domain: str | None = None
    limit: int | None = Field(None, ge=1)
    trials: int = Field(1, ge=1)
    max_steps: int | None = Field(None, ge=1)


class Header(_FrozenModel):
    """The contents of run.json: the snapshot and the settings of a run."""

    format: int = FORMAT
    version: str
    snapshot: str  # where it was when the run last started
    snapshot_digest: str
    tasks: int
    settings: Settings


class Attempt(_FrozenModel):
    """One graded trial of one task."""

    task: str
    trial: int
    domain: str
    kind: str
    config: str
    split: str
    difficulty: str
    shape: str
    twin: str
    stop: Stop
    steps: int
    tool_errors: int
    tokens: tuple[int, int]  # read and written, as the endpoint reported them
    verdict: Verdict
    messages: list[Annotated[ChatMessage, _AS_WRITTEN]]
    level: int | None = None  # a run that was stored without it has that of the difficulty
    stop_message: str = ""  # the server's words, if an error stopped the attempt


class FailedTrial(_FrozenModel):
    """A trial that the endpoint cut short. It has no verdict, and the next start of the run tries it again."""

    task: str
    trial: int
    error: str
