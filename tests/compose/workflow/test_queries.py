"""Every query gives the same rows when it runs, as SQL on PostgreSQL, and as SQL in the warehouse app."""

import csv
import io
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path

import pytest

from taskloom.compose import Redraw, TaskOptions, lacks
from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.planning import draw_analyses
from taskloom.compose.workflow.sources import DataAccess
from taskloom.rng import Rng
from taskloom.runtime import Session, Setup
from taskloom.runtime.stores import connect
from taskloom.runtime.stores.database import all_rows
from taskloom.spec import bundled_domains, load_domain
from taskloom.spec.types import encode
from taskloom.tasks import DIFFICULTIES
from taskloom.world import build_world


@contextmanager
def loaded(url, world):
    """Gives a function from a query to its rows on PostgreSQL, in the tables of the real store."""
    with closing(connect(url, "queries")) as database:
        database.reset()
        database.run("SET search_path TO taskloom_queries")
        done = set()

        def rows(concern, query, columns):
            writer = q.SqlWriter(world, concern, q.POSTGRES)
            statement = writer.statement(query)
            for name in sorted({*writer.translator.tables} - done):
                table = world.domain.tables[name]
                database.load(table, all_rows(world, name))
                for column in (column.name for column in table.stored if column.type.kind == "ref"):
                    database.run(f'CREATE INDEX ON "{name}" ("{column}")')
                database.run(f'ANALYZE "{name}"')
                done.add(name)
            return database.run(f"""SELECT {", ".join(f'"{name}"' for name in columns)} FROM ({statement}) AS result""")

        try:
            yield rows
        finally:
            database.remove()


def in_the_app(world, concern, query, columns):
    session = Session(world, Setup(("ticketing",)))
    statement = q.SqlWriter(world, concern, q.SQLITE).statement(query)
    result = session.call("run_sql", {"query": statement, "save_as": "rows.csv"})
    assert result.ok, result.text
    rows = csv.DictReader(io.StringIO(session.workspace.read("rows.csv").text))
    return [[row[name] for name in columns] for row in rows]


def plain(value, places):
    with suppress(ArithmeticError, TypeError, ValueError):
        return f"{round(Decimal(value), places) + 0:f}"
    return "" if value is None else str(encode(value))


def assert_same(query, ran, found, places=12):
    ran, found = ([[plain(value, places) for value in row] for row in rows] for rows in (ran, found))
    order = list if isinstance(query, q.Sort) else sorted
    assert order(ran) == order(found)


def analyses_of(world, rounds):
    """For each concern, the analyses of this many tasks."""

    def drawn(concern):
        for index in range(rounds + 6):
            builder = WorkflowBuilder(world, TaskOptions(DIFFICULTIES[-1 - index % 3]), Rng(concern.name, index))
            with suppress(Redraw):
                yield draw_analyses(builder, DataAccess(builder), concern)

    for concern in world.domain.concerns.values():
        yield from chain.from_iterable(islice(drawn(concern), rounds))


def operators_in(query):
    inner = (getattr(query, name, None) for name in ("source", "left", "right", "among"))
    own = {type(query).__name__, *operations_in(getattr(query, "term", None))}
    return own.union(*(operators_in(one) for one in inner if one))


def operations_in(term):
    return {term[0]}.union(*map(operations_in, term[1:])) if isinstance(term, tuple) else set()


def agree_on_postgres(url, world, rounds):
    runner, concerns, operators = q.Runner(world), set(), set()
    with loaded(url, world) as on_postgres:
        for analysis in analyses_of(world, rounds):
            shown = tuple((one.name, one.heading, one.places if one.type.numeric else None) for one in analysis.columns)
            for query in (*analysis.queries, *([q.Present(analysis.queries[0], shown)] if analysis.uncut else [])):
                ran = runner.rows(query)
                assert_same(query, [row.values() for row in ran], on_postgres(analysis.concern, query, list(ran[0])))
                operators |= operators_in(query)
            concerns.add(analysis.concern.name)
    assert concerns == set(world.domain.concerns)
    return operators


def test_every_operator_agrees_with_postgres(postgres_url, festival_world, shop_world):
    operators = agree_on_postgres(postgres_url, festival_world, 24) | agree_on_postgres(postgres_url, shop_world, 9)
    steps = {"Scan", "Where", "Values", "Join", "Derive", "Group", "Sort", "Top", "Present", "Combinations"}
    assert {name for name in operators if name.istitle()} == steps
    assert operators >= {"month", "total", "lag"}


def test_every_operation_agrees_with_postgres_on_empty_values_too(postgres_url, festival_world):
    query = q.Values(("id", "a", "b"), ((1, 7, 2), (2, 3, 3), (3, 1, 0), (4, None, 5), (5, -2, 4)))
    terms = [(sign, "a", "b") for sign in ("-", "*", "/", "<", ">", "<=", ">=")]
    for at, term in enumerate([*terms, ("if", terms[-1], "a", "b"), ("total", "b"), ("lag", "a", "id")]):
        query = q.Derive(query, f"term{at}", term)
    ran = q.Runner(festival_world).rows(query)
    with loaded(postgres_url, festival_world) as on_postgres:
        found = on_postgres(festival_world.domain.concerns["draw"], query, list(ran[0]))
    assert_same(query, [row.values() for row in ran], found)


