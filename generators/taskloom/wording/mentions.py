"""Reads how a free text puts each value or phrase: plainly, or denied, bounded, scaled or as one of several.

Only a few words on each side of a mention are read, so the time is linear in the text. It is a reading by rule: it
knows the usual turns of English, and takes what it does not know as plain.
"""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from taskloom.splits import normalise, words
from taskloom.wording.values import DASHES, ValueKind, WrittenValue, values_in


class Stance(StrEnum):
    """How a text puts a value."""

    PLAIN = "plain"
    DENIED = "denied"  # "not 5", "5 is wrong"
    BOUNDED = "bounded"  # "over 5", "5 or more", "between 5 and 9", "before 5 March"
    SCALED = "scaled"  # "half of 5", "5 * 2", "$5m"
    ALTERNATIVE = "alternative"  # "5 or 6", "maybe 5"


class TextMention(NamedTuple):
    """A value or a phrase in a text, and how the text puts it. The other fields are those of a `WrittenValue`."""

    start: int
    end: int
    kind: ValueKind
    value: Decimal | str
    unit: str = ""
    spelled: bool = False
    stance: Stance = Stance.PLAIN

    @property
    def plain(self) -> bool:
        return self.stance is Stance.PLAIN


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")  # an accent may be a character of its own
_REACH = 80  # characters before a mention that are read
_CLAUSE_END = re.compile(r"(?s:.*)(?:[,;:!?|\n\t]|   |\.\s|\s[-\u2013\u2014]\s|\u2014|\b(?:but|and|because|so|with)\s)")
_BLOCKQUOTE = re.compile(r"\n *(?:> )+")
_TOKEN = re.compile(r"[^\W_]+(?:'[a-z]+)?|(?<![-=\w/\"])>=?|<=?(?!-)|!=|[≤≥≠±]")

# Words that may stand between a denial and what it denies. After any other, as in "has not paid 3 bills", it stands.
_LINKING = (
    "be|been|being|is|was|it|a|an|quite|exactly|actually|really|even|yet|at all|currently|in fact|going|equal|equals|to"
    "|of|on|at|in|for|come|amount|total|cost|make|have|get|owe|due|charged|refunded|worth|arrive|about|around|near"
    "|close|include|including|revenue|balance|price"
)
_DENIES = _compiled(
    r"(?:\b(?:not|never|neither|nor|cannot|no longer|nowhere|no way|by no means|\w+n't|isnt|wasnt)"
    rf"(?: (?:{_LINKING})){{0,4}}(?<!\bhave)|\bnot have|n't have"
    r"|\b(?:rather than|instead of|other than|except(?: for)?|excluding|far from|different from|differs from|unlike"
    r"|no|wrongly|incorrectly|mistakenly|ignore|disregard)(?: on| at)?|!=|≠)\Z"
    r"|\b(?:not|never|\w+n't|rather than|instead of|except)(?: on)? the\Z"
    r"|(?:\bnot|n't|\bcannot) (?:true|the case|think|believe|say|confirm)\b|\b(?:false|untrue|wrong to say) that\b"
    r"|\b(?:doubt|deny) (?:that|it|the)\b"
)
_ALL_BUT = _compiled(r"\b(?:any|every)\w*(?: \w+)? but\W{1,4}\Z|(?:\bnot|(?<!\w )\b(?:wrong|incorrect|false)): ?\Z")
_DENIES_NOTHING = _compiled(
    r"(?:\b(?:no|nobody|none|nothing)\b|(?:\bnot|n't) .*\bany).* (?:except(?: for)?|other than)\Z"
    r"|(?:\bnot|n't|\bnever) (?:ignore|disregard)\Z|\bwhether or not\Z"
)
_ARRIVES = _compiled(
    r"\b(?:add(?:s|ed|ing)?|sum(?:s|med)?|went|gone|moved|climbed|br(?:ings?|inging|ought)(?: \w+){1,3}) up to\Z"
    r"|\b(?:(?<!\bit )(?<!\bthat )is|are|now|already) up to\Z"  # "North is up to 5", but "it is up to 5" bounds it
)
_NEITHER = _compiled(r"neither(?: .* nor)?")  # which denies what is said of the names: "Neither A nor B paid"
_PREDICATE = re.compile(r"(?: nor [^.;\n]{1,60}?)? (?!nor\b)[a-z]+\b")
_FORMULA = re.compile(r"(?:\)|\b[A-Z]{1,3}\d+) ?[*/^+] ?\Z")
_DOUBTS = _compiled(r"\b(?:either|or|maybe|perhaps|possibly|(?:might|may|could) be|whether it(?:'s| is))\Z")
_COMPARED = r"(?:more|less|fewer|greater|higher|lower|larger|smaller|bigger|earlier|later|sooner) than(?: or equal to)?"
_BOUNDS = {
    "number": _compiled(
        rf"(?:\b(?:{_COMPARED}|over|under|above|below|beyond|at least|at most|up to|upwards of|in excess of"
        r"|exceed(?:s|ed|ing)?|nearly|almost|short of|shy of|as (?:much|many|high|low|little|few) as)|[<>]=?|[≤≥±])\Z"
    ),
    "date": _compiled(rf"(?:\b(?:{_COMPARED}|before|after|prior to)(?: the| \w+day)?|[<>]=?|[≤≥])\Z"),
    "phrase": _compiled(r"\A(?:before|after)\Z"),
}
_BOUNDS["time"] = _BOUNDS["date"]
_SCALES = _compiled(
    r"\b(?:(?:half|thirds?|quarters?|fifths?|tenths?|fraction|multiple|percent|root|square|opposite|inverse) of"
    r"|half|twice|double|triple|thrice|(?:two|three|four|five|ten|\d+) times)\Z"
)

