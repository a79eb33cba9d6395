"""What the manifest records of certificates and rejected draws, summed for the page."""

from collections import Counter
from dataclasses import dataclass

from taskloom.snapshot.manifest import Manifest

_MOST_GOALS = 10
_PROBES = {
    "solution": "Solutions that pass",
    "idle": "Idle attempts that score 0",
    "wrong": "Wrong solutions that fail",
    "right": "Other right solutions that pass",
    "provenance": "Values traced to what the agent sees",
    "readings": "Descriptions with one reading",
    "hidden": "Values kept out of the prompt",
}


@dataclass(frozen=True)
class Draws:
    """The counts in the page's tables of certificates and of kept and rejected draws."""

    kinds: list[str]
    probes: dict[str, list[int]]  # a count for each kind
    outcomes: dict[str, list[int]]
    hardest_goals: list[tuple[str, int, int]]  # the goal, kept, redrawn


def sum_draws(manifest: Manifest) -> Draws:
    kinds = list(dict.fromkeys(count.kind for count in manifest.counts))
    probes: dict[str, Counter[str]] = {}
    outcomes: dict[str, Counter[str]] = {}
    goals = []
    for domain, tallies in manifest.draws.items():
        for kind, tally in tallies.items():
            for probe, number in tally.probes.items():
                probes.setdefault(_PROBES.get(probe, probe), Counter())[kind] += number
            ends = {"Kept": tally.kept, "Dropped: a repeated prompt": tally.repeats}
            ends |= {"Redrawn: the other split's shape": tally.held_out} if tally.held_out else {}
            ends |= {f"Redrawn: {reason}": number for reason, number in tally.redraws.items()}
            for outcome, number in ends.items():
                outcomes.setdefault(outcome, Counter())[kind] += number
            goals += [(f"{domain} {kind}: {name}", g.kept, g.redrawn) for name, g in tally.goals.items() if g.redrawn]
    goals.sort(key=lambda goal: goal[1] / (goal[1] + goal[2]))

    def by_kind(rows: dict[str, Counter[str]]) -> dict[str, list[int]]:
        return {name: [counts[kind] for kind in kinds] for name, counts in rows.items()}

    return Draws(kinds, by_kind(probes), by_kind(outcomes), goals[:_MOST_GOALS])
