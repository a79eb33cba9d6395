"""The checked form of a spec's `dispatch:` section."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from taskloom.jsontypes import Json
from taskloom.spec.context import Expr
from taskloom.spec.schema import ValueSource
from taskloom.spec.types import Type
from taskloom.wording import Bank

MOODS = ("do", "ask", "tell", "terse")  # commands, questions, statements, fragments


@dataclass(frozen=True, eq=False)
class Value:
    """What can fill a blank. In one request, the values of one table come from one row."""

    name: str
    table: str = ""
    expr: Expr | None = None  # on a row of the table; without it, the row's key
    where: Expr | None = None
    forms: Bank | None = None
    source: ValueSource | None = None
    also: Bank | None = None  # other fair readings, made from the parts of a form or from the whole, `it`
    prose: bool = False  # words, as against a path or code, where case and punctuation matter
    label: str = ""  # goes before it where it stands by itself: "the", "order"
    quoted: bool = False  # free text, whose ends only quotation marks show in mid-sentence
    type: Type | None = None  # if it is put into words, and not spelt out as the argument has it
    words: Mapping[str, str] = field(default_factory=dict)  # how enum values are said


@dataclass(frozen=True)
class Built:
    """An argument that is no blank by itself: a constant, or a list or record of blanks and constants."""

    blank: str = ""
    constant: Json = None
    parts: tuple[tuple[str, "Built"], ...] = ()  # a record's fields by name, or a list's items


@dataclass(frozen=True, eq=False)
class AddedArgument:
    """An argument that no phrase has a blank for, and that is said after it: "..., with a fee of $5"."""

    value: Value
    label: str
    bank: str  # of templates/dispatch/phrases.yaml
    optional: bool = False


@dataclass(frozen=True, eq=False)
class Intent:
    """One call that a person may want, and the ways of asking for it."""

    name: str
    tool: str
    blanks: Mapping[str, tuple[str, Value]]  # blank: the argument that it fills, and with what
    say: Mapping[str, Bank]  # by mood
    vague: Bank | None = None  # commands that leave one required argument out
    question: Bank | None = None
    then: Bank | None = None  # commands about `it`, a noun phrase for the only required argument
    next: tuple[str, ...] = ()  # the intents that people follow it with
    passes_to: tuple[str, ...] = ()  # those of them that are given its own value
    built: Mapping[str, Built] = field(default_factory=dict)  # by argument
    details: Mapping[str, AddedArgument] = field(default_factory=dict)  # by argument


@dataclass(frozen=True, eq=False)
class Referents:
    """One instruction whose tool depends on what `it` is."""

    name: str
    say: Bank
    means: tuple[tuple[Intent, str], ...]  # an intent, and the blank of it that `it` stands for


@dataclass(frozen=True, eq=False)
class Abstention:
    """Requests that no tool serves, and the replies to them."""

    name: str
    say: Bank
    reply: Bank


@dataclass(frozen=True, eq=False)
class RowCall:
    """A call whose arguments are read from a row."""

    table: str
    where: Expr | None
    tool: str
    arguments: Mapping[str, Expr]


@dataclass(frozen=True, eq=False)
class Lead:
    """A call that reveals a row, and the noun phrases that point at the row by way of it."""

    name: str
    call: RowCall
    gives: Expr | None  # without it, the row that the arguments came from
    target: str  # the table of the row revealed
    say: Bank
    label: str = ""  # goes before an argument that is spelt out

    @property
    def source(self) -> str:
        return self.call.table

    @property
    def tool(self) -> str:
        return self.call.tool


@dataclass(frozen=True, eq=False)
class ThresholdCondition:
    """A call that shows a number, and ways of saying that the number is above a limit."""

    call: RowCall
    figure: Expr
    intents: tuple[Intent, ...]  # what may depend on it
    say: Bank


@dataclass(frozen=True, eq=False)
class Recovery:
    """A request that is refused as it was said, and the call after which it works."""

    name: str
    call: RowCall
    intents: tuple[Intent, ...]
    blank: str
    said: Expr
    meant: Expr
    say: Bank  # what the assistant says of it afterwards


@dataclass(frozen=True, eq=False)
class Intents:
    """A domain's compiled `dispatch:` section."""

    routes: Mapping[str, str] = field(default_factory=dict)  # by tool
    values: Mapping[str, Value] = field(default_factory=dict)
    intents: tuple[Intent, ...] = ()
    referents: tuple[Referents, ...] = ()
    abstentions: tuple[Abstention, ...] = ()
    leads: tuple[Lead, ...] = ()
    recoveries: tuple[Recovery, ...] = ()
    conditions: tuple[ThresholdCondition, ...] = ()
    freeform: Mapping[str, tuple[tuple[str, str], ...]] = field(default_factory=dict)  # split: (query, tool)
