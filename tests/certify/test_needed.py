"""The probe on a workflow's apps, and whether what it believes of the apps is true of their tools."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, draft_tasks
from taskloom.compose.requirements import Requirement, sole_suppliers
from taskloom.files import Deck, Document, Paragraph, Sheet, Slide, Text, Workbook, plain_text
from taskloom.rng import Rng
from taskloom.runtime import TOOLS_VERSION, Session, Setup, app_tools
from taskloom.spec import load_domain
from taskloom.tasks import DIFFICULTIES
from taskloom.world import build_world

FESTIVAL = Path(__file__).parents[1] / "compose/workflow/festival"
FILE_APPS = ("filesystem", "spreadsheet", "document", "slides", "pdf", "fetch", "browser", "ticketing")
SECRET = "swordfish"
INPUTS = {
    "a.md": Text(SECRET),
    "a.py": Text(SECRET),
    "a.csv": Text(f"word\n{SECRET}\n"),
    "a.json": Text(f'[{{"word": "{SECRET}"}}]'),
    "a.xlsx": Workbook((Sheet("S", ((SECRET,),)),)),
    "a.docx": Document((Paragraph(SECRET),)),
    "a.pdf": Document((Paragraph(SECRET),)),
    "a.pptx": Deck((Slide(SECRET),)),
}
PAGES = {"https://example.com/page": Document((Paragraph(SECRET),)), "https://example.com/data": Text(SECRET)}


@pytest.fixture(scope="module")
def world():
    return build_world(load_domain(FESTIVAL), "workflow", "train", Rng("festival"), "f")


def certified(world, goal=""):
    for index in range(200):
        with suppress(Redraw):
            (draft,) = draft_tasks(
                "workflow", world, TaskOptions(DIFFICULTIES[index % 3], goal=goal), Rng("needed", index)
            )
            yield draft, certify(draft, Rng("certify"))


def also_listing(draft, app):
    setup = replace(draft.task.setup, apps=(*draft.task.setup.apps, app))
    return replace(draft, task=replace(draft.task, setup=setup))


def test_the_certificate_gives_a_reason_for_each_app_but_the_terminal(world):
    for _, (_, task) in zip(range(20), certified(world), strict=False):
        assert set(task.certificate["apps"]) == set(task.setup.apps) - {"terminal"}


def test_an_app_with_nothing_to_do_is_caught(world):
    draft = next(draft for draft, task in certified(world) if "forms" not in task.setup.apps)
    with pytest.raises(Redraw, match="the app forms is not needed"):
        certify(also_listing(draft, "forms"), Rng("certify"))


def test_list_tools_are_not_needed_beside_sql_over_the_same_table(world):
    draft = next(
        draft
        for draft, task in certified(world, "stage_costs")
        if "ticketing" not in task.setup.apps and task.certificate["apps"]["programme"].startswith("see")
    )
    with pytest.raises(Redraw, match="the app programme is not needed"):
        certify(also_listing(draft, "ticketing"), Rng("certify"))


def test_a_list_tool_stands_in_for_sql_only_within_a_hundred_calls(world):
    def alone(rows):
        return list(sole_suppliers(world.domain, ["programme", "ticketing"], [Requirement("see", "gigs", "fee", rows)]))

    assert (alone(2500), alone(2501)) == ([], ["ticketing"])  # 25 rows a page


def rummage(world, app, target):
    """Aims each argument of each of an app's tools at a target, and gives all that it showed or left in a file."""
    session, seen = Session(world, Setup(FILE_APPS, files=INPUTS, pages=PAGES, tools_version=TOOLS_VERSION)), []
    others = {"path": "new.xlsx", "sheet": "S", "target": "copy.txt", "text": "sword", "query": "SELECT 1"}
    others |= {"destination": "copy.txt", "content": "sword"}
    tools = sorted(app_tools(world.domain, app), key=lambda tool: tool.writes)
    for tool in tools:
        names = [param.name for param in tool.params if param.required]
        for aimed in names:
            if "delete" not in tool.name and "move" not in tool.name:
                result = session.call(
                    tool.name, {name: target if name == aimed else others.get(name) for name in names}
                )
                seen += [result.text] * (tool.name != "search_in_files")
    if session.workspace.exists("new.xlsx"):
        seen.append(plain_text(session.workspace.read("new.xlsx")))
    return " ".join(seen)


@pytest.mark.parametrize("target", [*INPUTS, *PAGES])
def test_no_app_opens_what_the_probe_credits_to_another_alone(world, target):
    how = "read" if target in INPUTS else "browse" if target.endswith("page") else "fetch"
    able = [app for app in FILE_APPS if SECRET in rummage(world, app, target)]
    assert able
    assert list(sole_suppliers(world.domain, FILE_APPS, [Requirement(how, target)])) == (able if len(able) == 1 else [])


def test_a_csv_file_needs_no_filesystem_beside_an_app_that_can_write_one(world):
    session = Session(world, Setup(("spreadsheet", "ticketing")))
    assert session.call("run_sql", {"query": "SELECT 'North' AS region", "save_as": "a.csv"}).ok
    assert session.call("write_sheet", {"path": "a.xlsx", "sheet": "S", "rows": [["region"], ["North"]]}).ok
    assert session.call("export_sheet", {"path": "a.xlsx", "sheet": "S", "target": "b.csv"}).ok
    for rival in ("spreadsheet", "ticketing"):
        assert sole_suppliers(world.domain, ["filesystem", rival], [Requirement("write", "a.csv")]) == {}
        assert list(sole_suppliers(world.domain, ["filesystem", rival], [Requirement("write", "a.json")])) == [
            "filesystem"
        ]
