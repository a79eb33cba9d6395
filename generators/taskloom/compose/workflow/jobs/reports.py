"""How an audit is reported: an email that lists some rows, and a note or a page that gives a count."""

from collections.abc import Callable, Iterator, Sequence

from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.jobs.actions import Found, JobAction
from taskloom.compose.workflow.jobs.records import LABELS
from taskloom.compose.workflow.planning import FEWEST_APPS
from taskloom.compose.workflow.sinks.misstatements import misstated
from taskloom.compose.workflow.sinks.people import refer
from taskloom.compose.workflow.sinks.sink import write
from taskloom.grading import Expect
from taskloom.tasks import Call

_LOGS = {"memory": ("save_memory_note", "subject", "text"), "knowledge_base": ("create_wiki_page", "title", "body")}


def list_by_email(
    builder: WorkflowBuilder,
    topic: str,
    which: str,
    listed: Callable[[Found], Sequence[str]],
    truth: Found,
    everyone: Sequence[str],
    bank: str = "audit_email",
) -> JobAction[Found]:
    """An email that gives some ids, and none of the others."""
    builder.apps.use("mail")
    person, subject, wanted = builder.staff.draw(), builder.wording.title("audit_subject", topic=topic), listed(truth)
    others = tuple(key for key in dict.fromkeys(everyone) if key not in wanted)

    def sent(keys: Sequence[str], form: str = "list_body") -> list[Call]:
        email = {"to": [person.email], "subject": subject, "body": LABELS(form, keys=keys)}
        return [write("send_email", email, body=keys)]

    body = Expect("facts", list(wanted), forbidden=others)
    return JobAction(
        "email",
        builder.say(bank, person=refer(builder, person), subject=subject, which=which),
        lambda found: sent(listed(found)),
        [subject],
        lambda done: done.created("subject", "to", "cc", body=[body]),
        wrong={"a row left out": sent(wanted[1:]), "another row named": sent([*wanted, builder.rng.choice(others)])},
        right={"other words": sent(wanted[::-1], "list_reworded")},
    )


def logs(
    builder: WorkflowBuilder, topic: str, counted: str, count: Callable[[Found], int], truth: Found
) -> Iterator[JobAction[Found]]:
    """Records of a count in further apps: as many as the task needs for its size, or else perhaps one."""
    wanted = max(FEWEST_APPS - len(builder.apps), builder.rng.chance(0.3 * builder.level))
    for app in builder.rng.sample([app for app in _LOGS if app not in builder.apps], wanted):
        builder.apps.use(app)
        yield _log(builder, app, builder.wording.title("audit_log", topic=topic), counted, count, truth)


def _log(
    builder: WorkflowBuilder, app: str, title: str, counted: str, count: Callable[[Found], int], truth: Found
) -> JobAction[Found]:
    tool, name, text = _LOGS[app]

    def saved(figure: object) -> list[Call]:
        return [write(tool, {name: title, text: LABELS("count_body", count=figure)}, **{text: [title]})]

    mistake, misstatement = misstated(str(count(truth)))
    return JobAction(
        app.replace("_", " "),
        builder.say(f"log_in_{app}", app=builder.wording.called(app), title=title, counted=counted),
        lambda found: saved(count(found)),
        [title],
        lambda done: done.created(name, **{text: [Expect("facts", [count(truth)])]}),
        wrong={"miscounted": saved(count(truth) + 1), mistake: saved(misstatement)},
    )
