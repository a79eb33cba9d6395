"""Words the user's messages: a core phrase, a frame for its mood, small talk and typing habits."""

import re
from collections.abc import Callable, Sequence
from functools import reduce

from taskloom.compose import Redraw, Segment
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.english import TEXTS
from taskloom.compose.dispatch.goals import worked_on
from taskloom.compose.dispatch.noise import roughen
from taskloom.compose.dispatch.request import Picked, Request
from taskloom.compose.prompt import joined
from taskloom.spec.intents_schema import AddedArgument
from taskloom.splits import split_of_normalised, words
from taskloom.wording import Bank, Phrase, Voice, grammar

_TRIES = 80
_FIRST_STAND_IN, _FIRST_MARK = 0xE000, 0xE100  # in Unicode's private use area
_STAND_IN = re.compile(r"[\ue000-\ue0ff]")
_MARK = re.compile(r"([\ue100-\ue1ff])")
_WITH_ARTICLE = re.compile(r"(?:\b([Aa]) )?([\ue000-\ue0ff])")
_SENTENCE_START = re.compile(r"(?:^|[.?!] )[\ue100-\ue1ff]*\w")
_ONE_WORD = re.compile(r"[\w-]+")
_CLAUSE_ENDS = re.compile(r"[,;.?]|$| (and|but|so|unless|because) ")
_LEARNER = 0.12  # the share of hard framed commands in a learner's English
# By difficulty, the chance of a frame, of a greeting or closer, of a lead-in, and of typing noise.
_CHANCES = {"easy": (0.35, 0.1, 0.0, 0.0), "medium": (0.5, 0.2, 0.05, 0.1), "hard": (0.6, 0.2, 0.15, 0.7)}
_FLUENT_NOISE = 0.2
# The chance of an aside before a request, before one that states no value, and before a message that asks for nothing.
# Without them, a negation would mark a row as one to abstain on, and a short message as one to clarify.
_ASIDE, _ASIDE_IF_BARE, _ASIDE_IF_NO_REQUEST = 0.12, 0.2, 0.03


