"""Requests that point at a row, by way of a call or of an earlier turn, and do not spell it out."""

from collections.abc import Mapping, Sequence

from taskloom.caching import memoised
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.chains import Hop, spelt_out, starts, walk_from
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.picker import Picked, choices, on_row
from taskloom.compose.dispatch.picks import Pick
from taskloom.compose.dispatch.script import Request
from taskloom.compose.dispatch.trial import permitted, work
from taskloom.compose.dispatch.workflows import lists
from taskloom.compose.draft import Redraw
from taskloom.compose.plan import Reading
from taskloom.runtime import Result
from taskloom.spec.intents_schema import Intent, Lead, Value
from taskloom.wording import grammar

_LENGTHS = {"easy": (1,), "medium": (1, 2), "hard": (2, 2, 3)}
_PATHS_TRIED = 12
_ROWS_TRIED = 20
_ORDINALS = ("first", "second")


def chained(dialogue: Dialogue, lap: int) -> None:
    """The argument is in a response and not in the prompt. In a hard one, a later message builds on that."""
    intent, walk = _draw(dialogue)
    text, context = _worded(dialogue, intent, walk)
    dialogue.open(text, context=context)
    first, seen = len(dialogue.messages) == 1, [dialogue.messages[-1], *_look_along(dialogue, walk)]
    request, blank = _revealed(dialogue, intent, walk[-1].found, seen[-1])
    picked = request.blanks[blank]
    if any(spelt_out(picked.data, text) for text in seen[:-1]):
        raise Redraw("the value is known before its call")
    dialogue.hidden += [picked.text] * first
    said, rivals = dialogue.do(request), _rivals(dialogue, picked, seen[-1])
    for rival in dialogue.rng.sample(list(rivals.values()), 2):
        dialogue.add_wrong_probe("a look-alike in the result", (intent.tool, {intent.blanks[blank][0]: rival}))
    dialogue.say(said)
    if dialogue.hard:
        _follow_up(
            dialogue, request, walk, list(rivals) if rivals == _rivals(dialogue, picked, "\n".join(seen)) else []
        )


def recalled(dialogue: Dialogue, lap: int) -> None:
    """One thing is done to three rows in turn, and then another to one of the earlier two."""
    rng, world = dialogue.rng, dialogue.world
    drawn = rng.sample(pairs(dialogue.catalogue), _PATHS_TRIED)
    for first, blank, second, other in sorted(drawn, key=lambda pair: not world.domain.tools[pair[2].tool].changes):
        value = first.blanks[blank][1]
        keys = rng.sample(list(choices(world, value)), _ROWS_TRIED)
        keys = [key for key in keys if _can(dialogue, first, blank, key)][:3]
        places = [at for at, key in enumerate(keys[:2]) if _can(dialogue, second, other, key)]
        if len(keys) == 3 and places:
            break
    else:
        raise Redraw("no row fits")
    assert first.then is not None and second.then is not None
    for key in keys:
        picked = dialogue.picker.read(value, key)
        if key == keys[0]:
            dialogue.open(dialogue.voice.say(first.then, it=dialogue.speaker.alone(picked)))
        else:
            dialogue.reply(dialogue.words("same_for", it=dialogue.speaker.alone(picked)))
        dialogue.say(dialogue.do(Request(first, {blank: picked}, "")))
    place, noun = rng.choice(places), world.domain.tables[value.table].noun
    noun = noun if value.label in ("", "the") else value.label
    request = dialogue.voice.say(second.then, it=f"that {noun}")
    dialogue.reply(dialogue.words("back_to", ordinal=_ORDINALS[place], rows=grammar.plural(noun), request=request))
    said = dialogue.do(Request(second, {other: dialogue.picker.read(second.blanks[other][1], keys[place])}, ""))
    dialogue.add_wrong_probe("the wrong earlier row", (second.tool, {second.blanks[other][0]: picked.data}))
    dialogue.say(said)


@memoised
def pairs(catalogue: IntentCatalogue) -> list[tuple[Intent, str, Intent, str]]:
    """Intents, each with a blank, of which the second may follow the first and takes the same value."""
    takers = [(i, blank, value) for i in catalogue.intents if i.then for blank, (_, value) in i.blanks.items()]
    return [
        (first, blank, second, other)
        for first, blank, value in takers
        if value.table
        for second, other, same in takers
        if same.table == value.table and same.expr is value.expr and second in catalogue.followers([first])
    ]


