"""Intents and leads that a domain's own reads imply, for tools that its `dispatch:` section leaves out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from taskloom.compose.dispatch.english import TEXTS, row_names, variants
from taskloom.compose.dispatch.spoken import label_of, value_for
from taskloom.compose.graph import views_of
from taskloom.runtime.acts import only_looks
from taskloom.spec import Domain
from taskloom.spec.context import Context, Expr
from taskloom.spec.intents import value_of
from taskloom.spec.intents_schema import AddedArgument, Intent, Lead, RowCall, Value
from taskloom.spec.schema import Column, Lookup, Param, Table, ToolSpec
from taskloom.spec.types import Type
from taskloom.wording import Bank, DerivedBank, Phrase, grammar
from taskloom.wording.rewording import Role

PHRASES = "dispatch/phrases.yaml"
ACTOR = "actor"
BLANK = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_MOOD_ROLES: dict[str, Role] = {"do": "command", "ask": "question", "tell": "clause"}
_UNSAID = ("bool", "record", "any")  # kinds of value that cannot stand after a column's name
STUTTER = re.compile(r"(\w+) (?:me )?\1\b")  # "show me show S-1"
_LONGEST_QUERY = 5  # words
_SORTS = {"ref": "row", "int": "number", "decimal": "number", "money": "number", "date": "day", "bool": "yes"}
# The subject of a description's first sentence: "Get the free seats of a show", "What a booking would refund".
_SUBJECT = re.compile(
    r"(?:(?:Get|List|Count|Find|Show|Return|Quote|Give|Check|Calculate|Work out|Look up)s? |(?=[A-Z]))"
    r"((?i:the|an?|each|what|how|whether|which) [^{}]*?)(?:\.(?: |$)|$)"
)


def filled(bank: Bank, role: Role, /, *ways: Mapping[str, str]) -> DerivedBank:
    """The bank with some blanks replaced by more template text, in the first of these ways that suits each phrase."""

    def rewrite(phrase: Phrase) -> list[str]:
        return [text for parts in ways if not STUTTER.match(text := fill(phrase.source, parts))]

    return DerivedBank(bank, rewrite, role)


def fill(text: str, parts: Mapping[str, str]) -> str:
    return BLANK.sub(lambda blank: parts.get(blank[1], blank[0]), text)


def named(texts: Sequence[str], rows: Mapping[str, Table]) -> list[str]:
    """The texts with a noun before each row's blank, and then with one row at a time named in another way."""
    names = {name: row_names(table, table.noun, blank_text(name)) for name, table in rows.items()}
    plain = {name: ways[0] for name, ways in names.items()}
    others = sorted((at, name, way) for name, ways in names.items() for at, way in enumerate(ways) if at)
    return [fill(text, plain) for text in texts] + [
        fill(text, {**plain, name: way})
        for _, name, way in others
        for text in texts
        if f"{blank_text(name)}'" not in text
    ]


def blank_text(name: str) -> str:
    return "{{ " + name + " }}"


def is_listing(domain: Domain, intent: Intent) -> bool:
    """Whether it lists rows, so that its words already hold one link: "the tickets for ..."."""
    lookup = domain.tools[intent.tool].lookup
    return lookup is not None and lookup.how == "list"


def detail_for(domain: Domain, param: Param) -> AddedArgument | None:
    """How to say an argument after a phrase, if there is a word for it."""
    type_, label = param.type, label_of(domain, param)
    value = value_for(domain, param.name, type_, dict(param.words))
    sort = _SORTS.get(type_.kind, "value")
    if table := (type_.item or type_).table:  # "the onward train" has to be said, but "the train" goes without saying
        noun = domain.tables[table].noun
        sort = "row" if {label, grammar.singular(label)} & {noun, noun.split()[-1]} else "role"
    elif type_.kind == "int" and " " not in label and grammar.singular(label) != label:
        sort = "count"
    elif (sort == "day" and label != TEXTS("label_date")) or (sort == "number" and grammar.singular(label) != label):
        sort = "value"
    return AddedArgument(value, label, f"with_{sort}") if label and type_.kind != "any" else None


