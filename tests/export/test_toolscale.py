import json

import pytest
from tests.snapshot.making import LIBRARY

import taskloom
from taskloom.export.toolscale import in_full
from taskloom.tasks.listing import walk_through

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


def test_a_model_customer_is_always_told_when_to_say_who_it_is(snapshot):
    for record, task in zip(records(snapshot, "train"), snapshot.tasks("train"), strict=True):
        instructions = record["user_scenario"]["instructions"]["task_instructions"]
        assert instructions.startswith("Say who you are") != ("unidentified" in task.features.traps)


def test_conversations_have_the_same_layout_in_a_folder_of_their_own(talks):
    top, folder = talks.path / "toolscale", talks.path / "toolscale/conversation"
    assert {path.name for path in top.iterdir()} == {"README.md", "conversation"}
    assert {path.name for path in folder.iterdir()} == {"README.md", "domains", "train.jsonl", "eval.jsonl"}
    for line, task in zip((folder / "eval.jsonl").read_text().splitlines(), talks.tasks("eval"), strict=True):
        record = json.loads(line)
        assert record in json.loads((folder / "domains" / task.world_id / "tasks.json").read_text())
        names = [action["name"] for action in record["evaluation_criteria"]["actions"]]
        assert names == [call.name for call in task.solution if call.name]


def test_datasets_loads_conversations_apart_from_service_tasks(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    both = taskloom.generate([LIBRARY], kinds=["service", "conversation"], train=2, eval=0, out=tmp_path / "both")
    for folder, config, kind in (
        ("toolscale", None, "service"),
        ("toolscale", "conversation", "conversation"),
        ("toolscale/conversation", None, "conversation"),
        (".", "toolscale", "service"),
        (".", "toolscale_conversation", "conversation"),
    ):
        rows = datasets.load_dataset(str(both.path / folder), config, split="train", cache_dir=str(tmp_path / "cache"))
        assert list(rows["id"]) == [task.id for task in both.tasks(kind=kind)]


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_a_small_task_passes_with_its_worlds_whole_policy_and_tools(kind):
    source = taskloom.source([LIBRARY], kind=kind, seed=1)
    small = [source.task(index, level=0) for index in range(4)]
    assert len({task.setup.offered for task in small}) > 1
    for task in map(in_full, small):
        assert all(f"**{name}**" in task.system_prompt for name in task.world.domain.rules)
        assert task.start().tools == source.task(0, "hard").start().tools
        assert walk_through(task)[1].passed
