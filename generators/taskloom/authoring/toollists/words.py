"""The verbs and nouns in the names of an API's tools, paths and fields."""

import re
from functools import cache
from typing import Any

from taskloom.authoring import names
from taskloom.authoring.phrasebook import template

ID = re.compile(r"(?:^|(\w+)_)(id|gid|uuid|sid|key|number|no|slug|id_or_\w+)$")
SECRET = re.compile(r"passw|secret|token|salt|hash|ssn|card_n|cv[vc]|api_key|credential|signature|(^|_)pin$")
SEARCH = ("q", "query", "search", "keyword", "keywords", "term", "search_term", "search_query")
_LABELS = {"q": "query", "to": "destination", "from": "source", "dob": "date of birth", "body": "text"}
_DATED = {"created": "creation", "updated": "update", "expires": "expiry", "starts": "start", "ends": "end"}


def vocabulary(name: str) -> Any:
    return template("api_words.yaml")[name]


def is_one_of(noun: str, group: str) -> bool:
    """Whether a noun in snake case ends in one of the words of a list in api_words.yaml."""
    return noun.rpartition("_")[2] in vocabulary(group)


def snake(name: str) -> str:
    return names.snake(name, "field")


def words_of(name: str) -> list[str]:
    """The words of a name in any case, however long it is."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z][a-z0-9]*|\d+", name)]


@cache
def verbs() -> dict[str, tuple[str, tuple[str, ...]]]:
    """For each known verb, what a tool that is named with it does, and what people say for it."""
    actions = [*vocabulary("actions"), *vocabulary("undoes"), *(f"un{verb}" for verb in vocabulary("actions"))]
    known: dict[str, tuple[str, tuple[str, ...]]] = {verb: ("other", (verb,)) for verb in vocabulary("other_verbs")}
    known |= {verb: ("action", (verb,)) for verb in actions}
    for role, groups in vocabulary("verbs").items():
        known |= {verb: (role, tuple(ways)) for group, ways in groups.items() for verb in group.split("|")}
    return known


def label(name: str, kind: str = "", noun: str = "") -> str:
    """What people call a field, given its kind of type and its resource: a task's `due_on` is the due date."""
    words = snake(name).split("_")
    words = words[1:] if words[1:] and words[0] == noun.split("_")[-1] and words[1] not in ("id", "number") else words
    kind = "date" if kind == "text" and words[1:] and words[-1] in ("at", "on") else kind
    if kind in ("date", "datetime") and (words[-1] in ("at", "on") or len(words) == 1):
        words = [_DATED.get(word, word) for word in (words[:-1] if len(words) > 1 else words)]
        words += [] if re.search("date|day|time|line$", words[-1]) else ["date" if kind == "date" else "time"]
    words = words[1:] if words[0] == "is" and words[1:] else words
    words = [*words[:-1], "in", "milliseconds"] if words[-1] == "ms" and words[1:] else words
    words += ["number"] * (words[-1] in ("phone", "mobile", "fax"))
    return _LABELS.get(" ".join(words), " ".join(words))
