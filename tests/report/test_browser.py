"""The page in headless Chromium."""

import json
import time
from collections import Counter
from urllib.parse import quote

import pytest
from tests.report.conftest import HOSTILE
from tests.report.editing import repeated, rewritten

from taskloom import load
from taskloom.report import write_report
from taskloom.report.sample import draw_sample
from taskloom.tasks.replay import replay


class Page:
    def __init__(self, driver):
        self.driver = driver

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)"
        return self.driver.execute_script(script, selector)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def wait(self, read, wanted):
        end = time.monotonic() + 20
        while read() != wanted and time.monotonic() < end:
            time.sleep(0.02)
        assert read() == wanted

    def expect(self, selector, texts):
        self.wait(lambda: self.texts(selector), texts)

    def go(self, place):
        self.driver.execute_script("location.hash = arguments[0]", place)

    def open_task(self, task):
        self.go(f"#tasks/{task.id}")
        self.expect("#task h2 .id", [task.id])

    def unfold(self, selector):
        """Opens these, and those that they hold."""
        script = "const shut = document.querySelectorAll(arguments[0]); shut.forEach((one) => (one.open = true));"
        while self.texts(f"{selector}:not(:has(> div))"):
            self.driver.execute_script(script, selector)


@pytest.fixture(scope="module")
def report(loans, flaky_run, tmp_path_factory):
    out = tmp_path_factory.mktemp("report") / "report.html"
    write_report(loans, out, run=flaky_run.path)
    return out


@pytest.fixture
def show(chromium, tmp_path, report):
    """Opens the shared report, or a new one on a snapshot."""

    def open_page(place="", snapshot=None, **options):
        if snapshot:
            write_report(snapshot, tmp_path / "report.html", **options)
        chromium.get((tmp_path / "report.html" if snapshot else report).as_uri() + (place or "#"))
        Page(chromium).wait(lambda: bool(Page(chromium).texts("#facets select")), True)
        return Page(chromium)

    yield open_page
    assert chromium.get_log("browser") == []  # no script error, and no request that the page's policy blocked


def test_a_link_opens_a_task_with_its_solution_results_plan_and_unmarked_checks(show, loans):
    task = max(loans.tasks("train"), key=lambda task: len(task.plan))
    page = show(f"#tasks/{task.id}")
    page.expect(".prompt > .prose", [task.prompt])
    page.unfold(".aside")
    assert page.texts(".system .prose") == [task.system_prompt]
    assert page.texts(".solution .given b") == [call.name for call in task.solution]
    assert len(page.texts(".plan circle")) == len(task.plan) > 1
    assert len(page.texts(".plan path")) == sum(len(step.after) for step in task.plan)
    with task.start() as episode:
        assert page.texts(".solution .result") == [result.text for _, result in replay(episode, task.solution)]
        for shown, check in zip(page.texts(".checks li"), episode.grade().checks, strict=True):
            assert shown.startswith(check.text)
    assert page.texts(".checks .ok, .checks .missed") == []


def test_a_refusal_shows_its_rule_and_facts_and_what_its_twin_has_instead(show, loans):
    twins = ((task, call) for task in loans.tasks() if task.twin for call in task.solution)
    task, call = next(pair for pair in twins if pair[1].arguments.get("rule") == "renewal_limit")
    loan, twin = call.arguments["record"], loans.task(task.twin)
    with task.start() as here, twin.start() as there:
        renewals = [str(one.store.rows.get("loans", loan)["renewals"]) for one in (here, there)]
    page = show(f"#tasks/{task.id}")
    page.expect("#task h2 .id", [task.id])
    assert "Declined under renewal_limit." in page.texts(".reason.refused b")
    assert f"renewals for loan {loan} is {renewals[0]}" in " ".join(page.texts(".refused .decides"))
    assert task.details.rules["renewal_limit"] in page.texts(".refused blockquote")
    assert f"loan {loan}: renewals{''.join(renewals)}" in page.texts(".part.twin tr")
    assert "Carried out with renew_loan." in page.texts(".part.twin .pair > :last-child b")
    page.find(".reason.refused button").click()
    first = next(one.name for one in task.solution if one.name in ("decline", "hand_over"))
    assert page.texts(".solution [open] .given b") == [first]


def test_a_conversation_is_a_chat(show, talks, long_talk):
    page = show(f"#tasks/{long_talk.id}", talks)
    with long_talk.start() as episode:
        said = [(call.text, result.text) for call, result in replay(episode, long_talk.solution) if not call.name]
    page.expect(".solution .message.agent p", [text for text, _ in said])
    assert page.texts(".solution .message.user p") == [long_talk.prompt, *(reply for _, reply in said if reply)]
    replies = [f'"{piece}"' for _, reply in said for piece in reply.split('"') if piece]
    page.go("#tasks?q=" + quote(" ".join(replies)))
    page.expect("#rows .id", [long_talk.id])


