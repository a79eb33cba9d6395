"""Saved trajectories put to use again: graded anew, or exported for fine-tuning."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from taskloom.errors import TaskloomError, suggest
from taskloom.export import openai, trl
from taskloom.export.transcript import Transcript
from taskloom.rng import digest
from taskloom.running.folder import Run, recording, snapshot_digest
from taskloom.running.records import Attempt
from taskloom.snapshot import Snapshot, whole_folder
from taskloom.tasks import Task
from taskloom.tasks.conversation import Turn, grade_turns, turns_in

_WRITERS = {"trl": trl.write_transcripts, "openai": openai.write_transcripts}
_BROKEN_OFF = ("output_limit", "content_filter", "malformed_output")  # the last message is not whole


def regrade(run: Run, snapshot: Snapshot, out: str | Path) -> list[tuple[str, int]]:
    """Replay each trajectory with today's grader, into a new run. Gives the task and trial of each changed result."""
    changed = []
    place = {"snapshot": str(snapshot.path), "snapshot_digest": snapshot_digest(snapshot)}
    with whole_folder(out) as folder, recording(folder, run.header.model_copy(update=place)) as save:
        for attempt in run.attempts():
            verdict = grade_turns(*_replayable(attempt, snapshot))
            if (verdict.passed, verdict.score) != (attempt.verdict.passed, attempt.verdict.score):
                changed.append((attempt.task, attempt.trial))
            save(attempt.model_copy(update={"verdict": verdict}))
        for failure in run.failures():
            save(failure)
    return changed


def export_passes(run: Run, snapshot: Snapshot, format: str, out: str | Path) -> dict[str, int]:
    """Write the passing trajectories. Gives how many were written, and how many were left out for each reason."""
    if format not in _WRITERS:
        raise TaskloomError(f'a run has no format "{format}"{suggest(format, _WRITERS)}')
    counts = Counter(written=0, failed=0, malformed=0, repeated=0)

    def passes() -> Iterator[Transcript]:
        seen = set()
        for attempt in run.attempts():
            if not attempt.verdict.passed:
                counts["failed"] += 1
                continue
            task, turns = _replayable(attempt, snapshot)
            with task.start() as episode:
                tools, names = episode.tools, episode.toolbox
            key = digest(task.id, [(turn.text, [call[:2] for call in turn.calls]) for turn in turns])
            broken = any(call.parsed is None or call.name not in names for turn in turns for call in turn.calls)
            if broken or attempt.stop in _BROKEN_OFF:
                counts["malformed"] += 1
            elif key in seen:
                counts["repeated"] += 1
            else:
                seen.add(key)
                counts["written"] += 1
                yield Transcript.of(task, attempt.messages, tools)

    with whole_folder(out) as folder:
        _WRITERS[format](snapshot, passes(), folder)
        if not counts["written"]:
            raise TaskloomError(f"{run.path} has no passing attempt with well-formed calls to export")
    return dict(counts)


def _replayable(attempt: Attempt, snapshot: Snapshot) -> tuple[Task, list[Turn]]:
    """An attempt's task and turns. Raises TaskloomError if its messages are damaged or for another prompt."""
    task = snapshot.task(attempt.task)
    try:
        prompt, turns = attempt.messages[1]["content"], list(turns_in(attempt.messages))
    except (LookupError, TypeError):
        raise TaskloomError(f"the saved messages of {attempt.task} are damaged") from None
    if prompt != task.prompt:
        raise TaskloomError(f"{task.id} has another prompt in {snapshot.path} than the one that the run was given")
    return task, turns
