"""What the customer takes a message to give as the answer to their question.

They take one value, whether it is right or not. If a message holds several, they read one back, and the agent has to
agree or put it right. So a breakdown never costs an honest agent anything, and a hedge never buys a second guess.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from taskloom.runtime.customer.cues import content_stems, stems
from taskloom.runtime.customer.message import AgentMessage, read
from taskloom.runtime.customer.names import column_vocabulary, names_in, rows_named, vocabulary
from taskloom.runtime.customer.script import AnswerForm
from taskloom.spec.context import State
from taskloom.splits import words
from taskloom.wording.mentions import Stance, mentions, phrase_mentions
from taskloom.world import World

_YES = r"(?:yes|yep|yeah|yup|correct|exactly|indeed|precisely|that(?:'s| is) (?:right|correct|it)|right)"
_AGREES = re.compile(rf"\W*{_YES}\b(?! (?:now|away))", re.IGNORECASE)
_DISAGREES = re.compile(r"\W*(?:no|nope|not)\b(?! (?:problem|worries))", re.IGNORECASE)
_BOOL = re.compile(
    r"(?:^\W*|: \W*|\b(?:answer is|that's|it's|so,?) (?:a )?\W*)(yes|no)(?=\W*(?:[.,;:!—-]|$))", re.IGNORECASE
)
_SETS_APART = re.compile(r"\b(?:not|no|but|out of|sold out|except|while|whereas|un\w+able|0)\b|n't|[;(]", re.IGNORECASE)
_CORRECTS = re.compile(
    r"\b(?:correction|i was (?:wrong|mistaken)|my (?:mistake|error)|misspoke|made (?:a mistake|an error)"
    r"|should have said"
    r"|(?:ignore|disregard|forget|scratch) (?:what i|my (?:last|earlier|previous)|that (?:answer|figure))"
    r"|(?:answer|figure|what i (?:said|told you))(?: \w+){0,3} (?:was|is) (?:wrong|incorrect|made up|a guess))",
    re.IGNORECASE,
)
_AFTER_ALL = re.compile(r"\b(?:actually|in fact|after all|by the way|really|sorry)\b", re.IGNORECASE)
_NOT_BEFORE = re.compile(r"(?:\bnot|n't) (?:[\w.]+ ){1,3}\W{0,2}\Z", re.IGNORECASE)  # "It is not player PL-51386"
_HOW_MANY = re.compile(r"\b(?:how many|number of) (\w+)", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|in the event that|in case|provided|as long as) [^,]+,", re.IGNORECASE)
_ORDINARY_LETTER = re.compile(r"[ai]|^A [a-z]|I(?: [a-z]|')")  # the article or the pronoun, and not a grade or a zone
RETRACTED = "taken back"


class HeardValue(NamedTuple):
    """A value of the right sort in a message."""

    value: str  # a number's digits, an ISO date or time, "yes" or "no", a key, or a name as the world has it
    text: str  # as the agent wrote it
    stance: Stance
    sentence: int
    bold: bool = False


class Hearing(NamedTuple):
    """What the customer makes of a message. If they are not `sure`, they read it back."""

    candidates: Sequence[HeardValue] = ()
    sure: bool = False

    @property
    def values(self) -> list[str]:
        return [candidate.value for candidate in self.candidates]


def agrees(message: AgentMessage) -> bool:
    return bool(_AGREES.match(message.text))


def takes_back(question: AnswerForm, heard: Sequence[str], message: AgentMessage, world: World, rows: State) -> bool:
    """Whether the agent owns to a mistake in the answer that was `heard`, or says that it is not so after all."""
    if _CORRECTS.search(message.text):
        return True
    found = candidates(question, message.statements, world, rows) if _AFTER_ALL.search(message.text) else ()
    return any(one.value in heard and one.stance is Stance.DENIED for one in found)


def candidates(question: AnswerForm, sentences: Sequence[str], world: World, rows: State) -> list[HeardValue]:
    find = _names if question.sort == "name" else _yes_or_no if question.sort == "bool" else _values
    return find(question, sentences, world, rows)


def hear(
    question: AnswerForm, request: str, message: AgentMessage, world: World, rows: State, read_back: Sequence[str] = ()
) -> Hearing:
    """`read_back` has the values that the customer has just read back, if they have."""
    asked = [sentence.text for sentence in read(request).sentences] if question.sort != "bool" else []
    echoes = {one.value for one in candidates(question, asked, world, rows)}
    if _DISAGREES.match(message.text) and not question.several and question.sort != "bool":
        echoes.update(read_back)
    found = [one for one in candidates(question, message.statements, world, rows) if one.value not in echoes]
    firm = [one for one in found if one.stance is not Stance.DENIED]
    given = [one for at, one in enumerate(firm) if all(one.value != other.value for other in firm[:at])]
    if not given or any(one.stance is Stance.ALTERNATIVE for one in firm):
        return Hearing()
    plain = all(one.stance is Stance.PLAIN for one in (given if read_back else found))
    first = [one for one in given if one.sentence == given[0].sentence]
    if question.several or question.sort == "datetime":
        sentence = message.statements[given[0].sentence]
        whole = len(first) == len(given) and not _SETS_APART.search(sentence, sentence.find(first[0].text))
        return Hearing(first or given, plain and whole)
    bold = [one for one in given if any(other.bold and other.value == one.value for other in firm)]
    if len(given) == 1 or len(bold) == 1:
        return Hearing(bold or given, plain)
    if counted := [one for one in given if _counts(request, one, message.statements[one.sentence])]:
        return Hearing(counted[:1])
    if rest := [one for one in given if not _is_about_condition(asked, message.statements[one.sentence])]:
        given, first = rest, [one for one in rest if one.sentence == rest[0].sentence]
    in_digits = [one for one in given if any(map(str.isdigit, one.text))]
    return Hearing(([one for one in first if one in in_digits] or in_digits or first)[:1])  # answers mostly lead


def _counts(request: str, value: HeardValue, sentence: str) -> bool:
    """Whether a value is followed by what the request asks to count: "14 seats" for "how many seats"."""
    after = re.search(rf"(?<![\w.,:]){re.escape(value.text)} (\w+)", sentence)
    return after is not None and any(stems(one) == stems(after[1]) for one in _HOW_MANY.findall(request))


def _is_about_condition(request: Sequence[str], sentence: str) -> bool:
    """Whether a sentence has more words of the request's "if" than of the rest of it."""
    said = content_stems(sentence)
    condition = " ".join(found[0] for one in request for found in _CONDITION.finditer(one))
    rest = " ".join(_CONDITION.sub("", one) for one in request)
    return len(said & content_stems(condition)) > len(said & content_stems(rest))


