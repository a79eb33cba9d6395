"""Warnings that follow from a spec alone."""

from collections.abc import Iterator, Mapping

from taskloom.authoring.boundaries import unpinned_boundaries
from taskloom.authoring.ruletext import unstated_tests
from taskloom.authoring.unused import unused_banks
from taskloom.compose import kind_named
from taskloom.compose.graph import tool_graph
from taskloom.spec import KINDS, Domain
from taskloom.spec.misuse import RANDOM_ADVICE, random_in_play
from taskloom.spec.schema import Column, Table, ToolSpec, ValueSource
from taskloom.splits import SPLITS
from taskloom.wording import Bank
from taskloom.world.slots import Slots

_FEWEST_ENTRIES = 3  # of a pool, in each split
_ADVICE = "add phrases to avoid this"


def lint(domain: Domain) -> Iterator[str]:
    yield from _unsupplied(domain)
    yield from _small_pools(domain)
    yield from _thin_banks(domain)
    yield from unpinned_boundaries(domain)
    yield from unstated_tests(domain)
    yield from _ownerless(domain)
    yield from unused_banks(domain)
    yield from dict.fromkeys(f"{expr.place}: {RANDOM_ADVICE}" for _, expr in random_in_play(domain))


def bank_notes(domain: Domain) -> Iterator[str]:
    """The banks that were written with no phrase for one split, and what that split uses."""
    for bank in domain.own_banks:
        if bank.reworded:
            moves = " and ".join(f'"{move.original.source}" as "{move.phrase.source}"' for move in bank.reworded)
            split = bank.reworded[0].phrase.split
            yield f"{bank.place}: this bank has no {split} phrase, so {split} takes {moves}; {_ADVICE}"
        elif bank.split_by_position:
            yield (
                f"{bank.place}: this bank lacks a split, so each fourth value is eval, "
                f"and another bank may give it to train; {_ADVICE}"
            )
    for bank in domain.template_overrides():
        for split in (split for split in SPLITS if not bank.written_for(split)):
            yield f"{bank.place}: this bank has no {split} phrase, so {split} uses the bundled bank"


def _unsupplied(domain: Domain) -> Iterator[str]:
    """A warning for each argument that no lookup can supply.

    It walks the tool graph forwards from the keys that a person knows. A dispatch request spells out its own.
    """
    kinds = {kind.name for kind in map(kind_named, KINDS) if not kind.grades_calls and kind.goals(domain)}
    waiting = [tool for tool in domain.tools.values() if kinds.intersection(domain.apps[tool.app].kinds)]
    known = {domain.actor.table} if domain.actor else set()
    known.update(table for app in domain.apps.values() for table in app.tables)
    for table in domain.tables.values():
        if any(expr.source == table.key for pointer in table.described_by for expr in pointer.match.values()):
            known.add(table.name)
    graph = tool_graph(domain)
    while ready := [tool for tool in waiting if known.issuperset(_needs(tool).values())]:
        waiting = [tool for tool in waiting if tool not in ready]
        known.update(table for tool in ready if tool.returns for table, _ in tool.returns.reads)
        for node in (node for tool in ready for node in graph.successors(("tool", tool.name))):
            known.update(to[1] for to, edge in graph[node].items() if edge["how"] == "names")
            if node[2] == domain.tables[node[1]].key:
                known.add(node[1])
    for tool in waiting:
        for name, wanted in _needs(tool).items():
            if wanted not in known:
                yield (
                    f'{tool.place}: nothing supplies the argument "{name}" of {tool.name}: no tool within reach shows '
                    f"a key of {wanted}; add a find, list or search, or a described_by that matches the key"
                )


def _needs(tool: ToolSpec) -> dict[str, str]:
    tables = {param.name: (param.type.item or param.type).table for param in tool.params.values() if param.required}
    return {name: table for name, table in tables.items() if table}


def _ownerless(domain: Domain) -> Iterator[str]:
    """A warning for each table that has no owner, although its rows belong to the actor or to the actor's rows."""
    owners = {name: table.owner.source for name, table in domain.tables.items() if table.owner}
    waiting = [table for table in domain.tables.values() if domain.goals and not (table.owner or table.public)]
    while found := [(table, ref) for table in waiting if (ref := _owning_ref(table, owners))]:
        for table, ref in found:
            waiting.remove(table)
            above = owners[ref.type.table]
            owners[table.name] = ref.name if above == "row" else f"{ref.name}.{above}"
            yield (
                f"{table.place}: {table.name} has no owner, so anyone may read and change another's rows and still "
                f"pass; add owner: {owners[table.name]}, or owner: null if the rows are public"
            )


def _owning_ref(table: Table, owners: Mapping[str, str]) -> Column | None:
    refs = [column for column in table.stored if column.type.table in owners]
    return min(refs, key=lambda column: (column.name != table.per, column.nullable), default=None)


def _sources(domain: Domain) -> Iterator[tuple[str, ValueSource | None]]:
    for table in domain.tables.values():
        yield from ((f"{table.place}: {table.name}.{name}", column.source) for name, column in table.columns.items())
    for tool in domain.tools.values():
        yield from ((f"{tool.place}: {name} of {tool.name}", param.source) for name, param in tool.params.items())
    for goal in domain.goals.values():
        for name, variable in goal.variables.items():
            yield (
                f"{domain.locate(('goals', goal.name, 'pick', name))}: {name} of the goal {goal.name}",
                variable.source,
            )
    for name, value in domain.intents.values.items():
        yield f"{domain.locate(('dispatch', 'values', name))}: the dispatch value {name}", value.source


def _small_pools(domain: Domain) -> Iterator[str]:
    seen: set[tuple[str, ...]] = set()
    for where, source in _sources(domain):
        for pool in (source, *source.cases.values()) if source else ():
            if pool.how == "pool" and pool.open and pool.options not in seen:
                seen.add(pool.options)
                count, split = min((sum(map(Slots(domain, split).owns, pool.options)), split) for split in SPLITS)
                if count < _FEWEST_ENTRIES:
                    yield (
                        f"{where} has a pool of {len(pool.options)}, too small to split: {split} gets {count}; "
                        "add entries, or set open: false"
                    )


def _thin_banks(domain: Domain) -> Iterator[str]:
    """A warning for each bank that has four phrases only by repeating some."""
    for bank in domain.own_banks:
        if not bank.shared and (count := _different(bank)) < 4:
            yield (
                f'{bank.place}: the bank that starts with "{bank.phrases[0].source}" has only {count} different '
                "phrases, too few to split; it needs 4"
            )


def _different(bank: Bank) -> int:
    return len({phrase.source for phrase in bank.phrases})
