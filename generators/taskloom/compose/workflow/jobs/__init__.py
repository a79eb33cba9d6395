"""The jobs that a workflow task can centre on. A new job is one module, and one line in `JOBS`."""

from taskloom.compose.draft import Redraw, TaskOptions
from taskloom.compose.workflow.jobs import (
    analysis,
    memo,
    reconcile,
    revise,
    schedule,
    sheet_audit,
    staff_change,
    trail,
    triage,
)
from taskloom.compose.workflow.jobs.job import LEVELS, Job
from taskloom.errors import TaskloomError, suggest
from taskloom.rng import Rng
from taskloom.spec import Domain

__all__ = ["JOBS", "LEVELS", "Job", "draw_job"]

JOBS: tuple[Job, ...] = (
    analysis.JOB,  # what a concern's name asks for
    reconcile.JOB,
    sheet_audit.JOB,
    triage.JOB,
    schedule.JOB,
    *staff_change.JOBS,
    revise.JOB,
    memo.JOB,
    trail.JOB,
)


def draw_job(domain: Domain, options: TaskOptions, rng: Rng) -> Job:
    """The job that the goal asks for, or else one that suits the domain and the level."""
    if options.goal in domain.concerns:
        return analysis.JOB
    jobs = [job for job in JOBS if options.goal in ("", job.name) and job.suits(domain)]
    if not jobs:
        raise TaskloomError(f'{domain.name} has no concern "{options.goal}"{suggest(options.goal, domain.concerns)}')
    jobs = [job for job in jobs if options.level in job.levels]
    if not jobs:
        raise Redraw("no such job at this level")
    return rng.weighted(jobs, [job.weight for job in jobs])
