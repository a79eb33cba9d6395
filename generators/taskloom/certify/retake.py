"""Spares probes the calls that they share with the solution after departing from it.

A tool that touches no file is a function of its arguments and of the rows that it reads. Where both are as they were
in the solution, so is what it does. The policy judges the call anew if the calls that must come first differ.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from taskloom.runtime import Entry, MemoryStore, MemoryWorkspace, Result
from taskloom.runtime.policy import prerequisites
from taskloom.spec.context import State
from taskloom.spec.types import Json, Row
from taskloom.tasks import Episode, Task
from taskloom.world import World


class Witness:
    """Rows that remember what was read of them."""

    def __init__(self, rows: State) -> None:
        self._rows = rows
        self._got: dict[tuple[str, str], Row | None] = {}
        self._listed: dict[str, Sequence[str]] = {}
        self._found: list[tuple[tuple[str, str, Any], Sequence[str]]] = []

    def get(self, table: str, key: str) -> Row | None:
        row = self._got[table, key] = self._rows.get(table, key)
        return row

    def keys(self, table: str) -> Sequence[str]:
        keys = self._listed[table] = self._rows.keys(table)
        return keys

    def where(self, table: str, column: str, value: Any) -> Sequence[str]:
        keys = self._rows.where(table, column, value)
        self._found.append(((table, column, value), keys))
        return keys

    def agrees(self, rows: State) -> bool:
        """Whether the same reads find the same in these rows."""
        for (table, key), row in self._got.items():
            if rows.get(table, key) is not row:
                return False
        for query, keys in self._found:
            if rows.where(*query) != keys:
                return False
        return not self._listed or all(rows.keys(table) == keys for table, keys in self._listed.items())


class Take(NamedTuple):
    """One call of the solution: what it went by, and what it did."""

    arguments: Json
    read: Witness
    groundwork: list[Entry]  # the earlier calls that the policy looks for
    entry: Entry
    result: Result


Takes = dict[tuple[str, int], Take]  # by the tool and the identity of the arguments


class Retake(Episode):
    """With `record`, it runs every call and adds it to `takes`. Without, it runs those that no take covers."""

    def __init__(
        self,
        task: Task,
        world: World,
        store: MemoryStore,
        workspace: MemoryWorkspace,
        takes: Takes,
        record: bool = False,
    ) -> None:
        super().__init__(world, task.setup, task.checks, store, workspace)
        self._takes = takes
        self._record = record

    def call(self, name: str, arguments: Json = None) -> Result:
        store, take = self.store, self._takes.get((name, id(arguments)))
        if self._record and name in self.toolbox and self.toolbox[name].rows_only:
            witness = Witness(store.rows)
            entry, result = self._work_out(name, arguments, witness)
            self._takes[name, id(arguments)] = Take(arguments, witness, self._groundwork(), entry, result)
        elif take and take.read.agrees(store.rows):
            entry, result = take.entry, take.result
            if entry.ok and take.groundwork != self._groundwork():
                tool = self.toolbox[name]
                entry = entry._replace(breaches=self._breaches(tool, tool.parse(arguments), store.rows))
        else:
            entry, result = self._work_out(name, arguments, store.rows)
        store.commit(entry)
        return result

    def _groundwork(self) -> list[Entry]:
        if self.setup.actor is None:
            return []
        names = prerequisites(self.world.domain)
        return [entry for entry in self.store.log() if entry.tool in names]
