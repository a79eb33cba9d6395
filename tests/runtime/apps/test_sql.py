import pytest

from taskloom import limits
from taskloom.files import Sheet, Workbook

COUNT_TO = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {}) SELECT {} FROM n"


def rows(session, query):
    return session.do("run_sql", query=query).split("\n")[2:]


def test_tables_are_listed_and_described_without_what_is_hidden(desk):
    session = desk()
    listed = ["sites (2 rows): site, city, stock", "parts (3 rows): part, site, price, bought, tags"]
    assert session.do("list_sql_tables").split("\n") == listed
    assert "site TEXT; refers to sites.site" in session.do("describe_sql_table", table="parts")
    assert "door_code" not in session.do("describe_sql_table", table="sites")
    assert rows(session, "SELECT * FROM sites") == ["S1 | Leeds | 0.3", "S2 | York | 5.35"]
    session.refused("describe_sql_table", table="salaries")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT city, SUM(price) FROM parts JOIN sites USING (site) GROUP BY 1;", ["Leeds | 0.3", "York | 5.35"]),
        ("SELECT ROUND(price / 2, 2), ROUND(-0.5), ROUND(NULL) FROM parts WHERE part = 'P3'", ["2.68 | -1 | "]),
        ("SELECT part, RANK() OVER (ORDER BY price DESC) FROM PARTS LIMIT 1", ["P3 | 1"]),
        ("SELECT COUNT(*) FROM parts, json_each(tags) WHERE value = 'small'", ["2"]),
        ("WITH late AS (SELECT 1 FROM parts WHERE bought > date('now', '-14 days')) SELECT COUNT(*) FROM late", ["2"]),
        ("SELECT CURRENT_DATE, date(), strftime('%Y', 'now'), 'now'", ["2026-03-02 | 2026-03-02 | 2026 | now"]),
    ],
)
def test_queries_give_exact_figures_on_the_worlds_clock(desk, query, expected):
    assert rows(desk(), query) == expected


def test_a_query_sees_its_own_patch_and_writes_and_no_other_episodes(desk):
    part = {"part": "P4", "site": "S2", "price": 1, "bought": "2026-03-02", "tags": []}
    mine, other = desk(patch={"parts": {"P4": part}}), desk()
    mine.do("reprice", part="P1", price=9)
    mine.do("scrap", part="P2")
    for _ in range(2):
        assert rows(mine, "SELECT part, price FROM parts") == ["P1 | 9", "P3 | 5.35", "P4 | 1"]
        assert rows(mine, "SELECT stock FROM sites") == ["9", "6.35"]
        assert rows(other, "SELECT part, price FROM parts") == ["P1 | 0.1", "P2 | 0.2", "P3 | 5.35"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("DELETE FROM parts", "read-only"),
        ("WITH x AS (SELECT 1) UPDATE parts SET price = 0", "read-only"),
        ("DROP TABLE parts", "read-only"),
        ("COMMIT", "read-only"),
        ("PRAGMA table_info(parts)", "read-only"),
        ("ATTACH ':memory:' AS other", "read-only"),
        ("SELECT * FROM sqlite_master", "read-only"),
        ("SELECT 1; DELETE FROM parts", "one statement"),
        ("SELECT * FROM salaries", "no such table"),
        ("SELECT door_code FROM sites", "no such column"),
        ("SELECT random()", "function"),
        ("SELECT zeroblob(2000000)", "too big"),
        ("-- nothing", "one SELECT"),
    ],
)
def test_writes_and_reads_past_the_tables_are_refused(desk, query, cause):
    session = desk()
    assert cause in session.refused("run_sql", query=query)
    assert rows(session, "SELECT COUNT(*), SUM(price) FROM parts") == ["3 | 5.65"]


def test_an_endless_query_is_stopped(desk, monkeypatch):
    monkeypatch.setattr(limits, "SQL_STEPS", 100_000)
    session = desk()
    assert "more than 100,000 steps" in session.refused("run_sql", query=COUNT_TO.format("i + 1", "COUNT(*)"))
    assert rows(session, "SELECT COUNT(*) FROM parts") == ["3"]


def test_the_step_limit_grows_with_the_tables_that_a_query_names(desk):
    session = desk()
    assert "more than 10,000,000 steps" in session.refused("run_sql", query=COUNT_TO.format("i + 1", "COUNT(*)"))
    joined = COUNT_TO.format("i + 1", "COUNT(*)") + ", parts, sites"
    assert "more than 10,005,000 steps" in session.refused("run_sql", query=joined)


def test_a_query_with_one_endless_step_is_stopped(desk, monkeypatch):
    session = desk()
    with monkeypatch.context() as patch:
        patch.setattr(limits, "WORKER_SECONDS", 0.3)
        query = "instr(printf('%.*c', 900000, 'a'), printf('%.*cb', 400000, 'a') || i)"
        assert "seconds of CPU" in session.refused("run_sql", query=COUNT_TO.format(1000, query))
    assert rows(session, "SELECT COUNT(*) FROM parts") == ["3"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (COUNT_TO.format("i + 1", "i, zeroblob(90000)") + " ORDER BY -i", "256,000,000 bytes of memory"),
        (COUNT_TO.format("i + 1", "count(DISTINCT hex(zeroblob(90000)) || i)"), "256,000,000 bytes of memory"),
        (COUNT_TO.format(300_000, "group_concat(i)"), "1,000,000 bytes"),
        ("SELECT replace(hex(zeroblob(9000)), '0', hex(zeroblob(9000)))", "1,000,000 bytes"),
        (COUNT_TO.format("i + 1", "zeroblob(90000)"), "15,000,000 characters"),
        (f"SELECT {', '.join('*' * 200)} FROM (SELECT 1 AS {'a' * 90000}) WHERE 0", "15,000,000 characters"),
    ],
    ids=["sorter", "index", "group_concat", "replace", "rows", "header"],
)
def test_a_query_that_wants_much_memory_is_refused_with_the_limit(desk, query, cause):
    session = desk()
    assert cause in session.refused("run_sql", query=query)
    assert rows(session, "SELECT COUNT(*) FROM parts") == ["3"]


def test_a_large_result_is_paged_and_cut_but_moves_whole_into_a_sheet(desk, monkeypatch):
    session, query = desk(), COUNT_TO.format(3000, "i")
    second = session.do("run_sql", query=query, page=2)
    assert second.startswith("Only the first 2000 rows") and len(second) <= limits.RESULT_CHARACTERS
    session.do("run_sql", query=query, save_as="n.csv")
    session.do("import_sheet", path="n.xlsx", sheet="N", source="n.csv")
    assert session.workspace.read("n.xlsx") == Workbook((Sheet("N", (("i",), *((i,) for i in range(1, 3001)))),))
    monkeypatch.setattr(limits, "SQL_SAVED_ROWS", 2999)
    assert "more than 2,999 rows" in session.refused("run_sql", query=query, save_as="cut.csv")
