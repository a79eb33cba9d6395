"""Queries as typed values. Each runs on exact decimals, and gives the same query as SQL."""

from taskloom.compose.workflow.query.dialect import POSTGRES, SQLITE
from taskloom.compose.workflow.query.fragments import NoSql
from taskloom.compose.workflow.query.operators import Derive, Group, Join, Key, Present, Sort, Top, Values, Where
from taskloom.compose.workflow.query.scans import Combinations, Query, Runner, Scan, Span, SqlWriter, Wanted
from taskloom.compose.workflow.query.terms import Constant, Term, has_empty
from taskloom.world.selection import Givens

__all__ = ["POSTGRES", "SQLITE", "Givens", "NoSql", "Query", "Runner", "SqlWriter"]  # to run and write queries
__all__ += ["Combinations", "Scan", "Span", "Values"]  # where rows come from
__all__ += ["Derive", "Group", "Join", "Present", "Sort", "Top", "Where"]  # operators
__all__ += ["Constant", "Key", "Term", "Wanted"]  # their arguments
__all__ += ["has_empty"]  # to look at their rows
