"""Checks a domain that loads: runs its examples, then draws and certifies tasks for every goal."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from taskloom import compose
from taskloom.authoring.keys import undeclared_shared_keys
from taskloom.authoring.lint import bank_notes, lint
from taskloom.authoring.outcomes import (
    failed_remedy,
    governed_goals,
    kind_that_shows,
    one_sided_condition,
    outcomes_in,
    undrawn_cause,
)
from taskloom.authoring.trial import Trial, configs_of
from taskloom.building.series import DrawResult
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError
from taskloom.rng import Rng
from taskloom.spec import KINDS, Domain
from taskloom.spec.examples import failed_examples
from taskloom.spec.policy import Rule
from taskloom.splits import SPLITS
from taskloom.tasks import Task

_RETRY_FACTOR = 4  # times as many draws, in other worlds, for a goal that starts badly
_RULES_KIND = "service"  # conversations share its plans, so what a rule does is tried once
_RULE_DRAWS = 120  # for a rule with an outcome that no task has had yet
_WORLDS = 4


@dataclass(frozen=True)
class KindSummary:
    """How many tasks of one kind were drawn, and how many the domain may hold.

    The estimates are for train, and err low: they go by how often a sample repeats.
    """

    kind: str
    lacks: str = ""
    certified: int = 0
    redrawn: int = 0
    shapes: int = 0
    tasks: int = 0


@dataclass(frozen=True)
class BankSplits:
    """The phrases that each split draws from one bank of the spec."""

    place: str
    train: tuple[str, ...]
    eval: tuple[str, ...]


@dataclass(frozen=True)
class CheckReport:
    """All that `taskloom check` found in a domain."""

    faults: tuple[str, ...]
    warnings: tuple[str, ...]
    examples: int
    yields: tuple[KindSummary, ...]
    notes: tuple[str, ...] = ()  # worth knowing, but not wrong
    banks: tuple[BankSplits, ...] = ()


def check(domain: Domain, *, seed: int = 0, effort: int = 1) -> CheckReport:
    """Run a domain's examples and lints, and draw tasks of each kind. `effort` multiplies the draws."""
    faults, warnings, yields = list(failed_examples(domain)), list(lint(domain)), []
    for kind in KINDS:
        if not configs_of(domain, kind):
            yields.append(KindSummary(kind, compose.lacks(domain, kind) or ""))
            continue
        kind_check = _KindCheck(domain, kind, seed, effort)
        yields.append(kind_check.run())
        faults += kind_check.faults.values()
        warnings += kind_check.warnings
    if all(found.lacks for found in yields):
        faults.append(f"{domain.name} gives no kind of task")
    examples = sum(len(rule.examples) for rule in domain.rules.values())
    banks = []
    for bank in (bank for bank in domain.own_banks if not bank.shared):
        try:
            banks.append(BankSplits(bank.place, *(tuple(p.source for p in bank.of(split)) for split in SPLITS)))
        except TaskloomError as error:
            faults.append(str(error))
    notes = (*undeclared_shared_keys(domain), *bank_notes(domain))
    return CheckReport(
        tuple(dict.fromkeys(faults)), tuple(dict.fromkeys(warnings)), examples, tuple(yields), notes, tuple(banks)
    )


def spec_warnings(domain: Domain, seed: int) -> list[str]:
    """The warnings of `check` that need no trial of every goal: the lints, and the outcomes that are never drawn."""
    warnings = list(lint(domain))
    if configs_of(domain, _RULES_KIND):
        kind_check = _KindCheck(domain, _RULES_KIND, seed, 1)
        with suppress(TaskloomError):  # a world that cannot be built is a fault, which the caller finds for itself
            kind_check.try_outcomes()
        warnings += [] if kind_check.faults else kind_check.warnings
    return warnings


def weak_goals(domain: Domain, kind: str) -> dict[str, str]:
    """The goals or concerns that `check` would say fail, or rarely or never yield, each with the reason."""
    kind_check = _KindCheck(domain, kind, 0, 1)
    for name in kind_named(kind).goals(domain) if kind_check.configs else ():
        kind_check.try_goal(name)
    return {name: fault.partition("\n")[0] for name, fault in kind_check.faults.items()} | kind_check.weak


def estimate(sample: Iterable[str]) -> int:
    """How many different things there are at least, by Chao's bias-corrected estimator."""
    counts = Counter(sample)
    repeats = Counter(counts.values())
    return len(counts) + repeats[1] * (repeats[1] - 1) // (2 * (repeats[2] + 1))