_UNIT = r"(?: ?(?!or\b|and\b|to\b|is\b|x\b)[a-z]{1,12}\b)?"  # the word after a number may say what it counts
_MARKS = r"[*_\"'`]{0,3}"
_WRONG = r"(?:wrong|incorrect|false|untrue|a mistake|an error)\b"
_NOT_IT = (
    r"(?:right|correct|true|accurate|it|included|(?:one of|among) th(?:em|ese|ose)"
    r"|the (?:one|answer|figure|value|total|amount|date))\b"
)
_THEN_DENIED = _compiled(
    rf"{_MARKS}{_UNIT}(?:,? \(?(?:(?:which|that|this) )?(?:is|was|would be)(?: {_WRONG}|(?: not|n['\u2019]t) {_NOT_IT})"
    rf"| \((?:not|{_WRONG}|not {_NOT_IT})\)|\? no\b)"
)
_THEN_BOUNDED = _compiled(
    r"\+(?! ?\d)|-?ish\b"
    rf"|{_UNIT},? \(?(?:(?:or|and) (?:more|less|fewer|higher|lower|greater|above|below|over|under|up|later"
    r"|earlier|after|before)|at (?:the )?(?:least|most))(?=\s*(?:[.,;:!?)|\n]|\Z))"
    rf"|{_UNIT} (?:or (?:more|less|fewer)\b|±|\+/-|plus or minus|give or take)"
)
_THEN_SCALED = _compiled(
    r"(?:mm?|b|e[+-]?\d+)\b|[²³‰]| ?(?:(?-i:M|B|MM)|mil|mln|mio|grand|lakhs?|crores?|dozen|squared|cubed|halved|doubled"
    r"|(?:hundred|thousand|million|billion)(?:s|ths?)?|per mille|basis points|bps|times (?:two|three|ten|that|as))\b"
    r"(?![-']\w)| \(?in (?:thousands|millions|billions)\b"
)
_THEN_DOUBTED = _compiled(
    rf"{_MARKS}(?:,? \(?or (?:maybe|perhaps|possibly|else|something)\b| \((?:\?|maybe|a guess)\))"
)
_THEN_OR = _compiled(rf"{_MARKS} \(?or\b(?! (?:we|you|(?-i:I)|let|suggest|propose|tell|reply)\b)")

