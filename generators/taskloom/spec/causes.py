"""Compiles causes: what can happen to a customer, and the requests that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from taskloom.spec.compiler import Compiler
from taskloom.spec.faults import Path
from taskloom.spec.goals import Goal, Variable, compile_variables, first_person_bank
from taskloom.spec.models import CauseModel
from taskloom.spec.types import Type
from taskloom.wording import Bank, TemplateError
from taskloom.wording.choices import ChoiceBank, has_choices, parse


@dataclass(frozen=True, eq=False)
class Cause:
    """Something that has happened. A goal's variable takes the value of the cause's variable of the same name."""

    name: str
    variables: Mapping[str, Variable]
    say: Bank
    entries: tuple[tuple[str, ...], ...]  # goals in their natural order; a task takes at most one of each entry
    weight: float

    @cached_property
    def positions(self) -> Mapping[str, int]:
        """By goal, the index of its entry."""
        return {name: at for at, entry in enumerate(self.entries) for name in entry}


def compile_causes(compiler: Compiler, goals: Mapping[str, Goal]) -> dict[str, Cause]:
    causes = compiler.model.causes
    return {name: _cause(compiler, name, model, ("causes", name), goals) for name, model in causes.items()}


def _cause(compiler: Compiler, name: str, model: CauseModel, path: Path, goals: Mapping[str, Goal]) -> Cause:
    variables = compile_variables(compiler, model.pick, (*path, "pick"))
    say = _sentences(compiler, model.say, (*path, "say"), variables)
    if not model.goals or not all(model.goals):
        compiler.fault((*path, "goals"), "name at least one goal, and leave no entry empty")
    listed: set[str] = set()
    for index, entry in enumerate(model.goals):
        at = (*path, "goals", index)
        for goal in (goals[one] for one in entry if compiler.known(one, goals, "goal", at)):
            if goal.name in listed:
                compiler.fault(at, f"{goal.name} is listed twice")
            if goal.best:
                compiler.fault(at, f"{goal.name} has best, so it follows nothing; remove it from here")
            listed.add(goal.name)
            for one in (one for one in goal.variables.values() if one.name in variables):
                own = variables[one.name].source.type
                if not can_give(own, one.source.type):
                    compiler.fault(at, f'"{one.name}" is {one.source.type} in {goal.name}, but {own} here')
    return Cause(name, variables, say, tuple(map(tuple, model.goals)), float(model.weight))


def _sentences(compiler: Compiler, texts: Sequence[str], path: Path, variables: Mapping[str, Variable]) -> Bank:
    """A bank whose phrases may hold choices."""
    bank, patterns = first_person_bank(compiler, texts, path, variables), []
    for index, phrase in enumerate(bank.phrases):
        if phrase.source and not phrase.source.rstrip('>)"').endswith((".", "!", "?")):
            compiler.fault((*path, index), "a cause is said in whole sentences; end this one with a full stop")
        try:
            patterns.append(parse(phrase.source))
        except TemplateError as error:
            compiler.fault((*path, index), str(error))
    if any(map(has_choices, texts)):
        compiler.banks[-1] = ChoiceBank(patterns, role=bank.role, place=bank.place)
    return compiler.banks[-1]


def can_give(own: Type, theirs: Type) -> bool:
    """Whether a variable of one type can hand its value to a variable of the other."""
    if own.item and theirs.item:
        return can_give(own.item, theirs.item)
    return (own.kind, own.table) == (theirs.kind, theirs.table) or (own.numeric and theirs.kind in ("money", "decimal"))
