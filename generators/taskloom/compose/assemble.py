"""The one assembler: it makes a task of an executed plan and its prompt."""

from collections.abc import Iterable, Iterator
from itertools import count, islice

from taskloom.compose.draft import Draft, TaskOptions
from taskloom.compose.plan import Node, Plan, Variant
from taskloom.compose.prompt import Prompt
from taskloom.compose.side_effects import add_unseen_act
from taskloom.tasks import Features, Step, Task, TextTurn
from taskloom.tasks.details import Details


def assemble(
    plan: Plan,
    prompt: Prompt,
    options: TaskOptions,
    *,
    kind: str,
    system_prompt: str,
    shape: str,
    goals: Iterable[str],
    open_values: Iterable[str],
    phrasings: Iterable[str],
    rules: Iterable[str] = (),
    traps: Iterable[str] = (),
    tags: Iterable[str] = (),
    details: Details = None,
) -> Draft:
    if kind != "dispatch":  # which limits its calls in its own way
        add_unseen_act(plan, plan.world.domain.tools.values(), plan.instead({}))
    world, solution = plan.world, tuple(step.call for step in plan.execution.steps)
    calls = sum(not isinstance(call, TextTurn) for call in solution)
    named = tuple(goals), tuple(rules), _sorted(traps), _sorted(tags)
    task = Task(
        domain=world.domain.name,
        kind=kind,
        config=options.config,
        split=world.split,
        system_prompt=system_prompt,
        prompt=prompt.text,
        setup=plan.setup,
        solution=solution,
        checks=plan.checks(),
        shape=shape,
        difficulty=options.difficulty,
        features=Features(*named, _hops(plan), calls, options.level, _sorted(plan.mechanisms)),
        open_values=_sorted(open_values),
        phrasings=_sorted(phrasings),
        world_id=world.id,
        find_world=lambda: world,
        plan=tuple(_steps(plan)),
        details=details,
    )
    wrong, right = _whole_variants(plan)
    return Draft(task, plan, prompt, [*wrong, *plan.wrong], [*right, *plan.right])


def _sorted(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(names)))


def _hops(plan: Plan) -> int:
    """The longest chain of reads, each needing the one before."""
    depth: dict[Node, int] = {}
    for node in plan.nodes:
        depth[node] = 1 + max((depth[before] for before in node.after), default=0) if node.sort == "read" else 0
    return max(depth.values(), default=0)


def _steps(plan: Plan) -> Iterator[Step]:
    places, positions = {node: at for at, node in enumerate(plan.nodes)}, count()
    for node in plan.nodes:
        after = tuple(sorted(places[before] for before in node.after))
        yield Step(node.sort, node.label, after, tuple(islice(positions, len(node.steps))), node.goal, node.rationale)


def _whole_variants(plan: Plan) -> tuple[list[Variant], list[Variant]]:
    """The nodes' wrong and right variants, each as a whole attempt.

    Wrong ones come last where they may, so that all those of a node share the calls before them.
    """
    calls, last, end = plan.instead({}), plan.may_come_last(), 0
    wrong, right = [], []
    for node in plan.nodes:
        start, end = end, end + len(node.graded)
        before, after = calls[:start], calls[end:]
        for one in node.wrong:
            moved = node in last and not one.wrong_in_any_state
            wrong.append(one._replace(calls=[*before, *after, *one.calls] if moved else [*before, *one.calls, *after]))
        right += [one._replace(calls=[*before, *one.calls, *after]) for one in node.right]
    return wrong, right
