"""Requests that follow one another: all at once, turn by turn, or announced and then revised."""

import re
from collections.abc import Sequence

from taskloom.caching import memoised
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.chains import hops_of
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.picker import Picked
from taskloom.compose.dispatch.script import Request
from taskloom.compose.dispatch.single import take_turns, wanted
from taskloom.compose.draft import Redraw
from taskloom.spec.intents_schema import Intent

_REQUESTS = {"easy": 2, "medium": 3, "hard": 3}
_BEFORE_A_PRONOUN = re.compile(r"\b(up|down|out|off|in|on|over|back|me|of) \{\{")  # nobody says "pull up it"


def workflow(dialogue: Dialogue, lap: int) -> None:
    """A walk along the intents that follow one another."""
    requests = _walk(dialogue, take_turns(wanted(dialogue, openers(dialogue.catalogue)), lap))
    clauses = [referring(dialogue, request, requests[:at], links=True) for at, request in enumerate(requests)]
    if dialogue.rng.chance(0.4):
        dialogue.open(dialogue.speaker.in_order(clauses, sentences=True), "" if len(clauses) > 2 else "do", exact=False)
        dialogue.say("\n".join(_do(dialogue, request, requests) for request in requests))
        return
    for at, (request, clause) in enumerate(zip(requests, clauses, strict=True)):
        if at:
            dialogue.reply(dialogue.words("follow_up", request=clause), exact=False)
        else:
            dialogue.open(clause, exact=False)
        dialogue.say(dialogue.do(request))


def revised(dialogue: Dialogue, lap: int) -> None:
    """The user announces some steps, and with the go-ahead changes a value or calls off a step."""
    rng, speaker, tools = dialogue.rng, dialogue.speaker, dialogue.world.domain.tools
    requests = _walk(dialogue, take_turns(openers(dialogue.catalogue), lap))
    clauses = [referring(dialogue, request, requests[:at]) for at, request in enumerate(requests)]
    dialogue.open(dialogue.words("not_yet", request=speaker.in_order(clauses)), "")
    dialogue.say(dialogue.words("waiting"))
    fixed = {data for r in requests if isinstance(r.intent, GoalIntent) for data in r.arguments.values()}
    free = [p for r in requests for p in r.blanks.values() if p.atoms and p.data not in fixed]
    writes = [request for request in requests[1:] if tools[request.intent.tool].changes]
    if not free and not writes:
        raise Redraw("nothing can be revised")
    if writes and (not free or rng.chance(0.4)):
        dropped = rng.choice(writes)
        dialogue.reply(dialogue.words("go_without", request=dropped.clause))
        said = [_do(dialogue, request, requests, dropped) for request in requests if request is not dropped]
        dialogue.forbid("a step that was called off", dropped)
        dialogue.say("\n".join(said))
        return
    old = rng.choice(free)
    new = dialogue.new_picker().pick(old.value)
    dialogue.reply(dialogue.words("go_with", old=speaker.exactly(old), new=speaker.exactly(new)))
    said = []
    for request in requests:
        blanks = {name: new._replace(value=p.value) if p.data == old.data else p for name, p in request.blanks.items()}
        said.append(_do(dialogue, request._replace(blanks=blanks), requests))
        if old.data in request.arguments.values():
            dialogue.add_wrong_probe("a value that was corrected", (request.intent.tool, request.arguments))
    dialogue.say("\n".join(said))


@memoised
def openers(catalogue: IntentCatalogue) -> list[Intent]:
    return [intent for intent in catalogue.commands if catalogue.followers([intent])]


def referring(dialogue: Dialogue, request: Request, before: Sequence[Request], *, links: bool = False) -> str:
    """The request's clause, in which a row that has come up is "it", "that order" or "its customer", not a key."""
    values = list(request.arguments.values())
    if before and request.intent.then and len(values) == 1 and values == list(before[-1].arguments.values()):
        phrase = dialogue.rng.choice(request.intent.then.of(dialogue.world.split))
        if not _BEFORE_A_PRONOUN.search(phrase.source) and not dialogue.catalogue.person:
            dialogue.voice.use(phrase)
            return phrase.render({"it": "it"})
    clause = request.clause
    for picked in request.blanks.values():
        table, label = picked.value.table, picked.value.label
        if table and label and before:
            named = re.compile(f"(?:the )?{re.escape(label)} {dialogue.speaker.hold(picked)}")
            keys = {p.data for r in before for p in r.blanks.values() if p.value.table == table}
            if keys == {picked.data} and not _rivalled(dialogue, picked, before):
                clause = named.sub(f"that {label}", clause).replace(f"that that {label}", f"that this {label}")
            elif (
                links
                and not keys
                and not lists(dialogue, request.intent)
                and (words := _by_link(dialogue, picked, before[-1]))
            ):
                clause = re.sub(f"{named.pattern}(?!')", words.replace("\\", r"\\"), clause)
    return clause


def lists(dialogue: Dialogue, intent: Intent) -> bool:
    """Whether its words already hold one link: "the tickets for ..."."""
    lookup = dialogue.world.domain.tools[intent.tool].lookup
    return lookup is not None and lookup.how == "list"


def _rivalled(dialogue: Dialogue, picked: Picked, before: Sequence[Request]) -> bool:
    """Whether a row that has come up links to another row of this sort, which "that customer" could also mean."""
    world = dialogue.world
    rows = [(p.value.table, p.data) for r in before for p in r.blanks.values() if p.value.table and not p.value.expr]
    return any(
        world.tables[table][key][column.name] not in (None, picked.data)
        for table, key in rows
        for column in world.domain.tables[table].stored
        if column.type.kind == "ref" and column.type.table == picked.value.table
    )


def _by_link(dialogue: Dialogue, picked: Picked, last: Request) -> str:
    """The row as one that the last lookup showed."""
    for lead in dialogue.catalogue.leads:
        if lead.tool == last.intent.tool and lead.target == picked.value.table and len(last.arguments) == 1:
            hop = hops_of(dialogue.world, lead).get(*last.arguments.values())
            if hop and hop.found == picked.data and hop.arguments == last.arguments:
                that = f"that {dialogue.world.domain.tables[lead.source].noun}"
                return dialogue.voice.say(lead.say, **dict.fromkeys(hop.arguments, that))
    return ""


def _walk(dialogue: Dialogue, first: Intent) -> list[Request]:
    intents = [first]
    while len(intents) < _REQUESTS[dialogue.options.difficulty] and (
        followers := dialogue.catalogue.followers(intents)
    ):
        # Where there is something to be done, people do not only look things up.
        deeds = [intent for intent in followers if isinstance(intent, GoalIntent)]
        intents.append(dialogue.rng.choice(deeds if deeds and dialogue.rng.chance(0.7) else followers))
    # A goal chooses its rows with care, so it picks first and the lookups follow it.
    made = {intent: dialogue.command(intent) for intent in sorted(intents, key=lambda i: not isinstance(i, GoalIntent))}
    return [made[intent] for intent in intents]


def _do(dialogue: Dialogue, request: Request, steps: Sequence[Request], dropped: Request | None = None) -> str:
    tools = ["", *(step.intent.tool for step in steps if step is not dropped)]
    return dialogue.do(request, after=tools[tools.index(request.intent.tool) - 1], plain=True)
