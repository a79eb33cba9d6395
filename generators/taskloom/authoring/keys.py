"""The note that `check` gives for a table whose keys are shared between the splits without the spec saying so."""

from collections.abc import Iterator

from taskloom.spec import Domain
from taskloom.spec.schema import Table
from taskloom.spec.sharing import tables_with_shared_keys


def undeclared_shared_keys(domain: Domain) -> Iterator[str]:
    for table in tables_with_shared_keys(domain):
        if not table.columns[table.key].declared_shared:
            yield (
                f"{table.place}: the keys of {table.name} are not open, so train and eval may hold the same ones; "
                f"{_remedy(table)}, or set open: false on {table.key} to share them"
            )


def _remedy(table: Table) -> str:
    source = table.columns[table.key].source
    if source and source.how == "item":
        return "set open: true to split the rows by their key"
    if source and source.can_be_split:
        return "set open: true to split them"
    return "give them a pattern"
