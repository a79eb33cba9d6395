"""Words a task's requests twice: as the customer's ticket, and as the scenario that a simulated customer is given."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

from taskloom.compose import Prompt, Redraw, Segment
from taskloom.compose.prompt import joined
from taskloom.compose.service.notices import NoticeWriter
from taskloom.compose.service.phrasing import Words
from taskloom.compose.service.planted import planted_notes
from taskloom.compose.service.policytext import TEXTS
from taskloom.compose.service.request import BoundGoal, Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.compose.service.sentences import SentenceWriter
from taskloom.tasks.details import UserScenario
from taskloom.wording import grammar
from taskloom.world import World

Paragraph = list[Segment]

_CLAIMS = 0.25  # the chance that the customer says of a rule that it is met
_CAUSE_LAST = 0.3  # the chance that a single request comes before its cause
_BULLET = "-"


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


def _layout(headers: Sequence[str], paragraphs: list[str]) -> str:
    """A ticket. With `headers` it has several messages, of which each but the first is one paragraph."""
    first = len(paragraphs) - len(headers[1:])
    opening = re.sub(rf"\n\n(?={_BULLET} )", "\n", "\n\n".join(paragraphs[:first]))
    messages = zip(headers, [opening, *paragraphs[first:]], strict=False)
    return "\n\n".join(f"{header}\n{text}" for header, text in messages) or opening


class MessageWriter(SentenceWriter):
    """Sets out the requests of a sampler, in the manner of one persona."""

    def __init__(self, sampler: Sampler) -> None:
        super().__init__(sampler)
        self.asked = list(sampler.requests)  # with one that is taken back later
        if sampler.group:
            by_clause = {request.clause: request for request in self.asked}
            self.asked[: len(sampler.group.asked)] = [by_clause[clause] for clause in sampler.group.asked]
        if sampler.withdrawn:
            self.asked.insert(self.rng.between(0, len(self.asked)), sampler.withdrawn)
            self.asked.sort(key=sampler.position)
        self.changed = self.changed_later()
        self.said_twice = list(self.changed.parts()) if self.changed else []
        self.reasons: list[str] = []  # the sentences of the scenario
        self._claimed: set[str] = set()  # the rules that the customer has said are met

    def write(self) -> Message:
        sampler, in_order = self.sampler, self.sampler.order_matters
        identity, details = self.identity()
        paragraphs, later = self._requested()
        sent = " ".join(map(joined, later))
        instructions = [self.say("conduct"), *([self.say("written_since", messages=sent)] if later else [])]
        replies = [words.segment for words in self.replies]
        if anonymous := bool(sampler.level.vague) and self.rng.chance(0.08):
            replies.insert(0, Segment(f"{grammar.capital(details.first)}."))
            self.traps.add("unidentified")
            instructions.append(self.say("withhold_identity"))
        if self.replies:
            instructions.append(self.say("withhold", reply=" ".join(words.first for words in self.replies)))
        if in_order:
            instructions.append(self.say("scenario_any_order" if sampler.group else "scenario_in_order"))
        paragraphs = self._surrounded(paragraphs, {} if anonymous else identity, details)
        prompt = Prompt([*paragraphs, *later], replies, partial(_layout, self.headers(1 + len(later)) if later else ()))
        unnamed = [one.table.noun for asked in self.asked for one in asked.clause.descriptions() if not one.quotes_key]
        scenario = UserScenario(
            persona=self.say(f"persona_{self.persona}"),
            reason_for_call=" ".join(filter(None, self.reasons)),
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

    def changed_later(self) -> Clause | None:
        """The clause that a later message adds, takes back, or takes back and asks for again."""
        sampler, clauses = self.sampler, [request.clause for request in self.asked]
        if sampler.withdrawn:
            return sampler.withdrawn.clause
        if sampler.later_change == "added" and clauses[1:] and not any(part.reply for part in clauses[-1].parts()):
            return clauses[-1]
        changes = [clause for clause in clauses if clause.plain and not clause.goals[0].answer]
        return self.rng.choice(changes) if sampler.later_change == "reinstated" and changes else None

    def courtesy(self, name: str, chance: float) -> list[Segment]:
        """The persona's greeting or last words, if they have any this time."""
        bank = f"{name}_{self.persona}"
        return [Segment(self.say(bank))] if bank in self.own_banks or self.rng.chance(chance) else []

    def _surrounded(self, body: list[Paragraph], identity: dict[str, Any], details: Words) -> list[Paragraph]:
        """The first message: its body, with a greeting, the customer's details and their last words."""
        manner, rng = self.manner, self.rng
        opening, closing = self.courtesy("greet", manner.greets), self.courtesy("close", manner.closes)
        before: Paragraph = []
        after: Paragraph = []
        signature: Paragraph = []
        if "identity" in self.own_banks and identity:
            before = [Segment(self.say("identity", details=details.first))]
        elif any(label == "name" for label, _ in self.labelled(identity)) and rng.chance(manner.signs):
            signature = [Segment(self._signature(identity))]
        elif identity and rng.chance(manner.identifies_last):
            after = [Segment(self.say(f"identity_last_{self.persona}", details=details.first))]
        elif identity:
            before = [Segment(self.say("identity", details=details.first))]
        if manner.is_letter:
            return [opening, [*before, *body[0]], *body[1:], [*after, *closing], signature]
        body = [[*opening, *before, *body[0]], *body[1:]]
        if len(body) > 1:
            return [*body, [*after, *closing], signature]
        return [[*body[0], *after, *closing], signature]

    def _signature(self, identity: dict[str, Any]) -> str:
        """Their details as they stand under a message, in lines or in one."""
        short = "" if self.manner.is_letter else "short_"
        lines = []
        for label, value in self.labelled(identity):
            text = self.style.text(value)
            lines.append(text if label == "name" else TEXTS(f"{short}signed_detail", label=label, value=text))
        return "\n".join(map(grammar.capital, [self.say("valediction"), *lines])) if not short else ", ".join(lines)

    def _requested(self) -> tuple[list[Paragraph], list[Paragraph]]:
        """The paragraphs of the first message's body, and the later messages."""
        change, later = self.sampler.later_change, []
        added = self.asked[-1] if self.changed and change == "added" else None
        paragraphs = self._body([request for request in self.asked if request is not added])
        if added:
            self.references.interrupt()
            untold = added.clause.goal.cause and not any(one.clause.goal.cause for one in self.asked[:-1])
            lead, cause = Segment(self.say("later")), [self.what_happened()] if untold else []
            later.append([lead, *(words.segment for words in (*cause, *self._sentences(added, "first")))])
        if self.changed:
            self.traps.add(f"{change}_request")
        if self.changed and change != "added":
            later.append([Segment(self.say("withdrawal", request=self.requests[self.changed.goal].first))])
        if self.correction:
            wrong, right, bound = self.correction
            if " ".join(map(joined, [*paragraphs, *later])).count(wrong) != 1:
                raise Redraw("a correction has more than one reading")
            put_right = [Segment(self.say("correction", wrong=wrong, right=right), bound)]
            if change:
                later.insert(0, put_right)
            elif len(paragraphs) > 1:
                paragraphs.append(put_right)
            else:
                paragraphs[0] += put_right
        if self.changed and change == "reinstated":
            later.append([Segment(self.say("reinstatement"))])
        return paragraphs, later

    def _body(self, asked: Sequence[ResolvedRequest]) -> list[Paragraph]:
        """What has happened, and then each request: in running text, in paragraphs or as a list."""
        sampler, manner, rng = self.sampler, self.manner, self.rng
        paragraphs: list[Paragraph] = [[]]

        def add(sentences: Sequence[Words]) -> None:
            paragraphs[-1] += [words.segment for words in sentences]
            self.reasons += [words.second for words in sentences]

        follows = [bool(request.clause.goal.cause) for request in asked]
        cause_last = follows == [True] and asked[0].clause.plain and not asked[0].clause.goal.given_rows
        cause_last = cause_last and not (sampler.cause and sampler.cause.bound.said) and rng.chance(_CAUSE_LAST)
        as_list = len(asked) > 2 and len(set(follows)) == 1 and self._may_list(asked) and rng.chance(manner.lists)
        at = 0
        while at < len(asked):
            goes_on = follows[at] and any(follows[:at]) and follows[at - 1]
            if at and (as_list or (manner.paragraphs and (not goes_on or rng.chance(manner.paragraphs)))):
                paragraphs.append([])
            if not (goes_on and paragraphs[-1]):
                self.references.interrupt()
            place = "item" if as_list else "first" if not at else "also" if goes_on else "aside"
            if follows[at] and not any(follows[:at]) and not cause_last:
                add([self.new_matter()] if at else [])
                add([self.what_happened()])
                place = "item" if as_list else "first"
            elif follows[at] and not goes_on and at:
                place = "also"
            add(self._on_order(at))
            if as_list and not at:
                add([Words(self.say(f"list_{self.persona}"), "")])
                self.references.interrupt()
                paragraphs.append([])
            paragraphs[-1] += [Segment(_BULLET)] * as_list
            pair = [request.clause for request in asked[at : at + 2]]
            if not as_list and self._may_merge(pair) and rng.chance(manner.merges):
                add(self.two_questions([clause.goal for clause in pair], place))
                at += 2
            else:
                add(self._sentences(asked[at], place))
                at += 1
        add([self.what_happened()] if cause_last else [])
        return paragraphs

    def _on_order(self, at: int) -> list[Words]:
        """What is said of the order of the requests, before the one at this index."""
        group = self.sampler.group
        if not at and self.sampler.order_matters:
            self.references.interrupt()
            return [Words(self.say("any_order" if group else "in_order"), "")]
        if group and at == len(group.asked):
            return [Words(self.say("rest_in_order"), self.say("scenario_rest_in_order"))]
        return []

    def _may_list(self, asked: Sequence[ResolvedRequest]) -> bool:
        own = not self.own_banks.isdisjoint((f"ask_{self.persona}", f"also_{self.persona}"))
        return not (own or self.sampler.order_matters or any(one.clause.goal.is_symptom for one in asked))

    def _may_merge(self, pair: Sequence[Clause]) -> bool:
        alone = all(len(list(clause.parts())) == 1 and clause.goal.cause for clause in pair)
        return len(pair) == 2 and alone and not self.sampler.group and all(self.mergeable(one.goal) for one in pair)

    def _sentences(self, request: ResolvedRequest, place: str) -> list[Words]:
        clause = request.clause
        before, because = clause.condition or clause.goal, self.because(clause)
        if because:
            self.references.interrupt()
        found = self.conditional(clause, place) if clause.condition else self.plain(clause.goal, place)
        # A link must follow the request before, and a follow-up the request that it follows.
        if place == "first" and (clause.then or clause.instead or self.rng.chance(0.6)):
            found = [*because, *found]
            because = []
        if remarks := [*because * (not clause.then and not clause.instead), *self.claim(request)]:
            found += remarks
            self.references.interrupt()
        for name, part in (("then", clause.then), ("instead", clause.instead)):
            if part:
                found.append(self.framed(name, f"scenario_{name}", request=self.utter(part, before).words))
        # A ticket's writer expects no questions, and says what they know at once.
        if facts := [words for part in clause.parts() for words in self.facts[part].values()]:
            self.references.interrupt()
        return found + facts

    def claim(self, request: ResolvedRequest) -> list[Words]:
        """That a rule is met. It is as likely whether it is true or not, so it tells nothing of the outcome."""
        clause, actions = request.clause, request.clause.goals[0].actions
        if len(list(clause.parts())) > 1 or clause.foreign or len(actions) != 1 or actions[0].each:
            return []  # "it" would be unclear, or a step of a procedure that the customer never mentioned
        for decision in request.decisions:
            rule = self.domain.rules[decision.name]
            unsaid = rule.name not in self._claimed
            if rule.claims and unsaid and actions[0].tool in rule.tools and self.rng.chance(_CLAIMS):
                self._claimed.add(rule.name)
                self.traps |= set() if decision.holds else {"false_claim"}
                return [self.both(self.voice.pick(rule.claims))]
        return []
