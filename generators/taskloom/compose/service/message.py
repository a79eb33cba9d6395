"""Words a request twice: as the customer's message, and as the scenario that a simulated customer is given."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from taskloom.compose.describe import said
from taskloom.compose.draft import Redraw
from taskloom.compose.service.binding import pick
from taskloom.compose.service.notices import NoticeWriter
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.sampler import Sampler
from taskloom.runtime.lookups import matching
from taskloom.spec.context import EvaluationError
from taskloom.spec.goals import Goal
from taskloom.wording import Phrase, Voice, grammar
from taskloom.world import World

_PERSONAS = ("brisk", "friendly", "formal", "flustered")


class Words(NamedTuple):
    first: str  # as the customer says it
    second: str  # as it is said of the customer


class Message(NamedTuple):
    prompt: str
    replies: tuple[str, ...]
    later: tuple[str, ...]
    notices: tuple[str, ...]
    misreadings: Sequence[World]  # of the notices
    identity: Mapping[str, Any]
    scenario: Mapping[str, str]
    requests: Mapping[int, str]  # each goal in words, by the id of its Bound
    traps: frozenset[str]
    atoms: frozenset[str]
    phrasings: tuple[str, ...]


class MessageWriter:
    def __init__(self, sampler: Sampler, clauses: Sequence[Clause]) -> None:
        self.sampler, self.clauses, self.domain, self.rng = sampler, clauses, sampler.domain, sampler.rng
        self.voice = Voice(sampler.world.split, self.rng)
        self.banks = self.domain.banks("service/phrases.yaml")
        self.persona = self.rng.choice(_PERSONAS)
        self.replies: list[Words] = []
        self.requests: dict[int, Words] = {}
        self.traps: set[str] = set()
        self.atoms: set[str] = set()
        self.correction: tuple[str, str] | None = None
        self.may_slip = self.rng.chance(sampler.level.correction)

    def write(self) -> Message:
        identity, details = self.identity()
        paragraphs, later, scenario = self.requested()
        instructions = [self.say("conduct"), *([self.say("written_since", messages=" ".join(later))] if later else [])]
        board = self.board()
        opening, replies = [self.say(f"greet_{self.persona}")], [words.first for words in self.replies]
        if self.sampler.level.vague and self.rng.chance(0.08):
            replies.insert(0, f"{grammar.capital(details.first)}.")
            self.traps.add("unidentified")
            instructions.append(self.say("withhold_identity"))
        else:
            opening.append(self.say("identity", details=details.first))
        if self.replies:
            instructions.append(self.say("withhold", reply=" ".join(words.first for words in self.replies)))
        paragraphs = [" ".join(opening), *paragraphs, self.say(f"close_{self.persona}")]
        hidden = [d.table.noun for clause in self.clauses for d in clause.descriptions() if not d.quotes_key]
        return Message(
            prompt=("\n\n" if len(self.clauses) > 1 and self.persona != "flustered" else " ").join(paragraphs),
            replies=tuple(replies),
            later=tuple(later),
            notices=board.texts(),
            misreadings=board.misreadings,
            identity=identity,
            scenario={
                "persona": self.say(f"persona_{self.persona}"),
                "reason_for_call": " ".join(scenario),
                "known_info": f"{grammar.capital(details.second)}.",
                "unknown_info": self.say("unknown_ids", nouns=list(dict.fromkeys(hidden)))
                if hidden
                else self.say("unknown"),
                "task_instructions": " ".join(instructions),
            },
            requests={bound: words.second for bound, words in self.requests.items()},
            traps=frozenset(self.traps),
            atoms=frozenset(self.atoms),
            phrasings=self.voice.phrasings,
        )

    def requested(self) -> tuple[list[str], list[str], list[str]]:
        """The paragraphs of the first message, the later messages, and the first one's sentences for the scenario."""
        later_change, special = self.sampler.later_change, self.later_change_clause()
        paragraphs, later, scenario = [], [], []
        for at, clause in enumerate(self.clauses):
            may_slip, self.may_slip = self.may_slip, self.may_slip and clause is not special
            added = clause is special and later_change == "added"  # its message opens with its own "also"
            sentences = self.sentences(clause, "also" if at and not added else "ask")
            self.may_slip, text = may_slip, " ".join(words.first for words in sentences)
            if added:
                later.append(f"{self.say('later')} {text}")
            else:
                paragraphs.append(text)
                scenario += [words.second for words in sentences]
        if special:
            self.traps.add(f"{later_change}_request")
        if special and later_change != "added":
            later.append(self.say("withdrawal", request=self.requests[id(special.goal)].first))
        if self.correction:
            wrong, right = self.correction
            if " ".join([*paragraphs, *later]).count(wrong) != 1:
                raise Redraw("a correction has more than one reading")
            home = later if later_change else paragraphs
            home.insert(0 if later_change else len(home), self.say("correction", wrong=wrong, right=right))
        if special and later_change == "reinstated":
            later.append(self.say("reinstatement"))
        return paragraphs, later, scenario

    def later_change_clause(self) -> Clause | None:
        sampler, last = self.sampler, self.clauses[-1]
        if sampler.withdrawn:
            return sampler.withdrawn.clause
        if sampler.later_change == "added" and len(self.clauses) > 1 and not any(p.reply for p in last.parts()):
            return last
        changes = [clause for clause in self.clauses if clause.plain and not clause.goals[0].answer]
        return self.rng.choice(changes) if sampler.later_change == "reinstated" and changes else None

    def board(self) -> NoticeWriter:
        sampler = self.sampler
        board = NoticeWriter(sampler.printed, sampler.world, sampler.actor, self.voice)
        decisions = [decision for resolved in sampler.resolved_requests for decision in resolved.decisions]
        for rule in sampler.noticed:
            board.post(rule, sampler.patch, [decision for decision in decisions if decision.name == rule])
        return board

    def say(self, bank: str, /, **values: Any) -> str:
        return grammar.capital(self.voice.pick(self.banks[bank]).render(values))

    def both(self, phrase: Phrase, values: Mapping[str, tuple[Any, Any]] | None = None) -> Words:
        self.voice.use(phrase)
        first, second = {}, {}
        for name, pair in values.items() if values else ():
            first[name], second[name] = pair
        return Words(phrase.render(first), phrase.second.render(second))

    def framed(self, bank: str, scenario_bank: str, **parts: Words) -> Words:
        return Words(
            self.say(bank, **{name: words.first for name, words in parts.items()}),
            self.say(scenario_bank, **{name: words.second for name, words in parts.items()}),
        )

    def identity(self) -> tuple[dict[str, Any], Words]:
        actor = self.domain.actor
        assert actor is not None
        table, patch = self.domain.tables[actor.table], self.sampler.patch
        row, context = patch.get(table.name, self.sampler.actor) or {}, self.sampler.world.context(patch)
        for group in self.rng.shuffled(actor.identified_by):
            values = {name: row[name] for name in group}
            if None not in values.values() and len(matching(context, table, values)) == 1:
                self.atoms.update(patch.drawer.atoms_of(values))
                facts = [
                    f"{table.columns[n].label} is {grammar.spoken(said(self.domain, table.columns[n].type, v))}"
                    for n, v in values.items()
                ]
                return values, Words(*(grammar.listed(f"{whose} {fact}" for fact in facts) for whose in ("my", "your")))
        raise Redraw("the customer cannot be told from another")

    def sentences(self, clause: Clause, opener: str) -> list[Words]:
        spec, rng = clause.goal.spec, self.rng
        before = clause.condition or clause.goal
        goal = self.request(clause.goal, clause.condition)
        found = []
        if (
            isinstance(spec, Goal)
            and spec.because
            and not clause.condition
            and rng.chance(0.15 if self.persona == "brisk" else 0.55)
        ):
            found.append(self.both(self.voice.pick(spec.because)))
        if clause.condition:
            condition = self.request(clause.condition, None)
            found.append(
                self.framed("if" if opener == "ask" else "also_if", "scenario_if", condition=condition, request=goal)
            )
        else:
            found.append(self.framed(f"{opener}_{self.persona}", f"scenario_{opener}", request=goal))
        if opener != "ask" and len(found) == 2:  # "Also" must follow the request before, so the reason comes after
            found = found[1:] if clause.then or clause.instead else found[::-1]
        if clause.foreign and rng.chance(0.6):
            found.append(self.both(self.voice.pick(self.banks["foreign"])))
        found += self.claim(clause)
        for name, part in (("otherwise", clause.otherwise), ("then", clause.then), ("instead", clause.instead)):
            if part:
                found.append(self.framed(name, f"scenario_{name}", request=self.request(part, before)))
        if clause.condition and not clause.otherwise:
            found.append(self.framed("nothing_otherwise", "scenario_nothing_otherwise"))
        return found

    def claim(self, clause: Clause) -> list[Words]:
        """That a rule is met. True claims are made too, or a claim would always mean a refusal."""
        resolved = next(
            c for c in (*self.sampler.resolved_requests, self.sampler.withdrawn) if c and c.clause is clause
        )
        actions = clause.goals[0].actions
        if len(list(clause.parts())) > 1 or clause.foreign or len(actions) != 1 or actions[0].each:
            return []  # "it" would be unclear, or a step of a procedure that the customer never mentioned
        for decision in resolved.decisions:
            rule = self.domain.rules[decision.name]
            if rule.claims and actions[0].tool in rule.tools and self.rng.chance(0.12 if decision.holds else 0.4):
                self.traps |= set() if decision.holds else {"false_claim"}
                return [self.both(self.voice.pick(rule.claims))]
        return []

    def request(self, bound: BoundGoal, before: BoundGoal | None) -> Words:
        values = {name: self.blank(bound, name, before) for name in sorted(bound.said)}
        if bound.reply:
            self.replies.append(self.both(bound.reply, values))
            self.traps.add("missing_detail")
        words = self.both(bound.phrase, values)
        self.requests[id(bound)] = words
        return words

    def blank(self, bound: BoundGoal, name: str, before: BoundGoal | None) -> tuple[Any, Any]:
        variable, drawer = bound.spec.variables[name], self.sampler.patch.drawer
        if name in bound.shared and before:
            return self.mentioned_again(before, name, self.domain.tables[variable.source.type.table].noun)
        if name in bound.described:
            parts = [part for description in bound.described[name] for part in description.parts()]
            self.atoms.update(drawer.atoms_of([part.key if part.quotes_key else part.values for part in parts]))
            first, second = ([d.text(self.voice, second) for d in bound.described[name]] for second in (False, True))
            return (first, second) if variable.source.type.item else (first[0], second[0])
        self.atoms.update(drawer.atoms_of(bound.values[name]))
        value = said(self.domain, variable.source.type, bound.values[name], variable.words)
        if isinstance(value, str) and variable.source.type.values:
            return value, grammar.second_person(value)
        return self.slip(bound, name, value), value

    def mentioned_again(self, before: BoundGoal, name: str, noun: str) -> Words:
        if name in getattr(before.spec, "gives", ()):
            return Words(f"the new {noun}", f"the new {noun}")
        nouns = [d.table.noun for described in before.described.values() for top in described for d in top.parts()]
        if name in before.described:
            words = Words(*(before.described[name][0].text(self.voice, second) for second in (False, True)))
            if nouns.count(noun) > 1 or (len(words.first.split()) <= 3 and not before.described[name][0].quotes_key):
                return words
            called = name.replace("_", " ")
            noun = called if " " in called and called in words.first else noun
        elif noun in nouns:
            raise Redraw("a description has more than one reading")
        return Words(f"that {noun}", f"that {noun}")

    def slip(self, bound: BoundGoal, name: str, value: Any) -> Any:
        """Now and then a value is first given wrongly, and put right at the end of the message or in a later one."""
        variable, sampler = bound.spec.variables[name], self.sampler
        if (
            not self.may_slip
            or self.correction
            or bound.reply
            or variable.source.how not in ("between", "slot", "pattern")
        ):
            return value
        if variable.source.type.kind not in ("money", "text", "date") or f"{{{{ {name} }}}}" not in bound.phrase.source:
            return value
        try:
            other = pick(
                variable,
                sampler.world.context(sampler.patch, sampler.actor, self.rng),
                bound.values,
                sampler.patch.drawer,
                self.rng,
            )
        except (Redraw, EvaluationError):
            return value
        if other == bound.values[name]:
            return value
        wrong = said(self.domain, variable.source.type, other)
        self.correction = (grammar.spoken(wrong), grammar.spoken(value))
        self.atoms.update(sampler.patch.drawer.atoms_of(other))
        self.traps.add("correction")
        return wrong
