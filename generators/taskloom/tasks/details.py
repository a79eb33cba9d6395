"""What the exports of one kind of task need, beyond what every task has."""

from collections.abc import Mapping
from dataclasses import dataclass

from taskloom.jsontypes import Json


@dataclass(frozen=True)
class UserScenario:
    """Instructions for a model that plays the customer. The fields are tau2-bench's."""

    persona: str
    reason_for_call: str
    known_info: str
    unknown_info: str
    task_instructions: str


@dataclass(frozen=True)
class ServiceDetails:
    """What the ToolScale export and tau2-bench need of a service task."""

    scenario: UserScenario
    purpose: str  # the requests and how they turn out, for people
    rules: Mapping[str, str]  # the text of each rule in play, by what a refusal calls it
    answers: tuple[str, ...]  # each value that the customer has to be told
    articles: tuple[str, ...] = ()  # of the handbook, those without which the outcome would be another


@dataclass(frozen=True)
class DispatchTurn:
    """One message of an episode, as the dispatch export writes it."""

    role: str
    content: str = ""
    tool_calls: tuple[Json, ...] = ()
    tool_response: str | None = None


@dataclass(frozen=True)
class DispatchDetails:
    """What the dispatch and BFCL exports need of a dispatch task."""

    category: str
    rivals: tuple[str, ...] = ()  # wrong tools that the request could be taken to mean
    turns: tuple[DispatchTurn, ...] = ()  # of an episode


Details = ServiceDetails | DispatchDetails | None
