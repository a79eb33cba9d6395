"""The solution's searches and reads of the handbook."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from taskloom.compose import Node, Plan, Redraw
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.handbook.book import TaskHandbook
from taskloom.compose.service.handbook.core import house_rules, in_words, rules_stating, search_words
from taskloom.compose.service.handbook.prose import HandbookPage, frames
from taskloom.compose.service.request import BoundGoal
from taskloom.compose.service.resolve import ResolvedRequest, goal_settings
from taskloom.runtime.handbook import OPEN, RESULTS_A_PAGE, SEARCH, search_index
from taskloom.runtime.policy import rules_on
from taskloom.spec.goals import Goal
from taskloom.tasks import Call

_PAGES = 2  # of results, that an agent can be expected to look through


class SearchQuery(NamedTuple):
    """Words to search for, and those of them that come from the dialogue or a result, and not from a tool's name."""

    text: str
    basis: Sequence[str]


class Researcher:
    """Adds the nodes that read what a careful agent would. Each page is reached by a search or by a link."""

    def __init__(self, plan: Plan, handbook: TaskHandbook, identify: Node) -> None:
        self.plan, self.handbook, self.identify, self.domain = plan, handbook, identify, plan.world.domain
        self.core, self.articles = handbook.book.core, handbook.book.articles
        self._shown: dict[str, Node] = {}  # by id, the node whose result first listed an article
        self._opened: dict[str, Node] = {}
        self._searched: set[tuple[str, int]] = set()

    def read_for(self, request: ResolvedRequest, call: ResolvedCall) -> list[Node]:
        """Reads what bears on a goal, if this is its first call. Gives the nodes that the call comes after."""
        bound, goal, core = call.bound, call.bound.spec, self.core
        if call is not next(one for one in request.calls if one.bound is bound):
            return []
        assert isinstance(goal, Goal)
        asked = [*_queries(bound), *(_queries(request.clause.condition) if request.clause.condition else ())]
        self._read_first_pages()
        nodes = [self._open(core.procedures[goal.name], asked)] if goal.procedure else []
        nodes += [self._open(page, asked) for page in core.related_problems(goal) if goal.procedure]
        calls = [one for one in request.calls if one.bound is bound]
        rules = [*filter(None, [goal.refuse])]
        for tool in dict.fromkeys([*(one.tool for one in goal.actions), *(one.tool for one in calls if one.writes)]):
            if tool in core.guides:
                nodes.append(self._open(core.guides[tool], [SearchQuery(in_words(tool), ())]))
            rules += [rule.name for rule in rules_on(self.domain, tool)]
        settings = set(goal_settings(goal))
        if request.clause.condition and bound is request.taken:
            settings |= request.decisions[0].test.names
        settings.update(*(one.test.names for one in request.decisions if one.name in rules))
        applied = rules_stating(self.domain, settings)
        for rule in dict.fromkeys([*rules, *(name for one in calls for name in one.rules), *applied]):
            nodes.append(self._open(core.rules[rule], asked))
            nodes += self._read_variations(rule) if rule in applied else ()
        return nodes

    def _read_first_pages(self) -> None:
        """The page that the system prompt names, and those of its rules of which no goal says that it uses them."""
        [title] = frames()["start_title"]
        self._open(self.core.start, [SearchQuery(title, [title])])
        for rule in house_rules(self.domain):
            if not rule.say.names:
                self._open(self.core.rules[rule.name], ())

    def _read_variations(self, rule: str) -> Iterator[Node]:
        if rule in self.handbook.book.variations.by_rule:
            for group in self.handbook.groups:
                yield self._open(group.page, [SearchQuery(group.called, [group.name])])
        for variation in self.handbook.variations(rule):
            yield from (self._open(page, ()) for page in (variation.page, variation.sequel) if page)

    def _open(self, page: HandbookPage, queries: Sequence[SearchQuery]) -> Node:
        if page.id not in self._shown:
            self._find(page.id, queries)
        return self._read(page.id)

    def _read(self, id: str) -> Node:
        if id not in self._opened:
            call = Call(OPEN, {"article_id": id})
            self._opened[id] = node = self.plan.add("read", OPEN, [call], after=[self._shown[id]])
            for linked in self.articles.links(id, self.handbook.level):
                self._shown.setdefault(linked.id, node)
                if linked.id not in node.steps[-1].text:
                    raise Redraw("an article is longer than a page")
        return self._opened[id]

    def _find(self, id: str, queries: Sequence[SearchQuery]) -> None:
        """Searches for an article. Failing that, one of the first results may link to it, as a near copy does."""
        index = search_index(self.articles, self.handbook.level)
        found = [(query, [one.id for one in index.search(query.text)[: _PAGES * RESULTS_A_PAGE]]) for query in queries]
        for query, ids in found:
            if id in ids:
                return self._search(query, ids, ids.index(id))
        for query, ids in found:
            for at, other in enumerate(ids[:RESULTS_A_PAGE]):
                if id in self.articles.by_id[other].links:
                    self._search(query, ids, at)
                    self._read(other)
                    return None
        raise Redraw("no search finds an article")

    def _search(self, query: SearchQuery, ids: Sequence[str], rank: int) -> None:
        """Pages through the results as far as this rank."""
        for page in range(1, rank // RESULTS_A_PAGE + 2):
            if (query.text, page) not in self._searched:
                self._searched.add((query.text, page))
                paging = {"page": page} if page > 1 else {}
                call = Call(SEARCH, {"query": query.text, **paging}, basis={"query": query.basis})
                node = self.plan.add("read", SEARCH, [call], after=[self.identify])
                for id in ids[(page - 1) * RESULTS_A_PAGE : page * RESULTS_A_PAGE]:
                    self._shown.setdefault(id, node)


def _queries(bound: BoundGoal) -> Iterator[SearchQuery]:
    """The customer's own words for a goal, without its values. Then the same, with what its records are called."""
    own = search_words(bound.phrase)
    nouns = dict.fromkeys(one.table.noun for group in bound.described.values() for one in group)
    if own:
        yield SearchQuery(" ".join(own), own)
    if nouns:
        yield SearchQuery(" ".join([*own, *nouns]), own)
