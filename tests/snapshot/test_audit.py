"""Leaks between the splits, planted in the written files."""

import inspect
import json
from dataclasses import replace

import pytest
from tests.lending import altered
from tests.snapshot.making import forge, forge_task, make, plant

import taskloom
from taskloom.errors import CertificateError
from taskloom.export import FORMATS
from taskloom.snapshot import layout
from taskloom.snapshot.audit import audit
from taskloom.snapshot.scan import Finder, chunks, is_distinctive, ordinary_words, tokens
from taskloom.splits import split_of, words
from taskloom.wording.grammar import plural

OTHER = {"train": "eval", "eval": "train"}


def overlaps(folder):
    snapshot = taskloom.load(folder)
    return [(overlap.sort, overlap.text, overlap.where) for overlap in audit(snapshot, snapshot).overlaps]


def a_name(snapshot, split):
    """An atom that only the world holds."""
    task = next(snapshot.tasks(split))
    shared = ordinary_words() | {word.encode() for word in task.world.domain.shared_words}
    atoms = {atom for atoms in task.world.atoms.values() for atom in atoms}
    declared = {value for task in snapshot.tasks(split) for value in task.open_values}
    return min(atom for atom in atoms - declared if atom.isalpha() and is_distinctive(atom.encode(), shared))


def test_a_clean_snapshot_is_compared_in_earnest(small):
    found = small.manifest.audit
    assert not found.overlaps
    assert min(found.eval_values, found.train_values, found.eval_phrasings, found.train_phrasings) > 5
    assert found.files_scanned == 2 + len(small.worlds)
    assert "loans.status" in found.closed_slots["library"]


@pytest.mark.parametrize("split", ["train", "eval"])
def test_a_declared_value_of_the_other_split_is_found(small, copy, split):
    name = a_name(small, OTHER[split])
    forge_task(copy, split, lambda record: record["open_values"].append(name))
    assert [found[:2] for found in overlaps(copy)] == [("value", name)]


def test_a_phrasing_in_both_splits_is_found(small, copy):
    phrasing = next(small.tasks("eval")).phrasings[0]
    id = forge_task(copy, "train", lambda record: record["phrasings"].append(phrasing))
    assert overlaps(copy) == [("phrasing", phrasing, id)]


@pytest.mark.parametrize("split", ["train", "eval"])
def test_an_undeclared_value_in_a_prompt_is_found(small, copy, split):
    name = a_name(small, OTHER[split])
    id = forge_task(copy, split, lambda record: record.update(prompt=f"{record['prompt']}\n{name.title()} says hello."))
    assert overlaps(copy) == [("value", name, f"the text of {id}")]


@pytest.mark.parametrize(
    "path",
    [
        "toolscale/train.jsonl",
        "dispatch/paraphrase_train.jsonl",
        "toolathlon/tasks/finalpool/library-workflow-train-0a1b2c-00003/initial_workspace/eval.json",
    ],
)
def test_a_value_in_any_export_of_the_other_split_is_found(small, copy, path):
    name = a_name(small, "eval")
    forge(copy, path, json.dumps({"to": f"{name}@example.org"}).encode())
    assert overlaps(copy) == [("value", name, f"the text of {path}")]


def test_a_leak_fails_the_build(small, tmp_path, monkeypatch):
    name = a_name(small, "eval")
    plant(monkeypatch, lambda task, wish: replace(task, prompt=f"{task.prompt} {name.title()} sent me."))
    with pytest.raises(CertificateError, match=f'the value "{name}" crosses the splits'):
        make(tmp_path / "snap")
    assert not (tmp_path / "snap").exists()


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Ask OKAFOR.", ["okafor"]),
        ("ines.okafor@example.org", ["okafor"]),
        (json.dumps("Dear\nOkafor"), ["okafor"]),
        (json.dumps(json.dumps("Dear\nOkafor")), ["okafor"]),
        ("Núñez", ["nunez"]),
        (json.dumps("Núñez"), ["nunez"]),
        ("card C-209317", ["c 209317"]),
        ("the Glass Orchard", ["glass orchard"]),
        ("Okafors and Nunezville", []),
        ("a total of 48213 cents", []),  # an amount, not the id
        ("on page 2, in May", []),  # shared words
        ("The Okafor Letters", []),  # a title of this split
        ("The Okafor Letters, by Okafor", ["okafor"]),
        ("johanson@example.org", []),  # Jo Hanson is of this split
        ('["glass","orchard"]', []),
    ],
)
def test_the_search_tells_atoms_from_ordinary_text(text, found):
    atoms = [b"okafor", b"nunez", b"c 209317", b"glass orchard", b"48213", b"page", b"may", b"johanson"]
    finder = Finder(atoms, shared={b"page", b"may", b"the"})
    own = set(filter(finder.could_explain, [b"the okafor letters", b"jo", b"hanson"]))
    assert finder.find(text.encode(), own) == [atom.encode() for atom in found]


@pytest.mark.parametrize("text", ["Zoë O’Brien—née Straße", "snake_case-and.dots/9", "Ångström ﬁle №5 東京"])
def test_the_search_reads_words_as_the_split_does(text):
    assert [token.decode() for token in tokens(text.encode())] == words(text)


