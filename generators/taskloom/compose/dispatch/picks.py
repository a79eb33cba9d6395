"""Chooses one row of a listed result by a ranking that its table is `described_by`: "their next trip"."""

import re
from dataclasses import dataclass

from taskloom.compose.describe import Description
from taskloom.compose.dispatch.derive import BLANK
from taskloom.compose.dispatch.english import third_person, variants
from taskloom.compose.graph import views_of
from taskloom.spec import Domain
from taskloom.spec.context import Context, Expr
from taskloom.spec.schema import Lookup, Pointer, ToolSpec
from taskloom.wording import Bank, DerivedBank, Phrase

_NAME = re.compile(r"(?<![\w.'])[a-z_]\w*(?:\.\w+)*(?![\w'(])")
_OPERATORS = ("and", "or", "not", "in")
_STATUS = "status"


@dataclass(frozen=True, eq=False)
class Pick:
    """A lookup that lists the rows of `target` that belong to one row of `source`, and a ranking of them."""

    tool: str
    lookup: Lookup
    source: str
    target: str
    pointer: Pointer
    say: Bank  # with a blank for the source, or else about a customer who has just come up: "their ..."

    def description(self, domain: Domain, parent: str) -> Description:
        """The ranking, as a query on the rows of one parent."""
        equal = {self.lookup.by[0]: parent}
        return Description(domain, domain.tables[self.target], "", lambda c: c.select(self.target, equal), self.pointer)


def names_in(expr: Expr | None) -> list[str]:
    """The names and dotted paths that an expression reads."""
    return [name for name in _NAME.findall(expr.source) if name not in _OPERATORS] if expr else []


def picks_of(domain: Domain, tool: ToolSpec) -> list[Pick]:
    """The rankings that can be worked out from this list alone."""
    lookup = tool.lookup
    if lookup is None or lookup.how != "list" or len(lookup.by) != 1:
        return []
    table, shown = domain.tables[lookup.table], views_of(domain, tool.name)[0].columns
    parent, picks = table.columns[lookup.by[0]].type, []
    names = ["", *variants("person", noun=domain.tables[domain.actor_table].noun)] if domain.actor else [""]

    def relayed(phrase: Phrase) -> list[str]:
        return [BLANK.sub(f"{{{{ {lookup.by[0]} }}}}", third_person(phrase.source, name)) for name in names]

    for pointer in table.described_by if parent.kind == "ref" and table.key in shown else ():
        if not pointer.rank or not {*names_in(pointer.rank), *names_in(pointer.where)} <= {*shown}:
            continue
        if pointer.sources == {lookup.by[0]} or (not pointer.match and parent.table == domain.actor_table):
            say = DerivedBank(pointer.say, relayed)
            picks += [Pick(tool.name, lookup, parent.table, table.name, pointer, say)] if say.usable else []
    return picks


def choose(context: Context, domain: Domain, pick: Pick, parent: str) -> str | None:
    """The row that is meant, if there is no tie and no doubt whether rows that are over and done with count."""
    description = pick.description(domain, parent)
    compared = description.unranked(context)
    best = description.ranked(context, compared)
    if len(best) != 1 or len(compared) < 2 or len(description.candidates(context)) > pick.lookup.page:
        return None
    status = domain.tables[pick.target].columns.get(_STATUS)
    if status and status.type.values and _STATUS not in names_in(pick.pointer.where):
        return best[0] if context.cell(pick.target, best[0], _STATUS) == status.type.values[0] else None
    return best[0]
