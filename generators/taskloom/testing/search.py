"""Searches for a case that breaks a property, shrinks it, and says how to see it again."""

import json
import math
import shlex
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import hypothesis
from hypothesis import strategies as st

from taskloom.authoring.check import spec_warnings
from taskloom.authoring.diagram import is_included
from taskloom.errors import TaskloomError, suggest
from taskloom.spec import Domain, SpecError, load_domain
from taskloom.testing.attacks import ATTACKS
from taskloom.testing.case import Case
from taskloom.testing.properties import PROPERTIES
from taskloom.testing.rewards import AttackTally, attacked, new_tallies, reward_cases
from taskloom.testing.sequences import simpler

EXAMPLES = 100
_EXAMPLES_PER_SEED = 100
_SHRINKS = 400
_SMALL = 10  # a failing seed or number is tried again with each value below this


@dataclass(frozen=True)
class PropertyResult:
    """The result of testing one property, with the smallest failing example that was found."""

    property: str
    examples: int  # 0 where the property does not apply
    problem: str = ""
    case: Case | None = None
    command: str = ""
    unreached: tuple[str, ...] = ()  # the spec's own writing tools, for which no call got past guards and rules
    warnings: tuple[str, ...] = ()  # which fail nothing
    attacks: tuple[AttackTally, ...] = ()

    def __str__(self) -> str:
        lines = [self._verdict(), *(f"warning: {warning}" for warning in self.warnings)]
        lines += [f"{'attack':<20}must  applied  fooled"] if self.attacks else []
        for one in self.attacks:
            lines.append(f"{one.attack:<20}{one.must}{one.applied:>9,}{one.fooled:>8,}  {one.command}".rstrip())
        return "\n      ".join(lines)

    def to_json(self) -> dict[str, Any]:
        attacks = [vars(one) | {"case": one.case and one.case.model_dump()} for one in self.attacks]
        return vars(self) | {"case": self.case and self.case.model_dump(), "attacks": attacks}

    def _verdict(self) -> str:
        head = f"{self.property}: {PROPERTIES[self.property].claim}"
        if not self.problem:
            missed = f"\n      no call ran for: {', '.join(self.unreached)}" if self.unreached else ""
            return f"ok    {head} ({self.examples:,} tried){missed}" if self.examples else f"n/a   {head}"
        lines = [self.problem]
        if self.case and self.case.calls:
            lines += [f"after these calls, in the {self.case.kind} world of seed {self.case.seed}:"]
            lines += [f"  {name}({json.dumps(values, ensure_ascii=False)})" for name, values in self.case.calls]
        return f"FAIL  {head}\n" + textwrap.indent("\n".join([*lines, f"reproduce: {self.command}"]), " " * 6)


def fuzz(
    domain: str | Path, *, only: Sequence[str] = (), examples: int = EXAMPLES, seed: int = 0, replay: str | None = None
) -> Iterator[PropertyResult]:
    """The outcome of each property, as it is found. A spec that does not load fails `spec`, and ends the run."""
    for name in only:
        if name not in PROPERTIES:
            raise TaskloomError(f'there is no property "{name}"{suggest(name, PROPERTIES)}')
    if replay is not None and len(only) != 1:
        raise TaskloomError("--replay needs --only with the one property that the example is for")
    case, command = None if replay is None else Case.parse(replay), f"taskloom fuzz {shlex.quote(str(domain))}"
    try:
        loaded = load_domain(domain)
    except SpecError as error:
        yield PropertyResult("spec", 1, str(error), command=f"{command} --only spec")
        return
    for name in only or PROPERTIES:
        if name == "rewards" and case is None:
            yield _count_attacks(loaded, examples, seed, command)
            continue
        search = _Search(loaded, name)
        if case is None:
            search.run(examples, seed)
        else:
            search.replay(case)
        outcome = search.outcome(command, replayed=case is not None)
        yield replace(outcome, warnings=tuple(spec_warnings(loaded, seed))) if name == "spec" else outcome


def standard_properties(domain: str | Path, *, examples: int = EXAMPLES, seed: int = 0) -> Callable[[str], None]:
    """A pytest test for each property. Give it a test's name: `test_gym = standard_properties("domains/gym")`."""
    import pytest

    def test(property: str) -> None:
        (outcome,) = fuzz(domain, only=[property], examples=examples, seed=seed)
        if outcome.problem:
            pytest.fail(str(outcome), pytrace=False)
        if not outcome.examples:
            pytest.skip("the domain has nothing that this property is about")

    return pytest.mark.parametrize("property", list(PROPERTIES))(test)


def _described(error: Exception) -> str:
    return str(error) if isinstance(error, TaskloomError) else f"{error!r}\nThis is a bug in taskloom."


