"""Transcripts as the files of a fine-tuning export, with their card."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from taskloom.export.card import DataFile, Feature, with_default, write_card
from taskloom.export.transcript import ChatRow, Transcript, file_name, write_rows
from taskloom.snapshot import Snapshot


def write_chats(
    snapshot: Snapshot,
    format: str,
    transcripts: Iterable[Transcript],
    row: Callable[[Transcript], ChatRow],
    out: Path,
    *,
    labels: Sequence[Feature] = (),
    from_run: bool,
) -> None:
    """Write a file for each kind and split. `labels` are a row's columns other than `messages` and `tools`."""
    counts: Counter[tuple[str, str]] = Counter()

    def counted() -> Iterator[Transcript]:
        for transcript in transcripts:
            counts[transcript.task.kind, transcript.task.split] += 1
            yield transcript

    written = write_rows(counted(), row, out)
    files = with_default([DataFile(*key, file_name(*key), counts[key]) for key in written])
    features = [*labels, *({"name": column, "list": "json"} for column in ("messages", "tools"))]
    write_card(
        snapshot, format, out, files, lambda _: features, template="transcripts", from_run=from_run, freeform=False
    )
