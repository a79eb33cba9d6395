"""Intents from a domain's service goals, in the goals' own words as the staff would say them."""

import ast
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from taskloom.compose.dispatch.derive import ACTOR, BLANK, PHRASES, STUTTER, blank_text, detail_for, fill, filled, named
from taskloom.compose.dispatch.english import FIRST_PERSON, TEXTS, WORDS, third_person, variants
from taskloom.compose.dispatch.spoken import label_of, value_for
from taskloom.spec import Domain
from taskloom.spec.context import Expr
from taskloom.spec.goals import Goal
from taskloom.spec.intents import value_of
from taskloom.spec.intents_schema import AddedArgument, Built, Intent, Value
from taskloom.spec.schema import Param, Table, ToolSpec, expressions_in
from taskloom.spec.types import Type, encode
from taskloom.splits import SPLITS, normalise
from taskloom.wording import Bank, DerivedBank, Phrase, Template, grammar

_CROWDED = re.compile(r"\bme \{\{|\bmy (\w+ )?\w+'s")  # a name there gives two keys or two possessives in a row
_TO_THE_SPEAKER = re.compile(r"(?:(?:tell|give|show|remind|quote|get) me|let me (?:know|have|see)) (?!\{\{)")
_PLAINER = {  # filters that a stand-in for a value cannot go through
    re.compile(r"\{\{ *(\w+) *\| *a *\}\}"): r"a {{ \1 }}",
    re.compile(r"\{\{ *(\w+) *\| *listed *\}\}"): r"{{ \1 }}",
    re.compile(r"\{\{ *(\w+) *\| *possessive *\}\}"): r"{{ \1 }}'s",
}
_DEEP_PATH = re.compile(r"\{[{%][^}]*\w\.\w+\.")
_MOST_DETAILS = 2  # with more, a request reads as a list of parameters


@dataclass(frozen=True, eq=False)
class GoalIntent(Intent):
    """An intent from a service goal. Its blanks are the goal's variables, which are picked for one customer."""

    goal: Goal | None = None
    computed: Mapping[str, Expr] = field(default_factory=dict)  # the arguments that the goal works out
    lacks: str = ""  # the blank that its vague phrases leave out
    shows: str = ""  # the field of the result that answers the goal's question


class _GoalCall(NamedTuple):
    """The one call that meets a goal."""

    tool: ToolSpec
    arguments: Mapping[str, ast.expr]
    shows: str = ""


def goal_intents(domain: Domain, offered: Sequence[ToolSpec]) -> list[GoalIntent]:
    """A goal that has to spell out what it would work out is used only if its tool has no plainer goal."""
    found = []
    for goal in domain.goals.values() if domain.actor else ():
        call = _call_of(domain, goal, offered)
        if call and call.tool in offered and (intent := _intent(domain, goal, call)):
            found.append(intent)

    def spelt(intent: GoalIntent) -> int:
        return sum(not detail.optional for detail in intent.details.values())

    return [one for one in found if spelt(one) == min(spelt(other) for other in found if other.tool == one.tool)]


def _parsed(expr: Expr) -> ast.expr:
    try:
        return ast.parse(expr.source.strip(), mode="eval").body
    except SyntaxError:  # it is then taken as something that the goal works out
        return ast.Tuple([])


def _call_of(domain: Domain, goal: Goal, offered: Sequence[ToolSpec]) -> _GoalCall | None:
    """The goal's only action, or the read that answers it: a tool's result, or a column that a `get` shows."""
    if goal.answer is None:
        if len(goal.actions) != 1 or (action := goal.actions[0]).each or action.when or goal.problem:
            return None
        return _GoalCall(domain.tools[action.tool], {name: _parsed(expr) for name, expr in action.arguments.items()})
    node = _parsed(goal.answer)
    node, shows = (node.value, node.attr) if isinstance(node, ast.Attribute) else (node, "")
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and (tool := domain.tools.get(node.func.id)):
        arguments = dict(zip(tool.params, node.args, strict=False)) | {str(k.arg): k.value for k in node.keywords}
        return None if tool.lookup else _GoalCall(tool, arguments, shows)
    if isinstance(node, ast.Name) and (table := _types(domain, goal).get(node.id, Type("none")).table):
        lookups = [(tool, tool.lookup) for tool in offered if tool.lookup and tool.lookup.table == table]
        gets = [tool for tool, lookup in lookups if lookup.how == "get" and shows in lookup.show]
        return _GoalCall(gets[0], {domain.tables[table].key: node}, shows) if len(gets) == 1 else None
    return None


