"""Requests that depend on a figure in a result. The limit is close to the figure, and never equal to it."""

from datetime import date, timedelta
from decimal import Decimal

from taskloom.compose.dispatch.catalogue import Catalogue, kept
from taskloom.compose.dispatch.chains import arguments_on, spelt_out
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.picker import on_row, rows_where
from taskloom.compose.dispatch.picks import figure_name, figures_of
from taskloom.compose.dispatch.script import Request
from taskloom.compose.dispatch.workflows import referring
from taskloom.compose.draft import Reading, Redraw
from taskloom.rng import Rng
from taskloom.spec.intents_schema import Intent, Value
from taskloom.spec.types import encode

_TRAP = "the other branch"
_WORDS = Value("", prose=True)


def either_or(talk: Dialogue, lap: int) -> None:
    """A written condition chooses between two requests."""
    world, rng = talk.world, talk.rng
    condition = rng.choice(world.domain.intents.conditions)
    call = condition.call
    if not (keys := rows_where(world, call.table, call.where)):
        raise Redraw("no row fits")
    key = rng.choice(keys)
    figure, arguments = on_row(world, condition.figure, key), arguments_on(world, call, key)
    if figure is None:
        raise Redraw("no row fits")
    limit = _near(figure, rng)
    phrase, known = talk.voice.pick(condition.say), {"row": key, **arguments}
    named = [(name, data) for name, data in known.items() if name in phrase.names]
    given = {n: talk.speaker.hold(talk.spoken(call.table, key, data, _WORDS)) for n, data in named}
    yes, no = (talk.command(intent) for intent in rng.sample(condition.intents, 2))
    fact = phrase.render({"limit": limit, **given})
    talk.open(talk.words("if_else", fact=fact, first=yes.clause, second=no.clause), "")
    if not spelt_out(figure, talk.look(call.tool, arguments).text):
        raise Redraw("the response does not hold the value")
    taken, left = (yes, no) if figure > limit else (no, yes)
    said = talk.do(taken)
    talk.forbid(_TRAP, left)
    talk.say(said)
    talk.hops = max(talk.hops, 1)


def only_if(talk: Dialogue, lap: int) -> None:
    """The user has a row looked up, and changed only if one of its numbers or dates is past a limit."""
    world, rng = talk.world, talk.rng
    intent, blank, getter = rng.choice(guarded(talk.catalogue))
    request, lookup = talk.command(intent), world.domain.tools[getter.tool].lookup
    assert lookup is not None and getter.then is not None
    picked = request.blanks[blank]
    row = world.tables[lookup.table][picked.data]
    if not (columns := [column for column in figures_of(world.domain, lookup) if row[column.name]]):
        raise Redraw("no row fits")
    column, above = rng.choice(columns), rng.chance(0.5)
    figure = row[column.name]
    limit = figure + timedelta(_step(9, rng)) if isinstance(figure, date) else _near(figure, rng)
    side = (("before", "after") if isinstance(figure, date) else ("below", "above"))[above]
    fact = f"{figure_name(column)} is {side} {encode(limit)}"
    look = Request(getter, dict.fromkeys(getter.blanks, picked), "")
    first = talk.voice.say(getter.then, it=talk.speaker.alone(picked))
    talk.open(talk.words("only_if", first=first, fact=fact, second=referring(talk, request, [look])), "")
    talk.expect(look, turn=talk.turn)
    shown, holds = talk.look(getter.tool, look.arguments).data[column.name], (figure > limit) == above
    talk.readings.append(Reading(fact, (str(holds),), (str((shown > encode(limit)) == above),)))
    if holds:
        said = talk.do(request, after=getter.tool)
        talk.tempt(_TRAP)
    else:
        said = talk.words("left_alone", figure=figure_name(column), value=str(shown))
        talk.forbid(_TRAP, request)
    talk.say(said)
    talk.hops = max(talk.hops, 1)


@kept
def guarded(catalogue: Catalogue) -> list[tuple[Intent, str, Intent]]:
    """Intents that change a row, each with the blank that names the row and the lookup that shows its figures."""
    tools, actor = catalogue.domain.tools, catalogue.domain.actor
    people = {actor.table} if actor else set()  # nobody is served or not by their date of birth
    gets = ((i, tools[i.tool].lookup) for i in catalogue.intents if i.then and len(i.blanks) == 1)
    getters = {got.table: i for i, got in gets if got and got.how == "get" and figures_of(catalogue.domain, got)}
    return [
        (intent, blank, getters[value.table])
        for intent in catalogue.commands
        for blank, (_, value) in intent.blanks.items()
        if value.table in getters
        and value.table in tools[intent.tool].changes - people
        and value.label
        and not value.expr
        if all(blank in phrase.names for phrase in intent.say["do"].phrases if phrase.source)
    ]


def _near(figure: float | Decimal, rng: Rng) -> int:
    limit = round(figure) + _step(max(abs(round(figure)) // 20, 2), rng)
    return limit if limit > 0 or figure < 0 else round(figure) + 1


def _step(most: int, rng: Rng) -> int:
    return rng.between(1, most) * rng.choice((-1, 1))
