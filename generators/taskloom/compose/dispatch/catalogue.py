"""All that a domain offers to dispatch, written or derived, and the graph that joins its calls."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from taskloom.caching import memoised
from taskloom.compose.dispatch import derive
from taskloom.compose.dispatch.chains import paths_of
from taskloom.compose.dispatch.goals import GoalIntent, goal_intents
from taskloom.compose.dispatch.picks import Pick, picks_of
from taskloom.compose.dispatch.purpose import with_followers
from taskloom.compose.graph import views_of
from taskloom.rng import Rng
from taskloom.runtime import TOOLS_VERSION, Setup
from taskloom.spec import Domain
from taskloom.spec.intents_schema import Intent, Lead, Referents
from taskloom.splits import SPLITS, normalise, words
from taskloom.wording import Bank, Phrase, grammar

Core = tuple[Intent, str, Phrase]  # the mood comes second

_WORDINGS = 24  # of a domain's system prompt
_SENTENCES = 10  # in it, each of which has four forms


class IntentCatalogue:
    """The intents, leads and phrasings of one domain, and the tools and prompts that its dispatch tasks share."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.memo: dict[object, object] = {}
        self.person = domain.tables[domain.actor.table].noun if domain.actor else ""  # whom the staff serve
        self.banks: Mapping[str, Bank] = domain.banks(derive.PHRASES)
        if self.person:
            by_staff = derive.filled(self.banks["staff_lead_in"], "sentence", {"someone": grammar.article(self.person)})
            self.banks = {**self.banks, "lead_in": by_staff}
        self._system_prompts: dict[tuple[int, bool], str] = {}
        section = domain.intents
        offered = [tool for tool in domain.tools.values() if "dispatch" in domain.apps[tool.app].kinds]
        unwritten = {tool.name for tool in offered} - {intent.tool for intent in section.intents}
        goals = [intent for intent in goal_intents(domain, offered) if intent.tool in unwritten]
        asked = {intent.tool for intent in goals if not domain.tools[intent.tool].lookup}
        reads = [derive.read_intent(domain, tool, offered) for tool in offered if tool.name in unwritten - asked]
        derived = [intent for intent in reads if intent]
        names = {intent.name for intent in (*section.intents, *derived)}
        derived += [intent for intent in goals if intent.name not in names]
        self.intents = with_followers(domain, [*section.intents, *derived], derived)
        self.queries = frozenset(normalise(query) for found in section.freeform.values() for query, _ in found)
        self.named = {intent.name: intent for intent in self.intents}
        led = {lead.call.tool for lead in section.leads}
        implied = (lead for tool in offered if tool.name not in led for lead in derive.lookup_leads(domain, tool))
        self.leads = (*section.leads, *implied)
        self.tools = list(dict.fromkeys(intent.tool for intent in self.intents))
        helping = [part.call.tool for parts in (self.leads, section.recoveries, section.conditions) for part in parts]
        used = {domain.tools[tool].app for tool in (*self.tools, *helping, *self._freeform_tools())}
        self.setup = Setup(tuple(app for app in domain.apps if app in used), tools_version=TOOLS_VERSION)

    def system_prompt(self, number: int = 0, *, episode: bool = False) -> str:
        """One of the wordings of the same instructions. The first is the plainest."""
        if (key := (number % _WORDINGS, episode)) not in self._system_prompts:
            rng = Rng("system prompt", self.domain.name, key[0])
            ways = [rng.between(0, 3) if key[0] else 0 for _ in range(_SENTENCES)]
            text = self.domain.render("dispatch/system.md.j2", episode=episode, ways=ways, person=self.person)
            self._system_prompts[key] = text.strip()
        return self._system_prompts[key]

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
        return [intent for intent in self.intents if "do" in intent.say]

    @cached_property
    def farewells(self) -> set[str]:
        """The tools after which there is no more to do for a customer."""
        return {goal.actions[-1].tool for goal in self.domain.goals.values() if goal.final and goal.actions}

    @cached_property
    def vague(self) -> list[Intent]:
        return [intent for intent in self.intents if intent.vague]

    @cached_property
    def referents(self) -> Sequence[Referents]:
        if self.domain.intents.referents:
            return self.domain.intents.referents
        gets = [i for i in self.intents if i.then and not isinstance(i, GoalIntent)]
        gets = [i for i in gets if (lookup := self.domain.tools[i.tool].lookup) and lookup.how == "get"]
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
    def chains(self) -> list[tuple[tuple[Lead | Pick, ...], Intent]]:
        """Each path of calls that reveals a row, with each intent that takes a value of that row."""
        picks = [pick for tool in self.tools for pick in picks_of(self.domain, self.domain.tools[tool])]
        return [
            (path, intent) for path in paths_of(self.domain, [*self.leads, *picks]) for intent in self._takers(path)
        ]

    def followers(self, intents: Sequence[Intent]) -> list[Intent]:
        """The commands that may come next."""
        *earlier, last = (self.domain.tools[intent.tool] for intent in intents)
        if self.person and last.lookup and any(tool.changes for tool in earlier):
            return []  # a look at the result ends the job
        taken = {intent.tool for intent in intents}
        taken |= self._shown_by([intent.tool for intent in intents])
        named = (self.named[name] for name in intents[-1].next if name in self.named)
        fresh = (intent for intent in named if intent.tool not in taken and "do" in intent.say)
        effects = (effect for intent in intents for effect in self.domain.tools[intent.tool].effects)
        gone = {
            effect.target.type.table for effect in effects if self.person and effect.how == "delete" and effect.target
        }
        return [one for one in fresh if not any(value.table in gone - {""} for _, value in one.blanks.values())]

    def _takers(self, path: Sequence[Lead | Pick]) -> list[Intent]:
        shown, table = self._shown_by([link.tool for link in path]), path[-1].target
        able = (intent for intent in self.intents if intent.then and intent.tool not in shown)
        return [intent for intent in able if any(value.table == table for _, value in intent.blanks.values())]

    def _shown_by(self, tools: Sequence[str]) -> set[str]:
        """Lookups of rows that these tools' responses hold in full. An agent could answer those without a call."""
        domain, shown = self.domain, set()
        for name in tools:
            if lookup := domain.tools[name].lookup:
                shown |= {view.table for view in views_of(domain, name) if view.via or lookup.how in ("list", "search")}
        return {tool.name for tool in domain.tools.values() if tool.lookup and tool.lookup.table in shown}

    def _freeform_tools(self) -> list[str]:
        return [tool for queries in self.domain.intents.freeform.values() for _, tool in queries]


@memoised
def catalogue_of(domain: Domain) -> IntentCatalogue:
    return IntentCatalogue(domain)
