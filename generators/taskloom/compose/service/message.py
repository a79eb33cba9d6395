"""Words a request twice: as the customer's message, and as the scenario that a simulated customer is given."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

from taskloom.compose import Prompt, Redraw, Segment
from taskloom.compose.describe import display_value
from taskloom.compose.prompt import joined
from taskloom.compose.service.binding import pick
from taskloom.compose.service.notices import NoticeWriter
from taskloom.compose.service.planted import planted_notes
from taskloom.compose.service.policytext import TEXTS
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.runtime.lookups import matching
from taskloom.spec.context import EvaluationError
from taskloom.spec.goals import Condition, Goal, Known
from taskloom.tasks.details import UserScenario
from taskloom.wording import Phrase, Voice, grammar
from taskloom.world import World

_SYMPTOM_ALONE = 0.4  # the chance that an opening symptom comes with no request for help
_CLAIMS = 0.25  # the chance that the customer says of a rule that it is met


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


class Message(NamedTuple):
    """All that is worded for a service task. Twins share it."""

    prompt: Prompt
    in_order: bool  # it says that the requests are to be taken in order
    replies: tuple[str, ...]
    notices: tuple[str, ...]
    notes: Mapping[str, str]  # on the customer's records, by key
    misreadings: Sequence[World]  # of the notices
    identity: Mapping[str, Any]
    scenario: UserScenario
    requests: Mapping[BoundGoal, str]  # each goal in words
    traps: set[str]
    atoms: set[str]
    phrasings: tuple[str, ...]


def _thread(headers: Sequence[str], between: str, paragraphs: list[str]) -> str:
    """A ticket of several messages. Each but the first is one paragraph."""
    first = len(paragraphs) - len(headers) + 1
    messages = [between.join(paragraphs[:first]), *paragraphs[first:]]
    return "\n\n".join(f"{header}\n{text}" for header, text in zip(headers, messages, strict=True))


def _as_sentence(text: str) -> str:
    return grammar.capital(text) + "." * (not text.endswith((".", "!", "?")))


class MessageWriter:
    """Words the requests of a sampler, in one persona."""

    def __init__(self, sampler: Sampler) -> None:
        self.sampler, self.domain, self.rng = sampler, sampler.domain, sampler.rng
        self.voice = Voice(sampler.world.split, self.rng)
        self.banks = {**self.domain.banks("service/phrases.yaml"), **self.domain.banks("service/order.phrases.yaml")}
        persona = self.rng.choice(self.domain.personas)
        self.persona = persona.like
        self.banks |= {**self.domain.banks("service/symptom.phrases.yaml"), **persona.banks}
        self.asked = list(sampler.requests)  # with one that is taken back later
        if sampler.group:
            by_clause = {request.clause: request for request in self.asked}
            self.asked[: len(sampler.group.asked)] = [by_clause[clause] for clause in sampler.group.asked]
        if sampler.withdrawn:
            self.asked.insert(self.rng.between(0, len(self.asked)), sampler.withdrawn)
            self.asked.sort(key=sampler.position)
        self.changed = self.changed_later()
        self.replies: list[Words] = []
        self.requests: dict[BoundGoal, Words] = {}
        self.facts: dict[BoundGoal, dict[Known, Words]] = {}
        self.called_again: dict[tuple[BoundGoal, str], str] = {}  # by the key of a row that a goal shares
        self.traps: set[str] = set()
        self.atoms: set[str] = set()
        self.correction: Correction | None = None
        self.may_misstate = self.rng.chance(sampler.level.correction)

    def write(self) -> Message:
        sampler, in_order = self.sampler, self.sampler.order_matters
        identity, details = self.identity()
        paragraphs, later, reasons = self.requested()
        sent = " ".join(map(joined, later))
        instructions = [self.say("conduct"), *([self.say("written_since", messages=sent)] if later else [])]
        opening, replies = [self.say(f"greet_{self.persona}")], [words.segment for words in self.replies]
        if sampler.level.vague and self.rng.chance(0.08):
            replies.insert(0, Segment(f"{grammar.capital(details.first)}."))
            self.traps.add("unidentified")
            instructions.append(self.say("withhold_identity"))
        else:
            opening.append(self.say("identity", details=details.first))
        if self.replies:
            instructions.append(self.say("withhold", reply=" ".join(words.first for words in self.replies)))
        if in_order:
            opening.append(self.say("any_order" if sampler.group else "in_order"))
            instructions.append(self.say("scenario_any_order" if sampler.group else "scenario_in_order"))
        paragraphs = [list(map(Segment, opening)), *paragraphs, [Segment(self.say(f"close_{self.persona}"))]]
        between = "\n\n" if len(self.asked) > 1 and self.persona != "flustered" else " "
        layout = partial(_thread, self.headers(1 + len(later)), between) if later else between.join
        prompt = Prompt([*paragraphs, *later], replies, layout)
        unnamed = [one.table.noun for asked in self.asked for one in asked.clause.descriptions() if not one.quotes_key]
        scenario = UserScenario(
            persona=self.say(f"persona_{self.persona}"),
            reason_for_call=" ".join(reasons),
            known_info=f"{grammar.capital(details.second)}.",
            unknown_info=self.say("unknown_ids" if unnamed else "unknown", nouns=list(dict.fromkeys(unnamed))),
            task_instructions=" ".join(instructions),
        )
        notices = self.notices()
        return Message(
            prompt=prompt,
            in_order=in_order,
            replies=tuple(reply.text for reply in replies),
            notices=notices.texts(),
            notes=planted_notes(self, sampler.planted),
            misreadings=notices.misreadings,
            identity=identity,
            scenario=scenario,
            requests={bound: words.second for bound, words in self.requests.items()},
            traps=self.traps,
            atoms=self.atoms,
            phrasings=self.voice.phrasings,
        )

    def notices(self) -> NoticeWriter:
        sampler = self.sampler
        notices = NoticeWriter(sampler.unamended, sampler.world, sampler.actor, self.voice)
        decisions = [decision for request in sampler.requests for decision in request.decisions]
        for rule in sampler.rules_with_notices:
            notices.post(rule, sampler.patch, [decision for decision in decisions if decision.name == rule])
        return notices

    def headers(self, count: int) -> list[str]:
        """For each message of a ticket, oldest first, the line that says when it was sent."""
        assert self.domain.actor is not None
        ages = accumulate(timedelta(minutes=self.rng.between(1, 12)) for _ in range(count))
        who = grammar.capital(self.domain.actor.called)
        return [TEXTS("message_header", time=f"{self.domain.now - age:%H:%M}", who=who) for age in ages][::-1]

    def requested(self) -> tuple[list[list[Segment]], list[list[Segment]], list[str]]:
        """The paragraphs of the first message, the later messages, and the first one's sentences for the scenario."""
        change = self.sampler.later_change
        paragraphs, later, reasons = [], [], []
        for at, request in enumerate(self.asked):
            if self.sampler.group and at == len(self.sampler.group.asked):
                paragraphs.append([Segment(self.say("rest_in_order"))])
                reasons.append(self.say("scenario_rest_in_order"))
            added = request.clause is self.changed and change == "added"  # its message opens with its own "also"
            sentences = [] if at else self.what_happened()
            sentences += self.sentences(request, "also" if at and not added else "ask")
            if added:
                later.append([Segment(self.say("later")), *(words.segment for words in sentences)])
            else:
                paragraphs.append([words.segment for words in sentences])
                reasons += [words.second for words in sentences]
        if self.changed:
            self.traps.add(f"{change}_request")
        if self.changed and change != "added":
            later.append([Segment(self.say("withdrawal", request=self.requests[self.changed.goal].first))])
        if self.correction:
            wrong, right, bound = self.correction
            if " ".join(map(joined, [*paragraphs, *later])).count(wrong) != 1:
                raise Redraw("a correction has more than one reading")
            put_right = [Segment(self.say("correction", wrong=wrong, right=right), bound)]
            paragraphs, later = (paragraphs, [put_right, *later]) if change else ([*paragraphs, put_right], later)
        if self.changed and change == "reinstated":
            later.append([Segment(self.say("reinstatement"))])
        return paragraphs, later, reasons

    def what_happened(self) -> list[Words]:
        if not self.sampler.cause:
            return []
        bound = self.sampler.cause.bound
        told = self.both(bound.phrase, {name: self.fill_blank(bound, name, None) for name in sorted(bound.said)})
        return [Words(grammar.capital(told.first), grammar.capital(told.second))]

    def changed_later(self) -> Clause | None:
        """The clause that a later message adds, takes back, or takes back and asks for again."""
        sampler, clauses = self.sampler, [request.clause for request in self.asked]
        if sampler.withdrawn:
            return sampler.withdrawn.clause
        if sampler.later_change == "added" and clauses[1:] and not any(part.reply for part in clauses[-1].parts()):
            return clauses[-1]
        changes = [clause for clause in clauses if clause.plain and not clause.goals[0].answer]
        return self.rng.choice(changes) if sampler.later_change == "reinstated" and changes else None

    def say(self, bank: str, /, **values: Any) -> str:
        return grammar.capital(self.voice.pick(self.banks[bank]).render(values))

    def both(
        self, phrase: Phrase, values: Mapping[str, tuple[Any, ...]] = {}, request: BoundGoal | None = None
    ) -> Words:
        """A phrase in both persons. Each of the values is a pair likewise."""
        self.voice.use(phrase)
        first, second = ({name: pair[person] for name, pair in values.items()} for person in (0, 1))
        return Words(phrase.render(first), phrase.second.render(second), request)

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
        return Words(self.say(bank, **first), self.say(scenario_bank, **second), bound)

    def identity(self) -> tuple[dict[str, Any], Words]:
        actor = self.domain.actor
        assert actor is not None
        table, patch = self.domain.tables[actor.table], self.sampler.patch
        row, context = patch.get(table.name, self.sampler.actor) or {}, self.sampler.world.context(patch)
        for group in self.rng.shuffled(actor.identified_by):
            values = {name: row[name] for name in group}
            if None not in values.values() and len(matching(context, table, values)) == 1:
                self.atoms.update(patch.drawer.atoms_of(values))
                columns = [table.columns[name] for name in group]
                facts = [{"label": c.label, "value": display_value(self.domain, c.type, row[c.name])} for c in columns]
                mine, yours = (grammar.listed(TEXTS(f"{whose}_detail", **f) for f in facts) for whose in ("my", "your"))
                return values, Words(mine, yours)
        raise Redraw("the customer cannot be told from another")

    def sentences(self, request: ResolvedRequest, opener: str) -> list[Words]:
        clause, spec, rng = request.clause, request.clause.goal.spec, self.rng
        before = clause.condition or clause.goal
        goal = self.request(clause.goal, clause.condition)
        found = []
        explains = not (clause.condition or clause.goal.cause) and rng.chance(0.15 if self.persona == "brisk" else 0.55)
        if explains and isinstance(spec, Goal) and spec.because:
            found.append(self.both(self.voice.pick(spec.because)))
        if clause.condition:
            condition = self.request(clause.condition, None)
            frame = "if" if opener == "ask" else "also_if"
            found.append(self.framed(frame, "scenario_if", condition=condition, request=goal))
        else:
            found.append(self.framed(f"{opener}_{self.persona}", f"scenario_{opener}", request=goal))
        if opener != "ask" and len(found) == 2:  # "Also" must follow the request before, so the reason comes after
            found = found[1:] if clause.then or clause.instead else found[::-1]
        found += self.claim(request)
        for name, part in (("otherwise", clause.otherwise), ("then", clause.then), ("instead", clause.instead)):
            if part:
                found.append(self.framed(name, f"scenario_{name}", request=self.request(part, before)))
        if clause.condition and not clause.otherwise:
            found.append(self.framed("nothing_otherwise", "scenario_nothing_otherwise"))
        # A ticket's writer expects no questions, and says what they know at once.
        return found + [words for part in clause.parts() for words in self.facts[part].values()]

    def claim(self, request: ResolvedRequest) -> list[Words]:
        """That a rule is met. It is as likely whether it is true or not, so it tells nothing of the outcome."""
        clause, actions = request.clause, request.clause.goals[0].actions
        if len(list(clause.parts())) > 1 or clause.foreign or len(actions) != 1 or actions[0].each:
            return []  # "it" would be unclear, or a step of a procedure that the customer never mentioned
        for decision in request.decisions:
            rule = self.domain.rules[decision.name]
            if rule.claims and actions[0].tool in rule.tools and self.rng.chance(_CLAIMS):
                self.traps |= set() if decision.holds else {"false_claim"}
                return [self.both(self.voice.pick(rule.claims))]
        return []

    def request(self, bound: BoundGoal, before: BoundGoal | None) -> Words:
        values = {name: self.fill_blank(bound, name, before) for name in sorted(bound.said)}
        if bound.reply:
            self.replies.append(self.both(bound.reply, values, bound))
            self.traps.add("missing_detail")
        self.facts[bound] = {known: self.both(phrase, values, bound) for known, phrase in bound.facts.items()}
        self.requests[bound] = self.both(bound.phrase, values, bound)
        return self.requests[bound]

    def fill_blank(self, bound: BoundGoal, name: str, before: BoundGoal | None) -> tuple[Any, ...]:
        """What stands for a variable in its phrase, in both persons."""
        variable, drawer = bound.spec.variables[name], self.sampler.patch.drawer
        if name in bound.shared and before:
            again = self.mentioned_again(before, name, self.domain.tables[variable.source.type.table].noun)
            self.called_again[bound, bound.values[name]] = again.second
            return again
        if name in bound.described:
            parts = [part for description in bound.described[name] for part in description.parts()]
            self.atoms.update(drawer.atoms_of([part.key if part.quotes_key else part.values for part in parts]))
            first, second = ([d.text(self.voice, second) for d in bound.described[name]] for second in (False, True))
            return (first, second) if variable.source.type.item else (first[0], second[0])
        self.atoms.update(drawer.atoms_of(bound.values[name]))
        value = display_value(self.domain, variable.source.type, bound.values[name], variable.words)
        if isinstance(value, str) and variable.source.type.values:
            return value, grammar.second_person(value)
        return self.misstated(bound, name, value), value

    def mentioned_again(self, before: BoundGoal, name: str, noun: str) -> Words:
        if name in getattr(before.spec, "gives", ()):
            return Words(TEXTS("new_row", noun=noun), TEXTS("new_row", noun=noun))
        nouns = [d.table.noun for described in before.described.values() for top in described for d in top.parts()]
        if name in before.described:
            words = Words(before.described[name][0].text(self.voice), before.described[name][0].text(self.voice, True))
            if nouns.count(noun) > 1 or (len(words.first.split()) <= 3 and not before.described[name][0].quotes_key):
                return words
            called = grammar.in_words(name)
            noun = called if " " in called and called in words.first else noun
        elif noun in nouns:
            raise Redraw("a description has more than one reading")
        return Words(TEXTS("same_row", noun=noun), TEXTS("same_row", noun=noun))

    def misstated(self, bound: BoundGoal, name: str, value: Any) -> Any:
        """Now and then a value is first given wrongly, and put right at the end of the message or in a later one."""
        variable, sampler, drawer = bound.spec.variables[name], self.sampler, self.sampler.patch.drawer
        free = variable.source.how in ("between", "slot", "pattern")
        plain = variable.source.type.kind in ("money", "text", "date") and f"{{{{ {name} }}}}" in bound.phrase.source
        told = name in bound.given or not isinstance(bound.spec, Goal | Condition)  # as part of the cause
        said_again = told or bound.reply or (self.changed and bound in self.changed.parts())
        if self.may_misstate and not self.correction and free and plain and not said_again:
            with suppress(Redraw, EvaluationError):
                context = sampler.world.context(sampler.patch, sampler.actor, self.rng)
                if (other := pick(variable, context, bound.values, drawer, self.rng)) != bound.values[name]:
                    wrong = display_value(self.domain, variable.source.type, other)
                    self.correction = Correction(grammar.spoken(wrong), grammar.spoken(value), bound)
                    self.atoms.update(drawer.atoms_of(other))
                    self.traps.add("correction")
                    return wrong
        return value
