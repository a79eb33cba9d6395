"""The split audit: nothing that is eval may be found in train, or the other way round, in any written file.

It compares what tasks and worlds declare, and then searches the text itself, in case they declare too little.
Only the eval side is held in memory; train is streamed past it.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path

from taskloom.snapshot import layout
from taskloom.snapshot.declared import Declared, declared_in
from taskloom.snapshot.manifest import Audit, Overlap
from taskloom.snapshot.pools import IN_PROCESS, Pool
from taskloom.snapshot.reader import Snapshot
from taskloom.snapshot.scan import Finder, chunks, ordinary_words, words_in
from taskloom.spec.sharing import shared_columns, tables_with_shared_keys
from taskloom.splits import split_of, split_of_normalised, words
from taskloom.wording.grammar import plural

# All that may be in both splits, as the manifest, the dataset card and the report list it.
SHARED = (
    "policy text and settings",
    "system prompts",
    "tool descriptions",
    "tool and grader messages",
    "table and column names",
    "column definitions",
    "labels and headings",
    "file names",
    "URLs",
    "closed slots",
    "the keys of tables that are not open",
)
_MOST_OVERLAPS = 200


@dataclass(frozen=True)
class _EvalSide:
    """What is known of eval, which each worker compares its train files with."""

    declared: Mapping[str, Set[str]]  # by sort of overlap
    vocabulary: set[bytes]  # every word of every eval file
    finder: Finder


@dataclass
class _TrainSide:
    """What the comparison found in some train files."""

    values: int = 0
    phrasings: set[str] = field(default_factory=set)
    overlaps: list[Overlap] = field(default_factory=list)
    to_seek: set[bytes] = field(default_factory=set)  # atoms whose words all occur in eval files
    lookalikes: set[bytes] = field(default_factory=set)  # atoms that may look like an eval atom in train files


def audit(evaluated: Snapshot, trained: Snapshot, pool: Pool = IN_PROCESS) -> Audit:
    """Compare one snapshot's eval with another's train, or with its own."""
    eval_files, train_files = _files(evaluated, "eval"), _files(trained, "train")
    searching = bool(eval_files and train_files)
    own_words: set[str] = set()
    closed_slots, shared_keys = {}, {}
    for snapshot in dict.fromkeys([evaluated, trained] if searching else [evaluated]):
        for domain in map(snapshot.domain, snapshot.manifest.domains):  # once each, since there may be thousands
            own_words.update(domain.shared_words if searching else ())
            if snapshot is evaluated:
                closed_slots[domain.name] = tuple(shared_columns(domain))
                shared_keys[domain.name] = tuple(table.name for table in tables_with_shared_keys(domain))
    shared = _shared_words(own_words) if searching else frozenset()
    sorts = _sorts(evaluated) if searching else ()

    declared: dict[str, set[str]] = {sort: set() for sort in ("value", "phrasing", *sorts)}
    overlaps: list[Overlap] = []
    for found in _declarations(evaluated, eval_files, sorts):
        overlaps += _overlaps(found, "value", _misplaced(found.distinct("value") - declared["value"], "eval"))
        for sort, texts in declared.items():
            texts |= found.distinct(sort)
    atoms = frozenset(map(str.encode, declared["value"]))
    vocabulary: set[bytes] = set()
    for _, file in _distinct_files(evaluated, eval_files if searching else ()):
        for text in chunks(file):
            vocabulary.update(words_in(text))
    side = _EvalSide(declared, vocabulary, Finder(atoms if searching else (), shared))

    train = _TrainSide()
    for wait in [
        pool.submit(_compare, trained, files, sorts, side) for files in _files_by_worker(trained, train_files, pool)
    ]:
        part = wait()
        train.values += part.values
        train.phrasings |= part.phrasings
        train.to_seek |= part.to_seek
        train.lookalikes |= part.lookalikes
        overlaps += part.overlaps

    directions = (
        (trained, train_files, side.finder, train.lookalikes),
        (evaluated, eval_files, Finder(train.to_seek, shared), atoms),
    )
    searches = [
        pool.submit(_search, snapshot, share, finder, own)
        for snapshot, files, finder, own in directions
        if finder
        for share in _files_by_worker(snapshot, files, pool)
    ]
    for search in searches:
        overlaps += search()

    first = {(overlap.sort, overlap.text): overlap for overlap in reversed(overlaps)}
    return Audit(
        eval_values=len(atoms),
        train_values=train.values,
        eval_phrasings=len(declared["phrasing"]),
        train_phrasings=len(train.phrasings),
        files_scanned=len(eval_files) + len(train_files) if searching else 0,
        overlaps=tuple(first[fact] for fact in sorted(first)[:_MOST_OVERLAPS]),
        shared=SHARED,
        closed_slots=closed_slots,
        shared_keys=shared_keys,
    )


def describe(overlaps: Sequence[Overlap]) -> list[str]:
    return [f'the {overlap.sort} "{overlap.text}" crosses the splits, in {overlap.where}' for overlap in overlaps]


def _shared_words(own: Set[str]) -> frozenset[bytes]:
    """The words that any file may hold: the listed ordinary ones, and those of the domains' shared text."""
    return ordinary_words().union(form.encode() for word in own for form in (word, plural(word)))  # briefs inflect


