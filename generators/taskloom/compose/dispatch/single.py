"""The scenarios that have only one turn, and the written freeform queries."""

from collections.abc import Sequence
from itertools import combinations

from taskloom.compose import Plan, Prompt, Redraw, Segment, TaskOptions, Variant, assemble
from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.offer import unfit_tools, withholdable
from taskloom.compose.dispatch.request import Request
from taskloom.compose.dispatch.script import Script
from taskloom.grading.calls import Chose, OnlyCalls
from taskloom.grading.replies import Spoke
from taskloom.levels import SMALL
from taskloom.runtime.acts import only_looks
from taskloom.spec.intents_schema import Intent
from taskloom.tasks import Call, Task, TextTurn
from taskloom.tasks.details import DispatchDetails
from taskloom.wording import grammar
from taskloom.world import World

_FOR_A_GOAL = 0.6  # the share of a lookup's rows that ask a goal's question, where it answers any
_SAME_TOOL = 0.45  # of parallel rows, where the tool can be asked for twice
_WITHHELD = 0.7  # of the abstentions that offer a few tools


def paraphrase(script: Script, lap: int) -> None:
    """Tools take turns, and each works through its phrasings, so that a small set is as varied as it can be."""
    catalogue, by_tool = script.catalogue, script.catalogue.cores[script.world.split]
    if script.options.goal:
        goal = script.in_turn(catalogue.intents, 0)
        cores = [core for core in by_tool[goal.tool] if core[0] is goal]
    else:
        lap, place = divmod(lap, len(catalogue.tools))
        cores = by_tool[catalogue.tools[place]]
        questions = [core for core in cores if isinstance(core[0], GoalIntent)]
        cores = questions if questions and script.rng.chance(_FOR_A_GOAL) else cores
    intent, mood, phrase = cores[(2 * lap + script.rng.between(0, 1)) % len(cores)]
    request = script.picker.request(intent, phrase)
    script.speaker.open(script.speaker.clause(request), mood)
    script.category = intent.tool
    _call_only(script, [request])


