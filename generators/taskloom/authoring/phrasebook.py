"""Phrase banks and word lists for drafts, from templates/authoring."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from taskloom.errors import TaskloomError
from taskloom.resources import FIXTURES, TEMPLATES
from taskloom.rng import Rng
from taskloom.splits import split_at

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLANK = re.compile(r"\{\{.*?\}\}")
_PART = re.compile(r"<(\w+)>")


@cache
def template(name: str) -> Any:
    return yaml.load((TEMPLATES / "authoring" / name).read_text(encoding="utf-8"), _Loader)


def blank(name: str) -> str:
    return f"{{{{ {name} }}}}"


class Phrasebook:
    """Gives banks of four. No phrase lands in one split if the draft, or anything bundled, has it in the other."""

    def __init__(self) -> None:
        self._sides = dict(_bundled_sides())

    def bank(self, name: str, **parts: str | list[str]) -> list[str]:
        """A pattern's `<part>` becomes the text given. A list of texts is used in turn."""
        chosen: dict[str, list[str]] = {"train": [], "eval": []}
        for at, pattern in enumerate(template("wording.yaml")[name]):
            texts = {key: part if isinstance(part, str) else part[at % len(part)] for key, part in parts.items()}
            text, split = _filled(pattern, texts), split_at(at)
            if self._sides.setdefault(_key(text), split) == split and text not in chosen[split]:
                chosen[split].append(text)
        if len(chosen["train"]) < 3 or not chosen["eval"]:
            raise TaskloomError(f'too few phrasings such as "{text}" are free; rename what it speaks of in the source')
        rng = Rng(name, *chosen["train"])
        return [
            *(chosen["train"][at] for at in sorted(rng.sample(range(len(chosen["train"])), 3))),
            rng.choice(chosen["eval"]),
        ]


def _filled(pattern: str, texts: dict[str, str]) -> str:
    return " ".join(_PART.sub(lambda part: texts[part[1]], pattern).split())


def _key(text: str) -> str:
    """`Phrase.key`, without the cost of compiling a template."""
    return " ".join(_BLANK.sub("{}", text).casefold().split())


@cache
def _bundled_sides() -> dict[str, str]:
    """Any list of texts is taken for a bank, which is far quicker than compiling every domain."""
    paths = [*TEMPLATES.rglob("*phrases.yaml"), *FIXTURES.rglob("*.yaml"), TEMPLATES / "authoring/starter.yaml"]
    sides: dict[str, str] = {}
    for path in sorted(paths):
        for at, text in _listed(yaml.load(path.read_text(encoding="utf-8"), _Loader)):
            if sides.setdefault(_key(text), split_at(at)) != split_at(at):
                sides[_key(text)] = "both"
    return sides


def _listed(data: Any) -> Iterator[tuple[int, str]]:
    if isinstance(data, dict):
        for value in data.values():
            yield from _listed(value)
    elif isinstance(data, list):
        for at, item in enumerate(data):
            yield from [(at, item)] if isinstance(item, str) else _listed(item)
