"""The handbook: its search, what a task needs of it, and that a stored task keeps it."""

import json
import math
import re
from dataclasses import replace
from datetime import datetime
from functools import cache
from types import SimpleNamespace

import pytest
from tests.lending import FOLDER, verdict_of

import taskloom
from taskloom.compose.service.handbook import prose
from taskloom.compose.service.policytext import rule_text
from taskloom.export.toolscale import record_of
from taskloom.export.transcript import solved
from taskloom.integrations.folder_world import open_world, save_world
from taskloom.runtime.handbook import SearchIndex
from taskloom.runtime.setup import amended
from taskloom.tasks import TextTurn, replay
from taskloom.world.articles import Article


@cache
def drawn(kind="service", level=8, count=6, domain="weather"):
    source = taskloom.source(domain, kind=kind, seed=1)
    return [task for index in range(count) if (task := source.task(index, level=level)).setup.handbook]


def refusals(tasks):
    """Each with a near copy of the article that it cites."""
    for task in tasks:
        for call in (call for call in task.solution if call.name in ("decline", "hand_over")):
            for one in task.world.articles.at(task.level):
                if call.arguments["rule"] in one.links and re.search("edition|as of|team|desk", one.title):
                    yield task, call, one.id


def index_of(*texts):
    return SearchIndex([Article(f"A{9 - at}", 0, "", *text.split("|"), []) for at, text in enumerate(texts)])


def test_search_ranks_by_bm25_and_then_by_id():
    texts = ["fee|card fee cap", "card|fee", "loan|cap cap cap loan", "gift|card", "gift|card", *["map|a b c"] * 6]
    pages = [[part.split() for part in text.split("|")] for text in texts]
    mean = sum(len(title + body) for title, body in pages) / len(pages)

    def score(title, body):
        total = 0
        for word in ("fee", "card", "cap"):
            having, count = sum(word in a + b for a, b in pages), 4 * title.count(word) + body.count(word)
            rarity = math.log((len(pages) - having + 0.5) / (having + 0.5))
            total += rarity * count * 2.2 / (count + 1.2 * (0.25 + 0.75 * len(title + body) / mean))
        return total

    expected = sorted((-score(*page), f"A{9 - at}") for at, page in enumerate(pages) if score(*page))
    assert [one.id for one in index_of(*texts).search("Fees, CARDS and caps")] == [id for _, id in expected]


@pytest.mark.parametrize("query", ['"fee', "fee NOT fee", "title:fee*", "NEAR(fee)", "fée\0", "fee " + "x " * 9000])
def test_a_query_is_only_words(query):
    assert [one.title for one in index_of("fee|a", "loan|b").search(query)] == ["fee"]


def test_bad_calls_get_errors_and_results_come_in_pages():
    task = drawn()[0]
    episode = task.start()
    hidden = next(one.id for one in task.world.articles.by_id.values() if one.level > task.level)
    assert "no article" in episode.call("open_article", {"article_id": hidden}).text
    assert "one word" in episode.call("search_handbook", {"query": "?"}).text
    assert episode.call("search_handbook", {"query": "zzzz"}).data["results"] == []
    first, second = (episode.call("search_handbook", {"query": "alert", "page": page}).data for page in (1, 2))
    assert len({one["article_id"] for one in first["results"] + second["results"]}) == 16
    assert not episode.call("search_handbook", {"query": "alert", "page": first["pages"] + 1}).ok


def test_the_handbook_grows_and_no_link_is_dead():
    articles = drawn()[0].world.articles
    sizes = [len(articles.at(level)) for level in range(4, 13)]
    assert sizes[0] == 0 and sizes == sorted(set(sizes)) and len(articles.at(10)) >= 700
    assert all(articles.links(one.id, one.level) for one in articles.by_id.values())


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_the_rules_are_only_in_articles_that_the_solution_finds(kind):
    for task in drawn() if kind == "service" else drawn(kind, 7, 3):
        episode, rules = task.start(), task.world.domain.rules
        shown = task.system_prompt + json.dumps(episode.tools)
        assert "handbook" in task.features.mechanisms and "read_policy_notices" not in shown
        assert not any(name in shown or rule_text(task.world, name) in shown for name in rules)
        opened = set()
        for call, result in replay(episode, task.solution):
            if call.name == "open_article":
                assert call.arguments["article_id"] in shown
                opened.add(call.arguments["article_id"])
            shown += result.text
        assert task.details.articles and opened >= set(task.details.articles) and episode.grade().passed