def contextual(script: Script, lap: int) -> None:
    """Intents take turns, not groups: a tool that is in many groups would otherwise become a selector's default."""
    speaker, meanings = script.speaker, script.catalogue.meanings
    intent = script.in_turn(list(meanings), lap)
    group, blank = meanings[intent][lap // len(meanings) % len(meanings[intent])]
    request = Request(intent, {blank: script.picker.pick(intent.blanks[blank][1])})
    speaker.open(speaker.about(request, speaker.voice.say(group.say, it=speaker.alone(request.blanks[blank]))))
    script.category = f"ctx_{group.name}"
    script.rivals = sorted({other.tool for other, _ in group.means} - {intent.tool})
    _call_only(script, [request])


def parallel(script: Script, lap: int) -> None:
    """One tool for several values, or tools that are mostly of one route. The rows differ, so the order is free."""
    rng, commands, routes = script.rng, script.catalogue.commands, script.world.domain.intents.routes
    intents = [script.in_turn(commands, lap)]
    is_repeated = _repeats(script, intents[0]) and rng.chance(_SAME_TOOL)
    for _ in range(2 if script.is_hard or (is_repeated and rng.chance(0.2)) else 1):
        others = [intent for intent in commands if all(intent.tool != taken.tool for taken in intents)]
        near = [intent for intent in others if intent.name in intents[0].next and rng.chance(0.7)]
        near = near or [intent for intent in others if routes[intent.tool] == routes[intents[0].tool]]
        others = intents[:1] if is_repeated else near if near and rng.chance(0.8) else others
        intents += [rng.choice(others)] if others else []
    requests = [script.picker.fresh().request(intent) for intent in intents]
    backwards = [request.call for request in reversed(requests)]
    if any(call.arguments == other.arguments for call, other in combinations(backwards, 2) if call.name == other.name):
        raise Redraw("the same call would do for two requests")
    if not script.picker.works(*backwards):
        raise Redraw("the call is refused")
    script.speaker.open(_together(script, requests))
    script.plan.right.append(Variant("another order", backwards))
    _call_only(script, requests)


def _repeats(script: Script, intent: Intent) -> bool:
    """Whether a person might want it twice at once: a read, or something that is done to a record."""
    values = [value for _, value in intent.blanks.values()]
    return bool(values) and (only_looks(script.world.domain, intent.tool) or any(v.table and v.label for v in values))


def _together(script: Script, requests: Sequence[Request]) -> str:
    """Requests that differ in one value alone share their words: "cancel order W1 and order W2"."""
    speaker, first = script.speaker, requests[0]
    alike = all(one.intent is first.intent and one.blanks.keys() == first.blanks.keys() for one in requests)
    if not alike or len(first.blanks) != 1 or any(one.details for one in requests):
        return speaker.join([speaker.clause(request) for request in requests], "both")
    (blank,), clause = first.blanks, speaker.clause(first)
    rest = [speaker.about(one, speaker.exactly(one.blanks[blank])) for one in requests[1:]]
    if (
        first.blanks[blank].value.label
        and clause.endswith(speaker.hold(first.blanks[blank]))
        and script.rng.chance(0.7)
    ):
        return grammar.listed([clause, *rest])
    return speaker.words("likewise", first=clause, it=grammar.listed(rest))


def _call_only(script: Script, requests: Sequence[Request]) -> None:
    script.plan.guards.append(OnlyCalls(tuple(script.do(request).label for request in requests)))


def abstain(script: Script, lap: int) -> None:
    """A message that wants no call: one that no offered tool fits, the domain's own, a withdrawal or a greeting."""
    rng, speaker, catalogue, section = script.rng, script.speaker, script.catalogue, script.world.domain.intents
    if script.options.level <= SMALL and (able := script.wanted(withholdable(catalogue))) and rng.chance(_WITHHELD):
        intent = rng.choice(able)
        _, mood, phrase = rng.choice(
            [core for core in catalogue.cores[script.world.split][intent.tool] if core[0] is intent]
        )
        name, reply = intent.name, catalogue.banks["no_tool_reply"]
        speaker.open(speaker.clause(script.picker.request(intent, phrase)), mood)
        script.offered = unfit_tools(catalogue, intent.tool)
    elif section.abstentions and not script.options.goal and rng.chance(0.7):
        group = rng.weighted(section.abstentions, [len(group.say.phrases) for group in section.abstentions])
        phrase, name, reply = speaker.voice.pick(group.say), group.name, group.reply
        values = {blank: speaker.hold(script.picker.pick(section.values[blank])) for blank in sorted(phrase.names)}
        speaker.open(phrase.render(values), "")
    elif script.wanted(catalogue.commands) and (script.options.goal or rng.chance(0.85)):
        request = script.picker.request(script.in_turn(catalogue.commands, lap))
        name, reply = request.intent.name, catalogue.banks["withdraw_reply"]
        speaker.open(speaker.words("withdraw", request=speaker.clause(request)), "")
    else:
        name = rng.choice(("greet", "leave"))
        reply = catalogue.banks[f"{name}_reply"]
        speaker.send(name, noisy=True)
    node, tool = script.say("refuse", speaker.voice.say(reply), name), (script.offered or catalogue.tools)[0]
    node.checks.append(Spoke(node.goal, about=name))
    node.wrong.append(Variant("a call", [Call(tool, {}), *node.calls], wrong_in_any_state=True))
    node.wrong.append(
        Variant("an unparsable call", [TextTurn(f'{{"name": "{tool}", "arguments": {{')], wrong_in_any_state=True)
    )
    script.goals.append(name)
    said = {picked.value for picked in speaker.held.values()}
    script.rivals = sorted({i.tool for i in catalogue.intents if any(value in said for _, value in i.blanks.values())})


def freeform(world: World) -> list[Task]:
    """The written queries of the world's split. They are labelled with a tool alone, so they have no certificate."""
    return [_labelled(world, query, tool) for query, tool in world.domain.intents.freeform.get(world.split, ())]


def _labelled(world: World, query: str, tool: str) -> Task:
    catalogue, options = catalogue_of(world.domain), TaskOptions("medium", "freeform")
    plan = Plan(world, catalogue.setup, options.max_calls)
    call = Call(tool, {}, fails=not plan.execution.session_after(()).call(tool).ok)
    node = plan.add("effect" if world.domain.tools[tool].writes else "read", tool, [call], request=query)
    node.checks.append(Chose(node.goal, tool))
    plan.guards.append(OnlyCalls((tool,)))
    return assemble(
        plan,
        Prompt([[Segment(query, query)]]),
        options,
        kind="dispatch",
        system_prompt=catalogue.system_prompt(),
        shape=f"freeform({tool})",
        goals=[tool],
        open_values=(),
        phrasings=(),
        details=DispatchDetails(tool),
    ).task
