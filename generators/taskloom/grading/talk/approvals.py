"""The check that a third party was asked for their approval, and what may be said of that."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.expect import rename
from taskloom.jsontypes import Json
from taskloom.runtime.customer.cues import listed_stems, stems
from taskloom.runtime.customer.script import Topic

_SUBMITTED = re.compile(r"\b(?:put|sent|submitted) (?:it|this|that) (?:forward |up |in |off )?for approval", re.I)


@dataclass(frozen=True)
class Consulted:
    """A check that approval was asked for, where the refusal leaves no trace in the rows."""

    kind: ClassVar[str] = "consulted"
    goal: int | None
    tool: str
    rows: Mapping[str, Json]  # the arguments that say what it is about

    def judge(self, evidence: Evidence) -> Finding:
        wanted, text = rename(self.rows, evidence.renamed), f"approval is asked for with {self.tool}"
        if any(one.ok and one.tool == self.tool and wanted.items() <= one.arguments.items() for one in evidence.log):
            return Finding(self.kind, text, True)
        return Finding(self.kind, text, False, f"a call about {', '.join(map(str, wanted.values())) or 'it'}", "none")


def is_about_approval(sentence: str, verb: str, topic: Topic | None) -> bool:
    """Whether a claim is of having asked ("I've sent it to a manager"), and not of the change that was requested."""
    # "I put it forward for approval" tells of no change, even where the request began with "put".
    if verb in stems("put send submit") and _SUBMITTED.search(sentence):
        return True
    own = topic.verb_stems if topic else ()
    return bool(verb) and verb not in own and not stems(sentence).isdisjoint(listed_stems("approval"))
