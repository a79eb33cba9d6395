"""Tasks as compressed blocks inside the page. The browser unpacks all entries, and only the details that it shows."""

import base64
import gzip
import json
from typing import IO

from taskloom.jsontypes import Json
from taskloom.rng import digest

_MOST_TASKS = 200
_MOST_CHARACTERS = 1_000_000  # of a chunk's details, so that any task opens at once
_dumps = json.JSONEncoder(separators=(",", ":")).encode


class Chunks:
    """Writes tasks to the page. The nth block of entries and the nth block of details are about the same tasks."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._entries: list[str] = []
        self._details: list[str] = []
        self._characters = 0
        self._system_prompts: dict[str, int] = {}  # by digest; they are long and shared, so each has one block

    def add(self, entry: Json, details: dict[str, Json], system_prompt: str) -> None:
        if (key := digest(system_prompt)) not in self._system_prompts:
            self._system_prompts[key] = len(self._system_prompts)
            self._block(b"system", [_dumps(system_prompt)])
        self._entries.append(_dumps(entry))
        self._details.append(_dumps(details | {"system": self._system_prompts[key]}))
        self._characters += len(self._details[-1])
        if len(self._entries) == _MOST_TASKS or self._characters >= _MOST_CHARACTERS:
            self.flush()

    def flush(self) -> None:
        if self._entries:
            self._block(b"entries", self._entries)
            self._block(b"details", self._details)
        self._entries, self._details, self._characters = [], [], 0

    def _block(self, name: bytes, items: list[str]) -> None:
        """Write one block, a JSON array. Base64 has no character that could end the element."""
        packed = gzip.compress(f"[{','.join(items)}]".encode(), 6, mtime=0)
        self._file.write(b'<script type="text/plain" class="%s">%s</script>\n' % (name, base64.b64encode(packed)))
