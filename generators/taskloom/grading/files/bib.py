"""The check on a bibliography."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from taskloom.files import FileError, plain_text
from taskloom.files.bib import bib_entries
from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect, shown
from taskloom.grading.files.cells import fits
from taskloom.grading.files.pairing import f1, pair


@dataclass(frozen=True)
class BibCheck:
    """A check that a bibliography has gained the expected entries, and no others.

    Only the fields that an expected entry names are graded; "key" and "type" may be among them.
    """

    goal: int | None
    path: str
    entries: tuple[Mapping[str, Expect], ...]
    kind: Literal["file_bib"] = "file_bib"

    def judge(self, evidence: Evidence) -> Finding:
        evidence.claimed_files.add(self.path)
        count = len(self.entries)
        text = f"{self.path} has gained {'the expected entry' if count == 1 else f'the {count} expected entries'}"
        start = evidence.setup.files.get(self.path)
        old = {entry["key"] for entry in bib_entries(self.path, plain_text(start))} if start else set()
        try:
            entries = bib_entries(self.path, plain_text(evidence.workspace.read(self.path)))
        except FileError as error:
            return Finding(self.kind, text, False, "a BibTeX file", f"that {error}")
        seen = set()
        for key in (entry["key"] for entry in entries):
            if not key or key.lower() in seen:
                found = f'"{key[:80]}" twice' if key else "an entry with none"
                return Finding(self.kind, text, False, "a citation key of its own for each entry", found)
            seen.add(key.lower())
        new = [entry for entry in entries if entry["key"] not in old]
        paired = pair(count, lambda item: (at for at, entry in enumerate(new) if not _wrong(self.entries[item], entry)))
        if len(paired) == count == len(new):
            return Finding(self.kind, text, True)
        spare = [entry for at, entry in enumerate(new) if at not in paired.values()]
        missing = [entry for at, entry in enumerate(self.entries) if at not in paired]
        return Finding(self.kind, text, False, *_difference(missing, spare), f1(len(paired), count, len(new)))


def _wrong(expected: Mapping[str, Expect], entry: Mapping[str, str]) -> list[str]:
    """The names of the fields that are not as expected."""
    return [
        name
        for name, expect in expected.items()
        if not any(fits(expect, value) for value in _spellings(name, entry.get(name.lower(), "")))
    ]


def _spellings(name: str, value: str) -> list[str]:
    """The forms in which a field's value is compared.

    BibTeX takes "Li, Ann and Ng, Bo" and "Ann Li and Bo Ng" as the same authors.
    """
    if name.lower() not in ("author", "editor"):
        return [value]
    people = [" ".join(reversed([part.strip() for part in person.split(",")])) for person in value.split(" and ")]
    return [value, " and ".join(people), ", ".join(people)]


def _difference(missing: list[Mapping[str, Expect]], spare: list[dict[str, str]]) -> tuple[str, str]:
    """The first thing that is wrong, as what was expected and what was found."""
    if not missing:
        return "no other new entries", f"also {shown(spare[0]['key'])}"
    wanted = missing[0]
    nearest = min(spare, key=lambda entry: len(_wrong(wanted, entry)), default=None)
    if nearest is None or len(_wrong(wanted, nearest)) == len(wanted):
        return f"an entry with {', '.join(f'{name} {expect}' for name, expect in wanted.items())}", "no such entry"
    name = _wrong(wanted, nearest)[0]
    return f"the {name} of {shown(nearest['key'])} to be {wanted[name]}", shown(nearest.get(name.lower()))
