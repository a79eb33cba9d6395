"""How each task went in a run, and the labels by which the run's figures find their tasks."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json
from taskloom.levels import UNRATED
from taskloom.report.words import plain_name, term
from taskloom.running.folder import open_run, snapshot_digest
from taskloom.running.records import Attempt
from taskloom.running.results import PassRate, read_results
from taskloom.runtime.session import ERROR_PREFIX
from taskloom.snapshot import Snapshot
from taskloom.tasks import Task
from taskloom.tasks.conversation import ChatMessage
from taskloom.tasks.task import DIFFICULTIES

_FILTERS = ("split", "kind", "config", "domain")
_MOST_CHATS = 4  # of one task's trials


@dataclass(slots=True)
class TaskOutcome:
    """The trials of one task in a run."""

    attempts: dict[int, Attempt] = field(default_factory=dict)  # by trial; only some keep their messages
    lost: dict[int, str] = field(default_factory=dict)  # the endpoint's error, for each trial with no verdict
    pending: int = 0

    @property
    def word(self) -> str:
        passed = {attempt.verdict.passed for attempt in self.attempts.values()}
        if not passed:
            return "lost" if self.lost else "pending"
        return "mixed" if len(passed) > 1 else "passed" if True in passed else "failed"

    def failures_first(self) -> list[Attempt]:
        return sorted(self.attempts.values(), key=lambda attempt: (attempt.verdict.passed, attempt.trial))

    def to_json(self) -> Json:
        attempts: list[Json] = [
            {
                "trial": one.trial,
                "passed": one.verdict.passed,
                "score": one.verdict.score,
                "stop": plain_name("stop", one.stop),
                "stop_message": one.stop_message,
                "steps": one.steps,
                "findings": [[check.text, check.ok, check.expected, check.found] for check in one.verdict.checks],
                "chat": list(_chat(one.messages)) if one.messages else None,
            }
            for one in self.failures_first()
        ]
        return {"attempts": attempts, "lost": sorted(self.lost.items()), "pending": self.pending}


class RunOutcomes:
    """A run on a snapshot. One on other tasks is refused: its figures would say nothing of this snapshot."""

    def __init__(self, path: Path, snapshot: Snapshot) -> None:
        self._run = run = open_run(path)
        if run.header.snapshot_digest != snapshot_digest(snapshot):
            raise TaskloomError(f"{path} is a run on other tasks ({run.header.snapshot}), not on {snapshot.path}")
        self.header, self.results = run.header, read_results(path)
        self.by_task: dict[str, TaskOutcome] = defaultdict(TaskOutcome)
        self.tasks_with: Counter[str] = Counter()  # by search term, of the tasks that `labels` has been asked for
        self._met = 0  # of the tasks that the run covers
        for attempt in run.attempts():
            self.by_task[attempt.task].attempts[attempt.trial] = attempt.model_copy(update={"messages": []})
        for failure in run.failures():
            if failure.trial not in self.by_task[failure.task].attempts:
                self.by_task[failure.task].lost[failure.trial] = failure.error

    def read_chats(self, sample: Collection[str]) -> None:
        """Keep the messages of these tasks' attempts: the first few, failures first, and the first that passed."""
        wanted = set()
        for id in self.by_task.keys() & sample:
            attempts = self.by_task[id].failures_first()
            passed = [one for one in attempts if one.verdict.passed][:1]
            wanted |= {(id, one.trial) for one in (*attempts[: _MOST_CHATS - 1], *passed)}
        for attempt in self._run.attempts():
            if (attempt.task, attempt.trial) in wanted:
                self.by_task[attempt.task].attempts[attempt.trial] = attempt

    def outcome(self, task: Task) -> TaskOutcome | None:
        """None if the run does not cover the task. Ask once for each, in order, since a limit goes by that."""
        settings = self.header.settings
        if any(getattr(settings, name) not in (None, getattr(task, name)) for name in _FILTERS):
            return None
        self._met += 1
        if self._met > self.header.tasks:
            return None
        outcome = self.by_task.get(task.id, TaskOutcome())
        return replace(outcome, pending=max(settings.trials - len(outcome.attempts) - len(outcome.lost), 0))

    def labels(self, task: Task, outcome: TaskOutcome) -> list[str]:
        """The search terms that find this task from the run's figures."""
        attempts, twin = outcome.attempts.values(), self.by_task.get(task.twin)
        trials = ["passed" if one.verdict.passed else "failed" for one in attempts]
        trials += ["graded"] * bool(attempts) + ["lost"] * bool(outcome.lost) + ["pending"] * bool(outcome.pending)
        trials += ["paired"] * bool(twin and twin.attempts.keys() & outcome.attempts.keys())
        trials += ["most"] * (len(attempts) == len(self.results.pass_hat_k) > 1)
        found: dict[str, Sequence[str]] = {
            "trial": trials,
            "failed": [check.name for one in attempts for check in one.verdict.checks if not check.ok],
            "stop": [one.stop for one in attempts],
            "error": list(outcome.lost.values()),
        }
        terms = list(dict.fromkeys(term(name, value) for name, values in found.items() for value in values))
        self.tasks_with.update(terms)
        return terms

    def rates(self) -> dict[str, Mapping[str, PassRate]]:
        """The pass rates by each facet, with freeform rows apart from the tasks that have a difficulty."""
        rates = dict(self.results.by)
        by_difficulty = rates["difficulty"]
        rates["difficulty"] = {name: by_difficulty[name] for name in (*DIFFICULTIES, UNRATED) if name in by_difficulty}
        return rates


def _chat(messages: list[ChatMessage]) -> Iterator[Json]:
    """An attempt's turns after the prompt, with each result beside its call."""
    results = {one.get("tool_call_id"): one["content"] for one in messages if one["role"] == "tool"}
    start = next((at for at, one in enumerate(messages) if one["role"] == "assistant"), len(messages))
    for message in messages[start:]:
        if thought := message.get("reasoning_content") or message.get("reasoning"):
            yield {"who": "thought", "text": thought}
        calls = message.get("tool_calls") or ()
        if message["role"] != "tool" and (message["content"] or not calls):
            yield {"who": "user" if message["role"] == "user" else "agent", "text": message["content"] or ""}
        for made in calls:
            call, result = made["function"], results.get(made["id"], "")
            ok = not result.startswith(ERROR_PREFIX)
            yield {"name": call["name"], "given": call["arguments"], "result": result, "ok": ok}
