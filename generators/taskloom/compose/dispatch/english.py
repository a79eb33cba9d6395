"""The fixed English of dispatch tasks, from templates/dispatch/, and a customer's words in the third person."""

import re

import yaml

from taskloom.resources import TEMPLATES
from taskloom.wording import Texts

TEXTS = Texts("dispatch/texts.yaml")
WORDS: dict[str, dict[str, str]] = yaml.safe_load((TEMPLATES / "dispatch/words.yaml").read_bytes())

_THIRD, _NAMED = WORDS["third_person"], WORDS["named"]
FIRST_PERSON = re.compile(rf"(?<![\w'])({'|'.join(sorted(_THIRD, key=len, reverse=True))})(?![\w'])")


def third_person(text: str, name: str = "") -> str:
    """A customer's words as said about the customer, who is named at the first chance if a name is given."""
    at = next((word.start() for word in FIRST_PERSON.finditer(text) if name and word[0] in _NAMED), None)
    return FIRST_PERSON.sub(lambda word: _NAMED[word[0]].format(name) if word.start() == at else _THIRD[word[0]], text)
