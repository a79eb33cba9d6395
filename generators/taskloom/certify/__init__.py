"""The certificate: the probes that every task goes through, with the real grader, before it is written."""

from taskloom.certify.certificate import certify
from taskloom.certify.variants import right_variants, wrong_variants

__all__ = ["certify", "right_variants", "wrong_variants"]
