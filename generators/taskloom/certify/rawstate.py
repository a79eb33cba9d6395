"""What an attempt left behind, worked out without the grader, so that the two can be compared."""

from collections import Counter

from taskloom.grading.expect import rename
from taskloom.runtime import Session
from taskloom.runtime.outcomes import RECORDED
from taskloom.spec.types import encode
from taskloom.tasks import Task


def end_alike(task: Task, one: Session, other: Session) -> bool:
    same_rows = one.store.changes() == other.store.changes() or _rows(task, one) == _rows(task, other)
    return same_rows and _outcomes(one) == _outcomes(other) and _files(task, one) == _files(task, other)


def _rows(task: Task, session: Session) -> Counter[str]:
    """New keys are masked, and free text is left out."""
    changes = session.store.changes()
    masks = {write.key: "new" for write in changes if write.before is None}
    found: Counter[str] = Counter()
    for table, key, before, after in changes:
        columns = task.world.domain.tables[table].columns
        cells = [
            (name, sorted(map(repr, data)) if isinstance(data, list) and columns[name].compare != "ordered" else data)
            for name, value in (after or {}).items()
            if columns[name].compare != "free"
            if before is None or before[name] != value
            for data in [rename(encode(value), masks)]
        ]
        if cells or after is None or before is None:
            found[repr((table, masks.get(key, key), cells))] += 1
    return found


def _outcomes(session: Session) -> set[str]:
    return {repr(entry[:2]) for entry in session.store.log() if entry.ok and entry.tool in RECORDED}


def _files(task: Task, session: Session) -> dict[str, str]:
    """Those that the task asks for or protects, and no scratch files."""
    paths = {*task.setup.files, *(getattr(check, "path", "") for check in task.checks)} - {""}
    return {path: repr(session.workspace.read(path)) for path in paths if session.workspace.exists(path)}
