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
from taskloom.compose.dispatch.offer import offered_tools, shortlist
from taskloom.compose.dispatch.script import EPISODES, Script
from taskloom.compose.small import MOST_TOOLS, narrowed
from taskloom.levels import HIGHEST, NAMED, SMALL
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.world import World

__all__ = ["KIND", "offered_tools", "shortlist"]

Scenario = Callable[[Script, int], None]  # the number says how often the scenario has had its turn

_LATER = "later topics"  # of a hard episode
_LATER_TOPICS = 2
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
    lap, place = divmod(options.index, len(scenarios))
    scenario = rng.choice(scenarios) if options.goal else scenarios[place]
    script = Script(world, options, rng, scenario.__name__)
    scenario(script, lap)
    draft = (_with_later_topics(script) if script.is_episode and script.is_hard else script).draft()
    if options.level <= SMALL:
        near = shortlist(replace(draft.task, id=draft.task.prompt), MOST_TOOLS[options.level])
        named = catalogue_of(world.domain).named
        draft = narrowed(draft, [named[goal].tool for goal in draft.task.features.goals if goal in named], near, rng)
    return [draft]


def _with_later_topics(script: Script) -> Script:
    """The episode with more scenarios of mixed sorts: up to two at `hard`, and one more for each level."""
    added: list[Scenario] = []
    wanted, sorts = _LATER_TOPICS + script.options.level - NAMED["hard"], _scenarios(script.catalogue, _LATER)
    for scenario in script.rng.shuffled(sorts) * (_TRIES * (wanted - 1)):
        if added.count(scenario) <= (wanted - _LATER_TOPICS + 1) // 2 and len(added) < wanted:
            with suppress(Redraw):
                longer = script.fork()
                scenario(longer, script.rng.between(0, 999))
                script, added = longer, [*added, scenario]
    return script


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
