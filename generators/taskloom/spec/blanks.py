"""Fills the blanks of a pattern. `$rental` is a name or a value, and `<rental>` is words in a sentence."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from taskloom.errors import TaskloomError, suggest
from taskloom.wording import grammar

_IN_NAME = re.compile(r"\$([a-z][a-z_]*)")
_IN_SENTENCE = re.compile(r"<((?:[Aa]n? )?)([A-Za-z][a-z_]*)>")
_DEEPEST = 10  # values that hold other values' blanks


class BlankError(TaskloomError):
    """A blank that cannot be filled."""


def name_of(word: str) -> str:
    """A word as it stands in the name of a table, column or tool."""
    return re.sub(r"[^a-z0-9]+", "_", word.lower().replace("'", "")).strip("_")


class Blanks:
    """The words and values of one use of a pattern.

    The pattern's `own` values may hold blanks. What a user `given` is taken as it stands.
    """

    def __init__(self, words: Mapping[str, str], own: Mapping[str, Any], given: Mapping[str, Any]) -> None:
        self._words = {grammar.plural(name): grammar.plural(word) for name, word in words.items()} | dict(words)
        self._own, self._given = own, given
        self._depth = 0

    def fill(self, text: str) -> Any:
        """The text without blanks. One that is only the blank of a value becomes that value, whatever its type."""
        if "$" not in text and "<" not in text:
            return text
        if text[0] == "$" and (text[1:] in self._given or text[1:] in self._own):
            return self._value(text[1:])
        return re.sub(f"{_IN_NAME.pattern}|{_IN_SENTENCE.pattern}", self._replace, text)

    def _replace(self, blank: re.Match[str]) -> str:
        return self._in_name(blank[1]) if blank[1] else self._in_sentence(blank[2], blank[3])

    def _in_name(self, text: str) -> str:
        """The blank is the longest known name that the text starts with: `rental` in `rental_id`."""
        name = text
        while name not in self._words and name not in self._given and name not in self._own:
            if "_" not in name:
                raise self._unknown(text.partition("_")[0])
            name = name.rpartition("_")[0]
        value = name_of(self._words[name]) if name in self._words else self._value(name)
        return (value if isinstance(value, str) else _literal(value)) + text[len(name) :]

    def _in_sentence(self, article: str, written: str) -> str:
        name = written.lower()
        value = self._words[name] if name in self._words else self._value(name)
        text = grammar.listed(map(str, value)) if isinstance(value, list) else str(value)
        text = grammar.article(text) if article else text
        return grammar.capital(text) if (article or written)[0].isupper() else text

    def _value(self, name: str) -> Any:
        if name in self._given:
            return _copied(self._given[name])
        if name not in self._own:
            raise self._unknown(name)
        if self._depth == _DEEPEST:
            raise BlankError(f'the value "{name}" holds its own blank')
        self._depth += 1
        try:
            return self._filled(self._own[name])
        finally:
            self._depth -= 1

    def _filled(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.fill(key): self._filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._filled(item) for item in value]
        return self.fill(value) if isinstance(value, str) else value

    def _unknown(self, name: str) -> BlankError:
        known = [*self._words, *self._own, *self._given]
        return BlankError(f'this pattern has no word or value "{name}"{suggest(name, known)}')


def _copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return [_copied(item) for item in value] if isinstance(value, list) else value


def _literal(value: Any) -> str:
    """A value as an expression."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    return str(value) if isinstance(value, Decimal) else repr(value)