def test_later_messages_and_notices_are_shown_and_replies_are_searched(show, loans, tmp_path):
    added = {"later": ["Make that two."], "notices": ["From March the limit is three.", "The fee is waived."]}

    def edit(records):
        first, *rest = records
        return [first | {"setup": first["setup"] | added | {"replies": ["It is the Quokka one."]}}, *rest]

    page = show("#tasks?q=quokka", rewritten(loans, tmp_path / "more", edit), evidence=0)
    page.expect("#count", ["2 of 40 tasks"])
    page.expect(".later .prose", added["later"])
    page.unfold(".notices")
    assert page.texts(".notices .prose") == added["notices"]


def test_search_finds_what_only_a_solution_has(show, loans):
    task, call = next((task, call) for task in loans.tasks() for call in task.solution if call.name == "place_hold")
    key = next(value for value in call.arguments.values() if value not in task.prompt and any(map(str.isdigit, value)))
    found = [one.id for one in loans.tasks() if key in one.prompt + json.dumps([c.arguments for c in one.solution])]
    show(f"#tasks?q={key.lower()}").expect("#rows .id", found)


def test_a_bar_counts_its_tasks_and_leads_to_them(show, loans):
    users = Counter(name for task in loans.tasks() for name in {call.name for call in task.solution if call.name})
    tool, count = users.most_common()[2]
    page, bar = show(), f'.bar[href*="tool%3A{tool}&"]'
    assert page.texts(f"{bar} .value") == [str(count)]
    page.find(bar).click()
    page.expect("#count", [f"{count} of 40 tasks"])


def test_back_and_reload_keep_the_search_the_filters_and_the_task(show, loans):
    page = show("#tasks")
    page.find("#search").send_keys("Split:Eval")
    page.expect("#count", ["10 of 40 tasks"])
    page.find('[name="result"] [value="lost"]').click()
    page.expect("#count", ["2 of 40 tasks"])
    first, second = page.texts("#rows .id")
    page.find("#rows a:last-child").click()
    page.expect("#task h2 .id", [second])
    page.driver.refresh()
    page.expect("#task h2 .id", [second])
    assert page.texts("#count") == ["2 of 40 tasks"]
    assert [page.find(one).get_property("value") for one in ("#search", '[name="result"]')] == ["Split:Eval", "lost"]
    page.driver.back()
    page.expect("#task h2 .id", [first])
    page.driver.back()
    page.expect("#count", ["10 of 40 tasks"])
    page.driver.back()
    page.expect("#count", ["40 of 40 tasks"])
    assert page.find("#search").get_property("value") == ""


def test_every_figure_of_a_run_says_what_it_covers_and_leads_to_its_tasks(show, flaky_run):
    page, failed = show("#run"), len(flaky_run.failed)
    assert "covers 10 of the snapshot's 40 tasks (split eval)" in page.texts("#scope")[0]
    assert page.texts("#run .figures b")[1:5] == [str(7 - failed), str(failed), "2", "1"]
    assert page.texts("#run .figures small")[:3] == [
        "the mean over 7 tasks with a verdict",
        *["of 7 graded trials"] * 2,
    ]
    assert page.texts("#by-stop a") == ["The agent finished", "The agent ran out of steps"]
    assert not any("_" in name for name in page.texts("#by-failed a"))
    script = """return [...document.querySelectorAll('#run a')].map((link) => {
        const row = link.closest('tr');
        return [link.hash, row && row.cells[row.closest('#rates') ? 1 : 2].textContent];
    })"""
    links = page.driver.execute_script(script)
    headline = iter([7, 7 - failed, failed, 2, 1, 2])
    assert len(links) > 12
    follow = """const [place, done] = arguments;
        addEventListener('hashchange', () => done(document.getElementById('count').textContent), {once: true});
        location.hash = `${place}&link=${Math.random()}`;"""
    for place, count in links:
        assert page.driver.execute_async_script(follow, place) == f"{count or next(headline)} of 40 tasks"


def test_an_attempt_is_beside_the_solution_with_its_stop_and_its_own_marks(show, flaky_run):
    page = show()
    for attempt in (one for one in flaky_run.attempts if one.task in flaky_run.failed):
        page.go(f"#tasks/{attempt.task}")
        page.expect("#task h2 .id", [attempt.task])
        marks = page.driver.execute_script(
            "return [...document.querySelectorAll('.checks li')].map((a) => a.className)"
        )
        assert marks == ["ok" if check.ok else "missed" for check in attempt.verdict.checks]
        assert page.texts(".attempt .result") == [one["content"] for one in attempt.messages if one["role"] == "tool"]
    page.open_task(flaky_run.looping)
    assert page.texts(".ending")[0].startswith("The agent ran out of steps, after 25 messages. It failed")
    assert page.find(".attempt").rect["y"] == page.find(".solution").rect["y"]
    page.open_task(flaky_run.rude)
    assert page.texts(".attempt .given") == [f"{HOSTILE} {HOSTILE}"]
    assert HOSTILE in page.texts(".attempt .message p")
    page.open_task(flaky_run.lost[0])
    assert "lost to the endpoint" in page.texts(".run p")[1]
    assert HOSTILE in page.texts(".run p")[1]
    assert page.texts(".checks .ok, .checks .missed, .attempt, img") == []


