"""The tools of a task whose rules are in a handbook: ranked search, reading, and refusals that cite an article.

Stored tasks rely on the ranking and on the form of the results, so neither may change.
"""

import sqlite3
import threading
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from taskloom.caching import memoised
from taskloom.jsontypes import Json, as_object
from taskloom.runtime.outcomes import DECLINE, HAND_OVER, IDENTIFY, NOTICES
from taskloom.runtime.pages import PAGE, paged, pick, split
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import Param
from taskloom.spec.types import TEXT
from taskloom.splits import words
from taskloom.wording import Texts
from taskloom.world.articles import Article, Articles

TEXTS = Texts("tools/handbook.yaml")
SEARCH, OPEN = "search_handbook", "open_article"
RESULTS_A_PAGE = 8
_TITLE_WEIGHT = 4
_PLACES = 9  # of a score; the last bits of a logarithm differ between machines
_MOST_WORDS = 32  # of a query
_EXCERPT = 140  # characters


class SearchIndex:
    """BM25 over titles and bodies, by SQLite's FTS5. We split the words and order the results, and it stems."""

    def __init__(self, articles: Sequence[Article]) -> None:
        self._articles, self._lock = articles, threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        rows = ((at, " ".join(words(one.title)), " ".join(words(one.body))) for at, one in enumerate(articles))
        with self._database as database:
            database.execute("CREATE VIRTUAL TABLE pages USING fts5(title, body, content='', tokenize='porter ascii')")
            database.executemany("INSERT INTO pages (rowid, title, body) VALUES (?, ?, ?)", rows)

    def search(self, query: str) -> list[Article]:
        """The articles that have any of the words, best first. Equal scores go by id."""
        match = " OR ".join(f'"{word}"' for word in list(dict.fromkeys(words(query)))[:_MOST_WORDS])
        if not match:
            return []
        with self._lock:
            sql = "SELECT rowid, bm25(pages, ?, 1) FROM pages WHERE pages MATCH ?"
            found = self._database.execute(sql, (_TITLE_WEIGHT, match)).fetchall()
        found.sort(key=lambda row: (round(row[1], _PLACES), self._articles[row[0]].id))
        return [self._articles[at] for at, _ in found]


@memoised
def search_index(articles: Articles, level: int) -> SearchIndex:
    return SearchIndex(articles.at(level))


def with_handbook(tools: Mapping[str, Tool]) -> dict[str, Tool]:
    """A task's tools with the handbook's. They have no notices, and nothing in them names a rule."""
    found = {
        SEARCH: Tool(
            SEARCH,
            TEXTS("search_handbook"),
            [Param("query", TEXT, TEXTS("search_handbook.query")), PAGE],
            _search,
            read_only=True,
        ),
        OPEN: Tool(OPEN, TEXTS("open_article"), [Param("article_id", TEXT), PAGE], _open, read_only=True),
        **{name: tool for name, tool in tools.items() if name != NOTICES},
        IDENTIFY: _showing_terms(tools[IDENTIFY]),
    }
    return found | {name: _citing(found[name]) for name in (DECLINE, HAND_OVER) if name in found}


def _level(context: ToolContext) -> int:
    assert context.setup.handbook is not None
    return context.setup.handbook.level


def _article(context: ToolContext, id: str) -> Article:
    article = context.world.articles.by_id.get(id.strip().upper())
    if article is None or article.level > _level(context):
        raise Refusal(TEXTS("no_article", id=id[:80]))
    return article


def _search(context: ToolContext, values: dict[str, Any]) -> Json:
    if not words(values["query"]):
        raise Refusal(TEXTS("no_words"))
    pages = split(search_index(context.world.articles, _level(context)).search(values["query"]), RESULTS_A_PAGE)
    results: list[Json] = [
        {"article_id": one.id, "title": one.title, "section": one.section, "excerpt": _excerpt(one.body)}
        for one in pick(pages, values["page"])
    ]
    return {"results": results, "page": values["page"], "pages": len(pages)}


def _excerpt(body: str) -> str:
    opening = next((part for part in body.split("\n") if part and not part.startswith("#")), "")
    return opening if len(opening) <= _EXCERPT else opening[:_EXCERPT].rpartition(" ")[0] + " ..."


def _open(context: ToolContext, values: dict[str, Any]) -> str:
    article = _article(context, values["article_id"])
    links = [f"- {one.title} ({one.id})" for one in context.world.articles.links(article.id, _level(context))]
    header = f"# {article.title}\n{article.id} | {article.section}\n"
    return paged("\n".join([article.body, *links]), values["page"], header)


def _showing_terms(identify: Tool) -> Tool:
    def run(context: ToolContext, values: dict[str, Any]) -> Json:
        record, handbook = as_object(identify.run(context, values)), context.setup.handbook
        return {**record, "served_under": dict(handbook.terms)} if handbook and handbook.terms else record

    return replace(identify, run=run)


def _citing(refusal: Tool) -> Tool:
    def run(context: ToolContext, values: dict[str, Any]) -> Json:
        _article(context, values["rule"])
        return refusal.run(context, values)

    cited = Param("rule", TEXT, TEXTS("param.rule"))
    return replace(refusal, params=[cited if one.name == "rule" else one for one in refusal.params], run=run)
