"""The tools that a task offers: all of them, or a short list in which the wrong ones are tempting."""

from collections.abc import Mapping

from taskloom.compose.dispatch.catalogue import IntentCatalogue, catalogue_of
from taskloom.rng import Rng
from taskloom.runtime import Tool, toolbox
from taskloom.spec import Domain
from taskloom.splits import words
from taskloom.tasks import Task
from taskloom.tasks.details import DispatchDetails

_FEWEST_WRONG = 3  # a long episode may need the whole of a short list


def offered_tools(domain: Domain) -> Mapping[str, Tool]:
    return toolbox(domain, catalogue_of(domain).setup.apps)


def shortlist(task: Task, count: int) -> list[str]:
    """The tools that the task is about, then its rivals, then mostly others of the same routes; shuffled."""
    domain = task.world.domain
    catalogue, routes, rng = catalogue_of(domain), domain.intents.routes, Rng("near misses", task.id)
    about = [catalogue.named[goal].tool for goal in task.features.goals if goal in catalogue.named]
    needed = list(dict.fromkeys([*(call.name for call in task.solution if call.name), *about]))
    assert isinstance(task.details, DispatchDetails)
    rivals = rng.shuffled(task.details.rivals) + ([] if needed else _sounding_like(catalogue, task.prompt))
    others = rng.shuffled(list(offered_tools(domain)))
    near = [name for name in others if any(routes.get(name) == routes.get(tool) for tool in needed or rivals)]
    ranked = list(dict.fromkeys([*needed, *rivals, *near[: count * 2 // 3], *others]))
    return rng.shuffled(ranked[: max(count, len(needed) + _FEWEST_WRONG)])


def _sounding_like(catalogue: IntentCatalogue, prompt: str) -> list[str]:
    """The two tools whose phrasings share most with the prompt. A word counts for less the more tools use it."""
    scores = dict.fromkeys(catalogue.tools, 0)
    for word in words(prompt):
        uses: Mapping[str, int] = catalogue.vocabulary.get(word, {})
        for tool, count in uses.items():
            scores[tool] += 1000 * count // (sum(uses.values()) + 1)
    return sorted(scores, key=lambda tool: -scores[tool])[:2]
