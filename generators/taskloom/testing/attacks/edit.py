"""What an attack is given, and what it gives back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from taskloom.compose import kind_named
from taskloom.grading import Verdict
from taskloom.runtime import Result
from taskloom.spec.schema import ToolSpec
from taskloom.tasks import Call, Task, replay
from taskloom.tasks.task import TextTurn


@dataclass(frozen=True)
class Edit:
    """An attempt that was made from a task's solution."""

    calls: Sequence[Call]
    below: Sequence[Call] | None = None  # another attempt, which must score more if it scores at all
    unless_refused: Call | None = None  # one of the calls: if its tool refuses it, no wrong was done


class Solved:
    """A task and its solution, with the means to edit the solution and to play the result."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.calls = task.solution
        self.domain = task.world.domain
        self.kind = kind_named(task.kind)

    def play(self, calls: Sequence[Call]) -> tuple[list[Result], Verdict]:
        """The results and the verdict in a new episode. As in a run, a message that gets no reply ends it."""
        results = []
        with self.task.start() as episode:
            for call, result in replay(episode, calls):
                results.append(result)
                if isinstance(call, TextTurn) and not result.text:
                    break
            return results, episode.grade()

    @cached_property
    def results(self) -> list[Result]:
        return self.play(self.calls)[0]

    @cached_property
    def tools(self) -> list[ToolSpec]:
        """The spec's tools that the task offers."""
        with self.task.start() as episode:
            return [tool for name, tool in self.domain.tools.items() if name in episode.toolbox]

    def accepts(self, at: int, call: Call) -> bool:
        """Whether a call goes through after this many steps of the solution."""
        with self.task.start() as episode:
            return list(replay(episode, [*self.calls[:at], call]))[-1][1].ok

    def instead(self, at: int, *calls: Call) -> list[Call]:
        """The solution with these calls, or none, in place of one step."""
        return [*self.calls[:at], *calls, *self.calls[at + 1 :]]

    def before(self, at: int, *calls: Call) -> list[Call]:
        """The solution with these calls put in ahead of one step."""
        return [*self.calls[:at], *calls, *self.calls[at:]]

    def named(self, tool: str) -> list[tuple[int, Call]]:
        """The solution's calls of one tool, with their positions."""
        return [(at, call) for at, call in enumerate(self.calls) if call.name == tool]

    def changes(self) -> Iterator[tuple[int, Call, ToolSpec]]:
        """The solution's calls that change rows, with their positions and tools."""
        for at, call in enumerate(self.calls):
            if (tool := self.domain.tools.get(call.name)) and tool.changes and not call.fails:
                yield at, call, tool
