"""Goes through an agent's needs in order, and plans the cheapest reads for each that is not met yet."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice

from taskloom.compose.draft import Redraw
from taskloom.compose.graph import Route, routes_to
from taskloom.compose.reads.options import Budget, Option, RouteBinder, Values, rows_taken
from taskloom.compose.reads.seen import Read, Seen
from taskloom.compose.trace import Cell, Consult, MatchingRows, Need
from taskloom.runtime import Write
from taskloom.spec.context import Context
from taskloom.spec.schema import ToolSpec
from taskloom.world import World

TOO_MUCH = "too much to read"


class ReadPlanner:
    """Plans the reads of one task. `context` reads the state as it stands at each point of the plan."""

    def __init__(self, world: World, apps: tuple[str, ...], context: Context, budget: Budget) -> None:
        self.world, self.apps, self.context, self.budget = world, apps, context, budget
        self.seen = Seen(world.domain, context)
        self.reads: list[Read] = []
        self._characters = 0  # that the lookups have returned
        # Tasks that read a world as it was built share its pages.
        self._binder = RouteBinder(
            self.seen, budget, world.memo.setdefault(Option, {}) if context.state is world else {}
        )

    @property
    def characters(self) -> int:
        """How much the lookups so far return, if the budget counts that."""
        return self._characters

    def supply(self, needs: Sequence[Need], rows: Iterable[tuple[str, str]] = ()) -> list[Read]:
        """The new reads that meet these needs and reveal the keys of these rows. Raises Redraw if there are none."""
        start, pending = len(self.reads), deque([*needs, *self.seen.key_cells(rows)])
        chosen: dict[tuple[str, ...], Route] = {}  # weighed once for a column or a filter, so that time stays linear
        while pending:
            need = pending[0]
            if need in self.seen:
                pending.popleft()
            elif isinstance(need, Consult):
                self._consult(need, needs)
            else:
                sort = (need.table, need.column) if isinstance(need, Cell) else (need.table, "", *need.equal)
                again = self._binder.cheapest([chosen[sort]], need) if sort in chosen else None
                option = again or self._choose(need, pending)
                chosen[sort] = option.route
                self._take(option, needs)
                if (
                    isinstance(need, MatchingRows) and option.listed
                ):  # the agent filters a wider list on the other columns
                    for name in (name for name in need.equal if name not in option.listed.equal):
                        keys = self.context.select(*option.listed)
                        pending.extendleft(Cell(need.table, key, name) for key in reversed(keys))
        return self.reads[start:]

    def search(self, table: str, words: str) -> tuple[Sequence[str], Sequence[str]]:
        """Plan a search of a table. Gives the keys that it finds and the columns that it looks in."""
        option = self._binder.for_words(routes_to(self.world.domain, self.apps, table), words)
        if option is None:
            raise Redraw(f"no read tool within reach shows a search of {table}")
        self._take(option, ())
        return option.pages[0].found, option.route.lookup.within

    def outdate(self, writes: Sequence[Write]) -> None:
        """Take note of writes that have been made to the state, so that what they changed is read again."""
        self.seen.outdate(writes)
        self._binder.pages = {}

    def fork(self) -> "ReadPlanner":
        """A copy that can plan more reads, and be thrown away if that fails."""
        other = ReadPlanner(self.world, self.apps, self.context, self.budget)
        other.reads, other._characters = list(self.reads), self._characters
        other.seen.update(self.seen)
        return other

    def _choose(self, need: Cell | MatchingRows, pending: Iterable[Need]) -> Option:
        routes = routes_to(self.world.domain, self.apps, need.table)
        if option := self._binder.cheapest(routes, need, pending):
            return option
        what = f".{need.column}" if isinstance(need, Cell) else f" by {sorted(need.equal)}"
        raise Redraw(f"no read tool within reach shows {need.table}{what}")

    def _take(self, option: Option, needs: Sequence[Need]) -> None:
        for page in option.pages:
            if page.call not in self.seen.calls:
                self._characters += page.characters if self.budget.characters else 0
                read = self._record(page.tool, page.values, needs)
                for view, keys in page.shows:
                    self.seen.add_rows(view.table, keys, view.columns, read)
                self.seen.add_lists(page.lists)
        self.seen.add_lists([option.listed] if option.listed else [])

    def _consult(self, need: Consult, needs: Sequence[Need]) -> None:
        tool = self.world.domain.tools[need.tool]
        if tool.app not in self.apps or tool.returns is None:
            raise Redraw(f"{tool.name} is not offered in this kind of task")
        self.supply((), rows_taken(tool, need.arguments))
        read = self._record(tool, need.arguments, needs)
        self.seen.add_result(tool.returns.type, tool.returns(self.context, need.arguments), read)

    def _record(self, tool: ToolSpec, values: Values, needs: Sequence[Need]) -> Read:
        """Add a read. A key comes from the read that first showed it, and a date or text from a cell that holds it."""
        if len(self.reads) >= self.budget.reads or self._characters > self.budget.characters:
            raise Redraw(TOO_MUCH)
        seen, state = self.seen, self.context.state
        sources = [seen.keys(table)[key] for table, key in rows_taken(tool, values)]
        for name, value in values.items():
            if tool.params[name].type.kind in ("text", "date") and not tool.params[name].type.values:
                cells = (need for need in needs if isinstance(need, Cell) and need in seen)
                holders = (cell for cell in cells if (state.get(cell.table, cell.key) or {}).get(cell.column) == value)
                sources += [seen.cells[cell.table, cell.column][cell.key] for cell in islice(holders, 1)]
        self.reads.append(Read(tool, values, tuple(dict.fromkeys(filter(None, sources)))))
        seen.add_call(tool, values)
        return self.reads[-1]
