"""The queries that read a world's tables, and what every query runs against and is written with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from itertools import repeat
from typing import Any, Protocol

from taskloom import limits
from taskloom.compose.workflow.query.dialect import DATE_OF, Dialect
from taskloom.compose.workflow.query.formulas import From, Scope, Translator
from taskloom.compose.workflow.query.fragments import Fragment, truth
from taskloom.runtime.stores.database import quoted
from taskloom.spec.bulk import evaluator
from taskloom.spec.concernschema import Concern
from taskloom.spec.context import EvaluationError, Expr
from taskloom.spec.types import Row
from taskloom.world import World
from taskloom.world.selection import Givens, Grouping, SelectedRows

Wanted = Mapping[str, Collection[object]]  # by column, the values that a row may have


class Query(Protocol):
    """One step of a query, as a frozen value. Its rows are never changed, and are in no order unless it is a Sort."""

    def run(self, runner: "Runner") -> list[Row]: ...

    def select(self, writer: "SqlWriter") -> str: ...


class Runner:
    """Runs one task's queries on a world, and keeps their results, as most steps are shared by many queries."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.context = world.bulk_context()
        self.memo: dict[Any, Any] = {}

    def rows(self, query: Query) -> list[Row]:
        rows: list[Row] | None = self.memo.get(query)
        if rows is None:
            rows = self.memo[query] = query.run(self)
        return rows


class SqlWriter:
    """Writes a query as one statement, with a common table expression for each step."""

    def __init__(self, world: World, concern: Concern, dialect: Dialect) -> None:
        self.dialect = dialect
        self.translator = Translator(world, concern.functions, dialect)
        self._types = {name: given.source.type for name, given in concern.givens.items()}
        self._steps: dict[Query, tuple[str, str]] = {}

    def step(self, query: Query) -> str:
        """The name by which later steps read a query's rows."""
        if query not in self._steps:
            select = query.select(self)
            self._steps[query] = (f"step{len(self._steps) + 1}", select)
        return self._steps[query][0]

    def statement(self, query: Query) -> str:
        self._steps = {}
        select = query.select(self)
        steps = ",\n".join(f"{name} AS ({step})" for name, step in self._steps.values())
        return f"WITH {steps}\n{select}" if steps else select

    def constants(self, givens: Givens) -> dict[str, Fragment]:
        return {name: self.translator.constant(value, self._types.get(name)) for name, value in givens}


@dataclass(frozen=True)
class Span:
    """The rows whose date lies between two days, both included."""

    moment: Expr
    first: date
    last: date

    def __contains__(self, moment: date | None) -> bool:
        day = moment.date() if isinstance(moment, datetime) else moment
        return day is not None and self.first <= day <= self.last


@dataclass(frozen=True)
class Scan:
    """Some expressions' values for the rows of a table that pass some tests."""

    table: str
    columns: tuple[tuple[str, Expr], ...]
    tests: tuple[Expr, ...] = ()  # in order, so that one may guard the next
    givens: Givens = ()
    span: Span | None = None

    def selection(self, runner: Runner, wanted: Wanted | None = None) -> SelectedRows:
        """The scan's rows, or those of them whose columns hold the wanted values."""
        rows = SelectedRows(runner.world, self.table, runner.memo)
        for test in self.tests:
            rows = rows.passing(test, self.givens)
        if self.span:
            rows = rows.within(self.span.moment, self.givens, self.span)
        for name, values in (wanted or {}).items():
            rows = rows.within(self.expr(name), self.givens, frozenset(values))
        return rows

    def first_keys(self, runner: Runner, name: str, wanted: Wanted | None = None) -> dict[Any, str]:
        """For each value of a column, the key of the first row that has it."""
        found = self.selection(runner, wanted).first_keys(Grouping((self.expr(name),), self.givens))
        return {value: key for (value,), key in found.items()}

    def expr(self, name: str) -> Expr:
        return dict(self.columns)[name]

    def run(self, runner: Runner, wanted: Wanted | None = None) -> list[Row]:
        rows = self.selection(runner, wanted)
        columns = {name: rows.values(expr, self.givens) for name, expr in self.columns}
        return list(map(dict, map(zip, repeat(columns), zip(*columns.values(), strict=True))))

    def select(self, writer: SqlWriter) -> str:
        source, translate = From(), writer.translator.translate
        scope = Scope(source, {"row": writer.translator.each(self.table, source), **writer.constants(self.givens)})
        columns = ", ".join(f"{translate(expr, scope).sql} AS {quoted(name)}" for name, expr in self.columns)
        tests = [truth(translate(test, scope)) for test in self.tests]
        if self.span:
            day = writer.dialect.fill(DATE_OF, translate(self.span.moment, scope).sql)
            first, last = map(writer.dialect.literal, (self.span.first, self.span.last))
            tests.append(f"{day} BETWEEN {first} AND {last}")
        return f"SELECT {columns} FROM {source}{' WHERE ' + ' AND '.join(tests) if tests else ''}"


