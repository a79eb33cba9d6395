"""Requests that go wrong at first: a call is refused, or a detail is missing."""

from taskloom.caching import memoised
from taskloom.compose.dispatch.catalogue import Catalogue
from taskloom.compose.dispatch.chains import arguments_on
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.noise import mistype
from taskloom.compose.dispatch.picker import Picked, on_row, rows_where
from taskloom.compose.dispatch.script import Request
from taskloom.compose.dispatch.single import take_turns, wanted
from taskloom.compose.draft import Redraw
from taskloom.grading.calls import Spoke
from taskloom.runtime import Session
from taskloom.spec.intents_schema import Intent


def error_recovery(talk: Dialogue, lap: int) -> None:
    """The first call is refused. Another call puts it right, or else the user corrects a slip."""
    world, rng = talk.world, talk.rng
    cases = [(case, intent) for case in world.domain.intents.recoveries for intent in wanted(talk, case.intents)]
    if not cases or (mistypable(talk.catalogue) and talk.wish.difficulty == "easy"):
        _corrected(talk)
        return
    case, intent = rng.choice(cases)
    if not (keys := rows_where(world, case.call.table, case.call.where)):
        raise Redraw("no row fits")
    key, value = rng.choice(keys), intent.blanks[case.blank][1]
    said, meant = (talk.spoken(case.call.table, key, on_row(world, e, key), value) for e in (case.said, case.meant))
    _refused(talk, intent, case.blank, said)
    arguments = arguments_on(world, case.call, key)
    talk.look(case.call.tool, arguments)
    talk.speaker.hold(meant)
    done = talk.do(Request(intent, {case.blank: meant}, ""), plain=True)
    talk.say(f"{talk.voice.say(case.say, **{**arguments, 'said': said.text, 'meant': meant.text})} {done}")
    talk.hops = max(talk.hops, 1)


def clarify(talk: Dialogue, lap: int) -> None:
    """A clarifying question that gets its answer."""
    intent = take_turns(wanted(talk, talk.catalogue.vague), lap)
    assert intent.vague is not None and intent.question is not None
    vague = talk.request(intent, talk.voice.pick(intent.vague))
    talk.open(vague.clause, exact=False)
    talk.say(talk.voice.say(intent.question))
    talk.checks.append(Spoke(0, asks=True, alone=False))
    talk.tempt("no question", ("", {"text": "Done."}))
    params = talk.world.domain.tools[intent.tool].params
    missing = [n for n, (name, _) in intent.blanks.items() if params[name].required and name not in vague.arguments]
    blank = talk.rng.choice(missing)
    picked = talk.picker.blanks(intent, [blank])[blank]
    talk.reply(talk.words("answer", value=talk.speaker.alone(picked)))
    talk.say(talk.do(Request(intent, {**vague.blanks, blank: picked}, "")))


@memoised
def mistypable(catalogue: Catalogue) -> list[tuple[Intent, str]]:
    """Blanks that name a row, of tools that refuse a name they do not know."""
    found = []
    for intent in catalogue.intents:
        tool = catalogue.domain.tools[intent.tool]
        required = [param for param in tool.params.values() if param.required]
        guarded = any(effect.how == "require" for effect in tool.effects) or (tool.lookup and tool.lookup.how == "find")
        if len(required) == 1 and (guarded or required[0].type.table) and not isinstance(intent, GoalIntent):
            blanks = intent.blanks.items()
            found += [
                (intent, name) for name, (argument, value) in blanks if value.table and argument == required[0].name
            ]
    return found


def _corrected(talk: Dialogue) -> None:
    cases = [case for case in mistypable(talk.catalogue) if talk.wish.goal in ("", case[0].name)]
    for intent, blank in talk.rng.sample(cases, 20):
        meant = talk.picker.blanks(intent, [blank])[blank]
        typed = mistype(meant.text, meant.atoms, talk.world.split, talk.rng)
        trial = Session(talk.world, talk.catalogue.setup)
        if typed and not trial.call(intent.tool, {intent.blanks[blank][0]: typed}).ok:
            break
    else:
        raise Redraw("the call is accepted")
    _refused(talk, intent, blank, meant._replace(data=typed, atoms=(), also=()))
    talk.say(talk.words("refused", value=typed))
    talk.reply(talk.words("correction", value=talk.speaker.hold(meant)))
    talk.say(talk.do(Request(intent, {blank: meant}, ""), turn=0))  # an agent may find the slip by itself


def _refused(talk: Dialogue, intent: Intent, blank: str, picked: Picked) -> None:
    """Begin with a request that has this value and no other, and the call that fails."""
    cores = talk.catalogue.cores[talk.world.split][intent.tool]
    cores = [core for core in cores if core[0].name == intent.name and core[2].names == {blank}]
    _, mood, phrase = take_turns([core for core in cores if core[1] != "terse"] or cores, talk.rng.between(0, 999))
    talk.open(talk.speaker.clause(phrase, {blank: picked}), mood, exact=False)
    talk.call(intent.tool, {intent.blanks[blank][0]: picked.data}, fails=True)
