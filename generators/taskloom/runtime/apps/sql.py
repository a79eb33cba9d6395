"""Read-only SQL over some of a domain's tables. The dialect is SQLite's, whichever store holds the episode."""

from taskloom import limits
from taskloom.errors import suggest
from taskloom.files import Text, csv_text
from taskloom.runtime.apps.filetool import own_path, text_param, tool
from taskloom.runtime.apps.results import counted, row_line
from taskloom.runtime.apps.sqlmirror import select, sql_type, visible_columns
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App, Column, Table

_FORMS = {
    "money": "money",
    "bool": "0 or 1",
    "date": "YYYY-MM-DD",
    "datetime": "YYYY-MM-DDTHH:MM",
    "time": "HH:MM",
    "list": "a JSON array, for json_each",
    "record": "a JSON object, for json_extract",
}


def tools(app: App) -> tuple[Tool, ...]:
    @tool(PAGE)
    def list_sql_tables(context: ToolContext, page: int) -> str:
        """List the tables of the database, each with its number of rows and its columns."""
        lines = (
            f"{name} ({counted(len(context.rows.keys(name)), 'row')}): "
            + ", ".join(column.name for column in visible_columns(context.world.domain.tables[name]))
            for name in app.tables
        )
        return paged("\n".join(lines), page)

    @tool(text_param("table", "The table's name."))
    def describe_sql_table(context: ToolContext, table: str) -> str:
        """Describe a table's columns: type, meaning, allowed values and the tables that they refer to."""
        if table not in app.tables:
            raise Refusal(f'There is no table "{table[:80]}"{suggest(table[:80], app.tables)}')
        tables = {name: context.world.domain.tables[name] for name in app.tables}
        lines = (_describe(column, tables[table], tables) for column in visible_columns(tables[table]))
        return paged("\n".join(lines), 1, f"{table} (one row for each {tables[table].noun})")

    @tool(
        text_param("query", "One SELECT statement in SQLite's dialect. WITH, window functions, SQRT and CORR work."),
        PAGE,
        text_param("save_as", "Save the whole result, with its header, as this .csv file in the workspace.", False),
    )
    def run_sql(context: ToolContext, query: str, page: int, save_as: str | None) -> str:
        """Run a read-only SQL query. Dates are ISO text, so use date(), strftime() and julianday(). Dividing two
        integers drops the fraction. Use save_as to move a large result into a file without retyping it."""
        target = None if save_as is None else own_path(context.workspace, save_as, "csv")
        limit = limits.SQL_SAVED_ROWS if target else limits.SQL_SHOWN_ROWS
        header, rows = select(context, app, query, limit + 1)
        if target is None:
            note = f"Only the first {limit} rows; narrow the query or use save_as." if len(rows) > limit else ""
            summary = f"{note or counted(len(rows), 'row')}\n{row_line(header)}"
            return paged("\n".join(map(row_line, rows[:limit])), page, summary)
        if len(rows) > limit:
            raise Refusal(f"The result has more than {limit:,} rows. Narrow the query.")
        context.workspace.write(target, Text(csv_text([header, *rows])))
        start = "\n".join(line[:1000] for line in (row_line(header), *map(row_line, rows[:5])))
        return f"Saved {counted(len(rows), 'row')} to {target}. It begins:\n{start}"

    return (list_sql_tables, describe_sql_table, run_sql)


def _describe(column: Column, table: Table, tables: dict[str, Table]) -> str:
    kind = column.type
    notes = [
        column.label if column.label != column.name.replace("_", " ") else "",
        "the key" if column.name == table.key else "",
        f"refers to {kind.table}.{tables[kind.table].key}" if kind.table in tables else "",
        _FORMS.get(kind.kind, ""),
        f"one of: {', '.join(kind.values)}" if kind.values else "",
        "may be NULL" if column.nullable else "",
    ]
    return "; ".join([f"{column.name} {sql_type(column)}", *filter(None, notes)])
