"""The policy as an agent reads it, with one world's settings."""

from taskloom.compose.describe import said
from taskloom.runtime.outcomes import ways_to_identify
from taskloom.spec.policy import IDENTIFY_FIRST, OWN_ACCOUNT
from taskloom.wording import Phrase
from taskloom.world import World


def _rendered(world: World, phrase: Phrase) -> str:
    domain = world.domain
    return phrase.render(
        {name: said(domain, domain.settings[name].type, value) for name, value in world.settings.items()}
    )


def rule_text(world: World, name: str) -> str:
    if name == IDENTIFY_FIRST:
        return "The caller is identified before anything is changed, answered, declined or handed over."
    if name == OWN_ACCOUNT:
        return "Nothing is done to a record that belongs to someone else."
    return _rendered(world, world.domain.rules[name].say)


def policy(world: World) -> str:
    """Also the system prompt of each of the world's service tasks."""
    if "policy" not in world.memo:
        domain, actor = world.domain, world.domain.actor
        assert actor is not None
        rules = [(OWN_ACCOUNT, "decline"), *((rule.name, rule.otherwise) for rule in domain.rules.values())]
        world.memo["policy"] = domain.render(
            "service/policy.md.j2",
            about=domain.about or domain.name,
            now=domain.now,
            customer=actor.called,
            ways=ways_to_identify(domain, actor),
            identify_first=IDENTIFY_FIRST,
            rules=[{"name": name, "text": rule_text(world, name), "otherwise": otherwise} for name, otherwise in rules],
            procedures=[_rendered(world, goal.procedure) for goal in domain.goals.values() if goal.procedure],
        )
    return str(world.memo["policy"])
