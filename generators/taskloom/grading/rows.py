"""Checks on rows: created, updated or deleted."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar

from taskloom.grading.check import Check, Evidence, Finding
from taskloom.grading.expect import Expect, mismatches, renamed, shown
from taskloom.jsontypes import as_array
from taskloom.runtime import Write
from taskloom.spec import Domain
from taskloom.spec.schema import Column, Table
from taskloom.spec.types import Row, encode
from taskloom.wording import grammar

_UNASKED_INPUTS = 1  # that a message may attach: the source of its figures


def total_change(writes: Iterable[Write]) -> dict[str, float]:
    """The sum of the changes that updates made to each column, which checks store as `travel`.

    A wrong change that is put right later makes the sum larger than the solution's.
    """
    far: dict[str, Decimal | int] = {}
    for write in writes:
        if write.before is not None and write.after is not None:
            for name, new in write.after.items():
                if (old := write.before[name]) != new:
                    far[name] = far.get(name, 0) + _distance(old, new)
    return {name: float(total) for name, total in far.items()}


def _distance(old: Any, new: Any) -> Any:
    """The size of one change: a difference of numbers, a count of a list's items, or else 1."""
    if isinstance(old, list) and isinstance(new, list):
        before, after = Counter(map(repr, old)), Counter(map(repr, new))
        return ((before - after) + (after - before)).total()
    return abs(new - old) if type(old) in (int, Decimal) and type(new) in (int, Decimal) else 1


def _altered(table: Table, before: Row, after: Row, apart: Container[str] = ()) -> list[str]:
    """The columns that differ, other than by the order of a list whose order does not count."""
    altered = []
    for name, value in after.items():
        if value is not before[name] and name not in apart and value != before[name]:
            reordered = isinstance(value, list) and not _distance(before[name], value)
            if not reordered or table.columns[name].compare == "ordered":
                altered.append(name)
    return altered


def _overchanged_column(evidence: Evidence, table: Table, key: str, travel: Mapping[str, float]) -> str:
    """The first column that was changed more than it had to be."""
    writes = evidence.history.get((table.name, key), ())
    if table.drafts or len(writes) < 2:
        return ""
    return next((name for name, far in total_change(writes).items() if far > travel.get(name, 0)), "")


def _is_unfinished(evidence: Evidence, check: "RowCreated | RowUpdated", key: str, wrong: Sequence[str]) -> bool:
    """Whether a row with these wrong columns is only short of steps that the solution goes on to make."""
    if _overchanged_column(evidence, evidence.domain.tables[check.table], key, check.travel):
        return False
    far = total_change(evidence.history.get((check.table, key), ()))
    return all(
        far.get(name, 0) < check.travel.get(name, 0) and (name not in far or name in check.stepwise) for name in wrong
    )


def _failed(kind: str, text: str, values: Mapping[str, Expect], names: Sequence[str], row: Row) -> Finding:
    expected = "; ".join(f"{name} {values.get(name, 'unchanged')}" for name in names)
    return Finding(kind, text, False, expected, "; ".join(f"{name} {shown(encode(row[name]))}" for name in names))