@dataclass(frozen=True)
class Combinations:
    """Each way to give every pick a different row so that all tests hold, with its `objective`."""

    among: Scan
    picks: tuple[str, ...]
    tests: tuple[Expr, ...]
    objective: Expr

    def candidates(self, runner: Runner) -> dict[str, list[str]]:
        """For each pick, the rows that pass the tests that are about it alone."""
        found, givens, rows = {}, dict(self.among.givens), self.among.selection(runner).keys()
        for pick in self.picks:
            found[pick] = rows
            for test in self.own_tests(pick):
                used = tuple(pair for pair in self.among.givens if pair[0] in test.names)
                if (key := (test, used, tuple(found[pick]))) not in runner.memo:
                    runner.memo[key] = [row for row in found[pick] if test(runner.context, {**givens, pick: row})]
                found[pick] = runner.memo[key]
        return found

    def own_tests(self, pick: str) -> list[Expr]:
        """The tests that mention this pick and no other."""
        return [test for test in self.tests if self.about(test) == {pick}]

    def about(self, test: Expr) -> frozenset[str]:
        """The picks that a test mentions."""
        return test.names.intersection(self.picks)

    def run(self, runner: Runner) -> list[Row]:
        candidates, ways = self.candidates(runner), [dict(self.among.givens)]
        for at, pick in enumerate(self.picks):
            if len(ways) * len(candidates[pick]) > limits.EXPRESSION_STEPS:
                raise EvaluationError(f"{self.objective.place}: there are too many combinations to choose from")
            ready = {*self.picks[: at + 1]}
            joint = [test for test in self.tests if {pick} < self.about(test) <= ready or not (at or self.about(test))]
            taken = ((way, [way[earlier] for earlier in self.picks[:at]]) for way in ways)
            ways = [{**way, pick: key} for way, keys in taken for key in candidates[pick] if key not in keys]
            for test in joint:
                ways = list(filter(partial(evaluator(test, len(ways)), runner.context), ways))
        objective = partial(evaluator(self.objective, len(ways)), runner.context)
        return [{pick: way[pick] for pick in self.picks} | {"objective": objective(way)} for way in ways]

    def select(self, writer: SqlWriter) -> str:
        source, translate, givens = From(), writer.translator.translate, writer.constants(self.among.givens)
        rows = {pick: writer.translator.each(self.among.table, source) for pick in self.picks}
        scope = Scope(source, {**givens, **rows})
        tests = [truth(translate(test, scope)) for test in self.tests]
        for at, row in enumerate(rows.values()):
            tests += [truth(translate(test, Scope(source, {**givens, "row": row}))) for test in self.among.tests]
            tests += [f"{row.sql} <> {rows[other].sql}" for other in self.picks[:at]]
        columns = "".join(f"{row.sql} AS {quoted(pick)}, " for pick, row in rows.items())
        objective = translate(self.objective, scope).sql
        return f"SELECT {columns}{objective} AS objective FROM {source} WHERE {' AND '.join(tests)}"
