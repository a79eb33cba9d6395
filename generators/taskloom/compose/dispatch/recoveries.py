"""Requests that go wrong at first: a call is refused, or a detail is missing."""

from taskloom.caching import memoised
from taskloom.compose.dispatch.catalogue import IntentCatalogue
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


def error_recovery(dialogue: Dialogue, lap: int) -> None:
    """The first call is refused. Another call puts it right, or else the user corrects a slip."""
    world, rng = dialogue.world, dialogue.rng
    cases = [(case, intent) for case in world.domain.intents.recoveries for intent in wanted(dialogue, case.intents)]
    if not cases or (mistypable(dialogue.catalogue) and dialogue.options.difficulty == "easy"):
        _corrected(dialogue)
        return
    case, intent = rng.choice(cases)
    if not (keys := rows_where(world, case.call.table, case.call.where)):
        raise Redraw("no row fits")
    key, value = rng.choice(keys), intent.blanks[case.blank][1]
    said, meant = (dialogue.spoken(case.call.table, key, on_row(world, e, key), value) for e in (case.said, case.meant))
    _refused(dialogue, intent, case.blank, said)
    arguments = arguments_on(world, case.call, key)
    dialogue.look(case.call.tool, arguments)
    dialogue.speaker.hold(meant)
    done = dialogue.do(Request(intent, {case.blank: meant}, ""), plain=True)
    dialogue.say(f"{dialogue.voice.say(case.say, **{**arguments, 'said': said.text, 'meant': meant.text})} {done}")
    dialogue.hops = max(dialogue.hops, 1)


def clarify(dialogue: Dialogue, lap: int) -> None:
    """A clarifying question that gets its answer."""
    intent = take_turns(wanted(dialogue, dialogue.catalogue.vague), lap)
    assert intent.vague is not None and intent.question is not None
    vague = dialogue.request(intent, dialogue.voice.pick(intent.vague))
    dialogue.open(vague.clause, exact=False)
    dialogue.say(dialogue.voice.say(intent.question))
    dialogue.checks.append(Spoke(0, asks=True, alone=False))
    dialogue.add_wrong_probe("no question", ("", {"text": "Done."}))
    params = dialogue.world.domain.tools[intent.tool].params
    missing = [n for n, (name, _) in intent.blanks.items() if params[name].required and name not in vague.arguments]
    blank = dialogue.rng.choice(missing)
    picked = dialogue.picker.blanks(intent, [blank])[blank]
    dialogue.reply(dialogue.words("answer", value=dialogue.speaker.alone(picked)))
    dialogue.say(dialogue.do(Request(intent, {**vague.blanks, blank: picked}, "")))


@memoised
def mistypable(catalogue: IntentCatalogue) -> list[tuple[Intent, str]]:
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


def _corrected(dialogue: Dialogue) -> None:
    cases = [case for case in mistypable(dialogue.catalogue) if dialogue.options.goal in ("", case[0].name)]
    for intent, blank in dialogue.rng.sample(cases, 20):
        meant = dialogue.picker.blanks(intent, [blank])[blank]
        typed = mistype(meant.text, meant.atoms, dialogue.world.split, dialogue.rng)
        trial = Session(dialogue.world, dialogue.catalogue.setup)
        if typed and not trial.call(intent.tool, {intent.blanks[blank][0]: typed}).ok:
            break
    else:
        raise Redraw("the call is accepted")
    _refused(dialogue, intent, blank, meant._replace(data=typed, atoms=(), also=()))
    dialogue.say(dialogue.words("refused", value=typed))
    dialogue.reply(dialogue.words("correction", value=dialogue.speaker.hold(meant)))
    dialogue.say(dialogue.do(Request(intent, {blank: meant}, ""), turn=0))  # an agent may find the slip by itself


def _refused(dialogue: Dialogue, intent: Intent, blank: str, picked: Picked) -> None:
    """Begin with a request that has this value and no other, and the call that fails."""
    cores = dialogue.catalogue.cores[dialogue.world.split][intent.tool]
    cores = [core for core in cores if core[0].name == intent.name and core[2].names == {blank}]
    _, mood, phrase = take_turns([core for core in cores if core[1] != "terse"] or cores, dialogue.rng.between(0, 999))
    dialogue.open(dialogue.speaker.clause(phrase, {blank: picked}), mood, exact=False)
    dialogue.call(intent.tool, {intent.blanks[blank][0]: picked.data}, fails=True)
