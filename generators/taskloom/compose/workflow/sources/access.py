"""Chooses between the domain's tools and its SQL app, and adds the reads to the solution."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from taskloom.compose.draft import Redraw
from taskloom.compose.needs import Need, showing, sole_suppliers
from taskloom.compose.trace import Cell
from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sources.confines import measured_rows
from taskloom.compose.workflow.sources.sweeps import TOO_MUCH, Sweeper, Unreachable, arguments_of
from taskloom.compose.workflow.sources.trace import Trace, pinned
from taskloom.spec.concernschema import Concern
from taskloom.spec.context import Expr
from taskloom.wording import grammar

_FEW_CALLS = 12  # more than this is copying, so SQL is taken if there is any
_MOST_TRACED = 4000  # rows
_IDENTIFYING = ("row", "id", "name", "link", "category")  # the columns that tell whether a row is asked about
_BRANCHING = re.compile(r"\b(if|and|or)\b")


class DataAccess:
    """Records what the answers need of the data, and bars any app that could stand in for one that it uses."""

    def __init__(self, builder: WorkflowBuilder) -> None:
        self.builder = builder
        self.sweeper = Sweeper(builder.world)
        self.sql_app = ""
        self._by_statements: list[Need] = []

    @property
    def needs(self) -> list[Need]:
        return [*self.sweeper.needs, *self._by_statements]

    def scan(
        self,
        concern: Concern,
        scans: Sequence[q.Scan],
        queries: Sequence[q.Query],
        topics: Sequence[str],
        listed: Sequence[str],
    ) -> list[str]:
        """Read what these scans read, and give the apps that it takes. Details matter for the `listed` rows only."""

        def sweep(sweeper: Sweeper) -> None:
            trace = Trace(self.builder.world)
            for scan in scans:
                keys = (
                    self._searched(concern, sweeper, trace, scan, topics)
                    if topics
                    else self._listed(trace, scan, scan.tests, "row")
                )
                keys = trace.sift(keys, scan.tests, dict(scan.givens))
                every = self.builder.world.keys(scan.table)
                kept = {every[at] for at in scan.positions(self.builder.runner)}
                _evaluate(trace, [scan.span.moment] if scan.span else [], scan.givens, keys)
                measured = {every[at] for at in measured_rows(self.builder.runner, queries[0], scan)}
                for name, expr in scan.columns:
                    if name != "tag" and not name.startswith("detail"):
                        among = kept if name in _IDENTIFYING else measured
                        _evaluate(trace, [expr], scan.givens, [key for key in keys if key in among])
            _evaluate(
                trace, [expr for name, expr in scans[0].columns if name.startswith("detail")], scans[0].givens, listed
            )
            sweeper.follow(trace)

        return self._route(concern, scans[0].givens, sweep, () if topics else queries, self._read_by(queries[0], scans))

    def choose(self, concern: Concern, ways: q.Combinations, queries: Sequence[q.Query]) -> list[str]:
        def sweep(sweeper: Sweeper) -> None:
            trace, among, givens = Trace(self.builder.world), ways.among, dict(ways.among.givens)
            candidates = ways.candidates(self.builder.runner)
            for pick, kept in candidates.items():
                own = [test for test in ways.tests if ways.about(test) == {pick}]
                keys = trace.sift(self._listed(trace, among, own, pick, kept), among.tests, givens)
                trace.sift(keys, own, givens, pick)
            first = {pick: keys[0] for pick, keys in candidates.items()}
            for pick, keys in candidates.items():
                for expr in (*ways.tests, ways.objective):
                    trace.sift(keys, [expr], {**givens, **first}, pick)
            sweeper.follow(trace)

        needs = self._read_by(ways, [ways.among], [*ways.tests, ways.objective])
        return self._route(concern, ways.among.givens, sweep, queries, needs)

    def look_up(self, concern: Concern, givens: q.Givens, exprs: Sequence[Expr], keys: Sequence[str]) -> None:
        """Read some more about a few rows, for a follow-up. `givens` has every variable that the expressions use."""

        def sweep(sweeper: Sweeper) -> None:
            trace = Trace(self.builder.world)
            _evaluate(trace, exprs, givens, keys)
            sweeper.follow(trace)

        columns = (("row", concern.row.value), *((f"value{at + 1}", expr) for at, expr in enumerate(exprs)))
        query = q.Where(q.Scan(concern.table, columns, (), givens), q.OneOf(q.Named("row"), tuple(keys)))
        self._route(concern, (), sweep, [query] if self.sql_app else [])

    def total(self, concern: Concern, query: q.Query) -> None:
        """Work out a study's scalars. Through tools, their rows have been seen already."""
        if self.sql_app and (sql := self._statements(concern, [query])):
            self._by_sql(*sql)

    def _read_by(self, query: q.Query, scans: Sequence[q.Scan], others: Sequence[Expr] = ()) -> Iterator[Need]:
        """The needs of a statement. A measure with no branch reads each row that counts; else one row is certain."""
        for scan in scans:
            kept = len(measured_rows(self.builder.runner, query, scan))
            uses = [(expr, 1 if name.startswith("detail") else kept) for name, expr in scan.columns]
            uses += [(scan.span.moment, kept)] if scan.span else []
            for expr, rows in (*uses, *((expr, 1) for expr in (*scan.tests, *others))):
                for table, column in sorted(expr.reads):
                    yield Need(
                        "see", table, column, rows if table == scan.table and not _BRANCHING.search(expr.source) else 1
                    )

    def _bar_rivals(self) -> None:
        builder, needs = self.builder, list(dict.fromkeys(self.needs))
        needed = sole_suppliers(builder.domain, list(builder.apps), needs).keys()
        tables = {need.what for need in needs}
        for name in showing(builder.domain, tables):
            if (
                name not in builder.apps
                and not needed <= sole_suppliers(builder.domain, [*builder.apps, name], needs).keys()
            ):
                builder.apps.bar(name)

    def _listed(
        self, trace: Trace, scan: q.Scan, tests: Sequence[Expr], pick: str, kept: Sequence[str] = ()
    ) -> Sequence[str]:
        world = self.builder.world
        kept = kept or [
            world.keys(scan.table)[at] for at in replace(scan, span=None).positions(self.builder.runner)[:1]
        ]
        row = world.tables[scan.table][kept[0]]
        names = [*pinned(scan.tests, "row", dict(scan.givens)), *pinned(tests, pick, dict(scan.givens))]
        keys = trace.select(scan.table, {name: row[name] for name in names if name in row})
        if len(keys) > _MOST_TRACED:
            raise Unreachable(TOO_MUCH)
        return keys

    def _searched(
        self, concern: Concern, sweeper: Sweeper, trace: Trace, scan: q.Scan, topics: Sequence[str]
    ) -> list[str]:
        keys = list(dict.fromkeys(key for topic in topics for key in sweeper.search(scan.table, topic)))
        lookup = sweeper.pages[-1].tool.lookup
        searched_columns = lookup.within if lookup else ()  # the text that tells a row's topic
        trace.needs += [Cell(scan.table, key, column) for key in keys for column in searched_columns]
        return keys

    def _route(
        self,
        concern: Concern,
        givens: q.Givens,
        sweep: Callable[[Sweeper], None],
        queries: Sequence[q.Query],
        needs: Iterable[Need] = (),
    ) -> list[str]:
        builder, sweeper, cause = self.builder, self.sweeper.copy(), ""
        sql = self._statements(concern, queries) if queries and not self.sweeper.pages else None
        if not (sql and self.sql_app):
            try:
                for name, key in givens:
                    table = concern.givens[name].source.type.table
                    if table and (column := builder.values.naming(table, key)):
                        sweeper.identify(table, key, column)
                sweep(sweeper)
                if sum(page.size for page in sweeper.pages) > builder.options.max_context * 0.85:
                    raise Unreachable(TOO_MUCH)
            except Unreachable as error:
                cause = str(error)
            if not cause and not (sql and len(sweeper.pages) > _FEW_CALLS):
                return self._by_tools(sweeper)
        if sql is None:
            raise Redraw(TOO_MUCH if cause == TOO_MUCH or self.sweeper.pages else f"no tool shows {cause}")
        self._by_statements += needs
        return self._by_sql(*sql)

    def _by_tools(self, sweeper: Sweeper) -> list[str]:
        new = sweeper.pages[len(self.sweeper.pages) :]
        apps = list(dict.fromkeys(page.tool.app for page in new or sweeper.pages))
        if not self.builder.apps.has_room(*apps):
            raise Redraw("too many apps")
        listed = list(dict.fromkeys((*self.builder.apps, *apps)))
        needed = sole_suppliers(self.builder.domain, listed, dict.fromkeys((*sweeper.needs, *self._by_statements)))
        if any(app not in needed and app not in self.builder.apps for app in apps):
            raise Redraw("two apps show the same data")
        for page in new:
            dates = {name: [grammar.spoken(value)] for name, value in page.arguments if hasattr(value, "isoformat")}
            self.builder.reads.add_data(page.tool.name, arguments_of(page), dates)
        self.builder.features.add_chain(len({page.tool for page in new}))
        self.builder.apps.use(*apps)
        self.sweeper = sweeper
        self._bar_rivals()
        return apps

    def _statements(self, concern: Concern, queries: Sequence[q.Query]) -> tuple[str, list[str], list[str]] | None:
        """A SQL app that has all the tables, those tables, and a statement for each query."""
        writer = q.SqlWriter(self.builder.world, concern, q.SQLITE)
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
        self.builder.features.add_chain(3)
        self.builder.reads.add_data("list_sql_tables", {})
        for table in tables:
            self.builder.reads.add_data("describe_sql_table", {"table": table})
        for statement in statements:
            self.builder.reads.add_data("run_sql", {"query": statement}, {"query": tables})
        return [app]


def _evaluate(trace: Trace, exprs: Sequence[Expr], givens: q.Givens, keys: Sequence[str]) -> None:
    for expr in exprs:
        for key in keys:
            expr(trace, {**dict(givens), "row": key})