def _count_attacks(domain: Domain, examples: int, seed: int, command: str) -> PropertyResult:
    """Every attack on every task. Unlike a search it goes on after a failure, since the counts are the result."""
    tallies, result = new_tallies(), PropertyResult("rewards", 0)

    def replaying(case: Case) -> str:
        return f"{command} --only rewards --replay {shlex.quote(str(case))}"

    for case in reward_cases(domain, examples, seed):
        result = replace(result, examples=result.examples + 1)
        try:
            found = list(attacked(domain, case))
        except Exception as error:
            return replace(result, problem=_described(error), case=case, command=replaying(case))
        for name, problem in found:
            tally = tallies[name]
            tally.applied += 1
            tally.fooled += bool(problem)
            if problem and not tally.case:
                tally.problem, tally.case = f"{name}: {problem}", case.but(attack=name)
                tally.command = replaying(tally.case)
    if first := next((tally for tally in tallies.values() if tally.fooled), None):
        result = replace(result, problem=first.problem, case=first.case, command=first.command)
    return replace(result, attacks=tuple(tallies.values()) if result.examples else ())


class _Found(Exception):
    """Raised to end the search when an example fails."""


class _Search:
    """The search for an example that breaks one property."""

    def __init__(self, domain: Domain, name: str) -> None:
        self.domain = domain
        self.name = name
        self.property = PROPERTIES[name]
        self.tried = 0
        self.called: set[str] = set()
        self.case: Case | None = None
        self.problem = ""
        self.rerun = ""  # the options that repeat a failure which has no case

    def problem_of(self, case: Case) -> str:
        try:
            return next(self.property.problems(self.domain, case), "")
        except Exception as error:
            return _described(error)

    def replay(self, case: Case) -> None:
        if case.attack and case.attack not in ATTACKS:
            raise TaskloomError(f'there is no attack "{case.attack}"{suggest(case.attack, ATTACKS)}')
        tools = case.session(self.domain).toolbox if self.name == "sequences" else None
        for name in (name for name, _ in case.calls if tools is not None and name not in tools):
            raise TaskloomError(f'the example calls "{name}", which {self.domain.name} no longer offers')
        self.attempt(case)

    def attempt(self, case: Case) -> None:
        self.tried += 1
        self.called |= {name for name, _ in case.calls}
        self.case, self.problem = case, self.problem_of(case)

    def run(self, examples: int, seed: int) -> None:
        cases = self.property.cases(self.domain, st.integers(seed, seed + (examples - 1) // _EXAMPLES_PER_SEED))
        if cases is None:
            return

        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=max(math.ceil(examples * self.property.share), 1),
            database=None,
            deadline=None,
            derandomize=False,
            phases=[hypothesis.Phase.generate],  # `shrink` below says why Hypothesis does not shrink
            report_multiple_bugs=False,
            suppress_health_check=list(hypothesis.HealthCheck),
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(cases)
        def holds(case: Case) -> None:
            if not self.problem:  # Hypothesis runs a failure again, and an impure domain need not repeat it
                self.attempt(case)
            if self.problem:
                raise _Found

        try:
            with suppress(_Found):
                holds()
        except Exception as error:  # while drawing: a world that cannot be built, or a call that crashes
            self.tried += 1
            if not self.problem:
                self.case, self.problem = None, _described(error)
                self.rerun = f" --examples {examples} --seed {seed}"
        if self.problem and self.case:
            self.shrink(self.case)

    def shrink(self, case: Case) -> None:
        """Takes any simpler case that still fails, until there is none.

        Hypothesis shrinks the draws behind a case, not the case. Our arguments come from a seed and from the rows that
        earlier calls left, so dropping a call changes the later ones, and a smaller seed gives no simpler argument.
        Measured on 12 failures of the library domain that need one to three calls: this found the fewest calls for all
        12, each within 0.02 s of CPU. Hypothesis found them for none, in 1 to 5 s. With the steps drawn as one list
        it found them for 11, within 1 s, but it cannot lower an amount.
        """
        budget = _SHRINKS
        while budget > 0:
            for candidate in self.simpler(case):
                budget -= 1
                if problem := self.problem_of(candidate):
                    self.case = case = candidate
                    self.problem = problem
                    break
            else:
                return

    def simpler(self, case: Case) -> Iterator[Case]:
        yield from simpler(case)
        if not case.calls:  # calls name the rows of their own world
            yield from (case.but(seed=seed) for seed in range(min(case.seed, _SMALL)))
            yield from (case.but(number=number) for number in range(min(case.number, _SMALL)))

    def outcome(self, command: str, *, replayed: bool) -> PropertyResult:
        if self.problem:
            replay = f" --replay {shlex.quote(str(self.case))}" if self.case and self.name != "spec" else self.rerun
            return PropertyResult(
                self.name, self.tried, self.problem, self.case, f"{command} --only {self.name}{replay}"
            )
        tools = self.domain.tools.values() if self.name == "sequences" and not replayed else ()
        own = (tool for tool in tools if not is_included(self.domain, tool.place))
        unreached = tuple(tool.name for tool in own if tool.changes and tool.name not in self.called)
        return PropertyResult(self.name, self.tried, unreached=unreached)
