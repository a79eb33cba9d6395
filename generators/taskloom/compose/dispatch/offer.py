"""The tools that a task offers: all of them, or a short list in which the wrong ones are tempting."""

from collections.abc import Mapping, Sequence

from taskloom.caching import memoised
from taskloom.compose.dispatch.catalogue import IntentCatalogue, catalogue_of
from taskloom.compose.graph import views_of
from taskloom.rng import Rng
from taskloom.runtime import Tool, toolbox
from taskloom.runtime.acts import acts_unseen
from taskloom.spec import Domain
from taskloom.spec.intents_schema import Intent
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import TEXT
from taskloom.splits import words
from taskloom.tasks import Task
from taskloom.tasks.details import DispatchDetails

_FEWEST_UNFIT = 2
_FEWEST_WRONG = 3  # a long episode may need the whole of a short list


def offered_tools(domain: Domain) -> Mapping[str, Tool]:
    return toolbox(domain, catalogue_of(domain).setup.apps)


def shortlist(task: Task, count: int) -> list[str]:
    """The tools that the task is about, then its rivals, then mostly others of the same routes; shuffled."""
    if task.setup.offered:  # it has its few tools already, and the right one may have been withheld
        return list(task.setup.offered)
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


@memoised
def withholdable(catalogue: IntentCatalogue) -> list[Intent]:
    """The intents that can be asked for with only tools on offer that do not serve them."""
    return [intent for intent in catalogue.intents if len(unfit_tools(catalogue, intent.tool)) >= _FEWEST_UNFIT]


@memoised
def unfit_tools(catalogue: IntentCatalogue, name: str) -> list[str]:
    """The tools that are known not to do what this one does.

    They set none of its columns, or show none of its rows. A tool that takes only free text may do anything, as a
    shell does, and so may one whose effects the spec leaves out.
    """
    domain, wanted = catalogue.domain, catalogue.domain.tools[name]
    shown = {view.table for view in views_of(domain, name)} if wanted.lookup else set()

    def is_unfit(tool: ToolSpec) -> bool:
        texts = [param for param in tool.params.values() if param.required and param.type == TEXT]
        if acts_unseen(domain, tool.name) or (not tool.lookup and texts and len(texts) == len(tool.params)):
            return False
        if wanted.changes:
            return not _columns_set(domain, tool) & _columns_set(domain, wanted)
        if tool.lookup and wanted.lookup:
            return not shown & {view.table for view in views_of(domain, tool.name)}
        return bool(tool.changes)

    others = (domain.tools[other] for other in offered_tools(domain) if other != name and other in domain.tools)
    return [] if acts_unseen(domain, name) else [tool.name for tool in others if is_unfit(tool)]


@memoised
def _columns_set(domain: Domain, tool: ToolSpec) -> set[tuple[str, str]]:
    """All of a table's columns count, unless the tool only updates some of them."""
    effects, updated, whole = list(tool.effects), set[tuple[str, str]](), set[str]()
    while effects:
        effect = effects.pop()
        effects += [*effect.body, *effect.otherwise]
        if effect.how == "update":
            updated |= {(effect.table, name) for name in effect.values}
        else:
            whole |= {effect.table, *effect.changes}
    tables = (tool.changes & whole) | (tool.changes - {table for table, _ in updated})
    return updated | {(table, name) for table in tables for name in domain.tables[table].columns}


def near_misses(catalogue: IntentCatalogue, wanted: str, unfit: Sequence[str], rng: Rng) -> list[str]:
    """The unfit tools, with those first that take or change the same sorts of row as the one that is withheld."""
    tools = catalogue.domain.tools

    def tables(name: str) -> set[str]:
        found = {param.type.table for param in tools[name].params.values()} | tools[name].changes
        return found - {"", catalogue.domain.actor_table}

    return sorted(rng.shuffled(unfit), key=lambda name: not tables(name) & tables(wanted))


def _sounding_like(catalogue: IntentCatalogue, prompt: str) -> list[str]:
    """The two tools whose phrasings share most with the prompt. A word counts for less the more tools use it."""
    scores = dict.fromkeys(catalogue.tools, 0)
    for word in words(prompt):
        uses: Mapping[str, int] = catalogue.vocabulary.get(word, {})
        for tool, count in uses.items():
            scores[tool] += 1000 * count // (sum(uses.values()) + 1)
    return sorted(scores, key=lambda tool: -scores[tool])[:2]
