"""What a compiled expression runs against: rows, the clock, policy settings and a step budget."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Protocol

from taskloom import limits
from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.spec.types import Row, Type

_FEW = 16  # looking through so many keys costs about as much as testing one row
_TESTED = 3  # testing so many rows costs less than looking up another column


class State(Protocol):
    """Rows to read. Keys come in the order in which their rows were added. Rows are never changed in place."""

    def get(self, table: str, key: str) -> Row | None: ...

    def keys(self, table: str) -> Sequence[str]: ...

    def where(self, table: str, column: str, value: Any) -> Sequence[str]: ...


class EvaluationError(TaskloomError):
    """An error for an expression that has no value on these rows: an empty link, a division by zero, too many steps."""


class Context:
    """What an expression is evaluated against: rows, the clock, policy settings and the actor.

    Expressions reach rows through these methods only, so a subclass sees all that one reads.
    """

    def __init__(
        self, state: State, now: datetime, settings: Mapping[str, Any], actor: str | None = None, rng: Rng | None = None
    ) -> None:
        self.state = state
        self.now = now
        self.settings = settings
        self.actor = actor
        self.rng = rng
        self.steps = 0

    @property
    def today(self) -> date:
        return self.now.date()

    def cell(self, table: str, key: str, column: str) -> Any:
        row = self.state.get(table, key)
        if row is None:
            raise EvaluationError(f'"{column}" was read from a row of {table} that is not there')
        return row[column]

    def live(self, table: str, key: str, column: str, formula: "Expr") -> Any:
        return formula.run(self.charged(), {"row": key})

    def select(self, table: str, equal: Mapping[str, Any]) -> Sequence[str]:
        """The keys of the rows whose stored columns have these values."""
        if not equal:
            return self.state.keys(table)
        if len(equal) == 1:
            [(column, value)] = equal.items()
            return self.state.where(table, column, value)
        found = []
        for column, value in equal.items():
            found.append(keys := self.state.where(table, column, value))
            if len(keys) <= _TESTED:
                break
        else:
            keys, *others = sorted(found, key=len)
            if len(others[-1]) <= _FEW * len(keys):
                common = set(keys).intersection(*others)
                return [key for key in keys if key in common]
        return [key for key in keys if equal.items() <= (self.state.get(table, key) or {}).items()]

    def consult(self, tool: str, returns: "Expr", arguments: Mapping[str, Any]) -> Any:
        """The result of a read tool that an expression calls."""
        return returns.run(self.charged(), arguments)

    def tie(self) -> None:
        """Called when min, max or sorted had to choose between equals."""

    def charged(self) -> "Context":
        """This context, with one more step spent, so that formulas which call each other twice pay for it."""
        self.steps += 1
        if self.steps > limits.EXPRESSION_STEPS:
            raise _too_many_steps()
        return self

    def spend(self, items: Sequence[Any]) -> Sequence[Any]:
        """The items, after a step has been counted for each. Raises EvaluationError past the limit."""
        self.steps += len(items) + 1
        if self.steps > limits.EXPRESSION_STEPS:
            raise _too_many_steps()
        return items


def _too_many_steps() -> EvaluationError:
    return EvaluationError(f"it takes more than {limits.EXPRESSION_STEPS:,} steps")


@dataclass(frozen=True, eq=False)
class Expr:
    """A checked and compiled expression. In a row's scope, the variable `row` holds that row's key."""

    source: str
    place: str  # file:line:column
    type: Type
    run: Callable[[Context, Mapping[str, Any]], Any]
    names: frozenset[str]  # the variables and settings that it uses
    reads: frozenset[tuple[str, str]]  # (table, column); the column "" stands for which rows there are
    code: str = ""  # the Python that `run` was compiled from, if it was
    random: bool = False  # it may call a random function
    # (table, ref) for each ref by which it lists rows, as in `customer.orders`; the ref is "" if a list goes by none.
    lists: frozenset[tuple[str, str]] = frozenset()

    def __call__(self, context: Context, variables: Mapping[str, Any]) -> Any:
        context.steps = 0
        try:
            return self.run(context, variables)
        except EvaluationError as error:
            raise EvaluationError(f"{self.place}: {self.source}: {error}") from None
        except (ArithmeticError, TypeError, ValueError, LookupError, AttributeError, RecursionError) as error:
            cause = "a value is empty" if "NoneType" in str(error) else str(error)
            cause = "a division by zero" if isinstance(error, ZeroDivisionError) else cause
            raise EvaluationError(f"{self.place}: {self.source}: {cause}") from None
