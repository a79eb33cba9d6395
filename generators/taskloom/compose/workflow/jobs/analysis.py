"""The job of analysing one or two of a domain's concerns, which ends in a new table."""

from taskloom.compose.draft import Draft, blaming
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.clutter import add_clutter
from taskloom.compose.workflow.drafting import draft_of
from taskloom.compose.workflow.jobs.job import Job
from taskloom.compose.workflow.planning import draw_analyses, draw_deliverables
from taskloom.compose.workflow.sources import DataAccess


def draft(builder: WorkflowBuilder) -> Draft:
    concerns = builder.domain.concerns
    concern = concerns.get(builder.options.goal) or concerns[builder.root_rng.fork("concern").choice(list(concerns))]
    access = DataAccess(builder)
    builder.looked_up = lambda: (len(access.planner.reads), access.planner.characters)
    with blaming(concern.name):
        analyses = draw_analyses(builder, access, concern)
        deliverables = draw_deliverables(builder, access, analyses)
        add_clutter(builder)
        return draft_of(builder, access, analyses, deliverables)


JOB = Job("analysis", draft, weight=3.5)
