"""Words a user's message: a core phrase, a frame for its mood, small talk and typing habits."""

import re
from collections.abc import Container, Mapping
from functools import reduce

from taskloom.compose.dispatch.noise import roughen
from taskloom.compose.dispatch.picker import Picked
from taskloom.compose.draft import Redraw
from taskloom.splits import normalise, split_of
from taskloom.wording import Bank, Phrase, Voice, grammar

_TRIES = 80
_FIRST_STAND_IN = 0xE000  # Unicode's private use area
_STAND_IN = re.compile(r"(\b[Aa] )?([\ue000-\ue0ff])")
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")
# By difficulty, the chance of a frame, of a greeting or closer, of a lead-in, and of typing noise.
_CHANCES = {"easy": (0.35, 0.1, 0.0, 0.0), "medium": (0.6, 0.3, 0.15, 0.1), "hard": (0.7, 0.3, 0.5, 0.7)}


class Speaker:
    """Until `finish`, each value is one stand-in character, which framing, casing and noise all leave alone."""

    def __init__(self, voice: Voice, banks: Mapping[str, Bank], difficulty: str, taken: Container[str]) -> None:
        self.voice = voice
        self.rng = voice.rng
        self.banks = banks
        self.chances = _CHANCES[difficulty]
        self.taken = taken  # messages that are spoken for, normalised
        self._frames: list[str] = []
        self.said: list[Picked] = []
        self._quoted: dict[int, str] = {}

    def hold(self, picked: Picked) -> str:
        self.said.append(picked)
        return chr(_FIRST_STAND_IN + len(self.said) - 1)

    def alone(self, picked: Picked) -> str:
        """A value where the phrase gives it no noun or article."""
        return f"{picked.value.label} {self.hold(picked)}".lstrip()

    def clause(self, phrase: Phrase, blanks: Mapping[str, Picked]) -> str:
        self.voice.use(phrase)
        held = {name: self.hold(picked) for name, picked in blanks.items()}
        text = phrase.render(held)
        for name, picked in blanks.items():
            self._quote(picked, held[name], text)
        return text

    def join(self, clauses: list[str], bank: str) -> str:
        def pair(first: str, second: str) -> str:
            apart = self._runs_on(first) or ";" in first
            return self.voice.say(self.banks[f"{bank}_apart" if apart else bank], first=first, second=second)

        return reduce(pair, clauses)

    def message(self, text: str, mood: str, *, closer: bool = True) -> str:
        """An opening message. With no mood it gets no frame.

        Frames and noise can turn one split's "show the diff" into the other's "show diff", so a message that holds no
        open value must belong to the split by its own hash.
        """
        safe = any(picked.atoms and chr(_FIRST_STAND_IN + at) in text for at, picked in enumerate(self.said))
        for _ in range(_TRIES):
            voice = Voice(self.voice.split, self.rng)
            message = self._dressed(text, mood, closer, voice)
            if (safe or split_of(message) == voice.split) and normalise(message) not in self.taken:
                self._frames += voice.phrasings
                return message
        raise Redraw("too few wordings for this split")

    @property
    def phrasings(self) -> tuple[str, ...]:
        return tuple(sorted({*self.voice.phrasings, *self._frames}))

    def _dressed(self, text: str, mood: str, closer: bool, voice: Voice) -> str:
        framing, courtesy, leading, _ = self.chances
        rng, say = self.rng, voice.say
        framed = mood == "want" or (bool(mood) and rng.chance(framing if mood == "do" else framing / 3))
        if framed:
            text = say(self.banks[mood], request=text)
        question = text.endswith("?") or mood == "ask"
        text = text.removesuffix("?")
        if closer and mood not in ("ask", "tell") and rng.chance(courtesy) and not self._runs_on(text):
            question = False
            word = voice.pick(self.banks["closer"])
            text += "" if word.source in text else f"{' ' if mood == 'terse' else ', '}{word.source}"
        lead_in = ""
        if mood != "terse" and rng.chance(leading):
            lead_in = say(self.banks["lead_in"]) + " "
        elif rng.chance(courtesy) and (mood in ("do", "want") or not framed):
            text = f"{say(self.banks['greeting'])}, {text}"
        return self.finish(text + "?" * question, lead_in, tidy=mood != "terse")

    def finish(self, text: str, lead_in: str = "", *, tidy: bool = True) -> str:
        question, text = text.endswith("?"), text.removesuffix("?")
        tidy = tidy and (bool(lead_in) or self.rng.chance(0.6))
        if tidy:
            text = text[0].upper() + _SENTENCE_START.sub(lambda letter: letter[0].upper(), text[1:])
        if self._takes_mark(text) and (tidy or self.rng.chance(0.6)):
            text += "?" if question else "." * tidy
        text = lead_in + text
        if self.rng.chance(self.chances[3]):
            text = roughen(text, self.voice.split, self.rng)
        return _STAND_IN.sub(self._release, text)

    def _release(self, stand_in: re.Match[str]) -> str:
        article, at = stand_in[1] or "", ord(stand_in[2]) - _FIRST_STAND_IN
        if at >= len(self.said):
            return stand_in[0]
        text, mark = self.said[at].text, self._quoted.get(at, "")
        if article and grammar.article(text).startswith("an "):
            article = f"{article[0]}n "
        return article + mark + text + mark

    def _quote(self, picked: Picked, stand_in: str, text: str) -> None:
        """Quotation marks give the span away, so they are kept for where a reader would miss them."""
        value, before = picked.value, text.partition(stand_in)[0]
        if not picked.atoms or value.label or before.endswith(("that ", "$")) or f"{stand_in}'" in text:
            return
        inside = not text.endswith(stand_in)
        if value.quoted or (not value.prose and " " in picked.text and picked.text[0].isalpha()):
            chance = 0.75 if inside else 0.15
        else:
            chance = 0.0 if value.prose else 0.04
        mark = '"' if value.prose or value.quoted else "`"
        if chance and self.rng.chance(chance) and mark not in picked.text:
            self._quoted[ord(stand_in) - _FIRST_STAND_IN] = mark

    def _last(self, text: str) -> Picked | None:
        """The value that a text ends in, unless quotation marks close it."""
        at = ord(text[-1]) - _FIRST_STAND_IN
        return self.said[at] if 0 <= at < len(self.said) and at not in self._quoted else None

    def _runs_on(self, text: str) -> bool:
        """Whether words after this text could be taken for more of its last value."""
        last = self._last(text)
        return last is not None and (last.value.quoted or (" " in last.text and not last.text.istitle()))

    def _takes_mark(self, text: str) -> bool:
        last = self._last(text)
        if last is None:
            return text[-1] not in ".?! "
        return last.text[-1].isalnum() and (last.value.prose or (last.text.isalnum() and not last.value.quoted))