def _sorts(snapshot: Snapshot) -> tuple[str, ...]:
    """What the snapshot holds out beyond values and phrasings."""
    recipe = snapshot.manifest.recipe
    return ("prompt",) + ("shape",) * ("shapes" in recipe.hold_out) + ("domain",) * bool(recipe.held_out_domains)


def _files(snapshot: Snapshot, split: str) -> list[str]:
    splits = {shard.path: shard.split for shard in snapshot.manifest.shards}
    return [name for name in snapshot.manifest.files if (splits.get(name) or layout.split_of_path(name)) == split]


def _files_by_worker(snapshot: Snapshot, files: Sequence[str], pool: Pool) -> list[list[str]]:
    """Files for each worker. Copies of one file go to the same worker, which reads it once."""
    shares: list[list[str]] = [[] for _ in range(pool.width)]
    homes: dict[str, list[str]] = {}
    for name in files:
        homes.setdefault(snapshot.manifest.files[name], shares[len(homes) % pool.width]).append(name)
    return [share for share in shares if share]


def _distinct_files(snapshot: Snapshot, files: Sequence[str]) -> Iterator[tuple[str, Path]]:
    """Exports hold copies of worlds and scripts. A file is passed over only if its own bytes prove it a copy."""
    listed = Counter(snapshot.manifest.files[name] for name in files)
    seen: set[str] = set()
    for name in files:
        file = snapshot.locate(name)
        if listed[snapshot.manifest.files[name]] > 1:
            if (digest := layout.hash_file(file)) in seen:
                continue
            seen.add(digest)
        yield name, file


def _declarations(snapshot: Snapshot, files: Sequence[str], sorts: Sequence[str]) -> Iterator[Declared]:
    shards = {shard.path for shard in snapshot.manifest.shards}
    return (declared_in(snapshot, name, sorts) for name in files if name in shards or layout.world_at(name))


def _misplaced(values: Collection[str], split: str) -> set[str]:
    """The values that their hash puts in the other split, so that another seed may draw them there."""
    spaced = " ".join(values)
    normal = all(values) and " ".join(words(spaced)) == spaced  # as they should be; then each need not be made so
    hashed = split_of_normalised if normal else split_of
    return {value for value in values if hashed(value) != split}


def _overlaps(found: Declared, sort: str, texts: Set[str]) -> list[Overlap]:
    return [Overlap(sort=sort, text=text, where=found.where(sort, text)) for text in sorted(texts)[:_MOST_OVERLAPS]]


def _compare(snapshot: Snapshot, files: Sequence[str], sorts: Sequence[str], side: _EvalSide) -> _TrainSide:
    """Compares what some train files declare with eval, and picks the atoms that the searches will need."""
    train = _TrainSide()
    recent: set[str] = set()  # names come again and again
    for found in _declarations(snapshot, files, sorts):
        train.values += sum(map(len, found.texts["value"]))
        train.phrasings |= found.distinct("phrasing")
        values = found.distinct("value") - recent
        recent = set() if len(recent) > 50_000 else recent
        recent |= values
        if len(train.overlaps) < _MOST_OVERLAPS:
            train.overlaps += _overlaps(found, "value", _misplaced(values, "train"))
            for sort, texts in side.declared.items():
                train.overlaps += _overlaps(found, sort, (values if sort == "value" else found.distinct(sort)) & texts)
        if vocabulary := side.vocabulary:
            atoms = list(map(str.encode, values))
            train.to_seek.update(atom for atom in atoms if vocabulary.issuperset(atom.split()))
            train.lookalikes.update(filter(side.finder.could_explain, atoms))
    return train


def _search(snapshot: Snapshot, files: Sequence[str], finder: Finder, own: Set[bytes]) -> list[Overlap]:
    """The finder's atoms in the text of these files, other than as part of the atoms `own`."""
    found: dict[bytes, str] = {}
    for name, file in _distinct_files(snapshot, files):
        for text in chunks(file):
            for atom in finder.find(text, own):
                if atom not in found:
                    line = next((line for line in text.splitlines() if atom in finder.find(line, own)), b"")
                    found[atom] = line[7:].split(b'"')[0].decode() if line.startswith(b'{"id":"') else name
            if len(found) >= _MOST_OVERLAPS:
                break
    return [Overlap(sort="value", text=atom.decode(), where=f"the text of {where}") for atom, where in found.items()]
