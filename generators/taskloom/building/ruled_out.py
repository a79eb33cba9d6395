"""Find out which option keeps a goal or a whole series from giving tasks, by drawing again without it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from taskloom.building.batch import BatchRequest, make_batch
from taskloom.building.plan import BuildPlan
from taskloom.building.series import Series
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError
from taskloom.snapshot.manifest import Omission, Tally
from taskloom.snapshot.pools import Pool
from taskloom.snapshot.recipe import DEFAULT_MIX, FIXED_CONFIG
from taskloom.spec import Domain

_SUSPICIOUS = 20  # redraws of a goal that has not yielded yet
_SUSPICIOUS_IF_RESTRICTED = 5
_CANDIDATES = 3  # for each trial; each has many draws


class TrialDraws:
    """Draws candidates that no snapshot will hold, and counts why they were thrown away."""

    def __init__(self, domain: Domain, pool: Pool) -> None:
        self.domain = domain
        self.pool = pool
        self.reasons: Counter[str] = Counter()

    def yields(self, series: Series, world: int = 0) -> bool:
        every = self.domain.world_every[series.kind]
        for number in range(world * every, world * every + _CANDIDATES):
            batch = self.pool.submit(make_batch, BatchRequest(series, number, number + 1, False, self.domain.files))()
            if batch.error:
                raise batch.error
            [candidate] = batch.candidates
            if candidate.lines:
                return True
            self.reasons.update(reason for reason, _ in candidate.redraws)
            self.reasons.update([f"it {candidate.failure}"] if candidate.failure else [])
        return False

    def options_to_blame(self, failing: Sequence[Series]) -> str:
        """Each option without which one of these series yields, or all if all must go. Empty if none is to blame."""
        for series in failing:
            options = dict(series.restrictions(tighter_only=True))
            blamed = [flag for flag in options if self.yields(series.without([flag]))]
            if blamed or (len(options) > 1 and self.yields(series.without(options))):
                return " with ".join(f"{flag} {options[flag]}" for flag in blamed or options)
        return ""


def missing_goals(plan: BuildPlan, draws: dict[str, dict[str, Tally]], pool: Pool) -> Iterator[Omission]:
    """The goals that an option rules out. A goal that was only ever redrawn is asked for by name to tell.

    One that no options would let into a snapshot is a fault of its spec, and an error.
    """
    drawn = [series for quota in plan.quotas if quota.config != FIXED_CONFIG for series in quota.series]
    for name, kinds in draws.items():
        for kind, tally in kinds.items():
            if all(
                goal.kept or goal.failed or goal.redrawn < _SUSPICIOUS_IF_RESTRICTED for goal in tally.goals.values()
            ):
                continue  # with no need to compile the domain again
            domain = plan.domains[name]
            used = [series for series in drawn if (series.domain, series.kind) == (name, kind)]
            restricted = any(series.restrictions(tighter_only=True) for series in used)
            if restricted and not tally.kept:
                continue  # the whole domain has been left out, with its reason
            for goal in kind_named(kind).goals(domain):
                counts = tally.goals.get(goal)
                if not counts or counts.kept or counts.failed:
                    continue
                if counts.redrawn < (_SUSPICIOUS_IF_RESTRICTED if restricted else _SUSPICIOUS):
                    continue
                trial, aimed = TrialDraws(domain, pool), [replace(series, goal=goal) for series in used]
                if any(map(trial.yields, aimed)):
                    continue
                if options := trial.options_to_blame(aimed):
                    noun = kind_named(kind).goal_noun
                    reason = f'the {noun} "{goal}" is ruled out by {options}'
                    yield Omission(domain=name, kind=kind, config="", reason=reason)
                elif counts.redrawn >= _SUSPICIOUS:
                    _require(aimed, trial)


def _require(aimed: Sequence[Series], trial: TrialDraws) -> None:
    """Raise unless the goal yields at some difficulty, in some world, with no option in its way."""
    for series in aimed:
        free = series.without(flag for flag, _ in series.restrictions(tighter_only=True))
        if any(trial.yields(replace(free, mix=((level, 1),)), world) for world, level in enumerate(DEFAULT_MIX)):
            return
    causes = ", ".join(f"{reason} ({count})" for reason, count in trial.reasons.most_common(3))
    raise TaskloomError(
        f'the goal "{aimed[0].goal}" of {trial.domain.name} never yields a task; its draws fail: {causes}'
    )
