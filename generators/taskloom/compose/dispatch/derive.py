"""Intents and leads that a domain's own lookups and goals imply, for tools that its `dispatch:` section leaves out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from taskloom.compose.dispatch.english import FIRST_PERSON, TEXTS, WORDS, row_names, third_person, variants
from taskloom.compose.graph import views_of
from taskloom.spec import Domain
from taskloom.spec.context import Context, Expr
from taskloom.spec.goals import Goal
from taskloom.spec.intents_schema import Intent, Lead, RowCall, Value
from taskloom.spec.schema import Effect, Lookup, Table, ToolSpec
from taskloom.wording import Bank, DerivedBank, Phrase, grammar
from taskloom.wording.rewording import Role

PHRASES = "dispatch/phrases.yaml"
ACTOR = "actor"
BLANK = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_LITERAL = ("text", "ref", "int", "date", "time")  # kinds whose JSON form a person might type
_MOOD_ROLES: dict[str, Role] = {"do": "command", "ask": "question", "tell": "clause"}
_CROWDED = re.compile(r"\bme \{\{|\bmy (\w+ )?\w+'s")  # a name there gives two keys or two possessives in a row


@dataclass(frozen=True, eq=False)
class GoalIntent(Intent):
    """An intent from a service goal. Its blanks are the goal's variables, which are picked for one customer."""

    goal: Goal | None = None


def filled(bank: Bank, role: Role, /, *ways: Mapping[str, str]) -> DerivedBank:
    """The bank with some blanks replaced by more template text, in the first of these ways that suits each phrase."""
    return DerivedBank(bank, lambda phrase: [_fill(phrase.source, parts) for parts in ways], role)


def _fill(text: str, parts: Mapping[str, str]) -> str:
    return BLANK.sub(lambda blank: parts.get(blank[1], blank[0]), text)


def _named(texts: Sequence[str], rows: Mapping[str, Table]) -> list[str]:
    """The texts with a noun before each row's blank, and then with one row at a time named in another way."""
    names = {name: row_names(table, table.noun, _blank(name)) for name, table in rows.items()}
    plain = {name: ways[0] for name, ways in names.items()}
    others = sorted((at, name, way) for name, ways in names.items() for at, way in enumerate(ways) if at)
    return [_fill(text, plain) for text in texts] + [
        _fill(text, {**plain, name: way}) for _, name, way in others for text in texts if f"{_blank(name)}'" not in text
    ]


def _blank(name: str) -> str:
    return "{{ " + name + " }}"


def is_listing(domain: Domain, intent: Intent) -> bool:
    """Whether it lists rows, so that its words already hold one link: "the tickets for ..."."""
    lookup = domain.tools[intent.tool].lookup
    return lookup is not None and lookup.how == "list"


def lookup_intent(domain: Domain, tool: ToolSpec) -> Intent | None:
    lookup, banks = tool.lookup, domain.banks(PHRASES)
    if lookup is None or lookup.how == "search":
        return None
    table = domain.tables[lookup.table]
    if any(table.columns[name].type.kind not in _LITERAL for name in lookup.by):
        return None
    blanks = {name: (name, _column_value(domain, table, name, alone=len(lookup.by) == 1)) for name in lookup.by}
    sort = "list" if lookup.how == "list" else "look"  # "the details of the orders" might mean a get of each
    things = [{"thing": thing} for thing in _things(domain, lookup)]
    say = {mood: filled(banks[f"{sort}_{mood}"], role, *things) for mood, role in _MOOD_ROLES.items()}
    intent = Intent(tool.name, tool.name, blanks, say)
    if len(blanks) != 1:
        return intent
    column = table.columns[lookup.by[0]]
    if lookup.how == "list":
        then = filled(banks["list_do"], "command", *({"thing": one} for one in _things(domain, lookup, _blank("it"))))
        return replace(intent, then=then) if column.type.table else intent
    names_row = table.noun.split()[-1] in column.label
    what = column.label if names_row else TEXTS("column_of", noun=table.noun, label=column.label)
    return replace(
        intent,
        vague=DerivedBank(banks["look_vague"], lambda phrase: [phrase.render({"noun": table.noun})], "command"),
        question=filled(banks["which"], "sentence", {"what": what}),
        then=banks["look_then"] if lookup.how == "get" else None,
    )


def _column_value(domain: Domain, table: Table, column: str, *, alone: bool) -> Value:
    """Several columns are read from one row, so that they go together."""
    target = table.name if column == table.key else table.columns[column].type.table
    if target and alone:
        return Value(column, target, label=domain.tables[target].noun)
    return Value(column, table.name, _cell(table, column))


def _cell(table: Table, column: str) -> Expr:
    def run(context: Context, variables: Mapping[str, str]) -> object:
        return context.cell(table.name, variables["row"], column)

    return Expr(column, table.place, table.columns[column].type, run, frozenset(), frozenset({(table.name, column)}))


def _things(domain: Domain, lookup: Lookup, name: str = "") -> list[str]:
    """What a lookup finds, as template texts: "order {{ id }}", "the orders for {{ day }}". `name` names a parent."""
    table, many = domain.tables[lookup.table], lookup.how == "list"
    rows, columns = grammar.plural(table.noun) if many else table.noun, [table.columns[one] for one in lookup.by]
    if lookup.how == "get":
        return row_names(table, table.noun, _blank(table.key))
    if len(columns) == 1 and (parent := columns[0].type.table):
        part = "row_for" if not many else "rows_of_person" if parent == domain.actor_table else "rows_for"
        texts = variants(part, rows=rows, name=name or _blank(columns[0].name))
        return texts if name else _named(texts, {columns[0].name: domain.tables[parent]})
    if len(columns) == 1 and many and columns[0].type.kind == "date":
        return variants("rows_for", rows=rows, name=_blank(columns[0].name))
    values = grammar.spoken([f"{column.label.removesuffix(' id')} {_blank(column.name)}" for column in columns])
    return variants("all_rows" if not columns else "rows_with" if many else "row_with", rows=rows, values=values)