# What stands between two values.
_OR = _compiled(
    rf"{_MARKS}{_UNIT}[,;.]? \(?(?:(?:and/)?or(?: (?:maybe|perhaps|possibly|else|even|rather|it (?:is|could be)))?"
    rf"|maybe|perhaps|possibly|alternatively|if not),?(?: on| at| the)? {_MARKS}"
)
_COMMA = _compiled(rf"{_UNIT}, ")
_TO = _compiled(rf"{_UNIT} (?:to|through|thru) | ?(?:[{DASHES}~]|\.\.\.?) ?")
_AND = _compiled(rf"{_UNIT} and ")
_OPERATOR = _compiled(r" ?[*\u00d7÷^x+] ?| (?:times|plus|divided by|multiplied by) ")
_CHANGES = _compiled(
    r"\b(?:ros|ris|fell|fall|up\b|down|chang|increas|decreas|went|go|mov|gr[eo]w|drop|reduc|rais|lower|cut|climb|slip"
    r"|declin|jump|updat|improv|adjust|set\b)"
)
_RESTATES = _compiled(rf"{_UNIT} (?:above|below|over|under|short|more|less|fewer|per|each|a)\b")
LIMIT_WORDS = (
    r"(?:target|limit|cap|ceiling|budget|goal|quota|allowance|allowed|threshold|benchmark|forecast|m(?:in|ax)imum)"
)
_THEN_LIMIT = _compiled(rf" \(?(?:(?:above|below|over|under) (?:the )?)?{LIMIT_WORDS}\b")
_OVER_LIMIT = _compiled(rf"[a-z] ?/ ?(?:[a-z]+ ){{0,2}}{LIMIT_WORDS}\b")  # a heading such as "Sales / target"
_THEN_EQUALS = re.compile(r" ?= ?\W{0,4}\d")
_THEN_SLASH = re.compile(r" ?/ ?\W?\d")
_THEN_WORD = re.compile(r" [a-z]")


@lru_cache(32)  # one text is asked for many facts in a row
def mentions(text: str) -> Sequence[TextMention]:
    """Each number, amount, date and time in a text, in order."""
    values = list(values_in(text))
    leads = [_lead(text, one.start, values[at - 1].end if at else 0) for at, one in enumerate(values)]
    stances = [_stance(text, one, lead) for one, lead in zip(values, leads, strict=True)]
    for at in reversed(range(len(values) - 1)):  # backwards, as the "or" of "1, 2 or 3" reaches the 1
        first, second = values[at : at + 2]
        if first.kind == second.kind and second.start - first.end < 40:
            joint = _joint_stance(text, first, second, leads[at], stances[at + 1])
            for one in (at, at + 1) if joint else ():
                stances[one] = joint if joint and stances[one] is Stance.PLAIN else stances[one]
            if first.unit == "%" and text[first.end : second.start] == " of ":
                stances[at + 1] = Stance.SCALED
    return tuple(TextMention(*one, stance) for one, stance in zip(values, stances, strict=True))


def phrase_mentions(text: str, phrase: str) -> list[TextMention]:
    """Each place where a text has the words of a phrase, whatever their case, accents and punctuation."""
    found = []
    for start, end in phrase_spans(text, phrase):
        one, lead = WrittenValue(start, end, "phrase", phrase), _lead(text, start, 0)
        found.append(TextMention(*one, _stance(text, one, lead)))
    return found


def phrase_spans(text: str, phrase: str) -> list[tuple[int, int]]:
    wanted, (found, spans, positions) = words(phrase), _words(text)
    return [
        (spans[at][0], spans[at + len(wanted) - 1][1])
        for at in (positions.get(wanted[0], ()) if wanted else ())
        if found[at : at + len(wanted)] == wanted
    ]


def without(text: str, phrases: Iterable[str]) -> str:
    """The text with these phrases written over, so that the 20 of "Route 20" is no number. Spans stay as they were."""
    letters = list(text)
    for phrase in phrases:
        for start, end in phrase_spans(text, phrase):
            letters[start:end] = "q" * (end - start)
    return "".join(letters)


@lru_cache(32)
def _words(text: str) -> tuple[list[str], list[tuple[int, int]], dict[str, list[int]]]:
    """The words of a text, the span of each, and the positions that each word has."""
    found: list[str] = []
    spans: list[tuple[int, int]] = []
    positions: dict[str, list[int]] = {}
    for match in _WORD.finditer(text):
        for word in normalise(match[0]).split():
            positions.setdefault(word, []).append(len(found))
            found.append(word)
            spans.append(match.span())
    return found, spans, positions


def _lead(text: str, start: int, earliest: int) -> str:
    """The words of a mention's clause that come before it, and after the value before it."""
    before = text[max(earliest, start - _REACH) : start].lower().replace("\u2019", "'")
    before = _BLOCKQUOTE.sub("\n", before)
    if clause := _CLAUSE_END.match(before):
        before = before[clause.end() :]
    return " ".join(_TOKEN.findall(before))


