"""Requests that go wrong at first: a detail is missing, or a call is refused."""

from taskloom.caching import memoised
from taskloom.compose import Node, Redraw, Variant
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.chains import arguments_on
from taskloom.compose.dispatch.derive import GoalIntent
from taskloom.compose.dispatch.noise import mistype
from taskloom.compose.dispatch.picker import Picked, Request, on_row, picked_from
from taskloom.compose.dispatch.script import Script
from taskloom.grading.replies import Spoke
from taskloom.spec.intents_schema import Intent
from taskloom.tasks import Call, TextTurn

_TRIES = 20


def clarify(script: Script, lap: int) -> None:
    """The request leaves out an argument, and the assistant asks for it. In an episode, the user answers."""
    speaker, intent = script.speaker, script.in_turn(script.catalogue.vague, lap)
    assert intent.vague is not None and intent.question is not None
    request = script.picker.request(intent, speaker.voice.pick(intent.vague))
    speaker.open(speaker.clause(request))
    question = script.say("ask", speaker.voice.say(intent.question), request)
    question.checks.append(Spoke(question.goal, asks=True, alone=not script.is_episode, about=intent.name))
    question.wrong.append(Variant("a guess at the missing argument", [Call(intent.tool, {})], wrong_in_any_state=True))
    script.trap(question, "no question", TextTurn("Done."))
    if not script.is_episode:
        script.goals.append(intent.name)
        return
    params, given = script.world.domain.tools[intent.tool].params, request.call.arguments
    blank = script.rng.choice(
        [n for n, (name, _) in intent.blanks.items() if params[name].required and name not in given]
    )
    request.blanks[blank] = script.picker.pick(intent.blanks[blank][1])
    speaker.send("answer", request, value=speaker.alone(request.blanks[blank]))
    script.fulfil(request)


def error_recovery(script: Script, lap: int) -> None:
    """The first call is refused. Another call puts it right, or else the user corrects a typo."""
    world = script.world
    cases = [(case, intent) for case in world.domain.intents.recoveries for intent in script.wanted(case.intents)]
    if not cases or (_mistypable(script.catalogue) and script.options.difficulty == "easy"):
        _corrected(script)
        return
    case, intent = script.rng.choice(cases)
    key, value = script.picker.any_row(case.call), intent.blanks[case.blank][1]
    said, meant = (
        picked_from(world, case.call.table, key, on_row(world, e, key), value) for e in (case.said, case.meant)
    )
    request, arguments = Request(intent, {case.blank: said}), arguments_on(world, case.call, key)
    script.look(Call(case.call.tool, arguments), request, after=[_refused(script, request)])
    request.blanks[case.blank] = meant
    script.do(request)
    script.report(script.speaker.voice.say(case.say, **{**arguments, "said": said.text, "meant": meant.text}))


def refusable(catalogue: IntentCatalogue) -> bool:
    return bool(catalogue.domain.intents.recoveries or _mistypable(catalogue))


@memoised
def _mistypable(catalogue: IntentCatalogue) -> list[tuple[Intent, str]]:
    """Blanks that name a row, of tools that refuse a name they do not know."""
    found = []
    for intent in catalogue.intents:
        tool = catalogue.domain.tools[intent.tool]
        required = [param for param in tool.params.values() if param.required]
        guarded = any(effect.how == "require" for effect in tool.effects) or (tool.lookup and tool.lookup.how == "find")
        if len(required) == 1 and (guarded or required[0].type.table) and not isinstance(intent, GoalIntent):
            found += [(intent, n) for n, (name, v) in intent.blanks.items() if v.table and name == required[0].name]
    return found


def _corrected(script: Script) -> None:
    cases = [(intent, blank) for intent, blank in _mistypable(script.catalogue) if script.wanted([intent])]
    for intent, blank in script.rng.sample(cases, _TRIES):
        meant = script.picker.pick(intent.blanks[blank][1])
        typed = mistype(meant.text, meant.atoms, script.world.split, script.rng)
        request = Request(intent, {blank: Picked(typed, meant.value)})
        if typed and not script.picker.works(request.call):
            break
    else:
        raise Redraw("the call is accepted")
    _refused(script, request)
    script.say("ask", script.speaker.words("refused", value=typed))
    request.blanks[blank] = meant
    script.speaker.send("correction", request, value=script.speaker.hold(meant))
    script.fulfil(request, turn=0)  # an agent may find the typo by itself


def _refused(script: Script, request: Request) -> Node:
    """Begin with a phrase that has the request's one blank and no other, and the call that fails."""
    cores = script.catalogue.cores[script.world.split][request.intent.tool]
    cores = [core for core in cores if core[0].name == request.intent.name and core[2].names == request.blanks.keys()]
    if not cores:
        raise Redraw("not possible for this goal")
    _, mood, request.phrase = script.rng.choice([core for core in cores if core[1] != "terse"] or cores)
    script.speaker.open(script.speaker.clause(request), mood)
    node = script.look(Call(request.intent.tool, request.call.arguments, fails=True), request)
    node.right.append(Variant("no refused call", []))
    return node
