"""Intents and leads that a domain's own lookups imply, for tools that its `dispatch:` section leaves out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from taskloom.compose.graph import tool_graph
from taskloom.spec import Domain
from taskloom.spec.context import Context, Expr
from taskloom.spec.intents_schema import Intent, Lead, RowCall, Value
from taskloom.spec.schema import Table, ToolSpec
from taskloom.wording import Bank, DerivedBank, grammar
from taskloom.wording.rewording import Role

PHRASES = "dispatch/phrases.yaml"
LITERAL = ("text", "ref", "int", "date", "time")  # kinds whose JSON form a person might type
BLANK = re.compile(r"\{\{\s*(\w+)\s*\}\}")
Rewritten = DerivedBank
_MOOD_ROLES: dict[str, Role] = {"do": "command", "ask": "question", "tell": "clause"}


def filled(bank: Bank, role: Role, /, **parts: str) -> Rewritten:
    """The bank with some blanks replaced by more template text."""
    return Rewritten(bank, lambda phrase: BLANK.sub(lambda blank: parts.get(blank[1], blank[0]), phrase.source), role)


def lookup_intent(domain: Domain, tool: ToolSpec) -> Intent | None:
    lookup, banks = tool.lookup, domain.banks(PHRASES)
    if lookup is None or lookup.how == "search":
        return None
    table = domain.tables[lookup.table]
    if any(table.columns[name].type.kind not in LITERAL for name in lookup.by):
        return None
    blanks = {name: (name, _column_value(domain, table, name, alone=len(lookup.by) == 1)) for name in lookup.by}
    thing = _thing(domain, tool)
    sort = "list" if lookup.how == "list" else "look"  # "the details of the orders" might mean a get of each
    say = {mood: filled(banks[f"{sort}_{mood}"], role, thing=thing) for mood, role in _MOOD_ROLES.items()}
    if len(blanks) != 1:
        return Intent(tool.name, tool.name, blanks, say)
    if lookup.how == "list":
        value = blanks[lookup.by[0]][1]
        rows = _rows_of(domain, table, value.table, "{{ it }}")
        then: Bank | None = filled(banks["list_do"], "command", thing=rows) if value.label else None
        return Intent(tool.name, tool.name, blanks, say, then=then)
    vague = Rewritten(banks["look_vague"], lambda phrase: phrase.render({"noun": table.noun}), "command")
    label = table.columns[lookup.by[0]].label
    what = label if table.noun.split()[-1] in label else f"{table.noun}'s {label}"
    question = filled(banks["which"], "sentence", what=what)
    then = banks["look_then"] if lookup.how == "get" else None
    return Intent(tool.name, tool.name, blanks, say, vague, question, then)


def lookup_leads(domain: Domain, tool: ToolSpec) -> Iterator[Lead]:
    """The edges of the tool graph that leave a `get`: each row that its result names but does not show."""
    lookup = tool.lookup
    if lookup is None or lookup.how != "get":
        return
    table = domain.tables[lookup.table]
    call = RowCall(table.name, None, tool.name, {table.key: _cell(table, table.key)})
    graph = tool_graph(domain)
    shown = sorted(node for node in graph.successors(("tool", tool.name)) if node[1] == table.name)
    for node in shown:
        column = table.columns[node[2]]
        names_one = any(edge["how"] == "names" and not edge["many"] for edge in graph[node].values())
        if names_one and column.type.table and not column.live and column.name not in lookup.embed:
            noun, link = domain.tables[column.type.table].noun, column.label.removesuffix(" id")
            if noun.split()[-1] not in link.split() and column.label == column.name.replace("_", " "):
                continue  # "served by" is no name for a person, unless the column is `called` something that is
            link = noun if link in noun.split() else link
            owned = column.type.table == domain.actor_table and table.owner and table.owner.source == column.name
            frames = domain.banks(PHRASES)["owner" if owned else "linked"]
            say = filled(frames, "noun phrase", link=link, row=f"{{{{ {table.key} }}}}")
            yield Lead(
                f"{tool.name}.{column.name}", call, _cell(table, column.name), column.type.table, say, table.noun
            )


def with_followers(intents: Sequence[Intent], derived: Sequence[Intent]) -> list[Intent]:
    """A derived intent may be followed by any other that is about a row of the same table."""
    tables = {intent: {value.table for _, value in intent.blanks.values() if value.table} for intent in intents}

    def followers(intent: Intent) -> tuple[str, ...]:
        related = (other for other in intents if other.tool != intent.tool and tables[other] & tables[intent])
        return tuple(other.name for other in related)

    return [replace(intent, next=followers(intent)) if intent in derived else intent for intent in intents]


def _cell(table: Table, column: str) -> Expr:
    def run(context: Context, variables: Mapping[str, str]) -> object:
        return context.cell(table.name, variables["row"], column)

    return Expr(column, table.place, table.columns[column].type, run, frozenset(), frozenset({(table.name, column)}))


def _column_value(domain: Domain, table: Table, column: str, *, alone: bool) -> Value:
    """Several columns are read from one row, so that they go together."""
    target = table.name if column == table.key else table.columns[column].type.table
    if target and alone:
        return Value(column, target, label=domain.tables[target].noun)
    return Value(column, table.name, _cell(table, column))


def _rows_of(domain: Domain, table: Table, parent: str, name: str) -> str:
    rows = grammar.plural(table.noun)
    return f"{name}'s {rows}" if parent == domain.actor_table else f"the {rows} for {name}"


def _thing(domain: Domain, tool: ToolSpec) -> str:
    """What a lookup finds, as template text: "order {{ id }}", "the orders of customer {{ customer }}"."""
    assert tool.lookup is not None
    table, many = domain.tables[tool.lookup.table], tool.lookup.how == "list"
    if tool.lookup.how == "get":
        return f"{table.noun} {{{{ {table.key} }}}}"
    columns = [table.columns[name] for name in tool.lookup.by]
    head = grammar.plural(table.noun) if many else table.noun
    if not columns:
        return f"all the {head}"
    if many and len(columns) == 1 and (parent := columns[0].type.table):
        return _rows_of(domain, table, parent, f"{domain.tables[parent].noun} {{{{ {columns[0].name} }}}}")
    if many and len(columns) == 1 and columns[0].type.kind == "date":
        return f"the {head} for {{{{ {columns[0].name} }}}}"
    link = "for" if len(columns) == 1 and columns[0].type.table else "with"
    labels = [domain.tables[c.type.table].noun if link == "for" else c.label.removesuffix(" id") for c in columns]
    given = (f"{label} {{{{ {column.name} }}}}" for label, column in zip(labels, columns, strict=True))
    return f"the {head} {link} {grammar.listed(given)}"
