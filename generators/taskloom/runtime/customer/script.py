"""What the customer of a conversation wants, knows and can say.

A script holds no right answer, record or outcome. Those are in the checks, so the customer cannot give them away.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from taskloom.runtime.customer.cues import stems

BLANK = "___"  # in a line, where something that the agent said goes


@dataclass(frozen=True)
class Fact:
    """Something that the customer holds back until the agent uses one of its cue words."""

    cues: tuple[str, ...]  # each is one or more words, of which only the stems count
    text: str


@dataclass(frozen=True)
class AnswerForm:
    """The sort of answer that the customer listens for."""

    sort: Literal["number", "money", "date", "time", "datetime", "bool", "name"]
    several: bool = False
    table: str = ""  # a name is that of a row of this table,
    columns: tuple[tuple[str, str], ...] = ()  # or a value of one of these columns, each with its table,
    names: Mapping[str, str] = field(default_factory=dict)  # or one of these, each with the value that it stands for


@dataclass(frozen=True)
class Problem:
    """What the customer can try for themselves, to see whether it works. They do not know why it does not."""

    fixed_when: str  # an expression over these rows:
    rows: Mapping[str, tuple[str, str]]  # by variable, the table and key
    tables: tuple[str, ...]  # before a yes, the customer wants to hear of a row of one of these


@dataclass(frozen=True)
class Topic:
    """One request. The customer raises it when the one before is settled."""

    opening: str
    request: str  # the same in full, for saying again
    thanks: str  # once it is done or answered
    accepts: str  # once it is refused
    yes: str
    push_back: str
    follows: Literal["", "done", "refused"] = ""  # it is dropped unless the agent settled the one before in this way
    facts: tuple[Fact, ...] = ()
    question: AnswerForm | None = None
    verbs: tuple[str, ...] = ()  # words for doing it
    tables: tuple[str, ...] = ()  # before saying yes, the customer wants to hear of a row of one of these,
    ask_record: str = ""
    ask_amount: str = ""  # and, with this line, of an amount
    second_thought: str = ""  # said in place of the first yes: it changes the request
    revised: str = ""  # the request after that
    balk: str = ""  # said in place of any yes: it drops the request
    problem: Problem | None = None

    @cached_property
    def verb_stems(self) -> frozenset[str]:
        return stems(" ".join(self.verbs))


@dataclass(frozen=True)
class CustomerScript:
    """The customer's requests in order, their ways to identify themselves, and the lines that suit any request."""

    topics: tuple[Topic, ...]
    identity: tuple[Fact, ...]  # the first is given unless another is asked for
    introduced: bool  # the first message has already given it
    lines: Mapping[str, str]
    third_party_tools: tuple[str, ...] = ()  # these only ask someone's approval, which is no change to the customer
