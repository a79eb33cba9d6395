"""Builds a customer's sentences around their requests.

A sentence has a core, which is a command, a wish, a result or a question, and may have a link before it.
"""

from collections.abc import Sequence
from typing import Any

from taskloom.compose import Redraw
from taskloom.compose.describe import display_value
from taskloom.compose.service.phrasing import Phraser, Utterance, Words
from taskloom.compose.service.policytext import TEXTS
from taskloom.compose.service.references import noun_in
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.runtime.lookups import matching
from taskloom.spec.goals import Goal
from taskloom.wording import commands, grammar

_SYMPTOM_ALONE = 0.4  # the chance that an opening symptom comes with no request for help
_TOPIC_FIRST = 0.45  # the chance that the row of a request with no cause is brought up in a sentence of its own
_LINKED = 0.55  # the chance that a request which goes with the last has a link, and not just an "also"
_COMMAND_WEIGHT = 0.8  # against 1 for each other core that fits
_LONGEST_OBJECT = 7  # words, before a participle
_SHORTEST_TOPIC = 4  # words
_CUT = "\0"


def _as_sentence(text: str) -> str:
    return grammar.capital(text) + "." * (not text.endswith((".", "!", "?")))


class SentenceWriter(Phraser):
    """A request's `place` in a message is "first", "also" if it goes with the one before, "aside" or "item"."""

    _has_wanted = False  # whether the scenario has had its first request

    def framed(self, bank: str, scenario_bank: str, **parts: Words) -> Words:
        """A whole sentence around some phrases. A symptom is a sentence already, and the request for help follows."""
        bound = parts["request"].request if parts else None
        if bound and bound.is_symptom:
            symptom = [_as_sentence(text) for text in parts["request"][:2]]
            asked = self.framed(
                bank, scenario_bank, **parts | {"request": self.both(self.voice.pick(self.banks["help"]))}
            )
            if bank.startswith("ask_") and (symptom[0].endswith("?") or self.rng.chance(_SYMPTOM_ALONE)):
                return Words(symptom[0], f"{symptom[1]} {asked.second}", bound)
            return Words(f"{symptom[0]} {asked.first}", f"{symptom[1]} {asked.second}", bound)
        first, second = ({name: words[person] for name, words in parts.items()} for person in (0, 1))
        return Words(self.say(bank, **first), self.for_scenario(scenario_bank, **second), bound)

    def for_scenario(self, bank: str, /, **values: Any) -> str:
        self._has_wanted = self._has_wanted or "request" in values
        return grammar.capital(self.voice.say(self.banks[bank], **values))

    def _wanted(self, said: Utterance) -> str:
        """A request as the scenario puts it: what the customer wants to know, to do, or to have done."""
        request, also = said.words.second, "_also" * self._has_wanted
        if self.own_banks.isdisjoint(("scenario_ask", "scenario_also")):
            if _is_question(said.bound) and commands.asked_for(said.source):
                return self.for_scenario(f"scenario_know{also}", request=commands.without_telling(request))
            if not _is_question(said.bound) and commands.is_own_deed(said.source):
                return self.for_scenario(f"scenario_wish{also}", request=request)
        return self.for_scenario("scenario_also" if also else "scenario_ask", request=request)

    def what_happened(self) -> Words:
        assert self.sampler.cause is not None
        told = self.utter(self.sampler.cause.bound).words
        return Words(grammar.capital(told.first), grammar.capital(told.second))

    def new_matter(self) -> Words:
        """A sentence that says that what follows has nothing to do with what went before."""
        return Words(self.say(f"new_matter_{self.persona}"), "")

    def because(self, clause: Clause) -> list[Words]:
        """Now and then, the background of a request that has no cause."""
        spec = clause.goal.spec
        if isinstance(spec, Goal) and spec.because and not (clause.condition or clause.goal.cause):
            return [self.both(self.voice.pick(spec.because))] if self.rng.chance(self.manner.explains) else []
        return []

    def plain(self, goal: BoundGoal, place: str, also_bank: str = "also") -> list[Words]:
        """The sentence of a request with no condition, perhaps after one that brings up its row."""
        topic = self._brought_up(goal, place)
        said, scenario = self.utter(goal), "scenario_also" if self._has_wanted else "scenario_ask"
        place = "first" if topic else place
        bank = f"{'ask' if place in ('first', 'item') else also_bank}_{self.persona}"
        if bank in self.own_banks or (goal.is_symptom and place != "aside"):
            return [*topic, self.framed(bank, scenario, request=said.words)]
        if goal.is_symptom:
            return [self.new_matter(), self.framed(f"ask_{self.persona}", scenario, request=said.words)]
        sentence = self._placed(said, place, bank)
        return [*topic, Words(sentence, self._wanted(said), goal)]

    def conditional(self, clause: Clause, place: str) -> list[Words]:
        """The condition with its goal, and the other branch."""
        assert clause.condition is not None
        condition, goal = self.utter(clause.condition).words, self.utter(clause.goal, clause.condition).words
        plain = commands.is_negative(condition.first) or not self.own_banks.isdisjoint(("if", "also_if", "otherwise"))
        bank = "also_" * (place == "also") + ("if" if plain or self.rng.chance(0.6) else "whether")
        found = self.framed(bank, "scenario_if", condition=condition, request=goal)
        if place == "aside":
            found = found._replace(first=f"{self.new_matter().first} {found.first}")
        if not clause.otherwise:
            return [found, self.framed("nothing_otherwise", "scenario_nothing_otherwise")]
        other = self.utter(clause.otherwise, clause.condition).words
        bank = "otherwise" if plain or self.rng.chance(0.5) else "if_not"
        return [found, self.framed(bank, "scenario_otherwise", request=other)]

    def two_questions(self, goals: Sequence[BoundGoal], place: str) -> list[Words]:
        """One sentence for both, as two parts. Both must be `mergeable`."""
        said = [self.utter(goal) for goal in goals]
        asked = [self.render(commands.asked_for(one.source) or "", one.values) for one in said]
        both = TEXTS("both_questions", one=asked[0], other=_CUT + asked[1])
        parts = self._linked(f"know_{self.persona}", place, request=both).split(f" {_CUT}")
        seconds = list(map(self._wanted, said))
        return [Words(*words) for words in zip(parts, seconds, goals, strict=True)]

    def mergeable(self, goal: BoundGoal) -> bool:
        """Only questions share a sentence. Two changes in one might be read as to be done whole or not at all."""
        asked = commands.asked_for(goal.phrase.source) if _is_question(goal) else None
        own = not self.own_banks.isdisjoint((f"ask_{self.persona}", f"also_{self.persona}"))
        return asked is not None and not (own or goal.facts or any(mark in asked for mark in ",("))

    def _brought_up(self, goal: BoundGoal, place: str) -> list[Words]:
        """A sentence that describes the customer's own record, so that the request can say "it"."""
        name = next(iter(goal.named), "")
        if place in ("item", "also") or name not in goal.phrase.names or goal.is_symptom or goal.cause:
            return []
        variable, [description, *others] = goal.spec.variables[name], goal.described[name]
        row, words = (description.table.name, description.key), self.describe(description)
        stands_alone = not (others or variable.described_by or variable.source.names & goal.spec.variables.keys())
        is_long = len(words.split()) >= _SHORTEST_TOPIC and noun_in(description, words)
        own = description.table.owner and variable.source.type.table and f"ask_{self.persona}" not in self.own_banks
        if not (stands_alone and is_long and own) or self.references.has_told(row) or not self.rng.chance(_TOPIC_FIRST):
            return []
        self.references.note("", (), [(description, words)], ())
        return [Words(self.say("topic" if place == "first" else "other_topic", row=words), "")]

    def _placed(self, said: Utterance, place: str, command_bank: str) -> str:
        if place == "item":
            return _as_sentence(said.words.first)
        cores = self._cores(said)
        core = self.rng.weighted([None, *cores], [_COMMAND_WEIGHT, *[1] * len(cores)])
        if core:
            return self._linked(core, place, request=self.render(cores[core], said.values))
        if place == "also" and not self.rng.chance(_LINKED):
            return self.say(command_bank, request=said.words.first)
        return self._linked(f"ask_{self.persona}", place, request=said.words.first)

    def _cores(self, said: Utterance) -> dict[str, str]:
        """By bank, the template that goes into it, for each core besides the command that the request allows."""
        found: dict[str, str] = {}
        if not _is_question(said.bound):
            if commands.is_own_deed(said.source):
                found[f"wish_{self.persona}"] = said.source
            name, result = commands.as_result(said.source) or ("", "")
            value = said.values.get(name)
            if name in said.bound.named and isinstance(value, str) and len(value.split()) <= _LONGEST_OBJECT:
                found[f"result_{self.persona}"] = result
        elif asked := commands.asked_for(said.source):
            found[f"know_{self.persona}"] = asked
            if commands.is_direct_question(asked):
                found["direct_question"] = asked
            elif commands.is_clause(asked):
                found[f"wonder_{self.persona}"] = asked
            elif _has_one_value(said.bound) and "," not in asked and not self.manner.is_letter:
                found["what_is"] = asked
        return found

    def _linked(self, bank: str, place: str, /, **values: Any) -> str:
        core = self.part(bank, **values)
        if place == "first" or bank in self.own_banks:
            return grammar.capital(core)
        return self.say(f"{'aside' if place == 'aside' else 'link'}_{self.persona}", sentence=core)

    def ways_to_identify(self, groups: Sequence[Sequence[str]]) -> list[dict[str, Any]]:
        """The values of each of these groups of columns that finds this customer alone."""
        table, patch = self.domain.tables[self.domain.actor_table], self.sampler.patch
        row, context = patch.get(table.name, self.sampler.actor) or {}, self.sampler.world.context(patch)
        ways = [{name: row[name] for name in group} for group in groups]
        return [way for way in ways if None not in way.values() and len(matching(context, table, way)) == 1]

    def identity(self) -> tuple[dict[str, Any], Words]:
        assert self.domain.actor is not None
        for group in self.rng.shuffled(self.domain.actor.identified_by):
            for values in self.ways_to_identify([group]):
                yours = (TEXTS("your_detail", label=label, value=value) for label, value in self.labelled(values))
                return values, Words(self.details(values), grammar.listed(yours))
        raise Redraw("the customer cannot be told from another")

    def labelled(self, identity: dict[str, Any]) -> list[tuple[str, Any]]:
        """The label and value of each detail, a name first."""
        self.atoms.update(self.sampler.patch.drawer.atoms_of(identity))
        columns = [self.domain.tables[self.domain.actor_table].columns[name] for name in identity]
        found = [(one.label, display_value(self.domain, one.type, identity[one.name])) for one in columns]
        found = [(TEXTS("phone") if label == "phone" else label, value) for label, value in found]
        return sorted(found, key=lambda pair: pair[0] != "name")

    def details(self, identity: dict[str, Any]) -> str:
        """As clauses: "I'm Ada Lee and my postcode is N1 4AB"."""
        details = self.labelled(identity)
        if len(details) == 2 and details[0][0] == "name":
            return self._detail("name_and_", *details[1], name=details[0][1])
        return grammar.listed(self._detail("detail_", label, value) for label, value in details)

    def _detail(self, prefix: str, label: str, value: Any, **values: Any) -> str:
        """From the bank for its label if there is one, as there is for a date of birth."""
        own = prefix + label.removesuffix(" number").removesuffix(" address").replace(" ", "_")
        bank = own if own in self.banks else "name_and_detail" if values else "detail"
        return self.part(bank, label=label, value=value, **values)


def _is_question(bound: BoundGoal) -> bool:
    return isinstance(bound.spec, Goal) and bound.spec.answer is not None


def _has_one_value(bound: BoundGoal) -> bool:
    """Whether "What is ...?" suits a question: its answer is one thing, and is not asked for in the plural."""
    assert isinstance(bound.spec, Goal) and bound.spec.answer is not None
    return not bound.spec.answer.type.item and not commands.is_plural(commands.asked_for(bound.phrase.source) or "")
