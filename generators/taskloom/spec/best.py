"""A pick by `best`: the one option, or the set of options, that meets some conditions and ranks first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from math import comb
from typing import Any, NamedTuple

from taskloom import limits
from taskloom.spec import types as t
from taskloom.spec.compiler import Compiler
from taskloom.spec.context import Context, EvaluationError, Expr
from taskloom.spec.faults import Path
from taskloom.spec.models import BestModel
from taskloom.spec.schema import ValueSource
from taskloom.spec.types import Type

Values = Mapping[str, Any]


class RankedOption(NamedTuple):
    """One value that the pick might take."""

    value: Any
    rank: Any
    unmet: tuple[int, ...]  # the positions of the conditions that it fails


@dataclass(frozen=True, eq=False)
class BestPick:
    """The search for a variable's value. Its conditions and its rank see the option under the variable's name."""

    name: str
    among: Expr
    count: tuple[Expr, Expr] | None  # makes each option a set of the items
    where: tuple[Expr, ...]
    rank: Expr
    highest: bool

    def options(self, context: Context, values: Values) -> list[RankedOption]:
        """All of them, whether they meet the conditions or not, best first."""
        cached = _CachingContext(context)
        return self._ranked(cached, values, self._values(cached, values), self.where)

    def items(self, context: Context, values: Values) -> list[Any]:
        """What sets are made of, in the order in which each would rank as a set of one."""
        cached = _CachingContext(context)
        alone = ([item] for item in self._distinct(cached, values))
        return [option.value[0] for option in self._ranked(cached, values, alone, ())]

    def find(self, context: Context, values: Values) -> Any:
        """The best value that meets the conditions, or None. The context is told of a tie."""
        working = [option for option in self.options(context, values) if not option.unmet]
        if len(working) > 1 and working[0].rank == working[1].rank:
            context.tie()
        return working[0].value if working else None

    def _distinct(self, context: "_CachingContext", values: Values) -> list[Any]:
        return list({repr(item): item for item in context.value(self.among, values) or ()}.values())

    def _values(self, context: "_CachingContext", values: Values) -> Iterator[Any]:
        items = self._distinct(context, values)
        fewest, most = (context.value(end, values) for end in self.count) if self.count else (1, 1)
        if fewest is None or most is None:
            raise EvaluationError(f"{self.among.place}: the count of best is empty")
        sizes, total = range(max(fewest, 1), min(most, len(items)) + 1), 0
        for size in sizes:
            if (total := total + comb(len(items), size)) > limits.BEST_OPTIONS:
                raise EvaluationError(f"{self.among.place}: best has more than {limits.BEST_OPTIONS:,} options")
        return (list(some) if self.count else some[0] for size in sizes for some in combinations(items, size))

    def _ranked(
        self, context: "_CachingContext", values: Values, found: Iterator[Any], where: Sequence[Expr]
    ) -> list[RankedOption]:
        options = []
        for value in found:
            scope = {**values, self.name: value}
            unmet = tuple(at for at, test in enumerate(where) if not context.value(test, scope))
            rank = context.value(self.rank, scope)
            if rank is None or (isinstance(rank, tuple) and None in rank):
                raise EvaluationError(f"{self.rank.place}: {self.rank.source}: a value is empty")
            options.append(RankedOption(value, rank, unmet))
        return sorted(options, key=lambda option: option.rank, reverse=self.highest)


class _CachingContext(Context):
    """Asks another context for each thing once, so that a trace of the search is as long as its rows, not its sets."""

    def __init__(self, source: Context) -> None:
        super().__init__(source.state, source.now, source.settings, source.actor)
        self._source, self._spent = source, 0
        self._known: dict[object, Any] = {}

    def value(self, expr: Expr, variables: Values) -> Any:
        """The steps of a whole search count as those of one expression."""
        found = expr(self, variables)
        self._spent += self.steps
        if self._spent > limits.EXPRESSION_STEPS:
            raise EvaluationError(f"{expr.place}: best takes more than {limits.EXPRESSION_STEPS:,} steps")
        return found

    def _once(self, key: object, ask: Callable[[], Any]) -> Any:
        if key not in self._known:
            self._source.steps = self.steps
            self._known[key] = ask()
            self.steps = self._source.steps
        return self._known[key]

    def cell(self, table: str, key: str, column: str) -> Any:
        if (cell := (table, key, column)) not in self._known:
            self._known[cell] = self._source.cell(table, key, column)
        return self._known[cell]

    def live(self, table: str, key: str, column: str, formula: Expr) -> Any:
        return self._once((table, key, column), partial(self._source.live, table, key, column, formula))

    def select(self, table: str, equal: Values) -> Sequence[str]:
        keys: Sequence[str] = self._once(("select", repr((table, equal))), partial(self._source.select, table, equal))
        return keys

    def consult(self, tool: str, returns: Expr, arguments: Values) -> Any:
        return self._once(("consult", repr((tool, arguments))), partial(self._source.consult, tool, returns, arguments))

    def tie(self) -> None:
        self._source.tie()


def compile_best(
    compiler: Compiler, name: str, model: BestModel, path: Path, variables: Mapping[str, Type]
) -> tuple[BestPick, ValueSource]:
    """The search, and a source that runs it. To all else the variable is then one that `is` worked out."""
    among = compiler.expr(model.among, (*path, "among"), variables=variables, want=t.list_of(t.ANY))
    type_, count = among.type.item or t.ANY, None
    if model.count is not None:
        at = (*path, "count")
        ends = (model.count, model.count) if isinstance(model.count, str) else model.count
        fewest, most = (compiler.expr(end, at, variables=variables, want=t.INT) for end in ends)
        type_, count = t.list_of(type_), (fewest, most)
    scope = {**variables, name: type_}
    tests = enumerate(model.where)
    where = tuple(compiler.expr(test, (*path, "where", at), variables=scope, want=t.BOOL) for at, test in tests)
    if not where:
        compiler.fault((*path, "where"), "name at least one condition; with none, write is: min(...) in place of best")
    if (model.least is None) == (model.most is None):
        compiler.fault(path, "best has exactly one of least and most", key=True)
    at = (*path, "least" if model.most is None else "most")
    rank = compiler.expr(model.most or model.least or "0", at, variables=scope)
    ranks = [field for _, field in rank.type.fields] if rank.type.kind == "tuple" else [rank.type]
    if not all(one.numeric or one.kind in ("date", "datetime", "time") for one in ranks):
        compiler.fault(at, f"options are ranked by a number, date or time, or a tuple of them, not {rank.type}")
    best, parts = (
        BestPick(name, among, count, where, rank, model.most is not None),
        (among, *(count or ()), *where, rank),
    )
    if any(part.random for part in parts):
        compiler.fault(path, "an agent has to work best out, so it takes no random function; pick that first", key=True)
    names = frozenset(used for part in parts for used in part.names) - {name}
    reads = frozenset(read for part in parts for read in part.reads)
    lists = frozenset(listed for part in parts for listed in part.lists)
    search = Expr(f"best({among.source})", among.place, type_, best.find, names, reads, lists=lists)
    return best, ValueSource("is", type_, exprs=(search,), names=names, reads=reads)
