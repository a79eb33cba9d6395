"""The policy as an agent reads it, with one world's settings."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.caching import memoised
from taskloom.compose.describe import display_value
from taskloom.compose.service.conduct import SERVICE, Conduct, Topics
from taskloom.runtime.outcomes import ways_to_identify
from taskloom.spec import Domain
from taskloom.spec.context import Expr
from taskloom.spec.goals import Goal
from taskloom.spec.policy import IDENTIFY_FIRST, OWN_ACCOUNT
from taskloom.spec.schema import ValueSource
from taskloom.wording import Phrase, Texts, grammar
from taskloom.world import World

TEXTS = Texts("service/texts.yaml")


def rendered(world: World, phrase: Phrase) -> str:
    """A text of the policy, with the world's figures."""
    domain = world.domain
    return phrase.render(
        {name: display_value(domain, domain.settings[name].type, world.settings[name]) for name in phrase.names}
    )


@memoised
def amendable(domain: Domain) -> Mapping[str, tuple[str, ...]]:
    """By rule, the settings that a notice may change: those that no other text states and no stored row rests on."""
    columns = [(table.name, column) for table in domain.tables.values() for column in table.columns.values()]
    stored: list[ValueSource | Expr] = [column.source for _, column in columns if column.source]
    stored += [invariant for table in domain.tables.values() for invariant in table.invariants]
    reads = {read for part in (*stored, *(c.live for _, c in columns if c.live)) for read in part.reads}
    stored += [column.live for table, column in columns if column.live and (table, column.name) in reads]
    texts = [*(r.say for r in domain.rules.values()), *(g.procedure for g in domain.goals.values() if g.procedure)]
    free = {name for name in domain.settings if sum(name in text.names for text in texts) == 1}
    free -= {name for part in stored for name in part.names}
    found = {rule.name: tuple(sorted(rule.say.names & free)) for rule in domain.rules.values()}
    return {rule: names for rule, names in found.items() if names}


def rule_text(world: World, name: str) -> str:
    return TEXTS(name) if name in (IDENTIFY_FIRST, OWN_ACCOUNT) else rendered(world, world.domain.rules[name].say)


def procedure_text(world: World, goal: Goal) -> str:
    return rendered(world, goal.procedure) if goal.procedure else ""


@memoised
def policy(world: World, handbook: bool = False) -> str:
    """Also the system prompt of each of the world's service tasks. With a `handbook`, it holds no rules."""
    topics = {
        "access": ["identify", "privacy"],
        "reading": ["missing", "thread", *["notices"] * has_notices(world, handbook), "records"],
        "acting": ["forethought+slip", "answers"],
        "refusing": ["refusal", "no_way_round", "whole"],
    }
    return rendered_policy(world, "service/policy.md.j2", handbook=handbook, **conduct(world, topics, handbook))


def has_notices(world: World, handbook: bool) -> bool:
    return bool(world.domain.settings) and not handbook


def conduct(world: World, topics: Topics, handbook: bool, *files: Texts) -> dict[str, Any]:
    """The parts of a policy's template that are worded anew for each world."""
    domain, actor = world.domain, world.domain.actor
    assert actor is not None
    values = {
        "about": domain.about or domain.name,
        "now": domain.now,
        "weekday": grammar.WEEKDAYS[domain.now.weekday()],
        "customer": actor.called,
        "customers": grammar.plural(actor.called),
        "ways": ways_to_identify(domain, actor),
        "identify_rule": "" if handbook else f" ({IDENTIFY_FIRST})",
        "citation": TEXTS("cite_article" if handbook else "cite_rule"),
    }
    return Conduct(world, [SERVICE, *files], values).sections(topics)


def rendered_policy(
    world: World, template: str, only: Sequence[str] | None = None, *, handbook: bool = False, **values: object
) -> str:
    """The policy with all its rules, or `only` these."""
    domain, actor = world.domain, world.domain.actor
    assert actor is not None
    rules = [
        (OWN_ACCOUNT, "decline"),
        *((rule.name, "ask" if rule.third_party else rule.otherwise) for rule in domain.rules.values()),
    ]
    rules = [rule for rule in rules if only is None or rule[0] in only]
    return domain.render(
        template,
        **values,
        handbook=handbook and domain.render("service/handbook.md.j2", customer=actor.called).strip(),
        about=domain.about or domain.name,
        now=domain.now,
        customer=actor.called,
        ways=ways_to_identify(domain, actor),
        identify_first=IDENTIFY_FIRST,
        notices=bool(domain.settings),
        rules=[{"name": name, "text": rule_text(world, name), "otherwise": otherwise} for name, otherwise in rules],
        procedures=[procedure_text(world, goal) for goal in domain.goals.values() if goal.procedure],
    )
