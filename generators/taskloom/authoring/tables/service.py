"""Drafts the tools, rules and goals that let the actor ask about their rows and change them."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal
from functools import cache
from typing import Any

from taskloom.authoring import names
from taskloom.authoring.phrasebook import Phrasebook, blank
from taskloom.authoring.tables.columns import line_sum
from taskloom.authoring.tables.entities import Entity, Field
from taskloom.authoring.tables.people import is_person
from taskloom.resources import TEMPLATES
from taskloom.runtime.apps import builtin_tools
from taskloom.spec import load_domain
from taskloom.spec.schema import OUTCOME_TOOLS
from taskloom.spec.yamlout import Guess
from taskloom.wording.grammar import article, capital, listed

_CANCELLED = re.compile(r"cancel|void|withdr", re.IGNORECASE)
_OPEN = re.compile(r"pend|open|new|^active|draft|placed|sched|book|confirm|process|creat|request|reserv|progress", re.I)
_BOOKED = re.compile(r"order|booking|reserv|appoint|subscri|request|enrol|regist|visit|ticket|hold|loan|trip")
_SAYABLE = re.compile(r"\w[\w -]*")
_DRAWING = ("type", "slot", "enum", "between", "pattern")
_KNOWN_TO_ONESELF = re.compile(
    r"countr|region|state|city|district|gender|sex|title|(^|_)age|language|status|good|bad|type|dep(ar)?t|major"
)
_RARE = Decimal("0.2")  # the weight of a goal beside a pattern's
_MOST_TABLES = 4  # of each sort, that get goals

Spec = dict[str, Any]


@cache
def _office_tools() -> tuple[str, ...]:
    domain = load_domain(TEMPLATES / "authoring/starter.yaml")
    built_in = [tool.name for app in domain.apps.values() if app.builtin for tool in builtin_tools(app)]
    return (*OUTCOME_TOOLS, *built_in, *(tool.name for tool in domain.tools.values() if "include/" in tool.place))


class ServiceDraft:
    """The tools, rules and goals of a draft."""

    def __init__(self, entities: Sequence[Entity], actor: Entity, book: Phrasebook) -> None:
        self.entities, self.actor, self.book = entities, actor, book
        self.tools: Spec = {}
        self.policy: Spec = {}
        self.goals: Spec = {}
        self.conditions: Spec = {}
        self.causes: Spec = {}
        for entity in entities:
            self.add_lookups(entity)
        self.add_profile_goals()
        if any(entity.pattern for entity in entities):
            self.add_side_questions()
            return
        owned = [entity for entity in entities if entity.owner and entity.depth == 1]
        for entity in sorted(owned, key=lambda one: -len(one.fields) - 3 * len(self.lines(one)))[:_MOST_TABLES]:
            self.add_row_goals(entity)
        shared = [entity for entity in entities if not entity.owner and entity.title and not is_person(entity)]
        for entity in sorted(shared, key=lambda one: -len(one.fields))[:_MOST_TABLES]:
            self.add_questions(entity, {entity.one: {"among": f"every.{entity.name}"}}, 3)

    def tool(self, name: str, spec: Spec) -> str:
        name = names.free(name.replace("__", "_").rstrip("_")[:58], [*self.tools, *_office_tools()])
        self.tools[name] = spec
        return name

    def goal(self, name: str, spec: Spec) -> str:
        name = names.free(name.replace("__", "_").rstrip("_")[:58], self.goals)
        self.goals[name] = spec
        return name

    def drop(self, name: str) -> None:
        """Take out a goal, and what is left with nothing to refer to."""
        del self.goals[name]
        self.remove_loose_ends()

    def remove_loose_ends(self) -> None:
        for spec in (*self.goals.values(), *self.conditions.values(), *self.causes.values()):
            _keep_known(spec, ("then", "instead", "otherwise", "goals"), self.goals)
        self.conditions = {name: one for name, one in self.conditions.items() if "then" in one}
        self.causes = {name: one for name, one in self.causes.items() if "goals" in one}
        steps = [step for goal in self.goals.values() for step in goal.get("steps", [goal])]
        called, refused = ({step.get(key) for step in steps} for key in ("call", "refuse"))
        for name, entry in list(self.policy.items()):
            rule = entry.value if isinstance(entry, Guess) else entry
            _keep_known(rule, ("tool",), self.tools)
            if rule.keys() & {"allow", "otherwise"} and not (called & set(rule.get("tool", ())) or name in refused):
                del self.policy[name]

    def add_side_questions(self) -> None:
        """Beside a pattern's goals, people ask only what things cost."""
        linked = [to for entity in self.entities if entity.pattern for _, to in entity.refs if not to.owner]
        linked += [to.parent.target for to in linked if to.parent and to.parent.target]
        for entity in dict.fromkeys(one for one in linked if one.title and not is_person(one)):
            for field in [one for one in entity.having("money") if re.search("price|rate|fee|fare", one.name)][:1]:
                goal = {"weight": _RARE, "pick": {entity.one: {"among": f"every.{entity.name}"}}}
                goal |= {"answer": f"{entity.one}.{field.name}"}
                say = self.ask(f"the {field.label} of {blank(entity.one)}")
                self.goal(f"ask_{entity.one}_{field.name}", goal | {"say": say})

    def lines(self, entity: Entity) -> list[Entity]:
        return [other for other in self.entities if other.parent and other.parent.target is entity]

    def referrers(self, entity: Entity) -> list[Entity]:
        return [other for other in self.entities for _, target in other.refs if target is entity]

    def add_lookups(self, entity: Entity) -> None:
        lines = [one.link_to(one.parent) for one in self.lines(entity) if one.pattern == "orders" and one.parent]
        shown = {"with": lines} if entity.pattern and lines else {}
        self.tool(f"get_{entity.one}", {"get": entity.name} | shown)
        if entity.parent:
            self.tool(f"list_{entity.name}", {"list": entity.name, "by": entity.parent.name})
        if entity.title and not entity.owner:
            self.tool(f"search_{entity.name}", {"search": entity.name, "in": entity.title.name})
        elif not entity.parent and not entity.owner:
            self.tool(f"list_{entity.name}", {"list": entity.name})

    def add_profile_goals(self) -> None:
        actor = self.actor
        fields = [one for one in actor.fields if one.role == "contact" and "is" not in one.spec]
        fields = [one for one in fields if not re.search(r"mail|fax|company|[23]$", one.name)]
        weight = {"weight": _RARE} if any(entity.pattern for entity in self.entities) else {}
        for field in sorted(fields, key=lambda one: not one.always_filled)[:3]:
            parts = {"what": _spoken_label(field).removeprefix(f"{actor.noun} "), "value": blank(field.name)}
            vague = {"say": self.book.bank("mine_vague", **parts), "reply": self.book.bank("reply", **parts)}
            call = self.add_set_tool(actor, field)
            goal = {"call": call, "say": self.book.bank("mine", **parts), "vague": vague}
            self.goal(f"change_{field.name}", weight | goal)
        for path, what in [fact for fact in _facts(actor) if not _KNOWN_TO_ONESELF.search(fact[0])][
            : 3 - 2 * len(weight)
        ]:
            goal = {"answer": f"actor.{path}", "say": self.ask(what.format("my"))}
            self.goal(f"ask_{path.split('.')[0]}", weight | goal)

    def ask(self, what: str) -> list[str]:
        return self.book.bank("ask", what=what)

    def add_set_tool(self, entity: Entity, field: Field) -> str:
        """Add a tool that changes one column. Gives its name."""
        value = names.free(field.name, [entity.one])
        effects = [{"update": entity.one, "set": {field.name: value}}]
        params = {entity.one: {"ref": entity.name}, value: _param(field)}
        description = f"Change the {_spoken_label(field)} of {article(entity.noun)}."
        name = f"set_{entity.one}_{field.name.removeprefix(f'{entity.one}_')}"
        return self.tool(name, {"description": description, "params": params, "effects": effects})

    def add_questions(self, entity: Entity, pick: Spec, most: int) -> list[str]:
        return [
            self.goal(
                f"ask_{entity.one}_{path.split('.')[0]}",
                {
                    "pick": pick,
                    "answer": f"{entity.one}.{path}",
                    "say": self.ask(f"{what.format('the')} of {blank(entity.one)}"),
                },
            )
            for path, what in _facts(entity)[:most]
        ]

    def add_row_goals(self, entity: Entity) -> None:
        """Add the goals, rules and conditions about the actor's own rows of a table."""
        assert entity.parent is not None
        mine, row = f"actor.{entity.link_to(entity.parent)}", blank(entity.one)
        pick = {entity.one: {"among": mine}}
        asks = self.add_questions(entity, pick, 2)
        self.goal(
            f"count_{entity.name}", {"answer": f"len({mine})", "say": self.book.bank("count", nouns=entity.nouns)}
        )
        changes = []
        editable = [one for one in entity.having("contact", "enum", "place") if one.name != entity.one]
        for field in (one for one in editable[:2] if _param(one)):
            say = self.book.bank("change", what=_spoken_label(field), row=row, value=blank(field.name))
            draw = {field.name: _param(field) | {"where": f"{field.name} != {entity.one}.{field.name}"}}
            goal = {"pick": pick | draw, "call": self.add_set_tool(entity, field), "say": say}
            changes.append(self.goal(f"change_{entity.one}_{field.name}", goal))
        if cancel := self.add_cancel_tool(entity):
            say = self.book.bank("cancel", row=row)
            changes.append(self.goal(f"cancel_{entity.one}", {"pick": pick, "call": cancel, "say": say}))
        tools = [self.goals[name]["call"] for name in changes]
        tools += filter(None, (self.add_line_goals(entity, lines, pick) for lines in self.lines(entity)[:2]))
        for name in changes if asks else ():
            self.goals[name]["instead"] = asks[0]
        self.add_insert_tool(entity, {})
        self.add_rule(entity, tools)
        for money in entity.having("money")[:1]:
            total = {"answer": f"sum(x.{money.name} for x in {mine})"}
            self.goal(
                f"sum_{entity.name}", total | {"say": self.book.bank("sum", what=money.label, nouns=entity.nouns)}
            )
            self.policy["disputes"] = {"say": "Hand over any dispute about an amount.", "otherwise": "hand_over"}
            say = self.book.bank("dispute", what=money.label, row=row)
            self.goal(f"dispute_{entity.one}", {"pick": pick, "refuse": "disputes", "say": say})
            if changes:
                bound = names.free("threshold", [entity.one])
                self.conditions[f"{entity.one}_is_large"] = {
                    "pick": pick | {bound: {"near": f"{entity.one}.{money.name}"}},
                    "that": f"{entity.one}.{money.name} > {bound}",
                    "say": self.book.bank("above", what=money.label, row=row, value=blank(bound)),
                    "then": changes[-1],
                } | ({"otherwise": changes[0]} if len(changes) > 1 else {})

    def add_cancel_tool(self, entity: Entity) -> str:
        """Add a tool that cancels a row, by its status or by deleting it, if that makes sense. Gives its name."""
        spec: Spec = {"description": f"Cancel {article(entity.noun)}.", "params": {entity.one: {"ref": entity.name}}}
        if statuses := entity.having("status"):
            status = f"{entity.one}.{statuses[0].name}"
            for value in filter(_CANCELLED.search, _values(statuses[0])):
                spec["require"] = {
                    "that": f"{status} != {value!r}",
                    "error": f"This {entity.noun} is cancelled already.",
                }
                spec["effects"] = [{"update": entity.one, "set": {statuses[0].name: repr(value)}}]
                return self.tool(f"cancel_{entity.one}", spec)
            return ""
        lines = self.lines(entity)
        if not entity.having("money", "later") and not _BOOKED.search(entity.one):
            return ""
        if self.referrers(entity) != lines or any(map(self.referrers, lines)) or not entity.having("date"):
            return ""
        links = [f"{entity.one}.{one.link_to(one.parent)}" for one in lines if one.parent]
        spec["description"] = f"Cancel {article(entity.noun)}, which removes it{' and its lines' * bool(lines)}."
        spec["effects"] = [
            *({"for": "x", "in": link, "do": [{"delete": "x"}]} for link in links),
            {"delete": entity.one},
        ]
        return self.tool(f"cancel_{entity.one}", spec)

    def add_line_goals(self, entity: Entity, lines: Entity, pick: Spec) -> str:
        """Goals about the rows below one of the actor's. Gives the tool that adds one, if there can be one."""
        assert lines.parent is not None
        link, row = f"{entity.one}.{lines.link_to(lines.parent)}", blank(entity.one)
        say = self.book.bank("count_in", nouns=lines.nouns, row=row)
        self.goal(f"count_{lines.name}", {"pick": pick, "answer": f"len({link})", "say": say})
        for ref, target in _named_refs(lines)[:1]:
            assert target.title is not None
            say = self.book.bank("which", what=target.title.label, noun=ref.label, row=row)
            answer = f"distinct([x.{ref.name}.{target.title.name} for x in {link}])"
            self.goal(f"list_{entity.one}_{target.name}", {"pick": pick, "answer": answer, "say": say})
        return self.add_insert_tool(lines, pick)

    def add_insert_tool(self, entity: Entity, pick: Spec) -> str:
        """A tool that inserts a row about a named thing, if a person could say all that it needs."""
        parent, things = entity.parent, _named_refs(entity)
        if not parent or not parent.target or not things or entity.rows == [1, 1]:
            return ""
        (thing, target), above = things[0], parent.target
        params: Spec = {above.one: {"ref": above.name}, thing.name: {"ref": target.name}}
        link = f"{above.one}.{entity.link_to(parent)}"
        values, said = {parent.name: above.one, thing.name: thing.name}, []
        for field in (one for one in entity.fields if one.always_filled and one.name not in values):
            head, _, rest = str(field.spec.get("is", "")).partition(".")
            if field.role == "position":
                values[field.name] = f"len({link}) + 1"
            elif rest and head in (parent.name, thing.name):
                values[field.name] = f"{values[head]}.{rest}"
            elif field.role == "date":
                values[field.name] = "today" if field.kind == "date" else "now"
            elif field.role == "status" and _open_values(field):
                values[field.name] = repr(_open_values(field)[0])
            elif field.role in ("number", "money", "enum") and _param(field) and field.name not in params:
                values[field.name], params[field.name] = field.name, _param(field)
                said.append(f"{field.label} {blank(field.name)}")
            else:
                return ""
        if len(said) > 2 or above.one == thing.name:
            return ""
        totals = {one.name: line_sum(*one.terms, f"{above.one}.") for one in above.fields if one.terms}
        effects = [{"insert": entity.name, "set": values}, *([{"update": above.one, "set": totals}] if totals else [])]
        description = f"Add {article(entity.noun)} for {article(thing.label)} to {article(above.noun)}."
        tool = self.tool(f"add_{entity.one}", {"description": description, "params": params, "effects": effects})
        theirs = link if pick else f"actor.{entity.link_to(parent)}"
        new = {"among": f"every.{target.name}", "where": f"all(x.{thing.name} != {thing.name} for x in {theirs})"}
        parts = {"thing": blank(thing.name), "details": f"(with {listed(said)})" if said else ""}
        say = (
            self.book.bank("add_to", row=blank(above.one), **parts)
            if pick
            else self.book.bank("add", a_noun=article(entity.noun), **parts)
        )
        self.goal(f"add_{entity.one}", {"pick": pick | {thing.name: new}, "call": tool, "say": say})
        return tool

    def add_rule(self, entity: Entity, tools: list[str]) -> None:
        """A made-up rule, so that some requests must be declined."""
        start = f"{capital(article(entity.noun))} can be changed or cancelled only"
        statuses, dates = [one for one in entity.having("status") if _open_values(one)], entity.having("date")
        if tools and statuses:
            name, values = statuses[0].name, _open_values(statuses[0])
            other = next(value for value in statuses[0].spec["enum"] if value not in values)
            quoted = listed([f'"{value}"' for value in values], "or")
            rule: Spec = {
                "allow": f"{entity.one}.{name} in {values!r}",
                "say": f"{start} while its {statuses[0].label} is {quoted}.",
                "examples": [
                    {entity.one: {name: values[0]}, "expect": "allow"},
                    {entity.one: {name: other}, "expect": "decline"},
                ],
            }
        elif tools and dates:
            name, days = dates[0].name, f"{entity.one.rstrip('_')}_change_days"
            day, now = f"{entity.one}.{name}", "today" if dates[0].kind == "date" else "now"
            rule = {
                "with": {days: {"between": [120, 200], "step": 10}},
                "allow": f"days_between({day if now == 'today' else f'date_of({day})'}, today) <= {days}",
                "say": f"{start} if its {dates[0].label} is at most {blank(days)} calendar days before today.",
                "examples": [
                    {days: 120, entity.one: {name: f"{now} - days({age})"}, "expect": expect}
                    for age, expect in ((120, "allow"), (121, "decline"))
                ],
            }
        else:
            return
        self.policy[f"{entity.one.rstrip('_')}_changes"] = Guess({"tool": tools} | rule, "a made-up rule")


