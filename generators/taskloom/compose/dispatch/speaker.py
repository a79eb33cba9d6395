"""Words a user's message: a core phrase, a frame for its mood, small talk and typing habits."""

import re
from collections.abc import Container, Mapping
from functools import reduce

from taskloom.compose.dispatch.noise import roughen
from taskloom.compose.dispatch.picker import Picked
from taskloom.compose.draft import Redraw
from taskloom.splits import split_of_normalised, words
from taskloom.wording import Bank, Phrase, Voice, grammar

_TRIES = 80
_FIRST_STAND_IN = 0xE000  # Unicode's private use area
_STAND_IN = re.compile(r"[\ue000-\ue0ff]")
_WITH_ARTICLE = re.compile(r"(?:\b[Aa] )?[\ue000-\ue0ff]")
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")
_ONE_WORD = re.compile(r"[\w-]+")
_CLAUSE_ENDS = re.compile(r"[,;.?]|$| (and|but|so|unless|because) ")
_LEARNER = 0.12  # the share of framed commands in a learner's English
# By difficulty, the chance of a frame, of a greeting or closer, of a lead-in, and of typing noise.
_CHANCES = {"easy": (0.35, 0.1, 0.0, 0.0), "medium": (0.6, 0.3, 0.15, 0.1), "hard": (0.7, 0.3, 0.5, 0.7)}
_FLUENT_NOISE = 0.2


