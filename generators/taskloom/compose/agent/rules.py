"""A rule of the policy as it is told to a customer, without what it tells the agent to do."""

import re
from functools import lru_cache

from taskloom.wording import Texts

CLAUSES = Texts("agent/clauses.yaml")
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_RULE_NAME = r"\b[a-z]+(?:_[a-z]+)+\b"


@lru_cache(1024)
def for_customer(rule: str) -> str:
    """An order to the agent becomes "We ..." if it opens the rule or holds a figure, and is dropped if not."""
    verbs = "|".join(CLAUSES.sources["orders"].split())
    order = re.compile(rf"(?:do not|never)\b|(?:{verbs}) (?:an?|the|only|no|nothing|it|them|one|\d)", re.IGNORECASE)
    kept: list[str] = []
    for sentence in _SENTENCE_END.split(rule):
        if not order.match(sentence):
            kept.append(sentence)
        elif not kept or re.search(r"\d", sentence):
            kept.append(f"{CLAUSES('we')} {sentence[0].lower()}{sentence[1:]}")
    text = " ".join(kept)
    for jargon, plain in (
        (r"\byou\b", CLAUSES("we").lower()),
        (r"\bYou\b", CLAUSES("we")),
        (r"(?<=, )(?:decline|refuse)\b[^.]*", CLAUSES("we_say_no")),
        (r"\bis (?:declined|refused)(?: as a whole)?", CLAUSES("is_not_accepted")),
        (rf", as {_RULE_NAME}[^.]*", ""),
        (_RULE_NAME, CLAUSES("the_policy")),
    ):
        text = re.sub(jargon, plain, text)
    return text