def _keep_known(spec: Spec, keys: Sequence[str], known: Collection[str]) -> None:
    """Take from a spec's lists the names that are not known, and the keys that this leaves empty."""

    def kept(value: Any) -> Any:
        return list(filter(None, map(kept, value))) if isinstance(value, list) else value if value in known else None

    for key in (key for key in keys if key in spec):
        spec[key] = kept(spec[key])
        if not spec[key]:
            del spec[key]


def _spoken_label(field: Field) -> str:
    if field.spec.get("slot") == "street" and re.search(r"^address$|line_?1", field.name):
        return "street address"
    return f"{field.label} number" if field.label.endswith(("phone", "fax", "mobile")) else field.label


def _param(field: Field) -> Spec:
    """How a new value of the column is drawn, or nothing if it follows from other columns."""
    spec = {key: value for key, value in field.spec.items() if key in _DRAWING}
    if "is" in field.spec or field.drawn_as:
        return field.drawn_as
    return spec | ({"enum": list(spec["enum"])} if "enum" in spec else {})


def _values(field: Field) -> list[str]:
    return [value for value in field.spec.get("enum", ()) if _SAYABLE.fullmatch(value)]


def _open_values(field: Field) -> list[str]:
    """The statuses in which a row can still be changed: some, but not all."""
    values = [value for value in _values(field) if not _CANCELLED.search(value)]
    return (list(filter(_OPEN.search, values)) or values[:1])[: len(field.spec.get("enum", ())) - 1]


def _named_refs(entity: Entity) -> list[tuple[Field, Entity]]:
    """Refs to what anyone can look up by name."""
    return [
        (ref, to) for ref, to in entity.refs if ref.always_filled and to.title and not to.owner and "is" not in ref.spec
    ]


def _facts(entity: Entity) -> list[tuple[str, str]]:
    """What can be asked about a row, the likeliest first: a path, and its words with {} for "the" or "my"."""
    plain = [field for role in ("status", "money", "later", "number", "enum") for field in entity.having(role)]
    if entity.owner == "row":  # of their own figures, people ask only for those that the business keeps count of
        plain = [field for field in plain if field.role != "number" or re.search("points|credits|miles", field.name)]
    facts = [(field.name, f"{{}} {field.label}") for field in plain if field.kind != "datetime" and field.is_answer]
    named = [
        (f"{ref.name}.{to.title.name}", f"the {to.title.label} of {{}} {ref.label}")
        for ref, to in _named_refs(entity)
        if to.title
    ]
    return [*facts[:1], *named[:1], *facts[1:], *named[1:]]
