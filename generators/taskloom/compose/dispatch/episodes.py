"""Episodes of several turns. Every response in them comes from executing the call."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from taskloom.compose.dispatch.catalogue import Catalogue
from taskloom.compose.dispatch.chains import arguments_on, blanks_for, chains_in, spelt_out
from taskloom.compose.dispatch.derive import GoalIntent
from taskloom.compose.dispatch.noise import mistype
from taskloom.compose.dispatch.picker import Picked, atoms_in, on_row, rows_where
from taskloom.compose.dispatch.report import report
from taskloom.compose.dispatch.script import Request, Script, altered
from taskloom.compose.dispatch.single import ask_vaguely, take_turns, wanted
from taskloom.compose.draft import Attempt, Draft, Redraw
from taskloom.grading.calls import Called, Spoke
from taskloom.runtime import Result, Session
from taskloom.spec.intents_schema import Intent, RowCall, Value
from taskloom.spec.types import Json

_REQUESTS = {"easy": 2, "medium": 3, "hard": 4}
_BEFORE_A_PRONOUN = re.compile(r"\b(up|down|out|off|me|of) \{\{")  # nobody says "pull up it"


def workflow(script: Script, lap: int) -> Draft:
    """A walk along the intents that follow one another, asked for all at once or turn by turn."""
    rng, speaker, catalogue = script.rng, script.speaker, script.catalogue
    intents = [take_turns(wanted(script, [i for i in catalogue.commands if _followers(catalogue, [i])]), lap)]
    while len(intents) < _REQUESTS[script.wish.difficulty] and (followers := _followers(catalogue, intents)):
        intents.append(rng.choice(followers))
    # A goal chooses its rows with care, so it picks first and the lookups follow it.
    made = {intent: script.command(intent) for intent in sorted(intents, key=lambda i: not isinstance(i, GoalIntent))}
    requests = [made[intent] for intent in intents]
    if len(requests) < 4 and rng.chance(0.4):
        clauses = [_clause(script, request, requests[:at]) for at, request in enumerate(requests)]
        script.messages.append(speaker.message(speaker.join(clauses, "in_order"), "do"))
        tools = ["", *(intent.tool for intent in intents)]
        done = zip(requests, tools, strict=False)
        script.say("\n".join(report(script, script.fulfil(request, after=tool), plain=True) for request, tool in done))
        return _episode(script, "workflow")
    for turn, request in enumerate(requests):
        clause, frames = _clause(script, request, requests[:turn]), catalogue.banks["follow_up"]
        said = speaker.finish(script.voice.say(frames, request=clause)) if turn else speaker.message(clause, "do")
        script.messages.append(said)
        script.say(report(script, script.fulfil(request, turn=turn)))
    return _episode(script, "workflow")


def chained(script: Script, lap: int) -> Draft:
    """The user points at something by way of a call, so the argument is in a response and not in the prompt."""
    world, rng, speaker = script.world, script.rng, script.speaker
    chains = [chain for chain in chains_in(world) if script.wish.goal in ("", chain[0].name)]
    length = 2 if script.wish.difficulty == "hard" else 1
    chains = [chain for chain in chains if len(chain[1][0]) == length] or chains
    intent = take_turns(list(dict.fromkeys(intent for intent, _ in chains)), rng.between(0, 999))
    walk = rng.choice(rng.choice([walks for taker, walks in chains if taker is intent]))
    first = walk[0]
    given = {name: _spoken(script, first.lead.call, first.row, data) for name, data in first.arguments.items()}
    it = script.voice.say(
        first.lead.say, **{n: f"{first.lead.label} {speaker.hold(p)}".lstrip() for n, p in given.items()}
    )
    for hop in walk[1:]:
        it = script.voice.say(hop.lead.say, **dict.fromkeys(hop.arguments, it))
    assert intent.then is not None
    phrases = intent.then.of(world.split)
    phrase = rng.choice([p for p in phrases if p.source.endswith("}}")] or phrases)  # a long noun phrase goes last
    script.voice.use(phrase)
    script.messages.append(speaker.message(phrase.render({"it": it}), "do"))
    seen = [script.messages[0]]
    for hop in walk:
        if not all(spelt_out(data, seen[-1]) for data in hop.arguments.values()):
            raise Redraw("the response does not hold the value")
        seen.append(_help(script, hop.lead.call.tool, hop.arguments).text)
    for blank in blanks_for(world, intent, walk[-1]):
        picked = script.picker.read(intent.blanks[blank][1], walk[-1].found)
        if spelt_out(picked.data, seen[-1]) and not any(spelt_out(picked.data, text) for text in seen[:-1]):
            speaker.hold(picked)
            script.say(report(script, script.fulfil(Request(intent, {blank: picked}, ""))))
            return replace(_episode(script, "chained", hops=len(walk)), hidden=[picked.text])
    raise Redraw("the response does not hold the value")


def error_recovery(script: Script, lap: int) -> Draft:
    """The first call is refused. Another call puts it right, or else the user corrects a slip."""
    world, rng = script.world, script.rng
    cases = [(case, intent) for case in world.domain.intents.recoveries for intent in wanted(script, case.intents)]
    if not cases or (_mistypable(script.catalogue) and script.wish.difficulty == "easy"):
        return _corrected(script)
    case, intent = rng.choice(cases)
    if not (keys := rows_where(world, case.call.table, case.call.where)):
        raise Redraw("no row fits")
    key, value = rng.choice(keys), intent.blanks[case.blank][1]
    said, meant = (_spoken(script, case.call, key, on_row(world, e, key), value) for e in (case.said, case.meant))
    refusal = script.call(intent.tool, _open_with(script, intent, case.blank, said).arguments, fails=True)
    arguments = arguments_on(world, case.call, key)
    seen = f"{script.messages[0]}\n{refusal.text}"
    known = all(spelt_out(data, seen) for data in arguments.values())
    if not known or not spelt_out(meant.data, f"{seen}\n{_help(script, case.call.tool, arguments).text}"):
        raise Redraw("the response does not hold the value")
    script.speaker.hold(meant)
    result = script.fulfil(Request(intent, {case.blank: meant}, ""))
    note = script.voice.say(case.say, **{**arguments, "said": said.text, "meant": meant.text})
    script.say(f"{note} {report(script, result, plain=True)}")
    return _episode(script, "error_recovery", hops=1)


def clarified(script: Script, lap: int) -> Draft:
    """A clarifying question that gets its answer."""
    intent = take_turns(wanted(script, script.catalogue.vague), lap)
    vague = ask_vaguely(script, intent)
    params = script.world.domain.tools[intent.tool].params
    missing = [n for n, (name, _) in intent.blanks.items() if params[name].required and name not in vague.arguments]
    blank = script.rng.choice(missing)
    picked = script.picker.blanks(intent, [blank])[blank]
    answer = script.voice.say(script.catalogue.banks["answer"], value=script.speaker.alone(picked))
    script.messages.append(script.speaker.finish(answer))
    script.checks.append(Spoke(0, asks=True, alone=False))
    result = script.fulfil(Request(intent, {**vague.blanks, blank: picked}, ""), turn=1)
    script.say(report(script, result))
    return _episode(script, "clarify")


def scenarios(catalogue: Catalogue) -> list[Callable[[Script, int], Draft]]:
    able = {
        workflow: any(_followers(catalogue, [intent]) for intent in catalogue.commands),
        chained: catalogue.chains,
        error_recovery: catalogue.domain.intents.recoveries or _mistypable(catalogue),
        clarified: catalogue.vague,
    }
    return [scenario for scenario, can in able.items() if can]


def _followers(catalogue: Catalogue, intents: Sequence[Intent]) -> list[Intent]:
    taken, has_goal = {intent.tool for intent in intents}, any(isinstance(intent, GoalIntent) for intent in intents)
    taken |= _already_shown(catalogue, intents)
    followers = (catalogue.named[name] for name in intents[-1].next if name in catalogue.named)
    fresh = (intent for intent in followers if intent.tool not in taken and intent in catalogue.commands)
    return [intent for intent in fresh if not (has_goal and isinstance(intent, GoalIntent))]


def _already_shown(catalogue: Catalogue, intents: Sequence[Intent]) -> set[str]:
    """Lookups of rows that an earlier response holds in full. An agent could fairly answer those without a call."""
    domain, shown = catalogue.domain, set()
    for lookup in filter(None, (domain.tools[intent.tool].lookup for intent in intents)):
        table = domain.tables[lookup.table]
        shown |= {
            table.links[name][0] if name in table.links else table.columns[name].type.table for name in lookup.embed
        }
    return {tool.name for tool in domain.tools.values() if tool.lookup and tool.lookup.table in shown}


def _clause(script: Script, request: Request, before: Sequence[Request]) -> str:
    """The request's own clause, or one about "it" if its only value is the one that was just named."""
    values = list(request.arguments.values())
    if before and request.intent.then and len(values) == 1 and values == list(before[-1].arguments.values()):
        phrase = script.rng.choice(request.intent.then.of(script.world.split))
        if not _BEFORE_A_PRONOUN.search(phrase.source):
            script.voice.use(phrase)
            return phrase.render({"it": "it"})
    return request.clause


