"""YAML to a checked Domain, and the expression language."""

from taskloom.spec.domain import Domain
from taskloom.spec.faults import SpecError
from taskloom.spec.folder import bundled_domains
from taskloom.spec.load import load_domain
from taskloom.spec.schema import KINDS

__all__ = ["KINDS", "Domain", "SpecError", "bundled_domains", "load_domain"]
