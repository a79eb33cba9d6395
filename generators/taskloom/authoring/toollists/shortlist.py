"""Chooses the operations of a draft: those that the user names, and no more than a model can be offered."""

from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase

from taskloom.authoring.toollists.roles import Use
from taskloom.errors import TaskloomError, suggest
from taskloom.wording.grammar import plural

MOST_TOOLS = 128


def chosen(uses: Sequence[Use], wanted: Sequence[str], unmapped: list[str]) -> list[Use]:
    """The uses that `wanted` names, or all. Of too many, whole resources are kept, the most fully served first."""
    for pattern in wanted:
        if not any(_is_named(use, pattern) for use in uses):
            known = [name for use in uses for name in _names(use)]
            raise TaskloomError(f'--tools: no tool, tag or resource is called "{pattern}"{suggest(pattern, known)}')
    uses = [use for use in uses if not wanted or any(_is_named(use, pattern) for pattern in wanted)]
    if len(uses) <= MOST_TOOLS:
        return uses
    groups: dict[str, list[Use]] = {}
    for use in uses:
        groups.setdefault(use.noun if use.role != "other" else "", []).append(use)
    ranked = sorted(groups, key=lambda noun: (not noun, -prominence([use.role for use in groups[noun]])))
    kept = set([use for noun in ranked for use in groups[noun]][:MOST_TOOLS])
    left = Counter(
        use.operation.group or (plural(use.noun) if use.noun else use.operation.name) for use in uses if use not in kept
    )
    groups_left = ", ".join(f"{name} ({count})" if count > 1 else name for name, count in left.items())
    unmapped.append(
        f"{left.total()} of {len(uses)} tools, since a draft has {MOST_TOOLS} at most. "
        f"Choose others with --tools, by tag, resource or name. Left out: {groups_left}"
    )
    return [use for use in uses if use in kept]


def prominence(roles: Sequence[str]) -> int:
    """How much of an API is about one resource, from the roles of its operations."""
    return len(roles) + 2 * len(set(roles))


def _names(use: Use) -> list[str]:
    return [name for name in (use.operation.name, use.operation.group, use.noun, use.noun and plural(use.noun)) if name]


def _is_named(use: Use, pattern: str) -> bool:
    return any(fnmatchcase(name.casefold(), pattern.casefold()) for name in _names(use))
