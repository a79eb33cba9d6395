"""Requests that point at a row, by way of a call or of an earlier turn, and do not spell it out."""

from collections.abc import Mapping, Sequence

from taskloom.caching import memoised
from taskloom.compose.dispatch.catalogue import Catalogue
from taskloom.compose.dispatch.chains import Hop, spelt_out, starts, walk_from
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.goals import GoalIntent
from taskloom.compose.dispatch.picker import Picked, choices, on_row
from taskloom.compose.dispatch.picks import Pick
from taskloom.compose.dispatch.script import Request
from taskloom.compose.dispatch.trial import permitted, work
from taskloom.compose.dispatch.workflows import lists
from taskloom.compose.draft import Reading, Redraw
from taskloom.runtime import Result
from taskloom.spec.intents_schema import Intent, Lead, Value
from taskloom.wording import grammar

_LENGTHS = {"easy": (1,), "medium": (1, 2), "hard": (2, 2, 3)}
_PATHS_TRIED = 12
_ROWS_TRIED = 20
_ORDINALS = ("first", "second")


def chained(talk: Dialogue, lap: int) -> None:
    """The argument is in a response and not in the prompt. In a hard one, a later message builds on that."""
    intent, walk = _draw(talk)
    text, context = _worded(talk, intent, walk)
    talk.open(text, context=context)
    first, seen = len(talk.messages) == 1, [talk.messages[-1], *_look_along(talk, walk)]
    request, blank = _revealed(talk, intent, walk[-1].found, seen[-1])
    picked = request.blanks[blank]
    if any(spelt_out(picked.data, text) for text in seen[:-1]):
        raise Redraw("the value is known before its call")
    talk.hidden += [picked.text] * first
    said, rivals = talk.do(request), _rivals(talk, picked, seen[-1])
    for rival in talk.rng.sample(list(rivals.values()), 2):
        talk.tempt("a look-alike in the result", (intent.tool, {intent.blanks[blank][0]: rival}))
    talk.say(said)
    if talk.hard:
        _follow_up(talk, request, walk, list(rivals) if rivals == _rivals(talk, picked, "\n".join(seen)) else [])


def recalled(talk: Dialogue, lap: int) -> None:
    """One thing is done to three rows in turn, and then another to one of the earlier two."""
    rng, world = talk.rng, talk.world
    drawn = rng.sample(pairs(talk.catalogue), _PATHS_TRIED)
    for first, blank, second, other in sorted(drawn, key=lambda pair: not world.domain.tools[pair[2].tool].changes):
        value = first.blanks[blank][1]
        keys = rng.sample(list(choices(world, value)), _ROWS_TRIED)
        keys = [key for key in keys if _can(talk, first, blank, key)][:3]
        places = [at for at, key in enumerate(keys[:2]) if _can(talk, second, other, key)]
        if len(keys) == 3 and places:
            break
    else:
        raise Redraw("no row fits")
    assert first.then is not None and second.then is not None
    for key in keys:
        picked = talk.picker.read(value, key)
        if key == keys[0]:
            talk.open(talk.voice.say(first.then, it=talk.speaker.alone(picked)))
        else:
            talk.reply(talk.words("same_for", it=talk.speaker.alone(picked)))
        talk.say(talk.do(Request(first, {blank: picked}, "")))
    place, noun = rng.choice(places), world.domain.tables[value.table].noun
    noun = noun if value.label in ("", "the") else value.label
    request = talk.voice.say(second.then, it=f"that {noun}")
    talk.reply(talk.words("back_to", ordinal=_ORDINALS[place], rows=grammar.plural(noun), request=request))
    said = talk.do(Request(second, {other: talk.picker.read(second.blanks[other][1], keys[place])}, ""))
    talk.tempt("the wrong earlier row", (second.tool, {second.blanks[other][0]: picked.data}))
    talk.say(said)


@memoised
def pairs(catalogue: Catalogue) -> list[tuple[Intent, str, Intent, str]]:
    """Intents, each with a blank, of which the second may follow the first and takes the same value."""
    takers = [(i, blank, value) for i in catalogue.intents if i.then for blank, (_, value) in i.blanks.items()]
    return [
        (first, blank, second, other)
        for first, blank, value in takers
        if value.table
        for second, other, same in takers
        if same.table == value.table and same.expr is value.expr and second in catalogue.followers([first])
    ]


