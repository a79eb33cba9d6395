"""How a solution gets at the domain's data: through the domain's own tools, or through a SQL app."""

from taskloom.compose.workflow.sources.access import DataAccess

__all__ = ["DataAccess"]