def _draw(dialogue: Dialogue) -> tuple[Intent, list[Hop]]:
    """Each intent is as likely as any other, however many paths lead to it."""
    rng, world = dialogue.rng, dialogue.world
    chains = [chain for chain in dialogue.catalogue.chains if dialogue.options.goal in ("", chain[1].name)]
    chains = [chain for chain in chains if chain[1].name not in dialogue.goals]  # a new matter asks for something new
    length = rng.choice(_LENGTHS[dialogue.options.difficulty])
    for attempt in range(_PATHS_TRIED if chains else 0):
        fitting = [chain for chain in chains if len(chain[0]) == max(length - attempt // 5, 1)]
        fitting = fitting or [chain for chain in chains if len(chain[0]) == length - 1] or chains
        if dialogue.hard and attempt < _PATHS_TRIED // 2 and rng.chance(0.8):
            picks = [c for c in chains if len(c[0]) <= length and any(isinstance(link, Pick) for link in c[0])]
            fitting = picks or fitting
        if dialogue.hard and attempt < _PATHS_TRIED // 2:  # a read can be tried on every row, but not a write
            fitting = [chain for chain in fitting if world.domain.tools[chain[1].tool].changes] or fitting
        intent = rng.choice(list(dict.fromkeys(taker for _, taker in fitting)))
        path = rng.choice([path for path, taker in fitting if taker is intent])
        if walk := _walk_for(dialogue, intent, path, starts(world, path[0])):
            return intent, walk
    raise Redraw("no row fits")


def _walk_for(dialogue: Dialogue, intent: Intent, path: Sequence[Lead | Pick], keys: Sequence[str]) -> list[Hop]:
    blanks = [name for name, (_, value) in intent.blanks.items() if value.table == path[-1].target]
    walks = (walk_from(dialogue.world, path, key) for key in dialogue.rng.sample(keys, _ROWS_TRIED))
    return next((walk for walk in walks if walk and any(_can(dialogue, intent, b, walk[-1].found) for b in blanks)), [])


def _can(dialogue: Dialogue, intent: Intent, blank: str, key: str) -> bool:
    """Whether the row fills the blank, with a call that works and that the policy allows to the row's owner."""
    world, (argument, value) = dialogue.world, intent.blanks[blank]
    if key not in choices(world, value):
        return False
    arguments = {argument: dialogue.picker.read(value, key).data}
    if isinstance(intent, GoalIntent):
        owner = on_row(world, world.domain.tables[value.table].owner, key)
        return permitted(world, dialogue.catalogue.setup, owner, intent.tool, arguments)
    return work(world, dialogue.catalogue.setup, [(intent.tool, arguments)])


def _worded(dialogue: Dialogue, intent: Intent, walk: Sequence[Hop]) -> tuple[str, str]:
    """The command, and the sentences that go before it. Links are not stacked: each has a sentence of its own."""
    assert intent.then is not None
    tables, first = dialogue.world.domain.tables, walk[0]
    given = {name: dialogue.speaker.alone(_start(dialogue, first, name)) for name in first.arguments}
    sentences: list[str] = []
    it, finds = "", iter(("find_first", "find_next", "find_last"))

    def set_apart(passed: Sequence[Hop]) -> str:
        table = passed[-1].link.target
        if dialogue.catalogue.person and any(hop.link.source == table for hop in passed if _leaves(hop.link)):
            raise Redraw("no row fits")  # "that order" could be either
        sentences.append(dialogue.words(next(finds), it=it))
        return f"that {tables[table].noun}"

    for at, hop in enumerate(walk):
        named = dict.fromkeys(hop.arguments, set_apart(walk[:at])) if at else given
        if not at and isinstance(hop.link, Pick) and not hop.link.pointer.match:
            sentences.append(dialogue.words("about", row=given[hop.link.lookup.by[0]]))
        it = _named(dialogue, hop.link, named)
    phrases = intent.then.of(dialogue.world.split)
    phrase = dialogue.rng.choice(
        [p for p in phrases if p.source.endswith("}}")] or phrases
    )  # a long noun phrase goes last
    dialogue.voice.use(phrase)
    if lists(dialogue, intent) or not phrase.source.endswith("}}"):
        it = set_apart(walk)
    text = phrase.render({"it": it})
    if isinstance(last := walk[-1].link, Pick) and not last.pointer.match:  # the customer has just come up
        text = text.replace(f"the {dialogue.catalogue.person}'s", "their")
    return text, "".join(f"{sentence}. " for sentence in sentences)


def _leaves(link: Lead | Pick) -> bool:
    """Whether the link's words name one row and lead to another."""
    return isinstance(link, Pick) or link.gives is not None


def _named(dialogue: Dialogue, link: Lead | Pick, arguments: Mapping[str, str]) -> str:
    phrase = dialogue.rng.choice(link.say.of(dialogue.world.split))
    if not link.say.shared:
        dialogue.voice.use(phrase)
    return phrase.render(arguments)


def _start(dialogue: Dialogue, hop: Hop, argument: str) -> Picked:
    link = hop.link
    label = link.label if isinstance(link, Lead) else dialogue.world.domain.tables[link.source].noun
    data = hop.arguments[argument]
    value = Value("", link.source, label=label, prose=" " in str(data), quoted=" " in str(data))
    return dialogue.spoken(link.source, hop.row, data, value)


def _look_along(dialogue: Dialogue, walk: Sequence[Hop]) -> list[str]:
    """Make the walk's calls, and give their responses. A listed row that shows its link is not looked up again."""
    results: list[Result] = []
    listed: dict[str, dict[str, object]] = {}
    for hop in walk:
        if hop.found in listed.get(hop.row, {}).values():
            listed = {}
            continue
        results.append(dialogue.look(hop.link.tool, hop.arguments))
        listed = {}
        if isinstance(pick := hop.link, Pick):
            table, now = dialogue.world.domain.tables[pick.target], dialogue.world.context(dialogue.session.store.rows)
            listed = {row[table.key]: row for row in results[-1].data[table.name]}
            found = pick.best(now, list(listed))
            dialogue.readings.append(Reading(pick.say.phrases[0].source, (hop.found,), tuple(found)))
            ruled_out = pick.best(now, list(listed), filtered=False) != found
            dialogue.traps += ["a ranking"] + ["a row that the filter rules out"] * ruled_out
    dialogue.hops = max(dialogue.hops, len(results))
    return [result.text for result in results]


def _revealed(dialogue: Dialogue, intent: Intent, key: str, response: str) -> tuple[Request, str]:
    """The request about a row, by whichever of its values the response holds."""
    for blank, (_, value) in intent.blanks.items():
        picked = choices(dialogue.world, value).get(key) if value.table else None
        if picked and spelt_out(picked.data, response):
            dialogue.speaker.hold(picked)
            return Request(intent, {blank: picked}, ""), blank
    raise Redraw("the response does not hold the value")


def _rivals(dialogue: Dialogue, picked: Picked, text: str) -> dict[str, str]:
    """By row, the other values of the same sort that a text holds."""
    world, value, rest = dialogue.world, picked.value, text.replace(picked.text, " ")
    others = ((key, on_row(world, value.expr, key)) for key in world.keys(value.table))
    return {key: data for key, data in others if data and spelt_out(data, rest)}


def _ranked_otherwise(dialogue: Dialogue, intent: Intent, blank: str, hop: Hop) -> tuple[str, str]:
    """Another row of the same list, and the words of the ranking that it tops."""
    paths = (path for path, taker in dialogue.catalogue.chains if taker is intent and len(path) == 1)
    for (pick,) in dialogue.rng.shuffled(list(paths)):
        if isinstance(pick, Pick) and pick.tool == hop.link.tool and not pick.pointer.match:
            walk = walk_from(dialogue.world, [pick], hop.row)
            if walk and walk[0].found != hop.found and _can(dialogue, intent, blank, walk[0].found):
                now = dialogue.world.context(
                    dialogue.session.store.rows
                )  # it must hold before and after the first change
                if pick.best(now, now.select(pick.target, hop.arguments)) == [walk[0].found]:
                    return walk[0].found, _named(dialogue, pick, {})
    return "", ""


def _follow_up(dialogue: Dialogue, done: Request, walk: Sequence[Hop], rivals: Sequence[str]) -> None:
    """The same for another row. What was changed is never called a mistake, because an agent might fairly undo it."""
    intent, last, first = done.intent, walk[-1], walk[0]
    ((blank, picked),) = done.blanks.items()
    key = it = ""
    if isinstance(last.link, Pick):
        key, it = _ranked_otherwise(dialogue, intent, blank, last)
    elif len(rivals) == 1 and not dialogue.catalogue.person:
        key, it = rivals[0], dialogue.words("other", noun=dialogue.world.domain.tables[picked.value.table].noun)
    if key and _can(dialogue, intent, blank, key):
        mistaken = isinstance(last.link, Pick) and not dialogue.world.domain.tools[intent.tool].changes
        dialogue.reply(dialogue.words("not_that" if mistaken else "that_too", it=it))
        request = done._replace(blanks={blank: dialogue.picker.read(picked.value, key)})
    elif len(first.arguments) == 1:
        path, keys = [hop.link for hop in walk], [key for key in starts(dialogue.world, first.link) if key != first.row]
        again = _walk_for(dialogue, intent, path, keys)
        if not again or again[-1].found == last.found:
            return
        old, new = (dialogue.speaker.exactly(_start(dialogue, hop, *hop.arguments)) for hop in (first, again[0]))
        dialogue.reply(dialogue.words("again_with", old=old, new=new))
        request, _ = _revealed(dialogue, intent, again[-1].found, _look_along(dialogue, again)[-1])
    else:
        return
    said = dialogue.do(request)
    dialogue.add_wrong_probe("a reference to an earlier turn")
    dialogue.say(said)
