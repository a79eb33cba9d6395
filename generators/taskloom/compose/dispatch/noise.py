"""How people really type. The text still has stand-ins for its values here, so no argument can be damaged."""

import re
from collections.abc import Sequence

from taskloom.compose.dispatch.english import WORDS
from taskloom.rng import Rng
from taskloom.splits import split_of

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEAR = {row[at]: row[max(at - 1, 0) : at] + row[at + 1 : at + 2] for row in _ROWS for at in range(len(row))}
_LONG_WORD = re.compile(r"(?<![\w'])(?!never|nothing|without)[a-z]{5,}(?![\w'])")  # a negation must stay legible
_ARTICLE = re.compile(r"\b(?:the|an?) (?!lot|bit|few|while|moment|little)")
_APOSTROPHE = re.compile(r"(?<![\ue000-\ue0ff])'")  # not after a value: "C-1s" would be another key
_SHORT = WORDS["texting"]
_SHORTENED = re.compile(rf"\b({'|'.join(_SHORT)})\b(?!')")


def roughen(text: str, split: str, rng: Rng) -> str:
    """One habit: typos, dropped articles, or texting."""
    habit = rng.random()
    if habit < 0.2:
        return _ARTICLE.sub("", text)
    if habit < 0.4:
        return _APOSTROPHE.sub("", _SHORTENED.sub(lambda word: _SHORT[word[1]], text.lower()))
    chosen = rng.sample(list(_LONG_WORD.finditer(text)), 1 if habit < 0.8 else 2)
    for word in sorted(chosen, key=lambda word: -word.start()):
        text = text[: word.start()] + _typo(word[0], split, rng) + text[word.end() :]
    return text


def _typo(word: str, split: str, rng: Rng) -> str:
    for _ in range(12):
        at = rng.between(1, len(word) - 2)
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        endings = (tail[0] + letter + tail[1:], tail, letter * 2 + tail, rng.choice(_NEAR[letter]) + tail)
        typed = head + rng.choice(endings)
        if split_of(typed) == split:  # "wrong" can become "wong", which may be a name in the other split
            return typed
    return word


def mistype(text: str, atoms: Sequence[str], split: str, rng: Rng) -> str | None:
    """A value with a typo in the part that names it, which makes it a new value of the same split."""
    parts = [word for word in re.finditer(r"[^\W_]{4,}", text) if any(word[0].lower() in atom for atom in atoms)]
    for _ in range(40 if parts else 0):
        part = rng.choice(parts)
        at = rng.between(1, len(part[0]) - 2)
        word = part[0][:at] + rng.choice((part[0][at + 1] + part[0][at], part[0][at + 1])) + part[0][at + 2 :]
        typed = text[: part.start()] + word + text[part.end() :]
        if typed != text and split_of(word) == split_of(typed) == split:
            return typed
    return None
