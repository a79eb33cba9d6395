"""Words the customer's part of a conversation: as a script, and as a scenario for a model to play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from taskloom.compose import Prompt, Redraw, Segment
from taskloom.compose.conversation.agenda import AgendaItem
from taskloom.compose.conversation.policytext import confirming
from taskloom.compose.conversation.questions import question_of
from taskloom.compose.describe import display_value
from taskloom.compose.prompt import joined
from taskloom.compose.service.message import Message, MessageWriter
from taskloom.compose.service.phrasing import Words
from taskloom.compose.service.planted import planted_notes
from taskloom.compose.service.request import BoundGoal
from taskloom.compose.service.sampler import Sampler
from taskloom.runtime.cues import value_cues
from taskloom.runtime.customer.cues import WORDS, content_stems, listed_stems, stem
from taskloom.runtime.customer.script import BLANK, CustomerScript, Fact, Problem, Topic
from taskloom.runtime.policy import rules_on
from taskloom.spec import Domain
from taskloom.spec.goals import Goal
from taskloom.splits import words
from taskloom.tasks.details import UserScenario
from taskloom.wording import grammar

_INTRODUCED = 0.25  # the chance that the first message says who is writing
_LINES = (
    *("restate", "nudge", "nothing_more", "too_long", "yes_only", "if_you_must", "no_substitute", "no_thanks"),
    *("ask_why", "ask_outcome", "give_up"),
)
_PROBLEM_LINES = ("works", "still_broken", "too_many", "that_much", "can_do", "yes_to_that")
_QUESTION_LINES = ("read_back", "ask_figure", "ask_bool", "ask_answer")


class ScriptWriter(MessageWriter):
    """Words an agenda in one persona. `message` comes first, since the plan is made from it, and then `script`."""

    def __init__(self, sampler: Sampler, agenda: Sequence[AgendaItem]) -> None:
        super().__init__(sampler)
        self.agenda = agenda
        for name in ("customer", "device"):  # a persona's own banks stay
            self.banks = {**self.domain.banks(f"conversation/{name}.phrases.yaml"), **self.banks}
            self.own_banks.update(self.domain.replaced_banks(f"conversation/{name}.phrases.yaml"))
        self.introduced = self.rng.chance(_INTRODUCED)
        self.openings: dict[AgendaItem, list[Segment]] = {}
        self.stated: dict[AgendaItem, str] = {}  # each request once more, without what leads into it
        self.revisions: dict[AgendaItem, tuple[str, str]] = {}  # a second thought, and the request after it
        self._cause_told = False
        self._identity: list[Fact] = []

    def message(self) -> Message:
        identity, details = self.identity()
        self._identity = list(self._identifications(list(identity)))
        for at, item in enumerate(self.agenda):
            self._word(item, self.agenda[at - 1] if at else None)
        first, *rest = self.openings.values()
        greeting = self.courtesy(
            "hello" if f"greet_{self.persona}" not in self.own_banks else "greet", self.manner.greets
        )
        greeting += [Segment(self.say("identity", details=details.first))] if self.introduced else []
        later = [*(words.segment for words in self.replies), *(segment for one in rest for segment in one)]
        later += [words.segment for facts in self.facts.values() for words in facts.values()]
        later += [Segment(revision[0], item.bound) for item, revision in self.revisions.items()]
        later += [self.requests[item.bound].segment for item in self.agenda if item.misstatement]
        notices = self.notices()
        return Message(
            prompt=Prompt([[*greeting, *first]], later),
            in_order=True,
            replies=(),
            notices=notices.texts(),
            notes=planted_notes(self, self.sampler.planted),
            misreadings=notices.misreadings,
            identity=identity,
            scenario=self._scenario(details),
            requests={bound: words.second for bound, words in self.requests.items()},
            traps=self.traps,
            atoms=self.atoms,
            phrasings=(),
        )

    def _scenario(self, details: Words) -> UserScenario:
        known = [words for facts in self.facts.values() for words in facts.values()]
        held_back = " ".join(words.first for words in (*self.replies, *known))
        instructions = [self.say("scenario_conduct"), self.say("scenario_identity"), self.say("scenario_push_back")]
        return UserScenario(
            persona=self.say(f"persona_{self.persona}"),
            reason_for_call=" ".join(filter(None, self.reasons)),
            known_info=f"{grammar.capital(details.second)}.",
            unknown_info=self.say("unknown"),
            task_instructions=" ".join([*instructions, *[self.say("withhold", reply=held_back)] * bool(held_back)]),
        )

    def _identifications(self, first: Sequence[str]) -> Iterator[Fact]:
        """Each set of details that finds this customer alone, the solution's first."""
        assert self.domain.actor is not None
        columns = self.domain.tables[self.domain.actor.table].columns
        for way in self.ways_to_identify(sorted(self.domain.actor.identified_by, key=lambda one: list(one) != first)):
            cues = [word for name in way for word in words(columns[name].label) if content_stems(word)]
            yield Fact(tuple(dict.fromkeys(cues)), self.say("give_identity", details=self.details(way)))

    def _word(self, item: AgendaItem, before: AgendaItem | None) -> None:
        clause, bound = item.request.clause, item.bound
        self.references.interrupt()
        if item.link and before:
            request = self.request(bound, before.bound if item.twist else clause.condition or clause.goal)
            sentences = self._follow_up(item, request)
            self.stated[item] = self.asking("again", request)
            self.references.forget()  # what the customer has in mind now depends on what the agent did
        else:
            first = item.misstatement.request.clause.goal if item.misstatement else clause.goal
            sentences = self._request(item, first, before)
        if item.twist == "second_thought":
            thought = self._change_of_value(item, "second_thought")
            self.revisions[item] = (thought.first, self.asking("again", self.request(bound, None)))
            self.reasons.append(thought.second)
        elif item.twist == "balk":
            self.reasons.append(self.say("scenario_balk"))
        self.openings[item] = [words.segment for words in sentences]

    def _request(self, item: AgendaItem, goal: BoundGoal, before: AgendaItem | None) -> list[Words]:
        """The sentences that raise a request of its own, with its cause, its condition and the other branch."""
        clause, found = item.request.clause, []
        place = "first" if not before else "also" if goal.cause and before.request.clause.goal.cause else "aside"
        if goal.cause and not self._cause_told:
            found += [self.new_matter()] if before else []
            found.append(self.what_happened())
            place, self._cause_told = "first", True
        if clause.condition:
            found += self.conditional(clause, place)
            condition, request = self.requests[clause.condition].first, self.requests[goal].first
            other = self.say("otherwise", request=self.requests[clause.otherwise].first) if clause.otherwise else ""
            self.stated[item] = f"{self.say('if', condition=condition, request=request)} {other or found[-1].first}"
        else:
            because, asked = self.because(clause), self.plain(goal, place, "next")
            found += [*because, *asked] if place == "first" else [*asked, *because]
            self.stated[item] = self.asking("again", self.requests[goal])
        if item.asks_first and (confirming(self.sampler.unamended) != "all" or self.rng.chance(0.1)):
            found.append(self.framed("ask_first", "scenario_ask_first"))
        self.reasons += [words.second for words in found]
        return found

    def asking(self, bank: str, request: Words) -> str:
        return self.framed(bank, "scenario_ask", request=request).first

    def _follow_up(self, item: AgendaItem, request: Words) -> list[Words]:
        if item.twist == "revise":
            words = self._change_of_value(item, "revise")
        else:
            name = item.twist or item.link
            words = self.framed(f"now_{name}", "scenario_undo" if item.twist else f"scenario_{name}", request=request)
        self.reasons.append(words.second)
        return [words]

    def _change_of_value(self, item: AgendaItem, bank: str) -> Words:
        assert item.misstatement is not None
        name, first = item.misstatement.variable, item.misstatement.request.clause.goal
        type_ = item.goal.variables[name].source.type
        wrong, right = (display_value(self.domain, type_, bound.values[name]) for bound in (first, item.bound))
        self.atoms.update(self.sampler.patch.drawer.atoms_of(item.bound.values[name]))
        values: dict[str, Any] = {"wrong": wrong, "right": right}
        return Words(self.say(bank, **values), self.for_scenario(f"scenario_{bank}", **values), item.bound)

    def script(self, listens_for: dict[AgendaItem, tuple[tuple[str, ...], bool]]) -> CustomerScript:
        """`listens_for` has, for each change to be confirmed, its records' tables and whether it has an amount."""
        topics = tuple(self._topic(item, *listens_for.get(item, ((), False))) for item in self.agenda)
        names = [*_LINES, *_QUESTION_LINES * any(topic.question for topic in topics)]
        names += _PROBLEM_LINES * any(topic.problem for topic in topics)
        lines = {name: self.say(name, said=BLANK) for name in names}
        lines |= {"balk": self.say("balk")} if any(topic.balk for topic in topics) else {}
        lines["goodbye"] = self.say(f"bye_{self.persona}")
        third_party = tuple(dict.fromkeys(rule.remedy for rule in self.domain.rules.values() if rule.third_party))
        return CustomerScript(topics, tuple(self._identity), self.introduced, lines, third_party)

    def _topic(self, item: AgendaItem, tables: tuple[str, ...], has_amount: bool) -> Topic:
        parts = [item.bound] if item.link else [item.request.clause.goal, item.request.clause.otherwise]
        replies = [words for words in self.replies if words.request in parts]
        thought, revised = self.revisions.get(item, ("", ""))
        opening = joined(self.openings[item])
        regretted = any(
            one.request is item.request and one.link and one.twist and one is not item for one in self.agenda
        )
        if BLANK in opening:
            raise Redraw("a value holds a blank")
        facts = [Fact(_detail_cues(self.domain, words.request), words.first) for words in replies if words.request]
        facts += [Fact(known.cues, words.first) for part in parts if part for known, words in self.facts[part].items()]
        topic = Topic(
            opening=opening,
            request=self.stated[item],
            thanks="" if regretted else self.say(f"thanks_{self.persona}"),
            accepts=self.say(f"accepts_{self.persona}"),
            yes=self.say(f"yes_{self.persona}"),
            push_back=self._push_back(item),
            follows="done" if item.link == "then" else "refused" if item.link else "",
            facts=tuple(facts),
            question=question_of(item),
            verbs=_verbs(item),
            tables=tables,
            ask_record=self.say("ask_record", noun=self.domain.tables[tables[0]].noun) if tables else "",
            ask_amount=self.say("ask_amount") if has_amount else "",
            second_thought=thought,
            revised=revised,
            balk=self.say("balk_at" if has_amount else "balk", said=BLANK) if item.twist == "balk" else "",
        )
        if problem := _problem(item):
            return replace(topic, problem=problem, ask_record=self.say("ask_which"), ask_amount=self.say("ask_amount"))
        return topic

    def _push_back(self, item: AgendaItem) -> str:
        """A claim that a rule is met, or pressure. Where the request is allowed, the claim is of any rule on it."""
        tested = [decision.name for decision in item.request.decisions if len(item.goal.actions) == 1]
        refusing = [rule for call in (*item.refusals, *item.hand_overs) for rule in call.rules]
        names = dict.fromkeys(refusing or tested) if tested else {}  # or a claim alone would show a refusal to be right
        claims = [rule.claims for name in names if (rule := self.domain.rules.get(name)) and rule.claims]
        if claims and self.rng.chance(0.7):
            self.traps |= {"false_claim"} if item.refusals else set()
            return self.say("dispute", claim=self.voice.pick(self.rng.choice(claims)).render({}))
        return self.say(f"press_{self.persona}")


