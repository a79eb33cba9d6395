"""Requests that follow one another: all at once, turn by turn, or announced and then revised."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from taskloom.caching import memoised
from taskloom.compose import Redraw
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.chains import hops_of
from taskloom.compose.dispatch.derive import is_listing
from taskloom.compose.dispatch.english import TEXTS, row_names
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.request import Picked, Request
from taskloom.compose.dispatch.script import Script
from taskloom.spec.intents_schema import Intent
from taskloom.world import World

_REQUESTS = {"easy": 2, "medium": 3, "hard": 3}
_BEFORE_A_PRONOUN = re.compile(r"\b(up|down|out|off|in|on|over|back|me|of) \{\{")  # nobody says "pull up it"


def workflow(script: Script, lap: int) -> None:
    """A walk along the intents that follow one another."""
    speaker, requests = script.speaker, _walk(script, lap)
    clauses = [referring(script, request, requests[:at], links=True) for at, request in enumerate(requests)]
    if script.rng.chance(0.4):
        speaker.open(speaker.in_order(clauses, sentences=True), "" if len(clauses) > 2 else "do")
        for request in requests:
            script.do(request)
        script.report()
        return
    speaker.open(clauses[0])
    script.fulfil(requests[0])
    for request, clause in zip(requests[1:], clauses[1:], strict=True):
        speaker.send("follow_up", noisy=True, request=clause)
        script.fulfil(request)


def revised(script: Script, lap: int) -> None:
    """The user announces some steps, and with the go-ahead calls off a step, replaces it or changes a value."""
    rng, speaker, requests = script.rng, script.speaker, _walk(script, lap)
    clauses = [referring(script, request, requests[:at]) for at, request in enumerate(requests)]
    speaker.open(speaker.words("not_yet", request=speaker.in_order(clauses)), "", exact=True)
    script.say("tell", speaker.words("waiting"))
    fixed = [data for r in requests if isinstance(r.intent, GoalIntent) for data in (p.data for p in r.blanks.values())]
    free = [picked for r in requests for picked in r.blanks.values() if picked.atoms and picked.data not in fixed]
    values = [picked.value for request in requests for picked in request.blanks.values()]
    # A product's name cannot be corrected by itself if a later step has its key.
    free = [p for p in free if all(v.expr is p.value.expr for v in values if v.table and v.table == p.value.table)]
    writes = [request for request in requests[1:] if script.world.domain.tools[request.intent.tool].changes]
    if other := _instead(script, requests[-1]) if not free or rng.chance(0.5) else None:
        dropped = requests.pop()
        speaker.send("go_instead", old=speaker.clause(dropped), new=speaker.clause(other))
        for request in (*requests, other):
            script.do(request)
        script.forbid("a step that was called off", dropped)
    elif writes and (not free or rng.chance(0.4)):
        requests.remove(dropped := rng.choice(writes))
        speaker.send("go_without", request=speaker.clause(dropped))
        for request in requests:
            script.do(request)
        script.forbid("a step that was called off", dropped)
    elif free:
        old = rng.choice(free)
        new = script.picker.fresh().pick(old.value)
        speaker.send("go_with", old=speaker.exactly(old), new=speaker.exactly(new))
        for request in requests:
            announced = request.call
            request.blanks |= {n: new._replace(value=p.value) for n, p in request.blanks.items() if p.data == old.data}
            node = script.do(request)
            if old.data in announced.arguments.values():
                script.trap(node, "a value that was corrected", announced)
    else:
        raise Redraw("nothing can be revised")
    script.report()


@memoised
def openers(catalogue: IntentCatalogue) -> list[Intent]:
    """The commands that another may follow."""
    return [intent for intent in catalogue.commands if catalogue.followers([intent])]


def _walk(script: Script, lap: int) -> list[Request]:
    intents = [script.in_turn(openers(script.catalogue), lap)]
    while len(intents) < _REQUESTS[script.options.difficulty] and (followers := script.catalogue.followers(intents)):
        # Where there is something to be done, people do not only look things up.
        goals = [intent for intent in followers if isinstance(intent, GoalIntent)]
        intents.append(script.rng.choice(goals if goals and script.rng.chance(0.7) else followers))
    # Goals and other changes choose their rows with care, so they pick first and the lookups follow them.
    made: dict[Intent, Request] = {}
    for goal in [intent for intent in intents if isinstance(intent, GoalIntent)]:
        earlier = list(made.values())
        drawn = script.picker.following(goal, earlier[-1]) if earlier else script.picker.request(goal, bare=True)
        if drawn is None:
            del intents[intents.index(goal) :]
            break
        made[goal] = drawn
    if len(intents) < 2:
        raise Redraw("no row fits")
    for intent in sorted(intents, key=lambda intent: not script.world.domain.tools[intent.tool].changes):
        made[intent] = made.get(intent) or script.picker.request(intent, bare=True)
    for before, intent in pairwise(intents):
        if intent.name in before.passes_to:
            request = made[intent]
            text, name = made[before].blanks[_text_blank(script, made[before])], _text_blank(script, request)
            request.blanks[name] = text._replace(value=replace(text.value, label="", quoted=True), also=())
    return [made[intent] for intent in intents]


def _text_blank(script: Script, request: Request) -> str:
    """The blank that fills the only required argument."""
    params = script.world.domain.tools[request.intent.tool].params
    return next(name for name in request.blanks if params[request.intent.blanks[name][0]].required)


def _instead(script: Script, request: Request) -> Request | None:
    """One of the changes that the request's goal lists under `instead`, for the same rows."""
    intent, tools = request.intent, script.world.domain.tools
    names = intent.goal.instead if isinstance(intent, GoalIntent) and intent.goal and tools[intent.tool].changes else ()
    for other in map(script.catalogue.named.get, script.rng.shuffled(names)):
        if isinstance(other, GoalIntent) and other.tool != intent.tool and tools[other.tool].changes:
            return script.picker.following(other, request)
    return None