def _types(domain: Domain, goal: Goal) -> dict[str, Type]:
    types = {name: variable.source.type for name, variable in goal.variables.items()}
    return {**types, ACTOR: Type("ref", table=domain.actor_table)}


def _built(node: ast.expr, types: Mapping[str, Type]) -> Built | None:
    """The argument as variables and constants in lists and records, or nothing if it is worked out."""
    match node:
        case ast.Name(id=name) if name in types:
            return Built(blank=name)
        case ast.Constant(value=str() | int() | float() as constant):
            return Built(constant=constant)
        case ast.List(elts=items) if items:
            parts = [("", _built(item, types)) for item in items]
        case ast.Dict(keys=keys, values=values) if keys:
            names = [str(getattr(key, "value", getattr(key, "id", ""))) for key in keys]
            parts = [(name, _built(value, types)) for name, value in zip(names, values, strict=True)]
        case _:
            return None
    whole = tuple((name, part) for name, part in parts if part)
    return Built(parts=whole) if len(whole) == len(parts) else None


def _leaves(form: Built) -> Iterator[Built]:
    yield from (leaf for _, part in form.parts for leaf in _leaves(part)) if form.parts else [form]


def _rounds_a_day(node: ast.expr, types: Mapping[str, Type], param: Param) -> str:
    """The variable in `banking_day(day)`. A request can use it on the days that the function leaves alone."""
    match node:
        case ast.Call(args=[ast.Name(id=name)]) if param.type.kind == "date" and types.get(name) == param.type:
            return name
    return ""


def _intent(domain: Domain, goal: Goal, call: _GoalCall) -> GoalIntent | None:
    tool, types = call.tool, _types(domain, goal)
    if any(re.search(rf"\b{ACTOR}\b", e.source) for e in (*expressions_in(tool.effects), tool.returns) if e):
        return None  # in a dispatch task, nobody is signed in
    exprs = goal.actions[0].arguments if goal.actions else {}
    direct: dict[str, str] = {}  # by blank, its argument
    built: dict[str, Built] = {}
    computed: dict[str, Expr] = {}
    details: dict[str, AddedArgument] = {}
    for argument, node in call.arguments.items():
        param, form = tool.params[argument], _built(node, types)
        if form is None and argument in exprs and (day := _rounds_a_day(node, types, param)):
            direct[day], computed[argument] = argument, exprs[argument]
        elif form and form.blank and form.blank not in direct:
            direct[form.blank] = argument
        elif form and not form.blank and not form.parts and form.constant == encode(param.default):
            continue
        elif form and all(leaf.blank or _is_implied(goal, tool, leaf) for leaf in _leaves(form)):
            built[argument] = form
        elif argument in exprs and (detail := detail_for(domain, param)):
            details[argument], computed[argument] = detail, exprs[argument]
        else:
            return None
    needed = {*direct, *(leaf.blank for form in built.values() for leaf in _leaves(form) if leaf.blank)}
    around = {name for phrase in goal.say.phrases for name in phrase.names - needed if types[name].table}
    if len(details) > _MOST_DETAILS or any(types[name].kind == "any" for name in needed):
        return None
    blanks = {}
    for name in (name for name in types if name in needed | around):
        words = goal.variables[name].words if name in goal.variables else {}
        words = words or (tool.params[direct[name]].words if name in direct else {})
        blanks[name] = (direct.get(name, ""), value_for(domain, name, types[name], dict(words)))
    wording = _StaffWording(domain, blanks, frozenset(needed), is_question=goal.answer is not None)
    say = wording.bank(goal.say)
    if not say.usable or not (goal.actions or _is_whole(say)):
        return None
    optional = {} if tool.lookup else _optional_details(domain, tool, call.arguments.keys())
    intent = GoalIntent(
        goal.name, tool.name, blanks, {"do": say}, built=built, details=details | optional, goal=goal, computed=computed
    )
    return _with_vague(domain, replace(intent, then=None if details else wording.then(goal), shows=call.shows), wording)


