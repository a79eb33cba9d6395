"""A world's handbook, and the part that it plays in one task."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from taskloom.caching import memoised
from taskloom.compose.service.handbook.background import Background
from taskloom.compose.service.handbook.core import FIRST_LEVEL, CorePages
from taskloom.compose.service.handbook.prose import Author, HandbookPage
from taskloom.compose.service.handbook.variations import AGREEMENT, OFFICE, CustomerGroup, Variation, Variations
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.jsontypes import Json
from taskloom.levels import draws_mechanism
from taskloom.rng import Rng
from taskloom.runtime.handbook import OPEN, SEARCH
from taskloom.runtime.outcomes import DECLINE, HAND_OVER
from taskloom.runtime.setup import HandbookSetup
from taskloom.spec import Domain
from taskloom.tasks import Call
from taskloom.world import World
from taskloom.world.articles import Articles

ARTICLES_A_LEVEL = 120
LAST_LEVEL = 12  # at which the handbook grows


class Handbook:
    """All the pages of a world. They depend on its spec, rows and settings alone."""

    def __init__(self, world: World) -> None:
        domain = world.domain
        author = Author(world, Rng("handbook", domain.name, *world.keys(domain.actor_table)[:3]))
        self.core = CorePages(author)
        self.variations = Variations(self.core)
        background = Background(self.core, self.variations.groups)
        for level in range(FIRST_LEVEL, LAST_LEVEL + 1):
            background.grow(level, ARTICLES_A_LEVEL * (level - FIRST_LEVEL + 1))
        self.articles = Articles(author.pages[id].article() for id in sorted(author.pages))


_handbook_of = memoised(Handbook)


def _can_have_handbook(domain: Domain) -> bool:
    """A domain that words its own system prompt keeps its rules there."""
    own_prompt = any(f"templates/{kind}/policy.md.j2" in domain.files for kind in ("service", "conversation"))
    return bool(domain.rules) and not own_prompt and not {SEARCH, OPEN} & domain.tools.keys()


def add_articles(world: World, level: int) -> None:
    """Gives a world the articles that its tasks up to this level may need, so that they are stored with it."""
    wanted = level >= FIRST_LEVEL and _can_have_handbook(world.domain)
    world.articles = _handbook_of(world).articles if wanted else Articles()


@dataclass(frozen=True)
class TaskHandbook:
    """The handbook at one level, for a customer who is in these groups."""

    book: Handbook
    level: int
    groups: Sequence[CustomerGroup]
    needs: dict[ResolvedRequest, Mapping[HandbookPage, ResolvedRequest | None]] = field(
        default_factory=dict
    )  # found so far

    @property
    def setup(self) -> HandbookSetup:
        return HandbookSetup(self.level, {group.sort: group.name for group in self.groups})

    @cached_property
    def figures(self) -> dict[str, Json]:
        """All the settings that a page may change, as they stand for this customer."""
        return {name: value for rule in self.book.variations.by_rule for name, value in self.figures_of(rule).items()}

    def figures_of(self, rule: str, unread: HandbookPage | None = None) -> Mapping[str, Json]:
        return self.book.variations.figures(rule, self.level, self.groups, unread)

    def variations(self, rule: str) -> list[Variation]:
        return self.book.variations.applying(rule, self.level, self.groups)

    def citations(self, rule: str) -> list[str]:
        """The ids that a refusal under a rule may give: its own page first, then those that change it."""
        in_force = [one for one in self.variations(rule) if one.in_force()]
        pages = [self.book.core.rules[rule], *(page for one in in_force for page in (one.page, one.sequel) if page)]
        return [page.id for page in pages]

    def citing(self, call: Call) -> Call:
        """A refusal with the id of its rule's page in place of the rule's name. Any other call stays as it is."""
        page = self.book.core.rules.get(str(call.arguments.get("rule"))) if call.name in (DECLINE, HAND_OVER) else None
        return call.given({"rule": page.id}) if page else call


def draw_handbook(world: World, level: int, rng: Rng) -> TaskHandbook | None:
    """The handbook of a task that gets one."""
    if not (draws_mechanism("handbook", level, rng) and _can_have_handbook(world.domain)):
        return None
    add_articles(world, level)
    book, rng = _handbook_of(world), rng.fork("handbook")
    present = [group for group in book.variations.groups if group.page.level <= level]
    choices = [[group for group in present if group.sort == sort] for sort in (AGREEMENT, OFFICE)]
    return TaskHandbook(book, min(level, LAST_LEVEL), [rng.choice(groups) for groups in choices if groups])
