"""Drafts a dispatch domain from an OpenAPI document or a list of tools."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from taskloom.authoring import names
from taskloom.authoring.draft import DomainDraft, head
from taskloom.authoring.phrasebook import Phrasebook, blank, template
from taskloom.authoring.toollists.operations import Operation, ToolDocument
from taskloom.authoring.toollists.values import Spec, type_of, value_of
from taskloom.errors import TaskloomError
from taskloom.spec.yamlout import Guess, dump
from taskloom.wording.grammar import article, listed, singular

_MOST_TOOLS = 400
_DESCRIPTION = 400  # characters
_SAID_OPTIONS = 3
_AS_DATA = {"count", "chance"}
_MAKES = ("create", "add", "send", "book", "register", "place", "schedule", "submit", "generate", "write")
_MASS_NOUNS = re.compile(r"(weather|info|information|data|status|time|text|history|inventory|forecast|balance|news)$")


def draft_from_tools(name: str, path: Path) -> DomainDraft:
    document = ToolDocument(path)
    drafter = _Drafter(document)
    for number, operation in enumerate(document.operations()):
        if number == _MOST_TOOLS:
            document.unmapped.append(f"{operation.name} and all after it: a draft has {_MOST_TOOLS} tools at most")
            break
        drafter.add(operation)
    if not drafter.intents:
        raise TaskloomError("\n".join([f"{path} has no tool that a short request could call", *document.unmapped[:10]]))
    values = {
        key: Guess(spec, "made-up values") if "enum" not in spec else spec for key, spec in drafter.values.items()
    }
    specs = {
        "tools.yaml": dump({"apps": {app: {"tools": tools} for app, tools in drafter.apps.items()}}),
        "dispatch.yaml": dump({"dispatch": {"values": values, "intents": drafter.intents}}),
    }
    used = {file: text for file, text in drafter.files.items() if file in specs["dispatch.yaml"]}
    origin = "an OpenAPI document" if document.is_api else "a list of tools"
    return DomainDraft.of(origin, head(name, "an online service"), specs | used, document.unmapped)


class _Drafter:
    """Collects a draft's tools, values and intents, one operation at a time."""

    def __init__(self, document: ToolDocument) -> None:
        self.document = document
        self.book = Phrasebook()
        self.apps: dict[str, Spec] = {}
        self.values: dict[str, Spec] = {}
        self.intents: Spec = {}
        self.files: dict[str, str] = {}
        self.asked: set[tuple[str, ...]] = set()

    def add(self, operation: Operation) -> None:
        tool = self.kept_name(operation.name, [name for tools in self.apps.values() for name in tools], "tool")
        verbs, thing = _request(operation)
        params: Spec = {}
        drawn: dict[str, Spec | None] = {}
        for given, schema in operation.params.items():
            name, type_ = self.kept_name(given, list(params), "arg"), type_of(schema, self.document.schema)
            params[name] = type_ | ({"description": text} if (text := _short(schema.get("description"))) else {})
            params[name] |= {} if given in operation.required else {"optional": True}
            drawn[name] = value_of(names.snake(name, "arg"), thing, schema, type_, self.files)
        spec = {"description": _short(operation.description) or f"{verbs[0].capitalize()} {thing}".strip() + "."}
        app = self.apps.setdefault(names.snake(operation.group or "tools", "app"), {})
        app[tool] = spec | ({"params": params} if params else {})
        required = [name for name, param in params.items() if "optional" not in param]
        if unsaid := [name for name in required if drawn[name] is None]:
            self.document.unmapped.append(f"requests for {tool}: a sentence cannot spell out its {listed(unsaid)}")
            return
        # A list or a flag has to be spelt out as data, so it is said only where it must be.
        optional = [n for n, value in drawn.items() if value and n not in required and not value.keys() & _AS_DATA]
        said = {name: value for name in (*required, *optional[:_SAID_OPTIONS]) if (value := drawn[name])}
        if (asked := (verbs[0], thing, *sorted(required))) in self.asked:
            self.document.unmapped.append(f"requests for {tool}: they would read the same as another tool's")
            return
        self.asked.add(asked)
        self.intents[tool] = self.intent(verbs, thing, required, said)

    def kept_name(self, given: str, taken: list[str], fallback: str) -> str:
        """A name as the draft has it.

        A model should learn the real name, so only what a spec cannot hold is changed.
        """
        name = re.sub(r"[^A-Za-z0-9_]+", "_", given).strip("_")[:58]
        name = name if name[:1].isalpha() else f"{fallback}_{name}".rstrip("_")
        name = names.free(name, taken) if name in taken else name
        if name != given and (line := f"the name {given}: it is {name} here") not in self.document.unmapped:
            self.document.unmapped.append(line)
        return name

    def value(self, param: str, spec: Spec, others: list[str]) -> str:
        """The name of a parameter's dispatch value.

        Parameters of one name share a value, if it is drawn in the same way.
        """
        unlike = [name for name, other in self.values.items() if other != spec]
        name = names.free(names.snake(param, "arg"), [*unlike, *others])
        self.values[name] = spec
        return name

    def intent(self, verbs: list[str], thing: str, required: list[str], said: Mapping[str, Spec]) -> Spec:
        blanks: dict[str, str] = {}
        for name, spec in said.items():
            blanks[name] = self.value(name, spec, list(blanks.values()))
        extras = [[], *([name] for name in said if name not in required)]
        extras = extras[1:] if len(extras) > 1 and not required and verbs[0] in ("update", "search") else extras

        def bank(name: str, choices: list[list[str]]) -> list[str]:
            objects, details = zip(
                *(_words(verbs[0], thing, {n: blanks[n] for n in one}) for one in choices), strict=True
            )
            return self.book.bank(name, verb=verbs, object=list(objects), details=list(details))

        choices = [[*required, *extra] for extra in extras]
        renamed = {name: value for name, value in blanks.items() if name != value}
        intent: Spec = ({"with": renamed} if renamed else {}) | {"do": bank("call", choices)}
        intent["tell"] = bank("call_tell", choices[::-1])
        if required and thing:
            what = _label(required[0])
            intent["vague"] = bank("call", [required[1:]])
            intent["question"] = self.book.bank(
                "call_question", what=what if singular(what) == what else f"value for {what}"
            )
        return intent


