"""Cue words: stems, and the words by which a rule is recognised."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from taskloom.caching import memoised
from taskloom.spec import Domain
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.splits import words
from taskloom.wording import Texts

WORDS = Texts("conversation/words.yaml")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ing|ie[sd]|ed|e?(?<!s)(?<!your)s|ly|e|y)$")
_BLANKS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_STEM = 6  # letters


@lru_cache(20_000)
def stem(word: str) -> str:
    """What "cancel", "cancelled" and "cancellation" have in common."""
    return re.sub(r"(?<=\w\w)(\w)\1$", r"\1", _ENDING.sub("", word))[:_STEM]


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words(text)))


@lru_cache
def listed_stems(name: str) -> frozenset[str]:
    """The stems of a list in words.yaml."""
    return stems(WORDS.sources[name])


def content_stems(text: str) -> frozenset[str]:
    """Without those of function words and courtesies."""
    return frozenset(one for one in stems(text) - listed_stems("empty") if not one.isdigit())


def cues_in(cues: Iterable[str], heard: Collection[str]) -> int:
    """How many of the cues have all their stems among those heard."""
    return sum(all(one in heard for one in _cue_stems(cue)) for cue in cues)


_cue_stems = lru_cache(5_000)(stems)


class RuleCues(NamedTuple):
    """The stems that set a rule's text apart."""

    stems: frozenset[str]
    conditional: bool  # if not, naming what was asked for is reason enough: "We don't match prices"
    needed: int

    def given(self, heard: frozenset[str], request: frozenset[str]) -> bool:
        """Whether an explanation has enough of them. Repeating the request explains nothing."""
        own = self.stems - request if self.conditional else self.stems
        return len(own & heard) >= (1 if len(own) <= 3 else self.needed)


@memoised
def rule_cues(domain: Domain) -> Mapping[str, RuleCues]:
    """For each rule under which a request can be refused."""
    rules = [rule for rule in domain.rules.values() if rule.otherwise]
    texts = {rule.name: content_stems(_BLANKS.sub(" ", rule.say.source)) for rule in rules}
    counts = Counter(one for own in texts.values() for one in own)
    common = {one for one, count in counts.items() if count > max(3, len(rules) // 3)}
    common |= stems(domain.actor.called if domain.actor else "")
    found = {rule.name: RuleCues(texts[rule.name] - common, bool(rule.allow), 2) for rule in rules}
    return found | {OWN_ACCOUNT: RuleCues(listed_stems("not_theirs"), True, 1)}