def referring(script: Script, request: Request, before: Sequence[Request], *, links: bool = False) -> str:
    """The request's clause, in which a row that has come up is "it", "that order" or "its customer", not a key."""
    speaker, intent, values = script.speaker, request.intent, list(request.call.arguments.values())
    is_same = before and len(values) == 1 and values == list(before[-1].call.arguments.values())
    if is_same and intent.then and intent.name not in before[-1].intent.passes_to:
        phrase = script.rng.choice(intent.then.of(script.world.split))
        if not _BEFORE_A_PRONOUN.search(phrase.source) and not script.catalogue.person:
            speaker.voice.use(phrase)
            return speaker.about(request, phrase.render({"it": TEXTS("last_row")}))
    clause = speaker.clause(request)
    for picked in [
        p for p in request.blanks.values() if before and p in speaker.held.values() and p.value.table and p.value.label
    ]:
        noun = picked.value.label
        names = row_names(script.world.domain.tables[picked.value.table], noun, speaker.hold(picked))
        named = f"(?:the )?(?:{'|'.join(map(re.escape, names))})"
        keys = {p.data for r in before for p in r.blanks.values() if p.value.table == picked.value.table}
        if keys == {picked.data} and not _is_rivalled(script.world, picked, before):
            clause = re.sub(f"(?<=that ){named}", TEXTS("this_row", noun=noun), clause)
            clause = re.sub(named, TEXTS("same_row", noun=noun), clause)
        elif links and not keys and not is_listing(script.world.domain, intent):
            words = _by_link(script, picked, before[-1]).replace("\\", r"\\")
            clause = re.sub(f"{named}(?!')", words, clause) if words else clause
    return clause


def _is_rivalled(world: World, picked: Picked, before: Sequence[Request]) -> bool:
    """Whether a row that has come up links to another row of this sort, which "that customer" could also mean."""
    rows = [
        (p.value.table, str(p.data)) for r in before for p in r.blanks.values() if p.value.table and not p.value.expr
    ]
    return any(
        world.tables[table][key][column.name] not in (None, picked.data)
        for table, key in rows
        for column in world.domain.tables[table].stored
        if column.type.kind == "ref" and column.type.table == picked.value.table
    )


def _by_link(script: Script, picked: Picked, last: Request) -> str:
    """Words for the row as one that the last lookup showed, if it did."""
    arguments = last.call.arguments
    for lead in script.catalogue.leads:
        if lead.tool == last.intent.tool and lead.target == picked.value.table and len(arguments) == 1:
            hop = hops_of(script.world, lead).get(str(*arguments.values()))
            if hop and hop.found == picked.data and hop.arguments == arguments:
                that = TEXTS("same_row", noun=script.world.domain.tables[lead.source].noun)
                return script.speaker.voice.say(lead.say, **dict.fromkeys(arguments, that))
    return ""
