"""The read planner: finds on the tool graph the calls that show an agent what it needs."""

from taskloom.compose.reads.options import Budget
from taskloom.compose.reads.planner import TOO_MUCH, ReadPlanner
from taskloom.compose.reads.seen import Read

__all__ = ["TOO_MUCH", "Budget", "Read", "ReadPlanner"]
