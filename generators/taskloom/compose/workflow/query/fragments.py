"""Typed pieces of SQL, and the operators and functions of the expression language on them."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from taskloom.compose.workflow.query.dialect import Dialect
from taskloom.errors import TaskloomError
from taskloom.spec import types as t
from taskloom.spec.typerules import arithmetic as sum_type
from taskloom.spec.typerules import quotient
from taskloom.wording.grammar import WEEKDAYS

_MOMENTS = ("date", "datetime", "time")
_SECONDS = {"days": 86400, "hours": 3600, "minutes": 60}
_ORDER = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}


class NoSql(TaskloomError):
    """An expression uses a part of the language that SQL has no counterpart for."""


@dataclass(frozen=True)
class Fragment:
    """A duration is held as a number of seconds."""

    sql: str
    type: t.Type
    nullable: bool = False
    constant: Any = None


def truth(value: Fragment) -> str:
    """True or false, never NULL: an empty value is false, and so are 0 and empty text."""
    if value.type.kind == "bool":
        test = value.sql
    elif value.type.numeric or value.type.kind == "text":
        test = f"""({value.sql} <> {"0" if value.type.numeric else "''"})"""
    else:
        return f"({value.sql} IS NOT NULL)"
    return f"COALESCE({test}, FALSE)" if value.nullable else test


def compared(left: Fragment, sign: ast.cmpop, right: Fragment, dialect: Dialect) -> str:
    first, second = _beside(left, right, dialect), _beside(right, left, dialect)
    if type(sign) in _ORDER:
        return f"{first} {_ORDER[type(sign)]} {second}"
    equal = isinstance(sign, ast.Eq | ast.Is)
    if not (left.nullable or right.nullable):
        return f"{first} {'=' if equal else '<>'} {second}"
    if dialect.postgres and right.type.kind != "none":
        return f"{first} IS {'NOT ' if equal else ''}DISTINCT FROM {second}"
    return f"{first} IS {'' if equal else 'NOT '}{second}"


def _beside(value: Fragment, other: Fragment, dialect: Dialect) -> str:
    if isinstance(value.constant, str) and other.type.kind in _MOMENTS:
        return dialect.literal(t.decode(other.type, value.constant))
    return value.sql


def arithmetic(left: Fragment, sign: ast.operator, right: Fragment, dialect: Dialect) -> Fragment:
    nullable = left.nullable or right.nullable
    if left.type.kind == "text":
        return Fragment(f"({left.sql} || {right.sql})", t.TEXT, nullable)
    if left.type.kind in _MOMENTS and right.type.kind == "duration":
        seconds = right.sql if isinstance(sign, ast.Add) else f"(-{right.sql})"
        return Fragment(dialect.shifted(left.sql, left.type.kind, seconds), left.type, nullable)
    if left.type.kind in _MOMENTS or right.type.kind in _MOMENTS:
        raise NoSql("this arithmetic on dates")
    if isinstance(sign, ast.Div):
        return Fragment(dialect.divide(left.sql, right.sql), quotient(left.type, right.type), nullable)
    type_ = t.DURATION if t.DURATION in (left.type, right.type) else sum_type(left.type, right.type)
    if type(sign) in _SIGNS:
        return Fragment(f"({left.sql} {_SIGNS[type(sign)]} {right.sql})", type_, nullable)
    times = _floor(dialect.divide(left.sql, right.sql), dialect)
    if isinstance(sign, ast.FloorDiv):
        return Fragment(times, t.INT, nullable)
    return Fragment(f"({left.sql} - {right.sql} * {times})", type_, nullable)


def _floor(number: str, dialect: Dialect) -> str:
    if dialect.postgres:
        return f"CAST(FLOOR({number}) AS BIGINT)"
    return f"(CAST({number} AS INTEGER) - ({number} < CAST({number} AS INTEGER)))"  # FLOOR is optional in SQLite


def scalar_call(name: str, args: Sequence[Fragment], dialect: Dialect) -> Fragment:
    sql, type_ = _called(name, args, dialect)
    return Fragment(sql, type_, args[-1].nullable if name == "coalesce" else any(arg.nullable for arg in args))


def _called(name: str, args: Sequence[Fragment], dialect: Dialect) -> tuple[str, t.Type]:
    first, last = args[0], args[-1]
    listed = ", ".join(arg.sql for arg in args)
    widest = next((arg.type for arg in args if arg.type.kind not in ("int", "none")), first.type)
    match name:
        case "abs" | "lower" | "upper" | "replace" | "coalesce":
            return f"{name.upper()}({listed})", widest
        case "min" | "max":
            return dialect.extreme(name == "max", listed), widest
        case "len":
            return f"LENGTH({listed})", t.INT
        case "round":
            places = last.sql if len(args) == 2 else "0"
            return f"ROUND(CAST({first.sql} AS NUMERIC), {places})", first.type if len(args) == 2 else t.INT
        case "sqrt":
            return f"SQRT({dialect.exact(first.sql)})", t.DECIMAL
        case "floor":
            return _floor(first.sql, dialect), t.INT
        case "ceil":
            return f"(-{_floor(f'(-{first.sql})', dialect)})", t.INT
        case "startswith":
            return f"(SUBSTR({first.sql}, 1, LENGTH({last.sql})) = {last.sql})", t.BOOL
        case "text" if first.type.kind in ("int", "text", "ref"):
            return f"CAST({first.sql} AS TEXT)", t.TEXT
        case "days" | "hours" | "minutes":
            return f"({first.sql} * {_SECONDS[name]})", t.DURATION
        case "year" | "month" | "day" | "hour":
            return dialect.part(name, first.sql), t.INT
        case "weekday":
            names = " ".join(f"WHEN {number} THEN '{day}'" for number, day in enumerate(WEEKDAYS))
            return f"CASE {dialect.part(name, first.sql)} {names} END", t.TEXT
        case "date" | "time":
            return _beside(first, Fragment("", t.Type(name)), dialect), t.Type(name)
        case "date_of":
            return dialect.day(first.sql), t.DATE
        case "time_of":
            return (f"CAST({first.sql} AS TIME)" if dialect.postgres else f"SUBSTR({first.sql}, 12)"), t.TIME
        case "at":
            day, clock = _beside(first, Fragment("", t.DATE), dialect), _beside(last, Fragment("", t.TIME), dialect)
            return (f"({day} + {clock})" if dialect.postgres else f"({day} || 'T' || {clock})"), t.DATETIME
        case "days_between":
            start, end = (dialect.seconds(dialect.day(arg.sql)) for arg in args)
            return f"(({end} - {start}) / 86400)", t.INT
        case "minutes_between" | "hours_between":
            minutes = f"(({dialect.seconds(last.sql)} - {dialect.seconds(first.sql)}) / 60)"
            return (minutes, t.INT) if name == "minutes_between" else (dialect.divide(minutes, "60"), t.DECIMAL)
    raise NoSql(f"{name}()")
