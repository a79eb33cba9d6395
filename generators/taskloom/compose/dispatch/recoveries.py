"""Requests that go wrong at first: a detail is missing, or a call is refused."""

import re

from taskloom.caching import memoised
from taskloom.compose import Node, Redraw, Variant
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.chains import arguments_on
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.noise import mistype
from taskloom.compose.dispatch.picker import on_row, picked_from
from taskloom.compose.dispatch.request import Picked, Request
from taskloom.compose.dispatch.script import Script
from taskloom.grading.replies import Spoke
from taskloom.runtime.cues import asks_for_argument, content_words, value_cues
from taskloom.spec.intents_schema import Intent
from taskloom.tasks import Call, TextTurn

_TRIES = 20
_ASKS_WHAT_IT_IS = re.compile(r"\b(what's|what is|which \w+ is|called|name|id|number)\b", re.IGNORECASE)


def clarify(script: Script, lap: int) -> None:
    """The request leaves out an argument, and the assistant asks for it. In an episode, the user answers."""
    speaker, intent = script.speaker, script.in_turn(script.catalogue.vague, lap)
    assert intent.vague is not None and intent.question is not None
    request = script.picker.request(intent, speaker.voice.pick(intent.vague), bare=True)
    domain, said = script.world.domain, request.phrase.names if request.phrase else frozenset()
    params, given = domain.tools[intent.tool].params, {intent.blanks[name][0] for name in said}
    if isinstance(intent, GoalIntent):
        blank = intent.lacks
    else:
        missing = [n for n, (name, _) in intent.blanks.items() if params[name].required and name not in given]
        blank = script.rng.choice(missing)
    argument, value = intent.blanks[blank]
    about, asked = subject_of(intent), _question(script, intent, argument)
    if not asks_for_argument(domain, about, asked):
        raise Redraw("not possible for this goal")
    speaker.open(speaker.clause(request))
    question = script.say("ask", asked, request)
    question.checks.append(Spoke(question.goal, asks=True, alone=not script.is_episode, about=about))
    question.wrong.append(Variant("a guess at the missing argument", [Call(intent.tool, {})], wrong_in_any_state=True))
    script.trap(question, "no question", TextTurn("Done."))
    if not script.is_episode:
        script.goals.append(intent.name)
        return
    picked = request.blanks[blank] = request.blanks.get(blank) or script.picker.pick(value)
    is_named = bool(value.label) and value.label != "the" and value.label in asked
    # "It's ..." answers "What's it called?", but not "For how long?" or "What should I remind you to do?".
    bank = "answer" if _ASKS_WHAT_IT_IS.search(asked) and not value.quoted else "answer_bare"
    speaker.send(bank, request, value=speaker.hold(picked) if is_named else speaker.alone(picked))
    script.fulfil(request)


def subject_of(intent: Intent) -> str:
    """What a vague request leaves out, as the grader knows it."""
    return f"{intent.tool}:{intent.blanks[intent.lacks][0]}" if isinstance(intent, GoalIntent) else intent.name


def _question(script: Script, intent: Intent, argument: str) -> str:
    """Where vague phrases leave out different arguments, the question must be about the one that this leaves out."""
    assert intent.vague is not None and intent.question is not None
    domain, voice = script.world.domain, script.speaker.voice
    given = {frozenset(intent.blanks[name][0] for name in phrase.names) for phrase in intent.vague.phrases}
    required = {name for name, param in domain.tools[intent.tool].params.items() if param.required}
    if isinstance(intent, GoalIntent) or len({frozenset(required - names) for names in given}) == 1:
        return voice.say(intent.question)
    own = value_cues(domain, argument, domain.tools[intent.tool].params[argument].type)
    fitting = [phrase for phrase in intent.question.of(voice.split) if content_words(phrase.source) & own]
    if not fitting:
        raise Redraw("not possible for this goal")
    voice.use(phrase := script.rng.choice(fitting))
    return phrase.render({})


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
