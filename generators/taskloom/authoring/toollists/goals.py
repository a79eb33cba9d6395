"""Drafts what the users of an API ask for: questions about rows, and each kind of change."""

import re
from collections.abc import Sequence

from taskloom.authoring import names
from taskloom.authoring.phrasebook import Phrasebook
from taskloom.authoring.toollists import rules
from taskloom.authoring.toollists.fields import QUANTITY, is_editable, is_fact
from taskloom.authoring.toollists.requests import CallDraft, picked_row, preposition
from taskloom.authoring.toollists.resources import NAME, Input
from taskloom.authoring.toollists.shortlist import prominence
from taskloom.authoring.toollists.tables import ApiColumn, ApiTable, ApiTables
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.values import Spec
from taskloom.authoring.toollists.words import is_one_of, snake, verbs, words_of
from taskloom.spec.yamlout import Guess
from taskloom.wording.grammar import article, plural

_MOST_TABLES = 7  # that get goals
_MOST_CHANGES = 4  # of one table's columns
_MOST_DETAILS = 5  # of a request
_RARE = 0.3  # the weight of a goal that is not about the actor's own rows
_SOUNDS_DONE = re.compile(r"(?i)(ed|done|complete|paid|sent)$")  # "the new state is closed" reads as a claim
_IDENTITY = re.compile("name|email|status|role|admin|verified")


