"""Typed pieces of SQL, and the operators and functions of the expression language on them."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from taskloom.compose.workflow.query.dialect import DATE_OF, DIVIDE, Dialect, Form
from taskloom.errors import TaskloomError
from taskloom.spec import types as t
from taskloom.spec.typerules import arithmetic as sum_type
from taskloom.spec.typerules import quotient
from taskloom.wording.grammar import WEEKDAYS

_MOMENTS = ("date", "datetime", "time")
_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_SHIFTED = {  # a moment plus some seconds
    "date": ("DATE({0}, {1} || ' seconds')", "CAST({0} + {1} * INTERVAL '1 second' AS DATE)"),
    "datetime": ("STRFTIME('%Y-%m-%dT%H:%M', {0}, {1} || ' seconds')", "({0} + {1} * INTERVAL '1 second')"),
    "time": ("STRFTIME('%H:%M', {0}, {1} || ' seconds')", "({0} + {1} * INTERVAL '1 second')"),
}
_SECONDS = ("(STRFTIME('%s', {1}) - STRFTIME('%s', {0}))", "(EXTRACT(EPOCH FROM {1}) - EXTRACT(EPOCH FROM {0}))")
_DAY_NAMES = " ".join(f"WHEN '{(at + 1) % 7}' THEN '{day}'" for at, day in enumerate(WEEKDAYS))

# Each function's result and its SQL. A result of None has the widest type among the arguments.
_FUNCTIONS: dict[str, tuple[t.Type | None, Form]] = {
    **{name: (None, name.upper() + "({all})") for name in ("abs", "lower", "upper", "replace", "coalesce")},
    "min": (None, ("MIN({all})", "LEAST({all})")),
    "max": (None, ("MAX({all})", "GREATEST({all})")),
    "round": (None, "ROUND(CAST({0} AS NUMERIC), {1})"),
    "sqrt": (t.DECIMAL, ("SQRT({0})", "SQRT(CAST({0} AS NUMERIC(60, 28)))")),
    # FLOOR and CEIL are optional in SQLite.
    "floor": (t.INT, ("(CAST({0} AS INTEGER) - ({0} < CAST({0} AS INTEGER)))", "CAST(FLOOR({0}) AS BIGINT)")),
    "ceil": (t.INT, ("(CAST({0} AS INTEGER) + ({0} > CAST({0} AS INTEGER)))", "CAST(CEIL({0}) AS BIGINT)")),
    "len": (t.INT, "LENGTH({0})"),
    "text": (t.TEXT, "CAST({0} AS TEXT)"),
    "startswith": (t.BOOL, "(SUBSTR({0}, 1, LENGTH({1})) = {1})"),
    "days": (t.DURATION, "({0} * 86400)"),
    "hours": (t.DURATION, "({0} * 3600)"),
    "minutes": (t.DURATION, "({0} * 60)"),
    "year": (t.INT, ("CAST(STRFTIME('%Y', {0}) AS INTEGER)", "CAST(EXTRACT(YEAR FROM {0}) AS INTEGER)")),
    "month": (t.INT, ("CAST(STRFTIME('%m', {0}) AS INTEGER)", "CAST(EXTRACT(MONTH FROM {0}) AS INTEGER)")),
    "day": (t.INT, ("CAST(STRFTIME('%d', {0}) AS INTEGER)", "CAST(EXTRACT(DAY FROM {0}) AS INTEGER)")),
    "hour": (t.INT, ("CAST(STRFTIME('%H', {0}) AS INTEGER)", "CAST(EXTRACT(HOUR FROM {0}) AS INTEGER)")),
    "weekday": (t.TEXT, ("CASE STRFTIME('%w', {0}) " + _DAY_NAMES + " END", "TO_CHAR({0}, 'FMDay')")),
    "date": (t.DATE, DATE_OF),
    "date_of": (t.DATE, DATE_OF),
    "time": (t.TIME, ("STRFTIME('%H:%M', {0})", "CAST({0} AS TIME)")),
    "time_of": (t.TIME, ("SUBSTR({0}, 12)", "CAST({0} AS TIME)")),
    "at": (t.DATETIME, ("({0} || STRFTIME('T%H:%M', {1}))", "(CAST({0} AS DATE) + CAST({1} AS TIME))")),
    "days_between": (
        t.INT,
        ("CAST(JULIANDAY(DATE({1})) - JULIANDAY(DATE({0})) AS INTEGER)", "(CAST({1} AS DATE) - CAST({0} AS DATE))"),
    ),
    "hours_between": (t.DECIMAL, (f"({_SECONDS[0]} / 3600.0)", f"(CAST({_SECONDS[1]} AS NUMERIC(60, 28)) / 3600)")),
    "minutes_between": (t.INT, (f"({_SECONDS[0]} / 60)", f"(CAST({_SECONDS[1]} AS BIGINT) / 60)")),
}


class NoSql(TaskloomError):
    """An expression uses a part of the language that SQL has no counterpart for."""


@dataclass(frozen=True)
class Fragment:
    """The SQL of one value, and its type. A duration is held as a number of seconds."""

    sql: str
    type: t.Type
    nullable: bool = False
    constant: Any = None  # the value, if it is known


def truth(value: Fragment) -> str:
    """True or false, never NULL: an empty value is false, and so are 0 and empty text."""
    if value.type.kind == "bool":
        test = value.sql
    elif value.type.numeric or value.type.kind == "text":
        test = f"""({value.sql} <> {"0" if value.type.numeric else "''"})"""
    else:
        return f"({value.sql} IS NOT NULL)"
    return f"COALESCE({test}, FALSE)" if value.nullable else test


def widest(values: Sequence[Fragment]) -> t.Type:
    """The type that can hold any of these values."""
    return min((value.type for value in values), key=lambda type_: (type_.kind == "none", type_.kind == "int"))


def compared(left: Fragment, sign: ast.cmpop, right: Fragment, dialect: Dialect) -> str:
    first, second = _beside(left, right, dialect), _beside(right, left, dialect)
    if type(sign) in _SIGNS:
        return f"{first} {_SIGNS[type(sign)]} {second}"
    equal = isinstance(sign, ast.Eq | ast.Is)
    if not (left.nullable or right.nullable):
        return f"{first} {'=' if equal else '<>'} {second}"
    if dialect.postgres and right.type.kind != "none":
        return f"{first} IS {'NOT ' if equal else ''}DISTINCT FROM {second}"
    return f"{first} IS {'' if equal else 'NOT '}{second}"


def _beside(value: Fragment, other: Fragment, dialect: Dialect) -> str:
    """The SQL of a value that is compared with another. Beside a date or time, a constant text is one too."""
    if isinstance(value.constant, str) and other.type.kind in _MOMENTS:
        return dialect.literal(t.decode(other.type, value.constant))
    return value.sql


def arithmetic(left: Fragment, sign: ast.operator, right: Fragment, dialect: Dialect) -> Fragment:
    nullable = left.nullable or right.nullable
    if left.type.kind == "text":
        return Fragment(f"({left.sql} || {right.sql})", t.TEXT, nullable)
    if left.type.kind in _MOMENTS and right.type.kind == "duration":
        seconds = right.sql if isinstance(sign, ast.Add) else f"(-{right.sql})"
        return Fragment(dialect.fill(_SHIFTED[left.type.kind], left.sql, seconds), left.type, nullable)
    if left.type.kind in _MOMENTS or right.type.kind in _MOMENTS:
        raise NoSql("this arithmetic on dates")
    divided = dialect.fill(DIVIDE, left.sql, right.sql)
    if isinstance(sign, ast.Div):
        return Fragment(divided, quotient(left.type, right.type), nullable)
    type_ = t.DURATION if t.DURATION in (left.type, right.type) else sum_type(left.type, right.type)
    if type(sign) in _SIGNS:
        return Fragment(f"({left.sql} {_SIGNS[type(sign)]} {right.sql})", type_, nullable)
    times = dialect.fill(_FUNCTIONS["floor"][1], divided)
    if isinstance(sign, ast.FloorDiv):
        return Fragment(times, t.INT, nullable)
    return Fragment(f"({left.sql} - {right.sql} * {times})", type_, nullable)


def scalar_call(name: str, args: Sequence[Fragment], dialect: Dialect) -> Fragment:
    if name not in _FUNCTIONS or (name == "text" and args[0].type.kind not in ("int", "text", "ref")):
        raise NoSql(f"{name}()")
    (type_, form), arguments = _FUNCTIONS[name], [arg.sql for arg in args]
    if name == "round" and len(args) == 1:
        type_, arguments = t.INT, [*arguments, "0"]
    nullable = args[-1].nullable if name == "coalesce" else any(arg.nullable for arg in args)
    return Fragment(dialect.fill(form, *arguments), type_ or widest(args), nullable)
