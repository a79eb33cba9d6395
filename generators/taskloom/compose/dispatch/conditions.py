"""Requests that depend on something to be looked up: "If loan L-1 is nearly repaid, settle it"."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.compose import Node, Redraw
from taskloom.compose.describe import display_value
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.chains import arguments_on, spelt_out
from taskloom.compose.dispatch.derive import ACTOR
from taskloom.compose.dispatch.english import FIRST_PERSON
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.picker import on_row, picked_from
from taskloom.compose.dispatch.picks import names_in
from taskloom.compose.dispatch.request import Request
from taskloom.compose.dispatch.script import Script
from taskloom.compose.dispatch.sequences import referring
from taskloom.compose.reads import Budget, ReadPlanner
from taskloom.compose.trace import Tracer
from taskloom.spec.goals import Condition
from taskloom.spec.intents_schema import Intent, Value
from taskloom.spec.types import encode_fields
from taskloom.tasks import Call
from taskloom.wording import Bank, DerivedBank

_TRAP = "the other branch"
_TRIES = 25
_BUDGET = Budget(reads=3, per_need=1)
_NEGATIVE = re.compile(r"n't\b|\b(no|not)\b")
_ASKS = re.compile(r"whether|find out")
_FUNCTION = re.compile(r"(\w+)\(")


class RowCondition(NamedTuple):
    """A service condition on one row, which the staff can look up."""

    spec: Condition
    variable: str  # that stands for the row
    table: str
    say: Bank
    branches: Sequence[Sequence[Intent]]  # what may be done if it holds, and perhaps what if not


def on_figure(script: Script, lap: int) -> None:
    """A written condition chooses between two requests, or one and none. Its limit is near the figure, never equal."""
    world, rng, speaker = script.world, script.rng, script.speaker
    if not (conditions := [one for one in world.domain.intents.conditions if script.wanted(one.intents)]):
        raise Redraw("not possible for this goal")
    condition = rng.choice(conditions)
    key = script.picker.any_row(condition.call)
    script.picker.keep(condition.call.table, key)
    figure, arguments = on_row(world, condition.figure, key), arguments_on(world, condition.call, key)
    if not isinstance(figure, int | float):
        raise Redraw("no row fits")
    limit = round(figure) + rng.between(1, max(abs(round(figure)) // 20, 2)) * rng.choice((-1, 1))
    limit = limit if limit > 0 or figure < 0 else round(figure) + 1
    phrase, known = speaker.voice.pick(condition.say), {"row": key, **arguments}
    given = {
        name: speaker.hold(picked_from(world, condition.call.table, key, data, Value("", prose=True)))
        for name, data in known.items()
        if name in phrase.names
    }
    requests = [script.picker.request(intent) for intent in rng.sample(condition.intents, 2)]
    fact = phrase.render({"limit": limit, **given})
    (look,) = _branch(script, fact, [Call(condition.call.tool, arguments)], figure > limit, requests)
    if not spelt_out(figure, look.steps[0].text):
        raise Redraw("the response does not hold the value")
    if figure > limit or len(requests) > 1:
        script.report()
    else:
        script.say("tell", speaker.words("not_above", figure=str(figure)))


def on_row_state(script: Script, lap: int) -> None:
    """One of the domain's service conditions decides what is done to a row, if anything is."""
    world, speaker, condition = script.world, script.speaker, script.rng.choice(row_conditions(script.catalogue))
    values, requests = _draw(script, condition)
    key, noun = values[condition.variable], world.domain.tables[condition.table].noun
    row = picked_from(world, condition.table, key, key, Value("", condition.table, label=noun))
    spoken = {
        name: display_value(world.domain, v.source.type, values[name]) for name, v in condition.spec.variables.items()
    }
    fact = speaker.voice.say(condition.say, **{**spoken, condition.variable: speaker.alone(row)})
    tracer = Tracer(world, world, values[ACTOR])
    holds = bool(condition.spec.that(tracer, values))
    reader = ReadPlanner(world, script.plan.setup.apps, world.context(), _BUDGET)
    reader.seen.add_keys([(condition.table, key)])
    calls = [Call(read.tool.name, encode_fields(dict(read.values))) for read in reader.supply(tracer.needs)]
    if not calls:
        raise Redraw("the value is known before its call")
    _branch(script, fact, calls, holds, requests, [Request(requests[0].intent, {condition.variable: row})])
    if holds or len(requests) > 1:
        script.report()
    else:
        script.say("tell", speaker.words("left_alone", row=f"{noun} {key}"))


