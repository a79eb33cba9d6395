import json
import re
import shutil
from pathlib import Path
from typing import get_args

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from tests.lending import load_altered, world_of

import taskloom
from taskloom.authoring.lint import bank_notes
from taskloom.cli import main
from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.errors import TaskloomError
from taskloom.resources import TEMPLATES
from taskloom.rng import Rng
from taskloom.spec import bundled_domains, load_domain
from taskloom.spec.sharing import shared_columns
from taskloom.splits import SPLITS
from taskloom.wording import Bank, DerivedBank, Phrase, Voice
from taskloom.wording.rewording import Role, rewordings

LIBRARY = Path(__file__).parents[1] / "domains" / "library"
WORDS = ["tell me", "cancel", "my", "our", "I'm", "the", "order", "how many", "{{ a }}", "{{ b | a }}", '"it is"', "¤"]
TEXTS = st.builds(
    lambda words, end: " ".join(words) + end,
    st.lists(st.sampled_from(WORDS) | st.text("abcé", min_size=1, max_size=4), min_size=1, max_size=6),
    st.sampled_from(["", ".", "?"]),
)
BANKS = st.builds(
    lambda texts, role: Bank([Phrase(text) for text in texts], role=role),
    st.lists(TEXTS, min_size=4, max_size=9, unique_by=lambda text: tuple(re.findall(r"\w+", text.lower()))),
    st.sampled_from([role for role in get_args(Role) if role != "data"]),
)


def of_split(split, pattern, count):
    phrases = (Phrase(pattern.replace("#", str(number))) for number in range(1000))
    return [phrase for phrase in phrases if phrase.split == split][:count]


def wordings(banks, split):
    """All that the banks can say in a split, in both persons, apart from blanks alone."""
    texts = (text for bank in banks for phrase in bank.of(split) for text in (phrase.source, phrase.second.source))
    return {tuple(re.findall(r"\w+", re.sub(r"\{\{.*?\}\}", " ", text).lower())) for text in texts} - {()}


def with_nouns(phrase):
    return [phrase.source.replace("{{ a }}", name) for name in ("order {{ a }}", "order ID {{ a }}")]


@given(st.lists(BANKS, min_size=1, max_size=4))
def test_any_banks_and_those_derived_from_them_serve_both_splits_and_share_no_wording(banks):
    banks = [*banks, *(DerivedBank(bank, with_nouns) for bank in banks)]
    assert all(bank.of(split) for bank in banks for split in SPLITS)
    assert not wordings(banks, "train") & wordings(banks, "eval")


@given(TEXTS, st.sampled_from(get_args(Role)))
def test_rewording_keeps_blanks_and_quotations(text, role):
    kept = re.compile(r'\{\{.*?\}\}|".*?"|¤')
    edited = [new for _, new in rewordings([text], role)]
    assert len(set(edited)) >= 20
    assert all(kept.findall(new) == kept.findall(text) and new != text for new in edited)


def test_order_and_new_phrases_move_no_phrase():
    phrases = [Phrase(f"say it in way {number}") for number in range(400)]
    held_out = set(Bank(phrases).of("eval"))
    assert 70 < len(held_out) < 130
    assert set(Bank(phrases[:40][::-1]).of("eval")) == held_out & {*phrases[:40]}


@pytest.mark.parametrize(("full", "empty"), [SPLITS, SPLITS[::-1]])
@pytest.mark.parametrize(("size", "moved"), [(4, 1), (8, 2)])
def test_a_bank_that_lacks_a_split_moves_phrases_there(full, empty, size, moved):
    bank = Bank(of_split(full, "cancel {{ order }} in way #", size), role="command")
    assert (len(bank.of(full)), len(bank.of(empty))) == (size - moved, moved)
    for gone in set(bank.phrases) - set(bank.of(full)):
        assert any(phrase.source.endswith(f" {gone.source}") for phrase in bank.of(empty))


@pytest.mark.parametrize(
    "text",
    [
        "please cancel it",
        "don't renew it",
        "if it is late, cancel it",
        "I want out",
        "Cancel it",
        "{%- if a %}go{% endif %}",
    ],
)
def test_no_words_go_before_a_command_that_does_not_start_with_a_verb(text):
    edited = {new for _, new in rewordings([text], "command")}
    assert len(edited) >= 20 and all(new.startswith(text) for new in edited)


@pytest.mark.parametrize(
    ("text", "role", "wrong"),
    [
        ("the latest train", "noun phrase", "recent"),
        ("the cheaper of my loans", "noun phrase", "particular"),
        ("I owe no more than {{ a }}", "clause", "over"),
        ("it costs {{ a }} more than {{ b }}", "clause", "over"),
    ],
)
def test_rewording_leaves_a_comparison_as_it_is(text, role, wrong):
    assert not [new for _, new in rewordings([text], role) if wrong in new]


@pytest.mark.parametrize("split", SPLITS)
def test_labels_of_a_world_keep_their_values_and_are_listed_as_shared(tmp_path, split):
    labels = [phrase.source for phrase in of_split(split, "grade #", 4)]
    cases = {label: {"is": str(number)} for number, label in enumerate(labels)}
    columns = {
        "desk": {"key": True, "pattern": "D-####"},
        "grade": {"text": labels},
        "fee": {"by": "grade", "cases": cases},
    }
    domain = load_altered(
        tmp_path, ("  books:\n", f"  desks: {json.dumps({'rows': 40, 'columns': columns})}\n  books:\n")
    )
    drawn = {one: {row["grade"] for row in world_of(domain, one).tables["desks"].values()} for one in SPLITS}
    assert drawn == {"train": set(labels[:3]), "eval": {labels[3]}}
    assert "desks.grade" in shared_columns(domain)
    assert any("each fourth value is eval" in note for note in bank_notes(domain))


