"""Other ways to build a sentence from a bare command, such as `cancel {{ order }}`.

Each function takes the text of a template. It gives None, or the text as it was, unless the words plainly have the
shape that it needs, so a phrase of any spec is safe.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from taskloom.wording.jinja import Template
from taskloom.wording.texts import Texts

_VERBS = Texts("service/verbs.yaml")
_BLANK = r"\{\{ *\w+ *\}\}"
_WH = r"(?:what|when|where|which|who|how|whether)\b"
_TELLING = "tell me|let me know|give me|let me have|remind me|look up|find out|work out|check|confirm"
_TELL = re.compile(rf"(?:{_TELLING}) ((?:{_WH}|the |my ).*)")
_SECOND_DEED = re.compile(r"\b(?:me|myself|us|but|then|please)\b|\band (?!\{\{)|[;:]")
_SUBJECT_ASKED = re.compile(
    r"(?:what|who|how much(?: credit| money)?|(?:how many|which)(?: (?!my\b|the\b|I\b|we\b)[\w-]+){1,3}) (?:is|are) \S"
)
_PREPOSITION = r"(?:to|from|for|on|onto|off|in|into|at|by|with|towards|over)"
_PARTICLE = r"(?:up|back|down|out|off)"
_LONG_FORMS = {
    **{"I'm": "I am", "I've": "I have", "I'll": "I will", "I'd like": "I would like", "I'd rather": "I would rather"},
    **{"e're": "e are", "e've": "e have", "e'll": "e will", "you've": "you have", "you're": "you are"},
    **{f"{word}'s {then}": f"{word} is {then}" for word in ("hat", "here") for then in ("a ", "no", "done", "in ")},
    **{f"hat's {then}": f"hat has {then}" for then in ("been", "gone")},
    **{"can't": "cannot", "won't": "will not", "shan't": "shall not", "n't": " not"},
}
_CONTRACTION = re.compile("|".join(_LONG_FORMS))

template = lru_cache(maxsize=8192)(Template)


@lru_cache(maxsize=4096)
def asked_for(command: str) -> str | None:
    """What a question wants to know: "the balance of {{ card }}", or "when {{ order }} will arrive"."""
    found = _TELL.fullmatch(command)
    return found[1] if found and not _SECOND_DEED.search(found[1]) else None


def without_telling(command: str) -> str:
    """What is asked for, from a question that is in the second person: "your balance", from "tell you your balance"."""
    return re.sub(rf"^(?:{_TELLING.replace(' me', ' you')}) ", "", command)


def is_clause(asked: str) -> bool:
    """Whether what is asked for opens with a question word, and is no noun phrase."""
    return bool(re.match(_WH, asked))


def is_direct_question(asked: str) -> bool:
    """Whether its question word is its subject, so that it can stand by itself: "how much is on {{ card }}"."""
    return bool(_SUBJECT_ASKED.match(asked))


@lru_cache(maxsize=4096)
def is_own_deed(command: str) -> bool:
    """Whether it can follow "I'd like to". One cancels one's own order, and does not refund it."""
    verb, _, rest = command.partition(" ")
    return verb in _VERBS.sources["own"].split() and not _SECOND_DEED.search(rest)


@lru_cache(maxsize=4096)
def as_result(command: str) -> tuple[str, str] | None:
    """The name of its object, and what follows "I'd like" or "I need": "{{ order }} moved to {{ day }}"."""
    found = re.fullmatch(rf"(\w+) (\{{\{{ *(\w+) *\}}\}})((?: {_PREPOSITION} .*|,? (?:as|because|since) .*)?)", command)
    participles = dict(pair.split("/") for pair in _VERBS.sources["participles"].split())
    if not found or found[1] not in participles or _SECOND_DEED.search(found[4]):
        return None
    return found[3], f"{found[2]} {participles[found[1]]}{found[4]}"


@lru_cache(maxsize=4096)
def for_pronoun(phrase: str, name: str) -> str | None:
    """The phrase as it has to be if this blank holds "it": "top {{ card }} up". None if "it" would not do there."""
    blank = rf"\{{\{{ *{name} *\}}\}}"
    found = list(re.finditer(blank, phrase))
    if len(found) != 1:
        return None
    before, after = phrase[: found[0].start()], phrase[found[0].end() :]
    if re.match(r"['’]|,? (?:which|that|after which|where)\b| ?\(", after):
        return None
    if particle := re.fullmatch(rf"(\w+) ({_PARTICLE}) ", before):
        return f"{particle[1]} {found[0][0]} {particle[2]}{after}"
    opens = not before and re.match(r" (?:is|has|was|can|still|\w+n't)\b", after)
    subject = re.search(r"\b(?:when|much|what) $", before)
    verbs_object = re.fullmatch(r"\w+ ", before)
    last = re.search(r"\w+ \w+ (?:to|for|towards|from) $", before) and re.match(r"$|,", after)
    return phrase if opens or subject or verbs_object or last else None


def without_parent(phrase: str, parent: str, child: str) -> str:
    """With `{{ line }} from {{ order }}` or `{{ course }} ({{ section }})` cut down to the blank of the child."""
    outer, inner = (rf"\{{\{{ *{name} *\}}\}}" for name in (parent, child))
    both = rf"{inner} (?:from|in|of) {outer}|{outer} \({inner}\)|{outer},(?: in)? {inner}"
    return re.sub(both, f"{{{{ {child} }}}}", phrase, count=1)


def blanks_before(phrase: str, name: str, among: Collection[str]) -> bool:
    """Whether another of these blanks comes before this one."""
    names = [found.strip("{} ") for found in re.findall(_BLANK, phrase)]
    return name in names and any(other in among for other in names[: names.index(name)])


@lru_cache(maxsize=8192)
def uncontracted(phrase: str) -> str:
    """With "I'm" and "can't" written out. A negative question stays, as its words would have to change places."""
    return (
        phrase
        if re.search(r"n't (?:I|you|we|it|there)\b", phrase)
        else _CONTRACTION.sub(lambda found: _LONG_FORMS[found[0]], phrase)
    )


@lru_cache(maxsize=4096)
def head_noun(phrase: str) -> str | None:
    """What a description calls its row: "trip", in "my last trip to {{ city }}"."""
    ends = r"(?= (?:with|to|for|on|in|from|that|at|I|ending|dated|which)\b|$)"
    found = re.match(rf"(?:my|the|our) (?:(?!of\b)(?:[\w-]+|{_BLANK}) ){{0,3}}?([a-z]+){ends}", phrase)
    return (
        found[1]
        if found and not re.search(r"(?:ed|est|ly|ing|s|^(?:one|first|last|next|due|food|money|work))$", found[1])
        else None
    )


def is_negative(clause: str) -> bool:
    return bool(re.search(r"n't\b|\b(?:not|no|never|none|nothing|without|cannot)\b", clause))


def is_plural(noun_phrase: str) -> bool:
    """Whether it may be, going by the words before its first preposition."""
    head = re.split(rf" (?:{_PREPOSITION}|of|that|I)\b|,", noun_phrase)[0]
    return bool(re.search(r"[^s]s\b", head))