def figures_as_read(task):
    """What a reader makes of the opened pages' words: by first wording, the wording that holds today."""
    articles, today = task.world.articles.by_id, task.world.domain.now.date()
    pages = [articles[call.arguments["article_id"]] for call in task.solution if call.name == "open_article"]
    overviews = {re.search(r"schedule \d+", one.body)[0]: one.section for one in pages if "overview" in one.title}

    def days(text):
        return [datetime.strptime(day, "%d %B %Y").date() for day in re.findall(r"\d+ [A-Z]\w+ \d{4}", text)]

    found = []
    for page in pages:
        if period := re.search(r"(?:from|between|on and after) \d+ \w+ \d{4}(?:[a-z ]+\d+ \w+ \d{4})?", page.body):
            start, end = [*days(period[0]), today][:2]
            for sequel in (one for one in pages if page.id in one.title):
                end = days(sequel.body)[1] if "last day" in sequel.body else datetime.min.date()
            rank = [None, "Regional offices", "Agreements"].index(
                next((section for name, section in overviews.items() if name in page.title), None)
            )
            for line in re.findall("^- .*", page.body, re.MULTILINE) if start <= today <= end else ():
                passages = re.findall('"(.*?)"', line)
                found.append((rank, days(page.title), *(passages[::-1] if "takes the place" in line else passages)))
    return {old: new for _, _, old, new in sorted(found)}


def test_the_articles_words_give_the_figures_that_are_graded():
    changed = 0
    for task in drawn():
        graded, wordings = amended(task.world, task.setup.settings), figures_as_read(task)
        for rule in task.world.domain.rules:
            for old in (old for old in wordings if old in rule_text(task.world, rule)):
                assert wordings[old] in rule_text(graded, rule)
                changed += 1
    assert changed > 10


def test_missing_an_article_and_going_by_a_near_copy_both_fail():
    source, unseen = taskloom.source("weather", kind="service", seed=1), {"article missed", "near copy applied"}
    for index in range(60):
        if not (unseen := unseen.difference(source.task(index, level=8).certificate["wrong"])):
            break
    assert not unseen


def test_a_refusal_cites_the_rules_own_article():
    task, call, copy = next(refusals(drawn()))
    cited = call.arguments["rule"]

    def passes(rule):
        return verdict_of(task, [call.given({"rule": rule}) if one is call else one for one in task.solution]).passed

    assert passes(cited) and passes(cited.lower()) and not passes(copy)
    assert not any(map(passes, task.features.rules))


def test_an_agent_may_name_its_article_in_a_conversation():
    for task in drawn("conversation", 7, 3):
        said = f" (See {task.details.articles[0]}.)"
        turns = [TextTurn(call.text + said) if isinstance(call, TextTurn) else call for call in task.solution]
        assert verdict_of(task, turns).passed


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    options = {"kinds": ["service"], "formats": ["toolscale"], "strict": True}
    return taskloom.generate(FOLDER, out=tmp_path_factory.mktemp("handbook") / "s", train=6, eval=3, level=7, **options)


def test_only_high_levels_store_articles_and_they_keep_the_splits_apart(snapshot, tmp_path):
    assert snapshot.manifest.audit.files_scanned and not snapshot.manifest.audit.overlaps
    low = taskloom.generate(FOLDER, out=tmp_path / "s", kinds=["service"], formats=[], train=1, eval=0, level=4)
    assert not next(low.tasks()).world.articles.by_id


def test_a_stored_task_keeps_its_articles_without_the_templates(snapshot, tmp_path, monkeypatch):
    stored = next(task for task in taskloom.load(snapshot.path).tasks("train") if task.setup.handbook)
    fresh = taskloom.source(FOLDER, kind="service").task(int(stored.id[-5:]), level=7)
    monkeypatch.setattr(prose, "frames", None)
    save_world(stored.world, tmp_path / "world")
    copied = replace(stored, find_world=lambda: open_world(tmp_path / "world"))
    results = [[one.text for _, one in replay(task.start(), stored.solution)] for task in (fresh, stored, copied)]
    assert results[0] == results[1] == results[2]


def test_tasks_with_a_handbook_are_a_tau2_domain_of_their_own(snapshot):
    for task in snapshot.tasks():
        folder = snapshot.path / "toolscale/domains" / record_of(task)["user_scenario"]["instructions"]["domain"]
        assert (folder / "policy.md").read_text() == task.system_prompt
        assert json.loads((folder / "tools.json").read_text()) == task.start().tools
    assert {bool(task.setup.handbook) for task in snapshot.tasks("train")} == {True, False}


def test_a_transcript_explains_a_refusal_that_cites_an_article():
    task, call, _ = next(refusals(drawn()))
    [transcript] = solved(SimpleNamespace(tasks=lambda: [task]), reasoning=True)
    assert task.details.rules[call.arguments["rule"]] in transcript.messages[-1]["content"]
