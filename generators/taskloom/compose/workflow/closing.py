"""The message with which the transcript of a workflow's solution ends: what was found, and what was made."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby

from taskloom.jsontypes import as_array
from taskloom.runtime import Entry, Write
from taskloom.spec import Domain
from taskloom.tasks.conversation import Conversation
from taskloom.wording import Texts, grammar

TEXTS = Texts("workflow/closing.yaml")
_MOST_LISTED = 6


def closing(conversation: Conversation) -> str:
    task, episode = conversation.task, conversation.episode
    queries = [step.rationale for step in task.plan if step.sort == "query" and step.rationale]
    found = [TEXTS("finding", title=why.request, **why.values) for why in queries]
    made = [entry for entry in episode.store.log() if entry.ok and entry.tool and episode.toolbox[entry.tool].writes]
    lines = [line for _, alike in groupby(made, lambda one: one.tool) for line in _made(task.world.domain, [*alike])]
    listed = "\n".join([TEXTS("opening"), *(f"- {line}" for line in dict.fromkeys(lines))])
    return "\n\n".join(filter(None, [listed if lines else TEXTS("nothing"), " ".join(found)]))


def _made(domain: Domain, entries: Sequence[Entry]) -> Iterator[str]:
    """The lines for some calls of one tool."""
    first = entries[0].arguments
    if "path" in first:
        yield from (TEXTS("file", path=entry.arguments["path"]) for entry in entries)
    elif isinstance(first.get("to"), list) and "subject" in first:
        to = _some([str(one) for entry in entries for one in as_array(entry.arguments["to"])])
        attached = first.get("attachments")
        yield TEXTS(
            "emails" if entries[1:] else "email",
            to=to,
            count=len(entries),
            subject=first["subject"],
            attachments=attached,
        )
    elif entries[0].writes and entries[0].writes[0].before is None and len(entries) <= 2:
        for write, given in ((entry.writes[0], entry.arguments) for entry in entries):
            starts = (write.after or {}).get("starts")
            when = grammar.spoken(starts) if isinstance(starts, datetime) else ""
            title = given.get("title") or given.get("subject")
            yield TEXTS("created", noun=domain.tables[write.table].noun, title=title, starts=when, key=write.key)
    else:
        for (table, verb), writes in groupby((entry.writes[0] for entry in entries if entry.writes), _change):
            keys = _some([write.key for write in writes])
            yield TEXTS("rows", verb=TEXTS(verb), nouns=grammar.plural(domain.tables[table].noun, len(keys)), keys=keys)


def _change(write: Write) -> tuple[str, str]:
    return write.table, f"verb_{'created' if write.before is None else 'removed' if write.after is None else 'updated'}"


def _some(texts: Sequence[str]) -> list[str]:
    unique = list(dict.fromkeys(texts))
    return [*unique[:_MOST_LISTED], *[TEXTS("others", count=len(unique) - _MOST_LISTED)] * bool(unique[_MOST_LISTED:])]
