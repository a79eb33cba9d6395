"""What a customer asks for: goals bound to rows and values, and joined into clauses."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from taskloom.compose.describe import Description
from taskloom.spec.best import BestPick
from taskloom.spec.causes import Cause
from taskloom.spec.goals import Condition, Goal, Known, settled
from taskloom.spec.problems import ProblemSpec
from taskloom.spec.types import Type, rows_in
from taskloom.wording import Phrase, grammar


@dataclass(eq=False)
class BoundGoal:
    """A goal, a condition or a cause, with its variables picked and its phrasing chosen."""

    spec: Goal | Condition | Cause
    values: Mapping[str, Any]
    phrase: Phrase
    reply: Phrase | None = None  # what the customer adds when asked
    shared: frozenset[str] = frozenset()  # rows that it takes over from the goal or condition before it
    described: dict[str, tuple[Description, ...]] = field(default_factory=dict)
    facts: Mapping[Known, Phrase] = field(default_factory=dict)  # what the customer knows besides
    faults: tuple[str, ...] = ()  # of a problem: those that have been planted
    cause: "BoundGoal | None" = None  # that it follows from
    given: frozenset[str] = frozenset()  # the variables whose values are that cause's

    @cached_property
    def said(self) -> frozenset[str]:
        return self.phrase.names.union(*(one.names for one in (self.reply, *self.facts.values()) if one))

    @property
    def given_rows(self) -> set[tuple[str, str]]:
        variables = self.spec.variables
        return {row for name in self.given for row in rows_in(variables[name].source.type, self.values[name])}

    @property
    def is_symptom(self) -> bool:
        """Whether its phrasing says what is wrong, and not what to do."""
        return isinstance(self.spec, Goal) and grammar.is_sentence(self.phrase.source)

    @property
    def problem(self) -> ProblemSpec | None:
        return self.spec.problem if isinstance(self.spec, Goal) else None

    @property
    def best(self) -> BestPick | None:
        return self.spec.best if isinstance(self.spec, Goal) else None

    @property
    def withheld(self) -> dict[str, Type]:
        """The variables that only the customer's reply gives, with their types."""
        names = self.reply.names - self.phrase.names if self.reply else ()
        return {name: one.source.type for name, one in self.spec.variables.items() if name in names}

    @cached_property
    def named(self) -> dict[str, Sequence[tuple[str, str]]]:
        """By variable, the table and key of each row that its words have to describe."""
        said, variables = self.said - self.shared, self.spec.variables
        types = {name: variables[name].source.type for name in variables if name in said}
        return {name: rows_in(of, self.values[name]) for name, of in types.items() if (of.item or of).table}

    @cached_property
    def known(self) -> list[str]:
        """The variables that a reader can know, in the order of the spec."""
        known = settled(self.spec.variables, self.said | self.shared)
        return [name for name in self.spec.variables if name in known]


@dataclass(eq=False)
class Clause:
    """[If `condition`,] `goal` [, else `otherwise`] [; once it is done, `then`] [; if it is refused, `instead`]."""

    goal: BoundGoal
    condition: BoundGoal | None = None
    otherwise: BoundGoal | None = None
    then: BoundGoal | None = None
    instead: BoundGoal | None = None
    foreign: bool = False  # it is about someone else's row

    def parts(self) -> Iterator[BoundGoal]:
        return filter(None, (self.condition, self.goal, self.otherwise, self.then, self.instead))

    def descriptions(self) -> list[Description]:
        """Of the rows that it names, without those inside them."""
        return [each for part in self.parts() for described in part.described.values() for each in described]

    @property
    def goals(self) -> list[Goal]:
        return [part.spec for part in self.parts() if isinstance(part.spec, Goal)]

    @property
    def final(self) -> bool:
        return any(goal.final for goal in self.goals)

    @property
    def plain(self) -> bool:
        """One goal, said in full, that a later message can refer to by saying it again."""
        in_full = not (self.goal.reply or self.goal.facts or self.goal.is_symptom)
        return len(list(self.parts())) == 1 and in_full and not (self.foreign or self.final)

    @property
    def size(self) -> int:
        """How many goals it asks for, counting alternatives as one."""
        return 1 + bool(self.then)
