"""Hypothesis strategies, and the standard properties of a domain. docs/testing.md shows them in use."""

from taskloom.testing.randomspecs import domains, specs
from taskloom.testing.search import standard_properties
from taskloom.testing.strategies import bad_calls, seeds, tasks, tool_calls, worlds

__all__ = ["bad_calls", "domains", "seeds", "specs", "standard_properties", "tasks", "tool_calls", "worlds"]
