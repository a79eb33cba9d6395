"""Light edits of a phrase that keep its meaning, from templates/rewording.yaml."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import Literal

import yaml

from taskloom.resources import TEMPLATES

# What a bank's phrases are, grammatically. "data" is text in a world, of which only sentences are edited.
Role = Literal["command", "question", "clause", "sentence", "noun phrase", "name", "note", "message", "data"]
Edit = tuple[re.Pattern[str], str]

_MARK = "¤"
_KEPT = re.compile(rf'\{{\{{.*?\}}\}}|\{{%.*?%\}}|\{{#.*?#\}}|"[^"{{]*"|`[^`{{]*`|{_MARK}', re.DOTALL)


def rewordings(texts: Sequence[str], role: Role) -> Iterator[tuple[int, str]]:
    """Edited texts, each with the position of its original. The lightest edits of all the texts come first."""
    masked = [_KEPT.sub(_MARK, text) for text in texts]
    for plan in _plans("sentence" if role == "data" else role):
        for at, text in enumerate(masked):
            if edited := _edited(text, plan):
                first, *rest = edited.split(_MARK)
                yield at, first + "".join(map(str.__add__, _KEPT.findall(texts[at]), rest))


def _edited(text: str, edits: Sequence[Edit]) -> str | None:
    for pattern, replacement in edits:
        text, before = pattern.sub(replacement, text, count=1), text
        if text == before:
            return None
    return text


@cache
def _plans(role: str) -> list[tuple[Edit, ...]]:
    """Each edit alone, and then each two from different groups."""
    groups = [
        [(re.compile(pattern), text) for pattern, texts in group.items() for text in texts] for group in _edits()[role]
    ]
    singles: list[tuple[Edit, ...]] = [(edit,) for group in groups for edit in group]
    return singles + [pair for two in combinations(groups, 2) for pair in product(*two)]


@cache
def _edits() -> dict[str, list[dict[str, list[str]]]]:
    edits: dict[str, list[dict[str, list[str]]]] = yaml.safe_load((TEMPLATES / "rewording.yaml").read_text("utf-8"))
    return edits
