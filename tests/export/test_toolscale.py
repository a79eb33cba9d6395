import json

import pytest

import taskloom

# The keys of tau2-bench 1.0.1's task record. It drops any other key silently.
KNOWN = {
    "": {"id", "description", "user_scenario", "ticket", "initial_state", "evaluation_criteria"},
    "description": {"purpose", "relevant_policies", "notes"},
    "user_scenario": {"persona", "instructions"},
    "instructions": {"domain", "reason_for_call", "known_info", "unknown_info", "task_instructions"},
    "initial_state": {"initialization_data", "initialization_actions"},
    "evaluation_criteria": {"actions", "env_assertions", "communicate_info", "nl_assertions", "reward_basis"},
}


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    return taskloom.generate(
        ["shop"], kinds=["service"], train=40, eval=10, seed=3, out=tmp_path_factory.mktemp("s") / "s"
    )


def records(snapshot, split):
    return [json.loads(line) for line in (snapshot.path / f"toolscale/{split}.jsonl").read_text().splitlines()]


def test_every_field_is_filled_and_known_to_tau2(snapshot):
    for record, task in zip(records(snapshot, "train"), snapshot.tasks("train"), strict=True):
        parts = {"": record, **record, "instructions": record["user_scenario"]["instructions"]}
        assert {name: set(parts[name]) for name in KNOWN} == KNOWN
        assert all(record["description"].values()) and all(parts["instructions"].values())
        criteria = record["evaluation_criteria"]
        assert [action["name"] for action in criteria["actions"]] == [call.name for call in task.solution]
        assert bool(criteria["communicate_info"]) == any(call.name == "answer" for call in task.solution)
        assert not any("," in text for text in criteria["communicate_info"])


def test_the_scenario_is_in_the_second_person(snapshot):
    for record in records(snapshot, "train"):
        words = record["user_scenario"]["instructions"]["reason_for_call"].replace(".", " ").split()
        assert not {"I", "my", "me", "mine"} & set(words)


def test_each_record_names_a_folder_with_its_world(snapshot):
    for record in records(snapshot, "eval"):
        folder = snapshot.path / "toolscale/domains" / record["user_scenario"]["instructions"]["domain"]
        assert record in json.loads((folder / "tasks.json").read_text())
        assert record["id"] in json.loads((folder / "split_tasks.json").read_text())["base"]
        assert snapshot.task(record["id"]).setup.actor in json.loads((folder / "db.json").read_text())["customers"]
        assert "pending_only" in (folder / "policy.md").read_text()


def test_datasets_loads_it_with_arguments_intact(snapshot, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    loaded = datasets.load_dataset(str(snapshot.path / "toolscale"), cache_dir=str(tmp_path))
    for split in ("train", "eval"):
        for row, record in zip(loaded[split], records(snapshot, split), strict=True):
            assert row["evaluation_criteria"]["actions"] == record["evaluation_criteria"]["actions"]
            assert row["user_scenario"] == record["user_scenario"]
