"""The values that a text mentions, told by their look alone."""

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
    look: str  # values with the same look can stand in for one another
    text: str


def mentions(text: str) -> list[Mention]:
    """In order, each once."""
    found = []
    for match in _MENTION.finditer(text):
        look = str(match.lastgroup)
        value = match[look]
        if look == "quoted" and (inner := _MENTION.fullmatch(value)) and inner.lastgroup != "name":
            look = str(inner.lastgroup)
        if look == "file":
            look = value.rpartition(".")[2]
        elif look == "code":
            look = re.sub(r"\d+", "9", re.sub(r"(?<=\d)[A-Za-z]+", "", value))
        found.append(Mention(look, value))
    return list(dict.fromkeys(found))


def states(text: str, value: str) -> re.Match[str] | None:
    """Where the text holds the value, on token boundaries."""
    return re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE) if value.strip() else None
