"""Gives a plan to a task whose composer does not build one yet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from taskloom.compose import Draft, Plan, Prompt, Reading, Variant
from taskloom.compose.needs import Need
from taskloom.tasks import Task


def unplanned_draft(
    task: Task,
    wrong: Sequence[Variant],
    right: Sequence[Variant],
    readings: Sequence[Reading] = (),
    hidden: Sequence[str] = (),
    derived: Mapping[tuple[int, str], Sequence[str]] = {},
    needs: Sequence[Need] = (),
    untried: bool = False,
) -> Draft:
    plan = Plan(task.world, task.setup, 100, tentative=untried)
    for at, call in enumerate(task.solution):
        basis = {name: texts for (position, name), texts in derived.items() if position == at}
        plan.add("effect", call.name, [replace(call, basis=basis) if basis else call])
    plan.readings, plan.hidden, plan.needs = list(readings), list(hidden), list(needs)
    return Draft(task, plan, Prompt(()), wrong, right)
