"""Works out what each operation does, and to which resource: from its method and path, or else from its name."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from taskloom.authoring.toollists.operations import Operation, Schema
from taskloom.authoring.toollists.words import ID, is_one_of, snake, verbs, vocabulary, words_of
from taskloom.wording.grammar import singular

Resolve = Callable[[Any], Schema]

_BY_METHOD = {"get": "get", "put": "update", "patch": "update", "post": "update", "delete": "delete"}
_FILLER = {
    "a",
    "an",
    "the",
    "all",
    "my",
    "new",
    "one",
    "single",
    "existing",
    "api",
    "tool",
    "details",
    "detail",
    "info",
}
_ENDS_NOUN = {"by", "for", "from", "to", "in", "of", "with", "on", "as", "using", "and", "or"}
_ENVELOPES = {"data", "result", "results", "items", "value", "values", "records", "content", "entries", "nodes"}
_PAGING = re.compile(r"(?i)^(meta|links|ok)$|pag(e|in)|cursor|next|more|total|count$")
_MOST_IN_ENVELOPE = 6  # fields
_SCHEMA_SUFFIX = re.compile(r"^(simplified_|new_)|(_(object|compact|response|base|dto|model|summary|resource|out))+$")


@dataclass(frozen=True, eq=False)
class Use:
    """What an operation does to a resource."""

    operation: Operation
    role: str  # get list create update delete action, or other if it has no resource
    noun: str = ""  # singular, in snake case
    key: str = ""  # the parameter that names the row
    verb: str = ""  # of an action


@dataclass(frozen=True)
class Payload:
    """The rows in a result, without the envelope around them."""

    row: Schema
    many: bool

    @property
    def name(self) -> str:
        return _SCHEMA_SUFFIX.sub("", snake(str(self.row["$name"]))) if "$name" in self.row else ""


def payload(schema: Schema, resolve: Resolve, noun: str = "", depth: int = 0) -> Payload:
    """What a result holds. An object with no id of its own is an envelope around its `data`, `items` or the like."""
    if schema.get("type") == "array":
        return Payload(resolve(schema.get("items")), True)
    fields = schema.get("properties") or {}
    if depth < 2 and not any(snake(name) in ("id", "gid", "uuid", f"{noun}_id") for name in fields):
        for name, node in fields.items():
            is_named = snake(name) in _ENVELOPES or singular(snake(name)).split("_")[-1] == noun.split("_")[-1]
            if is_named or len(fields) == 1:
                inner = payload(resolve(node), resolve, noun, depth + 1)
                if inner.row.get("properties"):
                    return inner
        lists = [one for one in map(resolve, fields.values()) if one.get("type") == "array"]
        if len(lists) == 1 and len(fields) <= _MOST_IN_ENVELOPE and any(map(_PAGING.search, fields)):
            return payload(lists[0], resolve)
    return Payload(schema, False)


def uses_of(operations: Sequence[Operation], resolve: Resolve) -> list[Use]:
    """The use of each operation, in the same order."""
    named = {one.name: _verb_and_noun(one.name) for one in operations}
    nouns = {singular("_".join(words)) for verb, words in named.values() if words and verbs()[verb][0] != "update"}
    uses = [_by_route(one, resolve) or _by_name(one, *named[one.name], nouns, resolve) for one in operations]
    # A list of `/me/top/tracks` or `/pet/findByStatus` is known by the schema of its rows.
    keyed = {use.noun for use in uses if use.key}
    schemas = {payload(use.operation.result, resolve, use.noun).name: use.noun for use in uses if use.role == "get"}
    for at, use in enumerate(uses):
        name = payload(use.operation.result, resolve, use.noun).name
        if use.role in ("list", "create") and use.noun not in keyed and name and name in schemas:
            uses[at] = replace(use, noun=schemas[name]) if use.role == "list" else Use(use.operation, "other")
        elif use.role == "list" and use.noun not in keyed and use.noun.endswith("ed") and not use.noun.endswith("eed"):
            uses[at] = Use(use.operation, "other")  # "recently played" is no noun
    return uses


def segments(route: str) -> list[str]:
    """A path's parts, without its version or a file ending. A custom method such as `:cancel` is a part."""
    parts = re.split(r"[/:]", re.sub(r"\.(json|xml|\{format\})$", "", route))
    return [part for part in parts if part and not re.fullmatch(r"api|rest|v?\d[\w.-]*", part)]


def path_nouns(route: str) -> dict[str, str]:
    """For each parameter of a path, the resource that it names: the word before it, or else its own."""
    parts, found = segments(route), {}
    for before, part, after in zip(["{", *parts], parts, [*parts[1:], ""], strict=False):
        if name := re.fullmatch(r"\{(.+)\}", part):
            is_after_noun = "{" not in before and "{" not in after
            found[name[1]] = singular(snake(before)) if is_after_noun else stem(name[1]) or snake(name[1])
    return found


