"""The check on the facts in a file's text."""

from dataclasses import dataclass
from typing import Literal

from taskloom import limits
from taskloom.files import FileError
from taskloom.files.plain import block_text
from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import Expect
from taskloom.grading.files.places import blocks_at, place_words
from taskloom.grading.prose import fault


@dataclass(frozen=True)
class FactsCheck:
    """A check that a passage of a file states the expected facts."""

    goal: int | None
    path: str
    expect: Expect
    place: str = ""  # a heading or a slide's title; by default, the whole file
    kind: Literal["file_facts"] = "file_facts"

    def judge(self, evidence: Evidence) -> Finding:
        evidence.claimed_files.add(self.path)
        text = f"{place_words(self.path, self.place)} states what was asked for"
        try:
            blocks = blocks_at(self.path, evidence.workspace.read(self.path), self.place)
        except FileError as error:
            return Finding(self.kind, text, False, str(self.expect), f"that {error}")
        passage = "\n".join(filter(None, map(block_text, blocks)))
        if len(passage) > limits.DOCUMENT_CHARACTERS:
            found = f"that it is too large: it has more than {limits.DOCUMENT_CHARACTERS:,} characters"
            return Finding(self.kind, text, False, str(self.expect), found)
        if not (problem := fault(self.expect, passage)):
            return Finding(self.kind, text, True)
        found = " ".join(passage.split())
        return Finding(
            self.kind, text, False, str(self.expect), f'"{found[:400]}{"..." if found[400:] else ""}" ({problem})'
        )
