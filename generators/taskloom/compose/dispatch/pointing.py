"""Requests that point at a row, by way of a call or of an earlier turn, and do not spell it out."""

from collections.abc import Sequence
from itertools import islice
from typing import TypeGuard

from taskloom.caching import memoised
from taskloom.compose import DescriptionMatch, Redraw
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.chains import Hop, spelt_out, starts, walk_from
from taskloom.compose.dispatch.derive import is_listing
from taskloom.compose.dispatch.english import TEXTS, third_person, variants
from taskloom.compose.dispatch.picker import choices, on_row, picked_from
from taskloom.compose.dispatch.picks import Pick, choose
from taskloom.compose.dispatch.request import Picked, Request
from taskloom.compose.dispatch.script import Script
from taskloom.compose.prompt import joined
from taskloom.jsontypes import Json, JsonObject, as_array, as_object
from taskloom.spec.intents_schema import Intent, Lead, Value
from taskloom.tasks import Call
from taskloom.wording import Template, grammar
from taskloom.world import World

_LENGTHS = {"easy": (1,), "medium": (1, 2), "hard": (2, 2, 3)}
_PATHS_TRIED = 12
_ROWS_TRIED = 20


def chained(script: Script, lap: int) -> None:
    """The argument is in a response and not in the prompt. In a hard one, a later message builds on that."""
    intent, walk = _draw(script)
    request = Request(intent, {})
    _ask_along(script, request, walk)
    *earlier, response = joined(script.speaker.messages[-1]), *_look_along(script, request, walk)
    ((blank, picked),) = request.blanks.items()
    if spelt_out(picked.data, "\n".join(earlier)):
        raise Redraw("the value is known before its call")
    script.plan.hidden += [picked.text] if len(script.speaker.messages) == 1 else []
    node, rivals = script.fulfil(request), _rivals(script.world, picked, response)
    for rival in script.rng.sample(list(rivals.values()), 2):
        script.trap(node, "a look-alike in the result", request.call.given({intent.blanks[blank][0]: rival}))
    if script.is_hard:
        others = list(rivals) if rivals == _rivals(script.world, picked, "\n".join([*earlier, response])) else []
        if sequel := _another_row(script, request, walk[-1], others) or _another_start(script, intent, walk):
            script.trap(script.fulfil(sequel), "a reference to an earlier turn")


def recalled(script: Script, lap: int) -> None:
    """One thing is done to three rows in turn, and then another to one of the earlier two."""
    rng, speaker, picker, domain = script.rng, script.speaker, script.picker, script.world.domain
    drawn = rng.sample([pair for pair in pairs(script.catalogue) if script.is_near(pair[0])], _PATHS_TRIED)
    for first, blank, second, other in sorted(drawn, key=lambda pair: not domain.tools[pair[2].tool].changes):
        value = first.blanks[blank][1]
        keys = rng.sample(picker.allowed(value.table, list(choices(script.world, value))), _ROWS_TRIED)
        three = dict(islice(((key, one) for key in keys if (one := picker.request_on(first, blank, key))), 3))
        backs = [(at, one) for at, key in enumerate(list(three)[:2]) if (one := picker.request_on(second, other, key))]
        if len(three) == 3 and backs:
            break
    else:
        raise Redraw("no row fits")
    assert first.then is not None and second.then is not None
    for at, request in enumerate(three.values()):
        it = speaker.alone(request.blanks[blank])
        if at:
            speaker.send("same_for", request, it=it)
        else:
            speaker.open(speaker.about(request, speaker.voice.say(first.then, it=it)), exact=True)
        script.fulfil(request)
    place, back = rng.choice(backs)
    noun = domain.tables[value.table].noun if value.label in ("", "the") else value.label
    clause, ordinal = speaker.voice.say(second.then, it=TEXTS("same_row", noun=noun)), TEXTS(f"ordinal_{place + 1}")
    speaker.send("back_to", back, ordinal=ordinal, rows=grammar.plural(noun), request=clause)
    latest = Request(second, {other: request.blanks[blank]})
    script.trap(script.fulfil(back), "the wrong earlier row", latest.call)


@memoised
def pairs(catalogue: IntentCatalogue) -> list[tuple[Intent, str, Intent, str]]:
    """Intents, each with a blank, of which the second may follow the first and takes the same value."""
    takers = [(i, blank, v) for i in catalogue.intents if i.then for blank, (_, v) in i.blanks.items() if v.table]
    return [
        (first, blank, second, other)
        for first, blank, value in takers
        for second, other, same in takers
        if same.table == value.table and same.expr is value.expr and second in catalogue.followers([first])
    ]


