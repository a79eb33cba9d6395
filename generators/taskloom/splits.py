"""Which split a piece of text belongs to. Seeds, slots and domains play no part in it."""

import hashlib
import re
import unicodedata

from taskloom.caching import cached_if_short

SPLITS = ("train", "eval")

_WORD = re.compile(r"[^\W_]+")
_PLAIN = bytes(ord(chr(byte).lower()) if byte < 128 and chr(byte).isalnum() else 32 for byte in range(256))


def words(text: str) -> list[str]:
    """The letters and digits of a text, as lower-case tokens without accents."""
    if text.isascii():
        return text.encode().translate(_PLAIN).decode().split()
    text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _WORD.findall(text.casefold())


@cached_if_short(20_000)
def normalise(text: str) -> str:
    return " ".join(words(text))


def split_of(atom: str) -> str:
    return split_of_normalised(normalise(atom))


def split_of_normalised(atom: str) -> str:
    """A quarter of all atoms are eval."""
    return "eval" if hashlib.sha256(atom.encode()).digest()[0] < 64 else "train"
