"""A few tasks of a domain, laid out for its author to read."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from taskloom import compose
from taskloom.authoring.trial import Trial, configs_of, kinds_of
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError, suggest
from taskloom.spec import KINDS, Domain
from taskloom.splits import SPLITS
from taskloom.tasks import Call, Task, TextTurn
from taskloom.tasks.listing import call_line, cut, walk_through
from taskloom.tasks.task import DIFFICULTIES

_WIDTH = 160  # of a call


def preview(
    domain: Domain,
    *,
    kinds: Sequence[str] = (),
    count: int | None = None,
    split: str = "train",
    seed: int = 0,
    goal: str = "",
    difficulty: str = "",
) -> Iterator[Task]:
    """`count` tasks of each kind, taking the difficulties and the dispatch configs in turn."""
    for what, name, names in (
        *(("kind", kind, KINDS) for kind in kinds),
        ("split", split, SPLITS),
        ("difficulty", difficulty or "easy", DIFFICULTIES),
    ):
        if name not in names:
            raise TaskloomError(f'there is no {what} "{name}"{suggest(name, names)}')
    for kind in kinds:
        if not configs_of(domain, kind):
            raise TaskloomError(f"{domain.name} gives no {kind} tasks: {compose.lacks(domain, kind)}")
    kinds = kinds or list(kinds_of(domain))
    if not kinds:
        reasons = "; ".join(f"{kind}: {compose.lacks(domain, kind)}" for kind in KINDS)
        raise TaskloomError(f"{domain.name} gives no tasks yet ({reasons})")
    able = [kind for kind in kinds if not goal or goal in kind_named(kind).goals(domain)]
    if not able:
        goals = {name for kind in kinds for name in kind_named(kind).goals(domain)}
        raise TaskloomError(f'there is no goal, concern or intent "{goal}"{suggest(goal, goals)}')
    for kind in able:
        trial = Trial(domain, kind, split, seed)
        configs = configs_of(domain, kind)[: 1 if goal else None]
        for number in range(count or kind_named(kind).sizes.preview):
            yield _task(trial, number, goal, configs[number % len(configs)], difficulty)


def _task(trial: Trial, number: int, goal: str, config: str, difficulty: str) -> Task:
    reason = ""
    for wanted in [difficulty] if difficulty else [DIFFICULTIES[number % 3], "easy"]:
        drawn = trial.draw(number, goal=goal, config=config, difficulty=wanted)
        if drawn.tasks:
            return drawn.tasks[0]
        reason = drawn.redraws[-1][0]
    raise TaskloomError(f"no {trial.kind} task could be drawn: {reason}; `taskloom check` says more")


def describe(task: Task, *, full: bool = False) -> str:
    """The prompt, solution and checks. `full` adds the system prompt, and every call with its result."""
    results, verdict = walk_through(task)
    if full:
        calls = [
            line for call, result in zip(task.solution, results, strict=True) for line in _with_result(call, result)
        ]
    else:
        runs = groupby(zip(task.solution, results, strict=True), lambda step: step[0].name)
        calls = [line for _, run in runs for line in _abridged(list(run), talk=task.setup.customer is not None)]
    sections = {
        "System prompt": task.system_prompt.strip().splitlines() if full else [],
        "Prompt": task.prompt.strip().splitlines(),
        "Later messages": list(task.setup.later),
        "Notices": list(task.setup.notices) if full else [],
        "Replies": list(task.setup.replies),
        "Solution": calls,
        "Checks": [check.text for check in verdict.checks],
    }
    title = ", ".join(filter(None, (task.kind, task.config, task.difficulty)))
    lines = [f"--- {title}: {', '.join(task.features.goals) or task.shape}"]
    for heading, body in sections.items():
        lines += [heading, *(f"  {line}".rstrip() for line in body)] if body else []
    return "\n".join(lines)


def _abridged(steps: Sequence[tuple[Call, str]], talk: bool) -> list[str]:
    """A run of one tool's calls, without their results. A conversation's messages are all shown, with the replies."""
    calls = [call for call, _ in steps]
    if talk and isinstance(calls[0], TextTurn):
        return [line for call, reply in steps for line in _with_result(call, reply)]
    if len(calls) <= 3:
        return [call_line(call, _WIDTH) for call in calls]
    return [call_line(calls[0], _WIDTH), f"... and {len(calls) - 1} more calls of {calls[0].name}"]


def _with_result(call: Call, result: str) -> list[str]:
    return [call_line(call, _WIDTH), *([cut(f"  -> {result}", _WIDTH)] if result else [])]