class ApiGoals:
    """The goals and rules of a draft."""

    def __init__(self, tables: ApiTables, tools: Sequence[ApiTool], book: Phrasebook) -> None:
        self.actor, self.values, self.book = tables.actor, tables.values, book
        self.goals: Spec = {}
        self.policy: dict[str, Guess] = {}
        served = {
            table: found for table in tables.of.values() if (found := [one for one in tools if one.table is table])
        }
        for table in sorted(served, key=lambda one: -prominence([tool.role for tool in served[one]]))[:_MOST_TABLES]:
            facts = self._facts(table, served[table])
            if table.parent or table is self.actor:
                self._add_questions(table, facts)
                self._add_changes(table, served[table])
            elif facts[1:] or not any(other.parent for other in served):  # a bare list of names interests nobody
                self._add_questions(table, facts)
                self._add_refusal(table, served[table])

    def drop(self, name: str) -> None:
        """Leave a goal out, and any rule that only it needed."""
        del self.goals[name]
        used = {goal.get("call") or goal.get("refuse") for goal in self.goals.values()}
        self.policy = {key: rule for key, rule in self.policy.items() if used & {key, *rule.value.get("tool", ())}}

    def _goal(self, name: str, spec: Spec) -> bool:
        """Add a goal, unless an argument has a name that a goal cannot hold."""
        if is_usable := all(map(NAME.fullmatch, spec.get("args", ()))):
            self.goals[names.free(name[:58].rstrip("_"), self.goals)] = spec
        return is_usable

    def _rule(self, name: str, rule: Spec) -> None:
        if rule:
            self.policy.setdefault(name, Guess(rule, "a made-up rule"))

    def _facts(self, table: ApiTable, tools: Sequence[ApiTool]) -> list[ApiColumn]:
        """The columns that can be asked about, the likeliest first. None can if the API has no id for a row."""
        if not table.resource.key_field and not any(tool.use.key for tool in tools):
            return []
        has_getter = any(tool.is_getter for tool in tools)
        facts = [one for one in table.columns if (has_getter or one.name in table.listed) and is_fact(table, one)]
        facts = [one for one in facts if not (table is self.actor and _IDENTITY.search(one.label))]
        return sorted(facts, key=lambda one: (one is not table.status, one is table.title, one.kind == "text"))

    def _add_questions(self, table: ApiTable, facts: list[ApiColumn]) -> None:
        row = picked_row(table, self.actor)
        for column in facts[: 1 if table is self.actor else 2]:
            pick = dict(row.pick)
            if column is table.title and pick:  # the row is not described by the answer
                pick[row.variable] = pick[row.variable] | {"described_by": [table.by_key]}
            goal: Spec = {"pick": pick} if pick else {}
            goal["answer"] = f"{row.variable}.{column.name}"
            goal["say"] = self.book.bank("ask", what=f"the {column.label} {self._of(table)} {row.words}")
            self._goal(
                f"ask_{table.resource.noun}_{snake(column.name)}", goal | ({} if table.parent else {"weight": _RARE})
            )
        if table.parent and table.parent.link and table.listed:
            above = picked_row(table.parent.link, self.actor)
            where = f"there are {preposition(table)} {above.words}" if above.pick else "I have"
            goal = ({"pick": above.pick} if above.pick else {}) | {"answer": f"len({table.rows_under(above.variable)})"}
            say = self.book.bank("count", nouns=plural(table.resource.words), where=where)
            self._goal(f"count_{table.name}", goal | {"say": say})

    def _of(self, table: ApiTable) -> str:
        return "on" if table is self.actor else "of"

    def _add_changes(self, table: ApiTable, tools: Sequence[ApiTool]) -> None:
        """Of several tools that could meet a goal, it goes to the one with the fewest parameters."""
        changed: set[ApiColumn] = set()
        is_created = False
        for tool in sorted(tools, key=lambda one: len(one.inputs)):
            if tool.role == "update":
                inputs = [one for one in tool.inputs if self._is_editable(table, tool, one)]
                for one in sorted(inputs, key=lambda one: tool.stored[one.name].kind == "bool"):
                    column = tool.stored[one.name]
                    if column not in changed and len(changed) < _MOST_CHANGES and self._add_update(table, tool, one):
                        changed.add(column)
            elif tool.role == "create" and table.parent and table.parent.link:
                is_created = is_created or self._add_creation(table, table.parent.link, tool)
            elif tool.role in ("delete", "action") and table.parent and "follow" not in tool.use.verb:
                self._add_action(table, tool)  # but nobody follows what is their own

    def _is_editable(self, table: ApiTable, tool: ApiTool, one: Input) -> bool:
        column = tool.stored.get(one.name)
        if column is None or "default" in tool.params.get(one.name, {}):
            return False
        return is_editable(table, column) and not (table is self.actor and _IDENTITY.search(column.label))

    def _add_update(self, table: ApiTable, tool: ApiTool, one: Input) -> bool:
        call, column = CallDraft(tool, table, self.actor, self.values), tool.stored[one.name]
        before = f"{call.row.variable}.{column.name}"
        if column.kind == "bool":
            call.args[one.name] = "True"
            call.only_where(call.row.variable, f"not {before}")
            words: Spec = {"say": self.book.bank("mark", row=call.row.words, what=column.label)}
        elif value := call.draw(one):
            call.only_where(call.args[one.name], f"{call.args[one.name]} != {before}")
            parts = {"what": column.label, "of": self._of(table), "row": call.row.words, "value": value}
            vague = {"say": self.book.bank("change_vague", **parts), "reply": self.book.bank("reply", **parts)}
            words = {"say": self.book.bank("change", **parts)}
            if not any(map(_SOUNDS_DONE.search, column.type.get("enum", ()))):
                words["vague"] = vague
        else:
            return False
        if not all(call.supply(other) for other in tool.needed if other is not one) or call.words or call.title:
            return False
        return self._goal(f"change_{table.resource.noun}_{snake(column.name)}", call.spec() | words)

    def _add_action(self, table: ApiTable, tool: ApiTool) -> None:
        call, ways = CallDraft(tool, table, self.actor, self.values), ["delete", "remove"]
        if tool.state:
            column, value = tool.state
            ways = [tool.use.verb]
            call.only_where(call.row.variable, f"{call.row.variable}.{column.name} != {value!r}")
        elif "cancel" in tool.description.lower() and not any(use.verb == "cancel" for use in table.resource.uses):
            ways = ["cancel"]
        if all(map(call.supply, tool.needed)) and not call.title:
            say = self.book.bank("do", verb=ways, object=call.row.words, details=call.words)
            is_added = self._goal(f"{ways[0]}_{table.resource.noun}", call.spec() | {"say": say})
            if is_added and ways[0] in ("cancel", "delete"):
                self._rule(f"{ways[0]}_{table.name}", rules.ending_rule(table, tool, ways[0]))

    def _add_creation(self, table: ApiTable, above: ApiTable, tool: ApiTool) -> bool:
        """A request gives all that is required, and the likeliest of the rest if that would be too little."""
        call = CallDraft(tool, above, self.actor, self.values)
        extras = [one for one in tool.inputs if not one.required and self._is_worth_saying(table, tool, one)]
        extras.sort(key=lambda one: (one.name not in tool.rows, tool.stored[one.name] is not table.title))
        room = max(
            2 - sum(one.name not in tool.rows for one in tool.needed), any(one.name in tool.rows for one in extras)
        )
        if not all(map(call.supply, (*tool.needed, *extras[:room]))):
            return False
        if not (call.title or call.words) or len(call.details) > _MOST_DETAILS:
            return False
        role, ways = verbs().get(words_of(tool.name)[0], ("", ()))
        ways = (
            ("add",) if is_one_of(table.resource.noun, "remarks") else ways if role == "create" else ("create", "add")
        )
        place = "to" if ways == ("add",) and preposition(table) != "for" else preposition(table)
        parts = [article(table.resource.words), call.title, *([place, call.row.words] if call.row.pick else [])]
        say = self.book.bank(
            "do", verb=list(ways[:1] if call.row.pick else ways), object=" ".join(parts), details=call.words
        )
        if is_added := self._goal(f"create_{table.resource.noun}", call.spec() | {"say": say}):
            self._rule(f"large_{table.name}", rules.size_limit(table, tool))
        return is_added

    def _is_worth_saying(self, table: ApiTable, tool: ApiTool, one: Input) -> bool:
        column = tool.stored.get(one.name)
        if column is None or column is table.status or column.kind == "bool":
            return False
        if column.link:
            return one.name in tool.rows and not column.link.parent and column.link is not self.actor
        return column is table.title or bool(QUANTITY.search(snake(one.name))) or self._is_editable(table, tool, one)

    def _add_refusal(self, table: ApiTable, tools: Sequence[ApiTool]) -> None:
        """Only staff change what is public."""
        if any(tool.role == "delete" for tool in tools):
            rule, row = f"{table.name}_staff_only", picked_row(table, self.actor)
            self._rule(rule, rules.staff_only(table, self.actor))
            say = self.book.bank("do", verb=["delete", "remove"], object=row.words, details="")
            self._goal(f"delete_{table.resource.noun}", {"pick": row.pick, "refuse": rule, "say": say, "weight": _RARE})