def _branch(
    script: Script, fact: str, calls: list[Call], holds: bool, requests: list[Request], before: Sequence[Request] = ()
) -> list[Node]:
    """Ask for the first request if the fact holds, and for any second if not. Gives the nodes that look it up."""
    frames = script.catalogue.banks["if_else" if len(requests) > 1 else "only_if"]
    # After "see whether it hasn't", "if so" could go either way.
    frame = script.speaker.prefer(frames, lambda text: not (_NEGATIVE.search(fact) and _ASKS.search(text)))
    clauses = {name: referring(script, one, before) for name, one in zip(("first", "second"), requests, strict=False)}
    script.speaker.open(frame.render({"fact": fact, **clauses}), "", exact=True)
    yes, no = requests[0], requests[1] if len(requests) > 1 else None
    taken, left = (yes, no) if holds else (no, yes)
    looks = [script.look(call, taken or yes) for call in calls]
    if left:
        script.forbid(_TRAP, left)
    if taken:
        node = script.do(taken)
        if not left:
            script.trap(node, _TRAP)
    return looks


def _draw(script: Script, condition: RowCondition) -> tuple[dict[str, Any], list[Request]]:
    """The policy allows the branch that is taken, and the other would go through too, so that it is a real mistake."""
    world, rng = script.world, script.rng
    for _ in range(_TRIES // 5 if script.picker.customer else _TRIES):
        picker, actor = (
            script.picker.fresh(),
            script.picker.customer or rng.choice(world.keys(world.domain.actor_table)),
        )
        if not (values := picker.variables(condition.spec.variables, {ACTOR: actor})):
            continue
        key, holds = values[condition.variable], bool(condition.spec.that(world.context(actor=actor), values))
        picker.keep(condition.table, key)
        given = {ACTOR: actor, condition.variable: key}
        requests = [picker.request(rng.choice(intents), given=given) for intents in condition.branches]
        if not all(request.blanks for request in requests):
            continue
        calls = [request.call for request in requests]
        both_work = all(key in call.arguments.values() and picker.works(call) for call in calls)
        if both_work and all(picker.is_allowed(call, actor) for call in (calls[:1] if holds else calls[1:])):
            return values, requests
    raise Redraw("no row fits")


@memoised
def row_conditions(catalogue: IntentCatalogue) -> list[RowCondition]:
    """Those on which a request about the same row depends, and which go by nothing but that row and read tools."""
    found = []
    for spec in catalogue.domain.conditions.values():
        rows = [(name, v.source.type.table) for name, v in spec.variables.items() if v.source.type.table]
        used = {name.split(".")[0] for name in names_in(spec.that)} | set(_FUNCTION.findall(spec.that.source))
        if len(rows) != 1 or not used <= {*spec.variables, *catalogue.domain.tools}:
            continue
        say = DerivedBank(spec.say, lambda phrase: [] if FIRST_PERSON.search(phrase.source) else [phrase.source])
        then, otherwise = (_commands(catalogue, goals, *rows[0]) for goals in (spec.then, spec.otherwise))
        if say.usable and then:
            found.append(RowCondition(spec, *rows[0], say, [then, otherwise] if otherwise else [then]))
    return found


def _commands(catalogue: IntentCatalogue, goals: Sequence[str], row: str, table: str) -> list[Intent]:
    """The commands that do what these goals do, and that always name the row."""
    wanted = [catalogue.domain.goals[name] for name in goals]
    tools = {goal.actions[0].tool for goal in wanted if len(goal.actions) == 1}
    return [
        intent
        for intent in catalogue.commands
        if (intent.name in goals and row in intent.blanks if isinstance(intent, GoalIntent) else intent.tool in tools)
        if catalogue.domain.tools[intent.tool].changes  # a read is free, so it cannot be the branch that is wrong
        if any(value.table == table and not value.expr for _, value in intent.blanks.values())
    ]
