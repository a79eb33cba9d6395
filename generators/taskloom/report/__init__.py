"""One self-contained HTML page about a snapshot."""

from taskloom.report.page import write_report

__all__ = ["write_report"]