@dataclass(frozen=True)
class RowCreated:
    """A check for a new row, matched by its content. `key` is the solution's, which later checks may refer to."""

    kind: ClassVar[str] = "row_created"
    goal: int | None
    table: str
    key: str
    values: Mapping[str, Expect]  # columns that are not listed may hold anything
    travel: Mapping[str, float] = field(default_factory=dict)
    text: str = ""
    stepwise: tuple[str, ...] = ()  # the columns that the solution updates more than once

    def judge(self, evidence: Evidence) -> Finding:
        table = evidence.domain.tables[self.table]
        text = self.text or f"{grammar.article(table.noun)} is created"
        evidence.tries.append((self.table, self.goal))
        nearest: tuple[list[str], Row] | None = None
        expected, rows = renamed(self.values, evidence.renamed), evidence.inserted.get(self.table, {})
        # Rows mostly come in the order of their checks, so this takes a step or two however many there are.
        for key, after in self._likeliest_first(evidence, expected, rows):
            if (self.table, key) not in evidence.claimed_rows:
                if not (wrong := mismatches(expected, after, evidence.file_text) or self._overshared(evidence, after)):
                    del rows[key]
                    evidence.claimed_rows.add((self.table, key))
                    self._rename(evidence, key)
                    if column := _overchanged_column(evidence, table, key, self.travel):
                        evidence.harmed.add(self.goal)
                        return Finding(self.kind, text, False, "no other change", f"{column} was wrong in between")
                    return Finding(self.kind, text, True)
                nearest = (wrong, after) if nearest is None or len(wrong) < len(nearest[0]) else nearest
        if nearest is None:
            return Finding(self.kind, text, False, self._wanted, "none")
        wrong, row = nearest
        if _is_unfinished(evidence, self, key := row[table.key], wrong):
            evidence.unfinished_rows.add((self.table, key))
            self._rename(evidence, key)
        return _failed(self.kind, text, self.values, wrong, row)

    def _likeliest_first(
        self, evidence: Evidence, expected: Mapping[str, Expect], rows: Mapping[str, Row]
    ) -> Iterable[tuple[str, Row]]:
        """Of new rows that are alike, such as two orders of one total, the one with this row's lines comes first."""
        children = _referring_to(self.key, evidence) if len(rows) > 1 else None
        if not children:
            return rows.items()

        def found(key: str) -> int:
            wanted = ((one.table, renamed(one.values, evidence.renamed | {self.key: key})) for one in children)
            return sum(
                any(not mismatches(values, row) for row in evidence.inserted.get(table, {}).values())
                for table, values in wanted
            )

        alike = [key for key, row in rows.items() if not mismatches(expected, row)]
        return [(key, rows[key]) for key in sorted(alike, key=found, reverse=True)] if alike[1:] else rows.items()

    @property
    def is_message(self) -> bool:
        """Whether the row has free text that must state facts."""
        return any(expect.how == "facts" for expect in self.values.values())

    def _overshared(self, evidence: Evidence, row: Row) -> list[str]:
        """The column of a message's attachments, if it has several input files that nobody asked for."""
        if not (self.is_message and (attached := row.get("attachments"))):
            return []
        asked = self.values.get("attachments", Expect("any")).value
        inputs = (path for path in evidence.setup.files if path not in as_array(asked or []))
        unasked = sum(Expect("paths", [path]).matches(attached) for path in inputs)
        return ["attachments"] * (unasked > _UNASKED_INPUTS)

    def _rename(self, evidence: Evidence, key: str) -> None:
        if key != self.key:  # and the solution's row of that key, if there is one, is not this one
            evidence.renamed = {key: f"{key} (not created)", **evidence.renamed, self.key: key}

    @cached_property
    def _wanted(self) -> str:
        return "; ".join(f"{name} {expect}" for name, expect in self.values.items() if expect.how != "any")


def _referring_to(key: str, evidence: Evidence) -> list[RowCreated]:
    """The checks of the created rows that refer to the solution's row with this key."""
    if evidence.referring is None:
        evidence.referring = {}
        for check in evidence.checks:
            for expect in check.values.values() if isinstance(check, RowCreated) else ():
                if isinstance(expect.value, str):
                    evidence.referring.setdefault(expect.value, []).append(check)
    return [check for check in evidence.referring.get(key, ()) if isinstance(check, RowCreated)]


