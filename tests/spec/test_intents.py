import pytest

import taskloom
from taskloom import TaskloomError, compose
from taskloom.spec import load_domain

SPEC = """
spec: 1
domain: lamps
today: 2026-01-01
apps:
  home:
    tools:
      dim: {description: Dim a lamp., params: {lamp: {pattern: "L-###"}, level: {enum: [low, high], optional: true}}}
      ring: {description: Ring a bell., params: {bell: {}}}
dispatch:
  values:
    bell: {pattern: "B-###"}
  intents:
    dim:
      do: ["dim {{ lamp }}", "turn {{ lamp }} down", "set {{ lamp }} to {{ level }}", "soften {{ lamp }}"]
    ring:
      do: ["ring {{ bell }}", "sound {{ bell }}", "strike {{ bell }}", "toll {{ bell }}"]
"""
LAST = '"toll {{ bell }}"]\n'


def load(tmp_path, old="", new=""):
    assert old in SPEC
    (tmp_path / "domain.yaml").write_text(SPEC.replace(old, new, 1))
    return load_domain(tmp_path)


def test_a_tools_route_is_its_app_unless_routes_say_otherwise(tmp_path):
    domain = load(tmp_path, "  values:", "  routes: {sound: ring}\n  values:")
    assert domain.intents.routes == {"dim": "home", "ring": "sound"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    dim:\n      do", "    dimm:\n      do", 'no tool "dimm"; did you mean "dim"'),
        ("soften {{ lamp }}", "soften it", 'no blank for the argument "lamp"'),
        ("soften {{ lamp }}", "soften {{ lamb }}", 'did you mean "lamp"'),
        ('    bell: {pattern: "B-###"}', "    chime: {pattern: 'B-###'}", 'no entry in dispatch.values called "bell"'),
        ('{pattern: "B-###"}', "{of: bells}", 'no table "bells"'),
        (
            LAST,
            LAST + "      vague: [ring it, ring one, ring that, ring a bell]\n",
            "`vague` and `question` go together",
        ),
        (LAST, LAST + "      next: dimmer\n", 'did you mean "dim"'),
        (LAST, LAST + "  freeform: {dim: {train: [Too bright!], eval: [too bright]}}\n", "this query is also at"),
        (
            LAST,
            LAST
            + "    ring_dim: {call: dim, with: {lamp: bell}, do: &a ['a {{ bell }}', 'b {{ bell }}', 'c {{ bell }}', "
            "'d {{ bell }}']}\n  referents:\n    use: {means: {ring: bell, ring_dim: bell}, say: ['e {{ it }}', "
            "'f {{ it }}', 'g {{ it }}', 'h {{ it }}']}\n",
            "would fit two tools equally",
        ),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(TaskloomError, match=r"domain\.yaml:\d+:\d+") as caught:
        load(tmp_path, old, new)
    assert message in str(caught.value)


def test_a_list_of_tools_with_no_tables_gives_paraphrase_rows(tmp_path):
    domain = load(tmp_path)
    snapshot = taskloom.generate([tmp_path], configs=["paraphrase"], train=30, eval=10, out=tmp_path / "out", workers=1)
    tasks = list(snapshot.tasks())
    assert len(tasks) == 40
    assert {task.solution[0].name for task in tasks} == {"dim", "ring"}
    assert any("level" in task.solution[0].arguments for task in tasks)
    assert "referents" in compose.lacks(domain, "dispatch", "contextual")
    assert "vague" in compose.lacks(domain, "dispatch", "scenarios_episodes")
    assert "freeform" in compose.lacks(domain, "dispatch", "freeform")


def test_a_freeform_query_that_two_domains_give_to_different_splits_is_in_one_only(tmp_path):
    folders = []
    for name, train, eval in (("lamps", "Too bright!", "My eyes hurt"), ("lights", "My eyes hurt", "Less glare")):
        folders.append(tmp_path / name)
        folders[-1].mkdir()
        queries = f"  freeform: {{dim: {{train: [{train}], eval: [{eval}]}}}}\n"
        (folders[-1] / "domain.yaml").write_text(SPEC.replace("lamps", name) + queries)
    snapshot = taskloom.generate(folders, out=tmp_path / "out", configs=["freeform"], formats=[], strict=True)
    assert [task.prompt for task in snapshot.tasks(split="train")] == ["Too bright!", "My eyes hurt"]
    assert [task.prompt for task in snapshot.tasks(split="eval")] == ["Less glare"]
