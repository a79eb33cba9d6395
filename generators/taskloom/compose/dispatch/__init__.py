"""Dispatch tasks: a short request, and the right call or none.

`catalogue` holds what a domain lets a user ask for. A scenario is a function that draws requests with a `Picker`,
words them with a `Speaker`, and adds what the assistant does to a `Script`. Its name is the task's category.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from taskloom.caching import memoised
from taskloom.compose import CONFIGS, Draft, Kind, Redraw, Sizes, TaskOptions
from taskloom.compose.dispatch import conditions, pointing, recoveries, sequences, single
from taskloom.compose.dispatch.catalogue import IntentCatalogue, catalogue_of
from taskloom.compose.dispatch.offer import near_misses, offered_tools, shortlist
from taskloom.compose.dispatch.purpose import customers_in
from taskloom.compose.dispatch.script import EPISODES, Script
from taskloom.compose.small import MOST_TOOLS, narrowed
from taskloom.levels import HIGHEST, NAMED, SMALL
from taskloom.rng import Rng, digest
from taskloom.spec import Domain
from taskloom.world import World

__all__ = ["KIND", "offered_tools", "shortlist"]

Scenario = Callable[[Script, int], None]  # the number says how often the scenario has had its turn

_LATER = "later topics"  # of a hard episode
_LATER_TOPICS = 2
_FEWEST_MESSAGES = 3  # of its user
_TRIES = 3

# By config, the scenarios and what each of them needs of a domain.
_SCENARIOS: Mapping[str, Mapping[Scenario, Callable[[IntentCatalogue], object]]] = {
    "paraphrase": {single.paraphrase: lambda catalogue: catalogue.intents},
    "contextual": {single.contextual: lambda catalogue: catalogue.referents},
    "scenarios_single": {
        recoveries.clarify: lambda catalogue: catalogue.vague,
        single.abstain: lambda catalogue: catalogue.intents,
        single.parallel: lambda catalogue: len({intent.tool for intent in catalogue.commands}) > 1,
    },
    EPISODES: {
        sequences.workflow: sequences.openers,
        pointing.chained: lambda catalogue: catalogue.chains,
        recoveries.error_recovery: recoveries.refusable,
        recoveries.clarify: lambda catalogue: catalogue.vague,
    },
    _LATER: {
        pointing.chained: lambda catalogue: catalogue.chains,
        pointing.recalled: pointing.pairs,
        sequences.revised: sequences.openers,
        conditions.on_figure: lambda catalogue: catalogue.domain.intents.conditions,
        conditions.on_row_state: conditions.row_conditions,
    },
}
_LACKS = {
    "contextual": "it has no dispatch.referents, and fewer than two `get` lookups to choose between",
    EPISODES: "none of its intents has a vague form, a follower, a lead or a call that can be refused",
}


@memoised
def _scenarios(catalogue: IntentCatalogue, config: str) -> list[Scenario]:
    return [scenario for scenario, needs in _SCENARIOS[config].items() if needs(catalogue)]


def _lacks(domain: Domain, config: str) -> str | None:
    catalogue = catalogue_of(domain)
    if config == "freeform":
        return None if any(domain.intents.freeform.values()) else "it has no queries under dispatch.freeform"
    if not catalogue.intents:
        return "it has no dispatch.intents, and no lookup or goal whose arguments can be said literally"
    return _LACKS[config] if config in _LACKS and not _scenarios(catalogue, config) else None


def _levels(config: str) -> range:
    """One request can only be so hard, and an episode only so small."""
    return range(NAMED["easy"], HIGHEST + 1) if config == EPISODES else range(NAMED["hard"] + 1)


def _draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    """Scenarios take turns, unless a goal is asked for."""
    options = options if options.config else replace(options, config=KIND.configs[0])
    scenarios = _scenarios(catalogue_of(world.domain), options.config)
    # Derived rows start at a turn of their domain's own, or the first rows of many domains would all be of one sort.
    start = 0 if world.domain.intents.intents else int(digest(world.domain.name)[:4], 16)
    lap, place = divmod(start + options.index, len(scenarios))
    scenario = rng.choice(scenarios) if options.goal else scenarios[place]
    script = Script(world, options, rng, scenario.__name__)
    scenario(script, lap)
    draft = (_with_later_topics(script) if script.is_episode and script.is_hard else script).draft()
    if script.offered:
        withheld = script.catalogue.named[script.goals[0]].tool
        draft = narrowed(draft, [], near_misses(script.catalogue, withheld, script.offered, rng), rng)
        if not draft.task.setup.offered:
            raise Redraw("too much to read for the level")
    elif options.level <= SMALL:
        near = shortlist(replace(draft.task, id=draft.task.prompt), MOST_TOOLS[options.level])
        named = catalogue_of(world.domain).named
        draft = narrowed(draft, [named[goal].tool for goal in draft.task.features.goals if goal in named], near, rng)
    return [draft]


def _with_later_topics(script: Script) -> Script:
    """The episode with more scenarios of mixed sorts: up to two at `hard`, and one more for each level.

    They keep to the same customer or line of work. Only an episode that would be too short turns to another.
    """
    added: list[Scenario] = []
    wanted, sorts = _LATER_TOPICS + script.options.level - NAMED["hard"], _scenarios(script.catalogue, _LATER)
    for is_related in (True, False):
        for scenario in script.rng.shuffled(sorts) * (_TRIES * (wanted - 1)):
            is_short = len(added) < wanted - 1 or len(script.speaker.messages) < _FEWEST_MESSAGES
            has_room = len(added) < wanted and (is_related or is_short)
            if has_room and added.count(scenario) <= (wanted - _LATER_TOPICS + 1) // 2:
                with suppress(Redraw):
                    script, added = _with_topic(script, scenario, is_related=is_related), [*added, scenario]
    return script


def _with_topic(script: Script, scenario: Scenario, *, is_related: bool) -> Script:
    longer, made, catalogue = script.fork(), [step.call for step in script.plan.execution.steps], script.catalogue
    customer = "".join(customers_in(script.world, made)[-1:]) if is_related else ""
    if customer:
        if any(call.name in catalogue.farewells for call in made):
            raise Redraw("no row fits")
        longer.picker.customer, longer.speaker.transition = customer, "same_customer"
    elif is_related:
        longer.near = frozenset(name for goal in script.goals for name in catalogue.named[goal].next) - {*script.goals}
        longer.speaker.transition = "same_matter"
        if not longer.near:
            raise Redraw("no row fits")
    scenario(longer, script.rng.between(0, 999))
    later = [step.call for step in longer.plan.execution.steps[len(made) :]]
    if customer and set(customers_in(script.world, later)) != {customer}:
        raise Redraw("no row fits")
    return longer


KIND = Kind(
    "dispatch",
    _draft,
    _lacks,
    lambda domain: list(catalogue_of(domain).named),
    "intent",
    Sizes(1000, 120, 2, 4),
    levels=_levels,
    configs=CONFIGS,
    listed_configs={"freeform": single.freeform},
    grades_calls=True,
    shortlist=shortlist,
)
