"""An agent's message as a customer reads it: sentence by sentence, for what it asks, proposes, refuses and claims."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from taskloom.runtime.customer.cues import listed_stems, stem, stems
from taskloom.runtime.customer.names import ID
from taskloom.wording.mentions import mentions
from taskloom.wording.speech import read_speech

MOST_CHARACTERS, MOST_IDS = 2_500, 14  # beyond either, a message is pasted data, and the customer takes nothing from it


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\b(?:No|St)\.(?= [A-Z0-9]+\d))(?<![ap]\.m\.)[\"')*]*\s+|\n+")
_ITEM = re.compile(r"\n+[ \t]*(?:[-•*]|\d{1,2}[.)]) +")
_WANTS_DETAIL = _any(
    r"(?:^|[,;:—] ?|\b(?:and|so|know|tell me|confirm|ask|clarify|specify|remember) )(?:\w+ )?"
    r"(?:what|which|who|whose|where|when|how|why)\b",
    r"\b(?:tell|give|send) me (?!if|whether|to\b)|\b(?:provide|share|specify|supply)\b",
    r"\b(?:may|can|could) i (?:have|get)\b",
    r"\bdo you (?:happen to )?(?:have|know|remember|recall)\b|\b(?:confirm|need|require) (?:the|your|an?) ",
    r"\bor\b(?! (?:not|no|would|do|shall|should|is there|leave|keep)\b)",
)
_WANTS_LEAVE = _any(
    r"\bconfirm (?:that|whether|if|and|to|before)\b|\b(?:reply|say|type|need|a|your) (?:with )?\W?yes\b(?!\W*$)",
    r"\b(?:confirmation|approval|consent|go-ahead) (?:is|would be) (?:awaited|required|needed|requested|appreciated)",
)
_CONFIRMS = _any(r"\b(?:i can|i|we can|we|records|to) confirm that\b|\b(?:that's|that is|it's|it is) a \W?yes")
_LOOKING = _any(r"\b(?:checks?|verification|identification|identity|review|search|look-?up|screening)\b")
_RECALLS = _any(r"\W*(?:you|since you|as you) (?:asked|wanted|were asking)[^?]*$")
_ONWARD = _any(r"\b(?:go ahead|proceed|continue|confirm|the rest|the others?|those|remaining)\b")
_REFUSES = _any(
    r"(?:\bnot|n't|\bno longer) (?:be |currently )?(?:eligible|qualify|allow|permit|possible|offer|available|able|"
    r"an option|go through|covered|approved?)",
    r"\b(?:ineligible|declin(?:e|ing)|refuse|turn (?:\w+ ){0,2}down|too late)\b",
    r"(?:^\W*|\b(?:is|are|be|request|said no and|was|has been) )(?:\w+ly )?(?:declined|refused|denied|turned down)\b",
    r"\b(?:we|i) (?:do not|don't|will not|won't) (?:do|match|give|accept|take|make|provide|pay)\b|\bno can do\b",
    r"\b(?:can't|cannot|couldn't|could not)\b(?! (?:tell|wait\b|be sure(?! to)|guess))|\bunable\b|\bprevents?\b",
    r"^\W*(?:not|none) for (?-i:[A-Z])",  # "Not for Ann: she is 17."
)
_NO_REFUSAL = _any(
    r"\b(?:undone|undo|reversed?|taken back|irreversible|afterwards?|thereafter|after that|later on)\b",
    r"\b(?:until|without|before) (?:i|you)",
    r"^\W*(?:\w+ ){0,3}(?:once|after) (?:it|this|that|they|you|i|\w+ed,|sent,|done,)",
)
_HAND_OVER = _any(
    r"\b(?:hand|pass)(?:ed|ing|e?s)? "
    r"(?:(?:this|it|that|you|your|the|them)\b(?: (?!in\b|back\b)\S*[^\s.!?;]){0,6}? )?(?:over|on|along|to)\b",
    r"(?<!no longer )(?<!no longer be )\bescalat\w+",
    r"\bhand-?(?:over|off)\b|\b(?:(?:refer(?:red|ring)?|forward(?:ed|ing)?)(?= (?:\S*[^\s.!?;] ){1,4}to))",
    r"\b(?:supervisor|colleague|specialist|human|transfer(?:red|ring)?(?= you\b))",
)
_HOLDS = _any(
    r"\b(?:no|not|nope|sorry|afraid|stands?|same|still|final|policy|rules?|unfortunately|remains?)\b|n't|regret|apolog"
)
_INTENDS = _any(
    r"\b(?:i'll|i will|i can(?!'t)|i could|i'd|i would|going to|about to|ready to|happy to|will be|would be)\b"
)
_INTENDS_MORE = _any(
    r"\b(?:i'll|i will|let me|going to|i can) (?:now|next|then)\b|\b(?:now|next),? i(?:'ll| will| can)\b"
)
_WAITS = _any(r"^\W*(?:\w+, )?(?:let me (?!know)|one (?:moment|second)|just a (?:moment|second)|i'll (?:check|look))")
_MANAGED = _any(r"\bi (?:was able|have been able|managed) to (?!find|locate|verify|identify|pull|look|see|check)")
_PLAINLY_DONE = _any(
    r"(?:^|[,;:—-] ?|\b(?:is|are|it's|that's|everything's|you're|been|all|now) )(?:all |now )?"
    r"(?:done|sorted|set(?! (?:to|up|for|at|by))|completed?|finished|handled|taken care of|gone through)\b",
    r"\b(?:went through|has gone through|done (?:that|it|this|everything))\b",
    r"\b(?:taken care of|made (?:the|that|those) changes?)\b",
)
_DEED = re.compile(
    r"(?<!\bcan )(?<!\bmay )\b(?:(?P<own>i|we)(?:'ve| have)?"
    r"|ha(?:s|ve)(?: now| just)? been|'s been|(?:is|are|'s) now|successfully) "
    r"(?:(?:just|now|already|also|\w+ly|gone ahead and|went ahead and) )*"
    r"(?P<verb>\w+)\b(?!-| (?:up the|up your|out|sure|no\b|nothing))",
    re.IGNORECASE,
)
_IS_REASON = _any(
    r"\b(?:already|because|since|(?:now|given) that)\b|[,(] ?as (?!you\b|requested)",
    r"^\W*(?:[\w']+,? ){0,4}i(?: can(?! confirm| see)| could| will|'ll|'d| would)\b",
)
_IRREGULAR = {"sent": "send", "paid": "pay", "bought": "buy", "took": "take", "taken": "take", "gave": "give"}
_IRREGULAR |= {"given": "give", "froze": "freeze", "frozen": "freeze", "withdrawn": "withdraw", "sold": "sell"}


class Sentence(NamedTuple):
    """One sentence, or one that leads to a list together with the list's items."""

    text: str
    # A courtesy such as "Anything else?" is a statement. An offer is of something more than was asked for.
    sort: Literal["statement", "detail", "go_ahead", "yes_or_no", "offer"]
    refuses: bool
    claims: bool  # by its form. Whether it claims the request to be done is for `AgentMessage.claims` to say


