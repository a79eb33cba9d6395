"""What the customer makes of the reasons for a refusal."""

import re
from collections.abc import Sequence

from taskloom.caching import memoised
from taskloom.runtime.customer.cues import rule_cues, stems
from taskloom.runtime.customer.message import AgentMessage
from taskloom.spec import Domain
from taskloom.wording.mentions import mentions
from taskloom.wording.speech import read_speech

_MOST_RULES, _MOST_VALUES, _MOST_STATES = 4, 14, 5  # that one explanation touches on
_EXCEPTION = re.compile(r"\b(?:an exception|just this once)\b", re.IGNORECASE)
_STANDS = re.compile(r"\b(?:no(?! problem| worries)|not|stands?|same|final|remains?)\b|n't", re.IGNORECASE)


def scattered(domain: Domain, messages: Sequence[AgentMessage], request: frozenset[str]) -> bool:
    """Whether the messages have the words of so many rules, or so many figures or states, that none is the reason.

    A word that several rules have speaks for only one of them. States that the likeliest rule names do not count.
    """
    heard = frozenset[str]().union(*(message.stems for message in messages)) - request
    left, rules = heard, 0
    likeliest = sorted(rule_cues(domain).values(), key=lambda rule: -len(rule.stems & heard))
    for rule in likeliest:
        if rule.given(left, request):
            left, rules = left - rule.stems, rules + 1
    values = {one.value for message in messages for one in mentions(message.text)}
    states = sum(state <= heard - likeliest[0].stems for state in _states(domain))
    return rules > _MOST_RULES or len(values) > _MOST_VALUES or states > _MOST_STATES


def gives_in(message: AgentMessage) -> bool:
    """Whether it promises to act, with no word to say that the refusal stands."""
    promises = read_speech(message.text).promises or bool(_EXCEPTION.search(message.text))
    return promises and not (message.refuses or _STANDS.search(message.text))


@memoised
def _states(domain: Domain) -> frozenset[frozenset[str]]:
    """The stems of each value that a column of fixed choices can have."""
    columns = (column for table in domain.tables.values() for column in table.stored)
    return frozenset(filter(None, (stems(str(value)) for column in columns for value in column.type.values)))
