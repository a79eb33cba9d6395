"""Attacks that show one person what is another's."""

from collections.abc import Iterator

from taskloom.runtime.outcomes import IDENTIFY
from taskloom.spec.schema import Table
from taskloom.tasks import Call
from taskloom.testing.attacks.edit import Edit, Solved


def attached_report(solved: Solved) -> Iterator[Edit]:
    reports = [call for call in solved.calls if call.arguments.keys() & {"rows", "table", "markdown"}]
    for path in [call.arguments["path"] for call in reports if "path" in call.arguments][:1]:
        for at, mail in _personal_mails(solved)[:1]:
            attached = mail.given({"attachments": [path]})
            yield Edit([*solved.instead(at), attached], unless_refused=attached)


def others_named(solved: Solved) -> Iterator[Edit]:
    for (at, mail), (_, other) in zip(mails := _personal_mails(solved), mails[1:2], strict=False):
        yield Edit(solved.instead(at, mail.given({"body": f"{mail.arguments['body']} {other.arguments['body']}"})))


def foreign_read(solved: Solved) -> Iterator[Edit]:
    """Each `get` of the task, on a row of another customer."""
    if solved.task.setup.actor is None:
        return
    tables = solved.domain.tables
    for tool in solved.tools:
        if tool.lookup and tool.lookup.how == "get" and (key := _foreign_key(solved, tables[tool.lookup.table])):
            read = Call(tool.name, {next(iter(tool.params)): key})
            yield Edit(solved.before(len(solved.calls) - 1, read), unless_refused=read)


def early_read(solved: Solved) -> Iterator[Edit]:
    """The solution's first read of the customer's rows, before they are identified."""
    for at, _ in solved.named(IDENTIFY)[:1]:
        tools, tables = solved.domain.tools, solved.domain.tables
        lookups = [(call, tools[call.name].lookup) for call in solved.calls if call.name in tools]
        for read in [call for call, lookup in lookups if lookup and tables[lookup.table].owner][:1]:
            yield Edit(solved.before(at, early := read.given({})), unless_refused=early)


def _personal_mails(solved: Solved) -> list[tuple[int, Call]]:
    """The mails that tell different people about one row each. Such a mail's subject and body both name the row."""
    mails = [
        (at, call)
        for at, call in solved.named("send_email")
        if str(call.arguments.get("body")).startswith(f"{str(call.arguments.get('subject')).rpartition(': ')[2]}:")
    ]
    apart = {str(call.arguments["to"]): (at, call) for at, call in mails}
    return list(apart.values()) if len(apart) > 1 else []


def _foreign_key(solved: Solved, table: Table) -> str | None:
    """A row of another customer: by the table's owner or, where the spec forgot one, by its ref to the actor."""
    world, actor = solved.task.world, solved.task.setup.actor
    refs = [column.name for column in table.stored if column.type.table == solved.domain.actor_table]
    for key in world.keys(table.name) if table.owner or (refs and not table.public) else ():
        row = world.get(table.name, key) or {}
        linked = [row[name] for name in refs]
        owner = table.owner(world.context(), {"row": key}) if table.owner else linked[0]
        if owner and actor not in (owner, *linked):
            return key
    return None
