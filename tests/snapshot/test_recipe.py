"""Options, recipe files and private keys."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from tests.snapshot.making import LIBRARY, contents, edited_library, library_named, make, records

import taskloom
from taskloom import TaskloomError

KEY = "9f86d081884c7d659a2feaa0c55ad015"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"domains": ["shopp"]}, 'did you mean "shop"'),
        ({"train": -1}, "train: must be greater than or equal to 0, not -1"),
        ({"train": 10**12}, "train: must be less than"),
        ({"train": 0, "eval": 0}, "nothing to make"),
        ({"kinds": ["servce"]}, 'did you mean "service"'),
        ({"kinds": ["workflow"], "domains": ["assistant"]}, "none of the domains gives workflow tasks"),
        ({"configs": ["paraphrase"]}, "configs belong to the kind dispatch"),
        ({"difficulty": "hrd"}, 'did you mean "hard"'),
        ({"difficulty": "easy=-1"}, "must be a whole number"),
        ({"difficulty": "easy=0"}, "above 0"),
        ({"formats": ["toolscal"]}, 'did you mean "toolscale"'),
        ({"formats": ["bfcl"]}, "holds dispatch tasks"),
        ({"hold_out": ["goals"]}, 'expected "shapes" or "domain:NAME"'),
        ({"hold_out": ["domain:bank"]}, "not among those chosen"),
        ({"hold_out": ["domain:library"]}, "no train tasks"),
        ({"workers": 0}, "workers must be between"),
        ({"scheduler": "nonsense://127.0.0.1"}, "cannot reach a Dask scheduler"),
        ({"eval_key": "absent.key"}, "cannot read the eval key"),
        ({"recipe": "absent.yaml"}, "cannot read the recipe"),
    ],
)
def test_bad_options_get_a_clear_error_and_write_nothing(tmp_path, options, message):
    with pytest.raises(TaskloomError, match=message):
        make(tmp_path / "snap", **options)
    assert not list(tmp_path.iterdir())


def test_two_different_specs_may_not_share_a_name(tmp_path):
    other = edited_library(tmp_path / "spec", "domain: library", "domain: library\nworld_every: {service: 7}")
    with pytest.raises(TaskloomError, match='second domain named "library"'):
        make(tmp_path / "snap", [LIBRARY, other])


def test_a_recipe_mixes_domains_difficulties_and_counts_and_names_the_card(tmp_path):
    library_named(tmp_path, "annex")
    library_named(tmp_path, "branch")
    text = """
name: "Loans: a curriculum"
license: cc-by-4.0
kinds: service
domains: [annex]
formats: none
seed: 1
parts:
  - {train: 4, difficulty: easy}
  - {train: 3, difficulty: hard}
  - {domains: [branch], eval: 2, difficulty: medium}
"""
    (tmp_path / "recipe.yaml").write_text(text, encoding="utf-16", newline="\r\n")
    snapshot = taskloom.generate(recipe=tmp_path / "recipe.yaml", seed=5, out=tmp_path / "snap")
    assert Counter((task.domain, task.split, task.difficulty) for task in snapshot.tasks()) == {
        ("annex", "train", "easy"): 4,
        ("annex", "train", "hard"): 3,
        ("branch", "eval", "medium"): 2,
    }
    assert snapshot.manifest.recipe.seed == 5
    assert str(tmp_path) not in (snapshot.path / "manifest.json").read_text()
    front = yaml.safe_load((snapshot.path / "README.md").read_text().split("---")[1])
    assert (front["pretty_name"], front["license"]) == ("Loans: a curriculum", "cc-by-4.0")


def test_the_recipe_in_the_manual_works(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/snapshots.md").read_text()
    (tmp_path / "recipe.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    snapshot = taskloom.generate(recipe=tmp_path / "recipe.yaml", out=tmp_path / "snap")
    assert (snapshot.count("train", "service"), snapshot.count("train", config="paraphrase")) == (40, 50)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nparts:\n  - {trian: 3}\n", r'recipe.yaml:3:\d+: there is no option "trian"; did you mean "train"'),
        ("seed: 1\ntrain: quotas\n", r"recipe.yaml:2:8: train: must be a valid integer"),
        ("train: 1\ntrain: 2\n", "already on line 1"),
        ("- shop\n", "a recipe is a mapping"),
        ("domains: shop\nkinds: service\nparts: [{train: 1}, {train: 2}]\n", "ask for the same tasks"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_place(tmp_path, text, message):
    (tmp_path / "recipe.yaml").write_text(text)
    with pytest.raises(TaskloomError, match=message):
        taskloom.generate(recipe=tmp_path / "recipe.yaml", out=tmp_path / "snap")


def test_an_eval_key_changes_eval_only_and_is_written_nowhere(small, tmp_path):
    (tmp_path / "key").write_text(KEY)
    private = make(tmp_path / "snap", eval_key=tmp_path / "key")
    assert records(private, "train") == records(small, "train")
    for part in ("id", "prompt"):
        assert not {getattr(t, part) for t in private.tasks("eval")} & {getattr(t, part) for t in small.tasks("eval")}
    assert not any(KEY[:8].encode() in (private.path / name).read_bytes() for name in contents(private.path))

    (tmp_path / "key").write_text(KEY + "\r\n", encoding="utf-16")
    assert contents(make(tmp_path / "again", eval_key=tmp_path / "key").path) == contents(private.path)


@pytest.mark.parametrize("key", [b"", b"correct horse", KEY[:24].encode(), b"\xff" * 15])
def test_a_short_eval_key_is_refused(tmp_path, key):
    (tmp_path / "key").write_bytes(key)
    with pytest.raises(TaskloomError, match="shorter than 128 bits"):
        make(tmp_path / "snap", eval_key=tmp_path / "key")
