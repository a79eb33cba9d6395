"""The split audit: nothing that is eval may be found in train, or the other way round, in any written file.

It compares what tasks and worlds declare, and then searches the text itself, in case they declare too little.
Only the eval side is held in memory; train is streamed past it.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from taskloom.snapshot import layout
from taskloom.snapshot.batch import prompt_digest
from taskloom.snapshot.manifest import Audit, Overlap
from taskloom.snapshot.pools import IN_PROCESS, Pool
from taskloom.snapshot.reader import Snapshot
from taskloom.snapshot.scan import Finder, engine_words, passages, tokens
from taskloom.spec import Domain
from taskloom.splits import split_of
from taskloom.wording.grammar import plural

_MOST_OVERLAPS = 200

Fact = tuple[str, str]  # a sort of overlap, and the text


@dataclass(frozen=True)
class _EvalSide:
    facts: frozenset[Fact]
    vocabulary: frozenset[bytes]  # every word of every eval file
    finder: Finder


@dataclass
class _TrainSide:
    values: int = 0
    phrasings: set[str] = field(default_factory=set)
    overlaps: list[Overlap] = field(default_factory=list)
    suspects: set[bytes] = field(default_factory=set)  # atoms whose words all occur in eval files
    innocent: set[bytes] = field(default_factory=set)  # atoms that may look like an eval atom in train files


def audit(evaluated: Snapshot, trained: Snapshot, pool: Pool = IN_PROCESS) -> Audit:
    """Compare one snapshot's eval with another's train, or with its own."""
    eval_files, train_files = _files(evaluated, "eval"), _files(trained, "train")
    domains = [snapshot.domain(name) for snapshot in (evaluated, trained) for name in snapshot.manifest.domains]
    words = frozenset().union(*(domain.shared_words for domain in domains))
    shared = engine_words().union(form.encode() for word in words for form in (word, plural(word)))  # briefs inflect
    sorts = _sorts(evaluated)

    facts: set[Fact] = set()
    overlaps: list[Overlap] = []
    for where, fact in _facts(evaluated, eval_files, sorts):
        if fact not in facts and fact[0] == "value" and split_of(fact[1]) != "eval":
            overlaps.append(Overlap(sort="value", text=fact[1], where=where))
        facts.add(fact)
    atoms = frozenset(text.encode() for sort, text in facts if sort == "value")
    texts = (text for name in eval_files if train_files for text in passages(evaluated.locate(name)))
    side = _EvalSide(
        frozenset(facts), frozenset(word for text in texts for word in tokens(text)), Finder(atoms, shared)
    )

    train = _TrainSide()
    for wait in [pool.submit(_compare, trained, files, sorts, side) for files in _shares(train_files, pool)]:
        part = wait()
        train.values += part.values
        train.phrasings |= part.phrasings
        train.suspects |= part.suspects
        train.innocent |= part.innocent
        overlaps += part.overlaps

    if eval_files and train_files:
        searches = [(trained, files, side.finder, frozenset(train.innocent)) for files in _shares(train_files, pool)]
        searches += [(evaluated, files, Finder(train.suspects, shared), atoms) for files in _shares(eval_files, pool)]
        for search in [pool.submit(_search, *arguments) for arguments in searches]:
            overlaps += search()

    first = {(overlap.sort, overlap.text): overlap for overlap in reversed(overlaps)}
    return Audit(
        eval_values=len(atoms),
        train_values=train.values,
        eval_phrasings=sum(sort == "phrasing" for sort, _ in facts),
        train_phrasings=len(train.phrasings),
        files_scanned=len(eval_files) + len(train_files) if eval_files and train_files else 0,
        overlaps=tuple(first[fact] for fact in sorted(first)[:_MOST_OVERLAPS]),
        closed_slots={name: _closed_slots(evaluated.domain(name)) for name in evaluated.manifest.domains},
    )


def describe(overlaps: Sequence[Overlap]) -> list[str]:
    return [f'the {overlap.sort} "{overlap.text}" crosses the splits, in {overlap.where}' for overlap in overlaps]


def _sorts(snapshot: Snapshot) -> tuple[str, ...]:
    """What the snapshot holds out beyond values, phrasings and prompts."""
    recipe = snapshot.manifest.recipe
    return ("shape",) * ("shapes" in recipe.hold_out) + ("domain",) * bool(recipe.held_out_domains)


def _files(snapshot: Snapshot, split: str) -> list[str]:
    splits = {shard.path: shard.split for shard in snapshot.manifest.shards}
    return [name for name in snapshot.manifest.files if (splits.get(name) or layout.split_of_path(name)) == split]


def _shares(files: Sequence[str], pool: Pool) -> list[Sequence[str]]:
    return [files[start :: pool.width] for start in range(min(pool.width, len(files)))]


def _facts(snapshot: Snapshot, files: Sequence[str], sorts: Sequence[str]) -> Iterator[tuple[str, Fact]]:
    """What the shards and worlds among these files declare, and where."""
    shards = {shard.path: shard for shard in snapshot.manifest.shards}
    for name in files:
        if name in shards:
            for record in map(json.loads, snapshot.lines(shards[name])):
                where = record["id"]
                yield where, ("prompt", prompt_digest(record["prompt"]).hex())
                yield from ((where, ("value", value)) for value in record["open_values"])
                yield from ((where, ("phrasing", phrasing)) for phrasing in record["phrasings"])
                yield from ((where, (sort, record[sort])) for sort in sorts)
        elif layout.world_at(name):
            atoms = {atom for atoms in json.loads(snapshot.read(name))["atoms"].values() for atom in atoms}
            yield from ((name, ("value", atom)) for atom in sorted(atoms))


def _compare(snapshot: Snapshot, files: Sequence[str], sorts: Sequence[str], side: _EvalSide) -> _TrainSide:
    train = _TrainSide()
    recent: set[str] = set()  # names come again and again
    for where, fact in _facts(snapshot, files, sorts):
        sort, text = fact
        crosses = fact in side.facts
        if sort == "phrasing":
            train.phrasings.add(text)
        elif sort == "value":
            train.values += 1
            if text in recent:
                continue
            if len(recent) > 50_000:
                recent.clear()
            recent.add(text)
            crosses |= split_of(text) != "train"  # so it is also apart from the eval of any other seed
            atom = text.encode()
            if side.vocabulary.issuperset(atom.split()):
                train.suspects.add(atom)
            if side.finder.explains(atom):
                train.innocent.add(atom)
        if crosses and len(train.overlaps) < _MOST_OVERLAPS:
            train.overlaps.append(Overlap(sort=sort, text=text, where=where))
    return train


def _search(snapshot: Snapshot, files: Sequence[str], finder: Finder, own: frozenset[bytes]) -> list[Overlap]:
    found: dict[bytes, str] = {}
    for name in files:
        for text in passages(snapshot.locate(name)):
            for atom in finder.find(text, own):
                if atom not in found:
                    line = next((line for line in text.splitlines() if atom in finder.find(line, own)), b"")
                    found[atom] = line[7:].split(b'"')[0].decode() if line.startswith(b'{"id":"') else name
            if len(found) >= _MOST_OVERLAPS:
                break
    return [Overlap(sort="value", text=atom.decode(), where=f"the text of {where}") for atom, where in found.items()]


def _closed_slots(domain: Domain) -> tuple[str, ...]:
    """Columns whose values are drawn from one set for both splits."""
    return tuple(
        f"{table.name}.{column.name}"
        for table in domain.tables.values()
        for column in table.stored
        if column.source and not column.source.open and column.source.how not in ("among", "is", "cases")
    )