@pytest.mark.parametrize("name", [name for name in bundled_domains() if name != "shop"])
def test_every_bundled_concern_agrees_with_postgres(postgres_url, name):
    domain = load_domain(name)
    if not lacks(domain, "workflow"):
        assert agree_on_postgres(postgres_url, build_world(domain, "workflow", "train", Rng(name), name), 1)


def test_the_sql_of_a_solution_gives_the_ground_truth_in_the_app(festival_world):
    runner = q.Runner(festival_world)
    analyses = [analysis for analysis in analyses_of(festival_world, 12) if analysis.concern.name != "reading"]
    assert len(analyses) > 40
    for analysis in analyses:
        for query in analysis.queries:
            ran = runner.rows(query)
            found = in_the_app(festival_world, analysis.concern, query, list(ran[0]))
            assert_same(query, [row.values() for row in ran], found, places=5)


EXPRESSIONS = [
    "sum(part * 2 for part in [price, fee]) + max([len(g.styles) for g in [gig, gig]])",
    "sqrt(price) + coalesce(correlation((t.price, t.fee) for t in gig.tickets if t.price >= price), 9)",
    "ceil(price / 7) + floor(-price / 3) + price % 7",
    "round(price * 0.175, 2) - max(fee, 1) + abs(-fee)",
    "{'web': 1, 'phone': 2.5, 'box_office': 3, 'agency': 4}[channel]",
    "days_between(sold, coalesce(refunded_on, today)) + year(sold) + month(sold) + day(sold)",
    "hours_between(sold, gig.ends + days(1) - minutes(20))",
    "1 if refunded_on != date('2026-01-05') and not refunded_on else 0",
    "1 if 'o' in lower(gig.stage.name) and startswith(channel, 'w') or channel not in ['web', 'phone'] else 0",
    "1 if at(date_of(sold), '12:00') < sold <= '2026-03-01T09:30' else 0",
    "1 if at(date_of(sold), time('09:00:00')) == at(date_of(sold), '09:00') and weekday(sold) < 'Sunday' else 0",
    "minutes_between(sold, gig.starts) + day(date_of(sold) - days(3)) + hour(time_of(sold) + hours(5))",
    "round(price / 3) + len(replace(upper(channel), 'W', 'vv')) + len(text(hour(sold))) + min(fee, 2)",
    "len(distinct([t.channel for t in gig.tickets if t.price > price]))",
    "len(gig.styles) + len(f'{channel}-{gig.name}')",
    "sum(t.fee for g in gig.stage.gigs if g.fee > 1000 for t in g.tickets)",
    "min([g.fee for g in every.gigs if g.fee > 30 * price], default=0) + mean([g.fee for g in gig.stage.gigs])",
    "1 if all(g.fee > 250 for g in gig.stage.gigs) else net(price, fee)",
]


@pytest.fixture(scope="module")
def measures(tmp_path_factory):
    spec = (Path(__file__).parent / "festival/domain.yaml").read_text().partition("concerns:")[0]
    also = "".join(f'      - {{is: "{source}", called: m{at}, means: it}}\n' for at, source in enumerate(EXPRESSIONS))
    sliced = '{is: "len(channel[:2])", called: sliced, means: it}'
    path = tmp_path_factory.mktemp("measures") / "domain.yaml"
    concern = f"  all:\n    why: [a, b, c, d]\n    over: tickets\n    actual: {sliced}\n    also:\n{also}"
    path.write_text(f"{spec}concerns:\n{concern}".replace("rows: 2500", "rows: 200"))
    world = build_world(load_domain(path), "workflow", "train", Rng("measures"), "m")
    return world, world.domain.concerns["all"]


def test_the_expression_language_means_the_same_in_sql(postgres_url, measures):
    world, concern = measures
    columns = (("row", concern.row.value), *((measure.called, measure.value) for measure in concern.also))
    scan = q.Scan("tickets", columns)
    ran = [row.values() for row in q.Runner(world).rows(scan)]
    with loaded(postgres_url, world) as on_postgres:
        assert_same(scan, ran, on_postgres(concern, scan, dict(columns)))
    assert_same(scan, ran, in_the_app(world, concern, scan, dict(columns)), places=5)


def test_an_expression_with_no_sql_says_where_it_is(measures):
    world, concern = measures
    with pytest.raises(q.NoSql, match=r"domain.yaml:\d+:\d+: .* SQL cannot express channel\[:2\]"):
        q.SqlWriter(world, concern, q.SQLITE).statement(q.Scan("tickets", (("value", concern.actual.value),)))


def test_operators_on_a_worked_example(festival_world):
    rows = (("north", "b", 10), ("north", "A", 10), ("north", "c", 5), ("south", "d", 25))
    sales, run = q.Values(("region", "name", "amount"), rows), q.Runner(festival_world).rows
    keys = (q.Key("amount", descending=True), q.Key("name", text=True))
    assert [row["name"] for row in run(q.Top(sales, keys, 1, per="region"))] == ["d", "A"]
    share = ("/", ("*", q.Constant(100), "amount"), ("total", "amount"))
    assert [row["share"] for row in run(q.Derive(sales, "share", share))] == [20, 20, 10, 50]
    means = q.Group(sales, ("region",), (("mean", "mean", "amount"),))
    assert [row["mean"] for row in run(means)] == [Decimal(25) / 3, 25]
    assert [row["mean"] for row in run(replace(means, keys=()))] == [Decimal("12.5")]
    lagged = q.Derive(sales, "before", ("lag", "amount", "name"))
    assert [(row["name"], row["before"]) for row in run(lagged)] == [("b", 10), ("A", None), ("c", 10), ("d", 5)]
