"""Gradings are counted, and a final one shows nothing and ends the episode: in Python, in a folder and on HTTP."""

import json
import re

import httpx2
import pytest

from taskloom import TaskloomError
from taskloom.integrations.folder import EpisodeFolder
from taskloom.tasks import replay


def test_gradings_are_counted_and_change_no_result(renewal):
    with renewal.start() as episode:
        first, second = episode.grade(), episode.grade()
        assert first == second and (first.earlier_gradings, second.earlier_gradings) == (0, 1)
        list(replay(episode, renewal.solution))
        last = episode.grade(final=True)
        assert (last.passed, last.score, last.earlier_gradings, last.final) == (True, 1, 2, True)
        for later in (episode.grade, lambda: episode.call("get_loan"), lambda: episode.say("Hello")):
            with pytest.raises(TaskloomError, match="final grading"):
                later()


def test_a_final_verdict_judges_alike_and_has_no_word_of_the_task(served):
    words = {"check", "policy", "stray", "the", "was", "kept", "nothing", "else", "changed"}
    for task in served.tasks():
        episode = task.start()
        ordinary, final = episode.grade(), episode.grade(final=True)
        assert (final.score, [c.ok for c in final.checks]) == (ordinary.score, [c.ok for c in ordinary.checks])
        for number, check in enumerate(final.checks, 1):
            assert set(re.findall(r"\S+", f"{check.name} {check.text}")) <= {*words, str(number)}
            assert check.expected == check.found == ""


def test_a_folder_counts_gradings_until_it_is_started_afresh(command, served, renewal, tmp_path):
    def grade(*options):
        return json.loads(command("episode", "grade", "--dir", tmp_path, "--json", *options)[1])

    command("episode", "start", served.path, renewal.id, "--dir", tmp_path)
    with EpisodeFolder(tmp_path).session() as running:
        assert grade()["earlier_gradings"] == 0
        assert "earlier gradings: 1" in command("episode", "grade", "--dir", tmp_path)[1]
        final = grade("--final")
        assert final["earlier_gradings"] == 2 and not any(check["expected"] for check in final["checks"])
        with pytest.raises(TaskloomError, match="final grading"):
            running.call("get_loan")
    for later in (["grade"], ["grade", "--final"], ["call", "get_loan"], ["say", "Hello"]):
        code, printed = command("episode", *later, "--dir", tmp_path)
        assert code == 2 and "final grading" in printed
    command("episode", "start", served.path, renewal.id, "--dir", tmp_path, "--force")
    assert grade("--final")["earlier_gradings"] == 0
    assert command("episode", "close", "--dir", tmp_path)[0] == 0


def test_a_final_grading_on_http_closes_the_episode(http_server, served, renewal):
    with http_server(served.path) as url, httpx2.Client(base_url=url, trust_env=False, timeout=60) as api:
        episode = api.post("/episodes", json={"task": renewal.id}).json()
        route = f"/episodes/{episode['id']}/grade"
        assert any(check["expected"] for check in api.post(route).json()["checks"])
        assert api.post(route, json={"final": "yes"}).status_code == 400
        assert api.post(route, params={"final": "true"}).status_code == 400
        final = api.post(route, json={"final": True}).json()
        assert final["earlier_gradings"] == 1 and not any(check["expected"] for check in final["checks"])
        assert api.post(route).status_code == api.post(episode["mcp_url"], json={}).status_code == 404
        assert api.get("/status").json()["episodes"] == 0
