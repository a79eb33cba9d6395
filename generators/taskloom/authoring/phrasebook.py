"""Phrase banks and word lists for drafts, from templates/authoring."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import yaml

from taskloom.resources import TEMPLATES
from taskloom.rng import Rng
from taskloom.splits import SPLITS
from taskloom.wording.banks import phrase_split
from taskloom.wording.rewording import Role, rewordings

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TRAIN_PHRASES = 3
_PART = re.compile(r"<(\w+)>")


@cache
def template(name: str) -> Any:
    return yaml.load((TEMPLATES / "authoring" / name).read_text(encoding="utf-8"), _Loader)


def blank(name: str) -> str:
    """A phrase's placeholder for a value."""
    return f"{{{{ {name} }}}}"


class Phrasebook:
    """Makes a draft's phrase banks from stock patterns: three train phrases, and then an eval phrase."""

    def __init__(self, file: str = "wording.yaml") -> None:
        self.file = file

    def bank(self, name: str, **parts: str | list[str]) -> list[str]:
        """The bank of this name. A pattern's `<part>` becomes the text given. A list of texts is used in turn."""
        patterns = template(self.file)[name]
        texts = [_filled(pattern, parts, turn) for turn, pattern in enumerate(patterns)]
        role = template(self.file)["roles"].get(name, "command")
        train, held = _by_split(texts, role)
        rng = Rng(name, *texts)
        return [*(train[at] for at in sorted(rng.sample(range(len(train)), _TRAIN_PHRASES))), rng.choice(held)]


def for_both_splits(texts: Sequence[str], role: Role) -> list[str]:
    """All the phrases, and reworded ones if a split has too few."""
    train, held = _by_split(texts, role)
    return [*train, *held]


def _by_split(texts: Sequence[str], role: Role) -> tuple[list[str], list[str]]:
    train, held = ([text for text in dict.fromkeys(texts) if phrase_split(text) == split] for split in SPLITS)
    for _, text in rewordings(texts, role):  # only when the phrases as they stand leave a split short
        if len(train) >= _TRAIN_PHRASES and held:
            break
        short = train if phrase_split(text) == "train" else held
        if text not in short and len(short) < (_TRAIN_PHRASES if short is train else 1):
            short.append(text)
    return train, held


def _filled(pattern: str, parts: Mapping[str, str | list[str]], turn: int) -> str:
    texts = {key: part if isinstance(part, str) else part[turn % len(part)] for key, part in parts.items()}
    return " ".join(_PART.sub(lambda part: texts[part[1]], pattern).split())
