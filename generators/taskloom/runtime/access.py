"""Which rows an agent may read while it serves one customer."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from taskloom.caching import memoised
from taskloom.errors import Refusal
from taskloom.spec import Domain
from taskloom.spec.context import Context, EvaluationError
from taskloom.spec.schema import Lookup, ToolSpec
from taskloom.spec.types import rows_in
from taskloom.wording import Texts

TEXTS = Texts("tools/lookups.yaml")


class Access(NamedTuple):
    """The rows that are open to an agent: those that nobody owns, and the customer's once they are `identified`."""

    domain: Domain
    context: Context
    identified: bool

    def allows(self, table: str, key: str) -> bool:
        owner = self.domain.tables[table].owner
        if owner is None or self.context.state.get(table, key) is None:
            return True
        try:
            return self.identified and owner(self.context, {"row": key}) in (self.context.actor, None)
        except EvaluationError:  # a ref on the way to its owner is empty, so it is nobody's
            return True

    def check_read(self, tool: ToolSpec, values: Mapping[str, Any]) -> None:
        """Refuse a read that names someone else's row, or that is about customers' rows and comes too early."""
        named = [(param, row) for name, param in tool.params.items() for row in rows_in(param.type, values.get(name))]
        if not self.identified and _is_personal(self.domain, tool, [table for _, (table, _) in named]):
            raise Refusal(TEXTS("not_identified", who=self._who))
        for param, (table, key) in named:
            if not param.anyone and not self.allows(table, key):
                raise Refusal(TEXTS("not_theirs", noun=self.domain.tables[table].noun, key=key, who=self._who))

    def among(self, lookup: Lookup, keys: Sequence[str]) -> Sequence[str]:
        """Those of the rows that a lookup has found which it may show."""
        if self.domain.tables[lookup.table].owner is None or is_published(self.domain, lookup):
            return keys
        return [key for key in keys if self.allows(lookup.table, key)]

    @property
    def _who(self) -> str:
        return self.domain.actor.called if self.domain.actor else ""


@memoised
def is_published(domain: Domain, lookup: Lookup) -> bool:
    """Whether it lists what customers have added to a public row without saying who: a product's reviews, say."""
    table = domain.tables[lookup.table]
    types = {name: column.type.item or column.type for name, column in table.columns.items()}
    refs = {name: domain.tables[type_.table] for name, type_ in types.items() if type_.table and name != table.key}
    used = (*lookup.by, *lookup.optional, *lookup.show)
    return (
        lookup.how == "list"
        and table.name != domain.actor_table
        and any(name in refs for name in lookup.by)
        and not lookup.embed
        and not any(refs[name].owner for name in used if name in refs)
    )


def _is_personal(domain: Domain, tool: ToolSpec, named: Sequence[str]) -> bool:
    """Whether a read is about customers' rows. `named` are the tables of the rows among its arguments."""
    tables = list(named)
    if tool.lookup and not is_published(domain, tool.lookup):
        tables.append(tool.lookup.table)
    if tool.returns:
        type_ = tool.returns.type.item or tool.returns.type
        tables += [domain.actor_table if "actor" in tool.returns.names else type_.table]
    return any(domain.tables[table].owner for table in tables if table)
