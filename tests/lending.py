"""The small library domain, altered to plant a fault, and tasks drawn from it."""

import shutil
from pathlib import Path

from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.tasks import replay
from taskloom.world import build_world

FOLDER = Path(__file__).parent / "domains" / "library"


def altered(tmp_path, *edits):
    """The domain's folder, with each (old, new) pair replaced in its spec."""
    folder = tmp_path / "library"
    shutil.copytree(FOLDER, folder, dirs_exist_ok=True)
    text = (folder / "domain.yaml").read_text()
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new, 1)
    (folder / "domain.yaml").write_text(text)
    return folder


def load_altered(tmp_path, *edits):
    return load_domain(altered(tmp_path, *edits))


def world_of(domain, split="train", seed=1):
    if ("test world", split, seed) not in domain.memo:
        domain.memo["test world", split, seed] = build_world(domain, "service", split, Rng(seed), f"{split}-{seed}")
    return domain.memo["test world", split, seed]


def drafts(domain, difficulty="easy", goal="", count=300, split="train"):
    """Each candidate's drafts: one, or twins."""
    for index in range(count):
        try:
            yield draft_tasks(
                "service", world_of(domain, split), TaskOptions(difficulty, goal=goal), Rng("test", index)
            )
        except Redraw:
            continue


def find(domain, goal="", difficulty="easy", where=lambda task: True):
    return next(draft for found in drafts(domain, difficulty, goal) for draft in found if where(draft.task))


def calls_to(task, name):
    return [call for call in task.solution if call.name == name]


def verdict_of(task, calls):
    with task.start() as episode:
        list(replay(episode, calls))
        return episode.grade()