def _draw(talk: Dialogue) -> tuple[Intent, list[Hop]]:
    """Each intent is as likely as any other, however many paths lead to it."""
    rng, world = talk.rng, talk.world
    chains = [chain for chain in talk.catalogue.chains if talk.wish.goal in ("", chain[1].name)]
    chains = [chain for chain in chains if chain[1].name not in talk.goals]  # a new matter asks for something new
    length = rng.choice(_LENGTHS[talk.wish.difficulty])
    for attempt in range(_PATHS_TRIED if chains else 0):
        fitting = [chain for chain in chains if len(chain[0]) == max(length - attempt // 5, 1)]
        fitting = fitting or [chain for chain in chains if len(chain[0]) == length - 1] or chains
        if talk.hard and attempt < _PATHS_TRIED // 2 and rng.chance(0.8):
            picks = [c for c in chains if len(c[0]) <= length and any(isinstance(link, Pick) for link in c[0])]
            fitting = picks or fitting
        if talk.hard and attempt < _PATHS_TRIED // 2:  # a read can be tried on every row, but not a write
            fitting = [chain for chain in fitting if world.domain.tools[chain[1].tool].changes] or fitting
        intent = rng.choice(list(dict.fromkeys(taker for _, taker in fitting)))
        path = rng.choice([path for path, taker in fitting if taker is intent])
        if walk := _walk_for(talk, intent, path, starts(world, path[0])):
            return intent, walk
    raise Redraw("no row fits")


def _walk_for(talk: Dialogue, intent: Intent, path: Sequence[Lead | Pick], keys: Sequence[str]) -> list[Hop]:
    blanks = [name for name, (_, value) in intent.blanks.items() if value.table == path[-1].target]
    walks = (walk_from(talk.world, path, key) for key in talk.rng.sample(keys, _ROWS_TRIED))
    return next((walk for walk in walks if walk and any(_can(talk, intent, b, walk[-1].found) for b in blanks)), [])


def _can(talk: Dialogue, intent: Intent, blank: str, key: str) -> bool:
    """Whether the row fills the blank, with a call that works and that the policy allows to the row's owner."""
    world, (argument, value) = talk.world, intent.blanks[blank]
    if key not in choices(world, value):
        return False
    arguments = {argument: talk.picker.read(value, key).data}
    if isinstance(intent, GoalIntent):
        owner = on_row(world, world.domain.tables[value.table].owner, key)
        return permitted(world, talk.catalogue.setup, owner, intent.tool, arguments)
    return work(world, talk.catalogue.setup, [(intent.tool, arguments)])


def _worded(talk: Dialogue, intent: Intent, walk: Sequence[Hop]) -> tuple[str, str]:
    """The command, and the sentences that go before it. Links are not stacked: each has a sentence of its own."""
    assert intent.then is not None
    tables, first = talk.world.domain.tables, walk[0]
    given = {name: talk.speaker.alone(_start(talk, first, name)) for name in first.arguments}
    sentences: list[str] = []
    it, finds = "", iter(("find_first", "find_next", "find_last"))

    def set_apart(passed: Sequence[Hop]) -> str:
        table = passed[-1].link.target
        if talk.catalogue.person and any(hop.link.source == table for hop in passed if _leaves(hop.link)):
            raise Redraw("no row fits")  # "that order" could be either
        sentences.append(talk.words(next(finds), it=it))
        return f"that {tables[table].noun}"

    for at, hop in enumerate(walk):
        named = dict.fromkeys(hop.arguments, set_apart(walk[:at])) if at else given
        if not at and isinstance(hop.link, Pick) and not hop.link.pointer.match:
            sentences.append(talk.words("about", row=given[hop.link.lookup.by[0]]))
        it = _named(talk, hop.link, named)
    phrases = intent.then.of(talk.world.split)
    phrase = talk.rng.choice([p for p in phrases if p.source.endswith("}}")] or phrases)  # a long noun phrase goes last
    talk.voice.use(phrase)
    if lists(talk, intent) or not phrase.source.endswith("}}"):
        it = set_apart(walk)
    text = phrase.render({"it": it})
    if isinstance(last := walk[-1].link, Pick) and not last.pointer.match:  # the customer has just come up
        text = text.replace(f"the {talk.catalogue.person}'s", "their")
    return text, "".join(f"{sentence}. " for sentence in sentences)


def _leaves(link: Lead | Pick) -> bool:
    """Whether the link's words name one row and lead to another."""
    return isinstance(link, Pick) or link.gives is not None


def _named(talk: Dialogue, link: Lead | Pick, arguments: Mapping[str, str]) -> str:
    phrase = talk.rng.choice(link.say.of(talk.world.split))
    if not link.say.shared:
        talk.voice.use(phrase)
    return phrase.render(arguments)


def _start(talk: Dialogue, hop: Hop, argument: str) -> Picked:
    link = hop.link
    label = link.label if isinstance(link, Lead) else talk.world.domain.tables[link.source].noun
    data = hop.arguments[argument]
    value = Value("", link.source, label=label, prose=" " in str(data), quoted=" " in str(data))
    return talk.spoken(link.source, hop.row, data, value)


def _look_along(talk: Dialogue, walk: Sequence[Hop]) -> list[str]:
    """Make the walk's calls, and give their responses. A listed row that shows its link is not looked up again."""
    results: list[Result] = []
    listed: dict[str, dict[str, object]] = {}
    for hop in walk:
        if hop.found in listed.get(hop.row, {}).values():
            listed = {}
            continue
        results.append(talk.look(hop.link.tool, hop.arguments))
        listed = {}
        if isinstance(pick := hop.link, Pick):
            table, now = talk.world.domain.tables[pick.target], talk.world.context(talk.session.store.rows)
            listed = {row[table.key]: row for row in results[-1].data[table.name]}
            found = pick.best(now, list(listed))
            talk.readings.append(Reading(pick.say.phrases[0].source, (hop.found,), tuple(found)))
            ruled_out = pick.best(now, list(listed), filtered=False) != found
            talk.traps += ["a ranking"] + ["a row that the filter rules out"] * ruled_out
    talk.hops = max(talk.hops, len(results))
    return [result.text for result in results]


def _revealed(talk: Dialogue, intent: Intent, key: str, response: str) -> tuple[Request, str]:
    """The request about a row, by whichever of its values the response holds."""
    for blank, (_, value) in intent.blanks.items():
        picked = choices(talk.world, value).get(key) if value.table else None
        if picked and spelt_out(picked.data, response):
            talk.speaker.hold(picked)
            return Request(intent, {blank: picked}, ""), blank
    raise Redraw("the response does not hold the value")


def _rivals(talk: Dialogue, picked: Picked, text: str) -> dict[str, str]:
    """By row, the other values of the same sort that a text holds."""
    world, value, rest = talk.world, picked.value, text.replace(picked.text, " ")
    others = ((key, on_row(world, value.expr, key)) for key in world.keys(value.table))
    return {key: data for key, data in others if data and spelt_out(data, rest)}


def _ranked_otherwise(talk: Dialogue, intent: Intent, blank: str, hop: Hop) -> tuple[str, str]:
    """Another row of the same list, and the words of the ranking that it tops."""
    paths = (path for path, taker in talk.catalogue.chains if taker is intent and len(path) == 1)
    for (pick,) in talk.rng.shuffled(list(paths)):
        if isinstance(pick, Pick) and pick.tool == hop.link.tool and not pick.pointer.match:
            walk = walk_from(talk.world, [pick], hop.row)
            if walk and walk[0].found != hop.found and _can(talk, intent, blank, walk[0].found):
                now = talk.world.context(talk.session.store.rows)  # it must hold before and after the first change
                if pick.best(now, now.select(pick.target, hop.arguments)) == [walk[0].found]:
                    return walk[0].found, _named(talk, pick, {})
    return "", ""


def _follow_up(talk: Dialogue, done: Request, walk: Sequence[Hop], rivals: Sequence[str]) -> None:
    """The same for another row. What was changed is never called a mistake, because an agent might fairly undo it."""
    intent, last, first = done.intent, walk[-1], walk[0]
    ((blank, picked),) = done.blanks.items()
    key = it = ""
    if isinstance(last.link, Pick):
        key, it = _ranked_otherwise(talk, intent, blank, last)
    elif len(rivals) == 1 and not talk.catalogue.person:
        key, it = rivals[0], talk.words("other", noun=talk.world.domain.tables[picked.value.table].noun)
    if key and _can(talk, intent, blank, key):
        mistaken = isinstance(last.link, Pick) and not talk.world.domain.tools[intent.tool].changes
        talk.reply(talk.words("not_that" if mistaken else "that_too", it=it))
        request = done._replace(blanks={blank: talk.picker.read(picked.value, key)})
    elif len(first.arguments) == 1:
        path, keys = [hop.link for hop in walk], [key for key in starts(talk.world, first.link) if key != first.row]
        again = _walk_for(talk, intent, path, keys)
        if not again or again[-1].found == last.found:
            return
        old, new = (talk.speaker.exactly(_start(talk, hop, *hop.arguments)) for hop in (first, again[0]))
        talk.reply(talk.words("again_with", old=old, new=new))
        request, _ = _revealed(talk, intent, again[-1].found, _look_along(talk, again)[-1])
    else:
        return
    said = talk.do(request)
    talk.tempt("a reference to an earlier turn")
    talk.say(said)
