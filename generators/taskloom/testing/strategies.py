"""Strategies for what a domain gives: worlds, tasks and calls."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hypothesis import strategies as st

from taskloom import compose
from taskloom.authoring.trial import configs_of, kinds_of
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError, suggest
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.runtime import Session
from taskloom.spec import KINDS, Domain, load_domain
from taskloom.splits import SPLITS
from taskloom.tasks import Call, Task
from taskloom.testing.arguments import likely_arguments
from taskloom.testing.case import Case
from taskloom.world import World

DomainLike = Domain | str | Path

_JSON: st.SearchStrategy[Json] = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=12)
    | st.sampled_from(["0001-01-01", "9999-12-31", "9999-12-31T23:59", "23:59", "1e400", "NaN", "'; --", 10**14]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)


def seeds() -> st.SearchStrategy[int]:
    return st.integers(0, 2**63 - 1)


def worlds(
    domain: DomainLike, *, kind: str = "", split: str = "", seed: st.SearchStrategy[int] | None = None
) -> st.SearchStrategy[World]:
    """Worlds of a domain, by default of any kind, split and seed. They must not be changed."""
    loaded = _loaded(domain)
    cases = world_cases(loaded, seeds() if seed is None else seed, kind, split)
    return cases.map(lambda case: case.world(loaded))


def tasks(
    domain: DomainLike, *, kind: str = "", split: str = "", goal: str = "", seed: st.SearchStrategy[int] | None = None
) -> st.SearchStrategy[Task]:
    """Certified tasks. Each seed costs a world, so by default there are only two."""
    loaded = _loaded(domain)
    cases = task_cases(loaded, st.integers(0, 1) if seed is None else seed, kind, split, goal)
    return cases.map(lambda case: case.tasks(case.world(loaded))).filter(bool).flatmap(st.sampled_from)


def tool_calls(episode: Session, *, tools: Sequence[str] = ()) -> st.SearchStrategy[Call]:
    """Well-typed calls for the episode as it stands when they are drawn. Most get past their tool's guards."""
    for name in tools:
        _require(name, list(episode.toolbox), "tool")

    def call(name: str, seed: int) -> Call:
        tool = episode.toolbox[name]
        return Call(name, likely_arguments(episode, tool, Rng(name, seed)), tool.writes)

    return st.builds(call, st.sampled_from(list(tools or episode.toolbox)), st.integers(0, 2**16))


@st.composite
def bad_calls(draw: st.DrawFn, episode: Session) -> Call:
    """Calls with one thing spoilt: the name, or an argument that is missing, unknown or any JSON at all."""
    call = draw(tool_calls(episode))
    name, arguments = call.name, dict(call.arguments)
    harm = draw(st.sampled_from(["value", "value", "value", "missing", "unknown", "name"]))
    if harm == "name":
        name = draw(st.text(min_size=1, max_size=12))
    elif harm == "unknown" or not arguments:
        arguments[draw(st.text(max_size=5))] = draw(_JSON)
    elif harm == "missing":
        del arguments[draw(st.sampled_from(list(arguments)))]
    else:
        arguments[draw(st.sampled_from(list(arguments)))] = draw(_JSON)
    return Call(name, arguments)


def world_cases(
    domain: Domain, seed: st.SearchStrategy[int], kind: str = "", split: str = ""
) -> st.SearchStrategy[Case]:
    """A strategy for examples that name a world."""
    kinds = [_require(kind, KINDS, "kind")] if kind else list(kinds_of(domain)) or KINDS[:1]
    splits = [_require(split, SPLITS, "split")] if split else SPLITS
    return st.builds(_case, kind=st.sampled_from(kinds), split=st.sampled_from(splits), seed=seed)


def task_cases(
    domain: Domain, seed: st.SearchStrategy[int], kind: str = "", split: str = "", goal: str = ""
) -> st.SearchStrategy[Case]:
    """A strategy for examples that name a task."""
    if kind and (reason := compose.lacks(domain, _require(kind, KINDS, "kind"))):
        raise TaskloomError(f"{domain.name} gives no {kind} tasks: {reason}")
    kinds = [kind] if kind else list(kinds_of(domain))
    if not kinds:
        raise TaskloomError(f"{domain.name} gives no kind of task")
    if goal:
        _require(goal, [name for each in kinds for name in kind_named(each).goals(domain)], "goal, concern or intent")
        kinds = [each for each in kinds if goal in kind_named(each).goals(domain)]
    return st.one_of(
        [
            st.builds(
                Case.but,
                world_cases(domain, seed, each, split),
                config=st.sampled_from(configs_of(domain, each)[: 1 if goal else None]),
                goal=st.just(goal),
                number=st.integers(0, 9999),
            )
            for each in kinds
        ]
    )


def _case(**fields: Any) -> Case:
    return Case(**fields)


def _loaded(domain: DomainLike) -> Domain:
    return domain if isinstance(domain, Domain) else load_domain(domain)


def _require(name: str, known: Sequence[str], what: str) -> str:
    if name not in known:
        raise TaskloomError(f'there is no {what} "{name}"{suggest(name, known)}')
    return name
