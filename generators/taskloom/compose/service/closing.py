"""The message with which the transcript of a service task's solution ends."""

from taskloom.compose.service.policytext import TEXTS
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER, IDENTIFY, RECORDED
from taskloom.tasks import Task
from taskloom.tasks.details import ServiceDetails


def closing(task: Task) -> str:
    assert isinstance(task.details, ServiceDetails)
    writes = [call for call in task.solution if call.writes and call.name != IDENTIFY]
    answers = [call.arguments["value"] for call in writes if call.name == ANSWER]
    told = [TEXTS("answered", answers=answers)] if answers else []
    for call in writes:
        if call.name in (DECLINE, HAND_OVER):
            rule = task.details.rules.get(str(call.arguments["rule"]), "")
            told.append(TEXTS(call.name, record=call.arguments["record"], rule=rule))
    if any(call.name not in RECORDED for call in writes):
        told.append(TEXTS("rest_done" if told else "done"))
    return " ".join(dict.fromkeys(told)) or TEXTS("nothing_done")
