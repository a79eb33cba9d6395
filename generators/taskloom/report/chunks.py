"""Tasks as compressed blocks inside the page. The browser unpacks all entries, and only the details that it shows."""

import base64
import gzip
import json
from typing import IO

from taskloom.jsontypes import Json

TASKS_A_CHUNK = 200


class Chunks:
    """Writes tasks to the page, in compressed blocks of `TASKS_A_CHUNK`."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._entries: list[Json] = []
        self._details: list[Json] = []
        self._system_prompts: dict[str, int] = {}  # long and shared, so stored once in a chunk

    def add(self, entry: Json, details: dict[str, Json], system_prompt: str) -> None:
        self._entries.append(entry)
        system = self._system_prompts.setdefault(system_prompt, len(self._system_prompts))
        self._details.append(details | {"system": system})
        if len(self._entries) == TASKS_A_CHUNK:
            self.flush()

    def flush(self) -> None:
        if self._entries:
            self._block(b"entries", self._entries)
            self._block(b"details", {"systems": list(self._system_prompts), "tasks": self._details})
        self._entries, self._details, self._system_prompts = [], [], {}

    def _block(self, name: bytes, data: Json) -> None:
        """Write one block. Base64 has no character that could end the element."""
        packed = gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 6, mtime=0)
        self._file.write(b'<script type="text/plain" class="%s">%s</script>\n' % (name, base64.b64encode(packed)))
