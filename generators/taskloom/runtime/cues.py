"""Whether a question is about the detail that a request leaves out, judged by the words that go with that detail."""

import re
from collections import Counter
from collections.abc import Iterable

from taskloom.caching import memoised
from taskloom.spec import Domain
from taskloom.spec.goals import Goal
from taskloom.spec.intents_schema import Intent
from taskloom.spec.schema import Param
from taskloom.spec.types import Type
from taskloom.wording import Bank
from taskloom.wording.speech import Speech, read_speech

_BLANK = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_EXAMPLES = re.compile(r"\([^()]*\)|\b(e\.g\.|for example|for instance|such as)\W.*")
_MOST_USES = 4  # a cue of more intents than this, such as "name", says little by itself
_FEWEST_LISTED = 3  # of other tools' words, before a question counts as a list of guesses

# Words that any question may have.
_COMMON = """a able about after all also an and any anything are as ask at be been before but by can could did do does
    each else exact exactly for from get give given go goes going had happy has have help here how i if in into is it
    its just kindly know let like make may me mean mind more my need no not now of ok on one or our out over please
    provide put roughly say shall should so some something such sure take tell than that the their them then there these
    they this those to under up us use user want was we were what whether which will with without would you your"""
# A word of a parameter's name, or its type, and the other words that people have for it.
_SYNONYMS = {
    "address": "where street location destination deliver",
    "age": "old",
    "amount": "much sum",
    "born": "birth birthday dob",
    "city": "where town location place",
    "code": "snippet script",
    "content": "text note say write",
    "date": "when day",
    "datetime": "when day date time",
    "day": "when date",
    "decimal": "much many amount value",
    "dest": "where destination",
    "direction": "way",
    "duration": "long time minute length",
    "expression": "calculation calculate equation sum number",
    "id": "number identifier reference",
    "int": "many much number quantity",
    "message": "text say content",
    "money": "much amount sum value",
    "name": "called",
    "passenger": "who people traveller traveler travelling traveling name",
    "path": "location filename",
    "pattern": "text string keyword term",
    "phone": "number telephone mobile",
    "query": "term keyword topic",
    "recipient": "who whom",
    "second": "long duration time",
    "summary": "title description describe detail",
    "target": "where element item",
    "time": "when",
    "title": "name called",
    "url": "link address website site",
}
_IDENTITY = "identify identity identification verify verification who account"
_ANY_DETAIL = re.compile(r"\b(details?|info|information|missing|clarif\w+|specific|left out|which one|you mean)\b")


def _stems(text: str) -> set[str]:
    return {re.sub(r"(?<=\w\w[^su])s$", "", word) for word in re.findall(r"[^\W\d_]{2,}", text.casefold())}


_IGNORED = _stems(_COMMON)
_QUESTION_WORDS = _stems("who whom when where many much long old")
_OF_ASKING = _IGNORED | _stems("look find send share hand first problem course")
_OF_THIS_CHAT = _stems("you your it me we am should shall")


def content_words(*texts: str) -> set[str]:
    """The words of some texts or phrases that say what they are about, in the singular."""
    return _stems(_BLANK.sub(" ", " ".join(texts))) - _IGNORED


def phrases(*banks: Bank | None) -> list[str]:
    return [phrase.source for bank in banks if bank for phrase in bank.phrases]


def asks_for_argument(domain: Domain, about: str, text: str) -> bool:
    """Whether a message asks for what a vague request for this intent or tool leaves out, and lists no guesses."""
    is_written = any(text in phrases(intent.question) for intent in _intents(domain, about))
    return is_written or _has_cues(domain, about, _subject(read_speech(text)))


def asks_for_any_argument(domain: Domain, speech: Speech) -> bool:
    """Whether a message would do as the clarifying question of some vague request."""
    said = _subject(speech)
    return any(_has_cues(domain, about, said) for about in _may_be_vague(domain))


def asks_for_reply(domain: Domain, reply: str, question: str, known: Iterable[str] = ()) -> bool:
    """Whether a question is about what a customer has kept back for this reply, or about missing details in general.

    The cues that are `known` are tried first, because a stored domain compiles its goals on first use.
    """
    if _ANY_DETAIL.search(question.casefold()) or _hits(_stems(question), content_words(reply).union(known)):
        return True
    goals = [goal for goal, patterns in _reply_patterns(domain) if any(one.search(reply) for one in patterns)]
    cues = content_words(reply).union(*(goal_cues(domain, goal) for goal in goals))
    if domain.actor and (not goals or "@" in reply):
        columns = domain.tables[domain.actor.table].columns
        names = [f"{name} {columns[name].label}" for group in domain.actor.identified_by for name in group]
        cues |= _with_synonyms(names) | _stems(_IDENTITY)
    return bool(_hits(_stems(question), cues))