def test_the_plural_of_a_shared_word_is_ordinary_text(small, copy):
    """A brief may say "genres" because the spec says "genre", whatever a pool holds."""
    split = split_of("genres")
    forge_task(copy, split, lambda record: record["open_values"].append("genres"))
    forge_task(copy, OTHER[split], lambda record: record.update(prompt=record["prompt"] + " List the genres."))
    assert overlaps(copy) == []


@pytest.mark.parametrize("split", ["train", "eval"])
def test_a_value_in_the_rows_of_a_world_is_found(small, copy, split):
    name, task = a_name(small, OTHER[split]), next(small.tasks(split))
    path = layout.world_path(task.domain, task.world_id)
    world = json.loads((copy / path).read_bytes())
    world["tables"]["books"]["rows"][-1][1] = f"Life of {name.title()}"
    forge(copy, path, json.dumps(world, indent=1).encode())
    assert overlaps(copy) == [("value", name, f"the text of {path}")]


def test_a_file_that_the_manifest_calls_a_copy_is_still_read(small, copy):
    name = a_name(small, "eval")
    for path in ("one/train.json", "two/train.json"):
        forge(copy, path, b'"nobody"')
    (copy / "two/train.json").write_text(json.dumps(name))
    assert overlaps(copy) == [("value", name, "the text of two/train.json")]


@pytest.mark.parametrize("ending", ["json", "jsonl"])
def test_a_value_is_found_wherever_a_long_line_is_cut(tmp_path, ending):
    finder, file = Finder([b"glass orchard"], shared=set()), tmp_path / f"long.{ending}"
    for shift in range(24):
        text = b'["' + b"x" * (2**15 - 24 + shift) + b'","Glass Orchard","' + b"y" * 2**16 + b'"]'
        file.write_bytes(text)
        assert b"".join(chunks(file)) == text
        assert [atom for piece in chunks(file) for atom in finder.find(piece, set())] == [b"glass orchard"]


@pytest.mark.parametrize("form", ["{} {}", "{} Quill {}", "Łucja {1}"])
def test_addresses_that_follow_a_pool_of_full_names_stay_in_their_split(tmp_path, form):
    """The words of such a name belong to either split, and other tables draw them one by one."""
    from faker.providers.person.en_US import Provider

    pairs = zip(sorted(Provider.first_names), sorted(Provider.last_names), strict=False)
    names = [form.format(*pair) for pair in pairs]
    staff = "  staff:\n    rows: 400\n    columns: {badge: {key: true, pattern: 'B######'}, name: {slot: person}}\n"
    edits = ("name: {slot: person}", "name: {pool: people.txt, unique: true}"), ("  books:\n", f"{staff}  books:\n")
    folder = altered(tmp_path, *edits)
    (folder / "people.txt").write_text("\n".join(names), encoding="utf-8")
    snapshot = make(tmp_path / "snap", [folder])
    assert not snapshot.manifest.audit.overlaps
    for member in next(snapshot.tasks()).world.tables["members"].values():
        assert member["email"].isascii() and words(member["name"])[-1][0] in member["email"].split("@")[0]


def test_a_word_that_only_the_engines_source_holds_is_still_sought(small, copy):
    word = "lookalikes"
    assert word in inspect.getsource(audit)
    forge_task(copy, split_of(word), lambda record: record["open_values"].append(word))
    id = forge_task(copy, OTHER[split_of(word)], lambda record: record.update(prompt=f"{record['prompt']} {word}"))
    assert overlaps(copy) == [("value", word, f"the text of {id}")]


def test_each_word_in_the_files_of_both_splits_is_listed_or_comes_from_the_domain(tmp_path):
    """A word that is neither would fail the audit of a user whose pool happens to hold it."""
    snapshot = taskloom.generate(["shop"], out=tmp_path / "snap", train=3, eval=3, formats=list(FORMATS))
    found = {"train": set(), "eval": set(), None: set()}
    shards = {shard.path: shard.split for shard in snapshot.manifest.shards}
    for name in snapshot.manifest.files:
        for text in chunks(snapshot.path / name):
            found[shards.get(name) or layout.split_of_path(name)].update(map(bytes.decode, tokens(text)))
    domain = snapshot.domain("shop")
    own = {form for text in domain.files.values() for word in words(text) for form in (word, plural(word))}
    listed = {word.decode() for word in ordinary_words()} | {*domain.shared_words, *map(plural, domain.shared_words)}
    unlisted = {word for word in found["train"] & found["eval"] - own - listed if word.isalpha() and len(word) > 2}
    assert not unlisted, "add these to fixtures/pools/ordinary_words.txt"


def test_the_manifest_lists_the_keys_and_columns_that_are_shared(tmp_path):
    desks = """  desks:
    rows: 5
    columns: {desk: {key: true, is: "f'D{index}'"}, floor: {among: "['upper', 'lower']"}, owner: {slot: person}}
"""
    found = make(tmp_path / "snap", [altered(tmp_path, ("  books:\n", f"{desks}  books:\n"))]).manifest.audit
    assert found.shared_keys == {"library": ("desks",)}
    assert [slot for slot in found.closed_slots["library"] if slot.startswith("desks.")] == [
        "desks.desk",
        "desks.floor",
    ]
    assert {"file names", "URLs", "column definitions"} <= set(found.shared)
