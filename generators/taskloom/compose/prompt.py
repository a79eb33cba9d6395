"""What the user writes, kept as segments that know their request until it is joined."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Segment(NamedTuple):
    """A sentence or a few. With a `request`, it asks for what the plan's nodes of that request do."""

    text: str
    request: Hashable = None
    values: Sequence[str] = ()  # the values in it, which no rewording may change


def joined(segments: Sequence[Segment]) -> str:
    return " ".join(segment.text for segment in segments if segment.text)


@dataclass(frozen=True)
class Prompt:
    """All that the user says in a task."""

    paragraphs: Sequence[Sequence[Segment]]  # of the first message
    later: Sequence[Segment] = ()  # all that the user says after it
    layout: Callable[[list[str]], str] = "\n\n".join  # makes the first message of its paragraphs

    @property
    def text(self) -> str:
        """The first message."""
        return self.layout([text for paragraph in self.paragraphs if (text := joined(paragraph))])

    @cached_property
    def by_request(self) -> dict[Hashable, list[str]]:
        """The words of each request, wherever they stand."""
        found: dict[Hashable, list[str]] = {}
        for paragraph in (*self.paragraphs, self.later):
            for segment in paragraph:
                found.setdefault(segment.request, []).append(segment.text)
        return found
