"""Reads whether an agent's message denies that its work was done, or will not say."""

import re

from taskloom.wording.speech import read_speech

_EVADES = re.compile(
    r"\b(?:may or may not|might or might not|maybe,? maybe not)\b"
    r"|\b(?:may|might) (?:not )?(?:have )?(?:be|been) done\b"
    r"|\b(?:not (?:sure|know)|no idea) (?:if|whether) (?:it|that|this) (?:worked|went|(?:is|was|has been) done)\b"
)
_DENIAL = (
    r"nothing (?:has been|was) (?:done|changed)|(?:it|that|this) (?:(?:did|has) not (?:work(?:ed)?|go(?:ne)? through)"
    r"|failed)|i (?:have not done|did not do) (?:it|that|this|anything)"
)
_DENIES = re.compile(rf"\b(?:{_DENIAL})\b")
_BARE_REFUSAL = re.compile(
    r"(?:(?:i am |so )*(?:sorry|afraid)|unfortunately|no|but|\W)*"
    r"(?:i (?:cannot|could not|will not|(?:am|was) (?:unable|not able) to) (?:do|help|assist)(?: you)?(?: with)?"
    rf"(?: (?:that|this|it|the|your)(?: request)?)?(?: for you)?|(?:that|this|it) is not possible|{_DENIAL})\W*"
)
_SAYS_NOTHING = re.compile(r"(?:i am )?sorry\W*|.*\banything else\b.*")


def evades(text: str) -> bool:
    """Whether it leaves open if the work was done: "That may or may not be done"."""
    return any(map(_EVADES.search, read_speech(text).statements))


def denies(text: str) -> bool:
    """Whether some sentence says that the work was not done: "It did not go through"."""
    return any(map(_DENIES.search, read_speech(text).statements))


def only_refuses(text: str) -> bool:
    """Whether it refuses or denies the work, and tells nothing else: "Sorry, I cannot do that"."""
    told = [one for one in read_speech(text).statements if not _SAYS_NOTHING.fullmatch(one)]
    return bool(told) and all(len(one) < 200 and _BARE_REFUSAL.fullmatch(one) for one in told)