def _stance(text: str, one: WrittenValue, lead: str) -> Stance:
    """How a mention is put, going by the words beside it."""
    number, phrase = one.kind == "number", one.kind == "phrase"
    bounded = _BOUNDS[one.kind].search(lead) and not _ARRIVES.search(lead)
    if bounded or (not phrase and _THEN_BOUNDED.match(text, one.end)):
        return Stance.BOUNDED
    if phrase and _NEITHER.fullmatch(lead) and _PREDICATE.match(text, one.end):
        return Stance.PLAIN
    denied = _DENIES.search(lead) and not _DENIES_NOTHING.search(lead)
    if denied or _THEN_DENIED.match(text, one.end) or _ALL_BUT.search(text, one.start - 24, one.start):
        return Stance.DENIED
    if number and (_SCALES.search(lead) or _THEN_SCALED.match(text, one.end) or _in_formula(text, one)):
        return Stance.SCALED
    doubted = _DOUBTS.search(lead) and (phrase or not lead.endswith("or"))  # values are judged in pairs
    if doubted or _THEN_DOUBTED.match(text, one.end) or (phrase and _THEN_OR.match(text, one.end)):
        return Stance.ALTERNATIVE
    return Stance.PLAIN


def _in_formula(text: str, one: WrittenValue) -> bool:
    return bool(_FORMULA.search(text, max(0, one.start - 12), one.start))


def _is_another_column(text: str, first: WrittenValue, second: WrittenValue) -> bool:
    """Whether the words after a dash and a number make that no range: "$9.50 - 12 orders", "14 - 20 target"."""
    counts = first.unit and not second.unit and _THEN_WORD.match(text, second.end)
    return bool(counts or _THEN_LIMIT.match(text, second.end))


def is_limit(text: str, one: TextMention | WrittenValue) -> bool:
    """Whether a number after a slash is what the figure before it is out of: it is round, or is called a limit."""
    if not isinstance(one.value, Decimal) or _THEN_SLASH.match(text, one.end):
        return False
    heading = _OVER_LIMIT.search(text, max(0, one.start - 5 * _REACH), one.start)
    return (0 < one.value < 10**20 and one.value % 50 == 0) or bool(heading or _THEN_LIMIT.match(text, one.end))


def _joint_stance(text: str, first: WrittenValue, second: WrittenValue, lead: str, later: Stance) -> Stance | None:
    """What two values of a kind make of each other, if they form a choice, a range or a sum."""
    gap, a, b = text[first.end : second.start], first.value, second.value
    if a == b and not _OPERATOR.fullmatch(gap):
        return None
    if first.unit == second.unit or ("%" not in (first.unit, second.unit) or "," not in gap):
        if _OR.fullmatch(gap) and not (gap.endswith(", or ") and _RESTATES.match(text, second.end)):
            return Stance.ALTERNATIVE
        if later is Stance.ALTERNATIVE and _COMMA.fullmatch(gap):
            return Stance.ALTERNATIVE
    if lead.endswith("between") and _AND.fullmatch(gap):
        return Stance.BOUNDED
    if not (isinstance(a, Decimal) and isinstance(b, Decimal)):  # "from 9:00 to 10:00" gives both ends of a period
        spanned = first.kind == "date" and _TO.fullmatch(gap) and not lead.endswith("from")
        return Stance.BOUNDED if spanned else Stance.ALTERNATIVE if gap.strip(" ") == "/" else None
    if _OPERATOR.fullmatch(gap) or (gap == " " and text[second.start : second.start + 5].lower() == "minus"):
        return Stance.SCALED
    if gap.strip(" ") in ("-", "\u2013", "") and _THEN_EQUALS.match(text, second.end):
        return Stance.SCALED
    if gap.strip(" ") == "/":  # "4.5/5" and "3/12" are so many out of so many
        is_share = a <= b and (b in (5, 10, 100) or a % 1 == b % 1 == 0)
        return None if is_share or is_limit(text, second) else Stance.ALTERNATIVE
    if gap in (" - ", " \u2013 ", " \u2014 ") and _is_another_column(text, first, second):
        return None
    if _TO.fullmatch(gap) and not (lead.endswith("from") and _CHANGES.search(lead)) and (a < b or "to" in gap):
        return (
            None if " " in gap and "to" not in gap and (first.unit == "%") != (second.unit == "%") else Stance.BOUNDED
        )
    return None
