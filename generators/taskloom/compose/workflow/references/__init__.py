"""References: the tables outside the domain's data that a task depends on, and the places where they are kept.

To add a place, write a module with a tuple `MEDIA`, and name it in `placing.MEDIA`.
"""

from taskloom.compose.workflow.references.listing import Reference, Rows
from taskloom.compose.workflow.references.placing import Placed, Pointer, place

__all__ = ["Placed", "Pointer", "Reference", "Rows", "place"]