class Speaker:
    """The user. A `fluent` one has no learner's English, and little typing noise.

    While a message is worded, each value in it is one stand-in character, and a mark shows where the words of each
    request begin. Framing, casing and noise leave both alone. The finished message is cut into segments at the marks.
    """

    def __init__(self, catalogue: IntentCatalogue, voice: Voice, difficulty: str, *, fluent: bool) -> None:
        self.catalogue, self.voice, self.rng = catalogue, voice, voice.rng
        self.difficulty, self.fluent = difficulty, fluent
        self.transition = "new_matter"  # the bank that opens a later topic
        self.messages: list[list[Segment]] = []
        self.atoms: set[str] = set()  # of the open values that have come up
        self.held: dict[str, Picked] = {}  # by stand-in
        self._requests: dict[str, Request] = {}  # by mark

    def fork(self) -> "Speaker":
        other = Speaker(self.catalogue, self.voice.fork(), self.difficulty, fluent=self.fluent)
        other.messages, other.atoms = list(self.messages), set(self.atoms)
        return other

    def words(self, bank: str, /, **values: str) -> str:
        """A phrase from a bank of templates/dispatch/phrases.yaml."""
        return self.voice.say(self.catalogue.banks[bank], **values)

    def prefer(self, bank: Bank, suits: Callable[[str], object]) -> Phrase:
        """A phrase whose text suits, if the bank has one."""
        phrases = bank.of(self.voice.split)
        self.voice.use(phrase := self.rng.choice([phrase for phrase in phrases if suits(phrase.source)] or phrases))
        return phrase

    def hold(self, picked: Picked) -> str:
        """The stand-in for a value."""
        new = chr(_FIRST_STAND_IN + len(self.held))
        stand_in = next((stand_in for stand_in, held in self.held.items() if held == picked), new)
        self.held[stand_in] = picked
        self.atoms.update(picked.atoms)
        return stand_in

    def alone(self, picked: Picked) -> str:
        """A value where the phrase gives it no noun or article."""
        return f"{picked.value.label} {self.hold(picked)}".lstrip()

    def exactly(self, picked: Picked) -> str:
        """A value that is being talked about, and so is quoted if it has several words."""
        quoted = " " in picked.text and not picked.value.label and '"' not in picked.text
        return f'"{self.hold(picked)}"' if quoted else self.alone(picked)

    def about(self, request: Request, text: str) -> str:
        """The text, marked as the words of a request."""
        mark = chr(_FIRST_MARK + len(self._requests))
        self._requests[mark] = request
        return mark + text

    def clause(self, request: Request) -> str:
        """A request in the words of its own phrase."""
        assert request.phrase is not None
        self.voice.use(request.phrase)
        opened = worked_on(request.phrase.source)
        said = {name: request.blanks[name] for name in sorted(request.phrase.names)}
        text = request.phrase.render(
            {n: self._opened(one) if n in opened else self.hold(one) for n, one in said.items()}
        )
        for at, (name, picked) in enumerate(request.details.items()):
            text = self._with_detail(text, request.intent.details[name], picked, is_first=not at)
        return self.about(request, text)

    def _opened(self, picked: Picked) -> object:
        """A value that a template counts, tests or looks into."""
        if not picked.parts:
            return picked.data if isinstance(picked.data, int) else self.alone(picked)
        parts = [(name, self._opened(part)) for name, part in picked.parts]
        return dict(parts) if isinstance(picked.data, dict) else [part for _, part in parts]

    def _with_detail(self, text: str, detail: AddedArgument, picked: Picked, *, is_first: bool) -> str:
        """The request with one more argument, which is set apart if it could cling to the words before it."""
        bank = detail.bank.replace("_yes", "_no") if picked.data is False else detail.bank
        label = grammar.singular(detail.label) if bank == "with_count" and picked.data == 1 else detail.label
        words = self.words(bank, label=label, value="" if isinstance(picked.data, bool) else self.alone(picked))
        if text.endswith(")"):
            return f"{text[:-1]}, {words})"
        if not is_first:
            return TEXTS("one_more", request=text, detail=words)
        return f"{text} ({words})" if "," in text or self._runs_on(text) else f"{text}, {words}"

    def values_of(self, request: Request) -> list[str]:
        """The values that the words of a request have stated so far."""
        return [value for message in self.messages for s in message if s.request is request for value in s.values]

    def join(self, clauses: Sequence[str], bank: str) -> str:
        def pair(first: str, second: str) -> str:
            return self.words(
                f"{bank}_apart" if self._runs_on(first) or ";" in first else bank, first=first, second=second
            )

        return reduce(pair, clauses)

    def in_order(self, clauses: Sequence[str], *, sentences: bool = False) -> str:
        """Three steps are worded as a whole, because two joiners in a row run on."""
        if len(clauses) != 3:
            return self.join(clauses, "in_order")
        first, second, third = clauses
        apart = sentences and all(self._takes_stop(clause) and not self._runs_on(clause) for clause in (first, second))
        return self.words("three_sentences" if apart else "three_steps", first=first, second=second, third=third)

    def send(self, bank: str, request: Request | None = None, /, *, noisy: bool = False, **values: str) -> None:
        """Add a message that is one phrase of a bank."""
        text = self.words(bank, **values)
        self.messages.append(self._finished(self.about(request, text) if request else text, exact=not noisy))

    def open(self, text: str, mood: str = "do", *, context: str = "", exact: bool = False) -> None:
        """Add a message that brings up a topic, after the sentences of `context`.

        With no mood it gets no frame. An `exact` one gets no closer or noise, because its words decide the answer.
        Frames and noise can turn one split's "show the diff" into the other's "show diff", so a first message that
        holds no open value must belong to the split by its own hash.
        """
        if self.messages:
            self.messages.append(self._finished(f"{self.words(self.transition)}. {context}{text}", exact=exact))
            return
        is_open = any(picked.atoms for stand_in, picked in self.held.items() if stand_in in context + text)
        voice = self.voice
        for _ in range(_TRIES):
            self.voice = voice.fork()
            message = self._framed(text, mood, context, exact)
            plain = " ".join(words(joined(message)))
            if (is_open or split_of_normalised(plain) == voice.split) and plain not in self.catalogue.queries:
                self.messages.append(message)
                return
        raise Redraw("too few wordings for this split")

    def _framed(self, text: str, mood: str, context: str, exact: bool) -> list[Segment]:
        framing, courtesy, leading, _ = _CHANCES[self.difficulty]
        random = self.rng.random
        framed = bool(mood) and not context and random() < (framing if mood == "do" else framing / 3)
        if framed:
            learner = mood == "do" and self.difficulty == "hard" and not self.fluent and random() < _LEARNER
            text = self.words("do_learner" if learner else mood, request=text)
        question = text.endswith("?") or mood == "ask"
        text = text.removesuffix("?")
        if mood in ("do", "terse") and not (exact or question or self._runs_on(text)) and random() < courtesy:
            closer = self.words("closer")
            text += "" if closer in text or framed else f", {closer}"
        lead_in, text = "", context + text
        aside = _ASIDE_IF_NO_REQUEST if not mood else _ASIDE if _STAND_IN.search(text) else _ASIDE_IF_BARE
        if mood != "terse" and leading and not self.fluent and random() < aside:
            lead_in = self.words("aside") + " "
        elif mood != "terse" and random() < leading:
            lead_in = self.words("lead_in") + " "
        elif random() < courtesy and (mood == "do" or not framed):
            text = f"{self.words('greeting')}, {text}"
        return self._finished(text + "?" * question, lead_in, tidy=mood != "terse", exact=exact)

    def _finished(self, text: str, lead_in: str = "", *, tidy: bool = True, exact: bool) -> list[Segment]:
        """The message as it is typed: with quotation marks, capitals, a closing mark and noise."""
        random, question = self.rng.random, text.endswith("?")
        text = _STAND_IN.sub(self._quoted, text.removesuffix("?"))
        tidy = tidy and (bool(lead_in) or self.fluent or random() < 0.6)
        if tidy:
            text = _SENTENCE_START.sub(lambda start: start[0].upper(), text)
        if self._takes_stop(text) and (tidy or random() < 0.6):
            text += "?" if question else "." * tidy
        text = lead_in + text
        if not exact and random() < _CHANCES[self.difficulty][3] * (_FLUENT_NOISE if self.fluent else 1):
            text = roughen(text, self.voice.split, self.rng)
        parts = ["", *_MARK.split(text)]
        return [self._segment(mark, part) for mark, part in zip(parts[::2], parts[1::2], strict=True) if part.strip()]

    def _segment(self, mark: str, text: str) -> Segment:
        """Put each value in the place of its stand-in, with "an" for "a" where it needs that."""
        values = []

        def release(found: re.Match[str]) -> str:
            article, stand_in = found.groups()
            values.append(value := self.held[stand_in].text if stand_in in self.held else stand_in)
            return article + grammar.article(value)[1:] if article else value

        return Segment(_WITH_ARTICLE.sub(release, text.strip()), self._requests.get(mark), values)

    def _quoted(self, stand_in: re.Match[str]) -> str:
        """Quotation marks give the span away, so they are kept for where a reader could draw it otherwise."""
        picked = self.held.get(stand_in[0])
        before, after = stand_in.string[: stand_in.start()], stand_in.string[stand_in.end() :]
        if not picked or not picked.atoms or picked.value.label or before.endswith(("$", '"')) or after.startswith("'"):
            return stand_in[0]
        value, text = picked.value, picked.text
        if picked.said:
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
        if not self.rng.chance(chance):
            return stand_in[0]
        quote = next((quote for quote in ('"`' if value.prose or value.quoted else '`"') if quote not in text), "")
        return quote + stand_in[0] + quote

    def _runs_on(self, text: str) -> bool:
        """Whether words after this text could be taken for more of the value that it ends in."""
        last = self.held.get(text[-1])
        return last is not None and not (last.value.label or last.said) and " " in last.text and not last.text.istitle()

    def _takes_stop(self, text: str) -> bool:
        """Whether a closing mark after this text could not be taken for part of a value."""
        if (last := self.held.get(text[-1])) is None:
            return text[-1] not in ".?! "
        is_word = bool(_ONE_WORD.fullmatch(last.text)) and not last.value.quoted
        return last.text[-1].isalnum() and (last.value.prose or is_word or bool(last.said))
