"""Chooses between the domain's tools and its SQL app, and adds the reads to the solution."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from taskloom.compose.draft import Redraw
from taskloom.compose.reads import TOO_MUCH, Budget, Read, ReadPlanner
from taskloom.compose.requirements import Requirement, showing, sole_suppliers
from taskloom.compose.trace import Cell, MatchingRows
from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sources.trace import BulkTracer, pinned
from taskloom.spec.concernschema import Concern
from taskloom.spec.context import Expr
from taskloom.spec.types import encode_fields
from taskloom.tasks import Call
from taskloom.wording import grammar

_FEW_CALLS = 12  # more than this is copying, so SQL is taken if there is any
_DATA_SHARE = 0.85  # of all that a solution may read
_MOST_TRACED = 4000  # rows
_IDENTIFYING = ("row", "id", "name", "link", "category")  # the columns that tell whether a row is asked about
_BRANCHING = re.compile(r"\b(if|and|or)\b")


class DataAccess:
    """Records what the answers need of the data, and bars any app that could stand in for one that it uses."""

    def __init__(self, builder: WorkflowBuilder) -> None:
        self.builder, self.world = builder, builder.world
        apps = tuple(name for name, app in builder.domain.apps.items() if "workflow" in app.kinds)
        reads = builder.options.max_calls * 2 // 3  # the rest are for the office and the deliverables
        budget = Budget(reads, reads, int(builder.options.max_context * _DATA_SHARE))
        self.planner = ReadPlanner(self.world, apps, self.world.context(), budget)
        self.sql_app = ""
        self.needs: list[Requirement] = []
        self.hits: dict[str, Sequence[str]] = {}  # by the words of a topic, the rows that a search for them finds

    def scan(
        self,
        concern: Concern,
        scans: Sequence[q.Scan],
        queries: Sequence[q.Query],
        topics: Sequence[str],
        listed: Sequence[str],
        wanted: q.Wanted,
    ) -> list[str]:
        """Read what these scans read, and give the apps that it takes. Details matter for the `listed` rows only.

        A row has to be measured only if its columns hold the `wanted` values: a list of subjects spares all others.
        """

        def trace(tracer: BulkTracer, planner: ReadPlanner) -> None:
            for scan in scans:
                givens = dict(scan.givens)
                found = self._searched(tracer, planner, scan, topics) if topics else self._listed(tracer, scan)
                keys = tracer.sift(found, scan.tests, givens)
                tracer.evaluate([scan.span.moment] if scan.span else [], givens, keys)
                kept = set(scan.selection(self.builder.runner).keys())
                measured = set(scan.selection(self.builder.runner, wanted).keys())
                for name, expr in scan.columns:
                    if name != "tag" and not name.startswith("detail"):
                        among = kept if name in _IDENTIFYING else measured
                        tracer.evaluate([expr], givens, [key for key in keys if key in among])
            details = [expr for name, expr in scans[0].columns if name.startswith("detail")]
            tracer.evaluate(details, dict(scans[0].givens), listed)

        return self._read(concern, scans[0].givens, trace, () if topics else queries, self._read_by(scans, wanted))

    def choose(self, concern: Concern, ways: q.Combinations, queries: Sequence[q.Query]) -> list[str]:
        """Read the candidates of a choice, and give the apps that it takes."""

        def trace(tracer: BulkTracer, planner: ReadPlanner) -> None:
            among, givens = ways.among, dict(ways.among.givens)
            candidates = ways.candidates(self.builder.runner)
            for pick, kept in candidates.items():
                own = ways.own_tests(pick)
                listed = self._listed(tracer, among, pinned(own, pick, givens), kept)
                tracer.sift(tracer.sift(listed, among.tests, givens), own, givens, pick)
            first = {pick: keys[0] for pick, keys in candidates.items()}
            for pick, keys in candidates.items():
                for expr in (*ways.tests, ways.objective):
                    tracer.sift(keys, [expr], {**givens, **first}, pick)

        needs = self._read_by([ways.among], {}, [*ways.tests, ways.objective])
        return self._read(concern, ways.among.givens, trace, queries, needs)

    def look_up(self, concern: Concern, givens: q.Givens, exprs: Sequence[Expr], keys: Sequence[str]) -> None:
        """Read some more about a few rows, for a follow-up. `givens` has every variable that the expressions use."""
        columns = (("row", concern.row.value), *((f"value{at + 1}", expr) for at, expr in enumerate(exprs)))
        query = q.Where(q.Scan(concern.table, columns, (), givens), "row", tuple(keys))
        self.planner.seen.add_keys((concern.table, key) for key in keys)  # a statement may have shown them
        queries = [query] if self.sql_app else []
        self._read(concern, (), lambda tracer, _: tracer.evaluate(exprs, dict(givens), keys), queries)

    def total(self, concern: Concern, query: q.Query) -> None:
        """Work out an analysis's scalars. Through tools, their rows have been seen already."""
        if self.sql_app and (sql := self._statements(concern, [query])):
            self._by_sql(*sql)

    def _read_by(self, scans: Sequence[q.Scan], wanted: q.Wanted, others: Sequence[Expr] = ()) -> Iterator[Requirement]:
        """The needs of a statement. A measure with no branch reads each row that counts; else one row is certain."""
        for scan in scans:
            kept = len(scan.selection(self.builder.runner, wanted))
            uses = [(expr, 1 if name.startswith("detail") else kept) for name, expr in scan.columns]
            uses += [(scan.span.moment, kept)] if scan.span else []
            for expr, rows in (*uses, *((expr, 1) for expr in (*scan.tests, *others))):
                for table, column in sorted(expr.reads):
                    of_each = table == scan.table and not _BRANCHING.search(expr.source)
                    yield Requirement("see", table, column, rows if of_each else 1)

    def _needed(self, more_apps: Sequence[str] = (), more_needs: Sequence[Requirement] = ()) -> set[str]:
        """The apps that alone meet some need, if the task had these as well."""
        apps, needs = dict.fromkeys((*self.builder.apps, *more_apps)), dict.fromkeys((*self.needs, *more_needs))
        return set(sole_suppliers(self.world.domain, list(apps), needs, self.builder.options.max_calls))

    def _bar_rivals(self) -> None:
        needed = self._needed()
        for name in showing(self.world.domain, {need.what for need in self.needs}):
            if name not in self.builder.apps and not needed <= self._needed([name]):
                self.builder.apps.bar(name)

    def _listed(
        self, tracer: BulkTracer, scan: q.Scan, more: Sequence[str] = (), kept: Sequence[str] = ()
    ) -> Sequence[str]:
        """The rows that equal a kept one in the columns that the scan pins, and in these."""
        key = (kept or replace(scan, span=None).selection(self.builder.runner).keys())[0]
        row, names = self.world.tables[scan.table][key], [*pinned(scan.tests, "row", dict(scan.givens)), *more]
        keys = tracer.select(scan.table, {name: row[name] for name in names if name in row})
        if len(keys) > _MOST_TRACED:
            raise Redraw(TOO_MUCH)
        return keys

    def _searched(self, tracer: BulkTracer, planner: ReadPlanner, scan: q.Scan, topics: Sequence[str]) -> list[str]:
        """The rows that searches for the topics find. The text that was searched tells each row's topic."""
        for topic in topics:
            self.hits[topic], columns = planner.search(scan.table, topic)
            tracer.needs += [Cell(scan.table, key, column) for key in self.hits[topic] for column in columns]
        return list(dict.fromkeys(key for topic in topics for key in self.hits[topic]))

    def _read(
        self,
        concern: Concern,
        givens: q.Givens,
        trace: Callable[[BulkTracer, ReadPlanner], None],
        queries: Sequence[q.Query],
        sql_needs: Iterable[Requirement] = (),
    ) -> list[str]:
        """Read the traced cells with the domain's tools, or run the queries if SQL is in use or saves many calls."""
        sql = self._statements(concern, queries) if queries and not self.planner.reads else None
        if not (sql and self.sql_app):
            planner, tracer = self.planner.fork(), BulkTracer(self.world)
            if sql:  # the planner then gives up as soon as it is past a few calls
                planner.budget = planner.budget._replace(reads=min(planner.budget.reads, _FEW_CALLS))
            try:
                self._find(planner, concern, givens)
                trace(tracer, planner)
                planner.supply(tracer.needs)
            except Redraw:
                if sql is None:
                    raise
            else:
                planner.budget = self.planner.budget
                return self._by_tools(planner, tracer.summed_up())
        assert sql is not None
        self.needs += sql_needs
        return self._by_sql(*sql)

    def _find(self, planner: ReadPlanner, concern: Concern, givens: q.Givens) -> None:
        """Find the rows that the brief names. It gives the key of one that has no name."""
        for name, key in givens:
            if table := concern.givens[name].source.type.table:
                if column := self.builder.values.naming(table, key):
                    named = MatchingRows(table, {column: self.world.tables[table][key][column]})
                    planner.supply([named, Cell(table, key, column)])
                planner.seen.add_keys([(table, key)])

    def _by_tools(self, planner: ReadPlanner, needs: Sequence[Requirement]) -> list[str]:
        new = planner.reads[len(self.planner.reads) :]
        apps = list(dict.fromkeys(read.tool.app for read in new or planner.reads))
        if not self.builder.apps.has_room(*apps):
            raise Redraw("too many apps")
        if not set(apps) <= self._needed(apps, needs).union(self.builder.apps):
            raise Redraw("two apps show the same data")
        for read in new or planner.reads:  # with no new reads, it needs those made so far
            self.builder.reads.add_data(_call(read), map(_call, read.after))
        self.builder.apps.use(*apps)
        self.planner = planner
        self.needs += needs
        self._bar_rivals()
        return apps

    def _statements(self, concern: Concern, queries: Sequence[q.Query]) -> tuple[str, list[str], list[str]] | None:
        """A SQL app that has all the tables, those tables, and a statement for each query."""
        writer = q.SqlWriter(self.world, concern, q.SQLITE)
        apps = [app for app in self.builder.domain.apps.values() if app.builtin == "sql" and "workflow" in app.kinds]
        with suppress(q.NoSql):
            statements = [writer.statement(query) for query in queries] if apps else []
            for app in apps:
                if self.sql_app in ("", app.name) and set(writer.translator.tables) <= set(app.tables):
                    return app.name, writer.translator.tables, statements
        return None

    def _by_sql(self, app: str, tables: list[str], statements: list[str]) -> list[str]:
        self.sql_app = app
        self.builder.apps.use(app)
        self._bar_rivals()
        listing = Call("list_sql_tables", {})
        descriptions = [Call("describe_sql_table", {"table": table}) for table in tables]
        self.builder.reads.add_data(listing)
        for description in descriptions:
            self.builder.reads.add_data(description, [listing])
        for statement in statements:
            self.builder.reads.add_data(Call("run_sql", {"query": statement}, basis={"query": tables}), descriptions)
        return [app]


def _call(read: Read) -> Call:
    dates = {name: [grammar.spoken(value)] for name, value in read.values.items() if hasattr(value, "isoformat")}
    return Call(read.tool.name, encode_fields(dict(read.values)), basis=dates)