def _draw(script: Script) -> tuple[Intent, list[Hop]]:
    """Each intent is as likely as any other, however many paths lead to it. A later topic asks for something new."""
    rng, world = script.rng, script.world
    wanted = {intent for intent in script.wanted(script.catalogue.intents) if intent.name not in script.goals}
    chains = [chain for chain in script.catalogue.chains if chain[1] in wanted]
    if script.picker.customer:  # who is known, and so is not looked for
        chains = [chain for chain in chains if all(link.target != world.domain.actor_table for link in chain[0])]
    length = rng.choice(_LENGTHS[script.options.difficulty])
    for attempt in range(_PATHS_TRIED if chains else 0):
        fitting = [chain for chain in chains if len(chain[0]) == max(length - attempt // 5, 1)]
        fitting = fitting or [chain for chain in chains if len(chain[0]) == length - 1] or chains
        if script.is_hard and attempt < _PATHS_TRIED // 2:
            ranked = [c for c in chains if len(c[0]) <= length and any(isinstance(link, Pick) for link in c[0])]
            fitting = ranked if ranked and rng.chance(0.8) else fitting
            # An agent can try a read on every row, but not a write.
            fitting = [chain for chain in fitting if world.domain.tools[chain[1].tool].changes] or fitting
        intent = rng.choice(list(dict.fromkeys(taker for _, taker in fitting)))
        path = rng.choice([path for path, taker in fitting if taker is intent])
        if walk := _walk_for(script, intent, path, starts(world, path[0])):
            return intent, walk
    raise Redraw("no row fits")


def _walk_for(script: Script, intent: Intent, path: Sequence[Lead | Pick], keys: Sequence[str]) -> list[Hop]:
    """A walk from one of these rows to a row that the intent can be about, or an empty one."""
    blanks = [name for name, (_, value) in intent.blanks.items() if value.table == path[-1].target]
    for key in script.rng.sample(script.picker.allowed(path[0].source, keys), _ROWS_TRIED):
        walk = walk_from(script.world, path, key)
        if walk and any(script.picker.request_on(intent, blank, walk[-1].found) for blank in blanks):
            return walk
    return []


def _ask_along(script: Script, request: Request, walk: Sequence[Hop]) -> None:
    """Add the user's message. Links are not stacked: each has a sentence of its own, before the command."""
    assert request.intent.then is not None
    speaker, domain, first, last = script.speaker, script.world.domain, walk[0].link, walk[-1].link
    given = {name: speaker.alone(_start(script.world, walk[0], name)) for name in walk[0].arguments}
    sentences = [speaker.words("about", row=given[first.lookup.by[0]])] if _is_theirs(first) else []
    it, finds = speaker.voice.say(first.say, **given), iter(("find_first", "find_next", "find_last"))

    def set_apart(passed: Sequence[Hop], words: str) -> str:
        table = passed[-1].link.target
        left = [hop.link.source for hop in passed if isinstance(hop.link, Pick) or hop.link.gives]
        if script.catalogue.person and table in left:
            raise Redraw("no row fits")  # "that order" could be either
        sentences.append(speaker.words(next(finds), it=words))
        return TEXTS("same_row", noun=domain.tables[table].noun)

    for at, hop in enumerate(walk[1:], 1):
        it = speaker.voice.say(hop.link.say, **dict.fromkeys(hop.arguments, set_apart(walk[:at], it)))
    phrase = speaker.prefer(request.intent.then, lambda text: text.endswith("}}"))  # a long noun phrase goes last
    source, names = phrase.source, variants("person", noun=script.catalogue.person) if _is_theirs(last) else []
    for name in names:
        source = source.replace(third_person("my", name), third_person("my"))
    is_named_twice = all(any(name in text for name in names) for text in (source, it))
    if is_listing(domain, request.intent) or not source.endswith("}}") or is_named_twice:
        it = set_apart(walk, it)
    text = Template(source).render({"it": it})
    context = "".join(speaker.about(request, f"{sentence}. ") for sentence in sentences)
    speaker.open(speaker.about(request, text), context=context, exact=True)


def _is_theirs(link: Lead | Pick) -> TypeGuard[Pick]:
    """Whether its words are about a customer who has just come up: "their next trip"."""
    return isinstance(link, Pick) and not link.pointer.match


def _start(world: World, hop: Hop, argument: str) -> Picked:
    """An argument of a walk's first call, which the user spells out."""
    link, data = hop.link, hop.arguments[argument]
    label = link.label if isinstance(link, Lead) else world.domain.tables[link.source].noun
    value = Value("", link.source, label=label, prose=" " in str(data), quoted=" " in str(data))
    return picked_from(world, link.source, hop.row, data, value)


def _look_along(script: Script, request: Request, walk: Sequence[Hop]) -> list[str]:
    """Make the walk's calls, and fill the request's blank with a value that the last shows. Gives the responses."""
    world, responses = script.world, []
    listed: dict[str, JsonObject] = {}
    for hop in walk:
        is_shown, listed = hop.found in listed.get(hop.row, {}).values(), {}
        if is_shown:  # a listed row that shows its link is not looked up again
            continue
        (step,) = script.look(Call(hop.link.tool, hop.arguments), request).steps
        responses.append(step.text)
        if isinstance(pick := hop.link, Pick):
            shown = map(as_object, as_array(as_object(step.result.data)[pick.target]))
            listed = {str(row[world.domain.tables[pick.target].key]): row for row in shown}
            now, description = world.context(script.plan.execution.rows), pick.description(world.domain, hop.row)
            found = description.rows(now)
            script.plan.readings.append(DescriptionMatch(pick.say.phrases[0].source, (hop.found,), tuple(found)))
            ruled_out = description.ranked(now, list(listed)) != found
            script.traps += ["a ranking"] + ["a row that the filter rules out"] * ruled_out
    for blank, (_, value) in request.intent.blanks.items():
        picked = choices(world, value).get(walk[-1].found) if value.table else None
        if picked and spelt_out(picked.data, responses[-1]):
            request.blanks[blank] = picked
            return responses
    raise Redraw("the response does not hold the value")


def _rivals(world: World, picked: Picked, text: str) -> dict[str, Json]:
    """By row, the other values of the same sort that a text holds."""
    others = {key: on_row(world, picked.value.expr, key) for key in world.keys(picked.value.table)}
    rest = text.replace(picked.text, " ")
    return {key: data for key, data in others.items() if data and spelt_out(data, rest)}


def _another_row(script: Script, done: Request, hop: Hop, rivals: Sequence[str]) -> Request | None:
    """Ask for the same for another row of the last response: the only other, or the first by another ranking."""
    world, speaker, intent, (blank,) = script.world, script.speaker, done.intent, done.blanks
    if isinstance(hop.link, Lead):
        is_clear = len(rivals) == 1 and not script.catalogue.person
        if request := script.picker.request_on(intent, blank, rivals[0]) if is_clear else None:
            speaker.send("that_too", request, it=speaker.words("other", noun=world.domain.tables[hop.link.target].noun))
        return request
    now = world.context(script.plan.execution.rows)
    links = [path[0] for path, taker in script.catalogue.chains if taker is intent and len(path) == 1]
    for pick in script.rng.shuffled([link for link in links if _is_theirs(link) and link.tool == hop.link.tool]):
        found = [other.found for other in walk_from(world, [pick], hop.row) if other.found != hop.found]
        holds = found == [choose(now, world.domain, pick, hop.row)]  # after the first change too
        if holds and (request := script.picker.request_on(intent, blank, found[0])):
            # What was changed is never called a mistake, because an agent might fairly undo it.
            bank = "that_too" if world.domain.tools[intent.tool].changes else "not_that"
            speaker.send(bank, request, it=speaker.voice.say(pick.say))
            return request
    return None


def _another_start(script: Script, intent: Intent, walk: Sequence[Hop]) -> Request | None:
    """Ask for the same walk from another row, and make its calls."""
    first, request = walk[0], Request(intent, {})
    keys = [key for key in starts(script.world, first.link) if key != first.row and len(first.arguments) == 1]
    again = _walk_for(script, intent, [hop.link for hop in walk], keys)
    if not again or again[-1].found == walk[-1].found:
        return None
    old, new = (script.speaker.exactly(_start(script.world, hop, *hop.arguments)) for hop in (first, again[0]))
    script.speaker.send("again_with", request, old=old, new=new)
    _look_along(script, request, again)
    return request
