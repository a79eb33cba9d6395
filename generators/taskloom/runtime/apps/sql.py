"""Read-only SQL over some of a domain's tables. The dialect is SQLite's, whichever store holds the episode."""

from taskloom import limits
from taskloom.errors import suggest
from taskloom.files import Text, csv_text
from taskloom.runtime.apps.filetool import own_path, text_param, tool
from taskloom.runtime.apps.results import row_line
from taskloom.runtime.apps.sqlmirror import select, sql_type, visible_columns
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App, Column, Table
from taskloom.wording import Texts

TEXTS = Texts("tools/sql.yaml")


def tools(app: App) -> tuple[Tool, ...]:
    @tool(TEXTS, PAGE)
    def list_sql_tables(context: ToolContext, page: int) -> str:
        lines = (
            f"{name} ({TEXTS('row_count', count=len(context.rows.keys(name)))}): "
            + ", ".join(column.name for column in visible_columns(context.world.domain.tables[name]))
            for name in app.tables
        )
        return paged("\n".join(lines), page)

    @tool(TEXTS, text_param("table"))
    def describe_sql_table(context: ToolContext, table: str) -> str:
        if table not in app.tables:
            raise Refusal(TEXTS("no_table", name=table[:80], suggestion=suggest(table[:80], app.tables)))
        tables = {name: context.world.domain.tables[name] for name in app.tables}
        lines = (_describe(column, tables[table], tables) for column in visible_columns(tables[table]))
        return paged("\n".join(lines), 1, TEXTS("table", name=table, noun=tables[table].noun))

    @tool(TEXTS, text_param("query"), PAGE, text_param("save_as", required=False))
    def run_sql(context: ToolContext, query: str, page: int, save_as: str | None) -> str:
        target = None if save_as is None else own_path(context.workspace, save_as, "csv")
        limit = limits.SQL_SAVED_ROWS if target else limits.SQL_SHOWN_ROWS
        header, rows = select(context, app, query, limit + 1)
        if target is None:
            size = TEXTS("first_rows", most=limit) if len(rows) > limit else TEXTS("row_count", count=len(rows))
            return paged("\n".join(map(row_line, rows[:limit])), page, f"{size}\n{row_line(header)}")
        if len(rows) > limit:
            raise Refusal(TEXTS("too_many_rows", most=limit))
        context.workspace.write(target, Text(csv_text([header, *rows])))
        start = "\n".join(line[:1000] for line in (row_line(header), *map(row_line, rows[:5])))
        return TEXTS("saved", count=len(rows), path=target, start=start)

    return (list_sql_tables, describe_sql_table, run_sql)


def _describe(column: Column, table: Table, tables: dict[str, Table]) -> str:
    kind = column.type
    notes = [
        column.label if column.label != column.name.replace("_", " ") else "",
        TEXTS("key") if column.name == table.key else "",
        TEXTS("reference", table=kind.table, key=tables[kind.table].key) if kind.table in tables else "",
        TEXTS(f"type.{kind.kind}") if f"type.{kind.kind}" in TEXTS.sources else "",
        TEXTS("enum", values=", ".join(kind.values)) if kind.values else "",
        TEXTS("nullable") if column.nullable else "",
    ]
    return "; ".join([f"{column.name} {sql_type(column)}", *filter(None, notes)])
