"""The reasons of a workflow task, read off its plan and its played solution."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from taskloom.jsontypes import texts_in
from taskloom.report.inputs import OFFICE, InputDocument, passages_now
from taskloom.report.played import PlayedCall, changed_cells, value_text
from taskloom.report.reasons import Ground, Reason
from taskloom.report.words import TEXTS
from taskloom.runtime import Session, start_state
from taskloom.spec.types import encode
from taskloom.tasks import Step, Task
from taskloom.tasks.listing import cut

_LONGEST_LINE = 400  # characters
_LONGEST_TEXT = 4000
_MOST_MENTIONS = 4
_KEY = re.compile(r"\w+(?:[-./]\w+)*")


def workflow_reasons(
    task: Task, played: Sequence[PlayedCall], inputs: Sequence[InputDocument], session: Session
) -> Iterator[Reason]:
    """What each analysis or job finds and from which reads, then what each deliverable changes."""
    sources = _RowSources(task, inputs)
    for step in task.plan:
        if step.sort == "query":
            reads = sorted({at for earlier in _before(task, step) for at in earlier.calls})
            why, grounds = step.rationale, list(_sources(played, reads, inputs))
            if why and {"count", "labels"} <= why.values.keys():
                yield Reason("told", TEXTS("finding", **why.values), why.request, grounds, reads)
            else:
                outcome = TEXTS.sources.get(f"job {step.label}") or TEXTS("job", job=step.label)
                yield Reason("told", outcome, "", grounds, reads)
        elif step.sort == "effect":
            calls = [played[at] for at in step.calls]
            tools = Counter(one.call.name for one in calls if one.call.name and not one.call.fails)
            reason = Reason("done", TEXTS("delivered", label=step.label, tools=tools), calls=list(step.calls))
            if edits := [[*cells, *sources.about(key)] for key, cells in _edits(calls, inputs, session)]:
                columns = zip(TEXTS("edit_headings").split(", "), *edits, strict=True)
                table = list(zip(*(column for column in columns if any(column[1:])), strict=True))
                reason.add([Ground(TEXTS("edits", count=len(edits)), table=table, decides=True)])
            else:
                made = ["\n".join(texts_in(dict(one.call.arguments))) for one in calls if not one.call.fails]
                reason.add([Ground(TEXTS("written"), cut("\n\n".join(made), _LONGEST_TEXT))] if any(made) else [])
            yield reason


def _edits(
    calls: Sequence[PlayedCall], inputs: Sequence[InputDocument], session: Session
) -> Iterator[tuple[str, list[str]]]:
    """Each value that these calls change in a record or an input, with the key of its row."""
    for write in (write for one in calls for write in one.writes):
        if write.before and not (write.table.startswith(OFFICE) and write.before.keys() & {"rows", "table"}):
            yield from ((write.key, cells) for cells in changed_cells(session.world.domain, write))
    given = {text for one in calls for text in texts_in(dict(one.call.arguments))}
    for document in (one for one in inputs if one.name in given):
        for (_, old), (_, new) in zip(document.passages, passages_now(document, session), strict=False):
            if not isinstance(old, str) and not isinstance(new, str):
                yield from _row_edits(old, new)
            elif isinstance(old, str) and isinstance(new, str) and document.name in session.setup.files:
                yield from (("", [document.title, "", was, now]) for was, now in _line_edits(old, new))


def _line_edits(old: str, new: str) -> Iterator[tuple[str, str]]:
    before, after = old.splitlines(), new.splitlines()
    for how, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if how != "equal":
            yield "\n".join(before[start:end]), "\n".join(after[new_start:new_end])


def _row_edits(old: Sequence[Sequence[str]], new: Sequence[Sequence[str]]) -> Iterator[tuple[str, list[str]]]:
    before, after = _by_first_cell(old), _by_first_cell(new)
    for place in before | after:
        record = TEXTS("row", name=place[0])
        if place not in before or place not in after:
            yield place[0], [record, "", "", TEXTS("deleted" if place in before else "created")]
            continue
        cells = zip_longest(new[0], before[place], after[place], fillvalue="")
        yield from ((place[0], [record, heading, was, now]) for heading, was, now in cells if was != now)


def _by_first_cell(rows: Sequence[Sequence[str]]) -> dict[tuple[str, int], Sequence[str]]:
    """The rows that are not blank, by their first cell and how often it has occurred."""
    seen, found = Counter[str](), {}
    for row in filter(any, rows):
        seen[row[0]] += 1
        found[row[0], seen[row[0]]] = row
    return found


def _before(task: Task, step: Step) -> list[Step]:
    """The reads that a step rests on, however many steps away."""
    found, waiting = set[int](), list(step.after)
    while waiting:
        if (at := waiting.pop()) not in found and task.plan[at].sort == "read":
            found.add(at)
            waiting += task.plan[at].after
    return [task.plan[at] for at in found]


def _sources(played: Sequence[PlayedCall], reads: Sequence[int], inputs: Sequence[InputDocument]) -> Iterator[Ground]:
    given = {text for at in reads for text in texts_in(dict(played[at].call.arguments))}
    if titles := list(dict.fromkeys(one.title for one in inputs if one.name in given)):
        yield Ground(TEXTS("sources", titles=titles))
    for at in reads:
        call, result, _ = played[at]
        if result.ok and call.name == "run_sql":
            yield Ground(TEXTS("query", step=at + 1), result.text, str(call.arguments["query"]))


class _RowSources:
    """What the inputs and the system say about a row, so that a reader can apply the job's rules to it."""

    def __init__(self, task: Task, inputs: Sequence[InputDocument]) -> None:
        self._domain, self._rows = task.world.domain, start_state(task.world, task.setup)
        lines = [(one.title, line) for one in inputs if one.is_read for line in one.lines]
        self._words = " ".join([task.prompt, *(line for _, line in lines)]).casefold()
        self._naming: dict[str, list[tuple[str, str]]] = defaultdict(list)  # by each word that could be a key
        for title, line in lines:
            for word in dict.fromkeys(_KEY.findall(line)):
                self._naming[word].append((title, line))

    def about(self, key: str) -> tuple[str, str]:
        """The lines that name it, and the record that it is or that those lines name."""
        lines = self._naming.get(key, [])
        said = [cut(f"{title}: {line}", _LONGEST_LINE) for title, line in lines[:_MOST_MENTIONS]]
        said += [TEXTS("more", count=len(lines) - _MOST_MENTIONS)] * (len(lines) > _MOST_MENTIONS)
        named = (key, *(word for _, line in lines[:1] for word in _KEY.findall(line) if not word.isdigit()))
        return "\n".join(said), next(filter(None, map(self._record, named)), "")

    def _record(self, key: str) -> str:
        """A record's values at the start, in the fields that the brief or an input speaks of."""
        for table in self._domain.tables.values():
            if not table.name.startswith(OFFICE) and (row := self._rows.get(table.name, key)):
                columns = [one for one in table.stored if one.name != table.key and not one.hidden]
                spoken = (one for one in columns if one.label.casefold() in self._words)
                return f"{key}: " + ", ".join(f"{one.label} {value_text(encode(row[one.name]))}" for one in spoken)
        return ""
