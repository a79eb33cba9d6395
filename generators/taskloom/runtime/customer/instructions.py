"""Finds what a message tells the customer to do on their own device.

It is read clause by clause. Only a command or a request counts: not a denial, a remark, or the agent's own plan.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from taskloom.runtime.customer.cues import stem
from taskloom.runtime.customer.device import TEXTS, instruction
from taskloom.runtime.customer.names import Vocabulary, names_in, vocabulary
from taskloom.spec.schema import ToolSpec
from taskloom.splits import words

Mood = Literal["do", "look", "other"]

_SENTENCE_END = re.compile(r"(?<=[.!?])[\"')*]*\s+|\n+")
_CLAUSE_END = re.compile(
    r"[,;:()—–]| - "
    r"|\b(?=(?:and|then|but|so|because|since|while|before|after|once|if|unless|until|without|rather|instead)\b)"
    r"|(?<=\bon )(?=turn |switch )|(?<=\boff )(?=turn |switch )|(?<=\bit is )(?=turn |switch )"
    r"|(?<!\bto)(?<!\byou)(?= please \w)"
)
_DENIES = re.compile(
    r"^(?:do not|don t|dont|never|avoid|without|rather than|of|not|before|no need|there s no|there is no)\b"
    r"|\b(?:you|please) (?:\w+ )?(?:not|never|\w+n t)\b(?! mind)|\b(?:not to|no need|sure not)\b|^(?:try|let s) not\b"
)
_REQUESTS = re.compile(
    r"\b(?:(?:can|could|would|will) you(?! (?:like|prefer|want|rather))"
    r"|(?:like|need|want|ask|get) you to|i(?: ll)? have you"
    r"|you(?: ll| will| d| would| may| might| just| now| also)* (?:need to|have to|want to|should|must)"
    r"|you (?:can|could) (?:try|now)|i(?: d| would)? (?:suggest|recommend)|(?:step|fix|thing(?: to \w+)?) is(?: to)?"
    r"|let s|we(?: ll| will)? (?:need to|should)|how about|why (?:not|don t you)|are you able to)\b"
)
_MUST_BE = re.compile(r"\b(?:needs?|has|have) to be\b|\bmust be\b")
_QUESTION = re.compile(r"^(?:\w+ )?(?:what|which|how|whether)\b|^(?:is|are|does|do you|did|has|have|was)\b")
_OWN = re.compile(r"^(?:let me (?!know)|(?:shall|should|can|may) i\b|(?:would you like|do you want|want) me\b)")
_HAS_SUBJECT = re.compile(
    r"\b(?:i|we|you|it|that|this|which|is|are|was|were|has|have|will|would|should|can|may|might|s|ll|shows|says)\b"
)
_SUBORDINATE = ("if", "unless", "once", "after", "while", "until", "since", "because", "when", "as")
_ON_AS_PLACE = re.compile(
    r"\b(?:tap|click|press|hold|based) on\b|(?<!\bturn )(?<!\bswitch )(?<!\btoggle )(?<!\bturning )(?<!\bswitching )"
    r"(?<!\bback )\bon(?= (?:the|your|that|this|my|our|it|its|line|screen)\b)"
)
_STATES = ("on", "off")
_LONGEST_ITEM = 3  # words, of an item in a list that shares one verb
_REFERS_BACK = re.compile(
    r"\b(?:it|that|this|them|the (?:toggle|switch|setting))\b|^(?:\w+ )?(?:back )?(?:on|off)(?: again)?$"
)
_LOOKS_AT = re.compile(r"\b(?:take|have) a(?: \w+)? look\b|\blet me know\b")


class _Word(NamedTuple):
    """A cue or a verb of some tool, and its position in a clause."""

    key: str
    at: int


class _Clause(NamedTuple):
    """A part of a sentence, and what it has of the tools' cues and verbs."""

    mood: Mood
    things: Sequence[_Word]
    verbs: Sequence[_Word]
    refers_back: bool = False  # its object is "it", or it has none


