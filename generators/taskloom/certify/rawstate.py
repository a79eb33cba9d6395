"""What an attempt left behind, worked out without the grader, so that the two can be compared."""

from collections import Counter

from taskloom.compose import Draft
from taskloom.grading.expect import rename
from taskloom.runtime import Session
from taskloom.runtime.outcomes import RECORDED
from taskloom.spec.types import encode


def end_alike(draft: Draft, one: Session, other: Session) -> bool:
    same_rows = one.store.changes() == other.store.changes() or _rows(draft, one) == _rows(draft, other)
    return same_rows and _outcomes(one) == _outcomes(other) and _files(draft, one) == _files(draft, other)


def _rows(draft: Draft, session: Session) -> Counter[str]:
    """New keys are masked, and free text is left out."""
    task, changes = draft.task, session.store.changes()
    masks = {write.key: "new" for write in changes if write.before is None}
    found: Counter[str] = Counter()
    for table, key, before, after in changes:
        columns = task.world.domain.tables[table].columns
        cells = [
            (name, sorted(map(repr, data)) if isinstance(data, list) and columns[name].compare != "ordered" else data)
            for name, value in (after or {}).items()
            if columns[name].compare != "free" and (table, name) not in draft.loose
            if before is None or before[name] != value
            for data in [rename(encode(value), masks)]
        ]
        if cells or after is None or before is None:
            found[repr((table, masks.get(key, key), cells))] += 1
    return found


def _outcomes(session: Session) -> set[str]:
    return {repr(entry[:2]) for entry in session.store.log() if entry.ok and entry.tool in RECORDED}


def _files(draft: Draft, session: Session) -> dict[str, str]:
    """Those that the task asks for or protects, and no scratch files."""
    paths = {*draft.task.setup.files, *(getattr(check, "path", "") for check in draft.task.checks)} - {""}
    return {path: repr(session.workspace.read(path)) for path in paths if session.workspace.exists(path)}
