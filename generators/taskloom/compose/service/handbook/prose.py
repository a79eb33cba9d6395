"""Words the articles of a handbook from the frames in templates/handbook/."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any

import yaml

from taskloom.resources import TEMPLATES
from taskloom.rng import Rng
from taskloom.wording import Template, grammar
from taskloom.world import World
from taskloom.world.articles import Article

_IDS = 100_000
_WRAPPED = re.compile(r"\n(?!- )")  # a line end in a frame, other than before an item of a list


@cache
def frames() -> Mapping[str, list[Any]]:
    """The lists of all the files, by name."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = [yaml.load(path.read_bytes(), loader) for path in sorted((TEMPLATES / "handbook").glob("*.yaml"))]
    return {name: entries for file in files for name, entries in file.items()}


_template = cache(Template)


@dataclass(eq=False)
class HandbookPage:
    """An article while it is being written, when links can still be added to it."""

    id: str
    level: int
    section: str
    title: str
    body: str
    see_also: str  # the heading of its links
    links: list["HandbookPage"]
    keywords: str = ""

    def article(self) -> Article:
        links = list(dict.fromkeys(page.id for page in self.links))
        body = "\n\n".join(filter(None, (self.body, self.keywords, self.see_also)))
        return Article(self.id, self.level, self.section, self.title, body, links)


class Author:
    """Writes the pages of one world. Their ids are random, so that they show neither sort nor age."""

    def __init__(self, world: World, rng: Rng) -> None:
        assert world.domain.actor is not None
        self.world, self.domain, self.rng = world, world.domain, rng
        self.pages: dict[str, HandbookPage] = {}
        who = world.domain.actor.called
        self._known = {"who": who, "whos": grammar.plural(who), "about": self.domain.about or self.domain.name}

    def day(self, earliest: int, latest: int) -> date:
        """A day between two offsets from today."""
        return self.domain.now.date() + timedelta(days=self.rng.between(earliest, latest))

    def say(self, frame: str, /, **values: Any) -> str:
        return self.fill(self.rng.choice(frames()[frame]), **values)

    def fill(self, text: str, /, **values: Any) -> str:
        """A blank that is given no value is drawn from the frames of its name."""
        template, values = _template(text), self._known | values
        drawn = {name: self.say(name, **values) for name in sorted(template.names - values.keys())}
        return template.render(values | drawn).strip()

    def write(self, frame: str, level: int, section: str, /, *links: HandbookPage, **values: Any) -> HandbookPage:
        """A page from the frames `frame` and `frame_title`."""
        return self.add(level, section, self.say(f"{frame}_title", **values), self.say(frame, **values), *links)

    def add(self, level: int, section: str, title: str, body: str, *links: HandbookPage) -> HandbookPage:
        while (id := f"KB-{self.rng.between(_IDS, 10 * _IDS - 1)}") in self.pages:
            pass
        paragraphs = [re.sub(" +", " ", _WRAPPED.sub(" ", part.strip())) for part in body.split("\n\n")]
        text = "\n\n".join(map(grammar.capital, filter(None, paragraphs)))
        self.pages[id] = HandbookPage(
            id,
            level,
            grammar.capital(section),
            grammar.capital(title),
            text,
            self.say("see_also") if links else "",
            list(links),
        )
        return self.pages[id]
