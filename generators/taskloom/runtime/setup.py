"""What one task adds to its world."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from taskloom.files import Content
from taskloom.jsontypes import Json
from taskloom.runtime.customer.script import CustomerScript
from taskloom.spec.types import decode, encode
from taskloom.world import World

# After a "timeout" the call has been carried out. "lost" looks the same, and has not.
Fault = Literal["unavailable", "rate_limit", "connection", "timeout", "lost"]
TOOLS_VERSION = 2  # of the built-in apps' tools in a new task; see runtime/apps/revisions.py


@dataclass(frozen=True)
class Awaited:
    """What the user of a dispatch task waits for after one message. With nothing, any reply will do."""

    tools: tuple[str, ...] = ()  # a call to each
    question: str = ""  # a question about the detail that this intent or tool lacks
    optional: bool = False  # the calls are not graded, so an answer without them will do
    mistyped: bool = False  # the message has a typo, which the next one corrects


@dataclass(frozen=True)
class HandbookSetup:
    """Which of its world's articles a task has, and whose special terms apply to its customer."""

    level: int
    terms: Mapping[str, str]  # the customer's agreement and office, as their record shows them


@dataclass(frozen=True)
class Setup:
    """The state in which a task starts, beyond its world: apps, changed rows, files and the user's script."""

    apps: tuple[str, ...]
    patch: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)  # table: key: the whole row, encoded
    files: Mapping[str, Content] = field(default_factory=dict)  # the workspace at the start, by path
    pages: Mapping[str, Content] = field(default_factory=dict)  # the task's web, by URL
    actor: str | None = None  # the key of the customer; the policy is in force when there is one
    replies: tuple[str, ...] = ()  # what the user says when asked, in turn
    later: tuple[str, ...] = ()  # of older tasks: messages that are not in the prompt, shown on identifying the actor
    notices: tuple[str, ...] = ()  # amendments to the policy, void ones too, as the agent reads them
    settings: Mapping[str, Json] = field(default_factory=dict)  # what those in force make of the world's, encoded
    private: bool = False  # of customers' rows, only the actor's can be read, and only once they are identified
    awaits: tuple[Awaited, ...] = ()  # after the prompt and after each reply
    customer: CustomerScript | None = None  # of a conversation
    cues: tuple[str, ...] = ()  # words that are sure to draw a customer's replies out
    offered: tuple[str, ...] = ()  # the only tools that the agent has, if not all of its apps'
    rules: tuple[str, ...] | None = None  # the only rules that a refusal can name, if not all
    faults: Mapping[str, Fault] = field(default_factory=dict)  # by tool, what befalls its first valid call
    notes: Mapping[str, str] = field(default_factory=dict)  # by key, free text that is shown with a row
    handbook: HandbookSetup | None = None  # if the rules are there, and not in the system prompt
    tools_version: int = 1  # of the built-in apps' tools


def amended(world: World, settings: Mapping[str, Json]) -> World:
    """The world with the same rows, under other policy settings."""
    if not settings or all(encode(world.settings[name]) == data for name, data in settings.items()):
        return world
    sources = world.domain.settings
    return world.with_settings({name: decode(sources[name].type, data) for name, data in settings.items()})
