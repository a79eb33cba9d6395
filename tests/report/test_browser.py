"""The page in headless Chromium."""

import time
from collections import Counter

import pytest
from tests.report.editing import repeated, rewritten

from taskloom.cli import main
from taskloom.report import write_report


class Page:
    def __init__(self, driver):
        self.driver = driver

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
        return self.driver.execute_script(script, selector)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def expect(self, selector, texts):
        end = time.monotonic() + 20
        while self.texts(selector) != texts and time.monotonic() < end:
            time.sleep(0.03)
        assert self.texts(selector) == texts


@pytest.fixture
def show(chromium, tmp_path):
    def open_page(snapshot, place="", **options):
        write_report(snapshot, tmp_path / "report.html", **options)
        chromium.get((tmp_path / "report.html").as_uri() + place)
        return Page(chromium)

    yield open_page
    assert chromium.get_log("browser") == []  # no script error, and no request that the page's policy blocked


def test_a_link_opens_a_task_with_its_prompt_plan_solution_and_checks(show, loans):
    task = max(loans.tasks(), key=lambda task: len(task.plan))
    page = show(loans, f"#tasks/{task.id}")
    page.expect(".prompt .prose", [task.prompt, task.system_prompt])
    assert page.texts(".solution b") == [call.name or "says" for call in task.solution]
    assert len(page.texts(".plan circle")) == len(task.plan) > 1
    assert len(page.texts(".plan path")) == sum(len(step.after) for step in task.plan)
    with task.start() as episode:
        for shown, check in zip(page.texts(".checks li")[:-1], episode.grade().checks, strict=False):
            assert shown.startswith(check.text)
    assert len(page.texts(".checks li")) == len(task.checks) + 1


def test_later_messages_and_notices_are_shown(show, loans, tmp_path):
    added = {"later": ["Make that two."], "notices": ["From March the limit is three.", "The fee is waived."]}
    edited = rewritten(loans, tmp_path / "more", lambda records: [r | {"setup": r["setup"] | added} for r in records])
    page = show(edited, "#tasks")
    page.expect(".later .prose", added["later"])
    assert page.texts(".notices .prose") == added["notices"]


def test_a_bar_counts_its_tasks_and_leads_to_them(show, loans):
    users = Counter(name for task in loans.tasks() for name in {call.name for call in task.solution if call.name})
    tool, count = users.most_common()[2]
    page, bar = show(loans), f'.bar[data-query="tool:{tool}"]'
    page.expect("#count", ["40 of 40 tasks"])
    assert page.texts(f"{bar} .value") == [str(count)]
    page.find(bar).click()
    page.expect("#count", [f"{count} of 40 tasks"])


def test_a_run_marks_each_task_and_says_what_it_missed(show, loans, tmp_path):
    assert main(["run", str(loans.path), "--agent", "idle", "--out", str(tmp_path / "run")]) == 0
    page = show(loans, "#tasks", run=tmp_path / "run")
    page.expect("#count", ["40 of 40 tasks"])
    assert page.texts("#run dd")[:2] == ["0", "10"]
    page.find("#search").send_keys("result:failed")
    page.expect("#count", ["10 of 40 tasks"])
    page.expect(".faults > p", ["0 of 1 trial passed. It missed:"])


def test_markup_in_a_snapshot_stays_text(show, loans, tmp_path):
    text = '</script></title><img src=x onerror="document.title=1"> {{ 7 * 7 }} & (é'

    def edit(records):
        plan = [{"sort": "query", "label": text, "after": []}]
        return [r | {"prompt": text, "plan": plan, "features": r["features"] | {"goals": [text]}} for r in records]

    recipe = loans.manifest.recipe.model_copy(update={"name": text})
    page = show(rewritten(loans, tmp_path / "odd", edit, recipe=recipe), "#tasks")
    page.expect(".prompt > .prose", [text])
    assert page.driver.title == text
    assert text in page.texts(".bar .label")
    assert page.texts("img") == []
    page.find("#search").send_keys("(é split:eval")
    page.expect("#count", ["10 of 40 tasks"])


def test_a_long_list_draws_only_what_is_seen_and_reaches_its_last_task(show, loans, tmp_path):
    many = repeated(loans, tmp_path / "many", 30)
    last = list(loans.tasks())[-1]
    page = show(many, "#tasks")
    page.expect("#count", ["1,200 of 1,200 tasks"])
    page.driver.execute_script("document.getElementById('list').scrollTop = 1e9")
    page.expect("#rows a:last-child .id", [f"{last.id}-copy29"])
    assert len(page.texts("#rows a")) < 20
    page.find("#rows a:last-child").click()
    page.expect(".solution b", [call.name or "says" for call in last.solution])
    page.expect("#task .id", [f"{last.id}-copy29"])
    page.find("#search").send_keys("copy29 -split:train")
    page.expect("#count", ["10 of 1,200 tasks"])
