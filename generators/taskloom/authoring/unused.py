"""Finds the phrase banks from which no task can draw."""

from collections.abc import Iterator

from taskloom.errors import suggest
from taskloom.resources import TEMPLATES
from taskloom.spec import Domain
from taskloom.spec.faults import Faults
from taskloom.spec.yamltree import read_yaml


def unused_banks(domain: Domain) -> Iterator[str]:
    for found in (_of_goals(domain), _of_rules(domain), _of_tables(domain), _of_templates(domain)):
        yield from (f"{place}: nothing uses this bank, because {why}" for place, why in found)


def _of_goals(domain: Domain) -> Iterator[tuple[str, str]]:
    openers = [goal for goal in domain.goals.values() if goal.weight]
    followers = {name for goal in openers for name in (*goal.then, *goal.instead)}
    followers |= {name for condition in domain.conditions.values() for name in (*condition.then, *condition.otherwise)}
    for goal in (goal for goal in domain.goals.values() if not goal.weight):
        if goal.name not in followers:
            yield (
                goal.say.place,
                f"{goal.name} has weight 0 and follows nothing; give it a weight, or name it in a then",
            )
        elif goal.because:
            yield goal.because.place, f"{goal.name} only follows other requests, and those give no reason; remove it"


def _of_rules(domain: Domain) -> Iterator[tuple[str, str]]:
    plain = [goal.actions[0] for goal in domain.goals.values() if goal.weight and len(goal.actions) == 1]
    tools = {action.tool for action in plain if not action.each}
    for rule in domain.rules.values():
        if rule.claims and tools.isdisjoint(rule.allow):
            yield (
                rule.claims.place,
                f"claims go with a goal of one call that the rule's allow tests, and {rule.name} has none; "
                "add such a goal, or remove the claims",
            )


def _of_tables(domain: Domain) -> Iterator[tuple[str, str]]:
    """Rows are described as variables, in dispatch requests about a tool's rows, and inside other descriptions."""
    variables = [one for goal in domain.goals.values() for one in goal.variables.values()]
    variables += [one for condition in domain.conditions.values() for one in condition.variables.values()]
    variables += [one for cause in domain.causes.values() for one in cause.variables.values()]
    tools = domain.tools.values()
    pointers = [pointer for table in domain.tables.values() for pointer in table.described_by]
    pointers += [pointer for variable in variables for pointer in variable.described_by]
    types = [one.source.type for one in variables] + [param.type for tool in tools for param in tool.params.values()]
    types += [expr.type for pointer in pointers for expr in pointer.match.values()]
    described = {(type_.item or type_).table for type_ in types} | {tool.lookup.table for tool in tools if tool.lookup}
    for table in domain.tables.values():
        if table.described_by and table.name not in described:
            yield (
                table.described_by[0].say.place,
                f"no goal or tool is about a row of {table.name}; add one, or remove described_by",
            )


def _of_templates(domain: Domain) -> Iterator[tuple[str, str]]:
    """A bank in the domain's templates/ is used only in place of a bundled one."""
    bundled = [f"templates/{path.relative_to(TEMPLATES).as_posix()}" for path in TEMPLATES.rglob("*phrases.yaml")]
    for file, text in domain.files.items():
        if file in bundled:
            faults, known = Faults({file: text}, file), domain.banks(file.removeprefix("templates/"))
            for name in (name for name in read_yaml(file, faults) if name not in known):
                place = str(faults.place((name,), key=True))
                yield place, f'there is no bundled bank "{name}" to replace{suggest(name, known) or "; remove it"}'
        elif file.startswith("templates/") and file.endswith("phrases.yaml"):
            yield f"{file}:1:1", f"no bundled file has this path{suggest(file, bundled) or '; remove it'}"
