"""The one executor: it makes a solution's calls from a fresh state, and keeps what each of them did."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from taskloom.compose.draft import Redraw
from taskloom.errors import CertificateError
from taskloom.files import Content
from taskloom.runtime import Entry, MemoryStore, MemoryWorkspace, Result, Session, Setup, Write, start_state
from taskloom.runtime.session import CUT
from taskloom.spec.context import State
from taskloom.tasks import Call, TextTurn
from taskloom.world import World, broken_invariants, neighbourhood


class Executed(NamedTuple):
    """A call of the solution, and what came of it."""

    call: Call  # with `writes` and `creates` filled in
    result: Result
    text: str  # the result as an agent reads it
    entry: Entry
    files: Mapping[str, Content]  # the workspace afterwards


class Execution:
    """A solution as far as it has been run. Files go through their real bytes.

    A call that is refused is a bug, unless the execution is `tentative`: its composer then finds out by trying, and
    a refusal, or a broken invariant, is an unlucky draw.
    """

    def __init__(self, world: World, setup: Setup, *, tentative: bool = False) -> None:
        self.tentative = tentative
        self.steps: list[Executed] = []
        self._start = start_state(world, setup)
        self._workspace = MemoryWorkspace(setup.files, through_bytes=True)
        self.session = Session(world, setup, MemoryStore(self._start), self._workspace)

    @property
    def rows(self) -> State:
        """The rows as they stand now. It is one object throughout, so a context made on it stays current."""
        return self.session.store.rows

    def run(self, call: Call) -> Executed:
        session = self.session
        if isinstance(call, TextTurn):
            result = Result(True, session.say(call.text) or "")
        else:
            if (tool := session.toolbox.get(call.name)) and (
                given := tool.as_written(call.arguments)
            ) != call.arguments:
                basis = {**{name: [one] for name, one in call.arguments.items() if one != given[name]}, **call.basis}
                call = Call(call.name, given, call.writes, call.creates, call.fails, basis)
            result = session.call(call.name, call.arguments)
        entry, text = session.store.log()[-1], result.text
        if self.tentative and (result.ok == call.fails or self.broken_invariants(entry.writes)):
            raise Redraw("the call is accepted" if call.fails else "the call is refused")
        if result.ok == call.fails:
            raise CertificateError(f'the probe "solution" fails: {call.name}({dict(call.arguments)}) gave: {text}')
        if entry.ok and not isinstance(call, TextTurn):
            writes = call.writes or session.toolbox[call.name].writes
            if (writes, created := tuple(entry.created)) != (call.writes, call.creates):
                call = Call(call.name, call.arguments, writes, created, call.fails, call.basis)
        if text.endswith(CUT) and not call.writes:
            raise CertificateError(f"the result of {call.name} is cut off; give the tool a smaller page")
        self.steps.append(Executed(call, result, text, entry, dict(self._workspace.files)))
        return self.steps[-1]

    def broken_invariants(self, writes: Sequence[Write], apart_from: Mapping[str, Container[str]] = {}) -> list[str]:
        """What no longer holds of the written rows and their neighbours, leaving out some keys of each table."""
        if not writes:
            return []
        world = self.session.world
        near = dict.fromkeys(row for write in writes for row in neighbourhood(world.domain, *write))
        rows = [(table, key) for table, key in near if key not in apart_from.get(table, ())]
        return list(broken_invariants(world.domain, world.context(self.rows), rows)) if rows else []

    def session_after(self, steps: Iterable[Executed]) -> Session:
        """A new session in which these steps have been made. Their calls are not run again."""
        store, files = MemoryStore(self._start), self.session.setup.files
        for step in steps:
            store.commit(step.entry)
            files = step.files
        return Session(self.session.world, self.session.setup, store, MemoryWorkspace(files))

    def fork(self) -> "Execution":
        other = Execution(self.session.world, self.session.setup, tentative=self.tentative)
        other.steps, other._workspace.files = list(self.steps), dict(self._workspace.files)
        for step in self.steps:
            other.session.store.commit(step.entry)
        return other
