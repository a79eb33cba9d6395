"""Dispatch tasks: a short request, and the right call or none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from taskloom.compose import CONFIGS, Kind, Sizes
from taskloom.compose.dispatch import episodes, single
from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.dispatch.offer import near_misses, offered_tools
from taskloom.compose.dispatch.script import Script
from taskloom.compose.draft import Draft, TaskOptions
from taskloom.grading.calls import Chose, OnlyCalls
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.tasks import Call, Features, Task
from taskloom.tasks.details import DispatchDetails
from taskloom.world import World

__all__ = ["KIND", "freeform", "intent_names", "near_misses", "offered_tools"]

T = TypeVar("T")


def lacks(domain: Domain, config: str = "") -> str | None:
    catalogue = catalogue_of(domain)
    if config == "freeform":
        return None if any(domain.intents.freeform.values()) else "it has no queries under dispatch.freeform"
    if not catalogue.intents:
        return "it has no dispatch.intents, and no lookup or goal whose arguments can be said literally"
    if config == "contextual" and not catalogue.referents:
        return "it has no dispatch.referents, and fewer than two `get` lookups to choose between"
    if config == "scenarios_episodes" and not episodes.scenarios(catalogue):
        return "none of its intents has a vague form, a follower, a lead or a call that can be refused"
    return None


def intent_names(domain: Domain) -> list[str]:
    """What `TaskOptions.goal` may be: the written intents, and those derived from lookups and goals."""
    return list(catalogue_of(domain).named)


def draft(world: World, options: TaskOptions, rng: Rng) -> Sequence[Draft]:
    if options.config in ("", "paraphrase"):
        return [
            single.paraphrase(Script(world, options if options.config else replace(options, config="paraphrase"), rng))
        ]
    if options.config == "contextual":
        return [single.contextual(Script(world, options, rng))]
    if options.config == "scenarios_single":
        scenario, lap = _in_turn(single.scenarios(catalogue_of(world.domain)), options, rng)
        return [scenario(Script(world, options, rng), lap)]
    opening, lap = _in_turn(episodes.scenarios(catalogue_of(world.domain)), options, rng)
    return [episodes.episode(Dialogue(world, options, rng), opening, lap)]


def _in_turn(scenarios: Sequence[T], options: TaskOptions, rng: Rng) -> tuple[T, int]:
    lap, place = divmod(options.index, len(scenarios))
    return rng.choice(scenarios) if options.goal else scenarios[place], lap


def freeform(world: World) -> list[Task]:
    """The written queries of the world's split. They are labelled with a tool alone, so they have no certificate."""
    domain, catalogue = world.domain, catalogue_of(world.domain)
    return [
        Task(
            domain=domain.name,
            kind="dispatch",
            split=world.split,
            system_prompt=catalogue.system_prompt,
            prompt=query,
            setup=catalogue.setup,
            solution=(Call(tool, {}, fails=any(param.required for param in domain.tools[tool].params.values())),),
            checks=(Chose(0, tool), OnlyCalls((tool,))),
            shape=f"freeform({tool})",
            difficulty="medium",
            features=Features((tool,), calls=1),
            open_values=(),
            phrasings=(),
            world_id=world.id,
            find_world=lambda: world,
            details=DispatchDetails(tool),
            config="freeform",
        )
        for query, tool in domain.intents.freeform.get(world.split, ())
    ]


KIND = Kind(
    "dispatch",
    draft,
    lacks,
    intent_names,
    "intent",
    Sizes(1000, 120, 2, 4),
    configs=CONFIGS,
    fixed={"freeform": freeform},
    grades_calls=True,
    shortlist=lambda task, count: near_misses(task.world.domain, task, count),
)