def stem(param: str) -> str:
    """The noun in the name of an id: `issue` for `issueNumber`."""
    return (found[1] or "") if (found := ID.search(snake(param))) else ""


def is_called(noun: str, word: str) -> bool:
    """Whether a word can stand for a noun, as `event` for `special_event` and `repo` for `repository`."""
    return bool(word) and (noun in (word, vocabulary("short_for").get(word)) or noun.endswith(f"_{word}"))


def _by_route(operation: Operation, resolve: Resolve) -> Use | None:
    parts, method, nouns = segments(operation.route), operation.method, path_nouns(operation.route)
    if not parts:
        return None
    if (key := parts[-1].strip("{}")) in nouns:
        is_many = method == "get" and payload(operation.result, resolve, nouns[key]).many
        if is_many or nouns[key].split("_")[0] in verbs().keys() - {"book", "post", "schedule", "run", "refund"}:
            return None
        return Use(operation, _BY_METHOD[method], nouns[key], key)
    last, key = snake(parts[-1]), "".join(parts[-2:-1]).strip("{}")
    noun, rows = singular(last), payload(operation.result, resolve, singular(last))
    role = verbs().get(last.split("_")[0], ("", ()))[0] if noun == last else ""
    if method == "get":
        if (
            rows.many
            and (rows.row.get("type") not in (None, "object") or (noun == last and not rows.name))
            and not role
        ):
            return Use(operation, "other")
        is_list = rows.many or (noun != last and not operation.result.get("properties"))
        return None if role or not is_list else Use(operation, "list", noun)
    if key in nouns and last in verbs() and role == "action" and method != "delete":
        return Use(operation, "action", nouns[key], key, last)
    if role and (key in nouns or "_" in last or rows.name != noun):
        return Use(operation, "other") if key in nouns else None
    if method == "post" and words_of(operation.name)[:1] != ["update"]:
        return Use(operation, "create", noun) if noun != last or rows.row.get("properties") else None
    if method != "delete" and noun == last and key in nouns:
        return Use(operation, "update", nouns[key], key)
    key = _key_of(operation, noun) if method != "delete" else ""
    return Use(operation, "update", noun, key) if key else Use(operation, "other") if nouns else None


def _verb_and_noun(name: str) -> tuple[str, list[str]]:
    """The verb in a tool's name, and the words of its object: those after it, or else those before it."""
    words = words_of(name)
    found = [at for at, word in enumerate(words) if word in verbs()]
    if not found:
        return "", []
    is_plain = words[-1] in ("get", "list", "create", "update", "delete", "search")  # as in book_list
    at = found[-1] if is_plain and words[found[0]] not in ("get", "create", "update", "delete", "add") else found[0]
    for side in (words[at + 1 :], words[:at][-1:]):
        end = next((at for at, word in enumerate(side) if word in _ENDS_NOUN), len(side))
        if noun := [word for word in side[:end] if word not in _FILLER]:
            return words[at], noun
    return words[at], []


def _by_name(operation: Operation, verb: str, words: list[str], nouns: Collection[str], resolve: Resolve) -> Use:
    role, whole = verbs()[verb][0] if words else "other", "_".join(words)
    noun = singular(whole)
    if operation.method and operation.method != "post" and (operation.method == "get") != (role in ("get", "list")):
        return Use(operation, "other")
    if role == "get" and (noun != whole or payload(operation.result, resolve, noun).many):
        role = "list"
    if role == "list" and operation.result.get("properties") and not payload(operation.result, resolve, noun).many:
        role = "other"
    if role in ("list", "create"):
        above = [stem(name) for name in operation.required if stem(name)]
        cut = next((at for at in range(len(words) - 1, 0, -1) if _names("_".join(words[:at]), above)), 0)
        noun = singular("_".join(words[cut:]))  # the comments of get_issue_comments
        is_many_tools = "method" in operation.required  # one tool that stands for several
        return Use(operation, "other" if noun in above or is_many_tools else role, noun[:40])
    starts = [singular("_".join(words[:end])) for end in range(len(words), 0, -1)] if role == "update" else [noun]
    for start in sorted(starts, key=lambda one: one not in nouns) if role != "other" else ():
        if key := _key_of(operation, start):
            return Use(operation, role, start, key, verb)
    return Use(operation, "other")


def _names(noun: str, words: Sequence[str]) -> bool:
    return any(is_called(noun, word) for word in words)


def _key_of(operation: Operation, noun: str) -> str:
    """The parameter that names one row of a resource."""
    plain = [name for name, one in operation.params.items() if one.get("type") in ("string", "integer", "number")]
    required = [name for name in plain if name in operation.required]
    found = [name for name in plain if is_called(noun, stem(name)) or snake(name) in ("id", "gid", "uuid")]
    found += [name for name in required if is_called(noun, snake(name)) or snake(name) in ("key", "slug", "number")]
    found += [name for name in required if is_one_of(noun, "people") and snake(name) in ("username", "login")]
    return next(iter(found), "")