def read_intent(domain: Domain, tool: ToolSpec, offered: Sequence[ToolSpec]) -> Intent | None:
    """A read in plain words. Of several lookups that take the same values, only the fullest is asked for so."""
    lookup = tool.lookup
    if lookup is None:
        return _described(domain, tool) if only_looks(domain, tool.name) and not tool.effects else None
    alike = [one.lookup for one in offered if one.lookup and _asked_as(one.lookup) == _asked_as(lookup)]
    fullest = max(alike, key=lambda one: len(one.show) + len(one.embed))
    table = domain.tables[lookup.table]
    if any(_one_of(table.columns[name]).kind in _UNSAID for name in lookup.by):
        return None
    if fullest is not lookup:
        return _part_of_row(domain, tool, lookup, fullest) if lookup.how == "get" else None
    intent = _search(domain, tool, lookup) if lookup.how == "search" else _lookup(domain, tool, lookup)
    columns = [table.columns[name] for name in lookup.optional if lookup.how in ("list", "search")]
    filters = {one.name: _filter(domain, table, one) for one in columns if _one_of(one).kind not in ("record", "any")}
    return replace(intent, details=filters)


def _asked_as(lookup: Lookup) -> tuple[object, ...]:
    return lookup.how, lookup.table, frozenset(lookup.by)


def _one_of(column: Column) -> Type:
    return column.type.item or column.type


def _say(domain: Domain, sort: str, things: Sequence[str]) -> dict[str, Bank]:
    banks, ways = domain.banks(PHRASES), [{"thing": thing} for thing in things]
    return {mood: filled(banks[f"{sort}_{mood}"], role, *ways) for mood, role in _MOOD_ROLES.items()}


def _filter(domain: Domain, table: Table, column: Column) -> AddedArgument:
    type_, label = _one_of(column), column.label.removesuffix(" id")
    value = _column_value(domain, table, column.name, alone=False)
    sort = "value" if type_.kind != "bool" else "yes"
    if type_.table:
        noun = domain.tables[type_.table].noun
        value, sort = replace(value, label=noun), "row" if label in noun else "role"
    elif type_.kind == "date" and sum(one.type.kind == "date" for one in table.columns.values()) == 1:
        sort = "day"
    return AddedArgument(value, label, f"only_{sort}", optional=True)


def _search(domain: Domain, tool: ToolSpec, lookup: Lookup) -> Intent:
    table = domain.tables[lookup.table]
    cell = _cell(table, lookup.within[0])

    def query(context: Context, variables: Mapping[str, str]) -> str:
        words = str(cell(context, variables) or "").split()
        return " ".join(words) if len(words) <= _LONGEST_QUERY else max(words, key=len).strip(".,;:!?")

    blanks = {"query": ("query", Value("query", table.name, replace(cell, run=query), prose=True, quoted=True))}
    blanks |= {name: (name, _column_value(domain, table, name, alone=False)) for name in lookup.by}
    things = _things(domain, lookup) if lookup.by else variants("searched", rows=grammar.plural(table.noun))
    return Intent(tool.name, tool.name, blanks, _say(domain, "search", things))


def _part_of_row(domain: Domain, tool: ToolSpec, lookup: Lookup, fullest: Lookup) -> Intent | None:
    """A `get` that is asked for by what it shows and the fullest one does not."""
    table = domain.tables[lookup.table]
    own = [table.columns[name].label for name in lookup.show if name not in fullest.show]
    own += [name.replace("_", " ") for name in lookup.embed if name not in (*fullest.embed, *lookup.show)]
    things = [TEXTS("part_of", part=grammar.listed(own[:2]), row=row) for row in _things(domain, lookup)]
    blanks = {table.key: (table.key, _column_value(domain, table, table.key, alone=True))}
    return Intent(tool.name, tool.name, blanks, _say(domain, "result", things)) if own else None


