"""References: the tables outside the domain's data that a task depends on, and the places where they are kept.

To add a place, write a module with a tuple `MEDIA`, and name it in `placing.MEDIA`. To add a trap, write a
function that alters a `Listing`, and call it from `placing.place`.
"""

from taskloom.compose.workflow.references.listing import Reference, Rows
from taskloom.compose.workflow.references.placing import Placed, ReferenceMention, place

__all__ = ["Placed", "Reference", "ReferenceMention", "Rows", "place"]