def test_on_a_phone_a_tap_shows_the_task_and_no_tab_is_wider_than_the_screen(show, flaky_run):
    page = show("#tasks?result=failed")
    phone = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": True}
    page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    try:
        page.expect("#count", [f"{len(flaky_run.failed)} of 40 tasks"])
        last, box = page.texts("#rows .id")[-1], page.find("#rows a:last-child").rect
        touch = [{"x": box["x"] + 20, "y": box["y"] + 20}]
        for sort, points in (("touchStart", touch), ("touchEnd", [])):
            page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": sort, "touchPoints": points})
        page.wait(lambda: page.find("#task").is_displayed(), True)
        page.expect("#task h2 .id", [last])
        assert page.find(".prompt").rect["y"] < phone["height"] / 2
        assert page.driver.execute_script("return document.documentElement.scrollWidth") == 390
        page.find(".back").click()
        page.wait(lambda: page.find("#list").is_displayed(), True)
        assert page.texts("#count") == [f"{len(flaky_run.failed)} of 40 tasks"]
        for tab in ("overview", "quality", "run"):
            page.go(f"#{tab}")
            page.wait(page.find(f"#{tab}").is_displayed, True)
            assert page.driver.execute_script("return document.documentElement.scrollWidth") == 390
    finally:
        page.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_markup_in_a_snapshot_or_an_address_stays_text(show, loans, tmp_path):
    def edit(records):
        plan = [{"sort": "query", "label": HOSTILE, "after": []}]
        files = {HOSTILE: {"kind": "text", "text": HOSTILE}}
        for record in records:
            setup = record["setup"] | {"files": files, "notes": {record["setup"]["actor"]: HOSTILE}}
            features = record["features"] | {"goals": [HOSTILE]}
            yield record | {"prompt": HOSTILE, "plan": plan, "features": features, "setup": setup}

    recipe = loans.manifest.recipe.model_copy(update={"name": HOSTILE})
    page = show("#tasks", rewritten(loans, tmp_path / "odd", edit, recipe=recipe), evidence=1)
    page.expect(".prompt > .prose", [HOSTILE])
    page.unfold("#task details")
    assert page.texts(".input pre") == page.texts(".input p") == [HOSTILE]
    assert json.dumps(HOSTILE, ensure_ascii=False) in page.texts(".solution .result")[0]
    assert HOSTILE in page.texts(".bar .label")
    page.find("#search").send_keys("(é split:eval")
    page.expect("#count", ["10 of 40 tasks"])
    for id, shown in ((quote(HOSTILE, safe=""), HOSTILE), ("%E0%A4%A", "%E0%A4%A"), ("__proto__", "__proto__")):
        page.go(f"#tasks/{id}?q={id}&domain={id}")
        page.expect("#task .note", [f"This snapshot has no task {shown}."])
    assert page.driver.title == HOSTILE
    assert page.texts("img") == []


def test_a_long_list_draws_only_what_is_seen_and_states_its_sample(show, loans, tmp_path):
    last = list(loans.tasks())[-1]
    page = show("#tasks", repeated(loans, tmp_path / "many", 30), evidence=5)
    page.expect("#count", ["1,200 of 1,200 tasks"])
    page.driver.execute_script("document.getElementById('list').scrollTop = 1e9")
    page.expect("#rows a:last-child .id", [f"{last.id}-copy29"])
    assert len(page.texts("#rows a")) < 20
    page.find("#rows a:last-child").click()
    page.expect("#task .id", [f"{last.id}-copy29"])
    assert page.texts(".solution .given b") == [call.name for call in last.solution]
    assert "outside the sample" in page.texts(".warning")[0]
    assert page.texts("#sample a") == ["a sample of 5 tasks"]
    page.find("#sample a").click()
    page.expect("#count", ["5 of 1,200 tasks"])
    page.wait(lambda: bool(page.texts(".reason")), True)


def test_a_freeform_row_has_no_difficulty_and_its_call_is_not_called_refused(show, stored):
    snapshot = load(stored / "dispatch")
    sample = draw_sample(snapshot, {}, 20)
    task = next(task for task in snapshot.tasks(config="freeform") if task.solution[0].fails and task.id in sample)
    page = show(f"#tasks/{task.id}?q=difficulty:unrated", snapshot, evidence=20)
    page.expect(".solution .remark", ["any arguments"])
    assert page.texts(".solution .result, .solution .error, .warning") == []
    assert page.texts("#count") == [f"{snapshot.count(config='freeform')} of {len(snapshot)} tasks"]
    assert page.texts('.bar[href*="unrated"] .value') == [str(snapshot.count(config="freeform"))]


def test_a_run_of_format_1_is_shown_trial_by_trial(show, stored):
    page = show("#tasks?result=failed", load(stored / "service"), run=stored / "run", evidence=2)
    page.expect(".run button", ["trial 1 failed", "trial 2 failed"])
    page.go("#tasks?result=failed&evidence=full")
    page.wait(lambda: bool(page.texts(".attempt .call")), True)
    page.find(".run button:last-child").click()
    assert page.texts('.run [aria-pressed="true"]') == ["trial 2 failed"]
    assert page.texts(".checks .missed")
