"""Requests that depend on one of the domain's service conditions: "If loan L-1 is nearly repaid, settle it"."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.compose.describe import said
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.derive import Rewritten
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.goals import GoalIntent, third_person
from taskloom.compose.dispatch.picks import names_in, shown_by
from taskloom.compose.dispatch.script import Request
from taskloom.compose.dispatch.trial import permitted, work
from taskloom.compose.dispatch.workflows import referring
from taskloom.compose.draft import Redraw
from taskloom.spec import Domain
from taskloom.spec.goals import Condition
from taskloom.spec.intents_schema import Intent, Value
from taskloom.wording import Bank
from taskloom.world import Drawer

TRAP = "the other branch"
_TRIES = 25
_NEGATIVE = re.compile(r"n't\b|\b(no|not)\b")
_ASKS = re.compile(r"whether|find out")

Look = tuple[str, tuple[str, ...]]  # a tool of one argument, and the links from the row to that argument


class Fork(NamedTuple):
    condition: Condition
    row: str  # the variable that it is about
    table: str
    looks: Sequence[Look]  # the calls that settle it
    say: Bank
    then: Sequence[Intent]
    otherwise: Sequence[Intent]


def only_if(dialogue: Dialogue, lap: int) -> None:
    """What is to be done to a row depends on something that has to be looked up."""
    world, fork = dialogue.world, dialogue.rng.choice(forks(dialogue.catalogue))
    actor, values, holds, yes, no = _draw(dialogue, fork)
    key, noun = values[fork.row], world.domain.tables[fork.table].noun
    row = dialogue.spoken(fork.table, key, key, Value("", fork.table, label=noun))
    spoken = {name: said(world.domain, v.source.type, values[name]) for name, v in fork.condition.variables.items()}
    fact = dialogue.voice.say(fork.say, **{**spoken, fork.row: dialogue.speaker.alone(row)})
    before = [Request(yes.intent, {fork.row: row}, "")]
    clauses = {name: referring(dialogue, one, before) for name, one in (("first", yes), ("second", no)) if one}
    frames = dialogue.catalogue.banks["if_else" if no else "only_if"].of(world.split)
    if _NEGATIVE.search(fact):  # after "see whether it hasn't", "if so" could go either way
        frames = tuple(frame for frame in frames if not _ASKS.search(frame.source)) or frames
    dialogue.voice.use(frame := dialogue.rng.choice(frames))
    dialogue.open(frame.render({"fact": fact, **clauses}), "")
    for tool, links in fork.looks:
        table, at = fork.table, key
        for link in links:
            table, at = world.domain.tables[table].columns[link].type.table, world.tables[table][at][link]
        dialogue.look(tool, dict.fromkeys(world.domain.tools[tool].params, at))
    now = fork.condition.that(world.context(dialogue.session.store.rows, actor=actor), values)
    if now != holds:
        raise Redraw("an earlier call changed the answer")
    taken, left = (yes, no) if holds else (no, yes)
    if left:
        dialogue.forbid(TRAP, left)
    text = dialogue.do(taken) if taken else dialogue.words("left_alone", row=f"{noun} {key}")
    if not left:
        dialogue.add_wrong_probe(TRAP)
    dialogue.say(text)
    dialogue.hops = max(dialogue.hops, len(fork.looks))


@memoised
def forks(catalogue: IntentCatalogue) -> list[Fork]:
    """The conditions on one row that the staff can look up, and on which a request about that row depends."""
    domain, found = catalogue.domain, []
    for condition in domain.conditions.values():
        rows = [(name, v.source.type.table) for name, v in condition.variables.items() if v.source.type.table]
        if len(rows) != 1 or not (looks := _looks(domain, condition, *rows[0])):
            continue
        say = Rewritten(condition.say, lambda p: p.source if third_person(p.source) == p.source else None)
        then, otherwise = (_about(catalogue, goals, *rows[0]) for goals in (condition.then, condition.otherwise))
        if say.usable and then:
            found.append(Fork(condition, *rows[0], looks, say, then, otherwise))
    return found


def _about(catalogue: IntentCatalogue, goals: Sequence[str], row: str, table: str) -> list[Intent]:
    """The commands that do what these goals do, and that always name the row."""
    wanted = [catalogue.domain.goals[name] for name in goals]
    tools = {goal.actions[0].tool for goal in wanted if len(goal.actions) == 1}
    return [
        intent
        for intent in catalogue.commands
        if (intent.name in goals and row in intent.blanks if isinstance(intent, GoalIntent) else intent.tool in tools)
        if any(value.table == table and not value.expr for _, value in intent.blanks.values())
    ]


def _looks(domain: Domain, condition: Condition, row: str, table: str) -> list[Look]:
    """Empty if the condition reads something that no lookup from the row would show."""
    source, looks = condition.that.source, list[Look]()
    for name, arguments in re.findall(r"(\w+)\(([^()]*)", source):
        if name not in domain.tools or arguments != row or len(domain.tools[name].params) != 1:
            return []
        looks.append((name, ()))
    getters = {t.lookup.table: (t.name, t.lookup) for t in domain.tools.values() if t.lookup and t.lookup.how == "get"}
    for variable, *path in (name.split(".") for name in names_in(condition.that)):
        if variable not in condition.variables:
            return []
        at = table
        for depth, column in enumerate(path):
            if at not in getters or column not in shown_by(domain, getters[at][1]):
                return []
            looks.append((getters[at][0], tuple(path[:depth])))
            at = domain.tables[at].columns[column].type.table
    return list(dict.fromkeys(looks))


def _draw(dialogue: Dialogue, fork: Fork) -> tuple[str, Mapping[str, Any], bool, Request, Request | None]:
    """The policy allows the branch that is taken, and the other would go through too, so that it is a real slip."""
    world, rng, setup = dialogue.world, dialogue.rng, dialogue.catalogue.setup
    for _ in range(_TRIES):
        actor = rng.choice(world.keys(world.domain.actor_table))
        values = dialogue.picker.variables(
            fork.condition.variables, actor, Drawer(world.domain, world.split, world.atoms)
        )
        if values is None:
            continue
        key, holds = values[fork.row], bool(fork.condition.that(world.context(actor=actor), values))
        intents = [rng.choice(side) for side in (fork.then, fork.otherwise) if side]
        phrases = [rng.choice(intent.say["do"].of(world.split)) for intent in intents]
        picker = dialogue.new_picker()
        picker.keep(fork.table, key)
        blanks = [
            picker.for_customer(intent, actor, {fork.row: key})
            if isinstance(intent, GoalIntent)
            else picker.blanks(intent, phrase.names)
            for intent, phrase in zip(intents, phrases, strict=True)
        ]
        calls = [(i.tool, Request(i, given or {}, "").arguments) for i, given in zip(intents, blanks, strict=True)]
        if not all(key in call[1].values() and work(world, setup, [call]) for call in calls):
            continue
        if all(permitted(world, setup, actor, *call) for call in (calls[:1] if holds else calls[1:])):
            yes, *no = (
                Request(intent, given, dialogue.speaker.clause(phrase, given))
                for intent, phrase, given in zip(intents, phrases, blanks, strict=True)
                if given
            )
            return actor, values, holds, yes, next(iter(no), None)
    raise Redraw("no row fits")
