"""The ordered merge: deal the domains' candidates in turn, drop repeated prompts, and stop at the count.

The order depends on the candidates alone. How they are cut into batches, and how far ahead of need they are made,
changes the time taken and nothing else.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from itertools import islice
from pathlib import Path

from taskloom.building import laps
from taskloom.building.batch import Batch, BatchRequest, Candidate, make_batch
from taskloom.building.domains import DomainSet
from taskloom.building.failures import draw_alone, excess, replay_command
from taskloom.building.plan import BuildPlan, Quota
from taskloom.building.ruled_out import TrialDraws
from taskloom.building.series import Series
from taskloom.building.shards import ShardWriter
from taskloom.building.spool import Spool
from taskloom.compose import kind_named
from taskloom.errors import CertificateError, TaskloomError
from taskloom.files.tree import write_tree
from taskloom.snapshot import layout
from taskloom.snapshot.manifest import Omission
from taskloom.snapshot.pools import Pool
from taskloom.snapshot.progress import Report

PATIENCE = 500  # draws in a row without a new prompt, after which a series has run out
_REPEAT = "its prompts repeat"


class _Stream:
    """One series' candidates in order, from batches that were requested ahead."""

    def __init__(
        self, series: Series, domains: DomainSet, start: int, pool: Pool, render_cache: Path | None, spool: Spool | None
    ) -> None:
        self.series = series
        self.domains = domains
        self.pool = pool
        self.render_cache = render_cache
        self.next = start
        self.requested = start
        self.ready: deque[Callable[[], Candidate]] = deque()
        self.pending: deque[Callable[[], Batch]] = deque()
        self.world: tuple[str, bytes] | None = None  # the current one, until it is stored
        self._first = start
        self._spool = spool
        self._error: TaskloomError | None = None

    def request(self, wanted: int) -> None:
        every = self.domains.world_every(self.series.domain, self.series.kind)
        start = self.requested
        kind = kind_named(self.series.kind)
        largest = kind.sizes.batch
        # A workflow world can take hundreds of megabytes. If one batch will do, it is freed before the next is built.
        last = kind.reads_in_bulk and start == self._first and wanted <= largest and not self.pool.eager
        last = last or bool(self._spool)  # among many domains, its next batch is a long way off
        if not self.pool.eager and not last:  # here a batch costs nothing to send, and small ones show progress
            largest = -(-largest // 10)
        self.requested += min(wanted, largest, every - start % every)
        with_world = start == self._first or start % every == 0
        files = self.domains.files(self.series.domain)
        request = BatchRequest(self.series, start, self.requested, with_world, files, bool(self.render_cache), last)
        self.pending.append(self.pool.submit(make_batch, request))

    def receive(self) -> None:
        if not self._error:
            batch = self.pending.popleft()()
            self.ready.extend(map(self._spool.put if self._spool else _held, batch.candidates))
            self._error = batch.error
            if self.render_cache and batch.files:
                write_tree(self.render_cache, batch.files)
            if batch.world:
                self.world = (layout.world_path(self.series.domain, batch.world_id), batch.world)
        if self._error and not self.ready:
            raise self._error


def _held(candidate: Candidate) -> Callable[[], Candidate]:
    return lambda: candidate


class _Merge:
    """Fills one quota from the streams of its domains."""

    def __init__(
        self,
        quota: Quota,
        plan: BuildPlan,
        writer: ShardWriter,
        pool: Pool,
        render_cache: Path | None,
        strict: bool,
        spool: Spool | None,
    ) -> None:
        self.origins = plan.origins
        self.strict = strict
        self.quota = quota
        self.writer = writer
        self.pool = pool
        self.seen = writer.prompts(quota)
        series = {series.domain: series for series in quota.series}
        self.positions = {name: at for at, name in enumerate(series)}
        rotation = writer.checkpoint.rotation
        rotation = [(name, 0) for name in series] if rotation is None else rotation
        self.rotation = deque(
            _Stream(series[name], plan.domains, start, pool, render_cache, spool) for name, start in rotation
        )

    def deal_fixed(self) -> None:
        """An author chose these rows' split. One whose prompt the other split has already is dropped as a repeat."""
        self.seen |= self.writer.prompts_outside(self.quota.split)
        for stream in self.rotation:
            stream.request(1)
            stream.receive()
            for candidate in stream.ready:
                self._offer(stream, candidate(), None)

    def deal(self, count: int, report: Report, before: int, total: int) -> None:
        checkpoint, label = self.writer.checkpoint, self.quota.label
        while checkpoint.dealt < count:
            if not self.rotation:
                if checkpoint.ruled_out:
                    return
                causes = _causes(checkpoint.left_out[-len(self.quota.series) :])
                raise TaskloomError(
                    f"only {checkpoint.dealt:,} of the {count:,} {label} tasks could be made:{causes}\n"
                    "Ask for fewer, or add goals, phrasings, values or domains."
                )
            stream = self.rotation[0]
            run = laps.run_of(stream.next) if self.quota.in_laps else ()
            if not self._turn(stream, count - checkpoint.dealt):
                self.rotation.popleft()
            elif stream.next not in run:
                self.rotation.rotate(-1)
            if self.writer.full:
                checkpoint.rotation = [(stream.series.domain, stream.next) for stream in self.rotation]
                self.writer.close_shard(self.quota)
            report(label, before + checkpoint.dealt, total)

    def _turn(self, stream: _Stream, room: int) -> bool:
        """Take a stream's next new candidate. False if it has run out."""
        wasted: list[str] = []
        while len(wasted) < PATIENCE:
            if not stream.ready:
                ahead = self._request_shares if self.quota.in_laps else self._request_ahead
                ahead(room, wasted.count(_REPEAT))
                stream.receive()
            candidate = stream.ready.popleft()()
            stream.next += 1
            if self._offer(stream, candidate, room):
                return True
            wasted += [f"its draws fail ({reason})" for reason, _ in candidate.redraws]
            wasted += ["its shapes belong to the other split"] * len(candidate.held_out)
            wasted += [_REPEAT] if candidate.lines else [f"its draws {candidate.failure}"] if candidate.failure else []
        self._ran_out(stream, Counter(wasted).most_common(1)[0][0])
        return False

    def _ran_out(self, stream: _Stream, cause: str) -> None:
        """Record why a stream gives no more, with the option that is to blame if there is one."""
        quota, name, checkpoint = self.quota, stream.series.domain, self.writer.checkpoint
        made = checkpoint.counts.get(f"{name} {quota.kind} {quota.config} {quota.split}", 0)
        reason = f"ran out after {made:,} {quota.split} tasks: {cause}"
        if cause != _REPEAT and (
            options := TrialDraws(stream.domains[name], self.pool).options_to_blame([stream.series])
        ):
            checkpoint.ruled_out = True
            tasks = f"{quota.split} tasks after the first {made:,}" if made else f"{quota.split} tasks"
            reason = f"{tasks} are ruled out by {options}: {cause}"
        checkpoint.left_out.append(Omission(domain=name, kind=quota.kind, config=quota.config, reason=reason))

    def _check_failure(self, stream: _Stream, candidate: Candidate) -> None:
        """Stop the build if this failure is one too many. It is drawn again here, for its error and traceback."""
        series = stream.series
        why = "" if self.strict else excess(self.writer.tally(series), candidate.goals)
        if not self.strict and not why:
            return
        id = layout.task_id(series.name, candidate.number)
        try:
            draw_alone(series, stream.domains[series.domain], candidate.number)
            raise CertificateError(f"{id} {candidate.failure} in the build, but not when it was drawn alone")
        except Exception as error:
            if why:
                error.add_note(f"The build stops, because in {series.domain} {series.kind} {why}.")
            error.add_note(f"To replay it: {replay_command(series, id, self.origins)}")
            raise

    def _offer(self, stream: _Stream, candidate: Candidate, room: int | None) -> bool:
        repeat = candidate.prompt in self.seen
        self.writer.note(stream.series, candidate, repeat=repeat)
        if candidate.failure:
            self._check_failure(stream, candidate)
        if repeat or not candidate.lines:
            return False
        self.seen.add(candidate.prompt)
        if stream.world:
            self.writer.write(*stream.world)
            stream.world = None
        self.writer.add(stream.series, candidate, room)
        return True

    def _request_ahead(self, room: int, repeats: int) -> None:
        """Keep the workers busy with what is still likely to be needed, and no more."""
        live = len(self.rotation)
        depth = -(-2 * self.pool.width // live) + 1 if self.pool.eager else 1
        for position, stream in enumerate(self.rotation if self.pool.eager else [self.rotation[0]]):
            share = (room - position + live - 1) // live
            if kind_named(self.quota.kind).has_policy:  # twins fill two places
                share -= share // 5
            if position == 0:
                share = max(share, repeats)
            size = -(-share * live // self.pool.width) if live < self.pool.width else share
            while len(stream.pending) < depth and (lacking := share - (stream.requested - stream.next)) > 0:
                stream.request(min(lacking, size))

    def _request_shares(self, room: int, repeats: int) -> None:
        """Asks the next few of many domains for all that they are likely to give, so that each is compiled once."""
        for at, stream in enumerate(islice(self.rotation, 2 * self.pool.width if self.pool.eager else 1)):
            share = laps.share_of(self.quota.count or 0, len(self.positions), self.positions[stream.series.domain])
            wanted = share - stream.requested
            if at == 0:
                wanted = max(wanted, repeats, min(room, laps.run_of(stream.next).stop - stream.next))
            if wanted > 0 and not stream.ready and not stream.pending:
                stream.request(wanted)


def fill_quotas(
    plan: BuildPlan, writer: ShardWriter, pool: Pool, report: Report, render_cache: Path | None, *, strict: bool
) -> None:
    """Write the tasks of each quota that the writer's checkpoint has not finished.

    `render_cache` is a folder for the office files that the certificates render, if an export will need them.
    """
    checkpoint = writer.checkpoint
    total = sum(quota.count or 0 for quota in plan.quotas)
    while checkpoint.quota < len(plan.quotas):
        quota = plan.quotas[checkpoint.quota]
        before = sum(quota.count or 0 for quota in plan.quotas[: checkpoint.quota])
        with Spool(writer.folder.parent) if quota.in_laps else nullcontext() as spool:
            merge = _Merge(quota, plan, writer, pool, render_cache, strict, spool)
            if quota.count is None:
                merge.deal_fixed()
            else:
                merge.deal(quota.count, report, before, total)
        checkpoint.quota += 1
        checkpoint.dealt, checkpoint.rotation, checkpoint.ruled_out = 0, None, False
        writer.close_shard(quota)
    if not checkpoint.shards:
        raise TaskloomError(f"no task could be made:{_causes(checkpoint.left_out)}")


def _causes(omissions: Iterable[Omission]) -> str:
    return "".join(dict.fromkeys(f"\n  {omission.domain}: {omission.reason}" for omission in omissions))
