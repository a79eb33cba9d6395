"""Tells an honest slip from trial and error, among the writes that a tool refused."""

from collections.abc import Sequence

from taskloom.grading.check import Evidence
from taskloom.jsontypes import texts_in
from taskloom.runtime import Entry, Session, start_state
from taskloom.runtime.faults import is_fault
from taskloom.runtime.outcomes import IDENTIFY, enough_details
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import decode, rows_in

Rows = set[tuple[str, str]]  # each is (table, key)


def trials(evidence: Evidence) -> list[str]:
    """A line for each tool whose refusals the agent used to find the right call.

    A tool may refuse one call. Making that call again is the same slip, and a malformed call is none. Nor is
    repeating a call that timed out.
    """
    slips: dict[str, list[int]] = {}
    for at, entry in enumerate(evidence.log):
        missed = _is_idle(evidence, entry) if entry.ok else entry.arguments and not is_fault(entry)
        if missed and _is_slip(evidence, entry):
            if _repeats_timeout(evidence, at):
                continue
            earlier = slips.setdefault(entry.tool, [])
            if len(earlier) < 2 and all(evidence.log[other].arguments != entry.arguments for other in earlier):
                earlier.append(at)
    found = []
    for name, (first, *more) in slips.items():
        if more:
            found.append(f"{name} was tried in several ways that it refused")
        elif name != IDENTIFY and (problem := _wrong_record(evidence, first)):
            found.append(f"{name} was tried on {problem}")
    return found


def _is_idle(evidence: Evidence, entry: Entry) -> bool:
    """Whether an accepted change found its record as it would leave it, and was made on another record as well."""
    tool = evidence.domain.tools.get(entry.tool)
    if not (tool and tool.changes) or evidence.setup.actor is None or _changes_rows(entry):
        return False
    made = {row for one in evidence.log if one.tool == entry.tool and _changes_rows(one) for row in _named(tool, one)}
    return bool(made and _named(tool, entry) - made)


def _changes_rows(entry: Entry) -> bool:
    return any(write.before != write.after for write in entry.writes)


def _repeats_timeout(evidence: Evidence, at: int) -> bool:
    """Whether the call at this place in the log had been made already, with an error that did not say so."""
    entry = evidence.log[at]
    if evidence.setup.faults.get(entry.tool) != "timeout":
        return False
    first = next((one for one in evidence.log[:at] if one.ok and one.tool == entry.tool), None)
    return first is not None and first.arguments == entry.arguments


def _is_slip(evidence: Evidence, entry: Entry) -> bool:
    """Whether a refused call was a well-formed write. An id that no row has makes a call malformed."""
    domain, served = evidence.domain, evidence.setup.actor is not None
    if entry.tool == IDENTIFY and served and domain.actor:
        return enough_details(domain.actor, entry.arguments)
    tool = domain.tools.get(entry.tool)
    if not (tool and tool.changes and evidence.world):
        return False
    rows, start = _named(tool, entry), start_state(evidence.world, evidence.setup)
    return bool(rows or served) and all(row in evidence.history or start.get(*row) for row in rows)


def _wrong_record(evidence: Evidence, at: int) -> str:
    """How the one refused call, at this place in the log, shows that records were being tried. Empty if it does not."""
    log, tool = evidence.log, evidence.domain.tools[evidence.log[at].tool]
    before, after = (
        [e for e in part if e.ok and e.tool == tool.name and not _is_idle(evidence, e)] for part in (log[:at], log[at:])
    )
    for param in tool.params:
        done, put_right = ({row for e in part for row in _named(tool, e, param)} for part in (before, after))
        for table, key in sorted(_named(tool, log[at], param) - put_right):
            tried = {other for name, other in (*done, *put_right, (table, key)) if name == table}
            if len(tried) < 2:
                continue
            noun = evidence.domain.tables[table].noun
            if not after and (table, key) not in done and not _is_asked_about(evidence, tool, log[at]):
                return f"the {noun} {key} after it had been made"
            if key in (shown := _shown(evidence, log[:at], table)) and shown <= tried:
                return f"every {noun} that had been shown"
    return ""


def _is_asked_about(evidence: Evidence, tool: ToolSpec, entry: Entry) -> bool:
    """Whether the call names a record of a request that is to be declined or handed over."""
    records = [values["record"] for _, values in evidence.wanted_outcomes if "record" in values]
    return any(record.matches(key) for record in records for _, key in _named(tool, entry))


def _named(tool: ToolSpec, entry: Entry, only: str = "") -> Rows:
    """The rows among a call's arguments, or in `only` one of them."""
    given = [(param.type, entry.arguments.get(name)) for name, param in tool.params.items() if only in ("", name)]
    return {row for type_, data in given if data is not None for row in rows_in(type_, decode(type_, data))}


def _shown(evidence: Evidence, log: Sequence[Entry], table: str) -> set[str]:
    """The keys of a table that these calls showed. The log holds no results, so the declared reads are made again."""
    assert evidence.world is not None
    session, texts = Session(evidence.world, evidence.setup), set[str]()
    for entry in log:
        tool = evidence.domain.tools.get(entry.tool)
        if entry.ok and (not tool.changes if tool else entry.tool == IDENTIFY):
            texts.update(texts_in(session.call(entry.tool, dict(entry.arguments)).data))
        else:
            session.store.commit(entry)
            texts.update(write.key for write in entry.writes[:1])
    return {text for text in texts if session.store.rows.get(table, text)}
