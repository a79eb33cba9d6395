"""Decides which of an API's resources belong to the actor, and through which others."""

from taskloom.authoring.toollists.resources import WRITES, Resource, Resources
from taskloom.authoring.toollists.roles import segments
from taskloom.authoring.toollists.words import is_one_of, vocabulary

_DEEPEST = 3  # links from a row to its owner


def assign_owners(resources: Resources) -> None:
    """Give a `parent` to each resource that is the actor's, or that belongs to something of theirs."""
    others = [one for one in resources.all.values() if one is not resources.actor]
    containers = {one: _containers(one, resources) for one in others}
    sold = {to for one in others if is_one_of(one.noun, "purchases") for to in one.links.values() if to.uses}
    owned = {one for one in others if _is_personal(one, resources) or (one not in sold and _is_made_by_users(one))}
    owned |= {to for one in owned for to in containers[one] if not to.uses and to is not resources.actor}
    for _ in range(_DEEPEST):
        owned |= {one for one in others if owned.intersection(containers[one])}
    for one in owned:
        one.parent = resources.actor
    for one in sorted((one for one in others if one in owned), key=lambda one: len(containers[one])):
        above = [to for to in containers[one] if to in owned and to.depth < _DEEPEST and not _is_below(to, one)]
        one.parent = max(reversed(above), key=lambda to: to.depth, default=resources.actor)


def _is_personal(resource: Resource, resources: Resources) -> bool:
    if is_one_of(resource.noun, "purchases"):
        return True
    if gets := resource.having("get"):
        return any(resources.actor in resources.scopes(use).values() for use in gets)
    return any("me" in segments(use.operation.route) for use in resource.uses)


def _is_made_by_users(resource: Resource) -> bool:
    is_shared = resource.noun.endswith(tuple(vocabulary("catalogue"))) or is_one_of(resource.noun, "staff")
    return bool(resource.having(*WRITES)) and not is_shared


def _containers(resource: Resource, resources: Resources) -> list[Resource]:
    """The resources without which a row of this one cannot be got, or else made, or else listed."""
    for role in ("get", "create") if resource.having("get", "create") else ("list", "update", "delete", "action"):
        if found := min((list(resources.scopes(use).values()) for use in resource.having(role)), key=len, default=[]):
            return found
    return []


def _is_below(resource: Resource | None, other: Resource) -> bool:
    return resource is not None and (resource is other or _is_below(resource.parent, other))
