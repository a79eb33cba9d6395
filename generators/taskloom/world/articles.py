"""The articles of a world's handbook. They are stored with the world, word for word."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple


class Article(NamedTuple):
    """One page of a handbook."""

    id: str
    level: int  # the lowest at which a task's handbook has it
    section: str
    title: str
    body: str
    links: Sequence[str]  # the ids of the articles that are listed below it


class Articles:
    """A world's articles, by id."""

    def __init__(self, articles: Iterable[Article] = ()) -> None:
        self.by_id = {article.id: article for article in articles}
        self.memo: dict[Any, Any] = {}  # search indexes

    def at(self, level: int) -> list[Article]:
        """The handbook of a task of this level."""
        return [article for article in self.by_id.values() if article.level <= level]

    def links(self, id: str, level: int) -> list[Article]:
        linked = (self.by_id[other] for other in self.by_id[id].links)
        return [article for article in linked if article.level <= level]
