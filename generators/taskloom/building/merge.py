"""The ordered merge: deal the domains' candidates in turn, drop repeated prompts, and stop at the count.

The order depends on the candidates alone. How they are cut into batches, and how far ahead of need they are made,
changes the time taken and nothing else.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from taskloom.building.batch import Batch, Candidate, Order, make_batch
from taskloom.building.ledger import Ledger
from taskloom.building.plan import Lot, Plan
from taskloom.building.series import Series, goal_names
from taskloom.errors import TaskloomError
from taskloom.files.tree import write_tree
from taskloom.snapshot import layout
from taskloom.snapshot.manifest import Omission
from taskloom.snapshot.pools import Pool
from taskloom.snapshot.progress import Report
from taskloom.snapshot.recipe import DEFAULT_MIX, FIXED_CONFIG
from taskloom.spec import Domain

PATIENCE = 500  # draws in a row without a new prompt, after which a series has run out
_SUSPICIOUS = 20  # redraws of a goal that has not yielded yet
_REPEAT = "its prompts repeat"
_LARGEST_BATCH = {"service": 250, "workflow": 50, "dispatch": 1_000}


class _Stream:
    """One series' candidates in order, from batches that were ordered ahead."""

    def __init__(self, series: Series, domain: Domain, start: int, pool: Pool, shelf: Path | None) -> None:
        self.series = series
        self.domain = domain
        self.pool = pool
        self.shelf = shelf
        self.next = start
        self.ordered = start
        self.ready: deque[Candidate] = deque()
        self.pending: deque[Callable[[], Batch]] = deque()
        self.world: tuple[str, bytes] | None = None  # the current one, until it is stored
        self._first = start
        self._failure: TaskloomError | None = None

    def order(self, wanted: int) -> None:
        every = self.domain.world_every[self.series.kind]
        start = self.ordered
        largest = _LARGEST_BATCH[self.series.kind]
        if not self.pool.eager:  # here a batch costs nothing to send, and small ones keep the progress bar moving
            largest = -(-largest // 10)
        self.ordered += min(wanted, largest, every - start % every)
        with_world = start == self._first or start % every == 0
        order = Order(self.series, start, self.ordered, with_world, self.domain.files, self.shelf is not None)
        self.pending.append(self.pool.submit(make_batch, order))

    def receive(self) -> None:
        if not self._failure:
            batch = self.pending.popleft()()
            self.ready.extend(batch.candidates)
            self._failure = batch.failure
            if self.shelf and batch.files:
                write_tree(self.shelf, batch.files)
            if batch.world:
                self.world = (layout.world_path(self.series.domain, batch.world_id), batch.world)
        if self._failure and not self.ready:
            raise self._failure


class _Merge:
    def __init__(self, lot: Lot, domains: Mapping[str, Domain], ledger: Ledger, pool: Pool, shelf: Path | None) -> None:
        self.lot = lot
        self.ledger = ledger
        self.pool = pool
        self.seen = ledger.prompts(lot)
        series = {series.domain: series for series in lot.series}
        rotation = ledger.progress.rotation
        rotation = [(name, 0) for name in series] if rotation is None else rotation
        self.rotation = deque(_Stream(series[name], domains[name], start, pool, shelf) for name, start in rotation)

    def deal_fixed(self) -> None:
        for stream in self.rotation:
            stream.order(1)
            stream.receive()
            for candidate in stream.ready:
                self._offer(stream, candidate, None)

    def deal(self, count: int, report: Report, before: int, total: int) -> None:
        progress, label = self.ledger.progress, self.lot.label
        while progress.dealt < count:
            if not self.rotation:
                causes = "".join(f"\n  {o.domain}: {o.reason}" for o in progress.ran_out[-len(self.lot.series) :])
                raise TaskloomError(
                    f"only {progress.dealt:,} of the {count:,} {label} tasks could be made:{causes}\n"
                    "Ask for fewer, or add goals, phrasings, values or domains."
                )
            if self._turn(self.rotation[0], count - progress.dealt):
                self.rotation.rotate(-1)
            else:
                self.rotation.popleft()
            if self.ledger.full:
                progress.rotation = [(stream.series.domain, stream.next) for stream in self.rotation]
                self.ledger.close_shard(self.lot)
            report(label, before + progress.dealt, total)

    def _turn(self, stream: _Stream, room: int) -> bool:
        """Take a stream's next new candidate. False if it has run out."""
        wasted: list[str] = []
        while len(wasted) < PATIENCE:
            if not stream.ready:
                self._order_ahead(room, wasted.count(_REPEAT))
                stream.receive()
            candidate = stream.ready.popleft()
            stream.next += 1
            if self._offer(stream, candidate, room):
                return True
            wasted += [f"its draws fail ({reason})" for reason, _ in candidate.redraws]
            wasted += ["its shapes belong to the other split"] * candidate.held_out + [_REPEAT] * bool(candidate.lines)
        lot, name = self.lot, stream.series.domain
        made = self.ledger.progress.counts.get(f"{name} {lot.kind} {lot.config} {lot.split}", 0)
        reason = f"ran out after {made:,} {lot.split} tasks: {Counter(wasted).most_common(1)[0][0]}"
        self.ledger.progress.ran_out.append(Omission(domain=name, kind=lot.kind, config=lot.config, reason=reason))
        return False

    def _offer(self, stream: _Stream, candidate: Candidate, room: int | None) -> bool:
        repeat = candidate.prompt in self.seen
        self.ledger.note(stream.series, candidate, repeat=repeat)
        if repeat or not candidate.lines:
            return False
        self.seen.add(candidate.prompt)
        if stream.world:
            self.ledger.write(*stream.world)
            stream.world = None
        self.ledger.add(stream.series, candidate, room)
        return True

    def _order_ahead(self, room: int, repeats: int) -> None:
        """Keep the workers busy with what is still likely to be needed, and no more."""
        live = len(self.rotation)
        depth = -(-2 * self.pool.width // live) + 1 if self.pool.eager else 1
        for position, stream in enumerate(self.rotation if self.pool.eager else [self.rotation[0]]):
            share = (room - position + live - 1) // live
            if self.lot.kind == "service":  # twins fill two places. Elsewhere a second batch may cost a second world
                share -= share // 5
            if position == 0:
                share = max(share, repeats)
            size = -(-share * live // self.pool.width) if live < self.pool.width else share
            while len(stream.pending) < depth and (lacking := share - (stream.ordered - stream.next)) > 0:
                stream.order(min(lacking, size))


def merge_lots(plan: Plan, ledger: Ledger, pool: Pool, report: Report, shelf: Path | None) -> None:
    """`shelf` is a folder for the office files that the certificates render, if an export will need them."""
    progress = ledger.progress
    total = sum(lot.count or 0 for lot in plan.lots)
    while progress.lot < len(plan.lots):
        lot = plan.lots[progress.lot]
        before = sum(lot.count or 0 for lot in plan.lots[: progress.lot])
        merge = _Merge(lot, plan.domains, ledger, pool, shelf)
        if lot.count is None:
            merge.deal_fixed()
        else:
            merge.deal(lot.count, report, before, total)
        progress.lot, progress.dealt, progress.rotation = progress.lot + 1, 0, None
        ledger.close_shard(lot)
    _check_goals(plan, ledger, pool)


def _check_goals(plan: Plan, ledger: Ledger, pool: Pool) -> None:
    """A goal that was only ever redrawn is asked for by name. If that fails too, no snapshot would ever hold it."""
    for name, kinds in ledger.progress.draws.items():
        for kind, tally in kinds.items():
            used = [s for lot in plan.lots for s in lot.series if (s.domain, s.kind) == (name, kind)]
            for goal, fate in tally.goals.items():
                if not fate.kept and fate.redrawn >= _SUSPICIOUS and goal in goal_names(plan.domains[name], kind):
                    _demand(goal, used, plan.domains[name], pool)


def _demand(goal: str, used: Iterable[Series], domain: Domain, pool: Pool) -> None:
    reasons: Counter[str] = Counter()
    for series in (series for series in used if series.config != FIXED_CONFIG):
        for world, difficulty in enumerate(DEFAULT_MIX):
            aimed = replace(series, goal=goal, mix=((difficulty, 1),), hold_out_shapes=False)
            start = world * domain.world_every[series.kind]
            batch = pool.submit(make_batch, Order(aimed, start, start + 2, False, domain.files))()
            if batch.failure:
                raise batch.failure
            if any(candidate.lines for candidate in batch.candidates):
                return
            reasons.update(reason for candidate in batch.candidates for reason, _ in candidate.redraws)
    causes = ", ".join(f"{reason} ({count})" for reason, count in reasons.most_common(3))
    raise TaskloomError(f'the goal "{goal}" of {domain.name} never yields a task; its draws fail: {causes}')