def _mistypable(catalogue: Catalogue) -> list[tuple[Intent, str]]:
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


def _corrected(script: Script) -> Draft:
    cases = [case for case in _mistypable(script.catalogue) if script.wish.goal in ("", case[0].name)]
    for intent, blank in script.rng.sample(cases, 20):
        meant = script.picker.blanks(intent, [blank])[blank]
        typed = mistype(meant.text, meant.atoms, script.world.split, script.rng)
        if (
            typed
            and not Session(script.world, script.catalogue.setup).call(intent.tool, {intent.blanks[blank][0]: typed}).ok
        ):
            break
    else:
        raise Redraw("the call is accepted")
    said = meant._replace(data=typed, atoms=())
    script.call(intent.tool, _open_with(script, intent, blank, said).arguments, fails=True)
    banks = script.catalogue.banks
    script.say(script.voice.say(banks["refused"], value=said.text))
    script.messages.append(
        script.speaker.finish(script.voice.say(banks["correction"], value=script.speaker.hold(meant)))
    )
    script.say(report(script, script.fulfil(Request(intent, {blank: meant}, ""))))
    return _episode(script, "error_recovery")


def _open_with(script: Script, intent: Intent, blank: str, picked: Picked) -> Request:
    """Begin with a request that has this value and no other."""
    cores = script.catalogue.cores[script.world.split][intent.tool]
    _, mood, phrase = take_turns(
        [c for c in cores if c[0].name == intent.name and c[2].names == {blank}], script.rng.between(0, 999)
    )
    request = Request(intent, {blank: picked}, script.speaker.clause(phrase, {blank: picked}))
    script.messages.append(script.speaker.message(request.clause, mood))
    return request


