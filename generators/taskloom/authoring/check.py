"""Checks a domain that loads: runs its examples, then draws and certifies tasks for every goal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from taskloom import compose
from taskloom.authoring.keys import undeclared_shared_keys
from taskloom.authoring.lint import bank_notes, lint
from taskloom.authoring.trial import Trial, configs_of
from taskloom.building.series import DrawResult
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError
from taskloom.spec import KINDS, Domain
from taskloom.spec.examples import failed_examples
from taskloom.spec.policy import Rule
from taskloom.splits import SPLITS
from taskloom.tasks import Task

_RETRY_FACTOR = 4  # times as many draws, in other worlds, for a goal that starts badly
_RULE_DRAWS = 120  # for a rule that has changed no outcome yet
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
    return CheckReport(tuple(dict.fromkeys(faults)), tuple(warnings), examples, tuple(yields), notes, tuple(banks))


def weak_goals(domain: Domain, kind: str) -> dict[str, str]:
    """The goals or concerns that `check` would say rarely or never yield, each with its commonest reason."""
    kind_check = _KindCheck(domain, kind, 0, 1)
    for name in kind_named(kind).goals(domain) if kind_check.configs else ():
        kind_check.try_goal(name)
    return kind_check.weak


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
        if self.kind.has_policy and not self.faults:
            self.warnings += filter(None, map(self.try_rule, self.domain.rules.values()))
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
                self.warnings.append(f"{subject} rarely yields: {len(reasons)} of {tried} draws were rejected ({why})")

    def try_rule(self, rule: Rule) -> str | None:
        """A warning if no task can be drawn in which the rule changes the outcome."""
        if not rule.otherwise or any(_changed_outcome(rule, task) for task in self.tasks):
            return None
        goals = list(_governed(self.domain, rule))
        if not goals:
            return f"the rule {rule.name} never bites: no goal calls a tool that it governs, or is refused under it"
        openers = [name if self.domain.goals[name].weight else "" for name in goals]
        for number in range(_RULE_DRAWS):
            drawn = self.draw(
                self.trials[0], 1000 + number, openers[number % len(goals)], number * _WORLDS // _RULE_DRAWS
            )
            if any(_changed_outcome(rule, task) for task in drawn.tasks):
                return None
        return f"the rule {rule.name} never bites: it changed no outcome in {_RULE_DRAWS} draws of {', '.join(goals)}"


def _governed(domain: Domain, rule: Rule) -> Iterator[str]:
    """The goals that call one of the rule's tools, or are refused under it."""
    for goal in domain.goals.values():
        if goal.refuse == rule.name or any(action.tool in rule.tools for action in goal.actions):
            yield goal.name


def _changed_outcome(rule: Rule, task: Task) -> bool:
    """Whether a task's solution declines, hands over or applies a remedy under this rule."""
    names = [call.name for call in task.solution]
    if rule.remedy:
        return rule.remedy in names and any(name in rule.tools for name in names[names.index(rule.remedy) + 1 :])
    return any(call.name == rule.otherwise and call.arguments.get("rule") == rule.name for call in task.solution)