def _request(operation: Operation) -> tuple[list[str], str]:
    """Words for what a tool does, and for what it does it to: from its name, or else from its description."""
    words = template("words.yaml")
    known = {verb: list(ways) for verbs, ways in words["verbs"].items() for verb in verbs.split("|")}
    known |= {verb: [verb] for verb in words["other_verbs"]}
    parts = names.snake(operation.name, "tool").split("_")
    parts = parts[: parts.index("by")] if "by" in parts[2:] else parts
    at = next((at for at, part in enumerate(parts) if part in known), None)
    if at is not None and len(parts) > 1:
        return known[parts[at]], " ".join(parts[at + 1 :] or parts[:at])
    sentence = re.match(r"([a-z]+?)s? ((?:[a-z-]+ ?){1,6})", operation.description.lower())
    if sentence and (sentence[1] in known or [sentence[1]] == parts):
        thing = re.split(r" (?:by|for|with|from|to|in|of|on|that|using|and)\b", sentence[2])[0]
        return known.get(sentence[1], [sentence[1]]), re.sub(r"^(an?|the) ", "", thing.strip())
    return (known[parts[0]], "") if at is not None else (["run", "use"], f"{' '.join(parts)} tool")


def _words(verb: str, thing: str, blanks: Mapping[str, str]) -> tuple[str, str]:
    """The object of a request and what follows it: "order {{ id }}", "with reason {{ reason }}"."""
    own = [name for name in blanks if _label(name) in ("id", f"{thing} id", f"{thing} number", thing)]
    rest = [f"{_label(name)} {blank(value)}" for name, value in blanks.items() if name not in own[:1]]
    if own:
        object_ = f"{thing} {blank(blanks[own[0]])}"
    elif singular(thing) != thing or _MASS_NOUNS.search(thing) or thing.endswith(" tool"):
        object_ = f"the {thing}"
    else:
        object_ = thing and (f"the {thing}" if rest and verb not in _MAKES else article(thing))
    return object_, f"{'for' if verb == 'get' and not own else 'with'} {listed(rest)}" if rest else ""


def _label(name: str) -> str:
    label = names.spoken(names.snake(name, "argument"))
    return {"q": "query", "to": "destination", "from": "source"}.get(label, label)


def _short(text: Any) -> str:
    words = " ".join(str(text or "").split())
    return words if len(words) <= _DESCRIPTION else words[:_DESCRIPTION].rpartition(" ")[0] + " ..."
