"""What one task adds to its world."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from taskloom.files import Content
from taskloom.spec.types import Json


@dataclass(frozen=True)
class Setup:
    apps: tuple[str, ...]
    patch: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)  # table: key: the whole row, encoded
    files: Mapping[str, Content] = field(default_factory=dict)  # the workspace at the start, by path
    pages: Mapping[str, Content] = field(default_factory=dict)  # the task's web, by URL
    actor: str | None = None  # the key of the customer; the policy is in force when there is one
    replies: tuple[str, ...] = ()  # what the user says when asked, in turn
