"""Each export's card, as the Hugging Face libraries read it."""

import json
import re

import pytest
from tests.snapshot.making import make

from taskloom.export import FORMATS, export

datasets = pytest.importorskip("datasets")
DatasetCard = pytest.importorskip("huggingface_hub").DatasetCard


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """`load_dataset` otherwise reports each load to the Hub."""
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)


@pytest.mark.parametrize("format", FORMATS)
def test_a_card_has_what_the_hub_shows_and_loads_the_rows_that_it_counts(format, every_kind, tmp_path):
    out = tmp_path / "out"
    export(every_kind, format, out)
    card = DatasetCard.load(out / ("taskloom_README.md" if format == "toolathlon" else "README.md"))
    assert (card.data.license, card.data.language, card.data.size_categories) == ("cc-by-4.0", ["en"], ["n<1K"])
    assert card.data.pretty_name.startswith("Mixed: a --- test: ")
    assert {"How it was made", "Limits", "Licence"} <= set(re.findall("(?m)^## (.*)", card.text))
    assert ("4711" in card.text) == (format != "sealed")
    configs = [config["config_name"] for config in card.data.get("configs", [])]
    assert configs or (format, card.data["viewer"]) == ("toolathlon", False)
    for config in ["default"] if "default" in configs else configs:
        loaded = datasets.load_dataset(str(out), config, cache_dir=str(tmp_path / "cache"))
        train, evaluated = (len(loaded.get(split, ())) for split in ("train", "eval"))
        assert train + evaluated and f"| `{config}` | {train} | {evaluated} |" in card.text
        for rows in loaded.values():
            assert not [name for name in rows.column_names if f"`{name}`" not in card.text]


@pytest.mark.parametrize("format", ["parquet", "toolscale"])
def test_new_rows_in_the_same_folder_are_not_taken_from_the_cache(format, tmp_path):
    for seed in (1, 2):
        snapshot = make(tmp_path / "snap", train=1, eval=0, seed=seed, formats=[format], force=True)
        for folder, config in [(snapshot.path / format, "default"), (snapshot.path, format)]:
            rows = datasets.load_dataset(str(folder), config, split="train", cache_dir=str(tmp_path / "cache"))
            assert list(rows["id"]) == [task.id for task in snapshot.tasks()]


def test_a_licence_that_the_hub_has_no_id_for_is_named_as_another(tmp_path):
    (tmp_path / "recipe.yaml").write_text("license: 'Acme: internal use'")
    snapshot = make(tmp_path / "snap", train=1, eval=0, formats=["trl"], recipe=tmp_path / "recipe.yaml")
    card = DatasetCard.load(snapshot.path / "trl/README.md")
    assert (card.data.license, card.data["license_name"]) == ("other", "acme-internal-use")
    assert card.text.rstrip().endswith("Acme: internal use") and "eval split's answers" not in card.text


def test_bfcl_files_have_its_own_names_and_those_with_the_split(every_kind, tmp_path):
    export(every_kind, "bfcl", tmp_path / "out")
    files = list((tmp_path / "out").glob("[te]*/**/*.json"))
    assert {file.stem for file in files} <= {f"BFCL_v4_{c}" for c in ("multiple", "parallel_multiple", "irrelevance")}
    tasks = set()
    for file in files:
        split, *inner, _ = file.relative_to(tmp_path / "out").parts
        assert file.read_bytes() == tmp_path.joinpath("out", *inner, f"{file.stem}_{split}.json").read_bytes()
        tasks |= set() if inner else {(json.loads(line)["task"], split) for line in file.read_bytes().splitlines()}
    assert tasks == {(task.id, task.split) for task in every_kind.tasks(config="scenarios_single")}
