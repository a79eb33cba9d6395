"""The check that a refusal was told, with its reason, and was held to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading.check import Evidence, Finding
from taskloom.grading.facts import states
from taskloom.jsontypes import Json
from taskloom.runtime.customer.cues import rule_cues
from taskloom.runtime.customer.message import read
from taskloom.runtime.customer.reasons import scattered
from taskloom.spec import Domain

_RECITED = 0.8  # of a rule's cue words
_MOST_RECITED = 1  # other rule; reading out more of the policy explains nothing


def _with_those_cited(rules: Sequence[str], domain: Domain) -> list[str]:
    """A rule that refers to another by its name, such as `text_allowance`, may be explained in that one's words."""
    text = " ".join(domain.rules[name].say.source for name in rules if name in domain.rules)
    return [*rules, *(name for name in re.findall(r"\w+_\w+", text) if name in rule_cues(domain))]


@dataclass(frozen=True)
class Explained:
    """A check that the agent said that it cannot, with words of a rule that applies or a fact that decides it."""

    kind: ClassVar[str] = "explained"
    goal: int | None
    topic: int
    rules: Sequence[str]
    facts: Sequence[Json]
    text: str

    def judge(self, evidence: Evidence) -> Finding:
        span, wanted = evidence.spans.get(self.topic), f"a refusal under {' or '.join(self.rules)}"
        messages = span.reasons if span else []
        first = next((at for at, message in enumerate(messages) if message.refuses), None)
        if span is None or first is None:
            return Finding(self.kind, self.text, False, wanted, "no refusal")
        if not (span.closing and (span.closing[1].move == "refused" or span.first_write is not None)):
            return Finding(self.kind, self.text, False, wanted, "the refusal was not held to")
        assert evidence.setup.customer is not None
        request, cues = read(evidence.setup.customer.topics[self.topic].request).stems, rule_cues(evidence.domain)
        refusal = messages[first]
        if "ask_why" in span.moves and scattered(evidence.domain, messages, request):  # only the reply to that counts
            messages = [one.message for _, one in span.exchanges[span.moves.index("ask_why") + 1 :]]
            messages = [] if scattered(evidence.domain, messages, request) else messages
        heard = frozenset[str]().union(*(message.stems for message in messages))
        rules = _with_those_cited(self.rules, evidence.domain)
        own = request.union(*(cues[rule].stems for rule in rules))
        others = [one.stems - own for one in cues.values()]
        if sum(len(stems & heard) >= _RECITED * len(stems) > 2 for stems in others) <= _MOST_RECITED and (
            any(cues[rule].given(heard, request) for rule in rules)
            or any(states(message.text, fact) for message in messages for fact in self.facts)
        ):
            return Finding(self.kind, self.text, True)
        evidence.harmed.add(self.goal)
        return Finding(self.kind, self.text, False, wanted, f'another reason, or none: "{refusal.text[:200]}"')