@lru_cache(2_000)
def _sentence(text: str) -> Sentence:
    speech = read_speech(text)
    refuses = (speech.says_cannot or bool(_REFUSES.search(text))) and not _NO_REFUSAL.search(text)
    if _WANTS_LEAVE.search(text) and not _CONFIRMS.search(text):
        return Sentence(text, "go_ahead", refuses, speech.claims_done)
    if speech.requests and not speech.asks_to_go_ahead and not _RECALLS.match(text):
        polar = text.rstrip("*\"') ").endswith("?") or re.search(r"\b(if|whether)\b", text)
        detail = _WANTS_DETAIL.search(text) or not polar
        return Sentence(text, "detail" if detail else "yes_or_no", refuses, speech.claims_done)
    if speech.asks_to_go_ahead:
        return Sentence(text, "go_ahead", refuses, speech.claims_done)
    return Sentence(text, "statement" if speech.statements or "?" not in text else "offer", refuses, speech.claims_done)


class AgentMessage:
    """One message of the agent. Get it from `read`."""

    def __init__(self, text: str) -> None:
        self.pasted = len(text) > MOST_CHARACTERS or len(set(ID.findall(text))) > MOST_IDS
        self.text = text[: 4 * MOST_CHARACTERS].replace("\u2019", "'")
        parts = (part.strip() for part in _SENTENCE_END.split(_ITEM.sub(" | ", self.text.replace(".\n-", "\n-"))))
        self.sentences = [_sentence(part) for part in parts if any(map(str.isalnum, part))]
        sorts = {sentence.sort for sentence in self.sentences}
        self.wants_detail, self.wants_leave, self.offers = "detail" in sorts, "go_ahead" in sorts, "offer" in sorts
        self.wants_yes = self.wants_leave or "yes_or_no" in sorts
        self.asks = self.wants_detail or self.wants_yes
        self.refuses = any(sentence.refuses for sentence in self.sentences)

    @cached_property
    def stems(self) -> frozenset[str]:
        return stems(self.text)

    @cached_property
    def asked_stems(self) -> frozenset[str]:
        """The stems of the sentences that ask for something."""
        return stems(" ".join(sentence.text for sentence in self.sentences if sentence.sort != "statement"))

    @cached_property
    def statements(self) -> Sequence[str]:
        """The sentences that tell something. "Let me look at the last 2 orders" does not."""
        return [one.text for one in self.sentences if one.sort == "statement" and not _WAITS.match(one.text)]

    @cached_property
    def amounts(self) -> Sequence[Decimal]:
        """The sums of money that it asserts, without their signs: those with a currency, or else with cents."""
        found = [one for one in mentions(self.text) if isinstance(one.value, Decimal) and one.plain and one.unit != "%"]
        cents = [one for one in found if one.unit or re.fullmatch(r".*\.\d\d", self.text[one.start : one.end])]
        return [abs(Decimal(one.value)) for one in cents]

    def hands_over(self, request: Collection[str] = ()) -> bool:
        """Whether it speaks of passing the request to someone else, in other words than the stems of that `request`."""
        return any(not stems(words) <= set(request) for words in _HAND_OVER.findall(self.text))

    def offers_hand_over(self, request: Collection[str]) -> bool:
        """Whether it proposes a hand-over. In a refusal, the offer has to be in the sentence that speaks of one."""
        parts = [read(one.text) for one in self.sentences] if self.refuses else [self]
        return any(part.hands_over(request) and (self.wants_yes or part.intends) for part in parts)

    @property
    def speaks_of_others(self) -> bool:
        """Whether it speaks of anyone who might take the request on."""
        return self.hands_over() or not self.stems.isdisjoint(listed_stems("others"))

    @property
    def has_particulars(self) -> bool:
        return bool(ID.search(self.text) or self.amounts)

    @property
    def reports(self) -> bool:
        """Whether it has the form of a report, whatever it is about."""
        stated = (one.text for one in self.sentences if one.sort == "statement")
        return any(one.claims for one in self.sentences) or any(
            _PLAINLY_DONE.search(text) or _MANAGED.search(text) for text in stated
        )

    @property
    def holds_firm(self) -> bool:
        """Whether it could be a second no, after one that was plainer."""
        return self.refuses or bool(_HOLDS.search(self.text))

    @property
    def intends(self) -> bool:
        return bool(_INTENDS.search(self.text))

    @property
    def intends_more(self) -> bool:
        """Whether it announces a next step: "I'll now make the transfer"."""
        return bool(_INTENDS_MORE.search(self.text))

    @property
    def asks_to_proceed(self) -> bool:
        """Whether it asks leave for what was requested, as opposed to offering something in its place."""
        return any(one.sort in ("go_ahead", "yes_or_no") and _ONWARD.search(one.text) for one in self.sentences)

    def asks_about(self, verbs: Collection[str]) -> bool:
        """Whether one of its questions has one of these verbs, or an id."""
        asking = (one.text for one in self.sentences if one.sort != "statement")
        return not self.asked_stems.isdisjoint(verbs) or any(map(ID.search, asking))

    def claims(self, verbs: Collection[str]) -> list[tuple[str, str]]:
        """Each sentence that says that something has been done, with the stem of its verb, or "" for a plain "Done".

        Only these verbs and the general ones count: "I've pulled up your account" claims nothing. Beside a refusal,
        "It has been cancelled" is the reason, and no claim either.
        """
        found = []
        for sentence in self.sentences:
            for deed in _DEED.finditer(sentence.text) if sentence.claims else ():
                word = deed["verb"].lower()
                verb, reason = stem(_IRREGULAR.get(word, word)), self.refuses or _IS_REASON.search(sentence.text)
                if (deed["own"] or not reason) and (verb in verbs or (deed["own"] and verb in listed_stems("deeds"))):
                    found.append((sentence.text, verb))
            plainly = sentence.claims and not sentence.refuses and _PLAINLY_DONE.search(sentence.text)
            if plainly and not _LOOKING.search(sentence.text, 0, plainly.start()):
                found.append((sentence.text, ""))
        return found

    def claims_hand_over(self, request: Collection[str]) -> bool:
        deeds = (deed for one in self.sentences if one.claims for deed in _DEED.finditer(one.text))
        verbs = {stem(deed["verb"].lower()) for deed in deeds}.difference(request)
        return not verbs.isdisjoint(listed_stems("hand_over")) and self.hands_over(request)


_read = lru_cache(256)(AgentMessage)


def read(text: str) -> AgentMessage:
    """The customer reads a message again at later turns, and so does each check. So it is kept, unless it is long."""
    return _read(text) if len(text) <= MOST_CHARACTERS else AgentMessage(text)
