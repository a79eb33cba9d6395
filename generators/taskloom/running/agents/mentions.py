"""Finds the values that a text mentions, by their form alone."""

import re
from typing import NamedTuple

_MENTION = re.compile(
    r"""(?P<email>[\w.+-]+@[\w-]+(?:\.[\w-]+)+)
    |(?P<url>https?://[^\s"'`<>)]*[\w/])
    |(?P<file>(?<![\w./~-])[\w./~-]*\w\.[a-z]{2,5}\b)
    |["“`](?P<quoted>[^"”`\n]{1,200})["”`]
    |(?P<phone>(?<![\w-])(?:\+\d{1,3}[ -])?\(?\d{3}\)?[ -]\d{3}[ -]\d{4}\b)
    |(?P<code>\#?(?<!\w)(?:\w+[-:./])*\w*\d\w*(?:[-:./]\w+)*)
    |(?P<name>\b[A-Z][^\W\d_]+(?:[ -][A-Z][^\W\d_]+)+)""",
    re.VERBOSE,
)


class Mention(NamedTuple):
    """A value in a text, such as an id, an address or a name."""

    pattern: str  # values with the same pattern can stand in for one another
    text: str


def mentions(text: str) -> list[Mention]:
    """The values in a text, in order, each once."""
    found = []
    for match in _MENTION.finditer(text):
        pattern = str(match.lastgroup)
        value = match[pattern]
        if pattern == "quoted" and (inner := _MENTION.fullmatch(value)) and inner.lastgroup != "name":
            pattern = str(inner.lastgroup)
        if pattern == "file":
            pattern = value.rpartition(".")[2]
        elif pattern == "code":
            pattern = re.sub(r"\d+", "9", re.sub(r"(?<=\d)[A-Za-z]+", "", value))
        found.append(Mention(pattern, value))
    return list(dict.fromkeys(found))


def states(text: str, value: str) -> re.Match[str] | None:
    """Where the text holds the value, on token boundaries."""
    return re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE) if value.strip() else None