@dataclass(frozen=True)
class RowUpdated:
    """A check that these columns of a row have new values, and its other columns their old ones."""

    kind: ClassVar[str] = "row_updated"
    goal: int | None
    table: str
    key: str
    values: Mapping[str, Expect]
    travel: Mapping[str, float] = field(default_factory=dict)
    main: bool = True  # the row that the goal is about, not one that changes along with it
    text: str = ""
    stepwise: tuple[str, ...] = ()  # the columns that the solution updates more than once

    def judge(self, evidence: Evidence) -> Finding:
        table, row = evidence.domain.tables[self.table], (self.table, self.key)
        text = self.text or f"{table.noun} {self.key} has its new {', '.join(self.values).replace('_', ' ')}"
        evidence.claimed_rows.add(row)
        change = evidence.net.get(row)
        if change is None or change.before is None or change.after is None:
            finding = Finding(self.kind, text, False, self._wanted, "it was deleted" if change else "no change")
            harmed = change is not None or (row in evidence.history and not table.drafts)
        elif wrong := mismatches(renamed(self.values, evidence.renamed), change.after) + _altered(
            table, change.before, change.after, self.values
        ):
            finding = _failed(self.kind, text, self.values, wrong, change.after)
            harmed = not _is_unfinished(evidence, self, self.key, wrong)
        elif column := _overchanged_column(evidence, table, self.key, self.travel):
            finding = Finding(self.kind, text, False, "no other change", f"{column} was wrong in between")
            harmed = True
        else:
            return Finding(self.kind, text, True)
        if harmed:
            evidence.harmed.add(self.goal)
        if self.main:
            evidence.missed_rows.add(row)
        return finding

    @cached_property
    def _wanted(self) -> str:
        return "; ".join(f"{name} {expect}" for name, expect in self.values.items())


@dataclass(frozen=True)
class RowDeleted:
    """A check that a row is gone."""

    kind: ClassVar[str] = "row_deleted"
    goal: int | None
    table: str
    key: str
    text: str = ""

    def judge(self, evidence: Evidence) -> Finding:
        evidence.claimed_rows.add((self.table, self.key))
        text = self.text or f"{evidence.domain.tables[self.table].noun} {self.key} is deleted"
        change = evidence.net.get((self.table, self.key))
        if change and change.after is None:
            return Finding(self.kind, text, True)
        if change:
            evidence.harmed.add(self.goal)
        return Finding(self.kind, text, False, "no row", "it is still there")


def _expect(column: Column, value: Any) -> Expect:
    if column.compare:
        return Expect("any") if column.compare == "free" else Expect("equal", encode(value))
    return Expect.of(column.type, value)


def row_checks(domain: Domain, writes: Sequence[Write], goal: int | Sequence[int]) -> list[Check]:
    """The checks that hold after exactly these writes. `goal` is one for all, or one for each write."""
    goals = [goal] * len(writes) if isinstance(goal, int) else goal
    history: dict[tuple[str, str], list[Write]] = {}
    owners: dict[tuple[str, str], int] = {}
    mains: dict[int, tuple[str, str]] = {}
    for write, owner in zip(writes, goals, strict=True):
        history.setdefault(write[:2], []).append(write)
        owners.setdefault(write[:2], owner)
        mains.setdefault(owner, write[:2])
    created: list[RowCreated] = []
    others: list[Check] = []
    for (name, key), steps in history.items():
        table, before, after, owner = domain.tables[name], steps[0].before, steps[-1].after, owners[name, key]
        if after is None:
            others += [RowDeleted(owner, name, key)] if before else []
            continue
        changed = after if before is None else _altered(table, before, after)
        values = {c.name: _expect(c, after[c.name]) for c in table.stored if c.name in changed and c.name != table.key}
        updates = Counter(column for step in steps for column in total_change([step]))
        travel, stepwise = total_change(steps), tuple(column for column, count in updates.items() if count > 1)
        if before is None:
            created.append(RowCreated(owner, name, key, values, travel, stepwise=stepwise))
        elif values:
            others.append(RowUpdated(owner, name, key, values, travel, mains[owner] == (name, key), stepwise=stepwise))
    return [*_parents_first(created), *others]


def _parents_first(checks: list[RowCreated]) -> list[RowCreated]:
    """A row that refers to another new row is matched after it and its like, since they may swap keys."""
    ordered: list[RowCreated] = []
    while checks:
        waiting = [check.key for check in checks]
        free = [c for c in checks if not any(e.value != c.key and e.value in waiting for e in c.values.values())]
        ordered += free or checks[:1]
        matched = {(check.table, check.key) for check in ordered}
        checks = [check for check in checks if (check.table, check.key) not in matched]
    return ordered
