"""Intents from a domain's service goals. A goal is in the customer's words; here the staff ask for it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from taskloom.compose.dispatch.derive import BLANK, LITERAL, Rewritten
from taskloom.spec import Domain
from taskloom.spec.goals import Goal
from taskloom.spec.intents_schema import Intent, Value
from taskloom.spec.schema import Effect, Table
from taskloom.wording import Phrase

ACTOR = "actor"

_THIRD = {
    **{"I am": "they are", "I was": "they were", "I'm": "they're", "I've": "they've", "I'd": "they'd"},
    **{"I'll": "they'll", "I": "they", "me": "them", "my": "their", "mine": "theirs", "myself": "them"},
    **{"we": "they", "us": "them", "our": "their"},
}
_NAMING = {"me": "{}", "myself": "{}", "my": "{}'s", "mine": "{}'s", "I'm": "{} is", "I am": "{} is"}
_NAMING |= {"I've": "{} has", "I'd": "{} would", "I'll": "{} will", "I was": "{} was"}
_CROWDED = re.compile(r"\bme \{\{|\bmy (\w+ )?\w+'s")  # a name there gives two keys or two possessives in a row
_FIRST = re.compile(rf"(?<![\w'])({'|'.join(sorted(_THIRD, key=len, reverse=True))})(?![\w'])")


@dataclass(frozen=True, eq=False)
class GoalIntent(Intent):
    """Its blanks are the goal's variables, which are picked together for one customer."""

    goal: Goal | None = None


def goal_intent(domain: Domain, goal: Goal) -> Intent | None:
    """A goal of one call, in those of its phrasings that can spell out every argument and say nothing else."""
    if len(goal.actions) != 1 or goal.actions[0].each or goal.actions[0].when or domain.actor is None:
        return None
    action, person = goal.actions[0], domain.tables[domain.actor.table].noun
    tool = domain.tools[action.tool]
    blanks = {}
    for argument, expr in action.arguments.items():
        name, type_ = expr.source.strip(), tool.params[argument].type
        if (name not in goal.variables and name != ACTOR) or type_.kind not in LITERAL:
            return None
        if type_.values and (tool.params[argument].words or goal.variables[name].words):  # its phrases expect the words
            return None
        label, free = domain.tables[type_.table].noun if type_.table else "", type_.kind == "text" and not type_.values
        blanks[name] = (argument, Value(name, type_.table, label=label, prose=free, quoted=free))
    if _needs_actor(tool.effects):
        return None
    rows = {name: domain.tables[value.table] for name, (_, value) in blanks.items() if value.table and name != ACTOR}

    def relayed(phrase: Phrase) -> str | None:
        if phrase.names != blanks.keys() - {ACTOR} or "{" in BLANK.sub("", phrase.source) or not _fits(phrase, rows):
            return None
        first = _FIRST.search(phrase.source)
        if (first and first[0] not in _NAMING) or _CROWDED.search(phrase.source):  # "they" would be nobody yet
            return None
        if ACTOR not in blanks:
            return third_person(phrase.source, f"the {person}")
        if "}} my " in phrase.source or f"my {person} " in phrase.source:  # two keys, or the noun twice
            return None
        if first:
            return third_person(phrase.source, "{{ actor }}")
        return None if "," in phrase.source else phrase.source + " for {{ actor }}"  # it would cling to the aside

    said = Rewritten(goal.say, relayed)
    if not said.usable:
        return None
    say = Rewritten(said, lambda p: BLANK.sub(lambda b: f"{blanks[b[1]][1].label} {b[0]}".lstrip(), p.source))
    alone = len(blanks) == len(rows) == 1 and all(table.owner for table in rows.values())
    then = Rewritten(said, lambda phrase: BLANK.sub("{{ it }}", phrase.source)) if alone else None
    return GoalIntent(goal.name, tool.name, blanks, {"do": say}, then=then, goal=goal)


def third_person(text: str, person: str = "") -> str:
    """A customer's words as said about the customer, who is named at the first chance if a name is given."""
    first = next((word for word in _FIRST.finditer(text) if word[0] in _NAMING), None)
    at = first.start() if first and person else -1
    return _FIRST.sub(lambda word: _NAMING[word[0]].format(person) if word.start() == at else _THIRD[word[0]], text)


def _fits(phrase: Phrase, rows: Mapping[str, Table]) -> bool:
    """Whether the phrase still makes sense with a noun and a key in the place of each description."""
    for blank in BLANK.finditer(phrase.source):
        if table := rows.get(blank[1]):
            before, after = phrase.source[: blank.start()].split(), phrase.source[blank.end() :].split()
            head = table.noun.split()[-1]
            if before[-1:] in (["the"], ["a"], ["my"]) or after[:1] == [head] or "".join(before[-1:]).endswith(head):
                return False
            if _stands_in(table) and len(before) != 1:
                return False
    return True


def _stands_in(table: Table) -> bool:
    """Whether customers speak of such a row as the thing that it links to: "Biology" for an enrolment."""
    pointers, head = [pointer for pointer in table.described_by if pointer.match], table.noun.split()[-1]
    linked = all("." in expr.source for pointer in pointers for expr in pointer.match.values())
    return bool(pointers) and linked and not any(head in p.source for one in pointers for p in one.say.phrases)


def _needs_actor(effects: Sequence[Effect]) -> bool:
    """Nobody is signed in to a dispatch task."""
    exprs = (expr for effect in effects for expr in (effect.target, *effect.values.values()) if expr)
    inner = (_needs_actor((*effect.body, *effect.otherwise)) for effect in effects)
    return any(re.search(rf"\b{ACTOR}\b", expr.source) for expr in exprs) or any(inner)
