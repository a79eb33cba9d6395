"""A domain's goals, sorted once by what the sampler can use each for."""

import re

from taskloom.caching import memoised
from taskloom.compose.service.policytext import amendable
from taskloom.compose.service.resolve import goal_settings
from taskloom.spec import Domain
from taskloom.spec.context import Expr
from taskloom.spec.goals import Condition, Goal


class GoalIndex:
    """Lists of goals to draw from, and the columns and rules on which each turns."""

    def __init__(self, domain: Domain) -> None:
        goals = list(domain.goals.values())
        tests: dict[Goal | Condition, list[Expr]] = {goal: _tests(domain, goal) for goal in goals}
        tests |= {condition: [condition.that] for condition in domain.conditions.values()}
        # The columns on which each turns, and the rules whose figures an agent applies in it.
        self.deciding = {spec: {read for test in own for read in test.reads} for spec, own in tests.items()}
        self.amendable_rules: dict[Goal | Condition, list[str]] = {}
        for goal in goals:
            names = goal_settings(goal).union(*(test.names for test in tests[goal]))
            self.amendable_rules[goal] = [rule for rule, own in amendable(domain).items() if not names.isdisjoint(own)]
        self.outcomes = [goal for goal in goals if goal.best and goal.weight]
        goals = [goal for goal in goals if not goal.best]  # those are drawn only as a mechanism
        self.refusable = [goal for goal in goals if _refusable(domain, goal)]
        self.doable = [goal for goal in goals if not goal.refuse]
        # For a condition with no `otherwise`, the questions that may take its place.
        self.questions = {condition: _questions(goals, condition) for condition in domain.conditions.values()}
        self.amendable = [goal for goal in goals if self.amendable_rules[goal]]
        self.write_goals = [goal for goal in goals if goal.actions and not (goal.final or goal.problem)]
        self.plain = {goal.name for goal in goals if _is_plain(domain, goal) and not goal.problem}
        self.foreign = [goal for goal in goals if _can_be_foreign(domain, goal)]


@memoised
def goal_index(domain: Domain) -> GoalIndex:
    return GoalIndex(domain)


def _tests(domain: Domain, goal: Goal) -> list[Expr]:
    tools = [action.tool for action in goal.actions]
    return [rule.allow[tool] for rule in domain.rules.values() for tool in tools if tool in rule.allow]


def _questions(goals: list[Goal], condition: Condition) -> list[str]:
    """Those about one of its rows, or else about what it tests, or else about its tables. Failing all that, any."""
    answers = {goal: goal.answer for goal in goals if goal.answer}
    rows = {(name, one.source.type.table) for name, one in condition.variables.items() if one.source.type.table}
    tables = {table for table, _ in condition.that.reads}
    own = {goal: {(name, one.source.type.table) for name, one in goal.variables.items()} for goal in answers}
    fitting = [goal for goal in answers if all(pair in rows for pair in own[goal] if pair[0] in condition.variables)]
    nearest = (
        [goal for goal in fitting if own[goal] & rows]
        or [goal for goal in fitting if not answers[goal].reads.isdisjoint(condition.that.reads)]
        or [goal for goal in fitting if any(table in tables for table, _ in answers[goal].reads)]
    )
    return [goal.name for goal in nearest or fitting]


def _is_plain(domain: Domain, goal: Goal) -> bool:
    """One call or answer, whose values are said or read off a record, with no help from the policy."""
    worked_out = [one.source.exprs[0] for one in goal.variables.values() if one.source.how == "is"]
    parts = [goal.answer, *worked_out, *(part for action in goal.actions for part in action.arguments.values())]
    simple = all(re.fullmatch(r"[\w.']+", part.source) for part in parts if part)
    simple = simple and goal_settings(goal).isdisjoint(domain.settings)
    return simple and not goal.procedure and len(goal.actions) < 2 and not any(one.each for one in goal.actions)


def _refusable(domain: Domain, goal: Goal) -> bool:
    tools, rules = {action.tool for action in goal.actions}, domain.rules.values()
    refusing = (rule for rule in rules if rule.otherwise != "do" or rule.third_party)
    return bool(goal.refuse) or any(not tools.isdisjoint(rule.allow) for rule in refusing)


def _can_be_foreign(domain: Domain, goal: Goal) -> bool:
    """One call about one owned row, which its key alone can name."""
    picked = [(one, (one.source.type.item or one.source.type).table) for one in goal.variables.values()]
    owned = [variable for variable, table in picked if table and domain.tables[table].owner]
    if len(goal.actions) != 1 or goal.actions[0].each or len(owned) != 1 or goal.problem:
        return False
    source, arguments = owned[0].source, goal.actions[0].arguments.values()
    gettable = [tool.lookup.table for tool in domain.tools.values() if tool.lookup and tool.lookup.how == "get"]
    passed = any(expr.source == owned[0].name for expr in arguments)
    own = any("actor" in expr.names for expr in arguments)
    return source.how == "among" and not source.count and source.type.table in gettable and passed and not own
