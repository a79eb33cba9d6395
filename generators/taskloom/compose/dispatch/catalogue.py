"""All that a domain offers to dispatch, written or derived, and the graph that joins its calls."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from taskloom.compose.dispatch import derive
from taskloom.rng import Rng
from taskloom.runtime import Setup
from taskloom.spec import Domain
from taskloom.spec.intents_schema import Intent, Lead, Referents
from taskloom.splits import SPLITS, normalise, words
from taskloom.wording import Phrase

Core = tuple[Intent, str, Phrase]  # the mood comes second


class Catalogue:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.banks = domain.banks(derive.PHRASES)
        self.system_prompt = domain.render("dispatch/system.md.j2").strip()
        section = domain.intents
        offered = [tool for tool in domain.tools.values() if "dispatch" in domain.apps[tool.app].kinds]
        unwritten = {tool.name for tool in offered} - {intent.tool for intent in section.intents}
        found = [derive.lookup_intent(domain, tool) for tool in offered]
        found += [derive.goal_intent(domain, goal) for goal in domain.goals.values()]
        derived = [intent for intent in found if intent and intent.tool in unwritten]
        self.intents = derive.with_followers([*section.intents, *derived], derived)
        self.queries = frozenset(normalise(query) for found in section.freeform.values() for query, _ in found)
        self.named = {intent.name: intent for intent in self.intents}
        led = {lead.call.tool for lead in section.leads}
        implied = (lead for tool in offered if tool.name not in led for lead in derive.lookup_leads(domain, tool))
        self.leads = (*section.leads, *implied)
        self.tools = list(dict.fromkeys(intent.tool for intent in self.intents))
        helping = [part.call.tool for parts in (self.leads, section.recoveries) for part in parts]
        used = {domain.tools[tool].app for tool in (*self.tools, *helping, *self._freeform_tools())}
        self.setup = Setup(tuple(app for app in domain.apps if app in used))

    @cached_property
    def cores(self) -> dict[str, dict[str, list[Core]]]:
        """By split and tool, every core phrasing, with the moods mixed so that a short run meets them all."""
        cores: dict[str, dict[str, list[Core]]] = {split: {tool: [] for tool in self.tools} for split in SPLITS}
        for split, by_tool in cores.items():
            for intent in self.intents:
                by_tool[intent.tool] += [(intent, mood, p) for mood, bank in intent.say.items() for p in bank.of(split)]
            by_tool |= {tool: Rng("cores", tool).shuffled(found) for tool, found in by_tool.items()}
        return cores

    @cached_property
    def vocabulary(self) -> dict[str, Counter[str]]:
        """For each word, how often each tool's phrasings use it."""
        uses: dict[str, Counter[str]] = {}
        for intent, _, phrase in (core for tools in self.cores.values() for cores in tools.values() for core in cores):
            for word in words(phrase.key):
                uses.setdefault(word, Counter())[intent.tool] += 1
        return uses

    @cached_property
    def commands(self) -> list[Intent]:
        """The intents that can be a clause of a longer request."""
        return [intent for intent in self.intents if "do" in intent.say or "want" in intent.say]

    @cached_property
    def vague(self) -> list[Intent]:
        return [intent for intent in self.intents if intent.vague]

    @cached_property
    def referents(self) -> Sequence[Referents]:
        if self.domain.intents.referents:
            return self.domain.intents.referents
        gets = [i for i in self.intents if (lookup := self.domain.tools[i.tool].lookup) and lookup.how == "get"]
        means = tuple((intent, blank) for intent in gets for blank, (_, value) in intent.blanks.items() if value.label)
        several = len({intent.tool for intent, _ in means}) > 1
        return [Referents("look_up", self.banks["look_then"], means)] if several else []

    @cached_property
    def meanings(self) -> dict[Intent, list[tuple[Referents, str]]]:
        """For each intent, the groups and blanks by which it can be meant."""
        meanings: dict[Intent, list[tuple[Referents, str]]] = {}
        for group in self.referents:
            for intent, blank in group.means:
                meanings.setdefault(intent, []).append((group, blank))
        return meanings

    @cached_property
    def chains(self) -> list[tuple[tuple[Lead, ...], Intent]]:
        """Paths through the tool graph: one or two calls that reveal a row, and an intent that takes a value of it."""
        paths: list[tuple[Lead, ...]] = [(lead,) for lead in self.leads]
        paths += [
            (first, second)
            for first in self.leads
            for second in self.leads
            if second.gives and second.call.table == first.target and len(second.call.arguments) == 1
        ]
        return [(path, intent) for path in paths for intent in self.takers(path[-1].target)]

    def takers(self, table: str) -> list[Intent]:
        return [i for i in self.intents if i.then and any(value.table == table for _, value in i.blanks.values())]

    def _freeform_tools(self) -> list[str]:
        return [tool for queries in self.domain.intents.freeform.values() for _, tool in queries]


def catalogue_of(domain: Domain) -> Catalogue:
    if Catalogue not in domain.memo:
        domain.memo[Catalogue] = Catalogue(domain)
    catalogue: Catalogue = domain.memo[Catalogue]
    return catalogue
