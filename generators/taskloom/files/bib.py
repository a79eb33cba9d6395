"""BibTeX entries."""

import re
import unicodedata
from collections.abc import Mapping

from taskloom import limits
from taskloom.files.content import FileError
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
_ENTRY = re.compile(r"^[ \t]*%.*|@(\w+)\s*[{(]\s*([^\s,={}]*)\s*", re.MULTILINE)
_FIELD = re.compile(r"[\s,]*([\w:.-]+)\s*=\s*")
_BARE = re.compile(r"[\w:./-]+")
_JOIN = re.compile(r"\s*#\s*")
_END = re.compile(r"[\s,]*[})]")
_ACCENTS = {"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", '"': "\u0308", "c": "\u0327", "v": "\u030c"}
_ACCENTED = re.compile(r"""\\([`'^~"]|[cv](?=[ {]))[ {]?([A-Za-z])""")


def bib_text(entry: Mapping[str, object]) -> str:
    """One entry, from its "type", its "key" and its fields."""
    fields = {name: re.sub(r"([&%$#_{}])", r"\\\1", str(value)) for name, value in entry.items()}
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if name not in ("type", "key"))
    return f"@{entry.get('type', 'article')}{{{entry['key']},\n{lines}}}\n"


def bib_entries(path: str, text: str) -> list[dict[str, str]]:
    """Each entry's fields as plain text, by lower-case name, with its "type" and "key"."""
    entries = []
    strings: dict[str, str] = {}
    at, room = 0, limits.DOCUMENT_CHARACTERS
    if len(text) > room:
        raise FileError(TEXTS("bib_too_large", path=path, most=room))
    while start := _ENTRY.search(text, at):
        kind, at = (start[1] or "comment").lower(), start.end()
        if kind in ("comment", "preamble"):
            continue
        try:
            fields, at = _fields(text, start.start(2) if kind == "string" else at, strings, room)
        except ValueError as error:
            line = text.count("\n", 0, start.start()) + 1
            raise FileError(TEXTS("invalid_bib", path=path, line=line, cause=error)) from None
        room -= sum(map(len, fields.values()))
        if kind == "string":
            strings.update(fields)
        else:
            entries.append({**{name: _plain(value) for name, value in fields.items()}, "type": kind, "key": start[2]})
    return entries


def _fields(text: str, at: int, strings: Mapping[str, str], room: int) -> tuple[dict[str, str], int]:
    """An entry's fields, and where it ends. Abbreviations may expand them to `room` characters in all."""
    fields = {}
    while field := _FIELD.match(text, at):
        value, at = _value(text, field.end(), strings)
        while join := _JOIN.match(text, at):
            more, at = _value(text, join.end(), strings)
            value += more
            if len(value) > 100_000:
                raise ValueError(TEXTS("bib_value_too_long"))
        if (room := room - len(value)) < 0:
            raise ValueError(TEXTS("bib_expands", most=limits.DOCUMENT_CHARACTERS))
        fields[field[1].lower()] = value
    end = _END.match(text, at)
    if not end:
        raise ValueError(TEXTS("bib_not_closed"))
    return fields, end.end()


def _value(text: str, start: int, strings: Mapping[str, str]) -> tuple[str, int]:
    if bare := _BARE.match(text, start):
        return strings.get(bare[0].lower(), bare[0]), bare.end()
    closer = {"{": "}", '"': '"'}.get(text[start : start + 1])
    if closer is None:
        raise ValueError(TEXTS("bib_no_value"))
    depth = 0
    for mark in re.compile(r'\\.|[{}"]').finditer(text, start + 1):
        if mark[0] == closer and depth == 0:
            return text[start + 1 : mark.start()], mark.end()
        depth += (mark[0] == "{") - (mark[0] == "}")
    raise ValueError(TEXTS("bib_unbalanced"))


def _plain(value: str) -> str:
    value = _ACCENTED.sub(lambda accent: accent[2] + _ACCENTS[accent[1]], value)
    value = re.sub(r"\\([&%$#_{}])|[{}]", lambda mark: mark[1] or "", value)
    return unicodedata.normalize("NFC", " ".join(value.split()))
