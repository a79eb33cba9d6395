"""A whole run: every trial of every chosen task that its folder does not hold yet."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from taskloom import __version__
from taskloom.errors import TaskloomError
from taskloom.running.endpoint import EndpointFailure
from taskloom.running.folder import Run, recording, snapshot_digest
from taskloom.running.loop import Agent, play
from taskloom.running.records import Attempt, FailedTrial, Header, Settings
from taskloom.snapshot import Snapshot
from taskloom.snapshot.progress import Report, silent
from taskloom.tasks import Task

_OUTAGE = 25  # failed trials in a row, after which no more are started


def run(
    snapshot: Snapshot,
    agent: Agent,
    settings: Settings,
    out: str | Path,
    *,
    concurrency: int = 1,
    progress: Report = silent,
) -> Run:
    """Run an agent on the chosen tasks, and save each attempt in `out`. A run that is already there is continued."""
    header = _header(snapshot, settings)
    folder, total = Run(Path(out), header), header.tasks * settings.trials
    with recording(folder.path, header) as save:
        done = {(attempt.task, attempt.trial): attempt.verdict.passed for attempt in folder.attempts()}
        chosen = snapshot.tasks(settings.split, settings.kind, settings.config, settings.domain)
        trials = (
            (task, trial)
            for task in islice(chosen, settings.limit)
            for trial in range(settings.trials)
            if (task.id, trial) not in done
        )
        ended, passed = len(done), sum(done.values())
        for record in _played(trials, agent, settings.max_steps, concurrency):
            save(record)
            ended += 1
            passed += isinstance(record, Attempt) and record.verdict.passed
            progress(f"{passed:,} passed", ended, total)
    return folder


def _header(snapshot: Snapshot, settings: Settings) -> Header:
    filters = {name: getattr(settings, name) for name in ("split", "kind", "config", "domain")}
    if not (count := snapshot.count(**filters)):
        asked = " ".join(f"--{name} {value}" for name, value in filters.items() if value)
        held = ", ".join(sorted({f"{part.split} {part.kind}" for part in snapshot.manifest.counts if part.tasks}))
        raise TaskloomError(f"{snapshot.path} has no tasks for {asked}; it has {held or 'none at all'}")
    return Header(
        version=__version__,
        snapshot=str(snapshot.path),
        snapshot_digest=snapshot_digest(snapshot),
        tasks=min(count, settings.limit or count),
        settings=settings,
    )


def _played(
    trials: Iterator[tuple[Task, int]], agent: Agent, max_steps: int | None, concurrency: int
) -> Iterator[Attempt | FailedTrial]:
    """The trials' records as they end.

    After an error, the attempts in flight are paid for, so they are still awaited.
    """
    ended: SimpleQueue[Attempt | FailedTrial | Exception] = SimpleQueue()

    def work(task: Task, trial: int) -> None:
        try:
            ended.put(play(task, agent, trial, max_steps))
        except EndpointFailure as failure:
            ended.put(FailedTrial(task=task.id, trial=trial, error=str(failure)))
        except Exception as error:
            ended.put(error)

    in_flight, failed = 0, 0
    fault: Exception | None = None
    while True:
        for task, trial in islice(trials, 0 if fault or failed >= _OUTAGE else max(concurrency, 1) - in_flight):
            task.world  # noqa: B018 - loaded here, attempts share one copy
            # Not an executor's threads: Ctrl-C would wait for every open request.
            Thread(target=work, args=(task, trial), daemon=True).start()
            in_flight += 1
        if not in_flight:
            break
        record = ended.get()
        in_flight -= 1
        if isinstance(record, Exception):
            fault = fault or record
        else:
            failed = failed + 1 if isinstance(record, FailedTrial) else 0
            yield record
    if fault:
        raise fault
