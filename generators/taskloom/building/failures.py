"""Failed candidates: when there are too many to leave out, and how to draw one again."""

import math
import shlex
from dataclasses import replace
from pathlib import Path

from taskloom.building.plan import BuildPlan, Origins
from taskloom.building.series import DrawResult, Series, draw
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError
from taskloom.snapshot import layout
from taskloom.snapshot.manifest import Failure, Tally
from taskloom.snapshot.recipe import FIXED_CONFIG
from taskloom.spec import Domain

_TOLERATED = 0.01  # of the candidates
_FEWEST_FAILURES = 5
_KEY_FILE = "FILE"  # stands for the eval key in a manifest, which holds no path of the user's


def too_many(failed: int, candidates: int) -> bool:
    """Whether failures are above 1% by more than chance explains, which is three standard deviations."""
    expected = _TOLERATED * candidates
    return failed >= _FEWEST_FAILURES and failed > expected + 3 * math.sqrt(expected)


def excess(tally: Tally, goals: tuple[str, ...]) -> str:
    """Which failures are too many: those of one of these goals, or of the whole domain and kind. Empty if none."""
    counts = [(tally.goals[goal].failed, tally.goals[goal].kept, f' with the goal "{goal}"') for goal in goals]
    counts.sort(key=lambda count: count[1] / count[0])  # a goal that only shares tasks with a faulty one comes later
    for failed, passed, which in (*counts, (tally.failed, tally.kept + tally.repeats, "")):
        if too_many(failed, failed + passed):
            return f"{failed:,} of {failed + passed:,} candidates{which} failed, which is more than {_TOLERATED:.0%}"
    return ""


def replay_command(series: Series, id: str, origins: Origins) -> str:
    """The command that draws this candidate again, and nothing else."""
    words = ["taskloom", "generate", origins.argument(series.domain), "--kind", series.kind]
    words += ["--config", series.config] if series.config else []
    words += ["--seed", str(series.seed)]
    words += [word for option in series.restrictions() for word in option]
    words += ["--eval-key", origins.eval_key] if series.key else []
    return shlex.join([*words, "--replay", id])


def recorded(series: Series, number: int, goals: tuple[str, ...], reason: str) -> Failure:
    """A manifest's entry. Its command uses the snapshot's own copy of the spec."""
    id = layout.task_id(series.name, number)
    origins = Origins({series.domain: layout.spec_folder(series.domain)}, _KEY_FILE)
    return Failure(id=id, goals=goals, reason=reason, replay=replay_command(series, id, origins))


def command_from_anywhere(failure: Failure, snapshot: Path, eval_key: Path | None) -> str:
    """An entry's command, for use outside the snapshot's folder."""
    words = shlex.split(failure.replay)
    words[2] = str(snapshot / words[2])
    return shlex.join(str(eval_key.absolute()) if eval_key and word == _KEY_FILE else word for word in words)


def draw_alone(series: Series, domain: Domain, number: int) -> DrawResult:
    """One candidate from a world of its own. It raises its failure."""
    return draw(series, series.build_world(domain, number // domain.world_every[series.kind]), number)


def replay(plan: BuildPlan, id: str) -> DrawResult:
    """Draw the candidate with this id, from a build or from a source that was asked for a goal."""
    name, number = layout.place_of(id) or ("", 0)
    drawn = (series for quota in plan.quotas if quota.config != FIXED_CONFIG for series in quota.series)
    for series in map(plan.with_digest, (series for series in drawn if id.startswith(f"{series.domain}-"))):
        domain = plan.domains[series.domain]
        for goal in ("", *kind_named(series.kind).goals(domain)):
            if (aimed := replace(series, goal=goal)).name == name:
                return draw_alone(aimed, domain, number)
    raise TaskloomError(f'these specs and options give no candidate "{id}"; give those that it was made with')
