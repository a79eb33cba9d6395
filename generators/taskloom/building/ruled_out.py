"""Find out which option keeps a goal or a whole series from giving tasks, by drawing again without it."""

from collections import Counter, defaultdict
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
_SIZE_LIMITS = {"--max-context", "--max-cells"}  # under these, one redraw is reason enough to look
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
    drawn = defaultdict(list)
    for series in (series for quota in plan.quotas if quota.config != FIXED_CONFIG for series in quota.series):
        drawn[series.domain, series.kind].append(series)
    for name, kinds in draws.items():
        for kind, tally in kinds.items():
            used = drawn[name, kind]
            flags = {flag for series in used for flag, _ in series.restrictions(tighter_only=True)}
            if flags and not tally.kept:
                continue  # the whole domain has been left out, with its reason
            enough = 1 if flags & _SIZE_LIMITS else _SUSPICIOUS_IF_RESTRICTED if flags else _SUSPICIOUS
            missing = {
                goal for goal, one in tally.goals.items() if one.redrawn >= enough and not (one.kept or one.failed)
            }
            for goal in filter(missing.__contains__, kind_named(kind).goals(plan.domains[name])) if missing else ():
                domain, counts = plan.domains[name], tally.goals[goal]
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
