"""Plays variants of a solution. Each starts where it departs from the solution, or from a variant played before."""

from collections.abc import Sequence
from typing import NamedTuple

from taskloom.compose import Draft, Variant
from taskloom.compose.execute import Executed
from taskloom.grading import Verdict, grade
from taskloom.runtime import MemoryWorkspace, Session
from taskloom.tasks import Call, replay
from taskloom.tasks.replay import moved_keys


class Played(NamedTuple):
    """The session and verdict after a variant has been played."""

    session: Session
    verdict: Verdict
    writes_accepted: bool  # no write of the variant was refused


class _Branch(NamedTuple):
    """A call that has been made, in a tree of all that have been played. Its path from the root is its history."""

    step: Executed
    onward: list["_Branch"]


class Player:
    """Plays and grades the variants of one task's solution."""

    def __init__(self, draft: Draft) -> None:
        self._checks = draft.task.checks
        self._execution = draft.plan.execution
        self._graded = [step for node in draft.plan.nodes for step in node.graded]
        self._played: list[_Branch] = []
        for step in reversed(self._graded):
            self._played = [_Branch(step, self._played)]

    def play(self, variant: Variant) -> Played:
        steps, onward = self._shared(variant.calls)
        session, rest = self._execution.session_after(steps), variant.calls[len(steps) :]
        creating = [step for step in steps if step.call.creates] if rest else []
        keys = {old: new for step in creating for old, new in moved_keys(step.call, step.entry).items()}
        assert isinstance(session.workspace, MemoryWorkspace)
        for call, (_, result) in zip(rest, replay(session, rest, keys), strict=True):
            steps.append(Executed(call, result, "", session.store.log()[-1], dict(session.workspace.files)))
            onward.append(_Branch(steps[-1], []))
            onward = onward[-1].onward
        if variant.edit:
            variant.edit(session.workspace)
        refused = [step for step in steps if step.call.writes and not (step.result.ok or step.call.fails)]
        return Played(session, grade(self._checks, session), not refused)

    def solved(self) -> Session:
        """A new session at the end of the solution."""
        return self._execution.session_after(self._graded)

    def _shared(self, calls: Sequence[Call]) -> tuple[list[Executed], list[_Branch]]:
        """The longest start of these calls that has been played, and the branches that go on from there."""
        steps, onward = [], self._played
        for call in calls:
            for branch in onward:
                if branch.step.call is call:
                    steps.append(branch.step)
                    onward = branch.onward
                    break
            else:
                break
        return steps, onward
