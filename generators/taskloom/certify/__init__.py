"""The probes that every task goes through, with the real grader, before it is written."""

from taskloom.certify.attempts import right_attempts, wrong_attempts
from taskloom.certify.certificate import certify

__all__ = ["certify", "right_attempts", "wrong_attempts"]
