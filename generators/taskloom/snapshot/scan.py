"""Find one split's atoms in the text of the other's files."""

import re
from collections.abc import Iterable, Iterator, Set
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from taskloom.resources import FIXTURES, TEMPLATES
from taskloom.splits import normalise

_BREAK = b"|"  # stands for a quote or a line end: no atom runs from one JSON string into the next
_FOLD = bytes(
    byte if byte >= 128 or byte == _BREAK[0] else ord(chr(byte).lower()) if chr(byte).isalnum() else 32
    for byte in range(256)
)
_ESCAPE = re.compile(rb"\\(?:u([0-9a-fA-F]{4})|\\+n|.)")  # JSON within JSON writes a line end as \\n
_FOREIGN = re.compile(rb"[\x80-\xff][\x80-\xff]*")  # not "+": the engine skips quickly to a leading set
_CHUNK_BYTES = 1 << 15
_BINARY = (b"PK\x03\x04", b"%PDF")


def tokens(text: bytes) -> list[bytes]:
    """The words of JSON or plain text, as `normalise` gives them, at the speed of byte operations."""
    return _unescaped(text).replace(b'"', b" | ").replace(b"\n", b" | ").translate(_FOLD).split()


def words_in(text: bytes) -> list[bytes]:
    """The words of a text: its `tokens` without the breaks, which are half of a JSON text's tokens."""
    return _unescaped(text).translate(_FOLD).split()


def _unescaped(text: bytes) -> bytes:
    """A text without JSON escapes and accents."""
    escapes = b"\\" in text
    if escapes and (b"\\u" in text or b"\\\\" in text):
        text = _ESCAPE.sub(lambda m: chr(int(m[1], 16)).encode(errors="replace") if m[1] else b" | ", text)
    if not text.isascii():
        text = _FOREIGN.sub(lambda match: _folded(match[0]), text)
    for mark in (b"\\n", b"\\t", b"\\r") if escapes else ():
        text = text.replace(mark, b" | ")
    return text


@lru_cache(4096)
def _folded(run: bytes) -> bytes:
    return normalise(f"a{run.decode(errors='replace')}a")[1:-1].encode()


def chunks(file: Path) -> Iterator[bytes]:
    """A text file in pieces that end at a break. An office file gives none: the native records hold its content."""
    with file.open("rb") as stream:
        head = stream.read(512)
        if head.startswith(_BINARY) or b"\0" in head:
            return
        stream.seek(0)
        rest = b""
        while piece := stream.read(_CHUNK_BYTES):
            if file.suffix == ".jsonl":  # a record stays whole, so that a find can name it
                yield piece + stream.readline()
            elif cut := max(piece.rfind(b'"'), piece.rfind(b"\n")) + 1:
                yield rest + piece[:cut]
                rest = piece[cut:]
            else:
                rest += piece
        if rest:
            yield rest


@cache
def ordinary_words() -> frozenset[bytes]:
    """The words that field names, messages, scripts and handbooks put in both splits, where they name nobody."""
    lines = (FIXTURES / "pools/ordinary_words.txt").read_bytes().splitlines()
    prose = (word for path in (TEMPLATES / "handbook").glob("*.yaml") for word in words_in(path.read_bytes()))
    return frozenset(word for line in lines if not line.startswith(b"#") for word in line.split()).union(prose)


def is_distinctive(atom: bytes, shared: Set[bytes]) -> bool:
    """Whether the atom in a text can only be that atom, and not a number or some ordinary words."""
    words = atom.split()
    for word in words:
        if not (word in shared or len(word) <= 2 or (len(word) <= 4 and word.isdigit())):
            return not b"".join(words).isdigit()
    return False


class Finder:
    """Looks for many atoms at once. Each is filed under one of its words, and tried only in a text with that word."""

    def __init__(self, atoms: Iterable[bytes], shared: Set[bytes]) -> None:
        self.shared = shared
        self._by_word: dict[bytes, list[bytes]] = {}
        for atom in atoms:
            word = atom.rpartition(b" ")[2]
            if len(word) > 4 and word not in shared and word not in self._by_word and not atom[:1].isdigit():
                self._by_word[word] = [atom]  # a name or an id, as nearly all atoms are
            elif is_distinctive(atom, shared):
                self._by_word.setdefault(min(atom.split(), key=self._commonness), []).append(atom)
        sought = list(chain.from_iterable(self._by_word.values()))
        self._words = frozenset(b" ".join(sought).split())
        names = filter(bytes.isalpha, sought)
        self._halves = {half for name in names for cut in range(2, len(name) - 1) for half in (name[:cut], name[cut:])}

    def __bool__(self) -> bool:
        return bool(self._by_word)

    def could_explain(self, own: bytes) -> bool:
        """Whether an atom of a text's own split could account for a find: it holds, or is part of, a sought atom."""
        if own in self._halves:
            return True
        words = own.split()
        if self._words.issuperset(words):
            return True
        return not self._by_word.keys().isdisjoint(words) and bool(self._present(words))

    def find(self, text: bytes, own: Set[bytes]) -> list[bytes]:
        """The atoms that the text holds, other than as part of its own split's atoms."""
        present = self._present(words_in(text))
        words = tokens(text) if present else []
        found = []
        for word, atom in present:
            starts = (at - atom.index(word) for at in _positions(words, word))
            finds = (at for at in starts if at >= 0 and words[at : at + len(atom)] == atom)
            if not all(self._is_part_of_own_atoms(words, at, at + len(atom), own) for at in finds):
                found.append(b" ".join(atom))
        return sorted(found)

    def _commonness(self, word: bytes) -> tuple[bool, int, int]:
        return word in self.shared or len(word) <= 2, len(self._by_word.get(word, ())), -len(word)

    def _present(self, words: list[bytes]) -> list[tuple[bytes, list[bytes]]]:
        """The sought atoms whose words are all among these: the word that each is filed under, and all its words."""
        distinct = set(words)
        filed = self._by_word.keys() & distinct
        likely = ((word, atom.split()) for word in filed for atom in self._by_word[word])
        return [(word, atom) for word, atom in likely if distinct.issuperset(atom)]

    def _is_part_of_own_atoms(
        self, words: list[bytes], start: int, stop: int, own: Set[bytes], reach: int = 12
    ) -> bool:
        """Whether the find at words[start:stop] is only a part of atoms of the text's own split."""
        word = words[start]
        if stop == start + 1 and any(word[:cut] in own and word[cut:] in own for cut in range(2, len(word) - 1)):
            return True  # Jo Hanson's address, not Johanson's
        loose = set(range(start, stop))
        for low in range(max(start - reach, 0), stop):
            for high in range(max(low, start) + 1, min(stop + reach, len(words)) + 1):
                if (low, high) != (start, stop) and b" ".join(words[low:high]) in own:
                    loose -= set(range(low, high))
        return not is_distinctive(b" ".join(words[at] for at in sorted(loose)), self.shared)


def _positions(words: list[bytes], word: bytes) -> Iterator[int]:
    at = -1
    try:
        while True:
            yield (at := words.index(word, at + 1))
    except ValueError:
        return
