"""The fixed English of dispatch tasks, from templates/dispatch/, and a customer's words in the third person."""

import re

import yaml

from taskloom.resources import TEMPLATES
from taskloom.spec.schema import Table
from taskloom.wording import Texts

TEXTS = Texts("dispatch/texts.yaml")
WORDS: dict[str, dict[str, str]] = yaml.safe_load((TEMPLATES / "dispatch/words.yaml").read_bytes())
_VARIANTS: dict[str, list[str]] = yaml.safe_load((TEMPLATES / "dispatch/variants.yaml").read_bytes())

_THIRD, _NAMED, _SPELT = WORDS["third_person"], WORDS["named"], WORDS["spelt"]
FIRST_PERSON = re.compile(rf"(?<![\w'])({'|'.join(sorted(_THIRD, key=len, reverse=True))})(?![\w'])")


def variants(part: str, /, **values: str) -> list[str]:
    """The ways to say a part of a derived phrase, plainest first."""
    return [text.format(**values) for text in _VARIANTS[part]]


def row_names(table: Table, noun: str, key: str) -> list[str]:
    """The ways to name a row by its key: "order W1", "the order with ID W1"."""
    label = table.columns[table.key].label.split()[-1]
    return variants("row", noun=noun, label=_SPELT.get("id" if label in noun.split() else label, label), key=key)


def third_person(text: str, name: str = "") -> str:
    """A customer's words as said about the customer, who is named at the first chance if a name is given."""
    at = next((word.start() for word in FIRST_PERSON.finditer(text) if name and word[0] in _NAMED), None)
    return FIRST_PERSON.sub(lambda word: _NAMED[word[0]].format(name) if word.start() == at else _THIRD[word[0]], text)
