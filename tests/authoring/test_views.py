import json
import shutil
from xml.etree import ElementTree

import pytest
from tests.conftest import LIBRARY

from taskloom.authoring.preview import describe
from taskloom.cli import main
from taskloom.tasks import replay


def test_preview_shows_the_prompt_solution_and_checks_of_a_goal(capsys):
    assert main(["preview", str(LIBRARY), "--kind", "service", "--goal", "new_phone", "-n", "1"]) == 0
    out = capsys.readouterr().out
    assert out.index("Prompt") < out.index("Solution") < out.index("set_phone {") < out.index("nothing else changed")


def test_preview_covers_each_kind_that_the_domain_gives(capsys):
    assert main(["preview", str(LIBRARY), "--split", "eval", "--json"]) == 0
    tasks = json.loads(capsys.readouterr().out)
    assert {(task["kind"], task["split"]) for task in tasks} == {
        (kind, "eval") for kind in ("service", "conversation", "dispatch")
    }


def test_preview_and_show_give_both_sides_of_a_conversation(talks, long_talk, capsys):
    with long_talk.start() as episode:
        replies = [result.text for call, result in replay(episode, long_talk.solution) if not call.name]
    assert all(f"-> {reply[:100]}" in describe(long_talk) for reply in replies if reply)
    assert main(["show", str(talks.path), long_talk.id]) == 0
    held_back = capsys.readouterr().out.partition("The customer holds back")[2].partition("\nSolution")[0]
    assert all(topic.opening in held_back for topic in long_talk.setup.customer.topics[1:])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["preview", "--goal", "renwe"], 'did you mean "renew"?'),
        (["preview", "--kind", "workflow"], "gives no workflow tasks"),
        (["graph", "--format", "png"], "mermaid"),
    ],
)
def test_a_bad_option_is_explained(arguments, message, capsys):
    assert main([*arguments, str(LIBRARY)]) == 2
    assert message in capsys.readouterr().err


def test_the_graph_says_what_tools_take_show_and_write(capsys):
    assert main(["graph", str(LIBRARY)]) == 0
    assert {line.strip() for line in capsys.readouterr().out.splitlines()} >= {
        'table_members -->|"member"| tool_list_loans',
        'tool_list_loans -->|"many"| table_loans',
        'tool_renew_loan ==>|"writes"| table_loans',
        'table_loans -.->|"book"| table_books',
    }


def test_included_apps_are_drawn_only_on_request(capsys):
    for options, drawn in (([], False), (["--all"], True)):
        assert main(["graph", "shop", "--format", "dot", *options]) == 0
        assert ("send_email" in capsys.readouterr().out) == drawn


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_draws_the_dot_as_svg(tmp_path):
    assert main(["graph", str(LIBRARY), "--out", str(tmp_path / "tools.svg")]) == 0
    assert "renew_loan" in [node.text for node in ElementTree.parse(tmp_path / "tools.svg").iter()]


def test_svg_without_graphviz_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["graph", str(LIBRARY), "--format", "svg"]) == 2
    assert "Graphviz" in capsys.readouterr().err