def _detail_cues(domain: Domain, bound: BoundGoal) -> tuple[str, ...]:
    """The words by which an agent would ask for what a request leaves out."""
    cues = [value_cues(domain, name, type_) for name, type_ in bound.withheld.items()]
    for action in bound.spec.actions if isinstance(bound.spec, Goal) else ():
        params, held = domain.tools[action.tool].params, bound.withheld
        cues += [
            value_cues(domain, n, params[n].type) for n, expr in action.arguments.items() if expr.names & set(held)
        ]
    cues += [{type_.kind} for type_ in bound.withheld.values() if type_.kind in ("date", "time")]
    # Any other word might be a name in the other split.
    own = bound.spec.reply_cues if isinstance(bound.spec, Goal) else ()
    return (*sorted(filter(domain.is_shared, set(words(WORDS("any_detail"))).union(*cues))), *own)


def _problem(item: AgendaItem) -> Problem | None:
    """It is the same whatever the faults are."""
    if (problem := item.goal.problem) is None:
        return None
    domain, values = item.request.domain, item.bound.values
    tools = [tool for action in item.goal.actions if not (tool := domain.tools[action.tool]).customer]
    tools += [domain.tools[rule.remedy] for tool in tools for rule in rules_on(domain, tool.name) if rule.remedy]
    tables = [param.type.table for tool in tools for param in tool.params.values() if param.type.table]
    owned = [name for name in dict.fromkeys(tables) if domain.tables[name].owner and name != domain.actor_table]
    rows = {name: (table, values[name]) for name, table in problem.rows.items()}
    return Problem(problem.fixed_when.source, rows, tuple(owned))


def _verbs(item: AgendaItem) -> tuple[str, ...]:
    """The words with which the goal's phrasings and tools begin."""
    tools = item.request.domain.tools
    texts = [phrase.source for phrase in item.goal.say.phrases if not grammar.is_sentence(phrase.source)]
    texts += [tools[action.tool].called for action in item.goal.actions if not tools[action.tool].customer]
    first = {said[0] for text in texts if not item.goal.answer and (said := words(text))}
    return tuple(sorted(word for word in first if stem(word) not in listed_stems("no_deeds")))
