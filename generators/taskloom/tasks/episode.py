"""One attempt at a task."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from taskloom.errors import TaskloomError
from taskloom.grading import Check, PluginCheck, Verdict, grade
from taskloom.runtime import DiskWorkspace, MemoryWorkspace, Session, Setup, Store, Workspace, start_state
from taskloom.world import World


class Episode(Session):
    """One attempt at a task. `tools`, `call` and `say` are the agent's side, and `grade` is the trainer's."""

    def __init__(
        self,
        world: World,
        setup: Setup,
        checks: Sequence[Check],
        store: Store | None = None,
        workspace: Workspace | None = None,
    ) -> None:
        super().__init__(world, setup, store, workspace)
        self._checks = checks
        self._gradings = 0

    @classmethod
    def start(
        cls,
        world: World,
        setup: Setup,
        checks: Sequence[Check],
        store: str | None,
        folder: str | Path | None,
        allow_terminal: bool,
    ) -> Self:
        """A new episode. Its rows are in memory unless `store` is a URL, and its files unless there is a `folder`."""
        for check in checks if world.domain.plugins else ():
            if isinstance(check, PluginCheck):  # a missing one shows now, and not when the agent has done its work
                check.declared(world.domain).plugin.load()
        workspace: Workspace
        if folder is None:
            if allow_terminal:
                raise TaskloomError("the terminal needs real files: give the episode a workspace folder")
            workspace = MemoryWorkspace(setup.files)
        else:
            workspace = DiskWorkspace(folder, allow_terminal=allow_terminal)
            workspace.seed(setup.files)
        if store is None:
            return cls(world, setup, checks, None, workspace)
        from taskloom.runtime.stores import open_store

        return cls(world, setup, checks, open_store(store, world, start_state(world, setup)), workspace)

    def grade(self, *, final: bool = False) -> Verdict:
        """The verdict on the episode as it stands. Grading is counted, and changes no later result.

        A final grading shows nothing that was expected, and closes the episode to calls and gradings.
        """
        self._check_open()
        verdict = grade(self._checks, self, self._gradings)
        self._gradings += 1
        if not final:
            return verdict
        self._over = True
        self.close()
        return verdict.as_final()

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