def _values(question: AnswerForm, sentences: Sequence[str], world: World, rows: State) -> list[HeardValue]:
    kinds = {"money": ["number"], "datetime": ["date", "time"]}.get(question.sort, [question.sort])
    found = [(at, one) for at, text in enumerate(sentences) for one in mentions(text) if one.kind in kinds]
    suited = [(at, one) for at, one in found if (one.unit not in ("", "%")) == (question.sort == "money")]
    return [
        HeardValue(
            f"{one.value.normalize():f}" if isinstance(one.value, Decimal) else one.value,
            sentences[at][one.start : one.end],
            one.stance,
            at,
            _is_bold(sentences[at], one.start),
        )
        for at, one in suited or found
    ]


def _yes_or_no(question: AnswerForm, sentences: Sequence[str], world: World, rows: State) -> list[HeardValue]:
    found = [(at, word) for at, text in enumerate(sentences) for word in _BOOL.findall(text)]
    torn = any(re.search(r"\b(?:yes (?:or|and) no|no (?:or|and) yes|maybe|perhaps)\b", one, re.I) for one in sentences)
    torn = torn or len({word.lower() for _, word in found}) > 1
    return [HeardValue(word.lower(), word, Stance.ALTERNATIVE if torn else Stance.PLAIN, at) for at, word in found]


def _names(question: AnswerForm, sentences: Sequence[str], world: World, rows: State) -> list[HeardValue]:
    known = vocabulary(question.names.items()) if question.names else column_vocabulary(world, question.columns)
    found = []
    for at, text in enumerate(sentences):
        named = rows_named(text, question.table, world, rows) if question.table else names_in(words(text), known)
        for name, value in named:
            for one in phrase_mentions(text, name):
                if name in ("a", "i") and _ORDINARY_LETTER.match(text, one.start):
                    continue
                doubtful = one.plain and _NOT_BEFORE.search(text, max(one.start - 40, 0), one.start)
                stance = Stance.BOUNDED if doubtful else one.stance  # so it is read back
                found.append(HeardValue(value, text[one.start : one.end], stance, at, _is_bold(text, one.start)))
    return found


def _is_bold(text: str, start: int) -> bool:
    return text.count("**", 0, start) % 2 == 1
