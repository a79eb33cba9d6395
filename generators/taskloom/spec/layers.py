"""Lays one part of a spec over another: an option over its pattern, or an author's keys over the patterns."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from taskloom.spec.faults import Path, Place
from taskloom.spec.modelbase import as_list

# The mappings that are merged key by key. Anything else, such as a column or a list, is replaced whole.
_MERGED = {
    3: ("tables/*/columns", "apps/*/tools", "policy/*/with", "goals/*/pick", "goals/*/args"),
    4: ("apps/*/tools/*",),
    5: ("apps/*/tools/*/params",),
}
_GOAL_LISTS = {"goals": ("then", "instead"), "conditions": ("then", "otherwise"), "causes": ("goals",)}


@dataclass
class Layer:
    """Part of a spec, with the places where its values and keys were written."""

    data: dict[str, Any] = field(default_factory=dict)
    values: dict[Path, Place] = field(default_factory=dict)
    keys: dict[Path, Place] = field(default_factory=dict)

    def cover_with(self, top: "Layer") -> None:
        """`key+` adds to a list, and `null` takes a key out, along with whatever cannot do without it."""
        tools, goals = set(_tools(self.data)), set(_section(self.data, "goals"))
        added: dict[Path, tuple[Path, int]] = {}
        _merge(self.data, top.data, (), added)
        for mine, theirs in ((self.values, top.values), (self.keys, top.keys)):
            mine |= {_moved(path, added): place for path, place in theirs.items()} if added else theirs
        _drop_users_of_tools(self.data, tools.difference(_tools(self.data)))
        _drop_mentions_of_goals(self.data, goals.difference(_section(self.data, "goals")))


def _merge(into: dict[str, Any], top: dict[str, Any], path: Path, added: dict[Path, tuple[Path, int]]) -> None:
    for key, value in top.items():
        at = (*path, key)
        if key.endswith("+"):
            before = _listed(into.get(key[:-1]))
            added[at] = ((*path, key[:-1]), len(before))
            into[key[:-1]] = [*before, *_listed(value)]
        elif value is None and key in into and key != "owner":  # `owner: null` has a meaning of its own
            del into[key]
        elif isinstance(value, dict) and _is_merged(at):
            into[key] = into[key] if isinstance(into.get(key), dict) else {}
            _merge(into[key], value, at, added)
        else:
            into[key] = value


def _is_merged(path: Path) -> bool:
    joined = "/".join(map(str, path))
    return len(path) <= 2 or any(fnmatchcase(joined, shape) for shape in _MERGED.get(len(path), ()))


def _moved(path: Path, added: dict[Path, tuple[Path, int]]) -> Path:
    """Where an item of a `key+` list ends up."""
    for size in range(1, len(path)):
        if path[:size] in added and isinstance(index := path[size], int):
            target, before = added[path[:size]]
            return (*target, before + index, *path[size + 1 :])
    return path


def _listed(value: Any) -> list[Any]:
    return [] if value is None else as_list(value)


def _section(data: dict[str, Any], name: str) -> dict[str, dict[str, Any]]:
    """The entries of a section that are mappings. The spec has not been validated yet."""
    section = data.get(name)
    return {key: one for key, one in section.items() if isinstance(one, dict)} if isinstance(section, dict) else {}


def _tools(data: dict[str, Any]) -> list[str]:
    return [tool for app in _section(data, "apps").values() for tool in _section(app, "tools")]


def _drop_users_of_tools(data: dict[str, Any], tools: set[str]) -> None:
    def calls(step: Any) -> bool:
        return isinstance(step, dict) and str(step.get("call")) in tools

    for name, goal in _section(data, "goals").items():
        if any(map(calls, [goal, *_listed(goal.get("steps"))])):
            del data["goals"][name]
    for name, rule in _section(data, "policy").items():
        if _emptied(rule, "tool", tools):
            del data["policy"][name]
    for concern in _section(data, "concerns").values():
        if calls(concern.get("act")):
            del concern["act"]


def _drop_mentions_of_goals(data: dict[str, Any], goals: set[str]) -> None:
    for section, keys in _GOAL_LISTS.items():
        for name, entry in _section(data, section).items():
            emptied = [_emptied(entry, key, goals) for key in keys]
            if any(emptied) and section != "goals":
                del data[section][name]


def _emptied(entry: dict[str, Any], key: str, gone: set[str]) -> bool:
    """Takes these names out of an entry's list. True if that leaves it empty."""
    names = _listed(entry.get(key))
    kept = _without(names, gone)
    if kept == names:
        return False
    entry[key] = kept
    return not kept


def _without(names: list[Any], gone: set[str]) -> list[Any]:
    inner = (_without(name, gone) if isinstance(name, list) else name for name in names)
    return [name for name in inner if name != [] and str(name) not in gone]