class InstructionReader:
    """Reads messages for instructions to run these tools."""

    def __init__(self, tools: Sequence[ToolSpec]) -> None:
        uses = {tool: tool.customer for tool in tools if tool.customer}
        self._cues = {tool: {_key(cue) for cue in use.cues} for tool, use in uses.items()}
        self._verbs = {tool: {_key(verb) for verb in use.verbs} for tool, use in uses.items()}
        self._known_things = vocabulary((cue, cue) for cues in self._cues.values() for cue in sorted(cues))
        verbs = {verb: verb for own in self._verbs.values() for verb in sorted(own)}
        synonyms = {_key(word): verb for verb in _STATES for word in _listed(verb)}
        self._known_verbs = vocabulary((synonyms | verbs).items())
        named = (text for tool, use in uses.items() for text in (instruction(tool), *use.verbs))
        self._commands = _listed("commands").union(word for text in named for word in words(text)[:1]) - {*_STATES}
        bare = (cue for tool, use in uses.items() if tool.changes and not use.verbs for cue in use.cues)
        self._bare_commands = {word for cue in bare for word in words(cue)[:1]}  # "Reboot", but not "Reboot is needed"

    def read(self, text: str, earlier: str = "") -> list[ToolSpec]:
        """The tools to run, in order. "It" may be what the `earlier` message was about.

        A look at what is changed anyway is only the way there, and is left out.
        """
        found: list[tuple[ToolSpec, str]] = []
        subject = _subject_of([clause for sentence in _sentences(earlier) for clause in self._clauses(sentence)])
        for sentence in _sentences(text):
            clauses = list(self._clauses(sentence))
            for clause in clauses:
                for tool, thing in self._asked_in(clause, subject):
                    found += [(tool, thing)] if not found or found[-1][0] is not tool else []
                subject = clause.things[-1:] if clause.things and clause.mood != "other" else subject
                subject = _subject_of([clause]) or subject if clause.verbs else subject
            if any(clause.things for clause in clauses):
                subject = _subject_of(clauses)
        changed = {cue for tool, _ in found if tool.changes for cue in self._cues[tool]}
        tools = [tool for tool, thing in found if tool.changes or thing not in changed]
        return [tool for at, tool in enumerate(tools) if tool.changes or tool not in tools[at + 1 :]]

    def _asked_in(self, clause: _Clause, subject: Sequence[_Word]) -> list[tuple[ToolSpec, str]]:
        """The actions of a clause, or with none its looks. A verb goes with the nearest thing that it suits."""
        actions: dict[str, ToolSpec] = {}
        if clause.mood == "do":
            for thing in clause.things:
                bare = [tool for tool in self._about(thing) if tool.changes and not self._verbs[tool]]
                actions |= {thing.key: bare[0]} if bare else {}
            for verb in clause.verbs:
                things = clause.things or (subject if clause.refers_back else ())
                suited = [(one, tool) for one in things for tool in self._about(one) if verb.key in self._verbs[tool]]
                if suited:
                    thing, tool = min(suited, key=lambda pair: _distance(verb, pair[0]))
                    actions[thing.key] = tool
        if actions or clause.mood == "other":
            return [(tool, thing) for thing, tool in actions.items()]
        looks = (([tool for tool in self._about(thing) if not tool.changes], thing) for thing in clause.things)
        return [(tools[0], thing.key) for tools, thing in looks if tools]

    def _about(self, thing: _Word) -> list[ToolSpec]:
        return [tool for tool, cues in self._cues.items() if thing.key in cues]

    def _clauses(self, sentence: str) -> Iterator[_Clause]:
        asks = sentence.rstrip().endswith("?")
        before = _Clause("look" if asks else "other", (), ())  # "And the APN?"
        for part in _CLAUSE_END.split(sentence):
            said = words(part)
            while said and (said[0] in _listed("fillers") or said[0].isdigit()):
                del said[0]
            if said:
                clause = self._clause(said, before, asks)
                before = before if said[0] in _SUBORDINATE and clause.mood == "other" else clause
                yield clause

    def _clause(self, said: Sequence[str], before: _Clause, asks: bool) -> _Clause:
        text = " ".join(said)
        stemmed = _key(_ON_AS_PLACE.sub("", text)).split()
        things, verbs = list(_found(stemmed, self._known_things)), list(_found(stemmed, self._known_verbs))
        mood, refers_back = self._mood(text, asks), bool(_REFERS_BACK.search(text))
        if mood is None and not (_HAS_SUBJECT.search(text) or said[0] in _SUBORDINATE):
            shared = before.verbs[-1:] if len(stemmed) <= _LONGEST_ITEM else ()  # "Turn off the VPN and the data saver"
            return _Clause(before.mood, things, verbs or shared, refers_back)
        if mood is None and said[0] == "if" and before.mood == "look" and not before.things:
            mood = "look"  # "Tell me if the VPN is on"
        return _Clause(mood or "other", things, verbs, refers_back)

    def _mood(self, text: str, asks: bool) -> Mood | None:
        """None if the clause's own words do not tell."""
        request = _REQUESTS.search(text)
        if _OWN.match(text) or (_DENIES.search(text) and not text.startswith("why")):
            return "other"
        if text.split()[0] in _SUBORDINATE and not (request and re.match("(?:can|could|would) ", request[0])):
            return None
        rest = [word for word in text[request.end() if request else 0 :].split() if word not in _listed("fillers")]
        first = rest[0] if rest else ""
        if first in _listed("looks") or _LOOKS_AT.search(text):
            return "look"
        if request:
            return "other" if first in ("be", "have", "get", "notice") and request[0].endswith("should") else "do"
        if _QUESTION.match(text):
            return "look" if asks or not text.startswith("wh") else None
        if first in self._commands or (first in self._bare_commands and not _HAS_SUBJECT.search(text)):
            return "do"
        if _MUST_BE.search(text):
            return "do"
        return "other" if first.endswith(("ing", "ed")) else None


def _sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text.casefold().replace("*", ""))


def _found(stemmed: Sequence[str], known: Vocabulary) -> Iterator[_Word]:
    at = 0
    for name, key in names_in(stemmed, known):
        parts = name.split()
        at = next(start for start in range(at, len(stemmed)) if stemmed[start : start + len(parts)] == parts)
        yield _Word(key, at)


def _distance(verb: _Word, thing: _Word) -> float:
    """In words. Of two things as near, the one after the verb is its object."""
    return thing.at - verb.at - 0.5 if thing.at > verb.at else verb.at - thing.at - len(thing.key.split()) + 1


def _subject_of(clauses: Sequence[_Clause]) -> Sequence[_Word]:
    """What "it" means after these clauses: the one thing that is said to be on or off, or else the one named."""
    stated = [clause for clause in clauses if clause.things and any(verb.key in _STATES for verb in clause.verbs)]
    things = [min(one.things, key=partial(_distance, one.verbs[-1])) for one in stated]
    things = things or [thing for clause in clauses for thing in clause.things]
    return things[:1] if len({thing.key for thing in things}) == 1 else ()


reader_for = lru_cache(32)(InstructionReader)


@lru_cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(TEXTS.sources[name].split())


def _key(text: str) -> str:
    """Words as they are compared: their stems, without articles."""
    return " ".join(stem(word) for word in words(text) if word not in _listed("skipped"))