def _is_implied(goal: Goal, tool: ToolSpec, leaf: Built) -> bool:
    """Whether the goal's words give a constant: it is the tool's one switch, or every phrase names it."""
    if isinstance(leaf.constant, bool):
        return sum(not param.type.table for param in tool.params.values() if param.required) == 1
    words = grammar.number(leaf.constant) if isinstance(leaf.constant, int) else normalise(str(leaf.constant))
    return all(f" {words} " in f" {normalise(BLANK.sub('', phrase.source))} " for phrase in goal.say.phrases)


def _optional_details(domain: Domain, tool: ToolSpec, given: Container[str]) -> dict[str, AddedArgument]:
    """The optional parameters that the goal leaves out, and whose declarations say how to draw a value."""
    found = {}
    for param in tool.params.values():
        drawn = None if param.type.table else value_of(param)
        is_drawn = param.type.kind == "bool" or (drawn and drawn.source and not drawn.source.names)
        if is_drawn and not param.required and param.name not in given and (detail := detail_for(domain, param)):
            value = replace(detail.value, source=drawn.source if drawn else None)
            found[param.name] = replace(detail, value=value, optional=True)
    return found


def _is_whole(bank: DerivedBank) -> bool:
    """Whether both splits have a phrase, with no rewording."""
    return all(map(bank.written_for, SPLITS))


def _with_vague(domain: Domain, intent: GoalIntent, wording: "_StaffWording") -> GoalIntent:
    """The goal's own vague phrases if they leave out one argument, or else its phrases with "an order" for a row."""
    assert intent.goal is not None
    params, goal = domain.tools[intent.tool].params, intent.goal
    required = [n for n, (argument, _) in intent.blanks.items() if argument and params[argument].required]
    required = [name for name in required if name != ACTOR]
    ways = [(name, wording.bank(goal.vague, without=name)) for name in required] if goal.vague else []
    if len(rows := [name for name in intent.blanks if name in wording.rows]) == 1 and rows[0] in required:
        ways.append((rows[0], wording.bank(goal.say, unnamed=rows[0])))
    for name, vague in ways if not intent.computed.keys() & intent.details.keys() else ():
        argument, value = intent.blanks[name]
        what = TEXTS("key_of", noun=value.label) if value.table else label_of(domain, params[argument])
        if params[argument].type.kind == "int" and grammar.singular(what) != what:
            what = TEXTS("count_of", things=what)
        if what and _is_whole(vague):
            question = filled(domain.banks(PHRASES)["needs"], "sentence", {"what": what})
            return replace(intent, vague=vague, question=question, lacks=name)
    return intent


