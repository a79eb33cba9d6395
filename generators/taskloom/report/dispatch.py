"""The reasons of a dispatch task."""

from collections.abc import Iterator, Sequence

from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.grading.calls import NotCalled
from taskloom.jsontypes import Json
from taskloom.report.played import PlayedCall, value_text
from taskloom.report.reasons import Ground, Reason
from taskloom.report.words import TEXTS
from taskloom.runtime import Session
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.tasks import Task
from taskloom.tasks.details import DispatchDetails


def dispatch_reasons(task: Task, played: Sequence[PlayedCall], session: Session) -> Iterator[Reason]:
    """For each call, what its tool is for and where its arguments come from. For a reply with no call, why."""
    rivals = task.details.rivals if isinstance(task.details, DispatchDetails) else ()
    message, is_answered, seen = task.prompt, False, [(TEXTS("from_message"), task.prompt)]

    def described(sentence: str, name: str) -> Iterator[Ground]:
        if tool := session.toolbox.get(name):
            needs = [param.name for param in tool.params if param.required]
            yield Ground(TEXTS(sentence, tool=name, needs=needs), tool.description, decides=sentence != "rival")

    for at, (call, result, _) in enumerate(played):
        if call.name:
            sort = "labelled" if task.config == FIXED_CONFIG else "call_fails" if call.fails else "call"
            reason = Reason("done", TEXTS(sort, tool=call.name), "" if is_answered else message, calls=[at])
            reason.add(described("tool", call.name))
            reason.add(_origin(name, value, seen) for name, value in call.arguments.items())
            reason.add(one for name in rivals if not at for one in described("rival", name))
            seen.append((TEXTS("from_result", step=at + 1), result.text))
            is_answered = True
            yield reason
            continue
        if not is_answered:
            asks = not at and task.shape.startswith("clarify")
            reason = Reason("told", TEXTS("asks" if asks else "no_call"), message, calls=[at])
            names = task.features.goals[:1] if asks else rivals
            tools = {name: intent.tool for name, intent in catalogue_of(task.world.domain).named.items()}
            reason.add(one for name in names for one in described("lacks" if asks else "rival", tools.get(name, name)))
            yield reason
        message, is_answered = result.text, False
        seen = [(TEXTS("from_earlier") if where == TEXTS("from_message") else where, text) for where, text in seen]
        seen.append((TEXTS("from_message"), message))
    for check in task.checks:
        if isinstance(check, NotCalled):
            yield Reason("refused", TEXTS("ruled_out", tool=check.name, arguments=value_text(dict(check.arguments))))


def _origin(name: str, value: Json, seen: Sequence[tuple[str, str]]) -> Ground:
    """The latest text that spells an argument out."""
    wanted = value_text(value).casefold()
    where = next((where for where, text in reversed(seen) if wanted and wanted in text.casefold()), "")
    return Ground(TEXTS("argument", name=name, value=value_text(value), where=where))
