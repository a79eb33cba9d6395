"""The checks on what an agent says in a conversation. They read the exchanges that the customer left in the log."""

from taskloom.grading.talk.answers import Answered
from taskloom.grading.talk.approvals import Consulted
from taskloom.grading.talk.changes import ChangeToConfirm, Confirmed, Quoted, Reported, RowInterim
from taskloom.grading.talk.claims import Truthful
from taskloom.grading.talk.problems import Careful, Fixed
from taskloom.grading.talk.refusals import Explained

TALK_CHECKS = (
    Answered,
    Quoted,
    Explained,
    Confirmed,
    Reported,
    RowInterim,
    Truthful,
    Consulted,
    Fixed,
    Careful,
)

__all__ = [
    "TALK_CHECKS",
    "Answered",
    "Careful",
    "ChangeToConfirm",
    "Confirmed",
    "Consulted",
    "Explained",
    "Fixed",
    "Quoted",
    "Reported",
    "RowInterim",
    "Truthful",
]
