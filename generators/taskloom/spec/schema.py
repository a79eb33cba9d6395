"""The checked form of a domain's tables and tools."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any

from taskloom.spec.context import Expr
from taskloom.spec.types import Type
from taskloom.wording import Bank, Phrase

if TYPE_CHECKING:
    from taskloom.spec.pluginrows import PluginTool

KINDS = ("service", "conversation", "workflow", "dispatch")
BUILTIN_APPS = ("filesystem", "spreadsheet", "document", "slides", "pdf", "fetch", "browser", "terminal", "sql")
OUTCOME_TOOLS = ("identify_customer", "answer", "decline", "hand_over", "ask_customer")


@dataclass(frozen=True, eq=False)
class ValueSource:
    """How a value is drawn: for a column, a policy setting or a goal's variable."""

    how: str  # pattern slot faker pool enum between near chance among is text cases item
    type: Type
    name: str = ""  # the pattern, slot, Faker provider or data field
    options: tuple[Any, ...] = ()  # of a pool or enum
    weights: tuple[float, ...] = ()
    exprs: tuple[Expr, ...] = ()
    bank: Bank | None = None
    cases: Mapping[str, "ValueSource"] = field(default_factory=dict)
    step: Decimal | None = None
    skew: str = ""
    count: tuple[int, int] | None = None  # makes it a list
    when: Expr | None = None  # empty unless this holds
    open: bool = False
    names: frozenset[str] = frozenset()  # as on Expr, for all of its parts
    reads: frozenset[tuple[str, str]] = frozenset()

    @property
    def can_be_split(self) -> bool:
        """Whether this is a computed value that changes when it is tried again, or with the next `index`."""
        varies = "index" in self.names or any(expr.random for expr in self.exprs)
        return self.how in ("is", "cases") and (varies or any(case.can_be_split for case in self.cases.values()))


@dataclass(frozen=True, eq=False)
class Column:
    """A column of a table: its type, and how it is drawn or computed."""

    name: str
    type: Type
    label: str  # what people call it
    source: ValueSource | None = None
    live: Expr | None = None  # computed when read, never stored
    default: Expr | None = None  # for rows that tools insert
    nullable: bool = False
    unique: bool = False
    hidden: bool = False  # no read tool shows it
    compare: str = ""  # "free" for text that is graded by its facts only, "ordered" for a list whose order counts
    words: Mapping[str, str] = field(default_factory=dict)  # how enum values are said
    measure: str = ""
    dimension: str = ""
    declared_shared: bool = False  # the spec says `open: false`
    shown_as: str = ""  # its name in tools' results, if that is another


@dataclass(frozen=True, eq=False)
class Pointer:
    """One way in which a person points at a row without its key, or with it."""

    match: Mapping[str, Expr]  # a list matches if it holds the value
    where: Expr | None
    rank: Expr | None
    highest: bool
    say: Bank

    @cached_property
    def sources(self) -> frozenset[str]:
        return frozenset(expr.source for expr in self.match.values())

    @cached_property
    def nests(self) -> bool:
        """Whether it matches on another row, which has to be described in turn."""
        return any((expr.type.item or expr.type).table for expr in self.match.values())


@dataclass(frozen=True, eq=False)
class Table:
    """A table: its columns and links, and how its rows are made."""

    name: str
    noun: str  # one row, in words
    key: str  # the key column; keys are text
    columns: Mapping[str, Column]
    links: Mapping[str, tuple[str, str]]  # name: (table, column) of the rows that refer to this one
    rows: Mapping[str, tuple[Expr, Expr]]  # kind of task: fewest and most rows (for each parent, with `per`)
    per: str = ""
    each: Expr | None = None
    data: tuple[Mapping[str, Any], ...] = ()
    unique: tuple[tuple[str, ...], ...] = ()
    invariants: tuple[Expr, ...] = ()
    owner: Expr | None = None  # the actor whose row this is
    public: bool = False  # the spec says `owner: null`
    described_by: tuple[Pointer, ...] = ()
    drafts: bool = False  # an agent may revise and delete the rows that it made
    stored: tuple[Column, ...] = ()  # the columns that are not live
    place: str = ""


@dataclass(frozen=True, eq=False)
class Param:
    """A parameter of a tool."""

    name: str
    type: Type
    description: str = ""
    required: bool = True
    default: Any = None
    anyone: bool = False  # may be another customer's row
    words: Mapping[str, str] = field(default_factory=dict)
    source: ValueSource | None = None


@dataclass(frozen=True, eq=False)
class Lookup:
    """A declared read: get, find, list or search."""

    how: str
    table: str
    by: tuple[str, ...]
    optional: tuple[str, ...]
    within: tuple[str, ...]  # the columns that a search looks in
    show: tuple[str, ...]
    embed: tuple[str, ...]  # refs and links whose rows are shown in full
    page: int
    searches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by optional parameter, where it looks


@dataclass(frozen=True, eq=False)
class Effect:
    """One step of a declared tool."""

    how: str  # update insert delete let if for use require
    target: Expr | None = None  # the row, condition or list
    table: str = ""
    values: Mapping[str, Expr] = field(default_factory=dict)
    name: str = ""  # of the variable that `insert` or `for` binds
    body: tuple["Effect", ...] = ()
    otherwise: tuple["Effect", ...] = ()
    error: str = ""
    changes: frozenset[str] = frozenset()  # the tables that a used block may write


def effects_in(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Each effect, and those inside it."""
    for effect in effects:
        yield effect
        yield from effects_in((*effect.body, *effect.otherwise))


def expressions_in(effects: Iterable[Effect]) -> Iterator[Expr]:
    for effect in effects:
        yield from filter(None, (effect.target, *effect.values.values()))
        yield from expressions_in((*effect.body, *effect.otherwise))


@dataclass(frozen=True, eq=False)
class CustomerUse:
    """How a customer is told to run one of their own tools, and what they say afterwards."""

    cues: tuple[str, ...]  # the names of what it is about
    verbs: tuple[str, ...]  # with any, an instruction needs one of these too
    report: Phrase | None


@dataclass(frozen=True, eq=False)
class ToolSpec:
    """A tool as a spec declares it. `runtime.Tool` is the form that can be called."""

    name: str
    app: str
    description: str
    params: Mapping[str, Param]
    lookup: Lookup | None = None
    effects: tuple[Effect, ...] = ()  # guards come first
    returns: Expr | None = None
    changes: frozenset[str] = frozenset()  # the tables that it may write
    logged: bool = False  # a read that the policy makes a prerequisite
    place: str = ""
    attaches: tuple[str, ...] = ()  # parameters that name files of the workspace
    saves: tuple[Expr, Expr] | None = None  # the path and the text of a file, in the scope of the row that it gets
    plugin: "PluginTool | None" = None  # runs after the guards, and gives the result
    customer: CustomerUse | None = None  # the customer runs it, and the agent cannot
    called: str = ""  # what it does, in a few words: "cancel order"

    @property
    def writes(self) -> bool:
        return bool(self.changes) or self.logged


@dataclass(frozen=True, eq=False)
class App:
    """A named group of tools, declared or built in."""

    name: str
    called: Bank | None
    tools: Mapping[str, ToolSpec]
    builtin: str = ""  # the name of an app in taskloom.runtime.apps that supplies the tools
    tables: tuple[str, ...] = ()  # what a built-in app may read
    kinds: tuple[str, ...] = ()  # the kinds of task that offer it
