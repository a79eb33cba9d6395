"""What must hold of any domain. Each property draws cases, and lists what is wrong with one."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hypothesis import strategies as st

from taskloom import compose
from taskloom.authoring.trial import kinds_of
from taskloom.certify import certify
from taskloom.rng import Rng
from taskloom.spec import KINDS, Domain
from taskloom.spec.examples import failed_examples
from taskloom.tasks import replay, task_from_json, task_to_json
from taskloom.testing.case import Case
from taskloom.testing.purity import impurities
from taskloom.testing.rewards import attacked
from taskloom.testing.sequences import broken_by_calls, sequences
from taskloom.testing.strategies import bad_calls, seeds, task_cases, world_cases
from taskloom.world import World

Seeds = st.SearchStrategy[int]  # a few, so that worlds are shared
Cases = st.SearchStrategy[Case] | None  # None where the domain has nothing of the sort


@dataclass(frozen=True)
class Property:
    """A claim about a domain, with a strategy for its examples and a function that tests one."""

    claim: str
    cases: Callable[[Domain, Seeds], Cases]
    problems: Callable[[Domain, Case], Iterator[str]]  # a TaskloomError that it raises is one too
    share: float  # of the examples that were asked for, by what one costs


def _spec(domain: Domain, case: Case) -> Iterator[str]:
    yield from failed_examples(domain)


def _worlds(domain: Domain, case: Case) -> Iterator[str]:
    world = case.new_world(domain)
    stored = json.dumps(world.to_json())
    if json.dumps(case.new_world(domain).to_json()) != stored:
        yield "one seed gave two different worlds"
    if json.dumps(World.from_json(domain, json.loads(stored)).to_json()) != stored:
        yield "the world changes when it is stored and read back"
    other = Case(kind=case.kind, split="eval" if case.split == "train" else "train").world(domain)
    ours, theirs = ({atom for atoms in each.atoms.values() for atom in atoms} for each in (world, other))
    yield from (f'"{atom}" is in both train and eval' for atom in sorted(ours & theirs))


def _task_cases(domain: Domain, seed: Seeds) -> Cases:
    return task_cases(domain, seed) if any(kinds_of(domain)) else None


def _tasks(domain: Domain, case: Case) -> Iterator[str]:
    world = case.world(domain)
    stored = [json.dumps(task_to_json(task)) for task in case.tasks(world)]
    if [json.dumps(task_to_json(task)) for task in case.tasks(world)] != stored:
        yield "one seed gave two different tasks"
    for line in stored:
        task = task_from_json(json.loads(line), lambda _: world)
        with task.start() as episode:
            list(replay(episode, task.solution))
            if not (verdict := episode.grade()).passed:
                yield f"the solution of {task.id} fails once the task is stored and read back\n{verdict}"


def _goal_cases(domain: Domain, seed: Seeds) -> Cases:
    if compose.lacks(domain, "service"):
        return None
    goals = st.sampled_from([goal.name for goal in domain.goals.values() if goal.weight])
    return st.builds(Case.but, world_cases(domain, seed, "service"), goal=goals, number=st.integers(0, 9999))


def _phrasings(domain: Domain, case: Case) -> Iterator[str]:
    """Finds a request that does not say all that its solution needs.

    Generating draws such a task again, which hides the phrase that is at fault.
    """
    rng, prompt = Rng("phrasings", case.seed, case.number), ""
    try:
        for draft in compose.draft_tasks(
            "service", case.world(domain), compose.TaskOptions("easy", goal=case.goal), rng
        ):
            prompt = draft.task.prompt
            certify(draft, rng)
    except compose.Redraw as redraw:
        if prompt and redraw.reason.startswith("nothing reveals"):
            yield f"{redraw.reason}, in this request for the goal {case.goal}:\n{prompt}"


def _starts(domain: Domain, seed: Seeds, *, writing: bool) -> Cases:
    """Worlds of the kinds that offer tools. Of kinds with the same tools, the first will do."""
    offers: dict[tuple[str, ...], str] = {}
    for kind in list(kinds_of(domain)) or KINDS:
        apps = [app for app in domain.apps.values() if not app.builtin and kind in (app.kinds or KINDS)]
        if tools := tuple(tool.name for app in apps for tool in app.tools.values() if tool.changes or not writing):
            offers.setdefault(tools, kind)
    return st.one_of([world_cases(domain, seed, kind) for kind in offers.values()]) if offers else None


def _bad_call_cases(domain: Domain, seed: Seeds) -> Cases:
    def spoilt(case: Case) -> st.SearchStrategy[Case]:
        calls = st.lists(bad_calls(case.session(domain)), min_size=1, max_size=3)
        return calls.map(lambda drawn: case.but(calls=tuple((call.name, call.arguments) for call in drawn)))

    starts = _starts(domain, seed, writing=False)
    return None if starts is None else starts.flatmap(spoilt)


def _bad_calls(domain: Domain, case: Case) -> Iterator[str]:
    session = case.session(domain)
    for name, arguments in case.calls:
        before = session.store.changes()
        result = session.call(name, arguments)
        if not result.text:
            yield f"{name} gave no text"
        if not result.ok and session.store.changes() != before:
            yield f"{name} was refused, but changed rows"


def _sequence_cases(domain: Domain, seed: Seeds) -> Cases:
    starts = _starts(domain, seed, writing=True)
    return None if starts is None else sequences(domain, starts)


def _plugin_cases(domain: Domain, seed: Seeds) -> Cases:
    if all(plugin.kind == "app" for plugin in domain.plugins):
        return None
    tasks, starts = _task_cases(domain, seed), _starts(domain, seed, writing=False)
    cases = world_cases(domain, seed) if starts is None else sequences(domain, starts, every_call=True)
    return cases if tasks is None else tasks | cases


def _plugins(domain: Domain, case: Case) -> Iterator[str]:
    with impurities(domain) as found:
        world, session = case.new_world(domain), case.session(domain)
        list(failed_examples(domain))
        for name, arguments in case.calls:
            session.call(name, arguments)
        if not found and not case.calls and not compose.lacks(domain, case.kind, case.config):
            case.tasks(world)
    yield from found


def _rewards(domain: Domain, case: Case) -> Iterator[str]:
    return (f"{name}: {problem}" for name, problem in attacked(domain, case) if problem)


PROPERTIES = {
    "spec": Property("it loads, and each rule agrees with its examples", lambda d, s: st.just(Case()), _spec, 0),
    "plugins": Property("no plug-in reads the clock or disagrees with itself", _plugin_cases, _plugins, 0.3),
    "worlds": Property(
        "any seed gives one valid world, of its own split", lambda d, s: world_cases(d, seeds()), _worlds, 0.05
    ),
    "tasks": Property("tasks are certified, repeatable, and pass when read back", _task_cases, _tasks, 0.3),
    "phrasings": Property("a request says all that its solution needs", _goal_cases, _phrasings, 1),
    "bad_calls": Property("a bad call gets an answer, and changes nothing if refused", _bad_call_cases, _bad_calls, 1),
    "sequences": Property("no sequence of calls breaks an invariant", _sequence_cases, broken_by_calls, 2),
    "rewards": Property("wrong edits of a solution fail, and right ones pass", _task_cases, _rewards, 1),
}