def _spoken(script: Script, call: RowCall, key: str, data: Json, value: Value | None = None) -> Picked:
    return Picked(data, value or Value(""), atoms_in(script.world, call.table, key, str(data)))


def _help(script: Script, tool: str, arguments: Mapping[str, Json]) -> Result:
    """A call on the way to a goal. Only a write is required: any read that finds the value will do."""
    if script.world.domain.tools[tool].changes:
        script.checks.append(Called(len(script.goals), tool, arguments))
    return script.call(tool, arguments)


def _episode(script: Script, category: str, *, hops: int = 0) -> Draft:
    calls, messages = script.solution, iter(script.messages)
    turns = [_turn("user", next(messages))]
    for call, result in script.steps:
        if result is None:
            turns += [
                _turn("assistant", call.arguments["text"]),
                *([_turn("user", m)] if (m := next(messages, "")) else []),
            ]
        else:
            turns += [
                _turn("assistant", calls=[{"name": call.name, "arguments": call.arguments}]),
                _turn("tool", response=result.text),
            ]
    checked = [check for check in script.checks if isinstance(check, Called)]
    wrong = [
        Attempt("a near miss", [*calls[:at], altered(script, call), *calls[at + 1 :]], certain=True)
        for at, call in enumerate(calls)
        if not call.fails and any((check.name, check.arguments) == (call.name, call.arguments) for check in checked)
    ]
    if category == "clarify":
        wrong.append(Attempt("a guess before the question", calls[1:], certain=True))
    right = [Attempt("no refused call", [c for c in calls if not c.fails])] if any(c.fails for c in calls) else []
    return script.draft(category, wrong, right, hops=hops, turns=turns)


def _turn(role: str, content: str = "", calls: Sequence[Json] = (), response: str | None = None) -> dict[str, Json]:
    return {"role": role, "content": content, "tool_calls": list(calls), "tool_response": response}
