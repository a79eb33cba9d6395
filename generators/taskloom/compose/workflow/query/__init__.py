"""Queries as typed values. Each runs on exact decimals, and gives the same query as SQL."""

from taskloom.compose.workflow.query.dialect import POSTGRES, SQLITE, Dialect
from taskloom.compose.workflow.query.fragments import NoSql
from taskloom.compose.workflow.query.operators import (
    Derive,
    Free,
    Group,
    Join,
    Key,
    Lag,
    Present,
    Share,
    Sort,
    Summary,
    Top,
    Values,
    Where,
)
from taskloom.compose.workflow.query.scans import Combinations, Givens, Query, Runner, Scan, Span, SqlWriter
from taskloom.compose.workflow.query.terms import BinaryOp, Calendar, Cases, Constant, Named, OneOf, Term

__all__ = [
    "POSTGRES",
    "SQLITE",
    "BinaryOp",
    "Calendar",
    "Cases",
    "Combinations",
    "Constant",
    "Derive",
    "Dialect",
    "Free",
    "Givens",
    "Group",
    "Join",
    "Key",
    "Lag",
    "Named",
    "NoSql",
    "OneOf",
    "Present",
    "Query",
    "Runner",
    "Scan",
    "Share",
    "Sort",
    "Span",
    "SqlWriter",
    "Summary",
    "Term",
    "Top",
    "Values",
    "Where",
]
