"""The one assembler: it makes a task of an executed plan and its prompt."""

from collections.abc import Iterable, Iterator
from itertools import count, islice

from taskloom.compose.draft import Draft, TaskOptions
from taskloom.compose.plan import Node, Plan, Variant
from taskloom.compose.prompt import Prompt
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
    world, solution = plan.world, tuple(step.call for step in plan.execution.steps)
    calls = sum(not isinstance(call, TextTurn) for call in solution)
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
        features=Features(tuple(goals), tuple(rules), _sorted(traps), _sorted(tags), _hops(plan), calls),
        open_values=_sorted(open_values),
        phrasings=_sorted(phrasings),
        world_id=world.id,
        find_world=lambda: world,
        plan=tuple(_steps(plan)),
        details=details,
    )
    last = plan.may_come_last()
    wrong = [
        _whole(plan, node, one, node in last and not one.wrong_in_any_state)
        for node in plan.nodes
        for one in node.wrong
    ]
    right = [_whole(plan, node, variant) for node in plan.nodes for variant in node.right]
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
        yield Step(node.sort, node.label, after, tuple(islice(positions, len(node.steps))), node.goal)


def _whole(plan: Plan, node: Node, variant: Variant, last: bool = False) -> Variant:
    """A node's variant as a whole attempt. If they come `last`, all its variants share the calls before them."""
    calls = [*plan.instead({node: ()}), *variant.calls] if last else plan.instead({node: variant.calls})
    return variant._replace(calls=calls)
