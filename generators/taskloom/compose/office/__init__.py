"""The office around a task: its staff, documents and mail. Any kind of task can plant things in it.

Whatever plants something gives back the calls that read it, for the task's solution.
"""

from taskloom.compose.office.dates import Dates
from taskloom.compose.office.documents import Documents, paged_calls
from taskloom.compose.office.mail import Email, Mailbox
from taskloom.compose.office.staff import STAFF, Colleague, Staff
from taskloom.compose.office.wording import OfficeWording, reply_subject

__all__ = ["STAFF", "Colleague", "Dates", "Documents", "Email", "Mailbox", "OfficeWording", "Staff"]
__all__ += ["paged_calls", "reply_subject"]