def _described(domain: Domain, tool: ToolSpec) -> Intent | None:
    """A read that works something out, in the words of its description, with "show S-1" for "a show"."""
    if not (subject := _SUBJECT.match(tool.description)):
        return None
    text, blanks, details = subject[1][0].lower() + subject[1][1:], {}, {}
    for param in (param for param in tool.params.values() if param.required):
        drawn, detail = value_of(param), detail_for(domain, param)
        if drawn is None or detail is None or (drawn.source and drawn.source.names):
            return None
        value = replace(detail.value, source=drawn.source)
        mention = re.compile(rf"\b(?:an?|one|the) {re.escape(value.label)}\b|\bthis one\b")
        if value.table and mention.search(text):
            text = mention.sub(blank_text(param.name), text, count=1)
            blanks[param.name] = (param.name, value)
        else:
            details[param.name] = replace(detail, value=value)
    rows = {name: domain.tables[value.table] for name, (_, value) in blanks.items()}
    if len(details) > 1 or len({table.name for table in rows.values()}) < len(rows):
        return None
    return Intent(tool.name, tool.name, blanks, _say(domain, "result", named([text], rows)), details=details)


def _lookup(domain: Domain, tool: ToolSpec, lookup: Lookup) -> Intent:
    table, banks = domain.tables[lookup.table], domain.banks(PHRASES)
    blanks = {name: (name, _column_value(domain, table, name, alone=len(lookup.by) == 1)) for name in lookup.by}
    sort = "list" if lookup.how == "list" else "look"  # "the details of the orders" might mean a get of each
    intent = Intent(tool.name, tool.name, blanks, _say(domain, sort, _things(domain, lookup)))
    if len(blanks) != 1:
        return intent
    column = table.columns[lookup.by[0]]
    if lookup.how == "list":
        then = filled(
            banks["list_do"], "command", *({"thing": one} for one in _things(domain, lookup, blank_text("it")))
        )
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
    type_, words = _one_of(table.columns[column]), table.columns[column].words
    is_spelt = type_.kind in ("text", "ref") and not type_.values
    return Value(column, table.name, _cell(table, column), type=None if is_spelt else type_, words=words)


def _cell(table: Table, column: str) -> Expr:
    def run(context: Context, variables: Mapping[str, str]) -> object:
        cell = context.cell(table.name, variables["row"], column)
        return next(iter(cell), None) if isinstance(cell, list) else cell  # a lookup takes one item of a list

    return Expr(column, table.place, table.columns[column].type, run, frozenset(), frozenset({(table.name, column)}))


def _things(domain: Domain, lookup: Lookup, name: str = "") -> list[str]:
    """What a lookup finds, as template texts: "order {{ id }}", "the orders for {{ day }}". `name` names a parent."""
    table, many = domain.tables[lookup.table], lookup.how in ("list", "search")
    rows, columns = grammar.plural(table.noun) if many else table.noun, [table.columns[one] for one in lookup.by]
    if lookup.how == "get":
        return row_names(table, table.noun, blank_text(table.key))
    if len(columns) == 1 and (parent := columns[0].type.table):
        part = "row_for" if not many else "rows_of_person" if parent == domain.actor_table else "rows_for"
        texts = variants(part, rows=rows, name=name or blank_text(columns[0].name))
        return texts if name else named(texts, {columns[0].name: domain.tables[parent]})
    if len(columns) == 1 and many and columns[0].type.kind == "date":
        return variants("rows_for", rows=rows, name=blank_text(columns[0].name))
    values = grammar.spoken([f"{column.label.removesuffix(' id')} {blank_text(column.name)}" for column in columns])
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
            parts = {"link": noun if link in noun.split() else link, "row": blank_text(table.key)}
            say = filled(frames, "noun phrase", parts)
            yield Lead(f"{tool.name}.{column.name}", call, _cell(table, column.name), target, say, table.noun)
