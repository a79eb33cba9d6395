"""The probe on wrong solutions: each of them fails, and each check is failed by at least one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from taskloom.certify.playing import Played, Player
from taskloom.certify.rawstate import end_alike
from taskloom.certify.solution import failure
from taskloom.certify.variants import writes_and_words, wrong_variants
from taskloom.compose import Draft, Variant, kind_named
from taskloom.grading import Check, RowCreated, grade
from taskloom.rng import Rng
from taskloom.runtime import Entry, Session, Write

DROPPED = "write dropped"
_ALONE = 24  # the most writes of a solution that are all dropped one at a time
_GROUPS = 6


def check_wrong(draft: Draft, player: Player, rng: Rng) -> dict[str, int]:
    """The number of wrong solutions that ran and failed, by name."""
    task, probe = draft.task, _Probe(draft, player)
    by_state = not kind_named(task.kind).grades_calls
    for variant in wrong_variants(draft, rng):
        probe.must_fail(variant)
    if by_state:
        probe.drop_each_write()
    if unfailed := probe.unfailed():
        text = grade(task.checks, player.solved()).checks[unfailed[0]].text
        raise failure(task, "wrong solutions", f'none of them fails the check "{text}"')
    if by_state and _delete_unrelated_row(session := player.solved(), rng):
        if grade(task.checks, session).score:
            raise failure(task, "wrong solutions", "a change to an unrelated row still earns something")
        probe.counted["stray write"] = 1
    return dict(sorted(probe.counted.items()))


class _Probe:
    """Plays wrong solutions of one task, and notes which checks they fail."""

    def __init__(self, draft: Draft, player: Player) -> None:
        self.draft, self.player = draft, player
        self.counted: Counter[str] = Counter()
        self._failed: set[int] = set()  # positions among the task's checks

    def must_fail(self, variant: Variant) -> None:
        """One that passes is a bug, unless it has left the very state of the solution."""
        played = self.player.play(variant)
        if not played.verdict.passed:
            self._note(played)
            if played.writes_accepted:
                self.counted[variant.name] += 1
        elif (variant.wrong_in_any_state and played.writes_accepted) or not end_alike(
            self.draft.task, played.session, self.player.solved()
        ):
            calls = "\n".join(f"  {call.name}({dict(call.arguments)})" for call in variant.calls)
            raise failure(self.draft.task, "wrong solutions", f'"{variant.name}" passes, with the calls\n{calls}')

    def drop_each_write(self) -> None:
        """Playing a long solution once for each write would cost the square of its length.

        So its writes are dropped in a few groups. A write counts as missed there only if a check fails that no other
        write bears on. Any other is dropped alone.
        """
        writes = writes_and_words(self.draft.task.solution)
        left = {at: call for at, call in enumerate(writes) if call.writes}
        own = list(_own_checks(self.draft)) if len(left) > _ALONE else []
        for group in (dict(own[start::_GROUPS]) for start in range(_GROUPS) if own):
            calls = [call for at, call in enumerate(writes) if at not in group]
            failed = self._note(self.player.play(Variant(DROPPED, calls)))
            for at in (at for at, checks in group.items() if not failed.isdisjoint(checks)):
                self.counted[DROPPED] += 1
                del left[at]
        for at in left:
            self.must_fail(Variant(DROPPED, [*writes[:at], *writes[at + 1 :]]))
        for tool, count in Counter(call.name for call in writes if call.writes).items():
            if count > 1 and self.unfailed():  # each of two calls may write a row as the other does
                self.must_fail(Variant(DROPPED, [call for call in writes if call.name != tool]))

    def unfailed(self) -> list[int]:
        checks = self.draft.task.checks
        return [
            at
            for at, check in enumerate(checks)
            if at not in self._failed and not any(_want_the_same(check, checks[other]) for other in self._failed)
        ]

    def _note(self, played: Played) -> set[int]:
        findings = played.verdict.checks[: len(self.draft.task.checks)]
        failed = {at for at, finding in enumerate(findings) if not finding.ok}
        self._failed |= failed
        return failed


def _own_checks(draft: Draft) -> Iterator[tuple[int, Sequence[int]]]:
    """For each write that is the only one of its node: its position among the writes, and the checks on it alone."""
    nodes, checks = draft.plan.nodes, draft.task.checks
    writers = Counter(row for node in nodes for row in {write[:2] for write in node.writes})
    row_checks = {(getattr(check, "table", ""), getattr(check, "key", "")): at for at, check in enumerate(checks)}
    position = 0
    for node in nodes:
        count = len(writes_and_words(node.calls))
        if count == 1 and any(call.writes for call in node.calls):
            rows = [write[:2] for write in node.writes if writers[write[:2]] == 1]
            yield position, [*map(checks.index, node.checks), *(row_checks[row] for row in rows if row in row_checks)]
        position += count


def _want_the_same(one: Check, other: Check) -> bool:
    """Two checks may want two identical rows. Whichever row is missing, it is the later check that fails."""
    if isinstance(one, RowCreated) and isinstance(other, RowCreated):
        return (one.table, one.values) == (other.table, other.values)
    return False


def _delete_unrelated_row(session: Session, rng: Rng) -> bool:
    """Deletes a row that the solution left alone, if there is one."""
    world, store = session.world, session.store
    changed = {write[:2] for entry in store.log() for write in entry.writes}  # one that ends as it began, too
    for table in rng.shuffled(list(world.tables)):
        if world.tables[table] and (table, key := rng.choice(world.keys(table))) not in changed:
            store.commit(Entry("stray", {}, True, (Write(table, key, store.rows.get(table, key), None),)))
            return True
    return False
