"""Episodes of several turns. Each opens with the matter that names its category; a hard one goes on to two more."""

from collections.abc import Callable
from contextlib import suppress

from taskloom.caching import memoised
from taskloom.compose.dispatch import branches, conditions, pointing, recoveries, workflows
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.compose.dispatch.dialogue import Dialogue
from taskloom.compose.draft import Draft, Redraw

Scenario = Callable[[Dialogue, int], None]

_TWISTS = 2
_TRIES = 3


def episode(dialogue: Dialogue, scenario: Scenario, lap: int) -> Draft:
    scenario(dialogue, lap)
    draft = dialogue.episode(scenario.__name__)
    added: list[Scenario] = []
    twists = dialogue.rng.shuffled(_twists(dialogue.catalogue)) if dialogue.hard else []
    for twist in twists * _TRIES:
        if twist not in added and len(added) < _TWISTS:
            with suppress(Redraw):
                longer = dialogue.branch()
                twist(longer, dialogue.rng.between(0, 999))
                draft, dialogue, added = longer.episode(scenario.__name__), longer, [*added, twist]
    return draft


@memoised
def scenarios(catalogue: IntentCatalogue) -> list[Scenario]:
    able = {
        workflows.workflow: workflows.openers(catalogue),
        pointing.chained: catalogue.chains,
        recoveries.error_recovery: catalogue.domain.intents.recoveries or recoveries.mistypable(catalogue),
        recoveries.clarify: catalogue.vague,
    }
    return [scenario for scenario, can in able.items() if can]


@memoised
def _twists(catalogue: IntentCatalogue) -> list[Scenario]:
    able = {
        pointing.chained: catalogue.chains,
        pointing.recalled: pointing.pairs(catalogue),
        workflows.revised: workflows.openers(catalogue),
        conditions.either_or: catalogue.domain.intents.conditions,
        branches.only_if: branches.forks(catalogue),
    }
    return [twist for twist, can in able.items() if can]
