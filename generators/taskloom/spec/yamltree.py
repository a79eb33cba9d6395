"""Strict YAML. `NO`, `007` and `12:30` stay text, decimals are exact, and every value keeps its place."""

import re
from decimal import Decimal
from typing import Any

import yaml

from taskloom import limits
from taskloom.spec.faults import Faults, Path, Place

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INT = re.compile(r"0|-?[1-9][0-9]{0,14}")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]{0,14})\.[0-9]{1,15}")
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}


class _TooBig(Exception):
    """Raised to stop reading a file that is over the limits."""

    pass


def read_yaml(file: str, faults: Faults) -> Any:
    """The data in one of `faults.texts`, or None after a fault. Places are recorded in `faults`."""
    text = faults.texts[file]
    try:
        _check_depth(text)
        node = yaml.compose(text, Loader=_Loader)
        return None if node is None else _NodeReader(file, faults).value(node, ())
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # libyaml reads ahead, and may meet its own limit first
            faults.at(Place(file, 1, 1), f"it is nested more than {limits.YAML_DEPTH} levels deep")
            return None
        mark = error.problem_mark
        line = text.split("\n")[mark.line : mark.line + 1] if mark else []
        hint = (
            "; put text that holds {, [, : or a comma in quotes" if line and re.search("[{[]|: .*: ", line[0]) else ""
        )
        hint = "; indent with spaces, not tabs" if line and "\t" in line[0] else hint
        place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file, 1, 1)
        faults.at(place, f"this is not valid YAML: {error.problem}{hint}")
    except (yaml.YAMLError, _TooBig) as error:
        faults.at(Place(file, 1, 1), str(error).split("\n")[0])
    return None


def _check_depth(text: str) -> None:
    """Refuse deep nesting.

    The C composer recurses without a limit, so nesting is measured on the flat event stream first.
    """
    depth = 0
    for count, event in enumerate(yaml.parse(text, Loader=_Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        _check_size(depth, count // 2)


def _check_size(depth: int, nodes: int) -> None:
    if depth > limits.YAML_DEPTH:
        raise _TooBig(f"it is nested more than {limits.YAML_DEPTH} levels deep, or an anchor holds itself")
    if nodes > limits.YAML_NODES:
        raise _TooBig(f"it has more than {limits.YAML_NODES:,} values, with its anchors expanded")


class _NodeReader:
    """Turns YAML nodes into plain data, and records the place of each key and value."""

    def __init__(self, file: str, faults: Faults) -> None:
        self.file = file
        self.faults = faults
        self.nodes = 0

    def place(self, node: yaml.Node) -> Place:
        quote = isinstance(node, yaml.ScalarNode) and node.style in ('"', "'")
        return Place(self.file, node.start_mark.line + 1, node.start_mark.column + 1 + quote)

    def value(self, node: yaml.Node, path: Path) -> Any:
        self.nodes += 1 + (len(node.value) // 100 if isinstance(node, yaml.ScalarNode) else 0)
        _check_size(len(path), self.nodes)
        if path:
            self.faults.values.setdefault(path, self.place(node))
        if isinstance(node, yaml.SequenceNode):
            self.refuse_cut(node, node.value)
            return [self.value(item, (*path, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            self.refuse_cut(node, [value for _, value in node.value])
            pairs = self.pairs(node, len(path))
            for name, (key, _) in pairs.items():
                self.faults.keys.setdefault((*path, name), self.place(key))
            return {name: self.value(value, (*path, name)) for name, (_, value) in pairs.items()}
        text: str = node.value
        if getattr(node, "style", None) or node.tag not in ("tag:yaml.org,2002:str", None):
            return text
        if _INT.fullmatch(text):
            return int(text)
        return Decimal(text) if _DECIMAL.fullmatch(text) else _WORDS.get(text, text)

    def pairs(self, node: yaml.MappingNode, depth: int) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """A mapping's own pairs over those of its merge keys."""
        self.nodes += len(node.value)
        _check_size(depth, self.nodes)
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.faults.at(self.place(key), "a key must be plain text; put text that starts with {{ in quotes")
            elif key.value == "<<" and not key.style:
                for other in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if isinstance(other, yaml.MappingNode):
                        merged = self.pairs(other, depth + 1) | merged
                    else:
                        self.faults.at(self.place(other), "<< takes a mapping or a list of mappings")
            elif key.value in own:
                first = self.place(own[key.value][0]).line
                self.faults.at(self.place(key), f'the key "{key.value}" is already on line {first}')
            else:
                own[key.value] = (key, value)
        return merged | own

    def refuse_cut(self, parent: yaml.CollectionNode, nodes: list[yaml.Node]) -> None:
        for node in nodes if parent.flow_style else ():
            if isinstance(node, yaml.ScalarNode) and not node.style and node.value.count("(") > node.value.count(")"):
                self.faults.at(self.place(node), "YAML cuts this at its comma; put the whole expression in quotes")
