"""The probe on a workflow's apps: without any one of them the task cannot be solved."""

from collections.abc import Iterator

from taskloom.compose import Draft, Redraw
from taskloom.compose.requirements import Requirement, sole_suppliers
from taskloom.tasks import Task


def check_apps(draft: Draft) -> dict[str, str]:
    """For each app, a checked effect that only it can make, or something for the answer that only it can show."""
    task = draft.task
    domain, apps = task.world.domain, task.setup.apps
    reasons = sole_suppliers(
        domain, apps, dict.fromkeys([*_effects(task), *draft.plan.requirements]), draft.plan.max_calls
    )
    for app in apps:
        if app not in reasons and domain.apps[app].builtin != "terminal":
            raise Redraw(f"the app {app} is not needed", task.features.goals[0])
    return {app: str(reasons[app]) for app in apps if app in reasons}


def _effects(task: Task) -> Iterator[Requirement]:
    """A check with no goal protects what is there, and asks for nothing."""
    for check in task.checks:
        if check.goal is not None:
            if path := getattr(check, "path", ""):
                yield Requirement("write", path)
            elif table := getattr(check, "table", ""):
                yield Requirement("change", table)
