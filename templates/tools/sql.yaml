# The SQL app: runtime/apps/sql.py and sqlmirror.py, and isolation/query.py.

# Descriptions of tools, and of their own parameters.
list_sql_tables: List the tables of the database, each with its number of rows and its columns.
describe_sql_table: "Describe a table's columns: type, meaning, allowed values and the tables that they refer to."
describe_sql_table.table: The table's name.
run_sql: >-
  Run a read-only SQL query. Dates are ISO text, so use date(), strftime() and julianday(). Dividing two integers drops
  the fraction. Use save_as to move a large result into a file without retyping it.
run_sql.query: One SELECT statement in SQLite's dialect. WITH, window functions, SQRT and CORR work.
run_sql.save_as: Save the whole result, with its header, as this .csv file in the workspace.

# Results.
table: "{{ name }} (one row for each {{ noun }})"
saved: "Saved {{ count }} {{ 'row' | plural(count) }} to {{ path }}. It begins:\n{{ start }}"
row_count: "{{ count }} {{ 'row' | plural(count) }}"
first_rows: Only the first {{ most }} rows; narrow the query or use save_as.

# Errors.
stopped: The query was stopped, since {{ cause }}.
no_table: There is no table "{{ name }}"{{ suggestion }}
too_many_rows: The result has more than {{ most | grouped }} rows. Narrow the query.

# Errors of a query, which a worker raises.
out_of_memory: The query needs more than {{ most | grouped }} bytes of memory. Sort or group fewer rows.
no_select: Give one SELECT statement.
result_too_large: The result is larger than {{ most | grouped }} characters. Narrow the query.
too_many_steps: >-
  The query takes too long: more than {{ most | grouped }} steps. Filter or aggregate earlier, and check that each join
  has a condition.
value_too_large: "SQL error: {{ error }}. A value or a row holds at most {{ most | grouped }} bytes."
read_only: "The database is read-only: give one SELECT statement over its tables ({{ tables }})."
unknown_table: "SQL error: {{ error }}. The tables are: {{ tables }}."
sql_error: "SQL error: {{ error }}"

# What describe_sql_table says of a column.
key: the key
reference: refers to {{ table }}.{{ key }}
enum: "one of: {{ values }}"
nullable: may be NULL
type.money: money
type.bool: 0 or 1
type.date: YYYY-MM-DD
type.datetime: YYYY-MM-DDTHH:MM
type.time: HH:MM
type.list: a JSON array, for json_each
type.record: a JSON object, for json_extract
