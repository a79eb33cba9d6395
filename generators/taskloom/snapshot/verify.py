"""Check a snapshot against its manifest and its promises, trusting nothing but the grader."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from taskloom.errors import TaskloomError
from taskloom.snapshot import layout
from taskloom.snapshot.audit import audit, describe
from taskloom.snapshot.manifest import MANIFEST, Audit, Shard
from taskloom.snapshot.pools import local_pool
from taskloom.snapshot.progress import Report, silent
from taskloom.snapshot.reader import Snapshot
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.tasks import Task, replay


@dataclass(frozen=True)
class Verification:
    """What `verify` checked in a snapshot, and the problems that it found."""

    files: int
    replayed: int
    audit: Audit | None  # none if damaged files stood in its way
    problems: tuple[str, ...]


def verify(
    snapshot: Snapshot,
    against: Snapshot | None = None,
    *,
    workers: int = 1,
    progress: Report = silent,
) -> Verification:
    """With `against`, this snapshot's eval is also audited against that one's train."""
    manifest = snapshot.manifest
    damaged = damaged_files(snapshot)
    problems = [f"{name} {fault}" for name, fault in damaged.items()]
    intact = not damaged.keys() & manifest.files.keys()
    loadable = not any(name.startswith("domains/") and name in manifest.files for name in damaged)
    shards = [shard for shard in manifest.shards if shard.path not in damaged and loadable]
    counted: Counter[tuple[str, ...]] = Counter()
    found = None
    with local_pool(workers) as pool:
        for wait in [pool.submit(_replay_shard, snapshot, shard) for shard in shards]:
            counts, faults = wait()
            counted += counts
            problems += faults
            progress("replay", counted.total(), len(snapshot))
        if intact and not problems[len(damaged) :]:
            if counted != {(c.domain, c.kind, c.config, c.split): c.tasks for c in manifest.counts}:
                problems.append("the manifest's counts are not those of the tasks")
            found = audit(snapshot, snapshot, pool)
            problems += describe(found.overlaps)
            if against is not None:
                if changed := [name for name in damaged_files(against) if name in against.manifest.files]:
                    raise TaskloomError(f"{against.path} is damaged ({changed[0]}); verify it first")
                found = audit(snapshot, against, pool)
                problems += [f"against {against.path}: {line}" for line in describe(found.overlaps)]
    return Verification(len(manifest.files), counted.total(), found, tuple(problems))


def damaged_files(snapshot: Snapshot) -> dict[str, str]:
    """Each changed, missing or extra file, and what is wrong with it."""
    listed = snapshot.manifest.files
    present = set(layout.files_in(snapshot.path)) - {MANIFEST}
    faults = {}
    for name in sorted(present | listed.keys()):
        if name not in listed:
            faults[name] = "is extra: the manifest does not list it"
        elif name not in present:
            faults[name] = "is missing"
        else:
            try:
                if layout.hash_file(snapshot.locate(name)) != listed[name]:
                    faults[name] = snapshot.damage(name)
            except TaskloomError:
                faults[name] = "is not a file inside the snapshot"
    return faults


def compare_hashes(expected: Mapping[str, str], found: Mapping[str, str]) -> dict[str, str]:
    return {
        name: "extra" if name not in expected else "missing" if name not in found else "changed"
        for name in sorted({*expected, *found})
        if expected.get(name) != found.get(name)
    }


def _replay_shard(snapshot: Snapshot, shard: Shard) -> tuple[Counter[tuple[str, ...]], list[str]]:
    counts: Counter[tuple[str, ...]] = Counter()
    faults = []
    for number, line in enumerate(snapshot.lines(shard), 1):
        try:
            task = snapshot.parse(line)
            counts[task.domain, task.kind, task.config, task.split] += 1
            if (task.kind, task.config, task.split) != (shard.kind, shard.config, shard.split):
                faults.append(f"{task.id} does not belong in {shard.path}")
            elif fault := _replay(task):
                faults.append(f"{task.id}: {fault}")
        except TaskloomError as error:
            faults.append(f"{shard.path}:{number}: {error}")
    return counts, faults


def _replay(task: Task) -> str:
    """The two probes that a record alone allows. The rest need the composer, which `regenerate` runs again."""
    if task.config == FIXED_CONFIG:
        return ""
    if not task.certificate:
        return "it has no certificate"
    with task.start() as episode:
        idle = episode.grade()
    if idle.passed or idle.score:
        return f"doing nothing scores {idle.score:.2f}"
    with task.start() as episode:
        for call, result in replay(episode, task.solution):
            if result.ok == call.fails:
                return f"its solution's call of {call.name} {'succeeds' if result.ok else 'fails'}: {result.text[:200]}"
        verdict = episode.grade()
    failed = next((check.text for check in verdict.checks if not check.ok), "")
    return "" if verdict.passed else f"its solution fails the check: {failed}"
