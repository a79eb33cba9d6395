"""The words of a short request for one tool."""

import re
from collections.abc import Mapping

from taskloom.authoring.phrasebook import blank
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.words import SEARCH, label, snake, verbs, words_of
from taskloom.wording.grammar import article, listed, plural, singular

_SUMMARY = re.compile(r"([a-z]+?)s? ((?:[a-z'-]+ ){0,6}[a-z'-]+)(?:\.\s|\.?\s*$)")  # a short first sentence
_OPENING = re.compile(r"([a-z]+?)s? ((?:[a-z-]+ ?){1,6})")
_NO_ARTICLE = re.compile("(several|multiple|if|my|to|for|from|out|in|into|all) ")
_MASS_NOUNS = "weather|info|information|data|status|time|text|history|inventory|forecast|balance|news"
_DEFINITE = re.compile(rf"'| (to|for|of|from) |({_MASS_NOUNS}| tool)$")


def verbs_and_object(tool: ApiTool) -> tuple[list[str], str]:
    """Words for what a tool does, and for what it does it to: from its resource, its summary or its name."""
    known = {verb: list(ways) for verb, (_, ways) in verbs().items()}
    parts, description = words_of(tool.name), tool.description.lower()
    parts = parts[: parts.index("by")] if "by" in parts[2:] else parts
    parts = [word for word in parts if word not in ("a", "an", "the", "api")]
    verb = next((word for word in parts if word in known), "")
    if tool.table and tool.role in ("get", "update", "delete"):
        return known[verb if verb and verbs()[verb][0] == tool.role else tool.role], tool.table.resource.words
    if tool.table and tool.is_listing:
        return known["search" if "search" in tool.body else "list"], plural(tool.table.resource.words)
    summary = _SUMMARY.match(description)
    if summary and summary[1] in known and (tool.use.operation.method or not verb):
        thing = re.split(r" (?:by|using|with|in the|based)\b", summary[2])[0]
        return known[summary[1]], re.sub(r"^((an?|the|new|list of|all) )+", "", thing)
    if verb and parts[1:]:
        return known[verb], " ".join(parts[parts.index(verb) + 1 :] or parts[:-1])
    opening = _OPENING.match(description)
    if opening and (opening[1] in known or [opening[1]] == parts):
        thing = re.split(r" (?:by|for|with|from|to|in|of|on|that|using|and)\b", opening[2])[0]
        return known.get(opening[1], [opening[1]]), re.sub(r"^(an?|the) ", "", thing.strip())
    return (known[verb], "") if verb else (["run", "use"], f"{' '.join(parts)} tool")


def object_and_details(tool: ApiTool, verb: str, thing: str, blanks: Mapping[str, str]) -> tuple[str, str]:
    """The object of a request and what follows it: "issue {{ id }}", "in project {{ p }} with reason {{ r }}"."""
    own = next((name for name in blanks if _names_it(tool, name, thing)), "")
    tables = list(tool.rows.values())
    rows = [name for name in blanks if name != own and name in tool.rows and tables.count(tool.rows[name]) == 1]
    rows.sort(key=lambda name: -tool.rows[name].resource.depth)
    places = " of ".join(f"{tool.rows[name].resource.words} {blank(blanks[name])}" for name in rows)
    rest = listed(f"{_label(tool, name)} {blank(blanks[name])}" for name in blanks if name not in (own, *rows))
    is_new = verbs().get(verb, ("",))[0] == "create"
    is_unnamed = is_new or (tool.use.key and tool.use.key not in blanks)
    if own:
        object_ = f"{thing} {blank(blanks[own])}"
    elif not thing or _NO_ARTICLE.match(thing):
        object_ = thing
    elif is_new and (head := re.match(r"(.+?) (to|for|from) ", thing)) and singular(head[1]) == head[1]:
        object_ = article(thing)
    elif singular(thing) != thing or _DEFINITE.search(thing) or (not is_unnamed and (blanks or verb == "get")):
        object_ = f"the {thing}"
    else:
        object_ = article(thing)
    details = [f"{'in' if own else 'for'} {places}"] if places else []
    details += [f"{'for' if verb == 'get' and not (own or places) else 'with'} {rest}"] if rest else []
    return object_, " ".join(details)


def _label(tool: ApiTool, name: str) -> str:
    if snake(name) in SEARCH:
        return "the search words"
    return tool.stored[name].label if name in tool.stored and name not in tool.rows else label(name)


def _names_it(tool: ApiTool, name: str, thing: str) -> bool:
    if name in tool.rows:
        return thing == tool.rows[name].resource.words and (name == tool.use.key or not tool.table)
    return label(name) in ("id", f"{thing} id", f"{thing} number", thing)