def lookup_leads(domain: Domain, tool: ToolSpec) -> Iterator[Lead]:
    """The edges of the tool graph that leave a `get`: each row that its result names but does not show."""
    lookup = tool.lookup
    if lookup is None or lookup.how != "get":
        return
    table = domain.tables[lookup.table]
    call = RowCall(table.name, None, tool.name, {table.key: _cell(table, table.key)})
    for column in (table.columns[name] for name in sorted(views_of(domain, tool.name)[0].columns)):
        if not (target := column.type.table) or column.live or column.name in (table.key, *lookup.embed):
            continue
        noun, link = domain.tables[target].noun, column.label.removesuffix(" id")
        # "served by" is no name for a person, unless the column is `called` something that is.
        if noun.split()[-1] in link.split() or column.label != column.name.replace("_", " "):
            owned = target == domain.actor_table and table.owner and table.owner.source == column.name
            frames = domain.banks(PHRASES)["owner" if owned else "linked"]
            parts = {"link": noun if link in noun.split() else link, "row": _blank(table.key)}
            say = filled(frames, "noun phrase", parts)
            yield Lead(f"{tool.name}.{column.name}", call, _cell(table, column.name), target, say, table.noun)


def goal_intent(domain: Domain, goal: Goal) -> Intent | None:
    """A goal of one call, in those of its phrasings that can spell out every argument and say nothing else."""
    if len(goal.actions) != 1 or goal.actions[0].each or goal.actions[0].when or domain.actor is None:
        return None
    tool, blanks = domain.tools[goal.actions[0].tool], {}
    for argument, expr in goal.actions[0].arguments.items():
        name, type_ = expr.source.strip(), tool.params[argument].type
        if (name not in goal.variables and name != ACTOR) or type_.kind not in _LITERAL:
            return None
        if type_.values and (tool.params[argument].words or goal.variables[name].words):  # its phrases expect the words
            return None
        label, free = domain.tables[type_.table].noun if type_.table else "", type_.kind == "text" and not type_.values
        blanks[name] = (argument, Value(name, type_.table, label=label, prose=free, quoted=free))
    rows = {name: domain.tables[value.table] for name, (_, value) in blanks.items() if value.table and name != ACTOR}
    person = domain.tables[domain.actor_table].noun

    def relayed(phrase: Phrase) -> list[str]:
        is_plain = phrase.names == blanks.keys() - {ACTOR} and "{" not in BLANK.sub("", phrase.source)
        return _as_staff(phrase.source, person, by_key=ACTOR in blanks) if is_plain and _fits(phrase, rows) else []

    keyed = {name: domain.tables[value.table] for name, (_, value) in blanks.items() if value.table}
    say = DerivedBank(goal.say, lambda phrase: _named(relayed(phrase), keyed))
    if not say.usable or _needs_actor(tool.effects):
        return None
    alone = len(blanks) == len(rows) == 1 and all(table.owner for table in rows.values())
    then = DerivedBank(goal.say, lambda p: [BLANK.sub(_blank("it"), text) for text in relayed(p)]) if alone else None
    return GoalIntent(goal.name, tool.name, blanks, {"do": say}, then=then, goal=goal)


def _as_staff(text: str, person: str, *, by_key: bool = False) -> list[str]:
    """The staff's ways to say a customer's phrase, if it survives the change. `by_key` gives the customer a blank."""
    first = FIRST_PERSON.search(text)
    if (first and first[0] not in WORDS["named"]) or _CROWDED.search(text):  # "they" would be nobody yet
        return []
    if not by_key:
        return [third_person(text, name) for name in variants("person", noun=person)]
    if "}} my " in text or f"my {person} " in text:  # two keys, or the noun twice
        return []
    if first:
        return [third_person(text, _blank(ACTOR))]
    return [] if "," in text else [TEXTS("for_person", request=text, name=_blank(ACTOR))]  # it would cling to the aside


def _fits(phrase: Phrase, rows: Mapping[str, Table]) -> bool:
    """Whether the phrase still makes sense with a noun and a key in the place of each description."""
    for blank in BLANK.finditer(phrase.source):
        if table := rows.get(blank[1]):
            before, after = phrase.source[: blank.start()].split(), phrase.source[blank.end() :].split()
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


def _needs_actor(effects: Sequence[Effect]) -> bool:
    """Whether a tool reads who is signed in. In a dispatch task, nobody is."""
    exprs = (expr for effect in effects for expr in (effect.target, *effect.values.values()) if expr)
    inner = (_needs_actor((*effect.body, *effect.otherwise)) for effect in effects)
    return any(re.search(rf"\b{ACTOR}\b", expr.source) for expr in exprs) or any(inner)


def with_followers(intents: Sequence[Intent], derived: Sequence[Intent]) -> list[Intent]:
    """A derived intent may be followed by any other that is about a row of the same table."""
    tables = {intent: {value.table for _, value in intent.blanks.values() if value.table} for intent in intents}

    def followers(intent: Intent) -> tuple[str, ...]:
        related = (other for other in intents if other.tool != intent.tool and tables[other] & tables[intent])
        return tuple(other.name for other in related)

    return [replace(intent, next=followers(intent)) if intent in derived else intent for intent in intents]
