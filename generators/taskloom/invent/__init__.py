"""Invented domains: one trade, a few of its patterns, a draw of their options, and an API style."""

from taskloom.invent.domains import Invention, invention
from taskloom.invent.trades import Trade, trade_named, trade_names

__all__ = ["Invention", "Trade", "invention", "trade_named", "trade_names"]
