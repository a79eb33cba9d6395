"""The single-turn configs: paraphrase, contextual, and the scenarios clarify, abstain and parallel."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.script import Request, Script, altered, reread
from taskloom.compose.dispatch.trial import work
from taskloom.compose.draft import Draft, Redraw
from taskloom.compose.plan import Variant
from taskloom.grading.calls import OnlyCalls, Spoke
from taskloom.spec.intents_schema import Intent
from taskloom.spec.types import Json, encode
from taskloom.tasks import Call, TextTurn

T = TypeVar("T")


def paraphrase(script: Script) -> Draft:
    """Tools take turns, and each works through its phrasings, so that a small set is as varied as it can be."""
    catalogue, goal = script.catalogue, catalogue_goal(script)
    lap, place = divmod(script.options.index, 1 if goal else len(catalogue.tools))
    cores = catalogue.cores[script.world.split][goal.tool if goal else catalogue.tools[place]]
    cores = [core for core in cores if core[0] is goal] if goal else cores
    intent, mood, phrase = cores[(2 * lap + script.rng.between(0, 1)) % len(cores)]
    request = script.request(intent, phrase)
    script.messages.append(script.speaker.message(request.clause, mood))
    return _calls(script, intent.tool, [request])


def contextual(script: Script) -> Draft:
    """Intents take turns, not groups: a tool that is in many groups would otherwise become a selector's default."""
    meanings = script.catalogue.meanings
    intent = take_turns(wanted(script, list(meanings)), script.options.index)
    group, blank = take_turns(meanings[intent], script.options.index // len(meanings))
    blanks = script.picker.blanks(intent, [blank])
    clause = script.voice.say(group.say, it=script.speaker.alone(blanks[blank]))
    script.messages.append(script.speaker.message(clause, "do"))
    rivals = sorted({other.tool for other, _ in group.means} - {intent.tool})
    return _calls(script, f"ctx_{group.name}", [Request(intent, blanks, clause)], rivals=rivals)


def clarify(script: Script, lap: int) -> Draft:
    intent = take_turns(wanted(script, script.catalogue.vague), lap)
    assert intent.vague is not None and intent.question is not None
    script.messages.append(script.speaker.message(script.request(intent, script.voice.pick(intent.vague)).clause, "do"))
    script.say(script.voice.say(intent.question))
    script.checks.append(Spoke(0, asks=True))
    script.goals.append(intent.name)
    guess = Variant("a guess at the missing argument", [Call(intent.tool, {})], certain=True)
    return script.draft("clarify", [guess, Variant("no question", [TextTurn("Done.")], certain=True)])


def abstain(script: Script, lap: int) -> Draft:
    rng, voice, banks, section = script.rng, script.voice, script.catalogue.banks, script.world.domain.intents
    commands = wanted(script, script.catalogue.commands)
    if section.abstentions and not script.options.goal and rng.chance(0.7):
        group = rng.weighted(section.abstentions, [len(group.say.phrases) for group in section.abstentions])
        phrase, name, reply = voice.pick(group.say), group.name, group.reply
        text = script.speaker.clause(phrase, {n: script.picker.pick(section.values[n]) for n in sorted(phrase.names)})
        script.messages.append(script.speaker.message(text, "", closer=False))
    elif commands and (script.options.goal or rng.chance(0.85)):
        intent = take_turns(commands, lap)
        name, reply = intent.name, banks["withdraw_reply"]
        text = voice.say(banks["withdraw"], request=script.command(intent).clause)
        script.messages.append(script.speaker.message(text, "", closer=False))
    else:
        name = rng.choice(("greet", "leave"))
        reply = banks[f"{name}_reply"]
        script.messages.append(script.speaker.finish(voice.say(banks[name])))
    script.say(voice.say(reply))
    script.checks.append(Spoke(0))
    script.goals.append(name)
    tool = script.catalogue.tools[0]
    eager = Variant("a call", [Call(tool, {}), *script.solution], certain=True)
    garbled = Variant("an unparsable call", [TextTurn(f'{{"name": "{tool}", "arguments": {{')], certain=True)
    said = {picked.value for picked in script.speaker.said}
    rivals = [i.tool for i in script.catalogue.intents if any(value in said for _, value in i.blanks.values())]
    return script.draft("abstain", [eager, garbled], rivals=sorted(set(rivals)))


def parallel(script: Script, lap: int) -> Draft:
    """Requests for different tools, mostly of one route. Each has rows of its own, so their order is free."""
    rng, commands, routes = script.rng, script.catalogue.commands, script.world.domain.intents.routes
    intents = [take_turns(wanted(script, commands), lap)]
    for _ in range(2 if script.options.difficulty == "hard" else 1):
        others = [intent for intent in commands if all(intent.tool != taken.tool for taken in intents)]
        near = [intent for intent in others if routes[intent.tool] == routes[intents[0].tool]]
        intents += [rng.choice(near if near and rng.chance(0.7) else others)] if others else []
    requests = [script.command(intent, script.new_picker()) for intent in intents]
    calls = [(request.intent.tool, request.arguments) for request in requests]
    if not all(work(script.world, script.catalogue.setup, order) for order in (calls, calls[::-1])):
        raise Redraw("the call is refused")
    text = script.speaker.join([request.clause for request in requests], "both")
    script.messages.append(script.speaker.message(text, "do"))
    return _calls(script, "parallel", requests)


def scenarios(catalogue: IntentCatalogue) -> list[Callable[[Script, int], Draft]]:
    able = {clarify: catalogue.vague, abstain: catalogue.tools, parallel: len({i.tool for i in catalogue.commands}) > 1}
    return [scenario for scenario, can in able.items() if can]


def catalogue_goal(script: Script) -> Intent | None:
    if script.options.goal and script.options.goal not in script.catalogue.named:
        raise Redraw("not possible for this goal", script.options.goal)
    return script.catalogue.named.get(script.options.goal)


def wanted(script: Script, intents: Sequence[Intent]) -> Sequence[Intent]:
    return [intent for intent in intents if intent.name == script.options.goal] if script.options.goal else intents


def take_turns(items: Sequence[T], lap: int) -> T:
    if not items:
        raise Redraw("not possible for this goal")
    return items[lap % len(items)]


def _calls(script: Script, category: str, requests: Sequence[Request], **details: Json) -> Draft:
    tools, checks = script.world.domain.tools, [script.expect(request) for request in requests]
    calls = [Call(check.name, check.arguments, tools[check.name].writes) for check in checks]
    script.steps += [(call, None) for call in calls]
    script.checks.append(OnlyCalls(tuple([call.name for call in calls])))
    # The certificate looks at each check by itself, so one attempt can show that all of them catch their fault.
    first, misses = calls[0], [altered(script, call) for call in calls]
    if first.arguments:  # with no argument to change, the tool is another already
        misses.append(Call(first.name, {}))
    wrong = [Variant("near misses and an extra call", misses, certain=True)]
    right = [Variant("another order", calls[::-1])] if len(calls) > 1 else []
    if any(check.also for check in checks):
        right.append(Variant("another fair reading", [reread(script, check) for check in checks]))
    spelt = {p.name: encode(p.default) for p in tools[first.name].params.values() if p.default is not None}
    if not spelt.keys() <= first.arguments.keys():
        right.append(Variant("defaults spelt out", [Call(first.name, {**spelt, **first.arguments}), *calls[1:]]))
    return script.draft(category, wrong, right, **details)