@dataclass(frozen=True)
class _StaffWording:
    """Turns a customer's phrases about described rows into the staff's phrases about keys."""

    domain: Domain
    blanks: Mapping[str, tuple[str, Value]]
    needed: frozenset[str]  # the blanks that the call takes; any others name the rows that those belong to
    is_question: bool

    @property
    def rows(self) -> dict[str, Table]:
        return {name: table for name, table in self._keyed.items() if name != ACTOR}

    @property
    def _keyed(self) -> dict[str, Table]:
        return {name: self.domain.tables[value.table] for name, (_, value) in self.blanks.items() if value.table}

    def bank(self, bank: Bank, *, without: str = "", unnamed: str = "") -> DerivedBank:
        """The phrases that say all that is needed but for the blank `without`. The row `unnamed` loses its key."""
        keyed = {name: table for name, table in self._keyed.items() if name != unnamed}
        nouns = variants("some_row", **_forms(self.rows[unnamed].noun)) if unnamed else [""]

        def rewrite(phrase: Phrase) -> list[str]:
            texts = self._relayed(phrase, self.needed - {without}) if without not in phrase.names else []
            texts = [fill(text, {unnamed: noun}) for noun in nouns for text in texts]
            return [text for text in named(texts, keyed) if not STUTTER.match(text)]

        return DerivedBank(bank, rewrite)

    def then(self, goal: Goal) -> Bank | None:
        """Commands about `it`, if the goal takes nothing but one of a customer's rows."""
        if len(self.blanks) != 1 or not any(table.owner for table in self.rows.values()):
            return None
        bank = DerivedBank(goal.say, lambda p: [BLANK.sub(blank_text("it"), t) for t in self._relayed(p, self.needed)])
        return bank if _is_whole(bank) or not self.is_question else None

    def _relayed(self, phrase: Phrase, needed: frozenset[str]) -> list[str]:
        text = phrase.source
        for pattern, plainer in _PLAINER.items():
            text = pattern.sub(plainer, text)
        if not needed - {ACTOR} <= phrase.names <= self.blanks.keys() or grammar.is_sentence(text):
            return []
        if not self._can_fill(text) or not _fits(text, self.rows):
            return []
        opening = _TO_THE_SPEAKER.match(text) if self.is_question else None  # the staff want the answer themselves
        start, person = opening.end() if opening else 0, self.domain.tables[self.domain.actor_table].noun
        return [text[:start] + one for one in _as_staff(text[start:], person, by_key=ACTOR in self.blanks)]

    def _can_fill(self, text: str) -> bool:
        """Filters, tests and loops may look at counts and switches and into records, but not into rows."""
        types = [self.blanks[name][1].type for name in worked_on(text)]
        fit = (one and (one.kind in ("int", "bool") or (one.item or one).fields) for one in types)
        return all(fit) and not _DEEP_PATH.search(text)


def worked_on(text: str) -> frozenset[str]:
    """The values that a template does more with than to put them in a blank."""
    rest = BLANK.sub("", text)
    return Template(rest).names if "{" in rest else frozenset()


def _forms(noun: str) -> dict[str, str]:
    return {"a_noun": grammar.article(noun), "nouns": grammar.plural(noun)}


def _as_staff(text: str, person: str, *, by_key: bool) -> list[str]:
    """The staff's ways to say a customer's phrase, if it survives the change. `by_key` gives the customer a blank."""
    first = FIRST_PERSON.search(text)
    if (first and first[0] not in WORDS["named"]) or _CROWDED.search(text):  # "they" would be nobody yet
        return []
    if not by_key:
        return [third_person(text, name) for name in variants("person", noun=person)]
    if "}} my " in text or f"my {person} " in text:  # two keys, or the noun twice
        return []
    if first:
        return [third_person(text, blank_text(ACTOR))]
    if text.endswith(")"):
        return [f"{TEXTS('for_person_inside', request=text[:-1], name=blank_text(ACTOR))})"]
    way = "for_person_aside" if "," in text else "for_person_again" if " for " in text else "for_person"
    return [TEXTS(way, request=text, name=blank_text(ACTOR))]


def _fits(text: str, rows: Mapping[str, Table]) -> bool:
    """Whether the phrase still makes sense with a noun and a key in the place of each description."""
    for blank in BLANK.finditer(text):
        if table := rows.get(blank[1]):
            before, after = text[: blank.start()].split(), text[blank.end() :].split()
            head = table.noun.split()[-1]
            if before[-1:] in (["the"], ["a"], ["my"]) or after[:1] == [head] or "".join(before[-1:]).endswith(head):
                return False
            if _stands_in(table) and len(before) != 1:
                return False
    return True


def _stands_in(table: Table) -> bool:
    """Whether customers speak of such a row as the thing that it links to: "Biology" for an enrolment."""
    pointers, head = [pointer for pointer in table.described_by if pointer.match], table.noun.split()[-1]
    linked = all("." in expr.source for pointer in pointers for expr in pointer.match.values())
    return bool(pointers) and linked and not any(head in p.source for one in pointers for p in one.say.phrases)