def _subject(speech: Speech) -> set[str]:
    """The words that say what is asked for. They may come before the question: "I need its id. Do you have it?"."""
    asked, stated = (
        _stems(" ".join(_EXAMPLES.sub(" ", one) for one in sentences))
        for sentences in (speech.requests, speech.statements)
    )
    return stated if speech.requests and asked <= _IGNORED else asked


def _hits(said: set[str], cues: set[str]) -> set[str]:
    """The cues among some words. "Who" is none in a question about something else: "Who won the cup?"."""
    hits = said & cues
    is_elsewhere = hits <= _QUESTION_WORDS and said - cues - _IGNORED and not said & _OF_THIS_CHAT
    return set() if is_elsewhere else hits


def _has_cues(domain: Domain, about: str, said: set[str]) -> bool:
    (cues, own), uses = _argument_cues(domain, about), _cue_uses(domain)
    hits, others = _hits(said, cues), said & uses.keys() - own - _OF_ASKING
    if any(uses[word] <= _MOST_USES for word in hits):
        return len(others) < _FEWEST_LISTED or len(others) <= len(said & own)
    return len(hits) > len(others)


def _may_be_vague(domain: Domain) -> list[str]:
    """The intents that have vague phrases, and the lookups that are given some."""
    written = [intent.name for intent in domain.intents.intents if intent.vague]
    return written + [tool.name for tool in domain.tools.values() if tool.lookup]


def _intents(domain: Domain, about: str) -> list[Intent]:
    return [intent for intent in domain.intents.intents if intent.vague and about in (intent.name, intent.tool)]


def _with_synonyms(names: Iterable[str]) -> set[str]:
    words = content_words(*names)
    return words.union(*(_stems(_SYNONYMS.get(word, "")) for word in words))


def value_cues(domain: Domain, name: str, type_: Type) -> set[str]:
    type_ = type_.item or type_
    row = f"{domain.tables[type_.table].noun} id" if type_.table else ""
    named = _with_synonyms(
        [name, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name), row, *(field for field, _ in type_.fields)]
    )
    # A value such as `on` is a cue, but the "of" of `lack_of_use` is not.
    values = (content_words(value) if len(_stems(value)) > 1 else _stems(value) for value in type_.values)
    return named.union(_stems(_SYNONYMS.get(type_.kind, "")), *values)


def _param_cues(domain: Domain, params: Iterable[Param]) -> set[str]:
    return set().union(*(value_cues(domain, param.name, param.type) for param in params))


@memoised
def _argument_cues(domain: Domain, about: str) -> tuple[set[str], set[str]]:
    """The words that ask for the missing argument, and all the words that belong to the tool."""
    about, _, only = about.partition(":")  # "tool:argument" says which one is missing
    intents = _intents(domain, about)
    tool = domain.tools[intents[0].tool if intents else about]
    said = [phrase.names for intent in intents if intent.vague for phrase in intent.vague.phrases]
    given = {name for i in intents for blank, (name, _) in i.blanks.items() if all(blank in names for names in said)}
    missing = [param for param in tool.params.values() if param.required and param.name not in given]
    missing = [tool.params[only]] if only else missing
    cues = _param_cues(domain, missing) | content_words(*phrases(*(intent.question for intent in intents)))
    cues |= content_words(*(re.split(r"[,.]", param.description)[0] for param in missing))
    if tool.lookup:
        table = domain.tables[tool.lookup.table]
        cues |= _with_synonyms([table.noun, *(table.columns[name].label for name in tool.lookup.by)])
    about_tool = content_words(tool.called, tool.description, *(param.description for param in tool.params.values()))
    return cues, cues | about_tool | _param_cues(domain, tool.params.values())


@memoised
def _cue_uses(domain: Domain) -> Counter[str]:
    """For each word, how many intents or tools it is a cue of."""
    return Counter(word for name in _may_be_vague(domain) for word in _argument_cues(domain, name)[0])


@memoised
def _reply_patterns(domain: Domain) -> list[tuple[Goal, list[re.Pattern[str]]]]:
    """A task keeps only the text of a reply, so its goal is found by the phrase."""

    def pattern(source: str) -> re.Pattern[str]:
        return re.compile(".+".join(map(re.escape, _BLANK.split(source.rstrip(".")))), re.IGNORECASE)

    return [(goal, list(map(pattern, phrases(goal.reply)))) for goal in domain.goals.values() if goal.reply]


def goal_cues(domain: Domain, goal: Goal) -> set[str]:
    names = {name for phrase in goal.reply.phrases for name in phrase.names} if goal.reply else set()
    variables = [variable for name, variable in goal.variables.items() if name in names]
    cues = set().union(*(value_cues(domain, variable.name, variable.source.type) for variable in variables))
    return cues | _with_synonyms(phrases(goal.vague, goal.reply)) | content_words(*goal.reply_cues)