class _KindCheck:
    """Draws the tasks of one kind, and collects the faults and warnings that they show."""

    def __init__(self, domain: Domain, kind: str, seed: int, effort: int) -> None:
        self.domain = domain
        self.kind = kind_named(kind)
        self.seed = seed
        self.effort = effort
        self.trials = [Trial(domain, kind, split, seed) for split in SPLITS]
        self.configs = configs_of(domain, kind)
        self.tasks: list[Task] = []
        self.tried: set[tuple[object, ...]] = set()
        self.redrawn = 0
        self.faults: dict[str, str] = {}  # one for each goal, since a bug in it shows in many of its tasks
        self.warnings: list[str] = []
        self.weak: dict[str, str] = {}  # goals that rarely or never yield, and why

    def run(self) -> KindSummary:
        try:
            for trial in self.trials:
                trial.world()
        except TaskloomError as error:
            self.faults[""] = str(error)
            return KindSummary(self.kind.name, "its world cannot be built")
        for number in range(self.kind.sizes.check * self.effort):
            self.draw(self.trials[0], number // len(self.configs), turn=number)
        for name in self.kind.goals(self.domain):
            if not self.kind.has_policy or self.domain.goals[name].weight:
                self.try_goal(name)
        if self.kind.name == _RULES_KIND and not self.faults:
            self.try_outcomes()
        sample = [task for task in self.tasks if task.split == "train"]
        shapes, tasks = estimate(task.shape for task in sample), estimate(task.prompt for task in sample)
        if len({task.prompt for task in sample}) == len(sample):  # with no repeat, that only measures the sample
            tasks = max(tasks, shapes * estimate(" ".join(task.open_values) for task in sample))
        return KindSummary(self.kind.name, "", len(self.tasks), self.redrawn, shapes, tasks)

    def draw(
        self, trial: Trial, number: int, goal: str = "", world: int = 0, turn: int = 0, level: str = ""
    ) -> DrawResult:
        config = self.configs[turn % len(self.configs)]
        try:
            drawn = trial.draw(number, goal=goal, config=config, difficulty=level, world=world, draws=1)
        except TaskloomError as error:
            self.faults.setdefault(goal, str(error))
            return DrawResult(())
        if (candidate := (trial.split, number, goal, world, config, level)) not in self.tried:  # rules share goals
            self.tried.add(candidate)
            self.tasks += drawn.tasks[:1]  # a twin has the same prompt
        self.redrawn += len(drawn.redraws)
        return drawn

    def try_goal(self, name: str) -> None:
        """Draw tasks with one goal, and report it if most are rejected.

        An easy service task is the goal alone, so that no other goal is to blame.
        """
        first, level = self.kind.sizes.check_per_goal * self.effort, "easy" if self.kind.has_policy else ""
        reasons: list[str] = []
        for number in range(first * (1 + _RETRY_FACTOR)):
            if name in self.faults or (number == first and 3 * len(reasons) <= first):
                return
            world = 0 if number < first else number // 2 % _WORLDS
            reasons += [why for why, _ in self.draw(self.trials[number % 2], number, name, world, level=level).redraws]
        tried, subject = first * (1 + _RETRY_FACTOR), f"the {self.kind.goal_noun} {name}"
        if 2 * len(reasons) > tried:
            self.weak[name] = Counter(reasons).most_common(1)[0][0]
            why = f"commonest reason: {self.weak[name]}"
            if len(reasons) == tried:
                self.faults[name] = f"{subject} never yields: all {tried} draws were rejected ({why})"
            else:
                self.warnings.append(
                    f"{self.place_of(name)}: {subject} rarely yields: "
                    f"{len(reasons)} of {tried} draws were rejected ({why})"
                )

    def place_of(self, name: str) -> str:
        """Where a goal, concern or intent was written. An intent may be derived from a goal or a tool."""
        domain = self.domain
        for section, names in (("goals", domain.goals), ("concerns", domain.concerns)):
            if name in names:
                return str(domain.locate((section, name), key=True))
        return domain.tools[name].place if name in domain.tools else str(domain.locate(("dispatch", "intents", name)))

    def try_outcomes(self) -> None:
        """Warn of each outcome of a rule or condition that no task has."""
        trial, rng = self.trials[0], Rng("outcomes", self.seed)
        for rule in self.domain.rules.values():
            if self.kind.name == kind_that_shows(self.domain, rule):
                unmet = rule.remedy and failed_remedy(rule, trial.world(), rng)
                self.warnings += filter(None, [self.try_rule(rule), unmet])
        for condition in self.domain.conditions.values() if self.kind.name == "service" else ():
            self.warnings += filter(None, [one_sided_condition(condition, map(trial.world, range(_WORLDS)), rng)])
        for cause in self.domain.causes.values() if self.kind.name == "service" else ():
            self.warnings += filter(None, [undrawn_cause(cause, map(trial.world, range(_WORLDS)), rng)])

    def try_rule(self, rule: Rule) -> str | None:
        """A warning if the rule changes the outcome in no task that can be drawn, or allows a call in none."""
        if not rule.otherwise:
            return None
        subject = f"{self.domain.locate(('policy', rule.name), key=True)}: the rule {rule.name}"
        if not (goals := list(governed_goals(self.domain, rule))):
            return (
                f"{subject} never bites: no goal calls a tool that it governs, or is refused under it; add such a goal"
            )
        missing = {rule.otherwise, "allow"} if rule.allow and not rule.third_party else {rule.otherwise}
        missing = missing.difference(*(outcomes_in(rule, task) for task in self.tasks))
        goals = [name for name in goals if name in self.kind.goals(self.domain)]
        openers = [name if self.domain.goals[name].weight else "" for name in goals]
        for number in range(_RULE_DRAWS):
            if not missing:
                return None
            drawn = self.draw(
                self.trials[0], 1000 + number, openers[number % len(goals)], number * _WORLDS // _RULE_DRAWS
            )
            missing = missing.difference(*(outcomes_in(rule, task) for task in drawn.tasks))
        if not missing:
            return None
        fault = (
            "never bites: it changed no outcome"
            if rule.otherwise in missing
            else "never allows: no call met it as it stood"
        )
        return (
            f"{subject} {fault} in {_RULE_DRAWS} draws of {', '.join(goals)}; "
            "correct allow, or draw rows and variables on both sides of it"
        )
