"""The inbox as a source: threads in which people decide things, and the everyday mail round them."""

from taskloom.compose.workflow.mailbox.cancellations import cover_slot
from taskloom.compose.workflow.mailbox.standins import addressee
from taskloom.compose.workflow.mailbox.threads import SPAN, ProposedChange, discuss, opens, thread_count

__all__ = ["SPAN", "ProposedChange", "addressee", "cover_slot", "discuss", "opens", "thread_count"]
