"""Runs the probes in turn and records what was tried."""

from collections import Counter
from dataclasses import replace

from taskloom.certify.fairness import check_facts, check_give_aways, check_provenance, check_readings
from taskloom.certify.needed import check_apps
from taskloom.certify.playing import Player
from taskloom.certify.solution import check_idle, check_repeats, check_solution, failure
from taskloom.certify.variants import right_variants
from taskloom.certify.wrong import check_wrong
from taskloom.compose import Draft, kind_named
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.tasks import Task


def certify(draft: Draft, rng: Rng) -> Task:
    """The task with its certificate. Raises Redraw for an unlucky draw, and CertificateError for a bug."""
    player = Player(draft)
    check_solution(draft)
    check_repeats(draft)
    check_idle(draft, player)
    certificate: dict[str, Json] = {
        "solution": "passes",
        "idle": "fails",
        "provenance": check_provenance(draft),
        "facts": check_facts(draft),
        "readings": check_readings(draft),
        "hidden": check_give_aways(draft),
        **({"apps": check_apps(draft)} if kind_named(draft.task.kind).needs_each_app else {}),
        "wrong": check_wrong(draft, player, rng),
        "right": _check_right(draft, player, rng),
    }
    return replace(draft.task, certificate=certificate)


def _check_right(draft: Draft, player: Player, rng: Rng) -> dict[str, int]:
    counted: Counter[str] = Counter()
    for variant in right_variants(draft, rng):
        if not (verdict := player.play(variant).verdict).passed:
            raise failure(draft.task, "right solutions", f'"{variant.name}" does not pass\n{verdict}')
        counted[variant.name] += 1
    return dict(sorted(counted.items()))
