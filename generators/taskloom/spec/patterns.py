"""Patterns: reusable pieces of a business, with blanks for their words, which a spec takes in under `use`."""

import keyword
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from taskloom.errors import TaskloomError, suggest
from taskloom.resources import FIXTURES
from taskloom.spec.blanks import BlankError, Blanks, name_of
from taskloom.spec.faults import Faults, Path
from taskloom.spec.layers import Layer
from taskloom.spec.modelbase import Model, Name, Several, Text
from taskloom.spec.yamltree import read_yaml
from taskloom.wording import grammar

_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[ '-][A-Za-z0-9]+)*")
_RESERVED = frozenset([*keyword.kwlist, "actor", "every", "index", "now", "row", "today"])
_SHARED_SECTIONS = ("tables", "functions", "blocks", "apps", "policy", "goals", "conditions", "causes", "concerns")


class PatternModel(Model):
    """A pattern's YAML. The first choice of each option is its default."""

    about: Text
    needs: Several[Name] = []
    words: dict[Name, Text] = {}
    values: dict[Name, Any] = {}
    options: dict[Name, dict[Name, dict[str, Any]]] = {}
    spec: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Pattern:
    """A pattern's file, read and checked, with its blanks still open."""

    name: str
    model: PatternModel
    places: Faults


def bundled_patterns() -> list[str]:
    return sorted(path.stem for path in (FIXTURES / "patterns").glob("*.yaml"))


@lru_cache(64)
def read_pattern(name: str, label: str, text: str) -> Pattern:
    faults = Faults({label: text}, label)
    data = read_yaml(label, faults)
    faults.stop_if_any()
    try:
        return Pattern(name, PatternModel.model_validate(data), faults)
    except ValidationError as invalid:
        for error in invalid.errors():
            faults.add(error["loc"], f"{'.'.join(map(str, error['loc'])) or 'a pattern'}: {error['msg'].lower()}")
        faults.stop_if_any()
        raise


def with_patterns(data: dict[str, Any], faults: Faults, find: Callable[[str], Pattern]) -> dict[str, Any]:
    """A spec's data, laid over the patterns that it uses. `faults` learns where each key was written."""
    used = data.pop("use")
    used = dict.fromkeys(map(str, used)) if isinstance(used, list) else {used: None} if isinstance(used, str) else used
    if not isinstance(used, dict) or not all(isinstance(given, dict | None) for given in used.values()):
        faults.add(("use",), "expected patterns by name, each with a mapping of its words, values and options")
        faults.stop_if_any()
    expansion = _Expansion({name: given or {} for name, given in used.items()}, faults, find)
    for name in used:
        expansion.add(name, ("use", name))
    faults.stop_if_any()
    whole = expansion.whole
    whole.cover_with(Layer(data, faults.values, faults.keys))
    faults.values, faults.keys = whole.values, whole.keys
    return whole.data


class _Expansion:
    """Fills patterns in and joins them, each after those that it needs."""

    def __init__(self, used: Mapping[str, Mapping[str, Any]], faults: Faults, find: Callable[[str], Pattern]) -> None:
        self.used, self.faults, self.find = used, faults, find
        self.whole = Layer()
        self.words: dict[str, dict[str, str]] = {}  # by pattern, with those of the patterns that it needs
        self.values: dict[str, dict[str, Any]] = {}  # likewise
        self.needs: dict[str, set[str]] = {}
        self.owners: dict[Path, str] = {}  # the pattern that first defined each table, column, rule and so on

    def add(self, name: str, at: Path) -> None:
        if name in self.words:
            return
        words, values = self.words.setdefault(name, {}), self.values.setdefault(name, {})
        needs = self.needs.setdefault(name, set())
        try:
            pattern = self.find(name)
        except TaskloomError as error:
            self.faults.add(at, str(error), key=True)
            return
        self.faults.texts = {**self.faults.texts, **pattern.places.texts}
        for needed in pattern.model.needs:
            self.add(needed, at)
            words |= self.words[needed]
            values |= self.values[needed]
            needs |= {needed, *self.needs[needed]}
        given = dict(self._checked(pattern))
        model = pattern.model
        words |= model.words | {key: value for key, value in given.items() if _is_word(key, model)}
        chosen = {option: given.get(option, next(iter(choices))) for option, choices in model.options.items()}
        parts: dict[Path, Mapping[str, Any]] = {("spec",): model.spec}
        parts |= {("options", option, choice): model.options[option][choice] for option, choice in chosen.items()}
        own = model.values | {key: value for part in parts.values() for key, value in part.get("values", {}).items()}
        inherited = {key: value for key, value in values.items() if key not in own}
        blanks = Blanks(words, own, inherited | {key: value for key, value in given.items() if key in model.values})
        filler = _Filler(pattern, blanks, self.faults)
        values |= {key: filler.text(f"${key}", ("values", key)) for key in model.values}
        for path, part in parts.items():
            layer = filler.layer(part, path)
            self._claim(layer, name, at)
            self.whole.cover_with(layer)

    def _checked(self, pattern: Pattern) -> Iterator[tuple[str, Any]]:
        model = pattern.model
        for key, value in self.used.get(pattern.name, {}).items():
            if _is_word(key, model):
                fault = _word_fault(value) or self._table_fault(key, value, model)
            elif key in model.options:
                choices = list(model.options[key])
                fault = "" if value in choices else f"expected {grammar.listed(choices, 'or')}"
            elif key in model.values:
                fault = _value_fault(value, model.values[key])
            else:
                known = [*model.words, *model.values, *model.options]
                fault = f"{pattern.name} has no such word, value or option{suggest(key, known)}"
            if fault:
                self.faults.add(("use", pattern.name, key), f"{key}: {fault}", key=True)
            else:
                yield key, value

    def _table_fault(self, key: str, word: str, model: PatternModel) -> str:
        table = name_of(grammar.plural(word))
        if f"${grammar.plural(key)}" in model.spec.get("tables", ()) and ("tables", table) in self.owners:
            return f'{self.owners["tables", table]} has a table "{table}" already; choose another word'
        return ""

    def _claim(self, layer: Layer, name: str, at: Path) -> None:
        """A pattern may change only what it defined itself, or what a pattern that it needs did."""
        for path in layer.keys:
            if (len(path) == 2 and path[0] in _SHARED_SECTIONS) or (len(path) == 4 and path[2] == "columns"):
                owner = self.owners.setdefault(path, name)
                if owner != name and owner not in self.needs[name]:
                    where = " ".join(map(str, path[:-1]))
                    message = f'{owner} and {name} both have "{path[-1]}" in {where}; give one of them other words'
                    self.faults.add(at, message, key=True)


def _is_word(key: str, model: PatternModel) -> bool:
    """A word's plural may be given too, where it is irregular."""
    is_plural = key in map(grammar.plural, model.words) and key not in model.values and key not in model.options
    return key in model.words or is_plural


def _word_fault(word: Any) -> str:
    if not (isinstance(word, str) and len(word) <= 30 and _WORD.fullmatch(word)):
        return "expected a word or two, of at most 30 letters, digits, spaces and hyphens"
    if name_of(word) in _RESERVED:
        return f'"{word}" has a meaning of its own in expressions; put another word before it'
    return ""


def _value_fault(value: Any, default: Any) -> str:
    """Why a value does not have the shape of the pattern's own, if it does not."""
    for shape, called in ((list, "a list"), (dict, "a mapping")):
        if isinstance(default, shape) != isinstance(value, shape):
            return f"expected {called}" if isinstance(default, shape) else "expected a single value"
    if isinstance(default, list) and default and isinstance(default[0], dict):
        fields = default[0].keys()
        if not value or not all(isinstance(row, dict) and row.keys() == fields for row in value):
            return f"expected rows that each have {grammar.listed(fields)}"
    return ""


class _Filler:
    """Copies one part of a pattern with its blanks filled, and notes where each key and value came from."""

    def __init__(self, pattern: Pattern, blanks: Blanks, faults: Faults) -> None:
        self.places, self.blanks, self.faults = pattern.places, blanks, faults
        self.result = Layer()

    def layer(self, part: Mapping[str, Any], written: Path) -> Layer:
        self.result = Layer()
        self.result.data = self._copy({key: part[key] for key in part if key != "values"}, written, ())
        return self.result

    def _copy(self, value: Any, written: Path, path: Path) -> Any:
        if path:
            self.result.values[path] = self.places.place(written)
        if isinstance(value, dict):
            mapping = {}
            for key, item in value.items():
                name = str(self.text(key, (*written, key)))
                self.result.keys[(*path, name)] = place = self.places.place((*written, key), key=True)
                if name in mapping:
                    self.faults.at(place, f'these words give the key "{name}" twice; choose another word')
                mapping[name] = self._copy(item, (*written, key), (*path, name))
            return mapping
        if isinstance(value, list):
            items: list[Any] = []
            for index, item in enumerate(value):
                copy = self._copy(item, (*written, index), (*path, len(items)))
                items += copy if isinstance(copy, list) and isinstance(item, str) else [copy]  # a list's blank
            return items
        return self.text(value, written) if isinstance(value, str) else value

    def text(self, text: str, written: Path) -> Any:
        try:
            return self.blanks.fill(text)
        except BlankError as error:
            self.faults.at(self.places.place(written), str(error))
            return text
