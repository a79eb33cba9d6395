"""Drafts dispatch requests for the tools whose requests do not follow from a lookup or a goal."""

import re

from taskloom.authoring import names
from taskloom.authoring.phrasebook import Phrasebook
from taskloom.authoring.toollists.resources import NAME, Input
from taskloom.authoring.toollists.sentences import object_and_details, verbs_and_object
from taskloom.authoring.toollists.tables import ApiTables
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.values import Spec, is_meaningless, is_prose
from taskloom.authoring.toollists.words import SEARCH, SECRET, label, snake
from taskloom.spec.yamlout import Guess
from taskloom.wording.grammar import singular

_SAID_OPTIONS = 3
_SELECTORS = ("method", "operation", "command")  # as enums, they make one tool stand for several
_UNSAID = re.compile(r"^opt_|^id$|(^|_)(cursor|after|before|offset|page|fields|etag|sha|expand|include|types)$")
_PROSE = {"prose": True, "quoted": True}


class ApiIntents:
    """The `dispatch:` section of a draft."""

    def __init__(self, tables: ApiTables, book: Phrasebook) -> None:
        self.sources, self.actor, self.book = tables.values, tables.actor, book
        self.values: dict[str, Spec] = {}
        self.intents: Spec = {}
        self._asked: set[tuple[str, ...]] = set()
        self._left_out: dict[str, list[str]] = {}  # by reason, the tools that get no requests

    def spec(self) -> Spec:
        made_up = {
            name: Guess(one, "made-up values") for name, one in self.values.items() if not one.keys() & {"enum", "of"}
        }
        return {"values": self.values | made_up, "intents": self.intents}

    def unmapped(self) -> list[str]:
        return [f"requests, where {reason}: {', '.join(tools)}" for reason, tools in self._left_out.items()]

    def options(self, tool: ApiTool) -> dict[str, Spec]:
        """The optional parameters that a request may set, each with its values. A list or a flag would read as data."""
        found = {}
        for one in (one for one in tool.inputs if one not in tool.needed and not one.wrapper):
            is_skipped = any(pattern.search(snake(one.name)) for pattern in (_UNSAID, SECRET))
            is_skipped = is_skipped or (tool.role == "update" and one.name not in tool.stored)  # it has no effect
            to = tool.rows.get(one.name)
            is_said = to is None or (tool.role == "create" and to.parent is None and to is not self.actor)
            value = self._drawn(tool, one) if is_said and not is_skipped else None
            if value and not value.keys() & {"count", "chance"} and not is_meaningless(value):
                found[one.name] = value
        return found

    def add(self, tool: ApiTool) -> None:
        ways, thing = verbs_and_object(tool)
        needed = {one.name: value for one in tool.needed if not one.wrapper and (value := self._drawn(tool, one))}
        options = dict(list(self.options(tool).items())[:_SAID_OPTIONS])
        says_nothing = tool.role == "update" and not options and needed.keys() <= tool.rows.keys()
        if len(needed) < len(tool.needed) or any(one.wrapper for one in tool.inputs) or says_nothing:
            self._left_out.setdefault("a sentence cannot spell out an argument", []).append(tool.name)
        elif any(snake(name) in _SELECTORS and "enum" in value for name, value in needed.items()):
            self._left_out.setdefault("one tool stands for several", []).append(tool.name)
        elif (asked := (ways[0], thing, *sorted(needed))) in self._asked:
            self._left_out.setdefault("they would read the same as another tool's", []).append(tool.name)
        else:
            self._asked.add(asked)
            name = tool.name if NAME.fullmatch(tool.name) else names.free(snake(tool.name), self.intents)
            call = {"call": tool.name} if name != tool.name else {}
            self.intents[name] = call | self._intent(tool, ways, thing, needed, options)

    def _drawn(self, tool: ApiTool, one: Input) -> Spec | None:
        """A parameter's dispatch value. The rows of one request are read from the lowest, so that they go together."""
        table, column = tool.table, tool.stored.get(one.name)
        if table and column and tool.role != "create" and (column.source is not None or column is table.parent):
            is_sought = tool.role == "list" and column.kind not in ("list", "bool", "enum")
            if one.name in tool.rows or is_sought:
                return {"of": table.name, "is": column.name} | (_PROSE if is_prose(column.source or {}) else {})
        if to := tool.rows.get(one.name):
            if tool.state and to is table:
                return {"of": to.name, "where": f"{tool.state[0].name} != {tool.state[1]!r}"}
            lowest = max(tool.rows.values(), key=lambda other: other.resource.depth)
            return {"of": lowest.name, "is": path[1:]} if (path := lowest.path_to(to, "")) else {"of": to.name}
        if table and table.title and tool.role == "list" and snake(one.name) in SEARCH:
            return {"of": table.name, "is": table.title.name} | _PROSE
        if "ref" in tool.params.get(one.name, {}).get("list", {}):
            return None
        source = self.sources.source(snake(one.name), tool.use.noun, one.schema)
        return source and source | (_PROSE if is_prose(source) else {})

    def _value(self, param: str, spec: Spec, others: list[str]) -> str:
        """The name of a parameter's value. Parameters of one name share a value, if it is drawn in the same way."""
        unlike = [name for name, other in self.values.items() if other != spec]
        name = names.free(snake(param), [*unlike, *others])
        self.values[name] = spec
        return name

    def _intent(self, tool: ApiTool, ways: list[str], thing: str, needed: Spec, options: Spec) -> Spec:
        blanks: dict[str, str] = {}
        for name, spec in (needed | options).items():
            blanks[name] = self._value(name, spec, [*blanks.values(), *(one for one in tool.params if one != name)])
        is_bare = needed.keys() <= tool.rows.keys() and (ways[0] in ("update", "search") or tool.role == "create")
        least = [*needed, *list(options)[: is_bare and tool.role == "create"]]  # a new row needs some content
        choices = [[*least, name] for name in options if name not in least]
        choices = choices if choices and is_bare else [least, *choices]

        def bank(name: str, choices: list[list[str]]) -> list[str]:
            parts = [object_and_details(tool, ways[0], thing, {name: blanks[name] for name in one}) for one in choices]
            return self.book.bank(name, verb=ways, object=[one for one, _ in parts], details=[one for _, one in parts])

        renamed = {name: value for name, value in blanks.items() if name != value}
        intent: Spec = ({"with": renamed} if renamed else {}) | {"do": bank("call", choices)}
        intent["tell"] = bank("call_tell", choices[::-1])
        if needed and thing:
            missing = tool.use.key if tool.use.key in needed else list(needed)[-1]
            what = label(missing) if singular(label(missing)) == label(missing) else f"value for {label(missing)}"
            intent["vague"] = bank("call", [[name for name in choices[0] if name != missing]])
            intent["question"] = self.book.bank("call_question", what=what)
        return intent
