"""Fills in the phrases of goals, conditions and causes, as one customer says them."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import permutations
from typing import Any, NamedTuple

from taskloom.compose import Redraw, Segment
from taskloom.compose.describe import Description, display_value
from taskloom.compose.service.binding import pick
from taskloom.compose.service.manners import MANNERS
from taskloom.compose.service.policytext import TEXTS
from taskloom.compose.service.references import References, Row
from taskloom.compose.service.request import BoundGoal
from taskloom.compose.service.sampler import Sampler
from taskloom.spec.causes import Cause
from taskloom.spec.context import EvaluationError
from taskloom.spec.goals import Goal, Known
from taskloom.spec.types import rows_in
from taskloom.wording import Phrase, Voice, commands, grammar

_FILES = ("service/phrases.yaml", "service/order.phrases.yaml", "service/symptom.phrases.yaml")

_COMMON_OPENERS = ("i", "i'd", "i'm", "my", "the", "if", "{}")  # two frames may share one, but not the next word too
_TRIES = 3  # for a frame that begins as no other does


class Words(NamedTuple):
    """A phrase or sentence in both persons."""

    first: str  # as the customer says it
    second: str  # as it is said to whoever plays the customer
    request: BoundGoal | None = None  # that it asks for

    @property
    def segment(self) -> Segment:
        return Segment(self.first, self.request)


class Correction(NamedTuple):
    """A value that the customer gives wrongly at first."""

    wrong: str
    right: str
    request: BoundGoal


class Utterance(NamedTuple):
    """A phrase at its place in a message, where a row that has been mentioned is referred back to."""

    bound: BoundGoal
    source: str  # its template, less what goes without saying there
    values: Mapping[str, Any]
    words: Words


class Phraser:
    """Words the parts of a sampler's requests in one persona, and notes what a task needs to know of those words."""

    def __init__(self, sampler: Sampler) -> None:
        self.sampler, self.domain, self.rng = sampler, sampler.domain, sampler.rng
        self.voice = Voice(sampler.world.split, self.rng)
        persona = self.rng.choice(self.domain.personas)
        self.persona, self.manner = persona.like, MANNERS[persona.like]
        self.style = self.manner.style(self.rng)
        self.banks = {name: bank for file in _FILES for name, bank in self.domain.banks(file).items()} | {
            **persona.banks
        }
        # An author's banks are used wherever they can be, and as they were written.
        self.own_banks = {*persona.banks, *(name for file in _FILES for name in self.domain.replaced_banks(file))}
        self.references = References(self.domain)
        self.replies: list[Words] = []
        self.requests: dict[BoundGoal, Words] = {}  # each in full, wherever it stands
        self.facts: dict[BoundGoal, dict[Known, Words]] = {}
        self.called_again: dict[tuple[BoundGoal, str], str] = {}  # by the key of a row that a goal shares
        self.traps: set[str] = set()
        self.atoms: set[str] = set()
        self.correction: Correction | None = None
        self.may_misstate = self.rng.chance(sampler.level.correction)
        self.said_twice: Collection[BoundGoal] = ()  # a value in these cannot be put right, as it would stand twice
        self._openings: set[tuple[str, ...]] = set()  # of the frames so far, so that no two sentences begin alike
        self._described: dict[int, str] = {}  # by the id of a description, which its request keeps alive
        self._blanks: dict[BoundGoal, dict[str, Any]] = {}

    def say(self, bank: str, /, **values: Any) -> str:
        return grammar.capital(self.part(bank, **values))

    def part(self, bank: str, /, **values: Any) -> str:
        """A phrase of a bank, which may have to go inside a sentence."""
        if bank in self.own_banks:
            return self.voice.pick(self.banks[bank]).render(values)
        for _ in range(_TRIES):
            phrase = self.banks[bank].draw(self.voice.split, self.rng)
            first, *second = phrase.key.split(" ", 2)[:2]
            if (opening := (first, *second) if first in _COMMON_OPENERS else (first,)) not in self._openings:
                break
        self._openings.add(opening)
        self.voice.use(phrase)
        return self.render(phrase.source, values)

    def render(self, source: str, values: Mapping[str, Any]) -> str:
        """A template, as this customer writes."""
        return self.style.render(
            commands.template(commands.uncontracted(source) if self.manner.is_letter else source), values
        )

    def both(
        self, phrase: Phrase, values: Mapping[str, tuple[Any, ...]] = {}, request: BoundGoal | None = None
    ) -> Words:
        """A phrase in both persons. Each of the values is a pair likewise."""
        self.voice.use(phrase)
        return self._in_both(phrase.source, values, request)

    def _in_both(self, source: str, values: Mapping[str, tuple[Any, ...]], request: BoundGoal | None) -> Words:
        first, second = ({name: pair[person] for name, pair in values.items()} for person in (0, 1))
        return Words(
            self.render(source, first), commands.template(grammar.second_person(source)).render(second), request
        )

    def request(self, bound: BoundGoal, before: BoundGoal | None) -> Words:
        """In full. Only a row that it shares with the part `before` it in its clause is referred back to."""
        values = {name: self._fill_blank(bound, name, before) for name in sorted(bound.said)}
        self._blanks[bound] = {name: pair[0] for name, pair in values.items()}
        if bound.reply:
            self.replies.append(self.both(bound.reply, values, bound))
            self.traps.add("missing_detail")
        self.facts[bound] = {known: self.both(phrase, values, bound) for known, phrase in bound.facts.items()}
        self.voice.use(bound.phrase)
        words = self._in_both(_elided(bound, bound.shared if before else ()), values, bound)
        if not isinstance(bound.spec, Cause):
            self.requests[bound] = words
        return words

    def utter(self, bound: BoundGoal, before: BoundGoal | None = None) -> Utterance:
        """As the next thing that the customer says."""
        whole, references = self.request(bound, before), self.references
        values, again = dict(self._blanks[bound]), self._told_already(bound, before)
        source = _elided(bound, again)
        names = commands.template(source).names
        rows = [name for name in names if name in again or name in bound.named]
        for name in sorted(names & again.keys()):
            moved = commands.for_pronoun(source, name) if references.is_it(again[name]) else None
            if moved and not commands.blanks_before(source, name, rows) and " it" not in source:
                source, values[name] = moved, TEXTS("pronoun")
            elif noun := references.noun(again[name], name):
                values[name] = TEXTS("same_row", noun=noun)
        new = [one for name in rows if name not in again for one in bound.described.get(name, ())]
        referred = [again[name] for name in rows if name in again]
        references.note(source, referred, [(one, self.describe(one)) for one in new], self._tables_added(bound))
        return Utterance(bound, source, values, whole._replace(first=self.render(source, values)))

    def describe(self, description: Description) -> str:
        if (key := id(description)) not in self._described:
            self._described[key] = description.text(self.voice, render=self.render)
        return self._described[key]

    def _told_already(self, bound: BoundGoal, before: BoundGoal | None) -> dict[str, Row]:
        """By variable, the single rows that need not be described again."""
        found = {}
        for name in sorted(bound.phrase.names):
            if table := bound.spec.variables[name].source.type.table:
                row, described = (table, bound.values[name]), bound.described.get(name, ())
                if (before and name in bound.shared) or (described and self.references.has_told(row, described[0])):
                    found[name] = row
        return found

    def _tables_added(self, bound: BoundGoal) -> set[str]:
        """The tables of rows that a goal makes or runs through, any of which a later "that ..." might be taken for."""
        if not isinstance(bound.spec, Goal):
            return set()
        types = [*bound.spec.gives.values(), *(action.each.type for action in bound.spec.actions if action.each)]
        withheld = [row[0] for name, type_ in bound.withheld.items() for row in rows_in(type_, bound.values[name])]
        return {*filter(None, ((type_.item or type_).table for type_ in types)), *withheld}

    def _fill_blank(self, bound: BoundGoal, name: str, before: BoundGoal | None) -> tuple[Any, ...]:
        """What stands for a variable in its phrase, in both persons."""
        variable, drawer = bound.spec.variables[name], self.sampler.patch.drawer
        if name in bound.shared and before:
            again = self._mentioned_again(before, name, self.domain.tables[variable.source.type.table].noun)
            self.called_again[bound, bound.values[name]] = again.second
            return again
        if name in bound.described:
            parts = [part for description in bound.described[name] for part in description.parts()]
            self.atoms.update(drawer.atoms_of([part.key if part.quotes_key else part.values for part in parts]))
            first = [self.describe(one) for one in bound.described[name]]
            second = [one.text(self.voice, True) for one in bound.described[name]]
            return (first, second) if variable.source.type.item else (first[0], second[0])
        self.atoms.update(drawer.atoms_of(bound.values[name]))
        value = display_value(self.domain, variable.source.type, bound.values[name], variable.words)
        if isinstance(value, str) and variable.source.type.values:
            return value, grammar.second_person(value)
        return self._misstated(bound, name, value), value

    def _mentioned_again(self, before: BoundGoal, name: str, noun: str) -> Words:
        if name in getattr(before.spec, "gives", ()):
            return Words(TEXTS("new_row", noun=noun), TEXTS("new_row", noun=noun))
        nouns = [d.table.noun for described in before.described.values() for top in described for d in top.parts()]
        if name in before.described:
            description = before.described[name][0]
            words = Words(self.describe(description), description.text(self.voice, True))
            if nouns.count(noun) > 1 or (len(words.first.split()) <= 3 and not description.quotes_key):
                return words
            called = grammar.in_words(name)
            noun = called if " " in called and called in words.first else noun
        elif noun in nouns:
            raise Redraw("a description has more than one reading")
        return Words(TEXTS("same_row", noun=noun), TEXTS("same_row", noun=noun))

    def _misstated(self, bound: BoundGoal, name: str, value: Any) -> Any:
        """Now and then a value is first given wrongly, and put right at the end of the message or in a later one."""
        variable, sampler, drawer = bound.spec.variables[name], self.sampler, self.sampler.patch.drawer
        free = variable.source.how in ("between", "slot", "pattern")
        plain = variable.source.type.kind in ("money", "text", "date") and f"{{{{ {name} }}}}" in bound.phrase.source
        said_again = bound.reply or bound in self.said_twice or name in bound.given or isinstance(bound.spec, Cause)
        filtered = f"{{{{ {name} |" in bound.phrase.source
        if self.may_misstate and not self.correction and free and plain and not (said_again or filtered):
            with suppress(Redraw, EvaluationError):
                context = sampler.world.context(sampler.patch, sampler.actor, self.rng)
                if (other := pick(variable, context, bound.values, drawer, self.rng)) != bound.values[name]:
                    wrong = self.style.text(display_value(self.domain, variable.source.type, other))
                    self.correction = Correction(wrong, self.style.text(value), bound)
                    self.atoms.update(drawer.atoms_of(other))
                    self.traps.add("correction")
                    return wrong
        return value


def _elided(bound: BoundGoal, known: Collection[str]) -> str:
    """Its phrase, less each `known` row that only says where to look for another known one."""
    source, variables = bound.phrase.source, bound.spec.variables
    for parent, child in permutations(sorted(known), 2):
        if parent in variables[child].source.names:
            source = commands.without_parent(source, parent, child)
    return source