def test_a_bank_that_cannot_be_filled_says_so():
    with pytest.raises(TaskloomError, match=r'goals\.yaml:3:5: the bank that starts with "way \d+" has no eval phrase'):
        Bank(of_split("train", "way #", 4), place="goals.yaml:3:5").of("eval")


def test_a_voice_refuses_a_phrase_of_the_other_split():
    voice = Voice("train", Rng("voice"))
    with pytest.raises(TaskloomError, match="cannot be used in a train task"):
        voice.use(of_split("eval", "way #", 1)[0])
    assert voice.phrasings == ()


def test_a_derived_phrase_stays_in_the_split_of_its_frame():
    frames = Bank([Phrase(f"way {number} to see {{{{ it }}}}") for number in range(60)])
    derived = DerivedBank(frames, lambda phrase: [f"{phrase.source} today"])
    for split in SPLITS:
        assert {p.source.removesuffix(" today") for p in derived.of(split)} <= {p.source for p in frames.of(split)}


@pytest.fixture(scope="module")
def bundled():
    return [load_domain(name) for name in bundled_domains()]


def test_bundled_banks_need_no_rewording_and_have_two_train_phrases(bundled):
    banks = {bank for domain in bundled for bank in domain.all_banks() if not bank.shared}
    assert len(banks) > 1000
    assert {bank.place for bank in banks if len(bank.written_for("train")) < 2 or not bank.written_for("eval")} == set()


def test_no_derived_phrase_of_a_bundled_domain_crosses_the_splits(bundled):
    banks = []
    for domain in bundled:
        catalogue = catalogue_of(domain)
        banks += [*domain.own_banks, *catalogue.banks.values(), *(lead.say for lead in catalogue.leads)]
        banks += [bank for i in catalogue.intents for bank in (*i.say.values(), i.vague, i.question, i.then) if bank]
    banks = {bank for bank in banks if not bank.shared}
    assert not wordings(banks, "train") & wordings(banks, "eval")


def test_bank_and_shop_are_built_together(tmp_path):
    options = ["--config", "scenarios_episodes", "--train", "12", "--eval", "4", "--workers", "1"]
    assert main(["generate", "bank", "shop", *options, "--out", str(tmp_path / "out")]) == 0


def rotated(data, turn, key=""):
    if isinstance(data, dict):
        return {name: rotated(value, turn, name) for name, value in data.items()}
    if isinstance(data, list) and key in ("say", "because", "claims", "reply", "called"):
        return data[turn:] + data[:turn]
    return [rotated(item, turn) for item in data] if isinstance(data, list) else data


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Two domains with the same phrases in different positions."""
    folders = []
    for turn, name in enumerate(["north", "south"]):
        folders.append(shutil.copytree(LIBRARY, tmp_path_factory.mktemp("twins") / name))
        spec = rotated(yaml.safe_load((LIBRARY / "domain.yaml").read_text("utf-8")), turn) | {"domain": name}
        (folders[-1] / "domain.yaml").write_text(yaml.safe_dump(spec, sort_keys=False), "utf-8")
    return folders


def test_domains_with_the_same_phrases_in_other_positions_are_built_together(twins, tmp_path):
    options = ["--kind", "service", "--train", "16", "--eval", "8", "--workers", "1"]
    assert main(["generate", *map(str, twins), *options, "--out", str(tmp_path / "out")]) == 0


@pytest.mark.parametrize("kind", ["service", "dispatch"])
def test_separate_sources_share_no_phrasing(twins, kind):
    used = {split: set() for split in SPLITS}
    for seed, folder in enumerate(twins):
        for split in SPLITS:
            source = taskloom.source([folder], kind=kind, split=split, seed=seed)
            used[split].update(key for number in range(12) for key in source.task(number).phrasings)
    assert min(map(len, used.values())) > 10
    assert not used["train"] & used["eval"]


def test_check_notes_the_banks_that_were_helped_and_lists_each_split(tmp_path, capsys):
    spec = yaml.safe_load((TEMPLATES / "authoring/starter.yaml").read_text("utf-8"))
    written = [phrase.source for phrase in of_split("train", "tell me which gym plan I'm on, take #", 4)]
    spec["goals"]["ask_plan"]["say"] = written
    del spec["concerns"]
    (tmp_path / "templates/dispatch").mkdir(parents=True)
    (tmp_path / "domain.yaml").write_text(yaml.safe_dump(spec, sort_keys=False), "utf-8")
    closers = [phrase.source for phrase in of_split("train", "thanks #", 4)]
    (tmp_path / "templates/dispatch/phrases.yaml").write_text(yaml.safe_dump({"closer": closers}), "utf-8")

    assert main(["check", str(tmp_path), "--strict", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    (bank,) = (bank for bank in found["banks"] if set(bank["train"]) < set(written))
    assert len(bank["train"]) == 3
    reworded, borrowed = found["notes"]
    assert reworded.startswith(f"{bank['place']}: this bank has no eval phrase")
    assert bank["eval"][0] in reworded
    assert borrowed.endswith("eval uses the bundled bank")
    closer = load_domain(tmp_path).banks("dispatch/phrases.yaml")["closer"]
    assert [phrase.source for phrase in closer.of("train")] == closers
    assert closer.of("eval") == load_domain("shop").banks("dispatch/phrases.yaml")["closer"].of("eval")