class Speaker:
    """Until `finish`, each value is one stand-in character, which framing, casing and noise all leave alone."""

    def __init__(
        self, voice: Voice, banks: Mapping[str, Bank], difficulty: str, taken: Container[str], fluent: bool
    ) -> None:
        self.voice = voice
        self.rng = voice.rng
        self.banks = banks
        self.chances = _CHANCES[difficulty]
        self.taken = taken  # messages that are spoken for, normalised
        self.fluent = fluent  # no learner's English, and little noise
        self.said: list[Picked] = []
        self._frames: tuple[str, ...] = ()

    def hold(self, picked: Picked) -> str:
        if picked not in self.said:
            self.said.append(picked)
        return chr(_FIRST_STAND_IN + self.said.index(picked))

    def alone(self, picked: Picked) -> str:
        """A value where the phrase gives it no noun or article."""
        return f"{picked.value.label} {self.hold(picked)}".lstrip()

    def exactly(self, picked: Picked) -> str:
        """A value that is being talked about, and so is quoted if it has several words."""
        quoted = " " in picked.text and not picked.value.label and '"' not in picked.text
        return f'"{self.hold(picked)}"' if quoted else self.alone(picked)

    def clause(self, phrase: Phrase, blanks: Mapping[str, Picked]) -> str:
        self.voice.use(phrase)
        return phrase.render({name: self.hold(picked) for name, picked in blanks.items()})

    def join(self, clauses: list[str], bank: str) -> str:
        def pair(first: str, second: str) -> str:
            apart = self._runs_on(first) or ";" in first
            return self.voice.say(self.banks[f"{bank}_apart" if apart else bank], first=first, second=second)

        return reduce(pair, clauses)

    def in_order(self, clauses: list[str], *, sentences: bool = False) -> str:
        """Three steps are worded as a whole, because two joiners in a row run on."""
        if len(clauses) != 3:
            return self.join(clauses, "in_order")
        first, second, third = clauses
        if sentences and all(self._takes_mark(clause) and not self._runs_on(clause) for clause in (first, second)):
            bank = "three_sentences"
        else:
            bank = "three_steps"
        return self.voice.say(self.banks[bank], first=first, second=second, third=third)

    def message(self, text: str, mood: str, *, context: str = "", closer: bool = True, exact: bool = False) -> str:
        """An opening message, after the sentences of `context`. With no mood it gets no frame.

        Frames and noise can turn one split's "show the diff" into the other's "show diff", so a message that holds no
        open value must belong to the split by its own hash.
        """
        safe, whole = False, context + text
        for at, picked in enumerate(self.said, _FIRST_STAND_IN):
            safe = safe or (bool(picked.atoms) and chr(at) in whole)
        for _ in range(_TRIES):
            voice = Voice(self.voice.split, self.rng)
            message = self._dressed(text, mood, context, closer, exact, voice)
            plain = " ".join(words(message))
            if (safe or split_of_normalised(plain) == voice.split) and plain not in self.taken:
                self._frames += voice.phrasings
                return message
        raise Redraw("too few wordings for this split")

    @property
    def phrasings(self) -> tuple[str, ...]:
        return tuple(sorted({*self.voice.phrasings, *self._frames}))

    def _dressed(self, text: str, mood: str, context: str, closer: bool, exact: bool, voice: Voice) -> str:
        framing, courtesy, leading, _ = self.chances
        random, say = self.rng.random, voice.say
        framed = bool(mood) and random() < (framing if mood == "do" else framing / 3)
        if framed:
            learner = mood == "do" and not self.fluent and random() < _LEARNER
            text = say(self.banks["do_learner" if learner else mood], request=text)
        question = text.endswith("?") or mood == "ask"
        text = text.removesuffix("?")
        if closer and not question and mood != "tell" and random() < courtesy and not self._runs_on(text):
            word = voice.pick(self.banks["closer"])
            text += "" if word.source in text else f", {word.source}"
        lead_in, text = "", context + text
        if mood != "terse" and random() < leading:
            lead_in = say(self.banks["lead_in"]) + " "
        elif random() < courtesy and (mood == "do" or not framed):
            text = f"{say(self.banks['greeting'])}, {text}"
        return self.finish(text + "?" * question, lead_in, tidy=mood != "terse", exact=exact)

    def finish(self, text: str, lead_in: str = "", *, tidy: bool = True, exact: bool = False) -> str:
        random, question = self.rng.random, text.endswith("?")
        text = _STAND_IN.sub(self._quoted, text.removesuffix("?"))
        tidy = tidy and (bool(lead_in) or self.fluent or random() < 0.6)
        if tidy:
            text = text[0].upper() + _SENTENCE_START.sub(lambda letter: letter[0].upper(), text[1:])
        if self._takes_mark(text) and (tidy or random() < 0.6):
            text += "?" if question else "." * tidy
        text = lead_in + text
        if not exact and random() < self.chances[3] * (_FLUENT_NOISE if self.fluent else 1):
            text = roughen(text, self.voice.split, self.rng)
        return (_WITH_ARTICLE if "a " in text or "A " in text else _STAND_IN).sub(self._release, text)

    def _held(self, mark: str) -> Picked:
        at = ord(mark) - _FIRST_STAND_IN
        return self.said[at] if at < len(self.said) else Picked.bare(mark)

    def _release(self, stand_in: re.Match[str]) -> str:
        article, text = stand_in[0][:-1], self._held(stand_in[0][-1]).text
        if article and grammar.article(text).startswith("an "):
            article = f"{article[0]}n "
        return article + text

    def _quoted(self, stand_in: re.Match[str]) -> str:
        """Quotation marks give the span away, so they are kept for where a reader could draw it otherwise."""
        picked = self._held(stand_in[0])
        value, text = picked.value, picked.text
        before, after = stand_in.string[: stand_in.start()], stand_in.string[stand_in.end() :]
        if not picked.atoms or value.label or before.endswith(("$", '"')) or after.startswith("'"):
            return stand_in[0]
        if value.quoted and value.prose:
            end = _CLAUSE_ENDS.match(after)
            closed = (end and (not end[0] or end[0] not in text)) or text.istitle() or " " not in text
            chance = 1.0 if not closed else 0.0 if before.endswith(("that ", "to ")) else 0.1
        elif value.quoted:
            chance = 0.15 if before.endswith(": ") and not after else 1.0
        elif not value.prose and " " in text and text[0].isalpha() and not text.isupper():  # a command, a query, code
            chance = 1.0 if after else 0.15
        else:
            chance = 0.0 if value.prose else 0.03
        if not chance or self.rng.random() >= chance:
            return stand_in[0]
        mark = next((mark for mark in ('"`' if value.prose or value.quoted else '`"') if mark not in text), "")
        return mark + stand_in[0] + mark

    def _last(self, text: str) -> Picked | None:
        """The value that a text ends in."""
        at = ord(text[-1]) - _FIRST_STAND_IN
        return self.said[at] if 0 <= at < len(self.said) else None

    def _runs_on(self, text: str) -> bool:
        """Whether words after this text could be taken for more of its last value."""
        last = self._last(text)
        return last is not None and not last.value.label and " " in last.text and not last.text.istitle()

    def _takes_mark(self, text: str) -> bool:
        last = self._last(text)
        if last is None:
            return text[-1] not in ".?! "
        word = _ONE_WORD.fullmatch(last.text) and not last.value.quoted
        return last.text[-1].isalnum() and (last.value.prose or bool(word))
