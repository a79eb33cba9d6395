"""Requests that depend on a figure in a result. The limit is close to the figure, and never equal to it."""

from decimal import Decimal

from taskloom.compose.dispatch.branches import TRAP
from taskloom.compose.dispatch.chains import arguments_on, spelt_out
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.picker import on_row, rows_where
from taskloom.compose.draft import Redraw
from taskloom.rng import Rng
from taskloom.spec.intents_schema import Value

_WORDS = Value("", prose=True)


def either_or(dialogue: Dialogue, lap: int) -> None:
    """A written condition chooses between two requests."""
    world, rng = dialogue.world, dialogue.rng
    condition = rng.choice(world.domain.intents.conditions)
    call = condition.call
    if not (keys := rows_where(world, call.table, call.where)):
        raise Redraw("no row fits")
    key = rng.choice(keys)
    figure, arguments = on_row(world, condition.figure, key), arguments_on(world, call, key)
    if figure is None:
        raise Redraw("no row fits")
    limit = _near(figure, rng)
    phrase, known = dialogue.voice.pick(condition.say), {"row": key, **arguments}
    named = [(name, data) for name, data in known.items() if name in phrase.names]
    given = {n: dialogue.speaker.hold(dialogue.spoken(call.table, key, data, _WORDS)) for n, data in named}
    yes, no = (dialogue.command(intent) for intent in rng.sample(condition.intents, 2))
    fact = phrase.render({"limit": limit, **given})
    dialogue.open(dialogue.words("if_else", fact=fact, first=yes.clause, second=no.clause), "")
    if not spelt_out(figure, dialogue.look(call.tool, arguments).text):
        raise Redraw("the response does not hold the value")
    taken, left = (yes, no) if figure > limit else (no, yes)
    said = dialogue.do(taken)
    dialogue.forbid(TRAP, left)
    dialogue.say(said)
    dialogue.hops = max(dialogue.hops, 1)


def _near(figure: float | Decimal, rng: Rng) -> int:
    limit = round(figure) + rng.between(1, max(abs(round(figure)) // 20, 2)) * rng.choice((-1, 1))
    return limit if limit > 0 or figure < 0 else round(figure) + 1
